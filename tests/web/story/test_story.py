"""The Story page, and what a player gets of a picture."""

import re
from io import BytesIO

from PIL import Image

from farstar.adventure.maps import picture_map
from tests.web.stage.screens import Screen
from tests.web.workshop.tabs import parsed, shelved

HALL = {"id": "a", "system": "frontier", "title": "Errand", "settings": [{"id": "hall", "name": "Hall"}]}


def test_an_event_waits_for_its_lead(referee):
    events = [
        {"id": "vault", "name": "Vault", "setting": "hall"},
        {
            "id": "door",
            "name": "Door",
            "setting": "hall",
            "checks": [{"what": "STR", "success_leads_to": ["vault"]}],
        },
    ]
    referee.do(
        "run",
        adventure=HALL | {"events": events, "clues": [{"id": "key", "name": "Key", "leads_to": ["vault"]}]},
    )

    def waits():
        return re.findall(r"Waits for ([^<]*)", referee.client.get(f"{referee.url}/story").text)

    assert waits() == ["success in “Door” or “Key”"]
    for do, fields in {"tell": {"part": "key"}, "tick": {"event": "door"}}.items():
        entry = referee.do(do, **fields)
        assert waits() == []
        referee.do("undo", event=entry["number"])
        assert waits()


def test_no_unrevealed_pixel_reaches_a_player(referee, ann):
    drawn, saved = Image.new("RGB", (640, 160), "red"), BytesIO()
    drawn.paste("lime", (0, 0, 320, 160))
    drawn.save(saved, "PNG")
    chart = picture_map(saved.getvalue(), name="Plan", width=20)
    referee.do("run", adventure=HALL | {"maps": {"plan": chart.model_dump(mode="json")}})
    referee.send("map", map="plan").raise_for_status()

    def colours(seat):
        pictures = [Image.open(BytesIO(one)) for one in Screen(seat, "/story").pictures().values()]
        pixels = {colour for one in pictures for _, colour in one.convert("RGB").getcolors(10**6)}
        return {"red" if r > g else "green" for r, g, _ in pixels if abs(r - g) > 128}

    assert (colours(referee), colours(ann)) == ({"red", "green"}, set())
    referee.do("uncover", at=(2, 2))
    assert colours(ann) == {"green"}
    hidden = referee.do("uncover", at=(17, 2))
    assert colours(ann) == {"red", "green"}
    referee.do("undo", event=hidden["number"])
    assert colours(ann) == {"green"}


def test_one_level_is_singular(server):
    referee = server.campaign("d30")
    referee.invite("Ann").quick()
    referee.do("run", adventure=HALL | {"system": "d30"})
    assert "earns 1 level and" in referee.do("conclude", experience=1)["lines"][0]["text"]


def things_listed(referee):
    page = parsed(referee.client.get(f"{referee.url}/story").text)
    return {one.text.strip() for one in page.all("button") if one["id"].startswith("near-thing-")}


def test_the_referees_list_of_things_holds_only_those_that_are_here(referee):
    rooms = [{"id": key, "name": key, "setting": "house"} for key in ("hall", "attic")]
    things = [{"id": f"thing-{key}", "name": f"{key} safe", "room": key} for key in ("hall", "attic")]
    things.append({"id": "thing-fence", "name": "fence", "setting": "house"})
    house = {"id": "house", "system": "frontier", "title": "House", "rooms": rooms, "things": things}
    referee.do("run", adventure=house | {"settings": [{"id": "house", "name": "House"}]})
    assert things_listed(referee) == {"fence"}
    for key in "hall", "attic":
        referee.do("enter", room=key)
        assert things_listed(referee) == {"fence", f"{key} safe"}


def test_on_a_map_it_holds_those_in_the_partys_sight(referee):
    referee.quick()
    cells = "#########\n#...#...#\n#...#...#\n#########"
    keys = [{"label": "1", "name": "West", "at": (1, 1)}]
    things = [
        {"id": f"thing-{name}", "name": name, "kind": "computer", "setting": "house", "at": at}
        for name, at in (("west", (3, 2)), ("east", (6, 1)))
    ]
    house = {"id": "house", "system": "frontier", "title": "House", "things": things}
    house["maps"] = {"plan": {"kind": "interior", "name": "Plan", "cells": cells, "keys": keys}}
    referee.do(
        "run", adventure=house | {"settings": [{"id": "house", "name": "House", "map": "plan", "key": "1"}]}
    )
    assert things_listed(referee) == {"west"}
    assert "east" in referee.client.get(f"{referee.url}/things").text


def test_the_adventure_in_play_is_offered_again_as_its_edited_version(server):
    referee = server.campaign()
    key = shelved(referee.client).home.rpartition("/")[2]

    def offered():
        return referee.client.get(f"{referee.url}/story/ask/adventures").raise_for_status().text

    assert "Play the edited version" not in offered()
    referee.client.post(f"{referee.url}/story/run", data={"adventure": key}).raise_for_status()
    assert "Play the edited version" in offered()


def test_an_adventure_is_generated_for_the_party_that_asked(referee):
    referee.quick()
    page = referee.client.get(f"/adventures?table={referee.campaign}").text
    assert re.search(rf'<option value="{referee.campaign}"[^>]* selected', " ".join(page.split()))
