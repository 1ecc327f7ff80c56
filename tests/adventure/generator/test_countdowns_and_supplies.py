import re
from base64 import b64encode
from itertools import pairwise
from pathlib import Path

import pytest

from farstar.adventure.generator import changes, generate, lock, reroll, story_data
from farstar.adventure.generator.facts import Facts
from farstar.adventure.generator.writing import write
from farstar.adventure.maps import route
from farstar.adventure.model import THEMES, Clue, Origin
from farstar.adventure.review import review
from farstar.errors import RuleError
from farstar.formats.native.adventures import ADVENTURE
from farstar.formats.native.bundled import bundled
from farstar.systems import get_system
from tests.adventure.generator.support import peaceful
from tests.web.support import picture

SYSTEM = peaceful(get_system("frontier"))
STORY = generate(SYSTEM, ["criminals"], seed=4)
# As it was generated before there were countdowns.
OLDER = ADVENTURE.load(Path(__file__).parents[2] / "samples" / "adventure-v1-generated.yaml")
PICTURE = b64encode(picture((8, 8))).decode()


def on(world, theme="rescue", seed=1):
    facts = Facts(seed, {"world/id": world})
    facts.used["themes/ids"] = theme
    return write(SYSTEM, [theme], Origin(seed=seed), facts)


@pytest.mark.parametrize("theme", THEMES)
def test_the_deadline_and_the_warnings_are_objects(theme):
    adventure = generate(SYSTEM, [theme], seed=2)
    deadline, warned = adventure.parts["deadline"], adventure.parts["villain-warned"]
    assert f"{deadline.amount} hours" in adventure.briefing
    assert (deadline.unit, deadline.secret, deadline.stopped_by) == ("hours", False, ("goal",))
    assert (warned.length, warned.secret) == ("3 times", True)
    assert adventure.parts[deadline.event].read_aloud and adventure.parts[warned.event].read_aloud


@pytest.mark.parametrize("adventure", [STORY, bundled()[0]], ids=["generated", "bundled"])
def test_nothing_depends_on_the_time_at_which_play_begins(adventure):
    assert adventure.countdowns
    assert not re.findall(r"\d:\d\d", ADVENTURE.dumps(adventure).decode())


def test_an_event_starts_its_own_countdown():
    adventure = write(SYSTEM, ["information"], Origin(seed=1), Facts(1, {"plot/id": "black-box"}))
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
    ("world", "theme", "supplies"),
    [
        ("desert", "rescue", "desert"),
        ("ice", "rescue", "counted"),
        ("temperate", "explore", "counted"),
        ("temperate", "rescue", "uncounted"),
    ],
)
def test_supplies_are_counted_where_the_trek_matters(world, theme, supplies):
    adventure = on(world, theme)
    assert adventure.supplies == supplies
    assert bool(adventure.stores) == ("food and water" in adventure.briefing) == (supplies != "uncounted")


@pytest.mark.parametrize("world", story_data.listed("worlds"))
def test_each_world_has_events_of_its_terrain(world):
    adventure = on(world)
    assert len([one for one in adventure.random_events if one.terrains and not one.hours]) == 2
    assert review(SYSTEM, adventure) == []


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


def test_in_an_older_adventure_one_part_is_rerolled_and_the_rest_follows():
    assert changes(OLDER, reroll(SYSTEM, OLDER, "local-rule", seed=1)) == ["local-rule"]
    after = reroll(SYSTEM, OLDER, "villain", seed=1)
    assert OLDER.parts["villain"].name.split()[-1] not in after.model_dump_json(exclude={"origin"})
    assert after.parts.keys() == OLDER.parts.keys()
    assert "three rounds" in after.parts["lair-event-1"].elements
    assert review(SYSTEM, after) == []


def test_rerolling_all_of_an_older_adventure_gives_it_countdowns():
    after = reroll(SYSTEM, lock(OLDER, ["patron"]), None, seed=1)
    assert after.parts["patron"] == OLDER.parts["patron"]
    assert f"{after.parts['deadline'].amount} hours" in after.briefing
    assert "When time runs out" not in after.parts["clock"].text
    assert review(SYSTEM, after) == []


@pytest.mark.parametrize(
    "older",
    [
        lock(OLDER, ["clock"]),
        OLDER.model_copy(update={"clues": (*OLDER.clues, Clue(id="deadline", name="Mine", text="Soon."))}),
    ],
    ids=["a rule in prose is locked", "an id is taken"],
)
def test_unless_something_that_is_kept_would_clash(older):
    after = reroll(SYSTEM, older, None, seed=1)
    assert after.countdowns == ()
    assert "When time runs out" in after.parts["clock"].text
    assert after.parts["patron"].name != older.parts["patron"].name
