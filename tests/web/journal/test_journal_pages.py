"""The journal, the evenings and pictures over HTTP."""

import json
import re
from base64 import b64decode, b64encode
from io import BytesIO
from pathlib import Path

import pytest
from pypdf import PdfReader

from farstar.campaign.core.state import REFEREE
from tests.campaign.players import Table
from tests.campaign.test_any_evening import export
from tests.web.frozen_play import noise
from tests.web.routes import addresses
from tests.web.server import Seat, Server
from tests.web.support import picture, text_of

SAMPLES = Path(__file__).parents[2] / "samples"
SCRIPT = {"HX-Request": "true"}
CUT_SHORT = b64encode(b64decode(noise(40, 1))[:300]).decode()


def errand(system="frontier"):
    return {
        "id": "errand",
        "system": system,
        "title": "Errand",
        "settings": [
            {"id": "hall", "name": "Hall", "look": "Dust.", "purpose": "xyzzy", "picture": noise(8, 1)}
        ],
        "clues": [{"id": "note", "name": "A note", "text": "Go north.", "picture": noise(8, 2)}],
        "cast": [{"id": "vex", "name": "Xyzzy", "look": "xyzzy", "picture": noise(8, 3)}],
    }


def add(seat, **fields):
    return f"e{seat.do('entry', **fields)['number']}"


def imported(server, data):
    client = server.client(host=True)
    page = client.post("/campaigns/import", files={"file": data}, data={"twice": "both"}).raise_for_status()
    return Seat(server, client, page.url.path.split("/")[2], REFEREE)


def pictures_in(reply):
    return sum(len(page.images) for page in PdfReader(BytesIO(reply.content)).pages)


@pytest.mark.parametrize("system", ["frontier", "frontier-bx", "d30"])
def test_no_address_gives_a_player_a_secret(server, system):
    referee = server.campaign(system)
    ann = referee.invite("Ann")
    referee.do("run", adventure=errand(system))
    hidden = add(referee, name="Xyzzy cult", text="In the Hall.", hidden=True, picture=noise(8, 4))
    public = add(referee, name="Mayor", text="Kind.", secret="Runs the xyzzy cult from the Hall.")
    referee.do("next-evening")
    hall = ann.get("/journal?q=hall")["entries"][0]["key"]
    keys = [hidden, public, hall, "hall", "note", "vex"]
    mine = ("journal", "showing", "story", "evenings", "previously", "chronicle")
    sent = {}
    for address in addresses(table=[referee.campaign], key=keys, name=["handbook"]):
        for seat in (ann, referee) if any(word in address for word in mine) else ():
            reply = seat.client.get(address)
            assert reply.status_code < 500, address
            sent.setdefault(seat.seat, []).append(reply)
    for seat, expected in ((ann.seat, False), (REFEREE, True)):
        assert any("xyzzy" in text_of(reply).lower() for reply in sent[seat]) == expected
        for secret in (2, 3, 4):
            assert (b64decode(noise(8, secret)) in [reply.content for reply in sent[seat]]) == expected
    assert b64decode(noise(8, 1)) in [reply.content for reply in sent[ann.seat]]
    assert ann.get(f"/journal/{hall}")["mentioned_by"] == []
    assert len(referee.get(f"/journal/{hall}")["mentioned_by"]) == 2
    for path in (
        "journal",
        f"journal/entries/{public}",
        f"journal/entries/{public}/edit",
        "journal/chronicle.pdf",
    ):
        watched = referee.client.get(f"{referee.url}-as-{ann.seat}/{path}").raise_for_status()
        assert "xyzzy" not in text_of(watched).lower()


def test_names_become_links_and_markup_stays_text(referee, ann):
    vex = add(referee, name="K'vex <b> & Co")
    key = add(ann, name="Trip", text="*k'vex <b> & co* on the trip, not `K'vex <b> & Co`. <script>x</script>")
    page = ann.client.get(f"{ann.url}/journal/entries/{key}", headers=SCRIPT).text
    assert re.findall(r'<a href="(.*?)">(.*?)</a>', page) == [
        (f"{ann.url}/journal/entries/{vex}", "k&#x27;vex &lt;b&gt; &amp; co")
    ]
    assert "<script" not in page and "<b>" not in page


def test_the_form_adds_changes_and_empties_an_entry(referee, ann):
    form, once = {"name": "Vex", "kind": "person", "text": "Tall.\r\nThin."}, {"Idempotency-Key": "press"}
    for _ in range(2):
        page = ann.client.post(f"{ann.url}/journal/new", data=form, files={"file": picture()}, headers=once)
    key = page.url.path.rpartition("/")[2]
    assert ann.get("/journal")["total"] == 1 and ann.get(f"/journal/{key}")["text"] == "Tall.\nThin."
    assert ann.client.get(f"{page.url}/picture?small").headers["content-type"] == "image/jpeg"
    assert ann.client.post(f"{page.url}/edit", data={"secret": "Mine"}).status_code == 403
    changes = {"text": "", "no-picture": "on", "seen-hidden": "false", "hidden": "on"}
    referee.client.post(f"{page.url}/edit", data=changes).raise_for_status()
    entry = referee.get(f"/journal/{key}")
    assert (entry["text"], entry["picture"], entry["hidden"]) == ("", "", True)
    assert ann.client.get(page.url).status_code == 404


