"""Countdowns and counters."""

import pytest

from farstar.campaign import fight_views
from farstar.campaign.core.state import REFEREE, NotAllowed
from farstar.campaign.story.adventuring import awaited
from farstar.combat import orders
from farstar.errors import RuleError
from tests.campaign.clock.party import (
    DAY,
    HOUR,
    SYSTEMS,
    act,
    fighting,
    hurt,
    rounds,
    said,
    seated,
    wait,
)
from tests.campaign.players import ANN, RIK
from tests.campaign.story.test_adventuring import ADVENTURE

TIDE = {"id": "tide", "name": "The sea returns", "amount": 12, "event": "ambush", "text": "Xyzzy"}
WARNED = {
    "id": "xyzzy",
    "name": "Xyzzy is warned",
    "unit": "times",
    "amount": 2,
    "secret": True,
    "event": "ambush",
}


def running(*countdowns, **changes):
    table = seated()
    table.do(REFEREE, "run", adventure=ADVENTURE | {"countdowns": countdowns, "maps": {}} | changes)
    return table


def shown(table, seat=ANN):
    return {one.name: one.left for one in table.view(seat).clock.countdowns}


def key(table):
    return table.view(REFEREE).clock.countdowns[0].key


def test_one_stops_time_where_it_runs_out_and_starts_its_event():
    table = running(TIDE)
    wait(table, hours=2, minutes=30)
    assert shown(table) == {"The sea returns": "9 hours 30 minutes left"}
    assert "ambush" in awaited(table.campaign.adventure, table.campaign.story)
    number = wait(table, days=3)
    assert (table.campaign.seconds, table.campaign.story.sprung) == (12 * HOUR, ("ambush",))
    assert "Time is up. Play “Xyzzy strikes”." in said(table, number)
    assert "The sea returns: Time is up." in said(table, number, ANN)
    assert "xyzzy" not in str((table.log(ANN), table.view(ANN))).lower()
    table.do(REFEREE, "undo", event=number)
    assert (shown(table), table.campaign.story.sprung) == ({"The sea returns": "9 hours 30 minutes left"}, ())


@pytest.mark.parametrize("system", SYSTEMS)
def test_twenty_turns_are_twenty_rounds_of_a_fight(system):
    table = fighting(seated(system))
    table.do(REFEREE, "countdown", name="The liner explodes", amount=20, unit="turns")
    rounds(table, 19)
    assert shown(table) == {"The liner explodes": "1 turn left"}
    rounds(table, 1)
    assert shown(table) == {"The liner explodes": "run out"}


@pytest.mark.parametrize(("now", "at", "ends"), [(3, "12:00", 12), (12, "12:00", 32), (15, "09:00", 29)])
def test_a_time_of_day_is_the_next_such(now, at, ends):
    table = seated()
    wait(table, hours=now)
    table.do(REFEREE, "countdown", name="Tide", at=at)
    wait(table, days=5)
    assert table.campaign.seconds == ends * HOUR


@pytest.mark.parametrize(
    ("fields", "refusal"),
    [
        ({}, "how long"),
        ({"unit": "times"}, "how many"),
        ({"at": "20:00"}, "20 hours"),
        ({"amount": 1, "event": "x"}, "no event"),
    ],
)
def test_one_that_makes_no_sense_is_refused(fields, refusal):
    with pytest.raises(RuleError, match=refusal):
        seated().do(REFEREE, "countdown", name="Tide", **fields)


def test_a_counter_steps_once_for_each_part_and_by_hand_in_secret():
    table = running(WARNED | {"stepped_by": ["note"]})
    for _ in range(2):
        table.do(REFEREE, "tell", part="note")
    assert (shown(table, REFEREE), shown(table)) == ({"Xyzzy is warned": "1 of 2"}, {})
    wait(table, days=9)
    table.do(REFEREE, "change-countdown", countdown="xyzzy", steps=1)
    assert table.campaign.story.sprung == ("ambush",)
    assert "xyzzy" not in str((table.log(ANN), table.view(ANN))).lower()


