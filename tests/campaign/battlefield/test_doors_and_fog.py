"""Doors, and what the party has seen."""

import pytest

from farstar.campaign import fight_views, map_views
from farstar.campaign.core.state import REFEREE, NotAllowed
from farstar.errors import RuleError
from tests.campaign.battlefield.field import Field, picture, thug
from tests.campaign.players import ANN, BOB, RIK, TESS

CABINS = """
    #########
    #T..#...#
    #R..{}...#
    #...#...#
    #########
"""
DOOR, BEYOND = (4, 2), (7, 2)


def cabins(door="+", **fields):
    return Field(CABINS.format(door), **fields)


def with_a_lurker(door="+"):
    field = cabins(door)
    field.do(REFEREE, "new-fight")
    field.order(do="add", opponent=thug(name="Xyzzy"), at=BEYOND)
    field.order(do="start", faces="10 1")
    return field


def all_that_ann_gets(field):
    campaign = field.campaign
    offered = fight_views.offered(campaign, ANN, RIK)
    return field.map(), field.seen(ANN), offered, map_views.prospects(campaign, ANN, RIK), field.log(ANN)


def test_a_player_walks_to_a_door_and_opens_it_and_an_undo_takes_it_all_back():
    field = cabins()
    before = field.campaign
    assert BEYOND not in field.explored()
    field.door(ANN, DOOR, "open")
    assert field.said(BOB) == ["Rik walks 4 m.", "Rik opens a door."]
    assert BEYOND in field.explored()
    field.undo(by=ANN)
    assert field.map() == map_views.map_view(before, ANN)


def test_explored_ground_stays_when_the_door_closes():
    field = cabins()
    field.door(ANN, DOOR, "open")
    field.door(ANN, DOOR, "closed")
    view, bit = field.map(), 1 << (BEYOND[1] * 9 + BEYOND[0])
    assert int(view.explored, 16) & bit
    assert not int(view.in_sight, 16) & bit
    with pytest.raises(NotAllowed):
        field.walk(RIK, BEYOND)
    with pytest.raises(RuleError, match="closed already"):
        field.door(ANN, DOOR, "closed")


def test_a_locked_door_looks_closed_until_it_is_tried_and_only_the_referee_unlocks_it():
    field = cabins("L")
    assert field.map() == cabins("+").map()
    field.door(ANN, DOOR, "open")
    assert field.said(BOB)[-1] == "Rik tries a door. It is locked."
    assert (field.map().doors[0].state, BEYOND in field.explored()) == ("locked", False)
    with pytest.raises(NotAllowed):
        field.door(ANN, DOOR, "locked")
    field.door(REFEREE, DOOR, "closed")
    assert field.said(ANN) == []
    field.door(ANN, DOOR, "open")
    assert BEYOND in field.explored()


def test_a_secret_door_is_wall_until_it_is_found():
    field = cabins("S")
    assert field.map() == cabins("#").map()
    with pytest.raises(RuleError, match="no such door"):
        field.door(ANN, DOOR, "open")
    field.do(REFEREE, "uncover", at=DOOR)
    field.door(ANN, DOOR, "open")
    assert BEYOND in field.explored()
    field.do(REFEREE, "uncover", at=DOOR, hide=True)
    assert (field.map().doors, field.map(REFEREE).doors[0].state) == ((), "closed")


def test_a_door_does_not_close_on_someone():
    field = cabins()
    field.door(ANN, DOOR, "open")
    field.walk(TESS, DOOR)
    with pytest.raises(RuleError, match="in the doorway"):
        field.door(REFEREE, DOOR, "closed")


def test_a_door_on_a_picture_is_worked_from_either_side_but_not_through_the_wall():
    chart = picture(walls=[((6, 0), (6, 2)), ((6, 3), (6, 6))], doors=[{"ends": ((6, 2), (6, 3))}])
    field = Field("T. .. R.", chart=chart)
    assert max(x for x, _ in field.explored()) == 5
    field.door(ANN, "6,2.5", "open")
    assert field.at(RIK) == (5, 2)
    field.walk(RIK, (9, 2))
    field.door(ANN, "6,2.5", "closed")
    assert field.at(RIK) == (6, 2)


