import math
import random
from itertools import pairwise, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from farstar.space import field_of_view, glimpsed, sees, visible_from
from farstar.space.horizon import horizon
from tests.space.plans import Plan, centre, drawn, large, picture, plans, points, squares_of, stood_on

TWO_ROOMS = """
    #########
    #...#...#
    #.A.D.B.#
    #...#...#
    #########
"""
LARGE = list(product(["rooms", "rocks", "sticks"], [1, 2]))


def with_solids(plan, seen):
    """Open squares, and the solid ones that touch them."""
    touching = {(x + dx, y + dy) for x, y in seen for dx, dy in product((-1, 0, 1), repeat=2)}
    return seen | (touching & (set(plan.squares) - set(plan.open)))


def centres_in_view(plan, eye, squares):
    clear = plan.clear([(eye, centre(square)) for square in squares])
    return {square for square, ok in zip(squares, clear, strict=True) if ok}


def test_a_point_sees_the_centres_that_no_wall_hides():
    ground = picture([((2, 0), (2, 1))], size=(4, 2))
    # The line to (3, 1) grazes the wall's end, and that counts as hidden.
    assert squares_of(~visible_from(ground, (0.5, 0.5))) == {(2, 0), (3, 0), (3, 1)}


def test_open_ground_hides_nothing():
    ground = picture(size=(200, 200))
    assert field_of_view(ground, (7, 9)).all()
    assert glimpsed(ground, [(7, 9), (8, 9)]).all()


def test_furniture_and_windows_hide_nothing():
    ground, at = drawn("Act.B")
    assert sees(ground, at["A"], at["B"])
    assert field_of_view(picture(windows=[((5, 0), (5, 10))]), (1, 1)).all()


def test_a_door_changes_sight_at_once():
    ground, at = drawn(TWO_ROOMS)
    assert sees(ground, at["A"], at["B"])
    assert field_of_view(ground, at["A"])[2, 6]
    shut = ground.shut([at["D"]])
    assert not sees(shut, at["A"], at["B"])
    # The room, its walls and the door.
    assert squares_of(field_of_view(shut, at["A"])) == set(product(range(5), range(5)))
    assert sees(ground, at["A"], at["B"])


def test_a_door_on_a_picture():
    ground = picture([((5, 0), (5, 4)), ((5, 5), (5, 10))])
    assert sees(ground, (2, 4), (8, 4))
    assert not field_of_view(ground.shut(segments=[((5, 4), (5, 5))]), (2, 4))[:, 5:].any()


def test_a_figure_leans_round_a_corner_but_a_walker_does_not():
    ground, at = drawn("A### ...B")
    assert sees(ground, at["A"], at["B"])
    assert field_of_view(ground, at["A"])[1, 3]
    assert not glimpsed(ground, [at["A"]])[1, 3]


def test_leaning_does_not_reach_beyond_the_square():
    ground, at = drawn("A### .### ...B")
    assert not sees(ground, at["A"], at["B"])


def test_no_light_passes_between_blocks_that_touch():
    ground, at = drawn("A..# ..#. .#.. #..B")
    assert not any(sees(ground, at["A"], (x, y)) for x, y in product(range(4), repeat=2) if x + y > 3)


@pytest.mark.parametrize("joint", [(5, 5), (5.5, 5.5), (5.1, 4.7), (16 / 3, 16 / 3)])
def test_no_light_passes_a_joint(joint):
    ground = picture([((0, 10), joint), (joint, (10, 0))])
    for near, far in product([(0, 0), (4, 4), (3, 4)], [(9, 9), (6, 6), (7, 6)]):
        assert not sees(ground, near, far)
        assert not field_of_view(ground, near)[far[::-1]]


def test_a_curved_wall_blocks_sight_along_its_whole_curve():
    ring = [(15 + 9 * math.cos(n * math.tau / 60), 15 + 9 * math.sin(n * math.tau / 60)) for n in range(60)]
    ground = picture(list(pairwise([*ring, ring[0]])), size=(30, 30))
    inside = {square for square in product(range(30), repeat=2) if math.dist(centre(square), (15, 15)) < 9}
    for square in [(15, 15), (6, 15), (20, 21)]:
        assert squares_of(field_of_view(ground, square)) == inside


