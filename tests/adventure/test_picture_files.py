"""Pictures as cameras and paint programs save them, through both doors: a map and a portrait."""

import base64
import json
from io import BytesIO
from xml.etree import ElementTree

import pytest
from PIL import Image

from farstar.adventure import maps
from farstar.errors import FileError
from farstar.formats.exchange.maps import read_map
from farstar.formats.native.maps import MAP, MapFile, png
from farstar.formats.native.portraits import portrait_from

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)


def saved(picture, kind="PNG", **options):
    stream = BytesIO()
    picture.save(stream, kind, **options)
    return stream.getvalue()


def opened(text):
    return Image.open(BytesIO(base64.b64decode(text)))


def as_map(data):
    return read_map(data, "photo", columns=4).content.image


def halves(size=(80, 80)):
    """Red above blue."""
    picture = Image.new("RGB", size, RED)
    picture.paste(BLUE, (0, size[1] // 2, *size))
    return picture


def turned():
    """Stored on its side, with the tag that tells a viewer to turn it clockwise."""
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(halves().rotate(90), "JPEG", exif=exif)


def grey_16(**options):
    picture = Image.new("I;16", (80, 80), 0x4040)
    picture.paste(Image.new("I;16", (80, 40), 0xC0C0), (0, 40))
    return saved(picture, **options)


def palette(kind):
    picture = Image.new("P", (80, 80), 0)
    picture.putpalette([*RED, *BLUE])
    picture.paste(1, (0, 40, 80, 80))
    return saved(picture, kind, transparency=1)


def clear_below(mode):
    picture = halves().convert(mode[:-1])
    picture.putalpha(halves().getchannel("R"))
    return saved(picture)


KINDS = {
    "on its side": (turned, RED, BLUE),
    "16-bit grey": (grey_16, (64,) * 3, (192,) * 3),
    "16-bit grey with a clear shade": (lambda: grey_16(transparency=0xC0C0), (64,) * 3, WHITE),
    "CMYK": (lambda: saved(halves().convert("CMYK"), "JPEG"), RED, BLUE),
    "progressive": (lambda: saved(halves(), "JPEG", progressive=True), RED, BLUE),
    "two pictures in one": (
        lambda: saved(halves(), "MPO", save_all=True, append_images=[Image.new("RGB", (8, 8))]),
        RED,
        BLUE,
    ),
    "WebP": (lambda: saved(halves(), "WEBP", lossless=True), RED, BLUE),
    "palette": (lambda: palette("PNG"), RED, WHITE),
    "GIF": (lambda: palette("GIF"), RED, WHITE),
    "transparent": (lambda: clear_below("RGBA"), RED, WHITE),
    "transparent grey": (lambda: clear_below("LA"), (76,) * 3, WHITE),
    "black and white": (lambda: saved(halves().getchannel("B").convert("1")), (0, 0, 0), WHITE),
}


@pytest.mark.parametrize("door", [as_map, portrait_from])
@pytest.mark.parametrize(("made", "above", "below"), KINDS.values(), ids=KINDS)
def test_a_picture_keeps_its_look(door, made, above, below):
    kept = opened(door(made()))
    for share, colour in ((0.2, above), (0.8, below)):
        assert kept.getpixel((kept.width // 5, int(kept.height * share))) == pytest.approx(colour, abs=5)


def test_a_phone_photo_of_50_megapixels_is_taken():
    photo = saved(Image.new("L", (8160, 6144), 90), "JPEG")
    chart = read_map(photo, "photo.jpg", columns=85).content
    assert (chart.width, chart.height, opened(chart.image).width) == (85, 64, 3000)
    assert opened(portrait_from(photo)).getpixel((9, 9)) == (90, 90, 90)


@pytest.mark.parametrize("door", [as_map, portrait_from])
@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "is a HEIC photo.*Export it as a JPEG"),
        (b"\0\0\0\x1cftypavif\0\0\0\0avifmif1", "is an AVIF picture.*as a JPEG or PNG"),
        (b'<svg xmlns="http://www.w3.org/2000/svg"/>', "is an SVG drawing.*Export it as a PNG"),
        (b'\xef\xbb\xbf<?xml version="1.0"?>\n<!-- A plan -->\n<svg/>', "is an SVG drawing"),
        (b"%PDF-1.7\n", "is a PDF.*as a PNG"),
        (saved(halves(), "TIFF"), "is a TIFF picture"),
        (saved(halves(), "BMP"), "is a BMP picture"),
        (saved(halves(), "JPEG")[:-90], "cut short"),
        (saved(halves())[:12], "cut short"),
    ],
    ids=["HEIC", "AVIF", "SVG", "SVG with a prologue", "PDF", "TIFF", "BMP", "half a JPEG", "half a header"],
)
def test_a_picture_that_cannot_be_read_is_named(door, data, message):
    with pytest.raises(FileError, match=message):
        door(data)


def test_squares_stay_square_and_the_last_row_is_filled_out():
    # At 20 across a square is 100 pixels, and 7 go down. At 30 it is 66.7, and 10.5 go down.
    data = saved(halves((2000, 700)))
    assert opened(maps.picture_map(data, "Strip", 20).image).size == (2000, 700)
    chart = maps.picture_map(data, "Strip", 30)
    kept = opened(chart.image)
    assert (chart.height, kept.size) == (11, (2000, 733))
    for y, colour in ((340, RED), (360, BLUE), (690, BLUE), (715, WHITE)):
        assert kept.getpixel((1000, y)) == pytest.approx(colour, abs=5)


def test_a_rough_crop_adds_no_row():
    assert maps.picture_map(saved(halves((2000, 702))), "Strip", 20).height == 7


def test_a_new_grid_keeps_squares_square_and_keys_on_their_spot():
    chart = maps.set_key(maps.picture_map(saved(halves((2000, 700))), "Strip", 20), (19, 6), "Corner")
    finer = maps.resize(chart, 30, 11)
    assert (opened(finer.image).size, finer.keys[0].at) == ((2000, 733), (29, 9))


def test_a_picture_too_tall_for_its_grid_says_what_to_do():
    with pytest.raises(FileError, match=r"would have 300 down.*fewer across"):
        maps.picture_map(saved(halves((10, 100))), "Shaft", 30)


def cut_short(kind):
    data = saved(Image.effect_noise((200, 100), 60), kind)
    image = base64.b64encode(data[: len(data) // 2]).decode()
    return maps.PictureMap(name="Old mine", width=8, height=4, image=image)


DAMAGED = [
    cut_short("JPEG"),
    cut_short("PNG"),
    maps.PictureMap(name="Old mine", width=8, height=4, image="/9j/A"),
]


@pytest.mark.parametrize("chart", DAMAGED, ids=["JPEG", "PNG", "base64"])
def test_a_damaged_picture_is_refused_when_it_comes_in(chart):
    whole = maps.picture_map(saved(halves()), "Whole", 4)
    with pytest.raises(FileError, match=r"The map Old mine cannot be used.*cut short"):
        maps.check_pictures([whole, maps.Wilderness(name="Land", cells="."), chart])
    with pytest.raises(FileError, match="Old mine"):
        read_map(MAP.dumps(MapFile(map=chart)), "mine.yaml")
    fields = {"resolution": {"map_size": {"x": 8, "y": 4}}, "image": chart.image}
    with pytest.raises(FileError, match="damaged"):
        read_map(json.dumps(fields).encode(), "mine.dd2vtt")


@pytest.mark.parametrize("chart", DAMAGED, ids=["JPEG", "PNG", "base64"])
def test_a_damaged_picture_that_is_stored_already_leaves_a_grid_to_play_on(chart):
    stored = MAP.loads(MAP.dumps(MapFile(map=chart))).map
    tokens = [maps.Token(id="rik", name="Rik", at=(1, 1))]
    for svg in maps.referee_svg(stored, tokens=tokens), maps.player_svg(stored, [(1, 1)], tokens=tokens):
        assert "This map's picture is damaged" in ElementTree.fromstring(svg).itertext()
        assert 'data-token="rik"' in svg
        assert png(svg, 1).startswith(b"\x89PNG")
