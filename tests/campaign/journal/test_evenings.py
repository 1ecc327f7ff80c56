"""Where evenings begin and end, and their recaps."""

from datetime import timedelta

import pytest

from farstar.campaign.core.events import EVERYONE
from farstar.campaign.core.state import REFEREE, NotAllowed
from farstar.campaign.journal.evenings import drafted, evenings, previous
from farstar.campaign.journal.timeline import PLAY, Played, StoryLine, Timeline
from tests.campaign import players
from tests.campaign.players import ANN, NOON
from tests.campaign.story.test_adventuring import running

FIRST = "**Errand:** The adventure begins.\n\n**Camp:** Tents."


@pytest.fixture
def wait(monkeypatch):
    return lambda **span: monkeypatch.setattr(players, "NOON", players.NOON + timedelta(**span))


def listed(table):
    play = (e for e in table.events if any(told.kind in PLAY and told.to == EVERYONE for told in e.told))
    timeline = Timeline().extended(len(table.events), (Played(e.number, e.at) for e in play), table.events)
    return evenings(table.campaign, timeline, players.NOON)


def test_a_long_gap_ends_an_evening_and_midweek_pottering_makes_none(wait):
    table = running()
    wait(hours=5)
    table.do(REFEREE, "time", hours=45)
    table.do(REFEREE, "tell", part="note")
    assert previous(listed(table)) is None
    wait(days=3)
    table.do(ANN, "say", text="Friday?")
    table.do(ANN, "roll", dice="1d6")
    assert previous(listed(table)).recap == f"{FIRST}\n\n**A note:** Go north."
    wait(days=4)
    table.do(REFEREE, "go", setting="hall")
    assert [(one.number, one.began, one.game_date, one.over) for one in listed(table)] == [
        (1, NOON, "Year 1, Day 1 to Day 3", True),
        (2, NOON + timedelta(days=7, hours=5), "Year 1, Day 3", False),
    ]


def test_the_button_ends_one_evening_however_often_and_early_it_is_pressed(wait):
    table = running()
    presses = [table.do(REFEREE, "next-evening") for _ in range(2)]
    assert [one.over for one in listed(table)] == [True, False] and previous(listed(table)).recap == FIRST
    wait(days=7)
    table.do(REFEREE, "go", setting="hall")
    assert [one.began for one in listed(table)] == [NOON, NOON + timedelta(days=7)]
    with pytest.raises(NotAllowed):
        table.do(ANN, "next-evening")
    for press in presses:
        table.do(REFEREE, "undo", event=press)
    assert [one.recap for one in listed(table)] == [FIRST, "**Hall:** Dust."]


def test_a_written_recap_is_followed_by_what_is_told_later_and_not_undone():
    table = running()
    start = listed(table)[0].start
    table.do(REFEREE, "recap", start=start, text="We camped.", seen=FIRST, title="Mud")
    table.do(REFEREE, "undo", event=table.do(REFEREE, "tell", part="x"))
    table.do(REFEREE, "tell", part="note")
    assert [(one.title, one.recap) for one in listed(table)] == [
        ("Mud", "We camped.\n\n**A note:** Go north.")
    ]
    table.do(REFEREE, "recap", start=start, text="From another tab.", seen=FIRST)
    assert all(words in listed(table)[0].recap for words in ("We camped.", "From another tab."))
    table.do(REFEREE, "recap", start=start, text="")
    assert listed(table)[0].recap == f"{FIRST}\n\n**A note:** Go north."


def test_a_draft_is_short_and_fits_its_box():
    long = StoryLine(1, "A *star*", "The sand goes on for ever, they say, in every direction. " * 9)
    assert drafted([long, long], 1000) == f"**A \\*star\\*:** {long.text[: 4 * 57 - 1]}"
    assert drafted([long, StoryLine(2, "", "The end.")], 100) == "The end."


def test_a_draft_does_not_stop_within_a_quotation():
    opening = "A lamp burns at the top of the long stair, and a sign hangs from it."
    text = f"{opening} It says “Do come up. {'Mind the step and the gulls, ' * 9}please.”"
    assert drafted([StoryLine(1, "", text)], 1000) == opening
