import re
from math import prod

import pytest
from pydantic import ValidationError

from farstar.dice import parse
from farstar.errors import DiceError
from farstar.rules.names import find
from farstar.systems.frontier_shared.book import Book, load_book
from farstar.systems.frontier_shared.records import RuleTable

BOOK = load_book()
ITEMS = BOOK.items


def test_abilities_come_in_four_pairs():
    partners = {ability.id: ability.partner for ability in BOOK.abilities.values()}
    firsts = {"STR": "STA", "DEX": "RS", "INT": "LOG", "PER": "LDR"}
    assert partners == firsts | {second: first for first, second in firsts.items()}


@pytest.mark.parametrize(
    ("race", "modifiers", "speeds", "chances"),
    [
        ("dralasite", [5, -5, 0, 0], (5, 20, 3), {"lie-detection": 5}),
        ("human", [0, 0, 0, 0], (10, 30, 5), {}),
        ("vrusk", [-5, 5, 0, 0], (15, 35, 6), {"comprehension": 15}),
        ("yazirian", [-10, 5, 5, 0], (10, 30, 4), {"battle-rage": 5}),
        ("sathar", [0, -5, -5, 10], (10, 20, 3), {}),
    ],
)
def test_races(race, modifiers, speeds, chances):
    record = BOOK.races[race]
    abilities = [BOOK.racial_abilities[ability] for ability in record.abilities]
    assert [record.modifiers[pair] for pair in ("STR/STA", "DEX/RS", "INT/LOG", "PER/LDR")] == modifiers
    assert (record.walk, record.run, record.km_per_hour) == speeds
    assert {ability.id: ability.chance for ability in abilities if ability.chance} == chances
    assert record.playable == (race != "sathar")


@pytest.mark.parametrize("race", BOOK.races)
def test_each_race_has_thousands_of_names(race):
    assert prod(len(set(parts)) for word in BOOK.names[race].words for parts in word) > 5000


@pytest.mark.parametrize(
    ("area", "step", "skills"), [("military", 3, 7), ("technological", 4, 3), ("biosocial", 5, 3)]
)
def test_areas(area, step, skills):
    assert BOOK.areas[area].xp == tuple(step * level for level in range(1, 7))
    assert BOOK.areas[area].xp_outside == tuple(2 * step * level for level in range(1, 7))
    assert sum(skill.area == area for skill in BOOK.skills.values()) == skills


@pytest.mark.parametrize(
    ("skill", "chances"),
    [
        ("demolitions", [40, 60]),
        ("martial-arts", [None, None, None]),
        ("computer", [110, None, 70, 40, 90, 60, 40, 50]),
        ("robotics", [110, 100, 50, 100, 80, 100, 70, 60]),
        ("technician", [60, 50, 70, 50, 60]),
        ("environmental", [60, 40, 60, 50, 100, 40, 30, 20, None]),
        ("medical", [100, 70, 100, 50, 30, 60, 50, 40, 40]),
        ("psycho-social", [20, 20, 50, 25, 40]),
    ],
)
def test_subskills_at_level_one_in_the_books_order(skill, chances):
    assert [sub.base + sub.per_level if sub.rolled else None for sub in BOOK.subskills_of(skill)] == chances


def test_subskill_conditions():
    subskills = BOOK.subskills
    assert [sub.id for sub in subskills.values() if not sub.automatic_failure] == ["operate-computer"]
    assert subskills["defeat-security"].against == "security program"
    assert (subskills["repair-robot"].against, subskills["repair-computer"].against) == ("robot", None)
    assert (subskills["open-locks"].toolkit, subskills["operate-machinery"].toolkit) == ("techkit", None)


@pytest.mark.parametrize(
    ("subskill", "modifiers"),
    [
        ("major-surgery", {"hospital": 20, "alien": -20}),
        ("find-direction", {"alien": -20, "mapped-route": 30}),
        ("display-information", {"alien": -20, "known-program": 20}),
        ("persuasion", {"translator": -10}),
        ("stealth", {}),
    ],
)
def test_situations(subskill, modifiers):
    assert {situation.id: situation.modifier for situation in BOOK.situations_for(subskill)} == modifiers


@pytest.mark.parametrize(
    ("item", "facts"),
    [
        ("laser-pistol", {"cost": 600, "dial": (1, 10), "rate": 2, "ranges": (5, 20, 50, 100, 200)}),
        ("electrostunner", {"damage": "4d10", "seu": 2, "stun": "option", "anti_shock": "stun"}),
        ("sonic-disruptor", {"damage_by_band": ("6d10", "4d10", "2d10", "1d10"), "seu": 4}),
        ("automatic-pistol", {"rate": 3, "burst_damage": "5d10", "burst_rounds": 10, "capacity": 20}),
        ("gyrojet-pistol", {"damage": "2d10", "ranges": (None, 5, 50, 100, 150), "powered": False}),
        ("sonic-sword", {"damage": "5d10", "to_hit": 15, "melee": True, "powered": True}),
        ("poison-grenade", {"poison": (5, 10), "avoid_with": "STA", "grenade": True}),
        ("beltpack", {"seu": 50, "cost": 250, "kg": 4, "recharge_cost": 5}),
        ("machine-gun-belt", {"rounds": 200}),
        ("albedo-suit", {"stops": ("laser",), "wear": 100}),
        ("albedo-screen", {"damage_per_seu": 5, "seu_per_minute": 1}),
        ("military-skeinsuit", {"cost": 300, "halves": ("inertia",), "stops": ("needle",)}),
        ("staydose", {"hours": 20}),
        ("standard-pack", {"cost": 150, "kg": 1}),
    ],
)
def test_equipment(item, facts):
    assert {field: getattr(ITEMS[item], field) for field in facts} == facts


