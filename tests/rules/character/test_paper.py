"""Copying a veteran from paper, correcting it afterwards, and what it can then roll."""

import pytest

from farstar import characters
from farstar.characters import act, actions
from farstar.dice import TypedRoller
from farstar.errors import RuleError
from farstar.rules.gear.lists import read_gear
from farstar.systems import get_system
from tests.rules.gear.test_own_items import SYSTEMS, after, rows

FRONTIER = get_system("frontier")


@pytest.mark.parametrize(
    "line",
    [
        *(
            "3 powerclips",
            "Three Powerclips",
            "3x powerclip",
            "3 x Powerclip",
            "3×Powerclip",
            "- 3 power clips",
        ),
        *("Powerclip x3", "Powerclip x 3", "Powerclips ×3", "Powerclip (3)", "Powerclip (x3)", "Powerclip 3"),
        *("powerclip=3", "Powerclips: 3", "Powerclips, 3", "Powerclip - 3", "1. Powerclip 3x"),
        *("powerclip\n\n2 powerclips", "a powerclip, and two energy clips."),
    ],
)
def test_ways_to_write_three_powerclips(line):
    things = read_gear(FRONTIER, [line])
    assert (things.listed, things.unlisted) == ({"powerclip": 3}, ())


def test_numbers_that_are_part_of_a_name_stay_there():
    lines = "Type 1 parabattery; 2 knives, TD-19\n50 m of cable, Mark 2, Sword +1, Sword -1 x2"
    things = read_gear(FRONTIER, [lines, "1,000 beads, Box (red, locked)"])
    assert things.listed == {"parabattery-1": 1, "knife": 2, "tornadium": 1}
    assert [(one.own.name, one.count) for one in things.unlisted] == [
        *(("50 m of cable", 1), ("Mark 2", 1), ("Sword +1", 1), ("Sword -1", 2)),
        *(("beads", 1000), ("Box (red, locked)", 1)),
    ]


def test_a_slip_is_kept_and_pointed_out():
    assert read_gear(FRONTIER, ["2 lazer pistol", "Lucky coin", "Betsy (like a laser pistol)"]).remarks == (
        "2 × lazer pistol (did you mean Laser pistol?)",
        "Lucky coin",
        "Betsy, which works like the listed Laser pistol",
    )


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("0 ropes", "1 to 10,000"),
        ("rope x10001", "1 to 10,000"),
        ("rope = some", "whole number"),
        ("Betsy, like lazer", "no listed item"),
        ("x" * 81, "at most 80"),
        ("\n".join(f"thing {n}" for n in range(501)), "at most 500"),
    ],
    ids=lambda text: text[:20],
)
def test_a_list_that_cannot_be_read_names_the_cause(line, cause):
    with pytest.raises(RuleError, match=cause):
        read_gear(FRONTIER, [line])


@SYSTEMS
def test_wounds_notes_languages_and_unlisted_gear_are_entered(system):
    values = {"wounds": 2, "notes": "Owes Kix.\n" * 50, "languages": "Sathar, Vrusk"}
    vex = after(characters.enter(system, "Vex", values, gear=["2 ropes", "Lucky coin"]))
    sheet = characters.sheet(vex)
    assert (sheet.pools[0].spent, vex.details["notes"].count("Kix")) == (2, 50)
    assert vex.gear == {"rope": 2, "own-lucky-coin": 1}
    spoken = rows(vex, "racial" if system == "frontier-bx" else "details")["Languages"][0]
    assert "Sathar" in spoken
    assert "Vrusk" in spoken


def test_a_corrected_race_brings_its_abilities_and_keeps_the_scores():
    before = characters.enter(
        "frontier", "Vex", {"race": "yazirian", "STR": 61, "battle-rage": 30, "hand": "left"}
    )
    vex = after(before, actions.Correct(values={"race": "Vrusk", "career": "biosocial", "hand": ""}))
    assert characters.sheet(vex).subtitle == "Vrusk · Biosocial"
    assert (vex.scores["STR"], vex.scores["comprehension"], "battle-rage" in vex.scores) == (61, 15, False)
    assert characters.audit(vex)[-1].message.startswith(
        "Correction: The referee corrected Race from Yazirian to"
    )
    undone = after(vex, actions.Undo())
    assert (undone.scores, undone.choices) == (before.scores, before.choices)


