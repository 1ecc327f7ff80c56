"""Databases and files in mid-fight, frozen by `tools/freeze_samples.py`, show what their own server showed."""

import gzip
import json
import re
import sqlite3
from base64 import b64decode
from contextlib import closing
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from tests.web.campaign_files import exported, imported, parts_of
from tests.web.frozen_campaign import campaign_seen
from tests.web.frozen_maps import map_seen
from tests.web.frozen_play import noise, seen, take_a_turn
from tests.web.frozen_things import things_seen
from tests.web.server import Seat, Server
from tests.web.storage.rows import count, sql
from tests.web.workshop.tabs import Tab

SAMPLES = Path(__file__).parents[2] / "samples" / "in-play"
RELEASES = ("database-v3", "database-v4", "database-v6", "database-v7")
SYSTEMS = ("frontier", "frontier-bx", "d30")


def unzipped(release, name):
    return gzip.decompress((SAMPLES / release / f"{name}.gz").read_bytes())


def shows(referee, then):
    """Fails unless it shows what it did then. Foes who had no token have been given one."""
    now = seen(referee)
    if now["story"] and now["story"][1]:
        placed, before = dict(now["story"][1]), dict(then["story"][1])
        assert {one[0] for one in now["combatants"]} <= placed.keys()
        now["story"][1] = [[key, at] for key, at in placed.items() if key in before]
    assert now == then


def undoes_and_plays_on(referee, release, system):
    """Every event is undone, latest first. Then all are redone, and the fight goes on."""
    shown, undos = json.loads(unzipped(release, "shown.json"))[system], []
    shows(referee, shown["now"])
    assert shown["now"]["fight"][0] == "fighting"
    started = sorted(map(int, shown["before"]))[7]
    assert "The fight has changed since" in referee.send("undo", event=started).text
    for number, before in reversed(shown["before"].items()):
        undos.append(referee.do("undo", event=int(number))["number"])
        shows(referee, before)
    for number in reversed(undos):
        referee.do("undo", event=number)
    shows(referee, shown["now"])
    take_a_turn(referee)
    assert seen(referee)["fight"] != shown["now"]["fight"]


