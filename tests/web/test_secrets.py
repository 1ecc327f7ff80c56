"""Nothing private reaches a player, whatever they ask for."""

import re
from types import SimpleNamespace

import pytest

from tests.web.campaign_files import exported_text
from tests.web.routes import addresses
from tests.web.server import Seat
from tests.web.support import change, display_code, text_of

SECRET = "xyzzy"
SECRET_ROLL = "987654"
ALIGNMENT = "Chaos"
HALL = {
    "kind": "interior",
    "name": "Hall",
    "cells": "#######\n#.....#\n#.....#\n#######",
    "keys": [{"label": "1", "name": f"{SECRET} room", "at": (1, 1), "note": f"{SECRET} trap"}],
}
ADVENTURE = {
    "id": "errand",
    "system": "frontier-bx",
    "title": "Errand",
    "settings": [{"id": "hall", "name": "Hall", "purpose": f"{SECRET} purpose", "map": "hall"}],
    "events": [{"id": "ambush", "name": SECRET, "setting": "hall", "foes": [{"who": "foe", "hidden": True}]}],
    "clues": [
        {"id": "given", "name": "A note", "text": "Go north"},
        {"id": "kept", "name": f"{SECRET} clue", "text": SECRET},
    ],
    "countdowns": [{"id": SECRET, "name": "Dusk", "amount": 2, "text": f"{SECRET} at dusk"}],
    "maps": {"hall": HALL},
}


@pytest.fixture(scope="module")
def planted(server):
    referee, elsewhere = server.campaign("frontier-bx"), server.campaign(name=f"{SECRET} campaign")
    ann, bob = referee.invite("Ann"), referee.invite("Bob")
    anns, bobs = ann.quick(alignment="law"), bob.quick(alignment="chaos")
    stranger = elsewhere.invite(f"{SECRET} player")
    strangers = stranger.quick(name=f"{SECRET} hero")
    referee.do("notes", text=f"{SECRET} notes")
    referee.do("undo", event=referee.do("roll", dice=f"1d2*0+{SECRET_ROLL}", secret=True)["number"])
    referee.do("call", what="STR", reason=f"{SECRET} call", secret=True)
    referee.do("say", text=f"{SECRET} whisper", to=bob.seat)
    bob.do("say", text=f"{SECRET} reply", to="referee")
    change(bob, bobs, "describe", detail="notes", text=f"{SECRET} diary")
    change(bob, bobs, "describe", detail=f"{SECRET} detail", text="Hidden")
    lurker = {"id": SECRET, "system": "frontier-bx", "name": f"{SECRET} lurker"}
    referee.do("run", adventure=ADVENTURE | {"cast": [{"id": "foe", "name": SECRET, "statistics": lurker}]})
    referee.do("tell", part="given")
    referee.do("countdown", name=f"{SECRET} fuse", amount=3, secret=True)
    entries = [
        f"e{referee.do('entry', name=f'{SECRET} cult', text='They meet in Port.', hidden=True)['number']}",
        f"e{referee.do('entry', name='Port', text='Busy.', secret=f'{SECRET} smugglers')['number']}",
    ]
    referee.do("stage", event="ambush")
    referee.do("fight", order={"do": "start"})
    referee.do("say", text="For all to hear")
    draft = bob.client.post(f"/drafts/new?table={referee.campaign}").url.path.split("/")[2]
    link = re.search(r"/seat/([\w-]+)", referee.client.post(f"{referee.url}/players/{bob.seat}/link").text)[1]
    words = [SECRET, SECRET_ROLL, server.secret, bob.token, link, referee.invitation, elsewhere.invitation]
    return SimpleNamespace(**locals())


def everything(planted, client):
    """Each address with its reply. The query asks for whatever a page might be talked into."""
    tables, keys = [planted.referee.campaign, planted.elsewhere.campaign], [planted.anns, planted.bobs]
    query = {"as": planted.bob.seat, "until": 99, "of": "STR", "table": tables[0], "anyway": "yes"}
    query |= {"who": planted.anns, "manoeuvre": "move", "secrets": "true"}
    keys += [planted.strangers, planted.draft, *planted.entries]
    for address in addresses(table=tables, key=keys, step=["abilities"]):
        if not address.endswith("/stream"):
            yield address, client.get(address, params=query)


def test_no_address_gives_a_player_a_secret(planted):
    opened = []
    for address, reply in everything(planted, planted.ann.client):
        assert reply.status_code < 500, address
        text = text_of(reply) + str(reply.headers)
        assert [word for word in planted.words if word.lower() in text.lower()] == [], address
        assert ALIGNMENT not in text or address.startswith(("/rules", "/characters/paper")), address
        opened += [address] * (reply.status_code == 200)
    assert len(opened) > 25
    assert not [one for one in opened if planted.elsewhere.campaign in one or planted.draft in one]
    assert not [one for one in opened if f"/characters/{planted.bobs}" in one]


