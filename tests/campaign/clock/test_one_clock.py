"""The clock belongs to the campaign, and whatever takes time moves it."""

import pytest

from farstar.campaign.clock.passing import Peril
from farstar.campaign.core.state import REFEREE
from farstar.errors import RuleError
from tests.campaign.clock.party import (
    DAY,
    HOUR,
    SYSTEMS,
    act,
    combatant,
    fighting,
    hurt,
    order,
    rounds,
    said,
    seated,
    wait,
)
from tests.campaign.players import ANN, BOB, RIK, TESS
from tests.campaign.story.test_adventuring import ADVENTURE


@pytest.mark.parametrize("system", SYSTEMS)
def test_time_passes_with_no_adventure(system):
    table = seated(system)
    wait(table, days=1, hours=2, minutes=30)
    clock = table.view(ANN).clock
    assert (clock.seconds, clock.date) == (DAY + 2 * HOUR + 1800, "Year 1, Day 2, 02:30")


def test_the_frontiers_year_has_400_days_and_the_date_can_be_set():
    table = seated()
    wait(table, hours=23)
    table.do(REFEREE, "date", year=60, day=400)
    assert (table.view(ANN).clock.date, table.campaign.seconds) == ("Year 60, Day 400, 03:00", 23 * HOUR)
    wait(table, hours=17)
    assert table.view(ANN).clock.date == "Year 61, Day 1, 00:00"
    with pytest.raises(RuleError, match="400 days"):
        table.do(REFEREE, "date", year=60, day=401)


@pytest.mark.parametrize(("system", "seconds"), [("frontier", 6), ("frontier-bx", 10), ("d30", 6)])
def test_each_round_of_a_fight_moves_it_and_so_does_the_last(system, seconds):
    table = fighting(seated(system))
    rounds(table, 3)
    assert table.campaign.seconds == 3 * seconds
    order(table, "end")
    assert table.campaign.seconds == 4 * seconds


