"""An adventure as the first release generated it, from material that is gone."""

from pathlib import Path

import pytest

from farstar.adventure.generator import changes, generate, lock, reroll
from farstar.adventure.maps import connected
from farstar.adventure.model import Clue
from farstar.adventure.review import review
from farstar.campaign.core.state import REFEREE
from farstar.errors import RuleError
from farstar.formats.native.adventures import ADVENTURE
from farstar.systems import get_system
from tests.adventure.generator.support import peaceful
from tests.campaign.players import RIK, Table

SYSTEM = peaceful(get_system("frontier"))
SAMPLES = Path(__file__).parents[2] / "samples"
OLDER = ADVENTURE.load(SAMPLES / "adventure-v1-generated.yaml")


def test_it_opens_and_locks():
    assert review(SYSTEM, OLDER) == []
    locked = lock(OLDER, ["villain", "lair-map"])
    assert ADVENTURE.loads(ADVENTURE.dumps(locked)).locked == ("villain", "lair-map")
    with pytest.raises(RuleError, match="is locked"):
        reroll(SYSTEM, locked, "villain")


def test_a_person_is_rerolled_and_the_rest_follows():
    after = reroll(SYSTEM, OLDER, "villain", seed=1)
    assert OLDER.parts["villain"].name.split()[-1] not in after.model_dump_json(exclude={"origin"})
    assert after.parts.keys() == OLDER.parts.keys()
    assert review(SYSTEM, after) == []


def test_a_map_is_rerolled_alone():
    after = reroll(SYSTEM, OLDER, "lair-map", seed=1)
    assert changes(OLDER, after) == ["lair-map"]
    assert connected(after.maps["lair-map"])


def test_all_of_it_is_rerolled_round_the_referees_own_parts():
    own = Clue(id="mine", name="Mine", text="Soon.")
    after = reroll(SYSTEM, OLDER.model_copy(update={"clues": (*OLDER.clues, own)}), None, seed=1)
    assert after.parts["mine"] == own
    assert after.rooms and after.origin.facts["plot/id"] != OLDER.origin.facts["plot/id"]


@pytest.mark.parametrize(("adventure", "part"), [(OLDER, "lair-event-1"), (lock(OLDER, ["patron"]), None)])
def test_what_cannot_be_rerolled_says_why(adventure, part):
    with pytest.raises(RuleError, match="An earlier Farstar generated"):
        reroll(SYSTEM, adventure, part)


def test_it_has_a_sequel():
    assert OLDER.loose_ends[0] in generate(SYSTEM, [], seed=1, sequel_to=OLDER).briefing


@pytest.mark.parametrize("name", ["adventure-v1-generated-fights.yaml", "adventure-v1-rooms.yaml"])
def test_a_frozen_one_runs_from_its_first_setting_to_its_awards(name):
    story, table = ADVENTURE.load(SAMPLES / name), Table()
    table.do(REFEREE, "run", adventure=story)
    fight = next(one for one in story.events if one.foes and one.setting)
    table.do(REFEREE, "go", setting=fight.setting)
    table.do(REFEREE, "stage", event=fight.id)
    assert [foe.name for foe in table.campaign.fight.opponents.values()] == [
        story.parts[foes.who].statistics.name for foes in fight.foes
    ]
    table.do(REFEREE, "conclude")
    assert table.count(RIK, "xp") == story.awards.experience
