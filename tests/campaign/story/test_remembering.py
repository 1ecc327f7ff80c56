"""A campaign remembers what it has played, and what play left behind."""

import pytest

from farstar.adventure.generator import generate
from farstar.campaign.core.events import replay
from farstar.campaign.core.state import REFEREE
from farstar.campaign.story.remembering import history
from farstar.errors import RuleError
from farstar.systems import get_system
from tests.adventure.generator.support import peaceful, telling
from tests.campaign.players import Table

FRONTIER = get_system("frontier")


@pytest.fixture(scope="module")
def story():
    return telling(FRONTIER, "ransom", party_size=2)


@pytest.fixture
def table(story):
    table = Table()
    table.do(REFEREE, "run", adventure=story)
    return table


def left_behind(table):
    return {hook.kind: hook.name for hook in history(table.campaign)[-1].threads}


def fight_the_villain(table, story, *orders):
    event = next(one for one in story.events if "villain" in [foes.who for foes in one.foes])
    table.do(REFEREE, "enter", room=event.room)
    table.do(REFEREE, "stage", event=event.id)
    table.do(REFEREE, "fight", order={"do": "start"})
    villain = next(
        one.id for one in table.campaign.fight.combatants if one.name == story.parts["villain"].name
    )
    for order in orders:
        table.do(REFEREE, "fight", order=order | {"who": [villain]})
    table.do(REFEREE, "fight", order={"do": "end"})


def test_a_sequel_has_the_villain_who_fled_the_ally_the_cold_clue_and_the_faction(table, story):
    clue = next(one for one in story.clues if one.leads_to and "lair" not in one.leads_to)
    ally = story.parts[story.origin.facts["ends/ally"]]
    for part in (clue, ally):
        table.do(REFEREE, "tell", part=part.id)
    fight_the_villain(table, story, {"do": "leave"})
    table.do(REFEREE, "conclude")
    villain = story.parts["villain"]
    assert left_behind(table) == {
        "escaped": villain.name,
        "saved": ally.name,
        "unfollowed": clue.name,
        "crossed": story.origin.facts["ends/faction"],
    }
    sequel = generate(FRONTIER, [], seed=1, party_size=2, sequel_to=history(table.campaign)[-1])
    assert all(name in sequel.briefing + sequel.before for name in left_behind(table).values())
    assert sequel.parts["escaped-old"].statistics.stats == villain.statistics.stats


def test_a_villain_who_was_struck_down_does_not_come_back(table, story):
    fight_the_villain(table, story, {"do": "damage", "points": 500})
    assert "escaped" not in left_behind(table)


def test_the_referee_has_the_last_word_and_can_take_it_back(table, story):
    with pytest.raises(RuleError, match="no such cast member"):
        table.do(REFEREE, "conclude", aftermath={"escaped": ["lair"]})
    ended = table.do(REFEREE, "conclude", aftermath={"escaped": ["lieutenant"], "crossed": "the dockers"})
    assert left_behind(table) == {"escaped": story.parts["lieutenant"].name, "crossed": "the dockers"}
    table.do(REFEREE, "undo", event=ended)
    assert left_behind(table) == {}


def test_twelve_adventures_run_at_one_table_share_no_plot():
    table, plots = Table(), set()
    for seed in range(12):
        story = generate(peaceful(FRONTIER), [], seed=seed, length="short", avoid=history(table.campaign))
        table.do(REFEREE, "run", adventure=story)
        plots.add(story.origin.facts["plot/id"])
    assert len(plots) == len(history(table.campaign)) == 12
    assert history(replay(table.founded, table.events)) == history(table.campaign)
