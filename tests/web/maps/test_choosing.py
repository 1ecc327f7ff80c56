"""The referee gets a map on to the table from one dialog."""

import base64
import json

import pytest
from shapely import box, get_parts, unary_union

from farstar.adventure.maps.generating import LOOKS
from farstar.adventure.model import Adventure
from farstar.formats.native.adventures import ADVENTURE
from tests.web.campaign_files import exported
from tests.web.campaign_files import opened as campaign_in
from tests.web.frozen_play import errand, noise
from tests.web.maps.dialog import YARD, kept, opened, press, upload
from tests.web.maps.drawing import cells, squares
from tests.web.support import picture
from tests.web.workshop.tabs import parsed

NEW = "Open ground", "Ground with cover", *(f"New {look}" for look in LOOKS)
HUT = "format: farstar-map\nversion: 1\nmap: {kind: %s, name: Hut, cells: '..... ..... .....'}\n"
WATABOU = {"title": "Crypt", "rects": [{"x": 0, "y": 0, "w": 4, "h": 3}], "doors": []}
UVTT = {
    "resolution": {"map_size": {"x": 12, "y": 8}, "pixels_per_grid": 20},
    "line_of_sight": [[{"x": 6, "y": 0}, {"x": 6, "y": 8}]],
    "lights": [{"position": {"x": 1, "y": 1}}],
    "image": base64.b64encode(YARD).decode(),
}


def size(seat):
    view = seat.get("/map")
    return view and (view["width"], view["height"])


@pytest.mark.parametrize("label", NEW)
def test_a_new_map_is_in_one_piece_with_the_party_on_it(referee, ann, label):
    party = {ann.quick(), referee.quick()}
    assert press(referee, opened(referee), label).headers["Farstar-Done"]
    rows = campaign_in(exported(referee))[0].chart.cells.split()
    # As the manual has it: wall, nothing, pillar, machine and tank.
    floor = {(x, y) for y, row in enumerate(rows) for x, sign in enumerate(row) if sign not in "#-oev"}
    parts = get_parts(unary_union([box(x, y, x + 1, y + 1) for x, y in floor]))
    # Two tanks or machines may shut off the one square in a room's corner.
    (whole,) = [part for part in parts if part.area > 1]
    floor = {(x, y) for x, y in floor if whole.contains(box(x, y, x + 1, y + 1))}
    assert not [
        (x, y)
        for y, row in enumerate(rows)
        for x, sign in enumerate(row)
        if sign in "+L" and (x, y) not in floor
    ]
    view = ann.get("/map")
    places = {one["id"]: tuple(one["at"]) for one in view["tokens"]}
    assert places.keys() == party and len(set(places.values())) == 2
    assert set(places.values()) <= floor & cells(view, "in_sight")


def test_the_options_shape_a_new_map(referee):
    press(referee, opened(referee), "Open ground", name="<b>Pad</b>", metres=5, width=9, height=7)
    assert (size(referee), referee.get("/map")["metres"], kept(referee)) == ((9, 7), 5, ["<b>Pad</b>"])
    press(referee, opened(referee), "New ship", rooms=11)
    assert len(campaign_in(exported(referee))[0].chart.keys) == 11


def test_a_second_press_adds_no_second_map_but_a_second_visit_does(referee):
    page = opened(referee)
    for _ in range(2):
        press(referee, page, "New ship").raise_for_status()
        upload(referee).raise_for_status()
    assert kept(referee) == ["Yard", "Ship"]
    press(referee, opened(referee), "New ship")
    assert kept(referee) == ["Ship 2", "Yard", "Ship"]


def test_a_map_is_put_away_used_again_forgotten_and_brought_back(referee):
    press(referee, opened(referee), "Open ground", name="Pad")
    press(referee, opened(referee), "Play without a map")
    assert size(referee) is None
    press(referee, opened(referee), "Use Pad")
    assert size(referee) == (40, 30)
    stale = opened(referee)
    press(referee, stale, "Delete Pad")
    assert (size(referee), kept(referee)) == (None, [])
    assert press(referee, stale, "Delete Pad").text == "The table has no such map of its own."
    referee.do("undo", event=max(entry["number"] for entry in referee.get("/log")))
    assert (size(referee), kept(referee)) == ((40, 30), ["Pad"])


