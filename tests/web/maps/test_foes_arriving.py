"""The referee says where on the map new foes stand."""

import pytest

from tests.web.maps.dialog import press
from tests.web.workshop.tabs import parsed

CELLS = "\n".join(["################", *["#....#.........#"] * 2, "#....+........o#", "################"])
DECK = {
    "kind": "interior",
    "name": "Deck",
    "cells": CELLS,
    "keys": [{"label": "2", "name": "Hold", "at": [14, 3]}],
}


@pytest.fixture
def add(referee):
    """Adds two foes from the page, and gives the reply and their columns."""
    rik = referee.quick()
    referee.do("lay-map", map=DECK)
    referee.do("token", token=rik, at=[1, 2])
    page = parsed(referee.client.get(f"{referee.url}/fight/foes").text)
    label = next(one["aria-label"] for one in page.all("button") if one["aria-label"].startswith("Add "))

    def pressed(**typed):
        reply = press(referee, page, label, count=2, **typed)
        return reply, {one["at"][0] for one in referee.get("/map")["tokens"] if one["id"] != rik}

    return pressed


@pytest.mark.parametrize(
    ("typed", "columns"),
    [
        ({}, {3, 4}),
        ({"where": "distance", "distance": 20}, {10, 11, 12}),
        ({"where": "square", "at": "8,1"}, {7, 8, 9}),
        ({"where": "key:2"}, {12, 13, 14}),
    ],
)
def test_foes_stand_where_they_are_told(add, typed, columns):
    _, found = add(**typed)
    assert found and found <= columns


@pytest.mark.parametrize(
    ("at", "why"), [("", "Tap the square"), ("5,1", "Nobody can"), ("99,1", "Nobody can")]
)
def test_no_square_or_a_wall_is_refused_and_starts_no_fight(referee, add, at, why):
    before = referee.lines()
    assert why in add(where="square", at=at)[0].text and referee.lines() == before


def test_only_the_referee_gets_the_map_to_pick_from(referee, ann, add):
    assert 'data-columns="16"' in referee.client.get(f"{referee.url}/fight/foes/map").text
    assert ann.client.get(f"{ann.url}/fight/foes/map").status_code == 403