def test_a_bad_picture_is_refused(ann):
    assert (
        "not a PNG"
        in ann.client.post(f"{ann.url}/journal/new", data={"name": "A"}, files={"file": b"hi"}).text
    )
    for bad in ("aGk=", CUT_SHORT):
        assert ann.send("entry", name="A", picture=bad).status_code == 422
    assert ann.get("/journal")["total"] == 0


def test_a_bad_picture_in_an_imported_campaign_breaks_no_page_or_pdf(server):
    table = Table()
    keys = [
        f"e{table.do(REFEREE, 'entry', name=f'Bad {n}', picture=bad)}"
        for n, bad in enumerate(("aGk=", CUT_SHORT))
    ]
    table.do(REFEREE, "show", entry=keys[0])
    referee = imported(server, export(table.founded, table.events))
    assert "Bad 1" in text_of(referee.client.get(f"{referee.url}/journal/chronicle.pdf"))
    for key in keys:
        assert referee.client.get(f"{referee.url}/journal/entries/{key}").status_code == 200
        assert referee.client.get(f"{referee.url}/journal/entries/{key}/picture?small").status_code == 404


def test_a_picture_on_show_is_pushed_as_an_address(referee, ann):
    referee.do("run", adventure=errand())
    with ann.stream(seen=ann.get("/log")[-1]["number"], panels="showing") as messages:
        referee.do("show", part="vex")
        panel = next(messages)["panels"]["showing"]
        address = re.search(r'<img src="(.*?)"', panel)[1]
        assert ann.client.get(address).content == b64decode(noise(8, 3))
        assert noise(8, 3)[-40:] not in panel and "Xyzzy" not in panel
        referee.do("take-down")
        assert "<img" not in next(messages)["panels"]["showing"]
    assert ann.client.get(address).status_code == 404 and ann.get("/showing") is None


def test_the_chronicle_has_recaps_and_pictures_in_two_editions(referee, ann):
    referee.do("run", adventure=errand())
    referee.do("recap", start=referee.get("/evenings")[0]["start"], text="We #met *Kaźmierz*.", title="Dust")
    add(referee, name="Cult", hidden=True, picture=noise(8, 4))
    players = ann.client.get(f"/api/campaigns/{ann.campaign}/chronicle")
    whole = referee.client.get(f"/api/campaigns/{ann.campaign}/chronicle?secrets=true&paper=letter")
    assert (
        "We #met Kaźmierz." in text_of(players)
        and "Cult" not in text_of(players)
        and "Cult" in text_of(whole)
    )
    assert (pictures_in(players), pictures_in(whole)) == (1, 2)


def test_an_older_campaign_has_its_evenings_and_its_journal(server):
    sample = json.loads((SAMPLES / "campaign-v1-in-play.json").read_text())
    told = [e for e in sample["events"] if any(line["kind"] == "story" for line in e["told"])]
    for event in sample["events"]:
        event["at"] = f"2020-05-{'08' if event['number'] >= told[-1]['number'] else '01'}T19:00:00Z"
    referee = imported(server, json.dumps(sample).encode())
    assert [one["began"][:10] for one in referee.get("/evenings")] == ["2020-05-01", "2020-05-08"]
    assert referee.get("/previously")["number"] == 2
    story = referee.get("/story")
    day = re.search(r"Day \d+", story["clock"])[0]
    assert referee.get("/evenings")[-1]["game_date"].endswith(day)
    referee.do("clear-fight")
    referee.do("undo", event=referee.do("time", hours=100, regardless=True)["number"])
    assert referee.get("/evenings")[-1]["game_date"].endswith(day)
    here = story["setting"]["heading"]
    assert referee.get(f"/journal?q={here}")["entries"][0]["name"] == here


def test_all_that_was_told_keeps_to_its_evening(referee, ann):
    referee.do("run", adventure=errand())
    referee.do("next-evening")
    referee.do("tell", part="note")
    pages = [
        ann.client.get(f"{ann.url}/story/recap?start={one['start']}").text for one in ann.get("/evenings")
    ]
    told = [page.partition('class="card stack words"')[2].partition('id="log"')[0] for page in pages]
    assert [("<p>Dust." in one, "<p>Go north." in one) for one in told] == [(True, False), (False, True)]
    assert ann.client.get(f"{ann.url}/story/recap").url.path.endswith("/journal/evenings")


@pytest.mark.slow
def test_it_all_outlasts_a_restart_and_an_export(tmp_path):
    def state(seat):
        entries = [seat.get(f"/journal/{line['key']}") for line in seat.get("/journal")["entries"]]
        shown = seat.client.get(f"{seat.url}/showing/picture").content
        return entries, seat.get("/evenings"), shown

    with Server(tmp_path) as server:
        referee = server.campaign()
        referee.do("run", adventure=errand())
        for number in range(10):
            key = add(referee, name=f"Entry {number}", secret="Hush", picture=noise(8, 9))
        referee.do("show", entry=key)
        referee.do("next-evening")
        before = state(referee)
    assert (tmp_path / "farstar.sqlite3").read_bytes().count(noise(8, 9)[-60:].encode()) == 0
    with Server(tmp_path) as server:
        referee = Seat(server, server.client(host=True), referee.campaign, REFEREE)
        assert state(referee) == before
        assert state(imported(server, referee.client.get(f"{referee.url}/export").content)) == before


def test_a_long_log_gives_a_short_journal_no_other_page(referee):
    for _ in range(60):
        referee.do("say", text="Chatter")
    assert "← Back" not in referee.client.get(f"{referee.url}/journal").text
