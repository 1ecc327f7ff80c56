"""Nonsense gets a plain refusal, and markup stays text."""

import json
from random import Random

import pytest

from tests.web.routes import addresses
from tests.web.support import change, upload

MARKUP = '"><img src=x onerror=alert(1)>'
JUNK = ["", " ", "0", "-1", "9" * 30, "1e999", "nan", "\x00", "é\u202e", "a" * 300, "../..", "[]", "²", "STR"]
ODD_JSON = [*JUNK, None, True, [], {}, [[]], -(10**30), 10**9, 0.5, "\ud800"]
FIELDS = """name system table from twice restore of until after seen q kind character what modifier against when[]
    skill level gear pick add remove option faces tens ones negate do action action.do action.points dice text
    value-STR value-race value-level value-credits dial-STR blank-name real faces-0 paper"""


def commands(key):
    actions = [
        {"do": "buy", "item": "knife", "count": 1, "price": 0},
        {"do": "gain", "item": "Club", "own": {"name": "Club", "weight": 1, "damage": "1d6"}},
        {"do": "effect", "name": "Drug", "effect": {"ability": "STR", "amount": 1}},
        {"do": "override", "what": "STR", "value": 9},
        {"do": "describe", "detail": "notes", "text": "Hello"},
    ]
    return [
        {"do": "roll", "dice": "1d6"},
        {"do": "check", "character": key, "what": "STR", "modifier": 1, "against": None},
        {"do": "call", "what": "STR", "characters": [key], "reason": "Why"},
        {"do": "contest", "first": {"character": key, "what": "STR"}, "second": {"target": 5, "modifier": 0}},
        {"do": "configure", "name": "The Rim", "options": []},
        {"do": "undo", "event": 3},
        *({"do": "change", "character": key, "action": action} for action in actions),
    ]


def spoiled(data, chooser):
    """A copy with one part, at any depth, replaced by nonsense."""
    if not data or not isinstance(data, dict | list) or chooser.random() < 0.1:
        return chooser.choice(ODD_JSON)
    copy, place = data.copy(), chooser.choice(list(data) if isinstance(data, dict) else range(len(data)))
    copy[place] = spoiled(data[place], chooser)
    return copy


def still_works(referee):
    pages = ["", "/export", "/ask/call", *(f"/characters/{one['key']}" for one in referee.get()["party"])]
    return {referee.client.get(referee.url + page).status_code for page in pages} == {200}


def test_no_form_or_query_breaks_a_page(server, referee):
    key, chooser, browser = referee.quick(), Random(1), server.client(host=True)
    del browser.headers["Authorization"]
    draft = browser.post("/drafts/new?system=frontier").url.path.split("/")[2]
    everywhere = addresses(
        table=[referee.campaign], key=[key, draft], step=["abilities", "race"], name=["item", "answer"]
    )
    for address in (
        one for one in everywhere if not one.endswith(("/stream", "/delete", "/discard", "/pdf"))
    ):
        form = {name: chooser.choice(JUNK) for name in FIELDS.split()}
        aimed = {"table": referee.campaign, "system": "frontier"}
        for reply in (
            browser.get(address, params=form | aimed),
            browser.post(address, params=aimed, data=form),
        ):
            assert reply.status_code < 500, (address, form)
    assert still_works(referee)


@pytest.mark.parametrize("system", ["frontier", "frontier-bx", "d30"])
def test_no_command_or_character_file_breaks_a_table(server, system):
    referee, chooser = server.campaign(system), Random(2)
    players = [referee.invite(name) for name in ("Ann", "Bob")]
    key = players[0].quick()
    for command in commands(key) * 3:
        body = json.dumps({"command": spoiled(command, chooser)})
        reply = referee.client.post(f"/api/campaigns/{referee.campaign}/commands", content=body)
        assert reply.status_code == 200 or isinstance(reply.json()["detail"], str), body
        assert reply.status_code < 500, body
    file = referee.client.get(f"{referee.url}/characters/{key}/file").json()
    for _ in range(30):
        data = json.dumps(spoiled(file, chooser)).encode()
        reply = upload(
            players[1].client, f"/characters/import?table={referee.campaign}", data, twice="update"
        )
        assert reply.status_code < 500, data
    assert still_works(referee)


@pytest.mark.parametrize("body", [b"", b"{", b"\xff\xfe\x00", b"[" * 100_000, b"9" * 5000], ids=len)
def test_what_is_not_json_is_refused(referee, body):
    api = referee.client.post(f"/api/campaigns/{referee.campaign}/commands", content=body)
    assert api.status_code in (400, 422)
    for address in ("/campaigns/import", "/characters/import"):
        assert upload(referee.client, address, body).status_code == 422
    broken = {"Content-Type": "multipart/form-data; boundary=x"}
    assert referee.client.post("/characters/import", content=body, headers=broken).status_code in (400, 422)


def test_markup_stays_text_on_every_page_and_the_stream(server):
    referee = server.campaign("d30", MARKUP)
    ann = referee.invite(MARKUP)
    key = ann.quick(name=MARKUP)
    for detail in ("notes", "race", MARKUP):
        change(ann, key, "describe", detail=detail, text=MARKUP)
    change(
        ann, key, "describe", detail="look", text="[a](javascript:alert(1)) ![b](http://example.invalid/b)"
    )
    change(ann, key, "gain", item=MARKUP, own={"name": MARKUP, "damage": "1d6"})
    change(ann, key, "effect", name=MARKUP, effect={"ability": "STR", "amount": 1})
    referee.do("notes", text=MARKUP)
    referee.do("call", what="STR", reason=MARKUP)
    referee.do("undo", event=ann.do("say", text=MARKUP)["number"])
    with referee.stream(panels="party,calls,players,sheet", character=key) as messages:
        message = next(messages)
    pages = {**message["panels"], **{entry["number"]: entry["html"] for entry in message["log"]}}
    for address in addresses(table=[referee.campaign], key=[key], code=[referee.invitation]):
        if not address.endswith(("/stream", "/pdf", "/blank")):
            reply = (ann.server.client() if "/join" in address else referee.client).get(
                address, params={"q": MARKUP, "of": MARKUP}
            )
            assert reply.status_code < 500, address
            pages[address] = reply.text * reply.headers["content-type"].startswith("text/html")
    live = ("<img src=x", 'href="javascript', 'src="http')
    assert [name for name, page in pages.items() if any(one in page for one in live)] == []
    assert sum("&lt;img src=x" in page for page in pages.values()) > 20
