"""Dying, medicine, hazards and the passing of time."""

import pytest

from farstar.combat import orders
from farstar.rules.character.acting import act
from farstar.rules.character.actions import Heal, Wound
from farstar.rules.sheet.reading import check_for, sheet_of
from farstar.systems import get_system
from tests.combat.table import Table, duel, hero

FRONTIER = get_system("frontier")
DRUGS = ("biocort", "anesthetic", "stimdose", "staydose", "antitox", "omnimycin", "antibody-plus")
KIT = {"medkit": 1, "freeze-field": 1, **dict.fromkeys(DRUGS, 9)}


def doc(gear=KIT):
    return hero("Doc", gear, {"medical": 1})


def ward(wounds=0, **scores):
    table = Table(hero(**{"credits": 1000, **scores}), doc(), calm=True)
    if wounds:
        table.do(orders.Damage(who=("kara",), points=wounds))
    return table


def left(table, drug):
    return table.characters["doc"].gear.get(drug, 0)


@pytest.mark.parametrize(
    ("wounds", "condition"),
    [(44, "badly wounded"), (45, "dead unless revived"), (75, "dead unless revived"), (76, "dead")],
)
def test_death(wounds, condition):
    assert ward(wounds)["kara"].condition == condition


def test_first_aid_heals_ten_once_in_twenty_hours():
    table = ward(25)
    table.act("doc", "first-aid", "kara")
    assert (table["kara"].health, left(table, "biocort")) == (30, 8)
    table.act("", "hours", hours=19)
    assert "last 20 hours" in table.preview("doc", "first-aid", "kara").refusal
    table.act("", "hours")
    table.act("doc", "first-aid", "kara")
    assert table["kara"].health == 40


def test_care_needs_the_skill_the_kit_and_the_drug():
    table = Table(hero(gear=["staydose"]), doc({"biocort": 1}), calm=True)
    assert "Medical skill" in table.manoeuvres("kara")["staydose"].barred
    assert table.manoeuvres("doc")["first-aid"].barred == "Doc has no medkit."


def test_book_example_of_surgery_on_an_alien_in_hospital():
    table, surgery = ward(30), ("doc", "major-surgery", "kara")
    assert table.chance(*surgery) == table.chance(*surgery, hospital=True, alien=True) == 30
    assert table.chance(*surgery, hospital=True) == 50


def test_minor_surgery_may_follow_failed_major_surgery():
    table = ward(35)
    table.act("doc", "major-surgery", "kara", dice=[31])
    assert (table["kara"].health, left(table, "biocort"), left(table, "anesthetic")) == (10, 8, 8)
    assert "has had that operation" in table.preview("doc", "major-surgery", "kara").refusal
    table.act("doc", "minor-surgery", "kara", dice=[50])
    assert (table["kara"].health, left(table, "biocort")) == (30, 6)


def test_staydose_holds_for_twenty_hours_and_surgery_revives():
    table = ward(66)
    table.act("doc", "staydose", "kara")
    table.act("", "hours", hours=19)
    held = table.characters["kara"]
    assert "Staydose: 1 hour left" in repr(sheet_of(FRONTIER, held).sections)
    table.act("", "hours")
    assert table["kara"].condition == "dead"
    table.characters["kara"] = held
    table.act("doc", "major-surgery", "kara", dice=[30])
    assert (table["kara"].health, table["kara"].notes, left(table, "biocort")) == (45, (), 2)


def test_the_clock_runs_on_the_dying_in_a_fight():
    table = duel(hero(), friends=[doc()])
    table.do(orders.Damage(who=("kara",), points=50))
    table.rounds(10)
    assert not table.preview("doc", "staydose", "kara").refusal
    table.rounds()
    assert "over 10 turns" in table.preview("doc", "staydose", "kara").refusal
    table.rounds(9)
    assert not table.preview("doc", "freeze-field", "kara").refusal
    revived = act(FRONTIER, table.characters["kara"], Heal(points=10))
    assert "dying" not in act(FRONTIER, revived, Wound(points=10)).counters
    table.rounds()
    assert table.preview("doc", "freeze-field", "kara").refusal == "Kara is dead."


