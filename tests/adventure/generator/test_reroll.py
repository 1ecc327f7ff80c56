import pytest

from farstar.adventure.generator import changes, generate, lock, reroll, rerollable
from farstar.adventure.generator.rerolling import pieces
from farstar.adventure.model import Adventure, AdventureThing, Clue, Event, Setting
from farstar.adventure.review import review
from farstar.adventure.tables import RandomTable, Row
from farstar.errors import RuleError
from farstar.systems import get_system
from tests.adventure.generator.support import peaceful, telling

SYSTEM = peaceful(get_system("frontier"))
STORY = telling(SYSTEM, "black-box", more=["rescue"], seed=4)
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
    "loose_ends",
    *(one.id for one in (*STORY.countdowns, *STORY.rooms, *STORY.things) if one.id != "deadline"),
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


@pytest.mark.parametrize("part", ["lair-event-2", "local-rule"])
def test_a_part_that_nothing_mentions_changes_alone_and_again(part):
    once = reroll(SYSTEM, STORY, part, seed=1)
    assert changes(STORY, once) == [part]
    assert changes(once, reroll(SYSTEM, once, part, seed=1)) == [part]
    assert reroll(SYSTEM, STORY, part, seed=1) == once


def test_things_keep_to_their_rooms_on_a_new_map():
    after = reroll(SYSTEM, STORY, "lair-map", seed=1)
    assert after.maps["lair-map"].cells != STORY.maps["lair-map"].cells
    assert (after.rooms, after.events) == (STORY.rooms, STORY.events)
    assert review(SYSTEM, after) == []


@pytest.mark.parametrize("part", ["patron", "lair-event-2", None])
def test_the_referees_own_parts_tables_links_and_order_are_kept(part):
    own = Event(id="mine", name="Mine", setting="opening", read_aloud="A stranger waves.", leads_to=("lair",))
    table = RandomTable(name="My weather", rows=(Row(text="Rain"), Row(text="Shine")))
    mine = edited(STORY, "settings", "opening", leads_to=("mine",))
    fields = {"events": (own, *mine.events), "cast": mine.cast[::-1], "tables": (*mine.tables, table)}
    mine = mine.model_copy(update=fields)
    after = reroll(SYSTEM, mine, part, seed=3)
    assert after.events[0] == own
    assert table in after.tables and len(after.tables) == 2
    assert "mine" in after.parts["opening"].leads_to
    in_both = [one.id for one in mine.cast if one.id in after.parts]
    assert [one.id for one in after.cast if one.id in in_both] == in_both
    assert [one.message for one in review(SYSTEM, after) if one.level == "error"] == []


def test_foes_still_ride_the_referees_own_vehicle_after_their_event_is_rerolled():
    van = AdventureThing(id="van", name="Van", kind="vehicle", model="ground-car")
    mine = edited(STORY, "events", "lair-event-2", foes_ride="van")
    after = reroll(SYSTEM, mine.model_copy(update={"things": (*mine.things, van)}), "lair-event-2", seed=3)
    assert after.parts["lair-event-2"].foes_ride == "van"


def test_an_own_setting_keeps_its_place_in_a_new_story():
    settings = (*STORY.settings[:3], Setting(id="mine", name="Mine"), *STORY.settings[3:])
    assert (
        reroll(SYSTEM, STORY.model_copy(update={"settings": settings}), None, seed=3).settings[3].id == "mine"
    )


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
    assert after.origin.facts["plot/id"] != "black-box"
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
    mine = mine.model_copy(update={"clues": (*mine.clues, own), "special_rules": mine.special_rules[1:]})
    after = reroll(SYSTEM, mine, "patron", seed=1)
    assert after.parts["opening-event-1"].read_aloud == "My words."
    assert after.parts["mine"] == own
    assert "shape-rule" not in after.parts
    assert after.parts["patron"].name == STORY.parts["patron"].name
    with pytest.raises(RuleError, match="is your own"):
        reroll(SYSTEM, mine, "mine")


def test_a_rerolled_sequel_is_still_a_sequel():
    sequel = generate(SYSTEM, ["explore"], seed=1, sequel_to=STORY)
    after = reroll(SYSTEM, sequel, None, seed=2)
    assert STORY.loose_ends[0] in after.briefing
    assert after.parts["sequel-guest"].name == STORY.parts["patron"].name


def test_fights_are_sized_again_for_new_statistics():
    system = get_system("d30")
    before = telling(system, "black-box", length="short")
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
