from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from farstar.adventure import maps
from farstar.adventure.maps.generating import CLIMATES, LOOKS
from farstar.errors import RuleError
from farstar.formats.native.maps import MAP

HUT = MAP.load("tests/samples/map-v1.yaml").map
LAND = maps.Wilderness(name="Land", metres=100, cells=".M. .~. .f.")


@given(st.sampled_from([*LOOKS, *CLIMATES]), st.integers(), st.integers(1, 24))
def test_generated_maps_are_connected_keyed_and_repeatable(kind, seed, count):
    names = [f"Place {n}" for n in range(count)]

    def made():
        if kind in LOOKS:
            return maps.generate_interior(kind, Random(seed), names)
        return maps.generate_wilderness(Random(seed), names, climate=kind)

    chart = made()
    assert maps.connected(chart)
    assert [key.name for key in chart.keys] == names
    assert len({key.at for key in chart.keys}) == count
    assert chart == made()


def test_walling_up_a_door_or_flooding_a_pass_disconnects():
    assert maps.connected(HUT)
    assert not maps.connected(maps.set_door(HUT, (4, 2), None))
    land = maps.set_key(maps.set_key(LAND, (0, 0), "West"), (2, 0), "East")
    assert maps.connected(land)
    assert not maps.connected(maps.paint(land, [(1, 0), (1, 2)], "lava"))


def test_distance_is_straight_over_squares_and_counted_over_hexes():
    assert maps.distance(HUT, (0, 0), (3, 4)) == 10
    assert [maps.distance(LAND, (0, 0), cell) for cell in ((1, 0), (1, 1), (2, 1), (2, 2))] == [
        100,
        200,
        200,
        300,
    ]


def test_a_route_goes_round_mountains_and_a_straight_line_does_not():
    assert [leg.kind for leg in maps.terrain_along(LAND, [(0, 0), (2, 0)])] == ["rugged", "clear"]
    way = maps.route(LAND, (0, 1), (2, 1))
    assert [leg.name for leg in maps.terrain_along(LAND, way)] == ["plains", "forest", "plains", "plains"]


def test_an_area_is_a_room_with_its_walls():
    assert maps.area(HUT, "bunk room") == {(x, y) for x in range(4, 9) for y in range(5)}
    assert maps.cells_in_plain_view(HUT) == {(x, y) for x in range(9) for y in range(5)}


def test_edits_make_a_new_map():
    assert maps.paint(HUT, [(1, 1)], "tank").rows[1] == "#v.c#...#..x#"
    assert maps.resize(LAND, 4, 1).rows == (".M..",)
    moved = maps.set_key(HUT, (1, 1), "Hoard", "3").keys[2]
    assert (moved.at, moved.note) == ((1, 1), "Forty stolen power clips.")
    assert [key.label for key in maps.remove_key(HUT, "2").keys] == ["1", "3"]


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda: maps.paint(HUT, [(-1, 0)], "wall"), "off the map"),
        (lambda: maps.paint(HUT, [(1, 1)], "forest"), "no 'forest'"),
        (lambda: maps.resize(HUT, 8, 5), "key 3 is off the map"),
        (lambda: maps.resize(HUT, 10**9, 5), "1 to 200"),
    ],
)
def test_bad_edits_name_their_cause(edit, cause):
    with pytest.raises(RuleError, match=cause):
        edit()
