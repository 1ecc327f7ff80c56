import base64
from io import BytesIO
from random import Random
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from farstar.adventure import maps
from farstar.errors import FileError
from farstar.formats.native.maps import MAP, png

HUT = MAP.load("tests/samples/map-v1.yaml").map
NAMES = ["Gate", "Store", "Den"]
CHARTS = [
    maps.generate_interior(look, Random(1), NAMES) for look in ("outpost", "ship", "laboratory", "cave")
]
CHARTS.append(maps.generate_wilderness(Random(1), NAMES))


def picture(right, size=(60, 30)):
    image, stream = Image.new("RGB", size, "red"), BytesIO()
    image.paste(right, (32, 0, 60, 30))
    image.save(stream, "PNG")
    return stream.getvalue()


@given(st.sampled_from(CHARTS), st.integers())
def test_nothing_unrevealed_changes_what_players_get(chart, seed):
    rng, cells = Random(seed), sorted(chart.signs())
    revealed = set(rng.sample(cells, 60)) | maps.area(chart, "1")
    hidden = [cell for cell in cells if cell not in revealed]
    other = maps.paint(chart, hidden, rng.choice(list(maps.brushes(chart))))
    other = maps.set_key(other, hidden[0], "Spoiler", "9").model_copy(update={"name": "Spoiler"})
    lurker = maps.Token(id="x", name="Lurker", at=hidden[0])
    assert maps.player_svg(other, revealed, tokens=[lurker], keys=["9"]) == maps.player_svg(chart, revealed)


def test_players_see_a_secret_door_as_wall_and_a_lock_as_a_door():
    plain, room = maps.set_door(maps.set_door(HUT, (8, 2), None), (4, 2), "door"), maps.area(HUT, "2")
    assert maps.player_svg(HUT, room) == maps.player_svg(plain, room)
    assert maps.player_svg(HUT, room, found=[(8, 2)]) == maps.player_svg(
        maps.set_door(HUT, (8, 2), "door"), room
    )
    assert "Bunk room" not in maps.player_svg(HUT, room)
    assert "Bunk room" in maps.player_svg(HUT, room, keys=["2"])


def test_unrevealed_pixels_are_not_in_the_players_picture():
    svg = maps.player_svg(maps.picture_map(picture("blue"), "P", 2), [(0, 0)], "print")
    address = ElementTree.fromstring(svg).find("{*}image").get("href")
    shown = Image.open(BytesIO(base64.b64decode(address.partition(",")[2])))
    assert shown.getpixel((10, 10)) == pytest.approx((255, 0, 0), abs=4)
    assert min(low for low, _ in shown.crop((32, 0, 60, 30)).getextrema()) > 250


def test_a_huge_or_false_picture_is_refused():
    stream = BytesIO()
    Image.new("1", (8000, 8000)).save(stream, "PNG")
    for data, cause in (
        (stream.getvalue(), "50 million"),
        (b"<svg/>", "not a PNG"),
        (picture("blue")[:70], "cut"),
    ):
        with pytest.raises(FileError, match=cause):
            maps.picture_map(data, "P", 10)


@pytest.mark.parametrize("chart", [HUT, CHARTS[-1]])
def test_text_stays_text_and_nothing_is_styled(chart):
    words = '<b a="1">&#x'
    chart = maps.set_key(chart, (1, 1), words).model_copy(update={"name": words})
    root = ElementTree.fromstring(
        maps.referee_svg(chart, tokens=[maps.Token(id=words, name=words, at=(1, 1))])
    )
    assert words in [element.text for element in root.findall(".//{*}text")]
    assert not [e for e in root.iter() if "style" in e.attrib or e.tag.endswith(("}style", "}b"))]


@pytest.mark.parametrize("chart", [HUT, CHARTS[-1]])
def test_points_and_cells_convert_both_ways(chart):
    for cell in chart.signs():
        x, y = maps.centre_of(chart, cell)
        assert {maps.cell_at(chart, x + dx, y + dy) for dx in (-15, 15) for dy in (-15, 15)} == {cell}
    assert maps.cell_at(chart, 2, 2) is None


def test_png_shows_the_picture():
    svg = maps.referee_svg(maps.picture_map(picture("blue"), "P", 2), legend=False)
    image = Image.open(BytesIO(png(svg))).convert("RGB")
    assert image.size == (192, 128)
    assert image.getpixel((130, 64)) == pytest.approx((0, 0, 255), abs=6)
