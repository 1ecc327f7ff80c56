"""Damage to what is stored of one thing shuts nothing else, and loses as little as it can."""

import json
import re
import sqlite3
from contextlib import closing
from html import unescape
from types import SimpleNamespace

import pytest

from tests.web.campaign_files import parts_of
from tests.web.server import Seat, Server
from tests.web.support import change, upload

CUT = "UPDATE web_logged SET event = substr(event, 1, 30) WHERE table_id = ? AND number = {}"
LOST = "DELETE FROM web_logged WHERE table_id = ? AND number = {}"
REPLACED = "UPDATE web_logged SET event = replace(event, '{}', '{}') WHERE table_id = ? AND number = {}"
SNAPSHOT = "UPDATE web_snapshot SET campaign = '{\"settings' WHERE table_id = ?"
FOUNDING = "UPDATE web_table SET founded = '' WHERE id = ?"
# The entries: 1 Ann sits down, 2 Rik joins, 3 a wound of 3, 4 "Before", 5 a wound of 4, 6 Bob sits down, 7 "After".
SHUT = {
    "Cut": [CUT.format(5)],
    "Lost": [LOST.format(5)],
    "Bytes": ["UPDATE web_logged SET event = CAST(x'7bff00fe' AS TEXT) WHERE table_id = ? AND number = 5"],
    "Senseless": [REPLACED.format('"part":"counters"', '"part":"gear"', 5)],
    "Twice": [CUT.format(5), SNAPSHOT],
}
# These are exported and imported first, so that their snapshot is newer than the damage.
OPEN = {
    "Old chat": [CUT.format(4)],
    "Old wound": [CUT.format(3)],
    "Old arrival": [LOST.format(2)],
    "Year one": [
        "UPDATE web_logged SET event = json_set(event, '$.at', '0001-01-01T00:00:00+14:00') "
        "WHERE table_id = ? AND number = 4"
    ],
    "Snapshot": [SNAPSHOT],
    "Founding": [FOUNDING],
}
OTHERS = {
    "Nameless": [CUT.format(6)],
    "Hopeless": [SNAPSHOT, FOUNDING],
    "Binned": [CUT.format(5)],
    "Whole": [],
}


def evening(server, name):
    referee = server.campaign(name=name)
    ann = referee.invite("Ann")
    key = ann.quick(name="Rik")
    change(ann, key, "wound", points=3)
    ann.do("say", text="Before")
    change(ann, key, "wound", points=4)
    bob = referee.invite("Bob")
    bob.do("say", text="After")
    if name in OPEN:
        data = referee.client.get(f"{referee.url}/export").content
        table = upload(referee.client, "/campaigns/import", data, twice="update").url.path.split("/")[2]
        referee.campaign = ann.campaign = bob.campaign = table
    return referee, ann, bob


@pytest.fixture(scope="module")
def damaged(tmp_path_factory):
    folder = tmp_path_factory.mktemp("damaged")
    with Server(folder) as server:
        tables = {name: evening(server, name) for name in SHUT | OPEN | OTHERS}
        host = server.client(host=True)
        host.post(f"{tables['Binned'][0].url}/delete")
        sheet = host.post("/characters/quick?system=frontier").url.path
        lone = Seat(server, host, sheet.split("/")[2], "referee")
        change(lone, "c1", "wound", points=3)
        change(lone, "c1", "wound", points=4)
        draft = host.post("/drafts/new?system=d30").url.path.split("/")[2]
        host.post("/try")
        host.post("/opponents/new?system=frontier", data={"make": "blank"})
    with closing(sqlite3.connect(folder / "farstar.sqlite3")) as database, database:
        database.execute("UPDATE web_kept SET text = substr(text, 1, 40)")
        kept = database.execute("SELECT kind, id, name FROM web_kept").fetchall()
        for name, statements in (SHUT | OPEN | OTHERS).items():
            for statement in statements:
                assert database.execute(statement, [tables[name][0].campaign]).rowcount == 1
        database.execute(CUT.format(3), [lone.campaign])
        database.execute("UPDATE web_unfinished SET draft = substr(draft, 1, 40)")
    with Server(folder) as server:
        host = server.client(host=True)

        def seats(name):
            return [
                Seat(
                    server,
                    server.client(one.token) if one.token else host,
                    one.campaign,
                    one.seat,
                    one.invitation,
                )
                for one in tables[name]
            ]

        yield SimpleNamespace(
            server=server, host=host, seats=seats, lone=lone.campaign, draft=draft, kept=kept
        )


def wounds(seat):
    (member,) = seat.get()["party"]
    return member["most_health"] - member["health"]


def rows(server, table):
    with closing(sqlite3.connect(server.folder / "farstar.sqlite3")) as database:
        return database.execute("SELECT hex(event) FROM web_logged WHERE table_id = ?", [table]).fetchall()


