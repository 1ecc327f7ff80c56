"""Crossing a map of hexes. Each is 6 km, and a Human walks 5 km in an hour."""

import pytest

from farstar.campaign.core.state import REFEREE
from farstar.errors import RuleError
from tests.campaign.clock.party import (
    HOUR,
    act,
    hurt,
    said,
    seated,
    wait,
)
from tests.campaign.players import ANN, RIK, TESS
from tests.campaign.story.test_adventuring import ADVENTURE, BASE, BEASTS, WILDS

PLAINS = WILDS | {"cells": ".\n.\n.\n.\n."}


def on_the_road(table=None, wilds=PLAINS, **changes):
    table = table or seated()
    table.do(REFEREE, "run", adventure=ADVENTURE | {"maps": {"base": BASE, "wilds": wilds}} | changes)
    return table


def go(table, row, faces=None, **fields):
    return table.do(REFEREE, "travel", faces=faces, at=(0, row), **fields)


def where(table):
    return table.campaign.tokens["party on wilds"].at


def test_a_sprain_halves_the_pace_and_so_does_carrying_a_broken_leg():
    for metres, faces, speed in ((10, "5", 2.5), (20, "5 1", 2.5)):
        table = on_the_road()
        act(table, "", "fall", RIK, faces=faces, metres=metres)
        go(table, 1)
        assert table.campaign.seconds == 6 / speed * HOUR


def test_the_dead_do_not_slow_the_party_whatever_they_carry():
    table = on_the_road(seated(gear={"water-pack": 30}))
    table.do(REFEREE, "undo", event=go(table, 1))
    hurt(table, 100)
    go(table, 1)
    assert table.campaign.seconds == 6 / 5 * HOUR


def test_a_party_of_which_nobody_can_walk_stays():
    table = on_the_road()
    for key in (RIK, TESS):
        act(table, "", "fall", key, faces="5 1", metres=20)
    with pytest.raises(RuleError, match="Nobody in the party can walk"):
        go(table, 1)
    go(table, 1, riding=60)


def test_nights_in_camp_count_as_rest():
    table = on_the_road(wilds=PLAINS | {"metres": 50_000})
    hurt(table, 5)
    go(table, 3)
    assert (table.campaign.seconds, table.count(RIK, "wounds")) == (50 * HOUR, 4)


def test_a_used_up_table_stops_no_journey():
    sure = {"id": "r", "name": "Beasts", "chance": 100, "hours": 1, "table": "Beasts"}
    table = on_the_road(random_events=[sure], tables=[BEASTS])
    for stop in (1, 2):
        go(table, 4)
        assert where(table) == (0, stop)
    go(table, 4)
    assert table.campaign.story.setting == "hall"


def test_a_random_stop_on_a_settings_hex_does_not_enter_it_until_asked():
    keys = [PLAINS["keys"][0], {"label": "2", "name": "Hall", "at": (0, 1)}]
    sure = {"id": "r", "name": "Rain", "chance": 100, "hours": 1, "once": True}
    table = on_the_road(wilds=PLAINS | {"keys": keys}, random_events=[sure])
    assert "Dust" not in said(table, go(table, 4), ANN)
    assert (where(table), table.campaign.story.setting) == ((0, 1), "")
    assert "Dust" in said(table, go(table, 1), ANN)


def test_leaving_a_setting_stops_its_random_events():
    local = {"id": "r", "name": "Flies", "chance": 100, "hours": 1, "settings": ["camp"]}
    table = on_the_road(random_events=[local])
    assert "Flies" in said(table, wait(table, hours=1))
    assert "Flies" not in said(table, go(table, 2)) + said(table, wait(table, hours=3))
    assert where(table) == (0, 2)


def test_a_setting_that_is_the_whole_region_is_not_left():
    table = on_the_road(wilds=PLAINS | {"keys": []})
    table.do(REFEREE, "token", token="party on wilds", at=(0, 0))
    go(table, 2)
    assert table.campaign.story.setting == "camp"


@pytest.mark.parametrize("hours", [None, 0.5])
def test_a_random_event_can_belong_to_a_terrain(hours):
    worms = {"id": "r", "name": "Worms", "chance": 100, "hours": hours, "terrains": ["dunes"]}
    table = on_the_road(wilds=PLAINS | {"cells": ".\n.\nd\n.\n."}, random_events=[worms])
    assert "Worms" in said(table, go(table, 4)) and where(table) == (0, 2)
    assert "Worms" not in said(table, go(table, 4)) and where(table) == (0, 4)


WIDE = PLAINS | {"cells": "..\n..\n..\n..\n.."}


@pytest.mark.parametrize(("skills", "kept", "lost"), [({"environmental": 1}, "60", "61"), (None, "45", "46")])
def test_find_direction_or_intuition_keeps_the_party_on_its_way_for_a_day(skills, kept, lost):
    table = on_the_road(seated(skills=skills), WIDE, supplies="counted")
    astray = go(table, 3, lost)
    assert "lost its way" in said(table, astray, ANN)
    assert where(table) == (1, 0)
    table.do(REFEREE, "undo", event=astray)
    go(table, 2, kept)
    assert "finding the way" not in said(table, go(table, 3)) and where(table) == (0, 3)


def test_nobody_is_lost_on_a_highway_or_where_supplies_are_not_counted():
    for table in (
        on_the_road(wilds=WIDE),
        on_the_road(wilds=WIDE | {"cells": "=.\n" * 5}, supplies="counted"),
    ):
        assert "finding the way" not in said(table, go(table, 3))
