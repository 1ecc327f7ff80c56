"""Who may loot, give and split, and what each seat learns."""

import pytest

from farstar.campaign import fight_views
from farstar.campaign.core.state import REFEREE, NotAllowed
from farstar.campaign.goods import locker
from farstar.campaign.goods.views import goods_view, lootable
from farstar.errors import RuleError
from farstar.rules.character.actions import MAX_LOTS
from tests.campaign.goods.crew import Crew
from tests.campaign.players import ANN, BOB, RIK, TESS

ARMED = {"laser-pistol": 1, "powerclip": 2}
TRINKETS = {
    "name": "Trinkets",
    "system": "frontier",
    "add": {"gear": [{"id": "moon-rock", "name": "Moon rock", "category": "Gear", "cost": 5}]},
}


@pytest.fixture
def crew():
    return Crew({"rope": 2, "powerclip": 1}, {"compass": 1})


def test_a_foe_is_looted_of_what_it_has_not_fired(crew):
    crew.foes(ARMED, distance=5)
    crew.order("start")
    crew.order(
        "act",
        actor="pirate-1",
        manoeuvre="laser-pistol",
        targets=[TESS],
        settings={"seu": 1, "shots": 1},
        extra=True,
    )
    crew.fell("pirate-1")
    looted = crew.moved(ANN, "take-all", to=RIK)
    assert crew.has("pirate-1") == []
    assert crew.states(RIK) == ["Laser pistol: 19 SEU loaded"]
    assert crew.gear(RIK)["powerclip"] == 3
    assert crew.heard(BOB, looted)[0].text == (
        "took Laser pistol, Powerclip and Powerclip (19 of 20 SEU left) from Pirate"
    )
    assert lootable(crew.campaign, ANN) == []


def test_taking_everything_is_one_event_and_spares_allies_and_the_standing(crew):
    crew.foes(ARMED, count=3)
    crew.foes({"knife": 1}, name="Guide", side="Party")
    crew.fell("pirate-1", "pirate-2", "guide-1")
    before = crew.campaign
    looted = crew.moved(BOB, "take-all", to="locker")
    assert (locker.held(crew.campaign, "laser-pistol"), locker.held(crew.campaign, "knife")) == (2, 0)
    crew.moved(BOB, "undo", event=looted)
    assert (crew.campaign.fight, crew.campaign.locker) == (before.fight, {})


def test_of_two_who_grab_the_same_thing_the_second_is_told_so(crew):
    crew.foes(ARMED)
    crew.fell("pirate-1")
    crew.give(ANN, "pirate-1", RIK, "laser-pistol")
    with pytest.raises(RuleError, match=r"Pirate has no Laser pistol now\. Someone may have got there first"):
        crew.give(BOB, "pirate-1", TESS, "laser-pistol")
    crew.moved(ANN, "take-all", to=RIK)
    with pytest.raises(RuleError, match="nothing left to take"):
        crew.do(BOB, "take-all", to=TESS)


def test_a_stunned_foe_that_is_disarmed_wakes_without_its_gun(crew):
    crew.foes(ARMED)
    crew.order("add-effect", who=["pirate-1"], name="Stunned", out=True)
    crew.give(ANN, "pirate-1", RIK, "laser-pistol")
    assert "laser-pistol" not in [one.id for one in fight_views.offered(crew.campaign, REFEREE, "pirate-1")]


def test_a_player_learns_nothing_of_standing_or_hidden_foes_or_of_another_players_gear(crew):
    crew.foes({"whip": 1})
    crew.foes({"musket": 1}, name="Xyzzy", hidden=True)
    crew.fell("xyzzy-hidden-1")
    seen = goods_view(crew.campaign, ANN).model_dump_json().lower()
    assert not [word for word in ("whip", "pirate", "xyzzy", "musket", "compass") if word in seen]
    assert lootable(crew.campaign, ANN) == []
    refusals = set()
    for source in ("pirate-1", "xyzzy-hidden-1", TESS, "nobody"):
        for command in (
            {"do": "give", "source": source, "item": "whip"},
            {"do": "take-all", "sources": [source]},
        ):
            with pytest.raises(NotAllowed) as refusal:
                crew.do(ANN, to=RIK, **command)
            refusals.add(str(refusal.value))
    assert len(refusals) == 1
    with pytest.raises(RuleError, match="No foe has fallen"):
        crew.do(ANN, "take-all", to=RIK)


