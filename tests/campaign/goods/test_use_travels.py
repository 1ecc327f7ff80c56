"""Part-used clips, packs and suits, unlisted items and kits, as they change hands."""

import pytest

from farstar import characters
from farstar.campaign import fight_views
from farstar.campaign.core.state import REFEREE
from farstar.errors import RuleError
from farstar.rules.system import RuleSystem
from farstar.systems import get_system
from farstar.systems.frontier_shared.characters import supplies
from tests.campaign.goods.crew import Crew
from tests.campaign.players import ANN, BOB, RIK, TESS

FRONTIERS = pytest.mark.parametrize("system", ["frontier", "frontier-bx"])
SYSTEMS = pytest.mark.parametrize("system", ["frontier", "frontier-bx", "d30"])
GUNNER = {"automatic-pistol": 1, "pistol-bulletclip": 1}
CLIP = get_system("frontier").items["pistol-bulletclip"].name


def shoot_dry(crew, key, weapon):
    """Fires single shots in a real fight, reloading where it can, and counts them."""
    crew.foes({}, name="Target", distance=5, count=20)
    crew.order("start")
    shots = 0
    while True:
        offered = {one.id: one for one in fight_views.offered(crew.campaign, REFEREE, key)}
        target = next(
            one.id
            for one in fight_views.fight_view(crew.campaign, REFEREE).combatants
            if one.foe and not one.out
        )
        settings = {one.id: 1 for one in offered[weapon].settings if one.id == "shots"}
        try:
            crew.order("act", actor=key, manoeuvre=weapon, targets=[target], settings=settings, extra=True)
            shots += 1
        except RuleError:
            try:
                crew.order("act", actor=key, manoeuvre=f"reload:{weapon}", extra=True)
            except RuleError:
                return shots


@FRONTIERS
def test_a_gun_goes_with_the_part_used_clip_that_is_in_it(system):
    crew = Crew({**GUNNER, "pistol-bulletclip": 3}, {"pistol-bulletclip": 1}, system)
    crew.use(RIK, "fired:automatic-pistol", 7)
    crew.give(ANN, RIK, TESS, "automatic pistol")
    assert crew.has(RIK) == [(2, CLIP, "")]
    assert crew.gear(TESS) == {"automatic-pistol": 1, "pistol-bulletclip": 2}
    assert crew.states(TESS) == ["Automatic pistol: 13 rounds loaded"]
    assert crew.breaches() == []


@FRONTIERS
def test_one_of_two_guns_leaves_the_clip_in_the_other(system):
    crew = Crew({**GUNNER, "automatic-pistol": 2}, system=system)
    crew.use(RIK, "fired:automatic-pistol", 7)
    crew.give(ANN, RIK, TESS, "automatic-pistol")
    assert (crew.gear(TESS), crew.states(RIK)) == (
        {"automatic-pistol": 1},
        ["Automatic pistol: 13 rounds loaded"],
    )


def test_full_clips_go_first_unless_another_is_picked():
    crew = Crew({**GUNNER, "pistol-bulletclip": 3})
    crew.use(RIK, "fired:automatic-pistol", 7)
    crew.give(ANN, RIK, TESS, "pistol-bulletclip")
    assert crew.has(TESS) == [(1, CLIP, "")]
    crew.give(ANN, RIK, TESS, "pistol-bulletclip", used=7)
    assert crew.has(TESS) == [(1, CLIP, ""), (1, CLIP, "13 of 20 rounds left")]
    assert crew.states(TESS) == [f"{CLIP}, 1 spare: 13 of 20 rounds left"]
    assert crew.states(RIK) == []


