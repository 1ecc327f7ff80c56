"""Picking from the ready party of "Try it now"."""

import pytest

from farstar.formats.native.bundled import BUNDLED, bundled
from tests.web.support import change, together, tried


@pytest.mark.parametrize("adventure", [one.id for one in BUNDLED])
def test_the_ready_party_is_on_offer(server, adventure):
    ann = tried(server, adventure).invite("Ann")
    assert {one["name"] for one in ann.get()["on_offer"]} == {one.name for one in bundled(adventure)[1]}


def test_of_several_who_pick_the_same_at_once_one_gets_it(server):
    referee = tried(server)
    players = {name: referee.invite(name) for name in ("Ann", "Bob", "Cy")}
    key = referee.get()["on_offer"][0]["key"]
    replies = together(*(lambda one=one: one.send("pick", character=key) for one in players.values()))
    assert sorted(reply.status_code for reply in replies) == [200, 422, 422]
    winner = next(one["player"] for one in referee.get()["party"] if one["key"] == key)
    assert all(f"{winner} got to" in reply.text for reply in replies if reply.status_code == 422)
    assert players[winner].get(f"/characters/{key}")["values"]


def test_a_character_with_notes_is_in_no_list_and_its_dialog_is_the_referees(server):
    referee = tried(server)
    ann, key = referee.invite("Ann"), referee.get()["on_offer"][0]["key"]
    change(referee, key, "describe", detail="notes", text="A traitor")
    page = ann.client.get(ann.url).text
    assert page.count('id="pick-c') == 3 and f'id="pick-{key}"' not in page and "traitor" not in page
    address = f"{ann.url}/ask/offer?character={key}"
    assert ann.client.get(address).status_code == 403
    asked = referee.client.get(address).text
    assert "will move to your private notes" in asked and "traitor" not in asked
