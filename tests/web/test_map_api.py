"""A fight on a map, played through the API."""

CELLS = "\n".join(["#########", "#...#...#", "#...+...#", "#...#...#", "#########"])
THUG = {"id": "thug", "system": "frontier", "name": "Thug", "gear": {"knife": 1}}


def test_a_bot_opens_a_door_reads_its_prospects_and_plays_the_foes(server):
    referee = server.campaign()
    ann = referee.invite("Ann")
    rik = ann.quick(name="Rik", race="human")
    assert ann.get("/map") is None
    referee.do("lay-map", map={"kind": "interior", "name": "Deck", "cells": CELLS, "metres": 2})
    referee.do("token", token=rik, at=[1, 2])
    referee.do("uncover", hide=True)
    referee.do("fog", fog="manual")
    referee.do("fog", fog="sight")
    referee.do("new-fight")
    referee.do("fight", order={"do": "add", "opponent": THUG, "at": [7, 2]})
    assert [token["id"] for token in ann.get("/map")["tokens"]] == [rik]

    (door,) = ann.get("/map")["doors"]
    ann.do("door", door=door["id"], state="open")
    assert {one["id"]: one["at"] for one in ann.get("/map")["tokens"]}["thug-1"] == [7, 2]

    referee.do("fight", "10 1", order={"do": "start"})
    there = ann.get(f"/map/prospects?actor={rik}&x=6&y=2")
    assert there["move"]["path"][-2:] == [[5, 2], [6, 2]] and list(there["best"]) == ["thug-1"]
    assert [7, 2] not in there["walk"] + there["run"]

    ann.do("fight", order={"do": "end-turn", "who": rik})
    (proposal,) = referee.get("/fight/proposals")
    assert proposal["words"] == "closes on Rik (knife)"
    played = referee.do("play-turns", round=1, turns=[proposal["turn"]])
    assert played["lines"][0]["text"].startswith("Thug moves")
    assert referee.send("play-turns", round=1, turns=[proposal["turn"]]).json() == {
        "detail": "Those turns have been played already."
    }

    api = f"/api/campaigns/{ann.campaign}"
    assert ann.client.get(f"{api}/fight/proposals").status_code == 403
    assert ann.client.get(f"{api}/map/prospects?actor=thug-1").is_client_error
    assert ann.client.get(f"{api}/map/prospects?actor={rik}&x=-1&y=99").json() == {
        "detail": "There is no such square."
    }
