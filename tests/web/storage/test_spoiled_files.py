"""A campaign file is refused with the cause, or gives pages that work for every seat."""

import json
from base64 import b64encode
from copy import deepcopy
from html import unescape
from random import Random

import pytest

from tests.campaign.players import ANN, RIK, quick
from tests.campaign.tour import Midway, steps
from tests.web.campaign_files import version_1
from tests.web.in_play import SYSTEMS, in_play, mutate, places, played
from tests.web.server import Seat
from tests.web.support import picture, upload

PAGES = ("", "/fight", "/story", "/story/recap", f"/characters/{RIK}", f"/characters/{RIK}/history")
BURNING = {"name": "Burning", "kind": "burning", "rounds": 2, "detail": "2 1d10 + 2"}


@pytest.fixture
def host(server):
    return server.client(host=True)


def send(host, file):
    return upload(host, "/campaigns/import", json.dumps(file).encode(), twice="both")


def imported(server, host, file):
    return Seat(server, host, send(host, file).raise_for_status().url.path.split("/")[2], "referee")


def statuses(host, url, pages=PAGES):
    return {host.get(url + page, params={"as": seat}).status_code for seat in ("", ANN) for page in pages}


def last(file, shelf):
    return [patch for event in file["events"] for patch in event["patches"] if patch.get("shelf") == shelf][
        -1
    ]


def rik(file):
    return next(patch["character"] for patch in file["events"][2]["patches"] if patch["do"] == "arrived")


def foe(file):
    return next(one for one in last(file, "fights")["after"]["combatants"] if one["group"])


def opponent(file):
    return last(file, "fights")["after"]["opponents"][foe(file)["group"]]


def cut_map(file):
    image = b64encode(picture((400, 400), "JPEG")[:700]).decode()
    chart = {"kind": "picture", "name": "Deck", "image": image, "width": 10, "height": 10}
    last(file, "adventures")["after"]["maps"]["deck"] = chart


def bad_portrait(file):
    file["events"][-1]["patches"] = [{"do": "put", "shelf": "portraits", "key": RIK, "after": "/9j/AAAA"}]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: rik(file)["choices"].update(race="wookiee"), "'wookiee'"),
        (lambda file: opponent(file)["choices"].update(race="wookiee"), "race 'wookiee'"),
        (lambda file: foe(file).update(stance="dancing"), "stance 'dancing'"),
        (lambda file: foe(file).update(cover="fog"), "cover 'fog'"),
        (lambda file: foe(file)["gear"].update(wand=1), "item 'wand'"),
        (lambda file: file["events"][-1].update(at="0001-01-01T00:00:00+14:00"), "dated in the year 1."),
        (lambda file: file["events"][-1].update(at="9999-12-31T23:59:59-14:00"), "dated in the year 9999"),
        (lambda file: file["events"][-1].update(undoes=900), "undoes entry 900"),
        (lambda file: last(file, "owners")["after"].update(seat="s9"), "the seat 's9'"),
        (lambda file: last(file, "seats").update(key="referee"), "the key 'referee'"),
        (lambda file: foe(file).update(effects=[BURNING | {"detail": "2 zzz"}]), "Cannot read the roll"),
        (cut_map, "The map Deck cannot be used"),
        (bad_portrait, "picture"),
    ],
)
def test_it_is_refused_with_the_cause(host, spoil, cause):
    file, before = in_play("frontier"), host.get("/api/campaigns").json()
    spoil(file)
    reply = send(host, file)
    assert reply.status_code == 422 and cause in unescape(reply.text)
    assert host.get("/api/campaigns").json() == before


def test_an_undo_that_would_bring_back_something_spoiled_is_refused(server, host):
    file = in_play("frontier")
    last(file, "fights")["before"]["combatants"][0]["stance"] = "dancing"
    referee = imported(server, host, file)
    refused = referee.send("undo", event=len(file["events"]) - 1)
    assert refused.status_code == 422 and "stance 'dancing'" in refused.text
    assert statuses(host, referee.url) == {200}