def test_a_freeze_field_keeps_a_body_for_200_hours_and_a_hospital_removes_it():
    table = ward(50)
    table.act("doc", "freeze-field", "kara", dice=[41])
    table.act("doc", "freeze-field", "kara", dice=[40])
    table.act("", "hours", hours=199)
    frozen = table.characters["kara"]
    table.act("", "hours")
    assert table["kara"].condition == "dead"
    table.characters["kara"] = frozen
    table.act("", "hospital", "kara")
    assert (table["kara"].health, table.characters["kara"].count("credits")) == (45, 1000 - 200 - 3 * 50 - 50)


def test_a_second_failed_freeze_is_final():
    table = ward(50)
    for _ in range(2):
        table.act("doc", "freeze-field", "kara", dice=[99])
    assert table["kara"].condition == "dead"


def test_rest_and_hospital():
    table = ward(44, credits=70)
    table.act("", "rest", hours=30)
    table.act("", "rest", hours=10)
    assert table["kara"].health == 3
    assert "costs 140 Cr" in table.preview("", "hospital", "kara", days=2).refusal
    table.act("", "hospital", "kara", days=1)
    assert (table["kara"].health, table.characters["kara"].count("credits")) == (23, 0)


def test_antitox_halts_poison_and_only_a_stimdose_restores_the_loss():
    table = ward()
    table.act("", "poison", "kara", strength=5, duration=10)
    table.act("", "turns", turns=3)
    assert "cured first" in table.preview("doc", "stimdose", "kara").refusal
    table.act("doc", "neutralize-toxins", "kara", dice=[40])
    table.act("", "turns")
    assert table["kara"].health == 30 and "no wounds" in table.preview("doc", "first-aid", "kara").refusal
    table.act("doc", "stimdose", "kara")
    assert table["kara"].health == 40


def test_a_stimdose_wakes_the_unconscious():
    table = duel(hero(), friends=[doc()])
    table.act("thug-1", "unarmed", "kara", dice=[1, 80])
    assert table["kara"].out
    table.act("doc", "stimdose", "kara")
    assert not table["kara"].out


def test_book_example_of_infection():
    table, health = ward(STA=60), []
    table.act("", "infection", "kara", strength=6, duration=8)
    for hours in (9, 1, 69, 1, 50):
        table.act("", "hours", hours=hours)
        health.append(table["kara"].health)
    assert health == [60, 54, 18, 12, 12]


@pytest.mark.parametrize(("fatal", "end"), [(True, "dead"), (False, "unhurt")])
def test_book_example_of_disease(fatal, end):
    table = ward()
    table.act("", "disease", "kara", strength=10, duration=10, fatal=fatal)
    table.act("", "hours", hours=99)
    assert check_for(FRONTIER, table.characters["kara"], "DEX").target.number == 35
    table.act("", "hours")
    assert table["kara"].condition == end


@pytest.mark.parametrize(
    ("metres", "dice", "notes", "out"),
    [
        (10, [4], [], False),  # The book's example: 1d5 + 10.
        (10, [5], ["Hurt leg"], False),
        (20, [4], ["Hurt leg"], False),
        (20, [5, 8], ["Broken leg"], False),
        (25, [4, 9], ["Broken arm"], False),
        (25, [5, 9, 31], ["Broken arm"], False),
        (25, [5, 9, 30, 2], ["Broken arm"], True),
    ],
)
def test_falls(metres, dice, notes, out):
    table = ward()
    table.act("", "fall", "kara", metres=metres, dice=dice)
    kara = table["kara"]
    assert (kara.health, [note.split(":")[0] for note in kara.notes], kara.out) == (
        45 - metres - dice[0],
        notes,
        out,
    )


def test_jumping_and_tumbling():
    table = ward(skills={"martial-arts": 2})
    table.act("", "fall", "kara", metres=5, jump=True)
    table.act("", "fall", "kara", metres=8, jump=True, dice=[3])
    assert table["kara"].health == 45 - (3 + 3 - 2)
