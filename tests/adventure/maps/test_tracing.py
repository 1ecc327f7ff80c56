"""Drawing on a picture. Shapely says what the lines should cover."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from shapely import LineString, MultiLineString, Point, box, polygonize, unary_union

from farstar.adventure import maps
from farstar.adventure.maps.pictures import picture_of
from farstar.adventure.maps.tracing import lines_of
from farstar.errors import RuleError
from tests.web.support import picture

BARE = maps.picture_map(picture((240, 160)), "Yard", 12)
ROOM = "room", 1, 1, 7, 5


def drawn(*strokes, on=BARE, **grid):
    made = [{"tool": tool, "ends": ((a, b), (c, d))} for tool, a, b, c, d in strokes]
    return maps.traced(on, maps.Tracing(strokes=made, **grid))


def covered(lines):
    return unary_union(MultiLineString([list(line) for line in lines]))


def everything(chart):
    return [points for _, points in lines_of(chart)]


@pytest.mark.parametrize("kind", ["door", "locked", "secret", "open"])
def test_a_door_cuts_the_wall_that_it_is_drawn_along(kind):
    chart = drawn(ROOM, (kind, 7, 3, 7, 2))
    assert [(door.kind, set(door.ends)) for door in chart.doors] == [(kind, {(7, 2), (7, 3)})]
    assert covered(chart.walls).equals(box(1, 1, 7, 5).boundary - LineString([(7, 2), (7, 3)]))


def test_a_door_across_a_wall_does_not_cut_it():
    assert covered(drawn(ROOM, ("door", 6.5, 3, 7.5, 3)).walls).equals(box(1, 1, 7, 5).boundary)


def test_the_next_room_leaves_the_door_and_the_window_in_the_shared_wall():
    chart = drawn(ROOM, ("door", 7, 2, 7, 3), ("window", 7, 4, 7, 5), ("room", 11, 5, 7, 1))
    assert (len(chart.doors), chart.windows) == (1, (((7, 4), (7, 5)),))
    # Two rooms of 20 and 16, less the shared 4 and the two openings.
    assert sum(LineString(wall).length for wall in chart.walls) == 30


def test_a_door_takes_the_place_of_another():
    chart = drawn(ROOM, ("door", 7, 2, 7, 3), ("locked", 7, 3, 7, 2))
    assert [door.kind for door in chart.doors] == ["locked"]


@pytest.mark.parametrize("order", [1, -1])
def test_a_door_a_little_off_the_wall_leaves_no_slit(order):
    chart = drawn(*[("room", 1, 1, 7.2, 5), ("door", 7, 2, 7, 3)][::order])
    assert not covered(chart.walls).intersects(LineString([(6, 2.5), (8, 2.5)]))
    assert polygonize(covered(everything(chart)).geoms).contains(Point(3, 3))


def test_erasing_along_a_line_and_within_a_box():
    chart = drawn(ROOM, ("door", 7, 2, 7, 3), ("erase", 2, 1, 4, 1), ("clear", 9, 0, 6, 4))
    assert not chart.doors
    assert covered(chart.walls).equals(
        box(1, 1, 7, 5).boundary - LineString([(2, 1), (4, 1)]) - box(6, 0, 9, 4)
    )


corners = st.integers(0, 8)
level = st.builds(
    lambda a, b, c, flat: (a, c, b, c) if flat else (c, a, c, b), corners, corners, corners, st.booleans()
)
strokes = st.tuples(st.sampled_from(["wall", "window", "erase"]), level.filter(lambda e: e[:2] != e[2:]))


@settings(max_examples=150, deadline=None)
@given(st.lists(strokes, max_size=12))
def test_any_strokes_cover_what_they_should_and_nothing_twice(given_strokes):
    wanted = LineString()
    for tool, (a, b, c, d) in given_strokes:
        line = LineString([(a, b), (c, d)])
        wanted = wanted - line if tool == "erase" else wanted | line
    lines = everything(drawn(*((tool, *ends) for tool, ends in given_strokes)))
    assert (covered(lines) ^ wanted).length == 0
    assert sum(LineString(line).length for line in lines) == wanted.length


def test_the_same_drawing_again_changes_nothing():
    drawing = ROOM, ("wall", 7, 1, 11, 4.3), ("secret", 7.1, 2, 7.1, 3), ("window", 2, 1, 4, 1)
    once = drawn(*drawing)
    assert drawn(*drawing, on=once) == once


def test_a_new_grid_keeps_lines_and_keys_on_the_same_ground():
    was = maps.set_key(drawn(ROOM, ("door", 7, 2, 7, 3)), (3, 3), "Hall")
    finer = drawn(on=was, columns=24)
    assert (finer.width, finer.height, finer.image) == (24, 16, was.image)
    assert (finer.doors[0].ends, finer.keys[0].at) == (((14, 4), (14, 6)), (7, 7))
    assert covered(everything(finer)).equals(box(2, 2, 14, 10).boundary)


def test_squares_stay_square_where_the_last_row_is_part_filled():
    chart = drawn(on=drawn(("wall", 6, 0, 6, 8)), columns=10)
    assert chart.walls == (((5, 0), (5, 7)),)
    assert (chart.width, chart.height, picture_of(chart).size) == (10, 7, (240, 168))


@pytest.mark.parametrize(
    ("stroke", "why"),
    [
        (("wall", 1, 1, 13, 1), "leaves the picture, which is 12 by 8"),
        (("room", -1, 1, 3, 3), "leaves the picture"),
        (("door", 2, 2, 2, 2), "two different ends"),
    ],
)
def test_a_bad_stroke_is_refused(stroke, why):
    with pytest.raises(RuleError, match=why):
        drawn(stroke)


def test_two_doors_cannot_share_a_middle():
    with pytest.raises(RuleError, match="cannot cross"):
        drawn(("door", 1, 2, 3, 2), ("secret", 2, 1, 2, 3))


def test_the_limits_are_named():
    crowded = BARE.model_copy(
        update={"walls": (((0, 0), (0, 1)),) * 10_000, "windows": (((1, 0), (1, 1)),) * 1000}
    )
    with pytest.raises(RuleError, match="at most 20,000 points"):
        drawn(("wall", 3, 3, 4, 4), on=crowded)
    with pytest.raises(RuleError, match="at most 1,000 doors, and as many windows"):
        drawn(("window", 3, 3, 4, 4), on=crowded)
    with pytest.raises(RuleError, match="400 down"):
        drawn(on=maps.picture_map(picture((100, 200)), "Shaft", 10), columns=200)