def test_a_map_is_picked_from_the_adventure_in_play_or_from_the_shelf(referee):
    adventure = errand("frontier", noise(40, 1))
    (name,) = (one["name"] for one in adventure["maps"].values())
    shelved = {**adventure, "id": "borrowed", "title": "Borrowed"}
    file = ADVENTURE.dumps(Adventure.model_validate(shelved))
    referee.client.post("/adventures/import", files={"file": ("a.json", file)}).raise_for_status()
    press(referee, opened(referee), f"Use {name}, from Borrowed").raise_for_status()
    assert kept(referee) == [name]
    press(referee, opened(referee), f"Delete {name}")
    referee.do("run", adventure=adventure)
    referee.do("map")
    press(referee, opened(referee), f"Use {name}").raise_for_status()
    assert size(referee) and kept(referee) == []


@pytest.mark.parametrize(
    ("name", "data", "squares_each_way"),
    [("hut.yaml", HUT % "interior", (5, 3)), ("crypt.json", json.dumps(WATABOU), (6, 5))],
)
def test_an_uploaded_file_is_in_play_at_once(referee, ann, name, data, squares_each_way):
    ann.quick()
    assert upload(referee, data, name).headers["Farstar-Done"]
    assert size(ann) == squares_each_way and cells(ann.get("/map"), "in_sight")


def test_a_universal_vtt_map_brings_its_walls_and_says_what_it_left(referee, ann):
    ann.quick()
    assert "Left out: Lights (1)." in upload(referee, json.dumps(UVTT), "deck.dd2vtt").text
    assert cells(ann.get("/map"), "in_sight") in (squares(0, 0, 6, 8), squares(6, 0, 12, 8))


def test_a_picture_stays_dark_until_the_referee_says(referee, ann):
    ann.quick()
    asked = parsed(upload(referee).text)
    assert "Draw walls and doors" in [one.text for one in asked.all("a")]
    assert not cells(ann.get("/map"), "explored")
    press(referee, asked, "Show all of it, with no walls")
    assert cells(ann.get("/map"), "in_sight") == squares(0, 0, 12, 8)


@pytest.mark.parametrize(
    ("label", "typed", "why"),
    [
        ("Open ground", {"width": "0"}, "200"),
        ("Open ground", {"height": "201"}, "200"),
        ("Open ground", {"width": "4.5"}, "The width must be a whole number."),
        ("Open ground", {"metres": "3"}, "2 or 5"),
        ("New ship", {"metres": "3"}, "2 or 5"),
        ("New cave", {"rooms": "25"}, "1 to 24 rooms"),
        ("New cave", {"rooms": "many"}, "whole number"),
        ("New cave", {"name": "x" * 81}, "80"),
        ("New cave", {"make": "castle"}, "Choose a map."),
    ],
)
def test_bad_numbers_are_refused(referee, label, typed, why):
    reply = press(referee, opened(referee), label, **typed)
    assert (reply.status_code, kept(referee)) == (422, []) and why in reply.text, reply.text


@pytest.mark.parametrize(
    ("data", "columns", "why"),
    [
        (b"", 12, "empty"),
        (b"Dear referee", 12, "Yard.png"),
        (b"%PDF-1.7", 12, "PDF"),
        (picture((400, 400), "JPEG")[:700], 12, "damaged"),
        (YARD, 0, "1 to 200"),
        (YARD, 201, "1 to 200"),
        (YARD, "", "how many columns"),
        (YARD, "a dozen", "whole number"),
        (picture((10, 400)), 12, "480 down"),
        (HUT % "wilderness", 12, "hexes"),
    ],
    ids=range(10),
)
def test_a_bad_upload_is_refused_and_the_map_in_use_stays(referee, data, columns, why):
    press(referee, opened(referee), "Open ground")
    reply = upload(referee, data, columns=columns)
    assert (reply.status_code, size(referee)) == (422, (40, 30)) and why in reply.text, reply.text


def test_the_thirty_first_map_is_refused(referee):
    for width in range(5, 35):
        referee.do("lay-map", map={"kind": "interior", "name": "Strip", "cells": "." * width})
    assert "at most 30 maps" in upload(referee).text


def test_players_choose_nothing(referee, ann):
    press(referee, opened(referee), "Open ground", name="Pad")
    page = opened(referee)
    replies = [press(ann, page, label) for label in ("New ship", "Play without a map", "Delete Pad")]
    assert {one.status_code for one in (*replies, upload(ann), ann.client.get(f"{ann.url}/maps"))} == {403}
    assert (kept(referee), size(referee)) == (["Pad"], (40, 30))