def test_a_random_event_steps_a_counter_each_time():
    patrol = {"id": "patrol", "name": "Patrol", "chance": 100, "hours": 1}
    table = running(WARNED | {"stepped_by": ["patrol"]}, random_events=[patrol])
    wait(table, hours=1)
    assert not table.campaign.story.sprung
    wait(table, hours=1)
    assert table.campaign.story.sprung == ("ambush",)


def test_parts_start_and_stop_them_and_one_can_start_another():
    fuse = {
        "id": "fuse",
        "name": "Fuse",
        "amount": 5,
        "unit": "minutes",
        "started_by": ["ambush"],
        "stopped_by": ["note"],
    }
    table = running(TIDE | {"started_by": ["hall"]}, fuse)
    wait(table, hours=5)
    assert shown(table) == {}
    table.do(REFEREE, "go", setting="hall")
    wait(table, days=1)
    assert (table.campaign.seconds, shown(table)) == (
        17 * HOUR,
        {"The sea returns": "run out", "Fuse": "50 turns left"},
    )
    table.do(REFEREE, "tell", part="note")
    assert list(shown(table)) == ["The sea returns"]
    with pytest.raises(RuleError, match="what stops it"):
        table.do(REFEREE, "start-countdown", part="fuse")


def test_the_referee_can_extend_hide_stop_and_restart_one():
    table = running(TIDE)
    table.do(REFEREE, "change-countdown", countdown="tide", minutes=60)
    assert shown(table) == {"The sea returns": "13 hours left"}
    table.do(REFEREE, "change-countdown", countdown="tide", secret=True)
    assert shown(table) == {}
    table.do(REFEREE, "stop-countdown", countdown="tide")
    wait(table, days=1)
    table.do(REFEREE, "go", setting="hall")
    assert (shown(table, REFEREE), table.campaign.story.sprung) == ({}, ())
    table.do(REFEREE, "start-countdown", part="tide")
    assert shown(table) == {"The sea returns": "12 hours left"}
    with pytest.raises(NotAllowed):
        table.do(ANN, "stop-countdown", countdown="tide")


def test_a_hospital_is_not_cut_short_but_the_countdown_still_runs_out():
    table = running(TIDE)
    hurt(table, 30)
    act(table, "", "hospital", RIK)
    assert (table.campaign.seconds, table.campaign.story.sprung) == (2 * DAY, ("ambush",))


def test_edits_keep_the_time_and_the_awards_end_the_adventures_own():
    table = running(TIDE)
    table.do(REFEREE, "countdown", name="Rent", amount=8, unit="days")
    wait(table, hours=2)
    table.do(
        REFEREE, "run", adventure=ADVENTURE | {"countdowns": [TIDE | {"name": "The sea comes"}], "maps": {}}
    )
    assert shown(table)["The sea comes"] == "10 hours left"
    table.do(REFEREE, "conclude")
    assert list(shown(table)) == ["Rent"]


def test_a_random_event_does_not_carry_a_wait_past_one():
    table = running(TIDE, random_events=[{"id": "crabs", "name": "Crabs", "chance": 100, "hours": 1}])
    number = wait(table, days=1)
    assert table.campaign.seconds == 12 * HOUR
    assert "Time stops here, with 8 hours still to go." in said(table, number)


@pytest.mark.parametrize(("hours", "warned"), [(19, True), (20, False)])
def test_the_hospitals_form_warns_of_one_that_the_stay_would_pass(hours, warned):
    table = running(TIDE | {"amount": hours})
    hurt(table, 3)
    stay = orders.Act(manoeuvre="hospital", targets=(RIK,), settings={"free": True})
    notes = fight_views.previewed(table.campaign, REFEREE, stay).notes
    assert ("“The sea returns” runs out meanwhile: 19 hours left" in notes) == warned
