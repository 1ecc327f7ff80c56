"""The referee's own worlds and routes."""

from math import dist

import pytest

from farstar.campaign.core.star_map import MAX_OWN_WORLDS, OwnRoute, OwnWorld, Whereabouts
from farstar.campaign.core.state import NOW, REFEREE
from farstar.campaign.voyages.campaign_atlas import atlas_of
from farstar.campaign.voyages.placing import position
from farstar.campaign.voyages.views import quote, star_map_view
from farstar.errors import RuleError
from farstar.rules.packs.model import Pack
from tests.campaign.players import Table
from tests.rules.stars.test_atlas import RIM

HAVEN = {"name": "Haven", "star_name": "Lantern", "about": "Wet.\n\nCold.\n\nFar.", "gravity": 1.2}


@pytest.fixture
def table():
    table = Table()
    table.do(REFEREE, "add-world", details=HAVEN, near="Volturnus", light_years=6, direction="south")
    return table


def place(table, name):
    return atlas_of(table.campaign).place(name)


def test_a_new_system_is_drawn_where_it_was_asked_for_and_can_be_reached(table):
    assert quote(table.campaign, "haven", "Pale").stops == ("Truane's Star", "Zebulon", "Lantern")
    assert dist(position(place(table, "Lantern")), (10, 9 - 6)) < 2.2
    table.do(REFEREE, "edit-world", world="Haven", details=HAVEN, near="Theseus", direction="east")
    assert place(table, "Lantern").x > 40


def test_a_world_can_join_a_system_of_the_book_but_not_rename_it(table):
    table.do(REFEREE, "add-world", details={"name": "Moonlet", "star_name": "Other"}, star="Prenglar")
    assert quote(table.campaign, "Moonlet", "Triad").days == 7
    with pytest.raises(RuleError, match="Nothing is changed"):
        table.do(REFEREE, "edit-world", world="Moonlet", details={"name": "Moonlet", "star_name": "Other"})


def test_a_system_lasts_as_long_as_any_of_its_worlds(table):
    table.do(REFEREE, "add-world", details={"name": "Hearth"}, star="Lantern")
    table.do(REFEREE, "edit-world", world="Haven", details=HAVEN | {"star_name": "Beacon"})
    table.do(REFEREE, "locate", world="Hearth")
    table.do(REFEREE, "remove-world", world="Haven")
    assert quote(table.campaign, "Zebulon").stops == ("Beacon", "Zebulon")
    before = star_map_view(table.campaign)
    removal = table.do(REFEREE, "remove-world", world="Hearth")
    assert not (table.campaign.routes or table.campaign.whereabouts)
    table.do(REFEREE, "undo", event=removal)
    assert star_map_view(table.campaign) == before


def test_two_tabs_edits_both_survive(table):
    for change in (
        {"about": "Dry.\n\nCold.\n\nFar.", "moons": 2},
        {"about": "Wet.\n\nCold.\n\nNear.", "gravity": 2},
    ):
        table.do(REFEREE, "edit-world", world="Haven", details=HAVEN | change, began=HAVEN)
    world = place(table, "Haven")
    assert (world.about, world.moons, world.gravity) == ("Dry.\n\nCold.\n\nNear.", 2, 2)
    number = table.do(REFEREE, "edit-world", world="Haven", details=HAVEN | {"gravity": 3}, began=HAVEN)
    assert table.heard(REFEREE, number)[0].detail == "Gravity: 2, now 3"


def test_a_route_is_added_changed_and_removed(table):
    ends = {"start": "Haven", "end": "Theseus"}
    table.do(REFEREE, "add-route", **ends, light_years=3)
    table.do(REFEREE, "edit-route", **ends, light_years=4, began=3)
    assert quote(table.campaign, "Minotaur", "Zebulon").days == 6 + 4
    with pytest.raises(RuleError, match="has since been made 4 light-years"):
        table.do(REFEREE, "edit-route", **ends, light_years=9, began=3)
    table.do(REFEREE, "remove-route", start="Theseus", end="Lantern")
    assert quote(table.campaign, "Minotaur", "Zebulon").days == 15 + 8 + 10 + 10


@pytest.mark.parametrize(
    ("do", "fields", "cause"),
    [
        ("add-world", {"details": {"name": "HAVEN"}}, "Haven is on the map already"),
        ("add-world", {"details": {"name": "Araks"}, "star": "Athor"}, "Araks is on the map already"),
        ("add-world", {"details": {"name": "New", "star_name": "Pale"}}, "Pale is on the map already"),
        ("add-world", {"details": {"name": "\u200b"}}, "Give it a name"),
        ("edit-world", {"world": "Haven", "details": HAVEN | {"name": "Triad"}}, "Triad is on the map"),
        ("edit-world", {"world": "Haven", "details": HAVEN, "near": "Haven"}, "another star system"),
        ("remove-world", {"world": "Triad"}, "part of the rules"),
        ("remove-world", {"world": "Lantern"}, "is a star system"),
        ("add-route", {"start": "Pale", "end": "New Pale", "light_years": 1}, "two different"),
        ("add-route", {"start": "Haven", "end": "Zebulon", "light_years": 1}, "6 light-years joins"),
        ("remove-route", {"start": "Prenglar", "end": "Cassidine"}, "part of the rules"),
        ("remove-route", {"start": "Haven", "end": "Araks"}, "No route joins"),
    ],
)
def test_refusals_say_why(table, do, fields, cause):
    with pytest.raises(RuleError, match=cause):
        table.do(REFEREE, do, **fields)


def test_what_hung_on_a_pack_outlasts_it(table):
    table.do(REFEREE, "packs", attach=[Pack(name="Rim", system="frontier", add=RIM)])
    table.do(REFEREE, "add-world", details={"name": "Ash"}, star="Ember")
    table.do(REFEREE, "add-route", start="Haven", end="Far Light", light_years=2)
    table.do(REFEREE, "locate", world="Cinder")
    assert quote(table.campaign, "Haven").days == 6 + 2
    table.do(REFEREE, "packs", remove=["Rim"])
    view = star_map_view(table.campaign)
    assert (view.party, len(view.routes), place(table, "Ash").star) == (None, 20 + 1, "ember")


def test_a_file_may_hold_too_much_or_refer_to_nothing(table):
    worlds = {f"w{n}": OwnWorld(name="Twin", star=f"s{n}") for n in range(MAX_OWN_WORLDS + 50)}
    routes = {
        "a": OwnRoute(ends=("s1", "gone"), light_years=1),
        "b": OwnRoute(ends=("s1", "s1"), light_years=1),
    }
    odd = {"worlds": worlds, "routes": routes, "whereabouts": {NOW: Whereabouts(world="gone")}}
    table.campaign = table.campaign.model_copy(update=odd)
    view = star_map_view(table.campaign)
    assert (view.party, len(view.worlds), len(view.routes)) == (None, 24 + MAX_OWN_WORLDS, 20)
    with pytest.raises(RuleError, match="at most 100 worlds"):
        table.do(REFEREE, "add-world", details={"name": "One more"})
