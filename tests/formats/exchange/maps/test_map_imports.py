import base64
import copy
import json
from contextlib import suppress
from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from farstar.adventure import maps
from farstar.errors import FileError
from farstar.formats.exchange.maps import read_map
from farstar.formats.exchange.maps.universal_vtt import write_uvtt
from farstar.formats.native.maps import MAP, MapFile


def points(*pairs):
    return [{"x": x, "y": y} for x, y in pairs]


def read(fields):
    return read_map(json.dumps(fields).encode())


PICTURE = BytesIO()
Image.new("RGB", (80, 40), "tan").save(PICTURE, "PNG")
CROPPED = {
    "resolution": {"map_origin": {"x": 2, "y": 1}, "map_size": {"x": 8, "y": 4}, "pixels_per_grid": 10},
    "line_of_sight": [points((7, 0), (7, 2.5)), points((7, 3.5), (7, 11))],
    "portals": [{"bounds": points((7, 2.5), (7, 3.5)), "closed": True}],
    "lights": [{}],
    "image": base64.b64encode(PICTURE.getvalue()).decode(),
}
DUNGEON = {
    "title": "Salt mine",
    "story": "Long shut.",
    "rects": [{"x": x, "y": y, "w": w, "h": h} for x, y, w, h in ((0, 0, 1, 1), (-1, 1, 3, 2), (2, 1, 1, 1))],
    "doors": [{"x": 0, "y": 0, "type": 3}, {"x": 2, "y": 1, "type": 6}],
    "notes": [{"text": "A rusty cart.", "ref": "1", "pos": {"x": 0.5, "y": 2}}],
    "water": points((-1, 2), (9, 9)),
}


def test_a_cropped_map_is_moved_to_its_origin():
    imported = read(CROPPED)
    chart = imported.content
    assert [door.at for door in chart.doors] == [(5, 2)]
    assert maps.area_at(chart, (0, 0)) == {(x, y) for x in range(5) for y in range(4)}
    assert imported.left_out == (
        "Lights (1).",
        "Walls outside the picture, which are clipped to its edge (2).",
    )
    assert MAP.loads(MAP.dumps(MapFile(map=chart))).map == chart
    assert maps.resize(chart, 16, 8).doors[0].at == (10, 4)
    assert read_map(write_uvtt(chart).content).content.walls == chart.walls


def test_an_exported_interior_has_its_doors_walls_and_a_picture_of_the_stated_size():
    exported = write_uvtt(MAP.load("tests/samples/map-v1.yaml").map)
    fields = json.loads(exported.content)
    side = fields["resolution"]["pixels_per_grid"]
    assert Image.open(BytesIO(base64.b64decode(fields["image"]))).size == (13 * side, 5 * side)
    assert [door["position"] for door in fields["portals"]] == points((0.5, 2.5), (4.5, 2.5), (8.5, 2.5))
    room = maps.area_at(read(fields).content, (6, 2))
    assert room - {(4, 2), (8, 2)} == {(x, y) for x in (5, 6, 7) for y in (1, 2, 3)}
    assert "Locks (1)." in exported.left_out


def test_a_watabou_dungeon_keeps_its_notes():
    chart = read(DUNGEON).content
    assert chart.rows == ("-###--", "##>###", "#...S#", "#~..##", "#####-")
    assert [(key.label, key.at, key.note) for key in chart.keys] == [
        ("E", (2, 1), "Long shut."),
        ("1", (2, 3), "A rusty cart."),
    ]


def test_a_vast_dungeon_is_refused():
    with pytest.raises(FileError, match="200 cells"):
        read({**DUNGEON, "rects": [*DUNGEON["rects"], {"x": 10**9, "y": 0, "w": 1, "h": 1}]})


@settings(max_examples=300)
@given(st.sampled_from([CROPPED, DUNGEON]), st.randoms(), st.none() | st.integers() | st.floats() | st.text())
def test_any_damage_gives_a_map_or_a_clear_error(whole, rng, junk):
    part = damaged = copy.deepcopy(whole)
    while True:
        step = rng.choice(list(part) if isinstance(part, dict) else range(len(part)))
        if not (part[step] and isinstance(part[step], dict | list)) or rng.random() < 0.1:
            break
        part = part[step]
    part[step] = junk
    with suppress(FileError):
        assert maps.referee_svg(read(damaged).content).startswith("<svg")
