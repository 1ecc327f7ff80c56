"""The battlefield reaches every screen, and stays right."""

import json

import pytest

from tests.web.stage.decks import BEYOND, Deck, drawn, painted
from tests.web.stage.screens import Screen, cells
from tests.web.support import change, picture, upload

HALL = {(x, y) for x in range(9) for y in range(5)}


@pytest.fixture
def deck(server):
    return Deck(server)


def ping(seat, x, y, url=None):
    return seat.client.post(f"{url or seat.url}/stage/ping", data={"x": x, "y": y})


def shoot(deck, faces):
    order = {"do": "act", "actor": deck.rik, "manoeuvre": "laser-pistol", "targets": ["thug-1"]}
    return deck.ann.do("fight", faces, order=order)["number"]


def test_a_page_comes_with_the_state(deck):
    state = Screen(deck.ann).state
    assert (state["map"]["width"], state["map"]["height"], state["map"]["unit"]) == (19, 8, "m")
    assert cells(state) == cells(state, "in_sight") == HALL and state["map"]["known"] == [0, 0, 8, 4]
    rik = state["figures"][deck.rik]
    assert (rik["name"], rik["at"], rik["seat"], rik["in_fight"]) == ("Rik", [2, 2], deck.ann.seat, False)
    assert [(door["at"], door["state"]) for door in state["doors"].values()] == [([8, 2], "closed")]
    assert state["fight"] is None


def test_with_no_map_the_figures_have_no_place(referee, ann):
    key = ann.quick()
    referee.do("new-fight")
    state = Screen(ann).state
    assert state["map"] is None and state["figures"][key]["at"] is None
    assert (state["fight"]["phase"], state["fight"]["order"]) == ("setup", [key])


def test_on_hexes_the_party_is_one_figure(referee, ann):
    land = {"kind": "wilderness", "name": "Moor", "cells": "..f\n.hM", "riding": 40}
    referee.do("run", adventure={"id": "trek", "system": "frontier", "title": "Trek", "maps": {"moor": land}})
    referee.do("map", map="moor")
    (party,) = Screen(referee, "/story").state["figures"]
    referee.do("uncover")
    referee.do("token", token=party, at=(1, 1))
    assert Screen(ann, "/story").state["figures"][party]["at"] == [1, 1]
    assert Screen(referee, "/story").state["map"]["riding"] == 40


def test_players_share_one_state_which_has_no_numbers_of_a_foe(deck):
    deck.fight()
    change(deck.bob, deck.tess, "wound", points=5)
    upload(deck.bob.client, f"{deck.bob.url}/characters/{deck.tess}/portrait", picture())
    anns, referees = Screen(deck.ann).state, Screen(deck.referee).state
    assert anns == Screen(deck.bob).state
    tess, foe = anns["figures"][deck.tess], anns["figures"]["thug-1"]
    assert tess["full_health"] - tess["health"] == 5
    assert deck.ann.client.get(tess["portrait"]).headers["content-type"] == "image/jpeg"
    assert (foe["at"], foe["health"], foe["full_health"]) == ([6, 1], None, None)
    assert referees["figures"]["thug-1"]["health"] == 100
    assert sorted(anns["fight"]["may_act"]) == [deck.rik, deck.tess]


def test_a_step_is_pushed_as_little_more_than_the_new_square(deck):
    with Screen(deck.bob).following() as screen:
        deck.ann.do("token", token=deck.rik, at=(3, 2))
        assert screen.hear()["stage"] == {"changes": [[["figures", deck.rik, "at"], [3, 2]]]}
        deck.mark()
        assert "stage" not in screen.hear()


