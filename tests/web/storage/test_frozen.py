"""A campaign frozen in mid-fight, with a pack and an adventure, opens whole and plays on."""

import sqlite3
from contextlib import closing
from pathlib import Path

from tests.web.server import Seat, Server
from tests.web.support import upload

SAMPLES = Path(__file__).parents[2] / "samples"


def plays_on(referee):
    def thug():
        return next(one for one in referee.get("/fight")["combatants"] if one["foe"])

    story = referee.get("/story")
    assert (story["clock"], story["setting"]["heading"]) == ("Day 1, 03:00", "Hall")
    assert referee.get()["clock"]["date"] == "Year 1, Day 1, 03:00"
    assert [clue["text"] for clue in story["clues"]] == ["Go north."]
    assert [token["name"] for token in story["tokens"]] == ["Rik", "Thug"]
    assert "Rim rules" in referee.client.get(f"{referee.url}/settings").text
    assert thug()["health"] == 40
    referee.do("undo", event=referee.get("/log")[-1]["number"])
    assert thug()["health"] == 47
    referee.do("fight", order={"do": "end"})
    referee.do("time", hours=18)
    assert referee.get()["clock"]["date"] == "Year 1, Day 2, 01:00"


def test_a_version_1_campaign_file(server):
    client = server.client(host=True)
    page = upload(
        client, "/campaigns/import", (SAMPLES / "campaign-v1-in-play.json").read_bytes(), twice="both"
    )
    plays_on(Seat(server, client, page.url.path.split("/")[2], "referee"))


def test_a_version_3_database(tmp_path):
    with closing(sqlite3.connect(tmp_path / "farstar.sqlite3")) as database:
        database.executescript((SAMPLES / "database-v3.sql").read_text("utf-8"))
        kept = dict(database.execute("SELECT kind, id FROM web_kept"))
    with Server(tmp_path) as server:
        client = server.client(host=True)
        plays_on(Seat(server, client, client.get("/api/campaigns").json()[0]["id"], "referee"))
        assert "Quickdeath" in client.get(f"/opponents/{kept['opponent']}").text
        assert "The Salt Mine" in client.get(f"/adventures/{kept['adventure']}").text
        assert "Carry on" in client.get("/").text
