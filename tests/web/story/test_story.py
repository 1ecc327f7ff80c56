"""The Story page, and what a player gets of a picture."""

import re
from io import BytesIO

from PIL import Image

from farstar.adventure.maps import picture_map
from tests.web.stage.screens import Screen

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