def test_the_referee_moves_a_hidden_foes_goods_without_naming_it(crew):
    crew.foes({"musket": 1, "whip": 1}, name="Xyzzy", hidden=True)
    crew.foes({})
    given = crew.give(REFEREE, "xyzzy-hidden-1", RIK, "musket")
    assert crew.heard(ANN, given)[0].text == "took Musket from someone"
    crew.moved(REFEREE, "undo", event=given)
    assert not crew.heard(ANN, crew.give(REFEREE, "xyzzy-hidden-1", "pirate-1", "whip"))
    assert "xyzzy" not in f"{crew.log(ANN)} {crew.file(RIK)}".lower()


def test_in_a_running_fight_goods_pass_only_between_neighbours(crew):
    crew.do(REFEREE, "find", item="knife", credits=10)
    crew.foes(ARMED, count=2, distance=30)
    crew.order("start")
    crew.fell("pirate-1")
    crew.give(ANN, RIK, TESS, "powerclip")
    with pytest.raises(RuleError, match="Rik must be next to Pirate 1"):
        crew.do(ANN, "take-all", to=RIK)
    with pytest.raises(RuleError, match="The locker is out of reach"):
        crew.give(ANN, "locker", RIK, "knife")
    with pytest.raises(RuleError, match="out of reach"):
        crew.do(ANN, "split")
    crew.give(REFEREE, "locker", RIK, "knife")
    crew.fell("pirate-2")
    crew.moved(ANN, "take-all", to=RIK)
    assert crew.gear(RIK)["laser-pistol"] == 2


def test_the_dead_give_but_get_nothing(crew):
    crew.change(BOB, TESS, "wound", points=500)
    with pytest.raises(NotAllowed, match="only to the living"):
        crew.give(ANN, RIK, TESS, "rope")
    with pytest.raises(RuleError, match="Only the living"):
        crew.do(REFEREE, "split", pay=10, characters=[RIK, TESS])
    crew.moved(BOB, "take-all", sources=[TESS], to=RIK)
    crew.do(REFEREE, "split", pay=11)
    assert (crew.count(RIK, "credits"), crew.gear(RIK)["compass"], crew.gear(TESS)) == (211, 1, {})


def test_a_split_is_equal_and_its_remainder_is_the_purses(crew):
    paid = crew.do(REFEREE, "split", pay=101, reason="the bounty")
    assert crew.heard(ANN, paid)[0].text == (
        "split 101 Cr of pay (the bounty): 50 Cr each to Rik and Tess, with 1 Cr over for the purse"
    )
    assert (crew.count(RIK, "credits"), crew.count(TESS, "credits"), locker.purse(crew.campaign)) == (
        150,
        150,
        1,
    )
    crew.give(ANN, RIK, "locker", credits=20)
    crew.moved(BOB, "split", credits=6, characters=[TESS, TESS])
    shared = crew.moved(BOB, "split")
    assert (crew.count(RIK, "credits"), crew.count(TESS, "credits"), locker.purse(crew.campaign)) == (
        137,
        163,
        1,
    )
    crew.moved(BOB, "undo", event=shared)
    assert locker.purse(crew.campaign) == 15