@pytest.mark.parametrize(
    ("system", "gun", "clip", "counter", "size"),
    [
        ("frontier", "automatic-pistol", "pistol-bulletclip", "fired:automatic-pistol", 20),
        ("frontier-bx", "automatic-pistol", "pistol-bulletclip", "fired:automatic-pistol", 20),
        ("d30", "pistol", "pistol-magazine", "fired:pistol-magazine", 12),
    ],
)
def test_two_part_used_clips_fire_just_what_is_left_in_them(system, gun, clip, counter, size):
    crew = Crew({gun: 1, clip: 1}, {gun: 1, clip: 1}, system)
    crew.use(RIK, counter, size - 3)
    crew.use(TESS, counter, size - 2)
    crew.give(ANN, RIK, TESS, clip)
    assert shoot_dry(crew, TESS, gun) == 3 + 2
    assert crew.gear(TESS) == {gun: 1}
    assert not [key for key in crew.campaign.characters[TESS].counters if clip in key]
    assert crew.breaches() == []


def test_reloading_never_swaps_a_clip_for_an_emptier_one():
    crew = Crew(GUNNER, GUNNER)
    crew.use(RIK, "fired:automatic-pistol", 15)
    crew.use(TESS, "fired:automatic-pistol", 5)
    crew.give(ANN, RIK, TESS, "pistol-bulletclip")
    with pytest.raises(RuleError, match="no fuller"):
        crew.order("act", actor=TESS, manoeuvre="reload:automatic-pistol")


def test_an_empty_musket_is_still_empty_in_other_hands():
    crew = Crew({"musket": 1})
    crew.use(RIK, "empty:musket", 2)
    crew.give(ANN, RIK, "locker", "musket")
    assert crew.has("locker") == [(1, "Musket", "not loaded")]
    crew.give(BOB, "locker", TESS, "musket")
    assert (crew.count(RIK, "empty:musket"), crew.count(TESS, "empty:musket")) == (0, 2)


@FRONTIERS
def test_packs_keep_what_was_drawn_from_them(system):
    crew = Crew({"beltpack": 3}, {"beltpack": 1}, system)
    crew.use(RIK, "drawn:beltpack", 70)
    crew.use(TESS, "drawn:beltpack", 45)
    assert [left for _, _, left in crew.has(RIK)] == ["", "30 of 50 SEU left", "0 of 50 SEU left"]
    crew.give(ANN, RIK, TESS, "beltpack", count=2)
    book, party = get_system("frontier").book, crew.campaign.characters
    assert (supplies.charge(book, party[RIK]), supplies.charge(book, party[TESS])) == (0, 5 + 50 + 30)


def test_what_was_drawn_from_a_sold_pack_does_not_fall_on_a_gift():
    crew = Crew({"beltpack": 1}, {"beltpack": 2})
    crew.use(TESS, "drawn:beltpack", 70)
    crew.change(BOB, TESS, "sell", item="beltpack")
    crew.do(ANN, "give", source=RIK, to=TESS, item="beltpack")
    assert supplies.charge(get_system("frontier").book, crew.campaign.characters[TESS]) == 50


def test_a_second_worn_suit_takes_over_with_its_own_wear():
    crew = Crew({"military-skeinsuit": 1}, {"military-skeinsuit": 1})
    crew.use(RIK, "wear:military-skeinsuit", 30)
    crew.use(TESS, "wear:military-skeinsuit", 45)
    crew.give(ANN, RIK, TESS, "military-skeinsuit")
    book, tess = get_system("frontier").book, crew.campaign.characters[TESS].working_copy()
    suit, reserves = book.defenses["military-skeinsuit"], []
    while tess.gear:
        reserves.append(supplies.reserve(book, tess, suit))
        supplies.drain(book, tess, suit, 15)
    assert reserves == [5, 20, 5]
    assert tess.counters == {"credits": 100}


def test_dropping_clips_forgets_the_spares_that_went():
    crew = Crew(GUNNER, {"pistol-bulletclip": 1})
    crew.use(RIK, "fired:automatic-pistol", 7)
    crew.give(ANN, RIK, TESS, "pistol-bulletclip")
    crew.change(BOB, TESS, "lose", item="pistol-bulletclip", count=2)
    crew.change(BOB, TESS, "gain", item="pistol-bulletclip")
    assert crew.has(TESS) == [(1, CLIP, "")]


