import math

import numpy as np
import pytest
from hypothesis import given

from farstar.space import Ground, distance, neighbours, unbarred
from farstar.space.memo import ENTRY_BYTES, Memo
from tests.space.plans import centre, drawn, picture, plans, squares_of, stood_on

ACROSS = ((5, 0), (5, 10))


def test_a_figure_stands_only_on_open_squares_of_the_map():
    ground, _ = drawn(".#c ...")
    assert (ground.width, ground.height) == (3, 2)
    around = [(x, y) for x in range(-1, 4) for y in range(-1, 3)]
    assert set(filter(ground.holds, around)) == {(0, 0), (2, 0), (0, 1), (1, 1), (2, 1)}


@given(plans())
def test_a_square_is_solid_if_it_is_filled_or_a_wall_runs_through_its_centre(plan):
    assert squares_of(~plan.ground.solid) == set(plan.open)


def test_shutting_a_door_leaves_the_first_ground_as_it_was():
    ground, _ = drawn("...")
    shut = ground.shut([(1, 0), (-1, 0), (9, 9)])
    assert squares_of(shut.solid) == {(1, 0)}
    assert not ground.solid.any()


def test_a_ground_does_not_follow_the_array_that_it_was_made_from():
    solid = np.zeros((2, 2), dtype=bool)
    ground = Ground.of_squares(solid, np.zeros((2, 2), dtype=np.uint8), 2)
    solid[0, 0] = True
    assert ground.holds((0, 0))


@pytest.mark.parametrize(
    ("make", "complaint"),
    [
        (lambda: Ground.of_segments(0, 3, 2, (), ()), "at least one square"),
        (lambda: Ground.of_segments(3, 3, 0, (), ()), "of some size"),
        (lambda: Ground.of_squares(np.zeros((2, 2)), np.zeros((2, 3)), 2), "same shape"),
        (lambda: picture([((0, 0), (math.nan, 1))]), "within"),
        (lambda: picture(windows=[((0, 0), (1e9, 1))]), "within"),
    ],
)
def test_nonsense_is_refused(make, complaint):
    with pytest.raises(ValueError, match=complaint):
        make()


def test_distance_is_straight_whatever_is_in_the_way():
    assert distance(picture([ACROSS]), (3, 1), (6, 5)) == 10


@pytest.mark.parametrize(
    ("text", "expected"),
    [("AB", True), ("A. .B", True), ("A# .B", True), ("A# #B", False), ("A.B", False)],
    ids=["side by side", "diagonal", "round one corner", "through a joint", "a square apart"],
)
def test_neighbours(text, expected):
    ground, at = drawn(text)
    assert neighbours(ground, at["A"], at["B"]) == neighbours(ground, at["B"], at["A"]) == expected


@pytest.mark.parametrize("kind", ["walls", "windows"])
@pytest.mark.parametrize("other", [(5, 4), (5, 5)])
def test_a_wall_or_window_parts_neighbours(kind, other):
    ground = picture(**{kind: [ACROSS]})
    assert not neighbours(ground, (4, 4), other)
    assert not unbarred(ground, (4, 4), other)
    assert neighbours(ground, (4, 4), (4, 5))


@given(stood_on())
def test_unbarred_equals_shapely(scene):
    plan, here = scene
    expected = plan.passable([(centre(here), centre(there)) for there in plan.open])
    assert [unbarred(plan.ground, here, there) for there in plan.open] == expected.tolist()


def test_a_full_memo_forgets_its_oldest_answer():
    memo = Memo(2 * ENTRY_BYTES)
    for key in "abc":
        memo.recall(key, lambda: "kept")
    assert [memo.recall(key, lambda: "afresh") for key in "cba"] == ["kept", "kept", "afresh"]
