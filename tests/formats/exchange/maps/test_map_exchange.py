"""Maps as other tools really write and read them."""

import base64
import json
import math
from io import BytesIO
from itertools import pairwise
from random import Random
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from farstar.adventure import maps
from farstar.adventure.maps import grid
from farstar.adventure.maps.clipping import clipped
from farstar.formats.exchange.maps import read_map
from farstar.formats.exchange.maps.universal_vtt import write_uvtt
from farstar.formats.native.maps import MAP, MapFile, png


def points(*pairs):
    return [{"x": x, "y": y} for x, y in pairs]


def picture(*size):
    stream = BytesIO()
    Image.new("RGB", size, "tan").save(stream, "PNG")
    return stream.getvalue()


def read(fields):
    return read_map(json.dumps(fields).encode())


def uvtt(walls=(), portals=(), size=(6, 6)):
    return {
        "resolution": {"map_size": points(size)[0], "pixels_per_grid": 20},
        "line_of_sight": [points(*wall) for wall in walls],
        "portals": [{"bounds": points(*ends), "closed": closed} for *ends, closed in portals],
        "image": base64.b64encode(picture(*(int(20 * side) for side in size))).decode(),
    }


# Two rooms, parted at x = 3 by a wall with a door and a window in it.
PARTED = uvtt(
    [[(3, 0), (3, 1)], [(3, 2), (3, 4)], [(3, 5), (3, 6)]], [((3, 1), (3, 2), True), ((3, 4), (3, 5), False)]
)
PILLARS = {
    "title": "Pillars",
    "rects": [
        {"x": x, "y": y, "w": w, "h": h}
        for x, y, w, h in ((0, 0, 1, 1), (1, -1, 4, 3), (5, 0, 1, 1), (6, -1, 3, 3))
    ],
    "doors": [{"x": x, "y": 0, "dir": {"x": 1, "y": 0}, "type": kind} for x, kind in ((0, 3), (5, 1))],
    "columns": points(*((x, y) for x in (2, 3, 4) for y in (0, 1))),
}


def test_walls_are_clipped_to_the_picture_and_the_import_says_so():
    walls = [[(1, 1), (20, 1)], [(1, 6.6), (9, 6.6)], [(15, 15), (18, 15)]]
    imported = read(uvtt(walls, [((2, 6.6), (3, 6.6), True), ((16, 16), (17, 16), True)]))
    assert (imported.content.walls, imported.content.doors) == ((((1, 1), (6, 1)),), ())
    assert imported.left_out == (
        "Walls outside the picture, which are clipped to its edge (3).",
        "Doors and windows outside the picture (2).",
    )


@pytest.mark.parametrize(
    ("line", "stretches"),
    [
        ([(-2, -1), (10, 5)], [[(0, 0), (6, 3)]]),
        ([(4, 1), (8, 1), (8, 3), (4, 3), (4, 1)], [[(4, 1), (6, 1)], [(6, 3), (4, 3), (4, 1)]]),
        ([(0, 0), (6, 0), (6, 6)], [[(0, 0), (6, 0), (6, 6)]]),
        ([(5, -1), (7, 1)], []),
        ([(-5000, 2), (5000, 2)], [[(0, 2), (6, 2)]]),
    ],
    ids=["across", "out and back", "along the edge", "past a corner", "far beyond"],
)
def test_a_wall_is_cut_where_it_leaves(line, stretches):
    assert clipped(line, 6, 6) == stretches
    assert [list(wall) for wall in read(uvtt([line])).content.walls] == stretches


def test_a_picture_that_ends_in_half_a_square_keeps_its_scale():
    chart = read(uvtt(size=(6.5, 4))).content
    assert (chart.width, Image.open(BytesIO(base64.b64decode(chart.image))).size) == (7, (140, 80))


def test_a_portal_that_is_not_closed_is_a_window_both_ways():
    chart = read(PARTED).content
    assert ([door.kind for door in chart.doors], chart.windows) == (["door"], (((3, 4), (3, 5)),))
    assert maps.area_at(chart, (0, 0)) == {(x, y) for x in range(3) for y in range(6)}
    assert "window" in ElementTree.fromstring(maps.referee_svg(chart)).itertext()
    assert MAP.loads(MAP.dumps(MapFile(map=chart))).map == chart
    assert maps.resize(chart, 12, 12).windows == (((6, 8), (6, 10)),)
    portals = json.loads(write_uvtt(chart).content)["portals"]
    assert [(one["bounds"], one["closed"]) for one in portals] == [
        (one["bounds"], one["closed"]) for one in PARTED["portals"]
    ]


