"""Food and water. Rik and Tess each have 40 points, so a day without costs 8."""

import pytest

from farstar.campaign.clock.passing import Peril
from farstar.campaign.core.state import REFEREE
from farstar.campaign.goods import locker
from farstar.errors import RuleError
from tests.campaign.clock.party import (
    DAY,
    HOUR,
    SYSTEMS,
    act,
    combatant,
    hurt,
    said,
    seated,
    thug,
    wait,
)
from tests.campaign.players import ANN, BOB, RIK, TESS
from tests.campaign.story.test_adventuring import ADVENTURE, WILDS

ITEMS = {
    "frontier": ("survival-rations", "water-pack"),
    "frontier-bx": ("survival-rations", "water-pack"),
    "d30": ("ration", "water"),
}


def supplied(rations, litres, rule="counted", system="frontier", **more):
    gear = {item: count for item, count in zip(ITEMS[system], (rations, litres), strict=True) if count}
    table = seated(system, gear, **more)
    table.do(REFEREE, "supplies", rule=rule)
    return table


def left(table):
    supplies = table.view(BOB).clock.supplies
    return supplies.rations, supplies.litres


def test_nothing_is_used_unless_it_is_counted():
    table = supplied(4, 8, "uncounted")
    wait(table, days=6)
    assert table.campaign.characters[RIK].gear == {"survival-rations": 4, "water-pack": 8}
    assert table.view(ANN).clock.supplies is None


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize(("rule", "litres"), [("counted", 2), ("desert", 4)])
def test_six_days_use_a_ration_and_their_water_for_each(system, rule, litres):
    table = supplied(20, 60, rule, system)
    wait(table, days=5, hours=19)
    assert left(table) == (20 - 2 * 5, 60 - 2 * 5 * litres)
    wait(table, hours=1)
    assert left(table) == (20 - 2 * 6, 60 - 2 * 6 * litres)


def test_a_day_partly_on_dunes_is_a_day_in_the_desert():
    table = supplied(10, 20)
    table.do(REFEREE, "run", adventure=ADVENTURE | {"maps": {"wilds": WILDS | {"cells": "d\n.\n.\n.\n."}}})
    wait(table, hours=1)
    table.do(REFEREE, "token", token="party on wilds", at=(0, 1))
    wait(table, hours=39)
    assert left(table) == (10 - 4, 20 - 8 - 4)


def test_time_stops_with_a_warning_before_anyone_goes_without():
    table = supplied(20, 12)
    news = said(table, wait(table, days=6), BOB)
    assert "The water will last 2 days more" in news and "will not last everyone another day" in news
    assert (table.campaign.seconds, table.count(RIK, "wounds")) == (3 * DAY, 0)


@pytest.mark.parametrize("system", SYSTEMS)
def test_each_day_without_water_costs_a_fifth_and_without_food_from_the_third(system):
    for rations, litres, wounds in ((20, 0, [8, 16, 24]), (0, 60, [0, 0, 8]), (0, 0, [8, 16, 32])):
        table = supplied(rations, litres, system=system)
        for expected in wounds:
            wait(table, days=1, resting=True)
            assert table.count(TESS, "wounds") == expected


def test_rest_restores_thirsts_harm_only_once_there_is_both():
    table = supplied(0, 0)
    hurt(table, 1)
    wait(table, days=1)
    table.change(ANN, RIK, "gain", item="water-pack", count=40)
    wait(table, days=1, resting=True)
    wait(table, hours=19, resting=True)
    assert table.count(RIK, "wounds") == 8
    table.change(ANN, RIK, "gain", item="survival-rations", count=20)
    wait(table, days=2, resting=True)
    assert (table.count(RIK, "wounds"), combatant(table, RIK).notes) == (6, ())


def test_dying_of_thirst_is_asked_about_first():
    with pytest.raises(Peril, match="Rik and Tess would die in that time, for want of food or water"):
        wait(supplied(20, 0), days=6)


def test_whoever_carries_the_last_water_drinks_it():
    table = supplied(4, 0, spare={"water-pack": 3})
    assert "A day without water for Rik." in said(table, wait(table, days=1), ANN)
    assert (table.count(RIK, "wounds"), table.count(TESS, "wounds"), left(table)) == (8, 0, (2, 1))


def test_an_opened_week_of_rations_goes_to_the_locker():
    table = seated("d30", {"rations": 1, "water": 20})
    table.do(REFEREE, "supplies", rule="counted")
    wait(table, days=1)
    assert (locker.held(table.campaign, "ration"), left(table)) == (5, (5, 16))


def test_companions_eat_but_robots_and_the_dead_do_not():
    table = supplied(10, 20)
    table.do(REFEREE, "recruit", opponent=thug())
    table.do(REFEREE, "recruit", opponent=thug(kind="robot"), name="Tin")
    hurt(table, 100)
    wait(table, days=1)
    assert left(table) == (8, 16)


def test_a_hospital_feeds_the_party():
    table = supplied(10, 20)
    hurt(table, 30)
    act(table, "", "hospital", RIK)
    assert (table.campaign.seconds, left(table)) == (2 * DAY, (10, 20))


def test_an_adventure_turns_it_on_brings_stores_and_ends_it():
    table = supplied(0, 0, "uncounted")
    table.do(REFEREE, "run", adventure=ADVENTURE | {"supplies": "desert", "stores": 3})
    assert left(table) == (2 * 3, 2 * 3 * 4)
    table.do(REFEREE, "conclude")
    assert table.view(ANN).clock.supplies is None


@pytest.mark.parametrize(("face", "found"), [("50", (2, 4)), ("51", (0, 0))])
def test_survival_finds_a_days_worth_in_four_hours_once_a_day(face, found):
    table = supplied(0, 0, skills={"environmental": 1})
    table.do(REFEREE, "forage", faces=face, character=TESS)
    assert (left(table), table.campaign.seconds) == (found, 4 * HOUR)
    for key in (TESS, RIK):
        with pytest.raises(RuleError, match="cannot look now"):
            table.do(REFEREE, "forage", character=key)
    wait(table, hours=16)
    table.do(REFEREE, "forage", character=TESS)