def test_the_referee_does_find_them(planted):
    """Otherwise the test above would prove nothing."""
    referee = planted.referee
    pages = "".join(referee.client.get(referee.url + page).text for page in ("", "/ask/notes"))
    pages += exported_text(referee)
    for word in ("notes", "call", "whisper", "reply", "diary", "detail"):
        assert f"{SECRET} {word}" in pages
    assert SECRET_ROLL in pages and ALIGNMENT in pages
    places = {"/fight": "lurker", "/stage/ask/keys": "trap", "/story/ask/handbook": "clue"}
    for path, word in (places | {"/goods": "fuse", "/journal": "cult"}).items():
        assert f"{SECRET} {word}" in referee.client.get(referee.url + path).text


def test_the_stream_gives_a_player_no_secret(planted):
    ann, bob = planted.ann, planted.bob
    panels = "party,calls,sheet,turn,fight,story,stage,clock,companions,goods,showing"
    with ann.stream(panels=panels, character=planted.anns, **{"as": bob.seat}) as messages:
        sent = str(next(messages))
    assert "For all to hear" in sent and "Go north" in sent
    assert [word for word in (*planted.words, ALIGNMENT) if word.lower() in sent.lower()] == []
    for asked in ({"panels": "sheet", "character": planted.bobs}, {"panels": "players"}):
        with ann.stream(**asked) as messages:
            assert list(messages) == ["gone"]


def test_a_secret_sends_a_player_no_message_at_all(referee, ann):
    with ann.stream(seen=1, panels="party,calls") as messages:
        referee.do("roll", dice="1d6", secret=True)
        said = referee.do("say", text="Aloud")
        assert [entry["number"] for entry in next(messages)["log"]] == [said["number"]]


def test_the_referee_can_see_the_table_as_a_player_does(planted):
    referee = planted.referee
    as_ann, as_bob = (
        referee.client.get(referee.url, params={"as": one.seat}).text for one in (planted.ann, planted.bob)
    )
    assert SECRET not in as_ann and "For all to hear" in as_ann
    assert f"{SECRET} whisper" in as_bob and f"{SECRET} call" not in as_bob


def test_no_post_lets_a_player_change_what_is_not_theirs(planted):
    referee, ann = planted.referee, planted.ann
    tables = [referee, planted.elsewhere]
    before = [exported_text(one) for one in tables]
    form = {
        "do": "change",
        "character": planted.bobs,
        "action.do": "wound",
        "action.points": 1,
        "close": "yes",
    }
    keys = [planted.bobs, planted.strangers, planted.draft]
    for address in addresses(
        table=[one.campaign for one in tables], key=keys, seat=[planted.bob.seat], name=["notes"]
    ):
        reply = ann.client.post(address, params={"as": "referee"}, data=form)
        assert reply.status_code in range(400, 500) or address in ("/bin", "/healthz", "/api/openapi.json"), (
            address
        )
    assert [exported_text(one) for one in tables] == before
    assert referee.invitation in referee.client.get(f"{referee.url}/players").text
    assert planted.bob.client.get(f"/drafts/{planted.draft}").status_code == 200


def test_an_export_holds_no_key(planted):
    exported = exported_text(planted.referee)
    assert [word for word in planted.words[2:] if word in exported] == []


def test_the_display_has_no_secret_and_can_do_nothing(planted, server):
    referee, screen = planted.referee, server.client()
    handle, before = f"display-{(code := display_code(referee))}", exported_text(referee)
    sent, opened = screen.get(f"/display/{code}").text, set()
    keys = [planted.anns, *planted.entries]
    for address in addresses(table=[handle], key=keys, name=["notes"]):
        if handle in address and not address.endswith("/stream"):
            assert screen.post(address, data={"do": "say", "text": "Hi"}).status_code in range(400, 500), (
                address
            )
            opened |= {address} if screen.get(address).status_code < 400 else set()
    assert opened == set() and exported_text(referee) == before
    panels = "company,backdrop,picture,joining,clock,stage,players,sheet,newcomers,goods"
    with Seat(server, screen, handle, "").stream(panels=panels, character=planted.anns) as messages:
        message = next(messages)
    assert set(message["panels"]) == {"company", "backdrop", "picture", "joining", "clock"}
    sent += str(message)
    assert "Hall" in sent and "Dusk" in sent
    assert [word for word in (*planted.words, ALIGNMENT) if word.lower() in sent.lower()] == []
