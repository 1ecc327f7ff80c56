"""A side adventure costs the first one nothing."""

import pytest

from farstar.campaign import map_views
from farstar.campaign.core.state import REFEREE
from farstar.campaign.state_check import fault
from farstar.campaign.story_views import story_view
from farstar.errors import RuleError
from tests.campaign.clock.party import (
    DAY,
    HOUR,
    combatant,
    fighting,
    order,
    seated,
    thug,
    wait,
)
from tests.campaign.players import ANN, RIK
from tests.campaign.story.test_adventuring import ADVENTURE
from tests.web.frozen_play import noise

FIRST = ADVENTURE | {"start": "hall", "countdowns": [{"id": "tide", "name": "Tide", "amount": 12}]}
# Its maps have the same keys as the first's.
SIDE = ADVENTURE | {"id": "b", "title": "Side job", "start": "hall"}


def under_way():
    table = seated()
    table.do(REFEREE, "run", adventure=FIRST)
    table.do(REFEREE, "tell", part="note")
    table.do(REFEREE, "uncover", at=(14, 1))
    table.do(REFEREE, "door", door="14.5,1.5", state="open")
    table.do(ANN, "token", token=RIK, at=(15, 2))
    wait(table, hours=2)
    return table


def seen(table):
    story = story_view(table.campaign, ANN)
    countdowns = [one.left for one in table.view(ANN).clock.countdowns]
    return story.title, story.setting, story.clues, map_views.map_view(table.campaign, ANN), countdowns


@pytest.mark.parametrize("back", [{"do": "resume", "adventure": "a"}, {"do": "run", "adventure": FIRST}])
def test_fog_doors_clues_tokens_and_countdowns_wait_while_the_clock_runs_on(back):
    table = under_way()
    before = seen(table)
    table.do(REFEREE, "run", adventure=SIDE)
    assert (table.campaign.seconds, seen(table)[2], seen(table)[4]) == (2 * HOUR, (), [])
    assert seen(table)[3] != before[3] and not fault(table.campaign)
    wait(table, days=3)
    side = seen(table)
    table.do(REFEREE, **back)
    assert (seen(table), table.campaign.seconds) == (before, 3 * DAY + 2 * HOUR)
    assert ([one.title for one in table.view(REFEREE).paused], table.view(ANN).paused) == (["Side job"], ())
    table.do(REFEREE, "resume", adventure="b")
    assert seen(table) == side


def test_foes_yet_to_be_met_wait_with_their_adventure():
    table = seated()
    table.do(REFEREE, "run", adventure=FIRST)
    fighting(table)
    order(table, "add", opponent=thug(name="Lurker"), at=(16, 2))
    order(table, "end")
    table.do(REFEREE, "run", adventure=SIDE)
    assert table.campaign.fight is None
    table.do(REFEREE, "resume", adventure="a")
    assert (combatant(table, "lurker-1").at, combatant(table, "lurker-1").unmet) == ((16, 2), True)
    assert "Lurker" not in str(table.log(ANN))


def test_an_adventure_that_is_over_or_abandoned_begins_afresh():
    table = under_way()
    table.do(REFEREE, "run")
    assert (table.campaign.story, table.campaign.seconds) == (None, 2 * HOUR)
    table.do(REFEREE, "abandon", adventure="a")
    table.do(REFEREE, "run", adventure=FIRST)
    assert seen(table)[2] == ()
    table.do(REFEREE, "conclude")
    table.do(REFEREE, "run", adventure=SIDE)
    with pytest.raises(RuleError, match="not paused"):
        table.do(REFEREE, "resume", adventure="a")


def test_switching_is_one_undo():
    table = under_way()
    before = seen(table)
    table.do(REFEREE, "undo", event=table.do(REFEREE, "run", adventure=SIDE))
    assert seen(table) == before and not table.campaign.pauses


def test_the_time_that_an_earlier_release_kept_in_the_story_carries_on():
    table = under_way()
    story = table.campaign.story.model_copy(update={"seconds": 27 * HOUR})
    table.campaign = table.campaign.model_copy(
        update={"clocks": {}, "countdowns": {}, "stories": {"now": story}}
    )
    assert table.view(ANN).clock.date == "Year 1, Day 2, 07:00"
    number = table.do(REFEREE, "run", adventure=SIDE)
    assert table.view(ANN).clock.date == "Year 1, Day 2, 07:00"
    table.do(REFEREE, "undo", event=number)
    wait(table, hours=1)
    assert story_view(table.campaign, ANN).clock == "Day 2, 08:00"


def test_a_paused_adventure_comes_back_from_its_entry_with_its_pictures():
    clues = [{"id": "note", "name": "A note", "text": "Go north.", "picture": noise(8, 1)}]
    table = seated()
    table.do(REFEREE, "run", adventure=FIRST | {"clues": clues})
    first = table.campaign.adventure
    paused = table.do(REFEREE, "run", adventure=FIRST | {"clues": clues, "id": "twin"})
    table.do(REFEREE, "undo", event=table.do(REFEREE, "undo", event=paused))
    assert [one.id for one in table.campaign.adventures.values()] == ["twin"]
    table.do(REFEREE, "resume", adventure="a")
    assert table.campaign.adventure == first


def test_one_whose_entry_is_lost_can_be_abandoned():
    table = under_way()
    table.do(REFEREE, "run")
    table.events.pop()
    with pytest.raises(RuleError, match="The entry that paused Errand is damaged"):
        table.do(REFEREE, "resume", adventure="a")
    table.do(REFEREE, "abandon", adventure="a")
    assert not table.campaign.pauses