def test_a_corrected_class_settles_the_prime_and_refuses_a_long_weapon():
    rook = characters.enter("frontier-bx", "Rook", {"prime": "INT", "hp": 9}, gear={"spear": 1})
    vrusk = after(rook, actions.Correct(values={"class": "vrusk", "alignment": "law", "languages": "Eorna"}))
    assert ("prime" in vrusk.choices, characters.sheet(vrusk).pools[0].current) == (False, 9)
    assert "Alignment" in vrusk.history[-1].summary
    assert "Law" not in vrusk.history[-1].summary
    assert "Eorna" in rows(vrusk, "racial")["Languages"][0]
    with pytest.raises(RuleError, match=r"long weapon.*Stow it first"):
        act(rook, actions.Correct(values={"race": "dralasite"}))


def test_a_stale_form_corrects_only_what_was_changed_in_it():
    lir = after(
        characters.enter("d30", "Lir", {"race": "Elf", "category": "TS"}),
        actions.Correct(values={"category": "MMW"}),
    )
    stale = actions.Correct(values={"category": "TS", "race": "Orc"}, seen={"category": "TS", "race": "Elf"})
    assert characters.sheet(after(lir, stale)).subtitle == "Orc · MMW · level 1"


@pytest.mark.parametrize(("system", "points"), [("frontier", 45), ("frontier", 200), ("frontier-bx", 14)])
def test_the_dead_cannot_roll(system, points):
    vex = act(characters.enter(system, "Vex"), actions.Wound(points=points - 1))
    if points < 200:
        assert characters.check(vex, "STR").target.value in (45, 10)
    with pytest.raises(RuleError, match=r"Vex is dead.*cannot roll"):
        characters.check(act(vex, actions.Wound(points=1)), "STR")


def test_the_dead_cannot_roll_in_d30():
    with pytest.raises(RuleError, match="Vex is dead, and cannot roll"):
        characters.check(act(characters.enter("d30", "Vex"), actions.Tally(counters={"dead": 1})), "luck")


@pytest.mark.parametrize("system", ["frontier", "frontier-bx"])
def test_a_shot_is_in_one_range_band(system):
    vex = characters.enter(system, "Vex", gear={"laser-pistol": 1})
    with pytest.raises(RuleError, match="Choose one range: short range or long range"):
        characters.check(vex, "laser pistol", when=["short", "long"])


def test_a_d30_weapon_is_rolled_against_a_defender():
    # PD 13 and STR 13 give +1 between them.
    lir = characters.enter("d30", "Lir", gear={"sword": 1})
    attack = characters.check(lir, "sword", against=3)
    wins = sum(mine + 1 > theirs + 3 for mine in range(1, 31) for theirs in range(1, 31))
    assert attack.chance == pytest.approx(wins / 900)
    tie, hit = (attack.roll(TypedRoller([face, 10])) for face in (12, 13))
    assert (tie.roll, tie.success, hit.roll, hit.success) == (13, False, 14, True)
    assert hit.check.needs == "more on d30+1 than the defender's 13"


def test_a_d30_skill_keeps_its_name_beside_a_weapon():
    lir = characters.enter("d30", "Lir", skills={"Sword": 44}, gear={"sword": 1})
    assert [characters.check(lir, name).target.value for name in ("sword", "sword to hit")] == [44, 1]


def test_one_of_a_thing_is_singular():
    vex = characters.enter("frontier", "Vex", gear={"automatic-pistol": 1, "pistol-bulletclip": 1})
    vex = act(vex, actions.Tally(counters={"fired:automatic-pistol": 19}))
    assert list(rows(vex, "states")) == ["Automatic pistol: 1 round loaded"]
    assert rows(vex, "weapons")["Automatic pistol"][-1] == "1 round"
    lir = characters.enter("d30", "Lir", gear={"pistol": 1, "pistol-magazine": 1})
    sheet = characters.sheet(act(lir, actions.Tally(counters={"fired:pistol-magazine": 11})))
    assert next(one for one in sheet.sections if one.id == "weapons").rows[0].note == "ranged, 1 shot"
