import math
from heapq import heappop, heappush
from itertools import pairwise, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from farstar.space import length, path, routes
from tests.space.plans import METRES, centre, drawn, large, picture, stood_on

DIAGONAL = METRES * math.sqrt(2)


def legal_steps(plan, blocked=frozenset()):
    """Each step that touches nothing, ends on a free square, and does not squeeze between two obstacles."""
    free = set(plan.open) - blocked
    steps = [((x, y), (x + dx, y + dy)) for x, y in sorted(free) for dx, dy in product((-1, 0, 1), repeat=2)]
    steps = [(a, b) for a, b in steps if a != b and b in free]
    passable = plan.passable([(centre(a), centre(b)) for a, b in steps])

    def squeezes(a, b):
        sides = {(a[0], b[1]), (b[0], a[1])}
        return sides & blocked and not sides & free

    return {step for step, ok in zip(steps, passable, strict=True) if ok and not squeezes(*step)}


def dijkstra(steps, start):
    onward = {}
    for a, b in steps:
        onward.setdefault(a, []).append(b)
    metres, queue = {}, [(0.0, start)]
    while queue:
        so_far, here = heappop(queue)
        if here not in metres:
            metres[here] = so_far
            for there in onward.get(here, ()):
                heappush(queue, (so_far + METRES * math.dist(here, there), there))
    return metres


def test_a_diagonal_costs_its_true_length():
    ground, at = drawn("A... .... ...B")
    assert length(ground, path(ground, at["A"], [at["B"]])) == pytest.approx(2 * DIAGONAL + METRES)


def test_of_equal_paths_the_straightest_is_taken():
    assert path(picture(), (0, 0), [(3, 1)]) == ((0, 0), (1, 0), (2, 1), (3, 1))


def test_a_path_goes_round_a_wall_without_touching_its_corner():
    ground, at = drawn("A#B ...")
    assert path(ground, at["A"], [at["B"]]) == ((0, 0), (0, 1), (1, 1), (2, 1), (2, 0))


def test_no_squeezing_between_walls_that_touch():
    ground, at = drawn("A# #B")
    assert path(ground, at["A"], [at["B"]]) is None
    assert path(picture([((0, 10), (5, 5)), ((5, 5), (10, 0))]), (4, 4), [(5, 5)]) is None


def test_an_enemy_can_be_passed_but_not_walked_through_or_squeezed_by():
    ground = picture(size=(2, 2))
    assert path(ground, (0, 0), [(1, 1)], blocked=[(0, 0), (1, 0)]) == ((0, 0), (1, 1))
    assert path(ground, (0, 0), [(1, 1)], blocked=[(1, 0), (0, 1)]) is None
    assert path(ground, (0, 0), [(1, 1)], blocked=[(1, 1)]) is None
    corridor, at = drawn("A.F.B")
    assert path(corridor, at["A"], [at["B"]], blocked=[at["F"]]) is None


def test_windows_and_closed_doors_stop_a_walker():
    assert path(picture(windows=[((5, 0), (5, 10))]), (1, 1), [(8, 1)]) is None
    doorway = picture([((5, 0), (5, 4)), ((5, 5), (5, 10))])
    assert path(doorway, (4, 4), [(5, 4)]) == ((4, 4), (5, 4))
    assert path(doorway.shut(segments=[((5, 4), (5, 5))]), (4, 4), [(5, 4)]) is None
    corridor, at = drawn("ADB")
    assert path(corridor.shut([at["D"]]), at["A"], [at["B"]]) is None


def test_the_nearest_goal_is_the_nearest_on_foot():
    ground, at = drawn("B#A..C .#.... ......")
    assert path(ground, at["A"], [at["B"], at["C"]])[-1] == at["C"]
    assert path(ground, at["A"], [at["A"], at["C"]]) == (at["A"],)
    assert path(ground, at["A"], [(1, 0), (99, 0)]) is None


def test_routes_reach_exactly_as_far_as_allowed():
    found = routes(picture(), (0, 0), 4)
    expected = {(0, 0): 0, (1, 0): 2, (0, 1): 2, (1, 1): DIAGONAL, (2, 0): 4, (0, 2): 4}
    assert found.metres == pytest.approx(expected)
    assert found.path((2, 0)) == ((0, 0), (1, 0), (2, 0))
    assert found.path((0, 0)) == ((0, 0),)
    with pytest.raises(KeyError):
        found.path((2, 1))
    assert (5, 5) in routes(picture(), (0, 0), 5 * DIAGONAL).metres


def test_a_walker_keeps_within_a_mask():
    ground, known = picture(size=(4, 1)), np.array([[False, True, False, True]])
    assert list(routes(ground, (0, 0), 99, within=known).metres) == [(0, 0), (1, 0)]
    assert path(ground, (0, 0), [(3, 0)], within=known) is None
    with pytest.raises(ValueError, match="same shape"):
        routes(ground, (0, 0), 99, within=known.T)


@pytest.mark.parametrize("start", [(0, 0), (-1, 0), (7, 7)])
def test_there_is_no_way_out_of_a_wall(start):
    ground, at = drawn("#A")
    assert routes(ground, start, 99, blocked=[at["A"]]).metres == {start: 0}
    assert path(ground, start, [at["A"]]) is None


@given(stood_on(), st.sampled_from([3, 9, math.inf]), st.data())
def test_routes_are_legal_and_shortest(scene, most, data):
    plan, start = scene
    blocked = data.draw(st.frozensets(st.sampled_from(plan.open), max_size=8))
    steps = legal_steps(plan, blocked - {start})
    expected = {square: metres for square, metres in dijkstra(steps, start).items() if metres <= most}
    found = routes(plan.ground, start, most, blocked)
    assert found.metres == pytest.approx(expected)
    assert list(found.metres.values()) == sorted(found.metres.values())
    for square, metres in expected.items():
        way = found.path(square)
        assert (way[0], way[-1]) == (start, square)
        assert set(pairwise(way)) <= steps
        assert length(plan.ground, way) == pytest.approx(metres)


def check_path(plan, steps, start, goals):
    metres = dijkstra(steps, start)
    way = path(plan.ground, start, goals)
    reachable = [metres[goal] for goal in goals if goal in metres]
    if not reachable:
        assert way is None
        return
    assert way[0] == start
    assert way[-1] in goals
    assert set(pairwise(way)) <= steps
    assert length(plan.ground, way) == pytest.approx(min(reachable))


@given(stood_on(), st.data())
def test_a_path_is_legal_and_shortest(scene, data):
    plan, start = scene
    goals = data.draw(st.lists(st.sampled_from(plan.squares), min_size=1, max_size=3))
    check_path(plan, legal_steps(plan), start, goals)


@pytest.mark.parametrize("kind", ["rooms", "rocks", "sticks"])
def test_paths_across_large_maps(kind):
    plan = large(kind, seed=3)
    steps = legal_steps(plan)
    for place in range(100, 1000, 200):
        check_path(plan, steps, plan.open[place], [plan.open[-place]])
