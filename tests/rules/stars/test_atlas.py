"""The Frontier's records, and what packs can do to any star map."""

from math import dist

import pytest

from farstar.campaign.core.state import Campaign, Settings
from farstar.campaign.voyages.views import quote
from farstar.errors import FarstarError, RuleError
from farstar.rules.packs.model import Pack, PackError
from farstar.rules.sheet.reading import articles_of
from farstar.rules.stars.atlas import MAX_STARS
from farstar.systems import get_system, record_corrections
from tests.systems.pack_trials import changes

FRONTIER = get_system("frontier").atlas()
RIM = {
    "stars": [{"id": "ember", "name": "Ember"}, {"id": "far-light", "name": "Far Light"}],
    "worlds": [{"id": "cinder", "name": "Cinder", "star": "ember", "gravity": 1.3}],
    "routes": [{"id": "ember-run", "ends": ["ember", "far-light"], "light_years": 6}],
}


def under(system, **verbs):
    return get_system(system, [Pack(name="Ours", system=system, **verbs)])


def page(system, kind, key):
    return next(one for one in articles_of(system) if (one.kind, one.id) == (kind, key))


def test_both_games_have_the_whole_frontier_and_d30_has_none():
    for name in "frontier", "frontier-bx":
        atlas = get_system(name).atlas()
        assert (len(atlas.stars), len(atlas.worlds), len(atlas.routes)) == (18, 24, 20)
        assert all(world.about for world in atlas.worlds.values())
    empty = get_system("d30").atlas()
    assert not (empty.stars or empty.worlds or empty.routes)
    assert {ticket.provenance for ticket in empty.tickets.values()} == {"default"}


def test_each_length_is_the_distance_between_its_stars_and_only_five_are_the_books():
    for route in FRONTIER.routes.values():
        ends = [(FRONTIER.stars[end].x, FRONTIER.stars[end].y) for end in route.ends]
        assert route.light_years == round(dist(*ends)), route.id
    sourced = [route.light_years for route in FRONTIER.routes.values() if route.mark("light_years") == "book"]
    assert sorted(sourced) == [6, 7, 8, 10, 10]


def test_a_world_marks_its_guesses_and_leaves_out_what_is_unknown():
    facts = {one.label: (one.text, one.mark) for one in page(get_system("frontier"), "world", "pale").facts}
    assert facts["Gravity"] == ("0.9 g", "book")
    assert facts["Moons"] == ("3", "default")
    known = {one.label for one in page(get_system("frontier-bx"), "world", "kawdl-kit").facts}
    assert "Day" in known and not known & {"Moons", "Trade"}


@pytest.mark.parametrize("system", ["frontier", "frontier-bx", "d30"])
def test_a_pack_adds_to_the_map_and_the_reference(system):
    rules = under(system, add=RIM)
    assert rules.atlas().place("CINDER").star == "ember"
    route = page(rules, "route", "ember-run")
    assert (route.name, route.provenance) == ("Ember – Far Light", "house")
    assert "ember" not in get_system(system).atlas().stars


def test_a_frontier_pack_changes_the_map_of_bx():
    pack = Pack(name="Ours", system="frontier", change={"tickets": [{"id": "first", "fare": 500}]})
    assert get_system("frontier-bx", [pack]).atlas().tickets["first"].fare == 500


@pytest.mark.parametrize(
    ("kind", "rows", "cause"),
    [
        ("worlds", [{"id": "w", "name": "W", "star": "nowhere"}], "needs the star system 'nowhere'"),
        ("routes", [{"id": "r", "ends": ["araks", "araks"], "light_years": 1}], "two different"),
        ("routes", [{"id": "r", "ends": ["araks", "athor"], "light_years": 1}], "same star systems as"),
        ("routes", [{"id": "r", "ends": ["araks", "theseus"], "light_years": 0}], "at least 1"),
        ("stars", [{"id": "s", "name": "S", "x": 1}], "both x and y"),
        ("stars", [{"id": f"s{n}", "name": f"S{n}"} for n in range(MAX_STARS)], "at most 200"),
    ],
)
def test_a_pack_that_does_not_fit_says_why(kind, rows, cause):
    with pytest.raises(PackError, match=cause):
        under("frontier", add={kind: rows})


def test_a_fare_checked_against_the_book_loses_its_mark():
    system = get_system("frontier")
    subject = record_corrections.record_behind(system, page(system, "ticket class", "journey"))
    pack = record_corrections.correction(system, subject, {"fare": "120"}, "Our copy, page 49")
    ticket = get_system("frontier", [pack]).atlas().tickets["journey"]
    assert (ticket.fare, ticket.mark("fare")) == (120, "book")


@pytest.mark.parametrize(
    ("kind", "key"),
    [("stars", "cassidine"), ("worlds", "triad"), ("routes", "prenglar-cassidine"), ("tickets", "first")],
)
def test_each_odd_figure_is_refused_or_still_gives_a_quote(kind, key):
    quoted = 0
    for label, pack in changes(get_system("frontier"), kind, key, ids=["araks"]):
        try:
            get_system("frontier", [pack])
        except FarstarError:
            continue
        campaign = Campaign(settings=Settings(name="Odd", system="frontier"), packs={pack.name: pack})
        assert quote(campaign, "triad", "prenglar").days > 0, label
        quoted += 1
    assert quoted


def test_a_place_is_found_however_it_is_spelt():
    for name in "K'AKEN-KAR", "kaken kar", "K’aken-Kar":
        assert FRONTIER.place(name).id == "kaken-kar"
    assert FRONTIER.place("PALE").id == "pale"
    with pytest.raises(RuleError, match="Did you mean Volturnus"):
        FRONTIER.place("Volturnis")