@pytest.mark.parametrize("chart", [drawn, painted])
def test_the_changes_always_add_up_to_what_a_new_page_gets(server, chart):
    deck = Deck(server, chart())
    referee, numbers = deck.referee, []
    steps = [
        lambda: numbers.append(deck.open_door()["number"]),
        lambda: numbers.append(referee.do("undo", event=numbers[-1])["number"]),
        lambda: referee.do("undo", event=numbers[-1]),
        lambda: deck.ann.do("token", token=deck.rik, at=(10, 2)),
        lambda: deck.fight(at=BEYOND),
        lambda: referee.do("token", token=deck.rik, at=(1, 1)),
        lambda: referee.do("door", door=deck.door, state="locked"),
        lambda: referee.do("uncover", at=BEYOND, hide=True),
        lambda: referee.do("lay-map", map=drawn("....\n....", name="Yard")),
        lambda: referee.do("clear-fight"),
        lambda: referee.do("map"),
    ]
    with Screen(deck.ann).following() as anns, Screen(referee).following() as referees:
        for step in steps:
            step()
            marked = deck.mark()
            for screen in (anns, referees):
                screen.hear_until(marked)
                fresh = Screen(screen.seat)
                assert screen.state == fresh.state and screen.fetch_ground() == fresh.fetch_ground()


def test_screens_that_joined_at_different_times_each_get_their_own_changes(deck):
    with Screen(deck.ann).following() as early:
        deck.open_door()
        with Screen(deck.bob).following() as late:
            early.hear_until(deck.mark())
            deck.ann.do("token", token=deck.rik, at=(10, 2))
            marked = deck.mark()
            early.hear_until(marked)
            late.hear_until(marked)
            assert early.state == late.state == Screen(deck.ann).state


def test_a_screen_that_was_away_catches_up_without_the_shots_that_it_missed(deck):
    deck.fight()
    away = Screen(deck.bob)
    with Screen(deck.ann).following() as present:
        deck.open_door()
        present.hear_until(shoot(deck, "99 99"))
    # A laser pistol fires twice in a turn.
    assert [(cue["kind"], cue["start"], cue["end"]) for cue in present.cues] == 2 * [("miss", [2, 2], [6, 1])]
    with away.following():
        assert away.state == present.state and away.cues == []


def test_a_watched_seat_gets_the_players_state_and_ground(deck):
    deck.fight(at=BEYOND)
    watched = Screen(deck.referee, handle=f"{deck.referee.campaign}-as-{deck.ann.seat}")
    with watched.following(), Screen(deck.referee).following() as own:
        marked = deck.ann.do("token", token=deck.rik, at=(3, 2))["number"]
        watched.hear_until(marked)
        own.hear_until(marked)
    assert watched.state == Screen(deck.ann).state and "thug-1" in own.state["figures"]
    assert [watched.piece(name).status_code for name in own.pieces] == [404]


def test_an_entry_that_is_drawn_once_offers_undo_only_to_whoever_may(deck):
    with Screen(deck.ann).following() as anns, Screen(deck.bob).following() as bobs:
        deck.ann.do("token", token=deck.rik, at=(3, 2))
        assert ["Undo" in json.dumps(screen.hear()["log"]) for screen in (anns, bobs)] == [True, False]


def test_a_ping_reaches_the_open_screens_of_its_table_and_leaves_no_trace(server, deck):
    elsewhere, before = Deck(server), deck.referee.lines()
    with Screen(deck.referee).following() as here, Screen(elsewhere.ann).following() as there:
        assert ping(deck.ann, 3, 1).status_code == 204
        here.hear()
        there.hear_until(elsewhere.mark())
    assert here.pings == [{"at": [3, 1], "name": "Ann"}] and there.pings == []
    with Screen(deck.bob).following() as later:
        assert later.pings == [] and deck.referee.lines() == before


def test_pings_are_refused_off_the_map_from_a_watched_seat_and_in_floods(server, deck):
    assert [ping(deck.ann, *at).status_code for at in ((19, 0), (-1, 0), ("x", 0))] == [422] * 3
    assert ping(deck.referee, 1, 1, f"{deck.referee.url}-as-{deck.ann.seat}").status_code == 403
    assert ping(server.campaign().invite("Eve"), 1, 1, deck.ann.url).status_code == 404
    assert 429 in [ping(deck.ann, 1, 1).status_code for _ in range(40)]
    assert ping(deck.bob, 1, 1).status_code == 204