def recovered(referee, *players):
    table = referee.client.post(f"{referee.url}/recover").raise_for_status().url.path.split("/")[2]
    return [Seat(one.server, one.client, table, one.seat) for one in (referee, *players)]


def test_every_list_still_opens(damaged):
    whole = damaged.seats("Whole")[0]
    for address in ("/", "/bin", "/adventures", f"/characters/new?table={whole.campaign}", whole.url):
        assert damaged.host.get(address).status_code == 200, address
    assert {"Whole", *OPEN} <= {one["name"] for one in damaged.host.get("/api/campaigns").json()}
    assert re.search(r"<b>Binned</b>\s*<span[^>]*>Damaged", damaged.host.get("/bin").text)


@pytest.mark.parametrize("name", SHUT)
def test_a_damaged_campaign_is_named_and_opens_up_to_its_last_good_entry(damaged, name):
    referee, ann, bob = damaged.seats(name)
    before = rows(damaged.server, referee.campaign)
    for seat in (referee, ann):
        assert re.search(rf"<b>{name}</b>\s*<span[^>]*>Damaged", seat.client.get("/").text)
        assert f"{name} is damaged" in seat.client.get(seat.url).text
    assert ann.client.post(f"{ann.url}/recover").status_code == 422
    offer = referee.client.get(f"{referee.url}/recover").text
    assert "after entry 4 of 7" in offer and "<b>Ann</b> Before" in offer
    new, new_ann, new_bob = recovered(referee, ann, bob)
    assert wounds(new) == 3 and "Before" in new.lines() and "After" not in new.lines()
    assert new_ann.get()["party"][0]["yours"]
    assert new_bob.do("say", text="Still here")["lines"][0]["who"] == "Bob"
    assert ann.client.get(ann.url).url.path == recovered(referee)[0].url == new.url
    assert damaged.server.client().get(f"/join/{referee.invitation}").status_code == 200
    assert rows(damaged.server, referee.campaign) == before
    assert referee.campaign in referee.client.get("/bin").text


def test_a_player_whose_own_entry_is_damaged_keeps_a_seat(damaged):
    new, _, bob = recovered(*damaged.seats("Nameless"))
    assert wounds(new) == 7
    assert bob.do("say", text="It is me")["lines"][0]["who"] == "Player 2"


@pytest.mark.parametrize("name", OPEN)
def test_damage_that_can_be_got_round_loses_no_state_even_in_an_export(damaged, name):
    referee, ann, _ = damaged.seats(name)
    for seat in (referee, ann):
        assert wounds(seat) == 7 and seat.lines()[-1] == "After"
        for page in ("", "/log?until=7", "/story/recap"):
            assert seat.client.get(seat.url + page).status_code == 200
    data = referee.client.get(f"{referee.url}/export").raise_for_status().content
    page = upload(referee.client, "/campaigns/import", data, twice="both").raise_for_status()
    copy = Seat(referee.server, referee.client, page.url.path.split("/")[2], "referee")
    assert copy.get() == referee.get()
    assert json.loads(parts_of(data)["campaign.json"])["founded"]["name"] == name
    copy.do("undo", event=5)
    assert wounds(copy) == 3


def test_only_the_referee_is_told_of_an_old_damaged_entry(damaged):
    referee, ann, _ = damaged.seats("Old chat")
    told = "Entry 4 is damaged, and cannot be read."
    assert told in referee.lines() and told not in ann.lines()
    assert referee.send("undo", event=4).json()["detail"] == told


def test_a_campaign_past_saving_points_to_the_backups_and_can_be_binned(damaged):
    referee = damaged.seats("Hopeless")[0]
    page = referee.client.get(f"{referee.url}/recover").text
    assert "No part of it can be opened" in page and "backups/" in page
    assert referee.campaign in referee.client.post(f"{referee.url}/delete").text


def test_a_damaged_lone_character_is_recovered_too(damaged):
    assert f"/tables/{damaged.lone}/recover" in damaged.host.get("/").text
    (new,) = recovered(Seat(damaged.server, damaged.host, damaged.lone, "referee"))
    assert wounds(new) == 3


def test_a_damaged_draft_is_named_and_can_be_binned(damaged):
    assert "This unfinished character is cut short" in unescape(damaged.host.get("/").text)
    assert "is cut short" not in damaged.host.post(f"/drafts/{damaged.draft}/discard").text
    assert damaged.draft in damaged.host.get("/bin").text


def test_a_damaged_adventure_or_opponent_is_named_stops_nothing_and_can_be_binned(damaged):
    made = damaged.host.post("/adventures/generate", data={"system": "frontier", "length": "short"})
    assert made.status_code == 200 and len(damaged.kept) == 2
    for kind, key, name in damaged.kept:
        page = unescape(damaged.host.get(f"/{kind}s/{key}").text)
        assert f"{name} is damaged" in page and f'hx-post="/kept/{key}/delete"' in page
        assert key in damaged.host.post(f"/kept/{key}/delete").text