def test_in_a_fight_a_door_is_for_ones_own_turn_and_the_way_to_it_is_a_move():
    field = Field("T1... R..+.", "d30")
    with pytest.raises(NotAllowed, match="not your turn"):
        field.door(BOB, (3, 1), "open")
    field.door(ANN, (3, 1), "open")
    assert field.said() == ["Rik moves 4 yd.", "Rik opens a door."]


def test_a_door_that_moves_out_of_sight_is_remembered_as_it_was():
    field = Field("RT.+.+..")
    for door in ((3, 0), (5, 0)):
        field.door(ANN, door, "open")
    field.walk(RIK, (0, 0))
    field.door(REFEREE, (3, 0), "closed")
    before = field.map()
    field.door(REFEREE, (5, 0), "closed")
    assert (field.map(), field.said(ANN)) == (before, [])
    field.door(ANN, (3, 0), "open")
    assert [door.state for door in field.map().doors] == ["open", "closed"]


def test_a_walk_shows_what_it_passes():
    field = Field("RT....... ####.#### ####.#### ####.####")
    field.walk(RIK, (8, 0))
    assert (4, 3) in field.explored()


def test_hiding_a_room_keeps_the_wall_of_the_next():
    field = cabins()
    field.do(REFEREE, "uncover", at=BEYOND)
    field.do(REFEREE, "uncover", at=BEYOND, hide=True)
    assert field.explored() == {(x, y) for x in range(5) for y in range(5)}


def test_with_manual_fog_nothing_lifts_by_itself():
    field = cabins()
    field.do(REFEREE, "fog", fog="manual")
    field.door(ANN, DOOR, "open")
    assert BEYOND not in field.explored()
    field.do(REFEREE, "fog", fog="sight")
    assert BEYOND in field.explored()


def test_a_foe_behind_a_door_is_in_nothing_that_a_player_gets_until_it_opens():
    field = with_a_lurker()
    field.act("xyzzy-1", "move", at=(6, 2))
    field.order(do="damage", who=["xyzzy-1"], points=5)
    assert "xyzzy" not in str(all_that_ann_gets(field)).lower()
    assert field.shot("xyzzy-1", by=ANN).refusal == field.shot("nobody-1", by=ANN).refusal
    field.door(ANN, DOOR, "open")
    assert field.said(BOB)[-1] == "Xyzzy comes into sight."
    assert field.seen(ANN)["xyzzy-1"].distance == 6
    field.undo()
    assert "xyzzy-1" not in field.seen(ANN)


def test_a_foe_that_leaves_their_sight_keeps_its_turn_but_shows_no_place():
    field = with_a_lurker()
    field.door(REFEREE, DOOR, "open")
    field.act("xyzzy-1", "move", at=(5, 3))
    field.door(REFEREE, DOOR, "closed")
    lost, before = field.seen(ANN)["xyzzy-1"], all_that_ann_gets(field)
    assert (lost.at, lost.position, lost.distance, lost.condition) == (None, None, None, "out of sight")
    field.act("xyzzy-1", "move", at=(7, 1))
    field.order(do="damage", who=["xyzzy-1"], points=60)
    assert all_that_ann_gets(field) == before


def test_on_a_foes_turn_out_of_sight_no_distance_is_measured_from_it():
    field = Field("R.1+. T..#.")
    field.door(REFEREE, (3, 0), "open")
    field.act("thug-1", "move", at=(4, 1))
    field.door(REFEREE, (3, 0), "closed")
    for key in (RIK, TESS):
        field.order(do="end-turn", who=key)
    field.do(REFEREE, "seat", name="Cy")
    watcher = next(key for key, seat in field.campaign.seats.items() if seat.name == "Cy")
    assert [one.distance for one in field.seen(watcher).values()] == [0, 0, None]
