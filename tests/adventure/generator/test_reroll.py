import pytest

from farstar.adventure.generator import changes, generate, lock, reroll, rerollable
from farstar.adventure.generator.rerolling import pieces
from farstar.adventure.model import Adventure, Clue
from farstar.adventure.review import review
from farstar.errors import RuleError
from farstar.systems import get_system
from tests.adventure.generator.support import peaceful

SYSTEM = peaceful(get_system("frontier"))
STORY = generate(SYSTEM, ["criminals", "rescue"], seed=4)
# The plot leaves no choice in these.
FIXED = {
    "goal",
    "story-rule",
    "warnings",
    "rescue-clue",
    "the-back-way",
    "the-password",
    "the-rota",
    "the-truth",
    "robot",
    "villain-warned",
    *(one.id for one in STORY.countdowns if one.id.endswith("-timer")),
}


def edited(adventure, group, key, **fields):
    parts = tuple(
        one.model_copy(update=fields) if one.id == key else one for one in getattr(adventure, group)
    )
    return adventure.model_copy(update={group: parts})


def told(adventure):
    return adventure.model_dump_json(exclude={"origin"})


@pytest.mark.parametrize("part", [key for key in rerollable(STORY) if key not in FIXED])
def test_any_part_can_be_rerolled_into_the_same_plot(part):
    after = reroll(SYSTEM, STORY, part, seed=1)
    assert part in changes(STORY, after)
    assert after.origin.facts["plot/id"] == STORY.origin.facts["plot/id"]
    assert review(SYSTEM, after) == []


@pytest.mark.parametrize("part", ["lair-map", "lair-event-2", "local-rule"])
def test_a_part_that_nothing_mentions_changes_alone_and_again(part):
    once = reroll(SYSTEM, STORY, part, seed=1)
    assert changes(STORY, once) == [part]
    assert changes(once, reroll(SYSTEM, once, part, seed=1)) == [part]
    assert reroll(SYSTEM, STORY, part, seed=1) == once


def test_a_new_villain_is_new_everywhere():
    after = reroll(SYSTEM, STORY, "villain", seed=2)
    assert STORY.parts["villain"].name.split()[-1] not in told(after)
    assert after.parts["villain"].name.split()[-1] in after.before


def test_a_locked_part_keeps_the_names_that_it_uses():
    after = reroll(SYSTEM, lock(STORY, ["before"]), "villain", seed=2)
    assert after.parts["villain"].name == STORY.parts["villain"].name
    assert after.parts["villain"] != STORY.parts["villain"]


@pytest.mark.parametrize(
    "locked", [["villain"], ["stop-1-event-1", "title"], ["region-map"], ["secret-near-clue"]]
)
def test_rerolling_everything_spares_what_is_locked(locked):
    after = reroll(SYSTEM, lock(STORY, locked), None, seed=9)
    assert all(pieces(after)[key] == pieces(STORY)[key] for key in locked)
    assert len(changes(STORY, after)) > 20
    assert review(SYSTEM, after) == []
    assert [key.name for key in after.maps["region-map"].keys] == [setting.name for setting in after.settings]
    assert after.parts["villain"].name.split()[-1] in after.before


def test_with_nothing_locked_it_is_another_story_of_the_same_themes():
    after = reroll(SYSTEM, edited(STORY, "cast", "gang", look="Mine."), None, seed=9)
    assert after.themes == STORY.themes
    assert after.parts["lair-event-1"].name != STORY.parts["lair-event-1"].name
    assert after.parts["gang"].look != "Mine."


def test_names_given_by_hand_spread_through_the_story():
    mine = edited(
        edited(STORY, "cast", "lieutenant", name="Zed <the> Knife"), "settings", "lair", name="The Pit"
    )
    after = reroll(SYSTEM, mine, "local-rule", seed=1)
    assert after.parts["lieutenant"].name == "Zed <the> Knife"
    assert "Zed" in after.parts["the-lever"].text
    assert "the Pit" in after.parts["secret-near-clue"].text


def test_edits_additions_and_deletions_outlast_a_reroll():
    own = Clue(
        id="mine", name="Mine", text=f"{STORY.parts['patron'].name} lies.", leads_to=("stop-1-event-1",)
    )
    mine = edited(STORY, "events", "opening-event-1", read_aloud="My words.")
    mine = mine.model_copy(update={"clues": (*mine.clues, own), "special_rules": mine.special_rules[:-1]})
    after = reroll(SYSTEM, mine, "patron", seed=1)
    assert after.parts["opening-event-1"].read_aloud == "My words."
    assert after.parts["mine"] == own
    assert "local-rule" not in after.parts
    assert after.parts["patron"].name == STORY.parts["patron"].name
    with pytest.raises(RuleError, match="is your own"):
        reroll(SYSTEM, mine, "mine")


def test_a_rerolled_sequel_is_still_a_sequel():
    sequel = generate(SYSTEM, ["explore"], seed=1, sequel_to=STORY)
    after = reroll(SYSTEM, sequel, None, seed=2)
    assert STORY.loose_ends[0] in after.briefing
    assert after.maps["region-map"].name == STORY.maps["region-map"].name


def test_fights_are_sized_again_for_new_statistics():
    system = get_system("d30")
    before = generate(system, ["rescue"], seed=1, length="short")
    after = reroll(system, before, "beast", seed=1)
    assert after.parts["beast"].statistics != before.parts["beast"].statistics
    assert after.parts["wildlife"].foes
    assert review(system, after) == []


def test_unlocking():
    assert lock(lock(STORY, ["title", STORY.parts["villain"].name]), ["title"], False).locked == ("villain",)


@pytest.mark.parametrize(
    ("adventure", "part", "message"),
    [
        (lock(STORY, ["villain"]), "villain", "is locked"),
        (STORY, "vilain", "Did you mean villain"),
        (STORY, "story-rule", "fixed by the plot"),
        (Adventure(id="x", system="frontier", title="Mine"), None, "was not generated"),
        (STORY.model_copy(update={"origin": STORY.origin.model_copy(update={"facts": {}})}), None, "damaged"),
    ],
)
def test_refusals(adventure, part, message):
    with pytest.raises(RuleError, match=message):
        reroll(SYSTEM, adventure, part)