def test_a_walker_glimpses_a_side_passage_that_neither_end_shows():
    ground, at = drawn("A.......B ####.#### ####.#### ####C####")
    assert not any(sees(ground, at[end], at["C"]) for end in "AB")
    assert glimpsed(ground, [(x, 0) for x in range(9)])[3, 4]
    assert not glimpsed(ground, []).any()


@pytest.mark.parametrize("square", [(0, 0), (-1, 2), (99, 2)])
def test_nothing_is_seen_from_where_nobody_can_stand(square):
    ground, at = drawn(TWO_ROOMS)
    assert not sees(ground, square, at["A"])
    assert not field_of_view(ground, square).any()
    assert not glimpsed(ground, [square]).any()


def test_a_shared_view_cannot_be_changed():
    with pytest.raises(ValueError, match="read-only"):
        field_of_view(picture(), (1, 1))[0, 0] = False


def test_a_closed_room_on_a_vast_map_is_all_that_is_looked_at():
    blocks = frozenset((x, y) for x, y in product(range(200), repeat=2) if x % 10 == 0 or y % 8 == 0)
    ground = Plan((200, 200), blocks).ground
    bound = horizon(ground, ground.clearance.viewpoints(104, 99))
    assert bound.area.mask.sum() < 2 * 9 * 7
    assert bound.walls.shape[1] < 20


@given(plans(), st.data())
def test_visible_from_equals_shapely(plan, data):
    for eye in data.draw(st.lists(points(plan.size), min_size=4, max_size=4)):
        assert squares_of(visible_from(plan.ground, eye)) == centres_in_view(plan, eye, plan.squares)


@given(stood_on())
def test_sight_is_mutual(scene):
    plan, here = scene
    # A ground remembers a pair either way round, so the other way is asked of a fresh one.
    fresh = plan.ground.shut()
    for there in plan.open:
        assert sees(plan.ground, here, there) == sees(fresh, there, here)
    for there in plan.open[::7]:
        assert field_of_view(fresh, here)[there[::-1]] == field_of_view(fresh, there)[here[::-1]]


@given(stood_on())
def test_sees_equals_shapely_between_leaning_figures(scene):
    plan, here = scene

    def viewpoints(square):
        """The centre, and each corner: the square's if it can be reached, or else the body's."""
        x, y = middle = centre(square)
        found = [middle]
        for dx, dy in product((-1, 1), repeat=2):
            tips = [(x + dx * lean, y + dy * lean) for lean in (0.5 - 1 / 1024, 0.25)]
            reached = plan.passable([(middle, tip) for tip in tips])
            found += [tip for tip, ok in zip(tips, reached, strict=True) if ok][:1]
        return found

    eyes = viewpoints(here)
    for there in plan.open[::3]:
        assert sees(plan.ground, here, there) == plan.clear(list(product(eyes, viewpoints(there)))).any()


@given(stood_on())
def test_the_field_of_view_agrees_with_sees(scene):
    plan, here = scene
    seen = {there for there in plan.open if sees(plan.ground, here, there)}
    assert squares_of(field_of_view(plan.ground, here)) == with_solids(plan, seen)


@given(stood_on(), st.data())
def test_glimpsed_equals_shapely(scene, data):
    plan, here = scene
    walk = [here, *data.draw(st.lists(st.sampled_from(plan.open), max_size=10))]
    seen = set().union(*(centres_in_view(plan, centre(square), plan.open) for square in walk))
    assert squares_of(glimpsed(plan.ground, walk)) == with_solids(plan, seen)


@pytest.mark.parametrize(("kind", "seed"), LARGE)
def test_large_maps_equal_shapely(kind, seed):
    plan = large(kind, seed)
    first = random.Random(seed).randrange(len(plan.open) - 4)
    walk = plan.open[first : first + 4]
    views = [centres_in_view(plan, centre(square), plan.squares) for square in walk]
    assert [squares_of(visible_from(plan.ground, centre(square))) for square in walk] == views
    assert squares_of(glimpsed(plan.ground, walk)) == with_solids(plan, set().union(*views) & set(plan.open))


@pytest.mark.parametrize(("kind", "seed"), LARGE)
def test_on_large_maps_the_field_of_view_agrees_with_sees(kind, seed):
    plan = large(kind, seed)
    for here in random.Random(seed).sample(plan.open, 2):
        seen = {there for there in plan.open if sees(plan.ground, here, there)}
        assert squares_of(field_of_view(plan.ground, here) & ~plan.ground.solid) == seen