@pytest.fixture(scope="module", params=RELEASES)
def opened(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("older")
    with closing(sqlite3.connect(folder / "farstar.sqlite3")) as database:
        database.executescript(unzipped(request.param, "database.sql").decode())
    with Server(folder) as server:
        yield request.param, server, server.client(host=True)


def test_a_database_has_each_picture_once(opened):
    _, server, _ = opened
    # Two portraits and a map that the three campaigns share, and the library's two maps.
    assert count(server.folder, "storedpicture") == 5
    texts = "SELECT event FROM web_logged UNION ALL SELECT campaign FROM web_snapshot UNION ALL "
    texts += 'SELECT text FROM web_kept UNION ALL SELECT "before" FROM web_revision'
    assert not [text for (text,) in sql(server.folder, texts) if "/9j/" in text]


def test_the_workshop_undoes_a_change_to_a_picture_map(opened):
    _, server, client = opened
    ((key,),) = sql(server.folder, "SELECT id FROM web_kept")
    tab = Tab(client, f"/adventures/{key}?part=deck")
    maps = tab.press("Undo").stored().maps
    assert [(name, Image.open(BytesIO(b64decode(one.image))).size) for name, one in maps.items()] == [
        ("deck", (40, 40)),
        ("annex", (40, 40)),
    ]
    assert list(tab.press("Redo").stored().maps) == ["deck"]


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_database_exports_undoes_and_plays_on(opened, system):
    release, server, client = opened
    key = next(one["id"] for one in client.get("/api/campaigns").json() if one["name"] == system)
    referee = Seat(server, client, key, "referee")
    copy = imported(referee, exported(referee), twice="both")
    assert (seen(copy), copy.get("/log")) == (seen(referee), referee.get("/log"))
    undoes_and_plays_on(referee, release, system)


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("release", RELEASES)
def test_a_file_undoes_and_plays_on(referee, release, system):
    archive = SAMPLES / release / f"{system}.farstar"
    data = archive.read_bytes() if archive.exists() else unzipped(release, f"{system}.json")
    undoes_and_plays_on(imported(referee, data, twice="both"), release, system)


def test_a_file_keeps_its_own_maps_with_their_walls_doors_fog_and_smoke(referee):
    data, shown = (
        (SAMPLES / "maps" / "frontier.farstar").read_bytes(),
        json.loads(unzipped("maps", "shown.json")),
    )
    assert b'"flip"' in parts_of(data)["events/1.jsonl"]
    copy = imported(referee, data, twice="both")
    assert map_seen(copy) == shown["now"] and shown["now"]["areas"] == [["smoke", [25, 30]]]
    for number, before in reversed(shown["before"].items()):
        copy.do("undo", event=int(number))
        assert map_seen(copy) == before, number


def test_a_campaign_with_a_clock_goods_a_journal_and_a_voyage(referee):
    shown = json.loads(unzipped("season", "shown.json"))
    copy = imported(referee, (SAMPLES / "season" / "frontier.farstar").read_bytes(), twice="both")
    assert campaign_seen(copy) == shown["now"] and shown["now"]["date"] == "Year 1, Day 8, 03:00"
    for number, before in reversed(shown["before"].items()):
        copy.do("undo", event=int(number))
        assert campaign_seen(copy) == before, number


def test_a_campaign_with_things_a_breach_and_a_chase(referee):
    shown = json.loads(unzipped("things", "shown.json"))
    copy = imported(referee, (SAMPLES / "things" / "frontier.farstar").read_bytes(), twice="both")
    assert things_seen(copy) == shown["now"] and ["Hover car", 200, 100, ["Rik"]] in shown["now"]["rides"]
    for number, before in reversed(shown["before"].items()):
        copy.do("undo", event=int(number))
        assert things_seen(copy) == before, number


def test_a_campaign_in_a_room_that_remembers_an_adventure(referee):
    copy = imported(referee, (SAMPLES / "rooms" / "frontier.farstar").read_bytes(), twice="both")
    assert copy.get("/map")["width"] == 7
    assert (
        "Kagrah Frostfoe got away."
        in copy.client.get(f"/adventures?table={copy.campaign}&after=ransom-1").text
    )
    copy.do("undo", event=copy.get("/log")[-1]["number"])
    assert copy.get("/map")["width"] == 17


def test_a_version_1_file_opens_with_its_keys_in_any_order(referee):
    file = json.loads(unzipped("database-v3", "d30.json"))
    copy = imported(referee, json.dumps(file, sort_keys=True).encode(), twice="both")
    assert len(copy.get("/log")) == len([event for event in file["events"] if event["told"]])


@pytest.mark.slow
def test_a_version_1_file_of_over_200_megabytes_is_read_as_a_stream(own_server, tmp_path):
    """The released sample with a map of 3 MB, whose briefing is then edited 30 times."""
    file, large = json.loads(unzipped("database-v3", "frontier.json")), noise(1024, 1, "PNG")
    events = file.pop("events")
    edit = [event for event in events if "took in the latest copy" in str(event["told"])][-1]
    (put,) = [patch for patch in edit["patches"] if patch["shelf"] == "adventures"]
    small, briefing = put["after"]["maps"]["deck"]["image"], put["after"]["briefing"]
    for number in range(30):
        before, briefing = put["after"] | {"briefing": briefing}, f"Edit {number}"
        patch = put | {"before": before, "after": before | {"briefing": briefing}}
        events.append(edit | {"number": len(events) + 1, "patches": [patch]})
    path = tmp_path / "large.json"
    with path.open("w") as written:
        written.write(json.dumps(file)[:-1] + ', "events": [')
        for event in events:
            written.write(json.dumps(event).replace(small, large) + ("]}" if event is events[-1] else ","))
    assert path.stat().st_size > 200 * 2**20
    with path.open("rb") as data:
        referee = imported(own_server.campaign(), data)
    assert referee.get("/story")["briefing"] == "Edit 29"
    referee.do("undo", event=len(events))
    assert referee.get("/story")["briefing"] == "Edit 28"
    assert sum(map(len, parts_of(exported(referee)).values())) < 4 * 2**20
    if (status := Path(f"/proc/{own_server.process.pid}/status")).exists():
        assert int(re.search(r"VmHWM:\s+(\d+)", status.read_text())[1]) < 200 * 1024
