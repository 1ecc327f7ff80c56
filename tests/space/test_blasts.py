import math
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from farstar.space import blast, flight
from tests.space.plans import METRES, centre, drawn, picture, stood_on

EAST, SOUTH, WEST, NORTH = 0, math.pi / 2, math.pi, -math.pi / 2
ACROSS = ((5, 0), (5, 10))


def test_three_metres_catches_the_square_and_its_eight_neighbours():
    assert blast(picture(), (4, 4), 3) == set(product((3, 4, 5), repeat=2))


def test_the_radius_is_inclusive_and_the_map_ends():
    assert blast(picture(), (0, 0), 2) == {(0, 0), (1, 0), (0, 1)}
    assert blast(picture(), (0, 0), 0) == {(0, 0)}
    assert len(blast(picture(), (0, 0), math.inf)) == 100


def test_a_window_neither_shields_nor_stops():
    ground = picture(windows=[ACROSS])
    assert blast(ground, (4, 4), 3) == set(product((3, 4, 5), repeat=2))
    assert flight(ground, (1, 4), EAST, 14) == (8, 4)


def test_a_wall_shields_and_stops():
    ground = picture([ACROSS])
    assert blast(ground, (4, 4), 3) == set(product((3, 4), (3, 4, 5)))
    assert flight(ground, (1, 4), EAST, 15) == (4, 4)


def test_a_blast_passes_an_open_door_and_furniture_but_not_a_closed_door():
    ground, at = drawn("AcDB")
    assert at["B"] in blast(ground, at["A"], 6)
    assert blast(ground.shut([at["D"]]), at["A"], 6) == {(0, 0), (1, 0)}


def test_nothing_passes_a_joint():
    ground, at = drawn("A# #B")
    assert blast(ground, at["A"], 3) == {at["A"]}
    assert flight(ground, at["A"], math.pi / 4, 5) == at["A"]


@pytest.mark.parametrize("square", [(1, 0), (-1, 0)])
def test_a_blast_in_a_wall_or_off_the_map_catches_nothing(square):
    assert blast(drawn(".#.")[0], square, 9) == set()


@pytest.mark.parametrize(
    ("angle", "metres", "landing"),
    [
        (EAST, 10, (15, 10)),
        (SOUTH, 10, (10, 15)),
        (WEST, 10, (5, 10)),
        (NORTH, 10, (10, 5)),
        (math.pi / 4, 5, (12, 12)),
        (EAST, 0, (10, 10)),
        (EAST, 999, (19, 10)),
        (NORTH, 999, (10, 0)),
    ],
)
def test_a_flight_over_open_ground(angle, metres, landing):
    assert flight(picture(size=(20, 20)), (10, 10), angle, metres) == landing


def test_a_flight_stops_short_of_a_square_whose_centre_is_behind_the_wall():
    assert flight(picture([((5.3, 0), (5.3, 10))]), (1, 4), EAST, 15) == (4, 4)


@given(stood_on(), st.sampled_from([0, 2, 3, 5, 10, 99]))
def test_a_blast_catches_just_what_is_near_and_unshielded(scene, metres):
    plan, here = scene
    near = [there for there in plan.open if METRES * math.dist(here, there) <= metres]
    clear = plan.clear([(centre(here), centre(there)) for there in near])
    assert blast(plan.ground, here, metres) == {there for there, ok in zip(near, clear, strict=True) if ok}


@given(stood_on(), st.sampled_from([5, 10, 15, 20]))
def test_a_flight_never_passes_a_wall(scene, metres):
    plan, here = scene
    for sixteenth in range(16):
        landing = flight(plan.ground, here, sixteenth * math.tau / 16, metres)
        assert landing in plan.open
        assert plan.clear([(centre(here), centre(landing))]).all()
        assert math.dist(here, landing) <= metres / METRES + math.sqrt(0.5) + 1e-9