def test_the_heavy_weapons():
    heavy = {weapon.id for weapon in BOOK.weapons.values() if weapon.heavy and weapon.long}
    assert heavy == {
        "heavy-laser",
        "sonic-devastator",
        "recoilless-rifle",
        "grenade-mortar",
        "rocket-launcher",
    }


@pytest.mark.parametrize("weapon", BOOK.weapons.values(), ids=BOOK.weapons)
def test_weapons_are_usable(weapon):
    dice = [weapon.damage, weapon.burst_damage, weapon.stun_damage, weapon.effect_turns, weapon.burn_damage]
    assert [parse(text) for text in (*dice, *weapon.damage_by_band) if text] or (
        weapon.poison or weapon.fires_grenades
    )
    edges = [edge for edge in weapon.ranges or () if edge]
    assert edges == sorted(set(edges)) and (edges or weapon.melee)
    assert weapon.powered == any(feed in BOOK.power_packs for feed in weapon.ammo)


@pytest.mark.parametrize(
    ("item", "field", "mark"),
    [
        ("laser-pistol", "ranges", "book"),
        ("laser-rifle", "cost", "book"),
        ("laser-rifle", "ranges", "unverified"),
        ("automatic-rifle", "cost", "unverified"),
        ("sonic-devastator", "cost", "unverified"),
        ("sonic-devastator", "damage_by_band", "default"),
        ("sonic-sword", "damage", "book"),
        ("club", "cost", "default"),
        ("staydose", "hours", "default"),
        ("medkit", "contents", "default"),
        ("telescopic-sight", "bands_nearer", "book"),
        ("telescopic-sight", "cost", "default"),
    ],
)
def test_provenance(item, field, mark):
    assert ITEMS[item].mark(field) == mark


@pytest.mark.parametrize(
    ("table", "tops", "results"),
    [
        ("base-score", [10, 20, 35, 55, 70, 80, 90, 95, 100], [str(score) for score in range(30, 75, 5)]),
        ("punching-score", [20, 40, 60, 80, 100], ["+1", "+2", "+3", "+4", "+5"]),
        ("robot-malfunction", [25, 50, 75, 90, 100], ["No ", "One program", "Short", "Haywire", "Explodes"]),
    ],
)
def test_both_edges_of_each_row(table, tops, results):
    for below, top, result in zip([0, *tops[:-1]], tops, results, strict=True):
        assert BOOK.tables[table].lookup(below + 1).startswith(result)
        assert BOOK.tables[table].lookup(top).startswith(result)


def test_a_table_with_a_gap_is_refused():
    rows = [("01-49", "Low"), ("51-00", "High")]
    with pytest.raises(DiceError, match="gap at 50"):
        RuleTable(id="t", name="T", provenance="default", die=100, columns=("d100", "Result"), rows=rows)


# These are rows of tables, with nothing to describe.
ONLY_FIGURES = ("stars", "routes", "jobs", "structure_damage", "computer_levels", "goings", "mishaps")


@pytest.mark.parametrize("kind", Book.model_fields)
def test_records_have_slugs_and_descriptions(kind):
    for record in getattr(BOOK, kind).values():
        assert kind == "abilities" or re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", record.id)
        assert record.about.endswith(".") or kind in ONLY_FIGURES, record.id


def test_every_name_finds_its_own_record():
    checks = [*BOOK.abilities.values(), *BOOK.racial_abilities.values(), *BOOK.skills.values()]
    for records in (ITEMS.values(), BOOK.races.values(), [*checks, *BOOK.subskills.values()]):
        for record in records:
            # Three skills have a Repair, so that name alone asks which is meant.
            for name in {record.name, *record.aliases} - {"repair"}:
                assert find(name, records, "record") is record


@pytest.mark.parametrize(
    ("kind", "record", "change", "message"),
    [
        ("races", "vrusk", {"abilities": ["flight"]}, "racial ability 'flight'"),
        ("skills", "medical", {"area": "magic"}, "skill area 'magic'"),
        ("subskills", "diagnosis", {"toolkit": "rope"}, "toolkit 'rope'"),
        ("situations", "hospital", {"subskills": ["dentistry"]}, "subskill 'dentistry'"),
        ("weapons", "bow", {"ammo": ["rope"]}, "ammunition 'rope'"),
        ("gear", "standard-pack", {"contents": {"towel": 1}}, "item 'towel'"),
        ("gear", "standard-pack", {"contents": {"rope": 1}}, "no mass"),
    ],
)
def test_broken_references_are_refused(kind, record, change, message):
    data = BOOK.model_dump()
    data[kind][record].update(change)
    with pytest.raises(ValidationError, match=message):
        Book.model_validate(data)
