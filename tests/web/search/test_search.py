"""The referee's search: what it finds, in what order, and where each result leads."""

import pytest

from farstar.formats.native.bundled import BUNDLED, bundled
from tests.web.support import tried
from tests.web.workshop.tabs import parsed

MARKUP = "<img src=x onerror=alert(1)> & co"


def found(seat, typed):
    """Each result's name and address, in order."""
    reply = seat.client.get(f"{seat.url}/search", params={"q": typed}).raise_for_status()
    return [(one.all("b")[0].text, one["href"]) for one in parsed(reply.text).all("a")]


def names(seat, typed):
    return [name for name, _ in found(seat, typed)]


def opened(seat, address):
    return parsed(seat.client.get(address).raise_for_status().text).text


def errand(**parts):
    return {"id": "errand", "system": "frontier", "title": "Errand", **parts}


@pytest.fixture(scope="module")
def ledger(server):
    return tried(server, "the-quiet-ledger")


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("xp", "Reward"),
        ("rest", "Pass time"),
        ("call", "Call for a check"),
        ("invite", "Invite players"),
        ("start a f", "Start a fight"),
        ("KÉRRA", "Kerra Voy"),
        ("laser pis", "Laser pistol"),
        ("strongroom door", "Strongroom door"),
        ("door", "Front door"),
        ("tv", "Table display"),
        ("pale", "Pale"),
    ],
)
def test_the_best_comes_first(ledger, typed, first):
    assert names(ledger, typed)[0] == first


def test_a_word_finds_both_its_rule_and_its_action(ledger):
    assert {"Initiative", "Start a fight"} <= set(names(ledger, "initiative")[:4])


def test_a_question_finds_its_rule(ledger):
    assert "Initiative" in names(ledger, "how does initiative work")[:2]


@pytest.mark.parametrize("adventure", [one.id for one in BUNDLED])
def test_every_part_of_an_adventure_is_found_and_opens_on_itself(server, adventure):
    referee, written = tried(server, adventure), bundled(adventure)[0]
    log = referee.get("/log")
    for key, part in written.parts.items():
        (address,) = (url for _, url in found(referee, part.name) if url.endswith(f"?key={key}"))
        assert part.name in opened(referee, address)
    for key, chart in written.maps.items():
        for place in chart.keys:
            (address,) = (
                url for _, url in found(referee, place.name) if url.endswith(f"map={key}&label={place.label}")
            )
            assert place.name in opened(referee, address)
    for table in written.tables:
        assert table.rows[0].text in opened(referee, dict(found(referee, table.name))[table.name])
    assert referee.get("/log") == log


@pytest.mark.parametrize("system", ["frontier", "frontier-bx", "d30"])
def test_every_action_and_page_that_is_listed_opens(server, system):
    referee = server.campaign(system)
    typed = [
        *"abcdefghijlmnopqrstuvw",
        "add",
        "build",
        "choose",
        "pa",
        "pl",
        "re",
        "se",
        "st",
        "su",
        "co",
        "tv",
    ]

    def sweep():
        results = {one for word in ("", *typed) for one in found(referee, word)}
        return {name for name, url in results if url.startswith("/rules/") or opened(referee, url)}

    before = sweep()
    assert {"Start a fight", "Settings", "Recruit a companion"} <= before and "Finish and award" not in before
    referee.quick()
    hall = {"kind": "interior", "name": "Hall", "cells": "####\n#..#\n####"}
    settings = [{"id": "hall", "name": "Hall", "map": "hall"}]
    referee.do("run", adventure=errand(system=system, settings=settings, maps={"hall": hall}))
    referee.do("new-fight")
    assert {"Finish and award", "Go to the fight", "How to use the map"} <= sweep()


def test_what_play_has_added_is_found_and_stays_text(referee):
    foe = {"id": "thug", "system": "frontier", "name": f"Foe {MARKUP}"}
    referee.quick(name=f"Hero {MARKUP}")
    referee.do("run", adventure=errand(settings=[{"id": "quay", "name": f"Quay {MARKUP}"}]))
    referee.do("recruit", opponent=foe, name=f"Bex {MARKUP}")
    referee.do("entry", name=f"Cult {MARKUP}", hidden=True)
    referee.do("add-world", details={"name": f"Ash {MARKUP}"})
    referee.do("thing", kind="lock", name=f"Gate {MARKUP}")
    referee.do("new-fight")
    referee.do("fight", order={"do": "add", "opponent": foe})
    for word in "Hero", "Quay", "Bex", "Cult", "Ash", "Gate", "Foe":
        name, address = found(referee, f"{word} img")[0]
        assert name == f"{word} {MARKUP}"
        assert name in opened(referee, address) and MARKUP not in referee.client.get(address).text
    assert "<zzz>" not in referee.client.get(f"{referee.url}/search", params={"q": "<zzz>"}).text


def test_any_of_three_hundred_settings_is_reached_and_the_list_stays_short(referee):
    settings = [
        {"id": f"s{n}", "name": f"Dock {n}", "features": f"A crate marked k{n}z."} for n in range(300)
    ]
    rooms = [{"id": "vault", "name": "Vault", "key": "12", "setting": "s7"}]
    referee.do("run", adventure=errand(settings=settings, rooms=rooms))
    assert len(names(referee, "dock")) < 20
    assert "294 more" in referee.client.get(f"{referee.url}/search?q=dock").text
    assert [names(referee, typed)[0] for typed in ("dock 29", "k299z", "room 12")] == [
        "Dock 29",
        "Dock 299",
        "12. Vault",
    ]


def test_it_follows_an_edit_and_an_old_result_is_refused_plainly(referee):
    referee.do("run", adventure=errand(settings=[{"id": "quay", "name": "Zebra Quay"}]))
    address = next(url for _, url in found(referee, "zebra") if "key=quay" in url)
    referee.do("run", adventure=errand(settings=[{"id": "pier", "name": "Okapi Pier"}]))
    assert names(referee, "okapi")[0] == "Okapi Pier"
    assert referee.client.get(address).status_code == 404


@pytest.mark.parametrize("typed", ["???", "\x00", "a " * 2000, "🎲", "%", "  "])
def test_odd_queries_are_answered(ledger, typed):
    assert len(found(ledger, typed)) < 80


def test_only_the_start_of_a_long_query_counts(ledger):
    assert names(ledger, f"{'kerra':<100}nonsense")[0] == "Kerra Voy"


def test_it_is_refused_to_a_player_and_to_a_watched_seat(ledger):
    ann = ledger.invite("Ann")
    for client, table in (ann.client, ann.url), (ledger.client, f"{ledger.url}-as-{ann.seat}"):
        for path in (
            "/search?q=strongroom",
            "/story/ask/part?key=house",
            "/story/ask/table",
            "/story/ask/keyed",
        ):
            assert client.get(table + path).status_code == 403
        for page in table, f"/rules?table={table.removeprefix('/tables/')}":
            text = client.get(page).text
            assert "open-search" not in text and "data-hint" not in text
    assert "open-search" in ledger.client.get(ledger.url).text
