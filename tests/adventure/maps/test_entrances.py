from io import BytesIO
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from farstar.adventure import maps
from farstar.adventure.maps.generating import LOOKS
from farstar.formats.native.maps import MAP
from farstar.formats.printing.booklet.maps import for_players

HUT = MAP.load("tests/samples/map-v1.yaml").map


def keys(**places):
    named = enumerate(places.items(), 1)
    return [{"label": n, "name": name.replace("_", " "), "at": at} for n, (name, at) in named]


def plan(cells, **places):
    return maps.Interior(name="Plan", cells=cells, keys=keys(**places))


def picture(walled=True, **places):
    """Three rooms in a row, with a door at x = 4 and a secret door at x = 8."""
    stream = BytesIO()
    Image.new("RGB", (110, 30), "tan").save(stream, "PNG")
    walls = [[(x, y), (x, y + 1)] for x in (4, 8) for y in (0, 2)] if walled else []
    doors = [{"ends": [(x, 1), (x, 2)], "kind": kind} for x, kind in ((4, "door"), (8, "secret"))]
    fields = vars(maps.picture_map(stream.getvalue(), "Picture", 11))
    return maps.PictureMap(**fields | {"walls": walls, "doors": doors, "keys": keys(**places)})


def test_a_first_key_behind_a_secret_door_is_passed_over():
    chart = HUT.model_copy(update={"keys": HUT.keys[::-1]})
    assert maps.entrance(chart) == (6, 2)
    assert maps.cells_in_plain_view(chart) == {(x, y) for x in range(9) for y in range(5)}


@pytest.mark.parametrize(
    ("chart", "start"),
    [
        (plan("######### +.S.....# #########", Vault=(5, 1), Porch=(1, 1)), (1, 1)),
        (plan("-######### -/.S.....# -#########", Vault=(5, 1), Porch=(2, 1)), (2, 1)),
        (plan("######### #.S.....# #########", Vault=(1, 1), Hall=(5, 1)), (5, 1)),
        (plan("######### #.S.....# #########", Secret_cave=(5, 1), Hall=(1, 1)), (1, 1)),
        (plan("######### #>S.....# #########", Entrance=(1, 1), A_rear_entrance=(5, 1)), (1, 1)),
        (plan("########## +..S..+..# ##########", Crypt=(7, 1), Stair=(4, 1), Hall=(2, 1)), (2, 1)),
        (plan("######### +...S...# #########", Vault=(6, 1)), (1, 1)),
        (plan("_##### _S...# _#####", Base=(3, 1)), (0, 0)),
        (plan("######### #.#.....+ #########", Loft=(1, 1), Hall=(5, 1)), (1, 1)),
        (plan("####### #..S..# #######", East=(4, 1), West=(1, 1)), (4, 1)),
    ],
    ids=[
        "the side with the outer door",
        "a door onto nothing",
        "a vault is likelier to be hidden than a hall",
        "a name that says so",
        "a small side that is named as the entrance",
        "two rooms behind one secret door",
        "no key but the secret one",
        "outside a hidden base",
        "another storey is no secret",
        "the first key if the sides are alike",
    ],
)
def test_the_party_starts_on_the_open_side(chart, start):
    assert maps.entrance(chart) == start
    assert start in maps.cells_in_plain_view(chart)


@settings(max_examples=25)
@given(st.sampled_from(list(LOOKS)), st.integers(), st.integers(1, 8))
def test_a_generated_map_starts_at_its_first_key(look, seed, count):
    chart = maps.generate_interior(look, Random(seed), [f"Room {n}" for n in range(count)])
    assert maps.entrance(chart) == chart.keys[0].at


def test_a_picture_with_walls_keeps_its_secret_room():
    chart = picture(Vault=(9, 1), Hall=(5, 1))
    assert maps.entrance(chart) == (5, 1)
    open_rooms = {(x, y) for x in range(8) for y in range(3)}
    assert maps.cells_in_plain_view(chart) == maps.cells_in_plain_view(picture()) == open_rooms
    assert maps.entrance(picture(Vault=(9, 1))) in open_rooms


def test_without_walls_a_key_near_a_secret_door_is_not_trusted():
    assert maps.entrance(picture(walled=False, Vault=(9, 1), Porch=(1, 1))) == (1, 1)
    assert maps.entrance(picture(walled=False, Vault=(9, 1))) is None


def test_a_hidden_site_is_no_place_to_start():
    land = maps.Wilderness(name="Land", cells="... ...", keys=keys(Hidden_base=(0, 0), Port=(2, 1)))
    assert maps.entrance(land) == (2, 1)
    assert maps.entrance(maps.remove_key(land, "Port")) is None


def test_a_map_without_keys_names_no_start():
    assert maps.entrance(plan("##### #.S.+ #####")) is None
    assert maps.entrance(plan("###", Rock=(1, 0))) is None
    assert maps.cells_in_plain_view(plan("###### #..S.+ ######")) == {
        (x, y) for x in (3, 4, 5) for y in range(3)
    }


@pytest.mark.parametrize(
    ("chart", "hidden"),
    [
        (plan("######### #>S.....# #########", Cellar=(1, 1), Den=(5, 1)), (5, 1)),
        (plan("######### #.S.....# #########", Cellar=(1, 1), Den=(5, 1)), (5, 1)),
        (plan("######### #>S.....+ #########", Guardroom=(1, 1), Tunnel=(5, 1)), (5, 1)),
        (plan("######### #>S.....# #########", Den=(5, 1), Cellar=(1, 1)), (5, 1)),
        (plan("######### +.#....># #########", Secret_vault=(5, 1), Entrance=(1, 1)), (5, 1)),
        (plan("######### +.#....># #########", Secret_vault=(5, 1), Hall=(1, 1)), (5, 1)),
    ],
    ids=["stairs", "size is no sign", "a way in on each side", "only stairs", "two floors", "a plain name"],
)
def test_the_larger_side_may_be_the_secret(chart, hidden):
    assert maps.entrance(chart) == (1, 1)
    assert hidden not in maps.cells_in_plain_view(chart)


def test_where_the_party_starts_is_the_open_side():
    chart = plan("######### +.S.....# #########", Porch=(1, 1), Cell=(5, 1))
    _, drawn = for_players(chart, chart.keys[1])
    assert (5, 1) in drawn
    assert (1, 1) not in drawn