@pytest.mark.parametrize(
    ("system", "healed"), [("frontier", 2), ("frontier-bx", 3 + 1), ("d30", 2 * (15 // 5 + 2))]
)
def test_four_nights_of_sleep_are_two_days_of_rest(system, healed):
    table = seated(system)
    hurt(table, 20)
    for face in (None, "3", None, "1"):
        wait(table, hours=10)
        wait(table, face if system == "frontier-bx" else None, hours=10, resting=True)
    assert table.count(RIK, "wounds") == 20 - healed


@pytest.mark.parametrize(
    ("system", "care", "kit"),
    [
        ("frontier", "first-aid", {"medkit": 1, "biocort": 5}),
        ("frontier-bx", "first-aid", {"biocort": 5}),
        ("d30", "first-aid-kit", {"first-aid-kit": 1}),
    ],
)
def test_once_a_day_runs_from_the_last_time(system, care, kit):
    table = seated(system, skills={"medical": 1}, spare=kit)
    hurt(table, 30)
    wait(table, hours=13, minutes=7)
    act(table, TESS, care, RIK)
    for _ in range(19):
        wait(table, hours=1)
    wait(table, minutes=59)
    with pytest.raises(RuleError, match="has had"):
        act(table, TESS, care, RIK)
    wait(table, minutes=1)
    act(table, TESS, care, RIK)


def test_short_waits_wear_a_staydose_down():
    table = seated(skills={"medical": 1}, spare=["medkit", "staydose"])
    hurt(table, 45)
    act(table, TESS, "staydose", RIK)
    for _ in range(39):
        wait(table, minutes=30)
    assert combatant(table, RIK).notes == ("Staydose: 1 hour left",)
    with pytest.raises(Peril):
        wait(table, minutes=30)


def test_short_waits_cost_the_dying():
    table = seated("frontier-bx")
    hurt(table, 40)
    for _ in range(5):
        wait(table, turns=1)
    assert combatant(table, RIK).health == -3
    table = seated("d30")
    act(table, "", "shock", RIK, faces="100")
    for _ in range(10):
        wait(table, turns=1)
    assert combatant(table, RIK).notes == ("In shock: dead in 29 minutes unless treated",)


def dying(system):
    table = seated(system)
    act(table, "", "shock", RIK, faces="100") if system == "d30" else hurt(table, 40)
    return table


@pytest.mark.parametrize("system", SYSTEMS)
def test_time_that_would_kill_asks_first(system):
    table = dying(system)
    before = table.campaign
    for refused in (lambda: wait(table, hours=10, resting=True), lambda: act(table, "", "rest")):
        with pytest.raises(Peril, match="Rik would die"):
            refused()
    assert table.campaign == before
    wait(table, hours=10, resting=True, regardless=True)
    assert combatant(table, RIK).condition == "dead"
    wait(table, hours=10)


def test_a_player_cannot_insist():
    table = seated(gear=["medkit"], skills={"medical": 1}, spare=["medkit", "antibody-plus"])
    act(table, "", "disease", TESS)
    hurt(table, 40)
    cure = {"do": "act", "actor": TESS, "manoeuvre": "cure-disease", "targets": [TESS]}
    with pytest.raises(Peril):
        table.do(BOB, "fight", order=cure, regardless=True)


@pytest.mark.parametrize(
    ("system", "manoeuvre", "unit", "seconds"),
    [
        ("frontier", "turns", "turns", 6),
        ("frontier", "rest", "hours", HOUR),
        ("frontier-bx", "rounds", "rounds", 10),
        ("frontier-bx", "rest", "days", DAY),
        ("d30", "minutes", "minutes", 60),
        ("d30", "rest", "days", DAY),
    ],
)
def test_time_under_hazards_is_the_clocks(system, manoeuvre, unit, seconds):
    table = seated(system)
    act(table, "", manoeuvre, **{unit: 3})
    assert table.campaign.seconds == 3 * seconds


def test_a_hospital_takes_its_days_while_the_others_rest():
    table = seated()
    hurt(table, 50)
    hurt(table, 5, TESS)
    table.do(REFEREE, "undo", event=act(table, "", "hospital", RIK))
    assert (table.campaign.seconds, table.count(RIK, "credits")) == (0, 1000)
    act(table, "", "hospital", RIK)
    assert (table.campaign.seconds, table.count(RIK, "wounds"), table.count(TESS, "wounds")) == (
        3 * DAY,
        0,
        2,
    )
    assert table.count(RIK, "credits") == 1000 - 3 * 50 - 50


def test_surgery_takes_time_and_the_patient_lives_through_it():
    table = seated("frontier-bx", skills={"medical": 1}, spare={"medkit": 1, "anesthetic": 2, "biocort": 5})
    hurt(table, 41)
    act(table, TESS, "major-surgery", RIK, by=BOB, faces="99")
    assert (table.campaign.seconds, combatant(table, RIK).health) == (3 * HOUR, -1)


def test_one_who_left_the_fight_is_poisoned_by_its_rounds_and_rests_after_it():
    table = fighting(seated())
    act(table, "", "poison", RIK, strength=3, duration=2)
    order(table, "leave", who=[RIK])
    rounds(table, 1)
    assert table.count(RIK, "wounds") == 3
    rounds(table, 2)
    order(table, "end")
    wait(table, days=2, resting=True)
    assert table.count(RIK, "wounds") == 6 - 2


def test_the_fallen_are_not_heard_of_again_and_are_left_behind():
    table = seated()
    table.do(REFEREE, "run", adventure=ADVENTURE | {"maps": {}})
    fighting(table)
    hurt(table, 50, "thug-1")
    order(table, "end")
    assert "Thug" not in said(table, wait(table, hours=1))
    assert combatant(table, "thug-1").condition == "dead"
    assert "Left behind, with anything still on them: Thug" in said(
        table, table.do(REFEREE, "go", setting="hall")
    )
    assert table.campaign.fight is None


@pytest.mark.parametrize("system", SYSTEMS)
def test_unconsciousness_outlasts_the_fight_and_ends_by_the_clock(system):
    table = fighting(seated(system))
    order(table, "add-effect", who=[RIK], name="Unconscious", rounds=30, out=True)
    order(table, "end")
    table.do(REFEREE, "clear-fight")
    wait(table, rounds=20)
    assert combatant(table, RIK).out and table.view(BOB).party[0].effects == ("Unconscious",)
    table.do(REFEREE, "new-fight")
    assert [(one.name, one.rounds) for one in combatant(table, RIK).effects] == [("Unconscious", 10)]
    table.do(REFEREE, "clear-fight")
    assert "Rik: Unconscious ends." in said(table, wait(table, rounds=10), BOB)
    assert not combatant(table, RIK).out and not table.campaign.between_fights


def test_a_secret_effect_stays_secret_between_fights_and_can_be_ended():
    table = fighting(seated())
    order(table, "add-effect", who=[RIK], name="Xyzzy", rounds=30, secret=True)
    table.do(REFEREE, "clear-fight")
    assert "Xyzzy" in str(table.view(REFEREE)) and "Xyzzy" not in str(table.view(ANN))
    order(table, "end-effect", who=RIK, name="Xyzzy")
    assert not table.campaign.between_fights
