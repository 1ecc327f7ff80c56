import re
from base64 import b64encode
from itertools import pairwise

import pytest

from farstar.adventure.generator import lock, material, reroll
from farstar.adventure.maps import route
from farstar.adventure.maps.model import TERRAINS
from farstar.adventure.review import review
from farstar.errors import RuleError
from farstar.formats.native.adventures import ADVENTURE
from farstar.formats.native.bundled import bundled
from farstar.systems import get_system
from tests.adventure.generator.support import PLOTS, peaceful, telling
from tests.web.support import picture

SYSTEM = peaceful(get_system("frontier"))
STORY = telling(SYSTEM, "black-box", seed=4)
PICTURE = b64encode(picture((8, 8))).decode()


def on(climate, plot="black-box", seed=1):
    planet = next(one for one in SYSTEM.adventuring().backdrop.planets if climate in one.regions)
    adventure = telling(SYSTEM, plot, {"world/planet": planet.name, "world/id": climate}, seed=seed)
    assert adventure.origin.facts["world/id"] == climate
    return adventure


@pytest.mark.parametrize("plot", PLOTS)
def test_the_deadline_and_the_warnings_are_objects(plot):
    adventure = telling(SYSTEM, plot, seed=2)
    deadline, warned = adventure.parts["deadline"], adventure.parts["villain-warned"]
    assert f"{deadline.amount} hours" in adventure.briefing
    assert (deadline.unit, deadline.secret, deadline.stopped_by) == ("hours", False, ("goal",))
    assert (warned.length, warned.secret) == ("3 times", True)
    assert adventure.parts[deadline.event].read_aloud and warned.text


@pytest.mark.parametrize("adventure", [STORY, bundled()[0]], ids=["generated", "bundled"])
def test_nothing_depends_on_the_time_at_which_play_begins(adventure):
    assert adventure.countdowns
    assert not re.findall(r"\d:\d\d", ADVENTURE.dumps(adventure).decode())


def test_an_event_starts_its_own_countdown():
    adventure = STORY
    skip = adventure.parts["lair-event-1-timer"]
    assert (skip.name, skip.length, skip.started_by) == ("The skip tips", "3 turns", ("lair-event-1",))
    assert "three rounds" not in adventure.parts["lair-event-1"].elements


@pytest.mark.parametrize("seed", range(6))
def test_there_is_time_to_be_lost_once_and_food_for_the_way_home(seed):
    adventure, day = on("desert", seed=seed), 20
    region, hours, moved = adventure.maps["region-map"], 2 * len(adventure.settings), 0
    hexes = sum(len(route(region, one.at, other.at)) - 1 for one, other in pairwise(region.keys))
    for _ in range(hexes + 2):
        if moved == 10:
            hours, moved = hours + day - 10, 0
        hours, moved = hours + 0.5, moved + 0.5
    assert hours < adventure.parts["deadline"].amount
    assert (adventure.stores - 1) * day >= adventure.parts["deadline"].amount


@pytest.mark.parametrize(
    ("climate", "plot", "supplies"),
    [
        ("desert", "black-box", "desert"),
        ("ice", "black-box", "counted"),
        ("temperate", "landfall", "counted"),
        ("temperate", "black-box", "uncounted"),
    ],
)
def test_supplies_are_counted_where_the_trek_matters(climate, plot, supplies):
    adventure = on(climate, plot)
    assert adventure.supplies == supplies
    assert bool(adventure.stores) == (supplies != "uncounted")


@pytest.mark.parametrize("climate", material.listed("climates"))
def test_each_climate_has_events_of_its_terrain(climate):
    adventure = on(climate)
    assert len([one for one in adventure.random_events if one.terrains and not one.hours]) == 2
    assert review(SYSTEM, adventure) == []


@pytest.mark.parametrize("seed", range(6))
def test_a_desert_crash_has_no_highway_and_no_lake(seed):
    hexes = on("desert", seed=seed).maps["region-map"].cells.replace("\n", "")
    assert {TERRAINS[sign].name for sign in hexes}.isdisjoint({"water", "highway"})


def test_supplies_follow_a_new_world_unless_the_referee_has_set_them():
    desert = on("desert")
    assert reroll(SYSTEM, desert, None, seed=1).supplies != "desert"
    mine = reroll(SYSTEM, desert.model_copy(update={"stores": 1}), None, seed=1)
    assert (mine.supplies, mine.stores) == ("desert", 1)


def test_a_locked_deadline_keeps_its_hours_in_the_briefing():
    after = reroll(SYSTEM, lock(STORY, ["deadline"]), None, seed=3)
    assert after.parts["deadline"] == STORY.parts["deadline"]
    assert f"{STORY.parts['deadline'].amount} hours" in after.briefing


def test_a_picture_stays_with_its_part_and_goes_with_it():
    pictured = STORY.with_picture("villain", PICTURE).with_picture("the-truth", PICTURE)
    assert reroll(SYSTEM, pictured, "patron", seed=1).pictures == pictured.pictures
    assert list(reroll(SYSTEM, pictured, "villain", seed=1).pictures) == ["the-truth"]
    assert list(reroll(SYSTEM, lock(pictured, ["villain"]), None, seed=1).pictures) == ["villain"]
    with pytest.raises(RuleError, match="is fixed by"):
        reroll(SYSTEM, pictured, "the-truth", seed=1)
