"""What a booklet's maps give away."""

from io import BytesIO

import pytest
from PIL import Image
from pypdf import PdfReader

from farstar.adventure import maps
from farstar.adventure.model import Adventure
from farstar.formats.native.maps import MAP
from farstar.formats.printing.booklet import booklet_markdown, booklet_pdf
from farstar.formats.printing.booklet.maps import handout
from farstar.systems import get_system

FRONTIER = get_system("frontier")
HUT = MAP.load("tests/samples/map-v1.yaml").map
COLOURS = {"porch": (0, 200, 0), "hall": (0, 0, 255), "vault": (255, 0, 0)}


def painted(*keys, walled=True):
    """Three rooms of six squares' width, each of its own colour. The vault's door is secret."""
    image, stream = Image.new("RGB", (18 * 16, 48)), BytesIO()
    for place, colour in enumerate(COLOURS.values()):
        image.paste(colour, (place * 96, 0, place * 96 + 96, 48))
    image.save(stream, "PNG")
    chart = maps.picture_map(stream.getvalue(), "Manor", 18)
    for key in keys:
        chart = maps.set_key(chart, (6 * list(COLOURS).index(key) + 2, 1), key)
    doors = [{"ends": [(x, 1), (x, 2)], "kind": kind} for x, kind in ((6, "door"), (12, "secret"))]
    walls = [[(x, y), (x, y + 1)] for x in (6, 12) for y in (0, 2)] if walled else []
    return maps.PictureMap(**vars(chart) | {"doors": doors, "walls": walls})


def adventure(chart, key=""):
    setting = {"id": "start", "name": "Arrival", "map": "plan", "key": key}
    return Adventure(id="a", system="frontier", title="Heist", settings=[setting], maps={"plan": chart})


def rooms_on(pages):
    images = [found.image.convert("RGB") for page in pages for found in page.images]
    used = [colour for image in images for count, colour in image.getcolors(10**6) if count > 20]
    return {
        room for room, colour in COLOURS.items() if any(one == pytest.approx(colour, abs=9) for one in used)
    }


def halves(made):
    pages = PdfReader(BytesIO(booklet_pdf(FRONTIER, made).data)).pages
    handouts = [page for page in pages if "PLAYER HANDOUT" in page.extract_text()]
    return pages[: len(pages) - len(handouts)], handouts


@pytest.mark.parametrize(
    ("chart", "key", "shown"),
    [
        (painted("vault", "porch"), "", {"porch"}),
        (painted("vault", "porch", walled=False), "", {"porch"}),
        (painted("porch", "hall"), "hall", {"hall"}),
        (painted(), "", set()),
    ],
    ids=["past the secret first key", "without walls", "where the first setting is", "no key"],
)
def test_of_a_picture_only_the_start_is_handed_out(chart, key, shown):
    referee, players = halves(adventure(chart, key))
    assert rooms_on(referee) == set(COLOURS)
    assert (rooms_on(players), len(players)) == (shown, len(shown))
    assert "A picture may show secrets" in referee[-1].extract_text()


def test_a_plan_is_handed_out_without_its_secret_room_or_the_space_for_it():
    secret_first = HUT.model_copy(update={"keys": HUT.keys[::-1]})
    players = booklet_markdown(FRONTIER, adventure(secret_first)).split("# Player handouts")[1]
    assert "```text\n#########\n#..c#...#\n+...+...#\n#...#b..#\n#########\n```" in players


def test_a_damaged_picture_does_not_stop_the_booklet():
    chart = painted("porch")
    referee, players = halves(adventure(chart.model_copy(update={"image": chart.image[:900]})))
    assert ("picture is damaged" in referee[-1].extract_text(), players) == (True, [])


def test_a_handout_shows_the_side_where_the_adventure_starts():
    keys = [{"label": 1, "name": "Porch", "at": (1, 1)}, {"label": 2, "name": "Cell", "at": (5, 1)}]
    chart = maps.Interior(name="Gaol", cells="######### +.S..b..# #########", keys=keys)
    assert handout(adventure(chart, "Cell"), "plan").chart.rows == ("#######", "#..b..#", "#######")