def test_a_doorway_is_exported_as_a_gap_that_can_be_walked_through():
    doorway = maps.Tracing(strokes=[maps.Stroke(tool="open", ends=((3, 1), (3, 2)))])
    chart = maps.traced(read(uvtt([], [((3, 1), (3, 2), True)])).content, doorway)
    assert json.loads(write_uvtt(chart).content)["portals"] == []


def test_a_map_without_windows_is_saved_without_the_key():
    assert b"windows" not in MAP.dumps(MapFile(map=read(uvtt()).content))


EXPORTED = {
    "ship": lambda: maps.generate_interior("ship", Random(1), ["Airlock", "Hold", "Bridge"]),
    "cave": lambda: maps.generate_interior("cave", Random(1), ["Mouth", "Lair"]),
    "longest plan": lambda: maps.Interior(name="Long", cells=f"{'#' * 200} #{'.' * 197}+# {'#' * 200}"),
    "picture with a window": lambda: read(PARTED).content,
    "small picture": lambda: maps.picture_map(picture(300, 100), "Small", 30),
    "stored stray walls": lambda: read(uvtt()).content.model_copy(
        update={"walls": ((), ((1, 1),), ((-3, 2), (9, 2)))}
    ),
}


@pytest.mark.parametrize("made", EXPORTED.values(), ids=EXPORTED)
def test_an_export_has_what_the_importers_read(made):
    """As in FVTT-DD-Import's ddimport.js, for Foundry, and uvtt2fgu.py, for Fantasy Grounds."""
    chart = made()
    fields = json.loads(write_uvtt(chart).content.decode("ascii"))
    resolution, side = fields["resolution"], fields["resolution"]["pixels_per_grid"]
    assert type(side) is int and side >= 20
    # Neither takes the origin off a door.
    assert resolution["map_origin"] == {"x": 0, "y": 0}
    assert resolution["map_size"] == {"x": chart.width, "y": chart.height}
    image = Image.open(BytesIO(base64.b64decode(fields["image"], validate=True)))
    assert (image.format, image.size) == ("PNG", (chart.width * side, chart.height * side))
    assert (fields["lights"], fields["objects_line_of_sight"]) == ([], [])
    for wall in fields["line_of_sight"]:
        # Foundry's reads each wall's first point, and drops a stretch whose ends are both off the picture.
        assert len(wall) > 1
        assert all(0 <= at["x"] <= chart.width and 0 <= at["y"] <= chart.height for at in wall)
        assert all(one != other for one, other in pairwise(wall))
    for portal in fields["portals"]:
        (x1, y1), (x2, y2) = ((end["x"], end["y"]) for end in portal["bounds"])
        length, turn = math.dist((x1, y1), (x2, y2)), portal["rotation"]
        assert (x1 + length * math.cos(turn), y1 + length * math.sin(turn)) == pytest.approx((x2, y2))
        assert portal["position"] == {"x": (x1 + x2) / 2, "y": (y1 + y2) / 2}
    windows = [portal for portal in fields["portals"] if portal["closed"] is not True]
    assert len(windows) == len(getattr(chart, "windows", ()))


def test_the_longest_plan_is_drawn_to_the_scale_that_it_states():
    chart = maps.Interior(name="Long", cells=f"{'#' * 200} {'#' * 198}.# {'#' * 200}")
    image = Image.open(BytesIO(base64.b64decode(json.loads(write_uvtt(chart).content)["image"]))).convert("L")
    assert [image.getpixel((20 * x + 10, 30)) > 240 for x in (197, 198, 199)] == [False, True, False]


def test_pillars_leave_the_aisle_and_the_door_clear():
    chart = read(PILLARS).content
    assert chart.rows[2] == "#>....+...#"
    assert [row.count("o") for row in chart.rows] == [0, 3, 0, 3, 0]
    assert chart.keys[0].at == (2, 2)


def test_the_room_is_drawn_square_and_its_stairs_show():
    chart = read({**PILLARS, "columns": []}).content
    image = Image.open(BytesIO(png(maps.referee_svg(chart, "print", legend=False), 1))).convert("L")
    for corner, lean in (((2, 1), -11), ((2, 3), 11)):
        x, y = maps.centre_of(chart, corner)
        assert image.getpixel((int(x) - 11, int(y) + lean)) == 255
    x, y = map(int, maps.centre_of(chart, (1, 2)))
    dark = [image.getpixel((x + across, y)) < 200 for across in range(-15, 16)]
    assert sum(now and not before for before, now in pairwise(dark)) == 5


@given(st.lists(st.tuples(st.integers(0, 18), st.integers(-4, 6)), max_size=40))
def test_no_pillars_cut_off_any_floor(halves):
    chart = read({**PILLARS, "columns": points(*((x / 2, y / 2) for x, y in halves))}).content
    floor = {cell for cell, sign in chart.signs().items() if sign in ".>+"}
    assert grid.spread([(1, 2)], grid.within(floor)).keys() == floor
