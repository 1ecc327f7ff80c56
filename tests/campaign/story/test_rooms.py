"""Rooms in play: what is in one stays there, and comes up when it is entered or seen into."""

from copy import deepcopy

import pytest

from farstar.campaign.battlefield.rooms import Rooms
from farstar.campaign.core.events import replay
from farstar.campaign.core.state import REFEREE, NotAllowed
from farstar.campaign.story_views import story_view
from farstar.campaign.things.around import Around
from farstar.errors import RuleError
from tests.campaign.fight.test_fighting import THUG
from tests.campaign.players import ANN, RIK, TESS, Table, quick

UPPER = """
#################
#....#.....#....#
#....+.....+....#
#....#.....#....#
#################"""
CABIN, HOLD = range(1, 5), range(12, 16)
SHIP = {
    "id": "ship",
    "system": "frontier",
    "title": "Passage",
    "settings": [{"id": "ship", "name": "The ship", "map": "upper", "key": "1"}],
    "rooms": [
        {"id": "cabin", "name": "Cabin", "setting": "ship", "key": "1", "read_aloud": "Two bunks."},
        {"id": "mess", "name": "Xyzzy mess", "setting": "ship", "key": "2",
         "read_aloud": "Cold soup.", "notes": "Xyzzy"},
        {"id": "hold", "name": "Xyzzy hold", "setting": "ship", "key": "3",
         "read_aloud": "Crates.", "stairs": ["bilge"]},
        {"id": "bilge", "name": "Xyzzy bilge", "setting": "ship", "map": "lower", "key": "4", "read_aloud": "Water."},
    ],
    "events": [{"id": "pirates", "name": "Xyzzy pirates", "room": "hold", "foes": [{"who": "thug", "count": 2}]}],
    "cast": [{"id": "thug", "name": "Thug", "statistics": THUG}],
    "things": [{"id": "box", "name": "Box", "kind": "container", "room": "hold", "unlocked": True, "credits": 30}],
    "countdowns": [{"id": "flood", "name": "Flood", "amount": 2, "unit": "hours", "started_by": ["bilge"]}],
    "maps": {
        "upper": {"kind": "interior", "name": "Upper", "cells": UPPER, "keys": [
            {"label": "1", "name": "Cabin", "at": (2, 2)},
            {"label": "2", "name": "Xyzzy mess", "at": (8, 2)},
            {"label": "3", "name": "Xyzzy hold", "at": (14, 2)},
        ]},
        "lower": {"kind": "interior", "name": "Lower", "cells": "#######\n#.....#\n#.....#\n#######", "keys": [
            {"label": "4", "name": "Xyzzy bilge", "at": (3, 1)},
        ]},
    },
}  # fmt: skip


@pytest.fixture
def table():
    table = Table()
    table.do(REFEREE, "run", adventure=SHIP)
    return table


def occupied(table):
    return [room.id for room in Rooms(table.campaign).occupied]


def test_pirates_in_the_hold_do_not_appear_in_the_cabin(table):
    table.do(REFEREE, "stage", event="pirates")
    columns = {key: marker.at[0] for key, marker in table.campaign.tokens.items()}
    assert [column in HOLD for key, column in columns.items() if key not in (RIK, TESS)] == [True, True]
    assert columns[RIK] in CABIN and columns[TESS] in CABIN


def test_seeing_into_a_room_tells_the_referee_alone_and_once(table):
    table.do(ANN, "token", token=RIK, at=(4, 2))
    opened = table.do(ANN, "door", door="5.5,2.5", state="open")
    assert ("Xyzzy mess", "comes into view") in [
        (line.who, line.text) for line in table.heard(REFEREE, opened)
    ]
    assert [room.id for room in Rooms(table.campaign).in_sight] == ["cabin", "mess"]
    walked = table.do(ANN, "token", token=RIK, at=(7, 2))
    assert "comes into view" not in [line.text for line in table.heard(REFEREE, walked)]
    assert (occupied(table), table.campaign.story.rooms) == (["cabin", "mess"], ("cabin", "mess"))
    assert "Xyzzy" not in repr((table.log(ANN), story_view(table.campaign, ANN), table.view(ANN)))


