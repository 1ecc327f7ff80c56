"""The star map's pages and API, from each kind of seat."""

import pytest

from tests.rules.stars.test_atlas import RIM

MARKUP = '<img src=x> "Bold"'


def page(seat, path="", **query):
    return seat.client.get(f"{seat.url}/stars{path}", params=query)


def test_the_api_gives_the_map_and_a_quote_that_can_be_booked(referee, ann):
    assert ann.client.get(f"/api/campaigns/{ann.campaign}/stars/quote?to=Triad").status_code == 422
    assert ann.get("/stars/quote?start=pale&to=zebulon")["days"] == 5
    ann.quick()
    referee.do("locate", world="Prenglar")
    quote = ann.get("/stars/quote?to=triad")
    assert (quote["stops"], quote["arrival"]) == (["Prenglar", "Cassidine"], "Year 1, Day 8")
    order = {"to": "triad", "ticket": "first", "payer": "other", "cost": quote["fares"]["first"]}
    assert ann.send("book", **order).status_code == 403
    referee.do("book", **order, arrival=quote["arrival"])
    stars = ann.get("/stars")
    assert (stars["party"], len(stars["stars"]), stars["own"]) == ("triad", 18, [])


def test_only_the_referee_has_the_forms(referee, ann):
    referee.do("locate", world="Prenglar")
    assert "Book passage" in page(referee, to="triad").text
    assert "Book passage" not in page(referee, to="triad", start="pale").text
    for seen in page(ann, to="triad"), page(referee, to="triad", **{"as": ann.seat}):
        assert "Arrives on Year 1, Day 8" in seen.text
        assert "Book passage" not in seen.text and "Add a world" not in seen.text
    for path in "/book", "/book/preview", "/world", "/route":
        assert page(ann, path, to="triad").status_code == 403


def test_a_system_with_no_world_or_no_route_is_shown_but_not_booked(referee):
    referee.do("packs", attach=[{"name": "Rim", "system": "frontier", "add": RIM}])
    referee.do("locate", world="Cinder")
    bare, cut_off = page(referee, to="far-light").text, page(referee, to="triad").text
    assert "6 light-years from Cinder" in bare and "No route leads from Ember to Cassidine" in cut_off
    assert "Book passage" not in bare + cut_off
    assert "no world to land on" in referee.send("book", to="Far Light").text


def test_names_stay_text_and_a_change_reaches_a_player(referee, ann):
    with ann.stream(seen=1, panels="whereabouts") as messages:
        referee.do("add-world", details={"name": MARKUP, "about": MARKUP, "trade": MARKUP})
        assert "whereabouts" in next(messages)["panels"]
    (key,) = referee.get("/stars")["own"]
    referee.do("locate", world=key)
    for reply in page(ann), page(referee, "/world", of=key), page(referee, "/route"):
        assert "&lt;img src=x&gt;" in reply.text and "<img src=x" not in reply.text


@pytest.mark.parametrize(
    ("path", "query", "status"),
    [
        ("", {"to": "gone", "start": "\x00"}, 200),
        ("/book", {"to": "gone"}, 422),
        ("/book/preview", {"to": "triad", "extra": "-1"}, 200),
        ("/world", {"of": "triad"}, 404),
        ("/route", {"start": "prenglar", "end": "cassidine"}, 404),
    ],
)
def test_odd_addresses_get_a_plain_answer(referee, path, query, status):
    referee.do("locate", world="Prenglar")
    assert page(referee, path, **query).status_code == status