@pytest.mark.parametrize("system", SYSTEMS)
def test_honest_play_imports_whatever_the_names(server, host, system, monkeypatch):
    # An older Farstar let these names in.
    monkeypatch.setattr("farstar.campaign.table.arrivals.check_name", lambda name: None)
    table = played(system)
    # Indoors each character has a token that bears its name.
    indoors = next(key for key, chart in table.campaign.adventure.maps.items() if chart.kind == "interior")
    table.do("referee", "map", map=indoors)
    for seed, name in enumerate((" ", "x" * 81), 8):
        table.do(ANN, "bring", character=quick(system, seed).model_copy(update={"name": name}))
    assert statuses(host, imported(server, host, version_1(table)).url) == {200}


@pytest.mark.slow
@pytest.mark.parametrize("system", SYSTEMS)
def test_no_spoiled_field_of_the_fight_or_the_party_breaks_a_page(host, system):
    chooser, whole, outcomes = Random(system), in_play(system), set()
    fight = ("events", len(whole["events"]) - 2, "patches")
    paths = [path for path in places(whole) if path[:3] in (fight, ("events", 2, "patches"))]
    for path in chooser.sample([path for path in paths if "history" not in path], 12):
        file = in_play(system)
        spoiled = mutate(file, path, chooser)
        reply = send(host, file)
        outcomes.add(reply.status_code)
        if reply.status_code == 200:
            assert statuses(host, reply.url.path, PAGES[1:3]) == {200}, spoiled
            undone = host.post(f"{reply.url.path}/do", data={"do": "undo", "event": fight[1] + 1})
            assert undone.status_code in (200, 422), spoiled
            assert statuses(host, reply.url.path, PAGES[1:2]) == {200}, spoiled
    assert outcomes == {200, 422}


@pytest.mark.slow
def test_no_spoiled_field_of_any_shelf_breaks_a_page(host):
    """The file holds the whole tour as far as its chase, and a field is spoiled in the last change to each shelf."""
    step = steps("frontier")[[one.command["do"] for one in steps("frontier")].index("chase") + 1]
    table, chooser, outcomes = (
        Midway(step.campaign, step.events),
        Random(1),
        set(),
    )
    table.founded = steps("frontier")[0].campaign.settings
    whole = version_1(table)
    shelves = {patch.get("shelf") for event in whole["events"] for patch in event["patches"]} - {None}
    for shelf in sorted(shelves):
        file = deepcopy(whole)
        patch = last(file, shelf)
        spoiled = mutate(patch, chooser.choice([one for one in places(patch) if one[0] == "after"]), chooser)
        reply = send(host, file)
        outcomes.add(reply.status_code)
        if reply.status_code == 200:
            pages = ("/story", "/fight", "/things", "/goods", "/journal", "/stars")
            assert {host.get(reply.url.path + page).status_code for page in pages} == {200}, (shelf, spoiled)
    assert outcomes == {200, 422}


def test_a_fire_with_spaces_in_its_dice_imports_and_burns_out(server, host):
    file = in_play("frontier")
    foe(file).update(effects=[BURNING])
    referee = imported(server, host, file)
    for _ in range(12):
        referee.send("fight", order={"do": "end-turn"}).raise_for_status()
    assert any("Burning ends" in line for line in referee.lines())


@pytest.mark.parametrize("at_table", [True, False])
def test_a_character_whose_pages_would_break_is_refused(ann, at_table):
    file = ann.client.get(f"{ann.url}/characters/{ann.quick()}/file").json()
    file |= {"id": "other", "skills": {"medical": -99}}
    table = ann.campaign if at_table else ""
    assert (
        upload(ann.client, f"/characters/import?table={table}", json.dumps(file).encode()).status_code == 422
    )