def test_a_kit_brings_its_contents_once():
    crew = Crew()
    crew.do(REFEREE, "find", item="medkit")
    crew.moved(ANN, "take-all", sources=["locker"], to=RIK)
    crew.give(ANN, RIK, TESS, "medkit")
    assert (crew.gear(TESS), crew.gear(RIK)["biocort"]) == ({"medkit": 1}, 20)


@SYSTEMS
@pytest.mark.parametrize("by_way_of_the_locker", [False, True])
def test_an_own_gun_keeps_its_own_ammunition_though_names_and_keys_clash(system, by_way_of_the_locker):
    crew, rounds = Crew(system=system), "shots" if system == "d30" else "rounds"
    skill = {} if system == "d30" else {"skill": "projectile"}
    crew.own(RIK, "Darts", 2, kind="ammunition", figures={rounds: 6})
    crew.own(
        RIK, "Dart gun", kind="ranged", damage="2d10", about="Etched.", figures={"ammo": "Darts", **skill}
    )
    crew.own(TESS, "Darts", about="For the pub.")
    for item, count in (("Dart gun", 1), ("Darts", 2)):
        if by_way_of_the_locker:
            crew.give(ANN, RIK, "locker", item, count=count)
        crew.give(REFEREE, "locker" if by_way_of_the_locker else RIK, TESS, item, count=count)
    tess = crew.file(TESS)
    assert tess.gear == {"own-darts": 1, "own-dart-gun": 1, "own-darts-2": 2}
    assert tess.own_items["own-darts"].about == "For the pub."
    gun = get_system(system).item(tess, "own-dart-gun")
    assert (gun.about, "own-darts-2" in gun.ammo) == ("Etched.", True)
    assert characters.sheet(tess)
    crew.give(BOB, TESS, RIK, "own-dart-gun")
    assert crew.gear(RIK) == {"own-dart-gun": 1}
    assert crew.breaches() == []


def test_namesakes_stay_apart_in_the_locker_and_the_same_thing_stacks():
    crew = Crew()
    crew.own(RIK, "Idol", 2, about="Jade.")
    crew.own(TESS, "Idol", about="Tin.")
    for key in (RIK, TESS, RIK):
        crew.give(REFEREE, key, "locker", "Idol")
    assert sorted((lot.own.about, lot.count) for lot in crew.campaign.locker.values()) == [
        ("Jade.", 2),
        ("Tin.", 1),
    ]


def test_a_stowed_item_arrives_in_hand_and_a_barred_one_stowed():
    crew = Crew({"rope": 1, "laser-rifle": 1}, system="frontier-bx", race="dralasite")
    crew.change(ANN, RIK, "stow", item="rope")
    crew.moved(ANN, "take-all", sources=[RIK], to=TESS)
    rik, tess = crew.campaign.characters.values()
    assert (rik.stowed, tess.carried, list(tess.stowed)) == ({}, {"rope": 1}, ["laser-rifle"])
    assert tess.history[-1].summary == "Received Rope, Laser rifle and 100 Cr from Rik; Laser rifle is stowed"
    assert crew.breaches() == []


def test_the_sheet_explains_money_that_changed_hands():
    crew = Crew()
    crew.give(ANN, RIK, TESS, credits=30)
    terms = characters.sheet(crew.file(TESS)).values["credits"].terms
    assert [(term.amount, term.label) for term in terms] == [
        (100, "from paper"),
        (30, "gifts, loot and shares"),
    ]


def test_a_system_that_says_nothing_of_wear_moves_items_by_count(monkeypatch):
    monkeypatch.setattr(type(get_system("d30")), "wear", RuleSystem.wear)
    crew = Crew({"pistol-magazine": 2}, system="d30")
    crew.give(ANN, RIK, "locker", "pistol-magazine", count=2)
    taken = crew.moved(BOB, "take-all", sources=["locker"], to=TESS)
    assert crew.gear(TESS) == {"pistol-magazine": 2}
    crew.moved(BOB, "undo", event=taken)
    assert crew.gear(TESS) == {}