@pytest.mark.parametrize(
    ("seat", "command", "refusal"),
    [
        (ANN, {"do": "give", "source": RIK, "to": RIK, "item": "rope"}, "has that already"),
        (ANN, {"do": "give", "source": RIK, "to": TESS}, "Choose an item"),
        (ANN, {"do": "give", "source": RIK, "to": TESS, "item": "rope", "count": 3}, "only 2 of Rope"),
        (
            ANN,
            {"do": "give", "source": RIK, "to": TESS, "item": "powerclip", "used": 3},
            "no longer has that",
        ),
        (ANN, {"do": "give", "source": RIK, "to": TESS, "credits": 101}, "Rik has only 100 Cr"),
        (ANN, {"do": "give", "source": "locker", "to": RIK, "credits": 1}, "The purse has only 0 Cr"),
        (ANN, {"do": "split"}, "The purse is empty"),
        (ANN, {"do": "split", "pay": 10}, "Only the referee"),
        (ANN, {"do": "find", "credits": 10}, "Only the referee"),
        (ANN, {"do": "discard", "credits": 10}, "Only the referee"),
        (REFEREE, {"do": "split", "pay": 1}, "too little"),
        (REFEREE, {"do": "split", "pay": 10, "credits": 10}, "not both"),
        (REFEREE, {"do": "find"}, "Name an item"),
        (REFEREE, {"do": "find", "item": "lazer pistol"}, "Did you mean Laser pistol"),
        (REFEREE, {"do": "give", "source": RIK, "to": "c9", "item": "rope"}, "Nobody"),
    ],
)
def test_refusals_say_why(crew, seat, command, refusal):
    with pytest.raises(RuleError, match=refusal):
        crew.do(seat, **command)


def test_limits_are_refused_and_lose_nothing(crew):
    crew.do(REFEREE, "find", credits=1_000_000_000)
    with pytest.raises(RuleError, match="out of bounds"):
        crew.give(ANN, RIK, "locker", credits=1)
    for number in range(MAX_LOTS):
        crew.campaign.locker[f"junk-{number}"] = locker.Lot(item=f"junk-{number}", count=1)
    with pytest.raises(RuleError, match=f"at most {MAX_LOTS} different"):
        crew.give(ANN, RIK, "locker", "rope")


def test_a_foe_cannot_hold_an_unlisted_item(crew):
    crew.foes({})
    crew.own(RIK, "Idol")
    with pytest.raises(RuleError, match="Idol is unlisted"):
        crew.give(REFEREE, RIK, "pirate-1", "Idol")


def test_an_item_of_a_removed_pack_waits_in_the_locker(crew):
    crew.do(REFEREE, "packs", attach=[TRINKETS])
    crew.do(REFEREE, "find", item="moon rock", count=2)
    crew.do(REFEREE, "find", own={"name": "Big rock", "like": "moon-rock"})
    crew.do(REFEREE, "find", item="knife")
    crew.do(REFEREE, "packs", remove=["Trinkets"])
    lots = goods_view(crew.campaign, ANN).locker.lots
    assert [(lot.name, lot.known) for lot in lots] == [
        ("Big rock", False),
        ("Knife", True),
        ("Moon rock", False),
    ]
    for item in ("moon-rock", "Big rock"):
        with pytest.raises(RuleError, match="needs house rules"):
            crew.give(ANN, "locker", RIK, item)
    crew.moved(ANN, "take-all", sources=["locker"], to=RIK)
    crew.do(REFEREE, "discard", item="moon-rock")
    crew.do(REFEREE, "packs", attach=[TRINKETS])
    crew.moved(ANN, "take-all", sources=["locker"], to=RIK)
    assert (crew.gear(RIK)["moon-rock"], crew.campaign.locker) == (1, {})


@pytest.mark.parametrize("counter", ["fired:arrows", "spare:arrows:3", "spare:arrows:99999999999", "spare:x"])
@pytest.mark.parametrize("number", [-5, 1_000_000_000])
def test_counters_that_were_edited_by_hand_break_no_view(counter, number):
    crew = Crew({"arrows": 2}, system="d30")
    crew.campaign.characters[RIK].counters[counter] = number
    assert sum(count for count, _, _ in crew.has(RIK)) == 2
