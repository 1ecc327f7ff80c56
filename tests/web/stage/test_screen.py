"""What the acting screen asks of the server, and the referee's proposals."""

import html
import re

import pytest

from tests.browser.battlefield import Battle
from tests.campaign.battlefield.field import FRAG


@pytest.fixture
def battle(server):
    return Battle(server)


def asked(seat, path, **query):
    return seat.client.get(f"{seat.url}/{path}", params=query, headers={"HX-Request": "true"})


def test_prospects_hold_only_what_the_player_can_see(battle):
    reply = asked(battle.ann, "stage/prospects", who=battle.rik)
    outlook = reply.json()
    assert set(outlook["chances"]) == {"thug-1", "thug-2"}
    assert max(x for x, _ in outlook["walk"] + outlook["run"]) == 8
    assert FRAG in [one["manoeuvre"] for one in outlook["throws"]]
    blast = asked(battle.ann, "stage/aim", who=battle.rik, manoeuvre=FRAG, at="8,3").json()
    assert sorted(blast["caught"]) == ["thug-1", "thug-2"]
    assert max(x for x, _ in blast["area"]) <= 9


def test_a_shot_comes_before_a_charge(battle):
    first, *others = asked(battle.ann, "stage/attacks", who=battle.rik, target="thug-1").json()["attacks"]
    assert "Closes" not in str(first["notes"])
    assert any("Closes" in str(one["notes"]) for one in others)


def test_a_player_asks_only_for_their_own(battle):
    for who in battle.tess, "thug-1", "thug-3", "nobody":
        for path in "stage/prospects", "stage/aim", "stage/attacks":
            assert asked(battle.ann, path, who=who, manoeuvre=FRAG, at="3,3").status_code in (403, 404, 422)
    for path in "fight/proposals", "stage/ask/keys":
        assert asked(battle.ann, path).status_code == 403


@pytest.mark.parametrize("at", ["3", "a,b", "-1,2", "999,999", "1,2,3", "1e9,1"])
def test_a_square_that_is_none_is_refused(battle, at):
    assert asked(battle.ann, "stage/prospects", who=battle.rik, at=at).status_code == 422
    reply = asked(battle.ann, "stage/aim", who=battle.rik, manoeuvre=FRAG, at=at)
    assert reply.status_code == 422 or reply.json()["refusal"]


def test_proposals_are_played_once(battle):
    battle.to_the_foes()
    referee = battle.referee
    form = asked(referee, "fight/proposals").text
    turns = [html.unescape(one) for one in re.findall(r'name="turn"\s+value="([^"]+)"', form)]

    def play(seat, *turns):
        return seat.client.post(f"{seat.url}/fight/play", data={"round": 1, "turn": turns})

    assert play(battle.ann, *turns).status_code == 403
    assert "Tick at least one" in play(referee).text
    assert play(referee, "{").status_code == 422
    assert play(referee, *turns).status_code == 200
    assert "played already" in play(referee, *turns).text


def test_setting_a_stance_on_a_map_leaves_cover_to_the_map(battle):
    form = asked(battle.referee, "fight/ask/combatant", who="thug-2").text
    assert re.search(r'name="order.cover">\s*<option value="map" selected', form)
    assert "order.cover" not in asked(battle.ann, "fight/ask/combatant", who=battle.rik).text