def test_entering_describes_a_room_once_and_keeps_its_name_and_notes_back(table):
    for _ in range(2):
        table.do(REFEREE, "enter", room="mess")
    assert occupied(table) == ["mess"]
    told = repr((table.log(ANN), story_view(table.campaign, ANN)))
    assert repr(table.log(ANN)).count("Cold soup.") == 1
    assert "Xyzzy" not in told


def test_stairs_lead_to_another_map_and_back_and_can_be_undone(table):
    table.do(REFEREE, "enter", room="hold")
    before = deepcopy(table.campaign)
    down = table.do(REFEREE, "enter", room="bilge")
    assert (table.campaign.map_key, occupied(table)) == ("lower", ["bilge"])
    assert [one.name for one in table.campaign.countdowns.values()] == ["Flood"]
    table.do(REFEREE, "undo", event=down)
    for shelf in ("stories", "tokens", "revealed", "countdowns"):
        assert getattr(table.campaign, shelf) == getattr(before, shelf)
    for room in ("bilge", "hold"):
        table.do(REFEREE, "enter", room=room)
    assert (table.campaign.map_key, occupied(table)) == ("upper", ["hold"])
    assert replay(table.founded, table.events) == table.campaign


def test_walking_into_a_room_starts_its_countdown():
    table = Table()
    table.do(
        REFEREE, "run", adventure=SHIP | {"countdowns": [SHIP["countdowns"][0] | {"started_by": ["mess"]}]}
    )
    assert not table.campaign.countdowns
    table.do(REFEREE, "token", token=RIK, at=(7, 2))
    assert [one.name for one in table.campaign.countdowns.values()] == ["Flood"]


def test_foes_are_not_taken_down_the_stairs(table):
    table.do(REFEREE, "stage", event="pirates")
    with pytest.raises(RuleError, match="End the fight before the party leaves this map"):
        table.do(REFEREE, "enter", room="bilge")
    table.do(REFEREE, "fight", order={"do": "end"})
    table.do(REFEREE, "enter", room="bilge")
    assert occupied(table) == ["bilge"]


def test_a_thing_on_another_deck_is_not_seen_from_the_same_spot_on_this_one():
    table, pump = Table(), {"id": "pump", "name": "Pump", "kind": "machinery", "room": "bilge", "at": (2, 2)}
    table.do(REFEREE, "run", adventure=SHIP | {"things": [pump]})
    assert not Around(table.campaign).find("pump").known
    table.do(REFEREE, "enter", room="bilge")
    assert Around(table.campaign).find("pump").known


def test_hidden_loot_is_unknown_until_the_referee_gives_it():
    table = Table()
    table.do(REFEREE, "run", adventure=SHIP | {"things": [SHIP["things"][0] | {"hidden": True}]})
    table.do(REFEREE, "enter", room="hold")
    assert not Around(table.campaign).find("box").known
    given = table.do(REFEREE, "change-thing", thing="box", change="open")
    assert any("30 Cr" in line.text for line in table.heard(ANN, given))


def test_only_the_referee_enters_and_only_a_room(table):
    with pytest.raises(NotAllowed):
        table.do(ANN, "enter", room="hold")
    with pytest.raises(RuleError):
        table.do(REFEREE, "enter", room="pirates")


@pytest.mark.parametrize("system", ["frontier-bx", "d30"])
def test_rooms_need_no_map_and_no_one_game(system):
    table = Table(system, (quick(system, 1), quick(system, 2)))
    rooms = [room | {"map": ""} for room in SHIP["rooms"]]
    plain = {"system": system, "maps": {}, "cast": [], "events": [], "rooms": rooms}
    table.do(REFEREE, "run", adventure=SHIP | plain | {"settings": [{"id": "ship", "name": "The ship"}]})
    entered = table.do(REFEREE, "enter", room="hold")
    assert table.heard(ANN, entered)[0].text == "Crates."
    assert table.campaign.story.rooms == ("hold",)
