"""The technician's jobs. Chances are those of the rulebook's formulas, for a skill of level 2."""

import pytest

from farstar.campaign import map_views
from farstar.campaign.core.state import REFEREE, NotAllowed
from farstar.errors import RuleError
from tests.campaign.players import ANN, BOB, RIK, TESS
from tests.campaign.things.bench import DOOR, ROOMS, Bench

LOCK = {"id": "gate", "kind": "lock", "at": [5, 2]}
PLATE = {"id": "plate", "kind": "alarm", "at": [4, 1]}
GUARD = {"id": "guard", "kind": "robot", "level": 2, "at": [8, 2]}


@pytest.mark.parametrize(
    ("level", "detect", "deactivate", "lock"),
    [(1, 50, 30, 40), (2, 40, 20, 30), (3, 30, 10, 20), (4, 20, 0, 10), (5, 10, -10, 0), (6, 0, -20, -10)],
)
def test_each_row_of_the_security_table(level, detect, deactivate, lock):
    table = Bench(level=3).run(LOCK | {"level": level}, {"id": "bell", "kind": "alarm", "level": level})
    assert table.preview("gate", "open-locks").target.number == lock + 30
    assert table.preview("bell", "deactivate-alarm").target.number == deactivate + 30
    table.work("here", "detect-alarm", str(detect + 31))
    assert "bell" not in table.seen()
    table.work("here", "detect-alarm", str(detect + 30))
    assert table.seen()["bell"].status == "armed"


def test_a_picked_lock_opens_its_door_and_takes_its_time_in_one_entry():
    table = Bench().run(LOCK | {"level": 2})
    before = table.campaign
    assert table.door() == "locked"
    assert table.jobs("gate")["open-locks"].note == "Techkit · 1d10 minutes◊"
    number = table.work("gate", "open-locks", "50")
    assert table.door() == "open"
    assert table.campaign.tokens[RIK].at[0] == 4
    assert table.campaign.seconds in range(60, 601, 60)
    assert table.campaign.revealed != before.revealed
    table.undo(number)
    assert (table.door(), table.campaign.seconds, table.campaign.tokens) == ("locked", 0, before.tokens)


def test_a_failed_pick_costs_only_time_and_a_player_cannot_take_it_back():
    table = Bench().run(LOCK | {"level": 2})
    number = table.work("gate", "open-locks", "51")
    assert table.door() == "locked"
    assert table.campaign.seconds
    with pytest.raises(NotAllowed):
        table.do(ANN, "undo", event=number)


def test_a_maps_own_locked_door_has_a_lock_of_level_1_once_it_has_been_tried():
    table = Bench().run(chart=ROOMS | {"cells": ROOMS["cells"].replace("+", "L")})
    assert "open-locks" not in table.jobs(f"door:{DOOR}")
    table.do(ANN, "door", door=DOOR, state="open")
    assert table.preview(f"door:{DOOR}", "open-locks").chance == 0.6
    table.work(f"door:{DOOR}", "open-locks", "60")
    assert table.door() == "open"


def test_a_job_needs_its_skill_its_toolkit_and_ones_own_character():
    table = Bench(kits={}).run(LOCK)
    with pytest.raises(RuleError, match="Rik has no techkit"):
        table.work("gate", "open-locks")
    with pytest.raises(RuleError, match="takes the Technician skill"):
        table.work("gate", "open-locks", who=TESS)
    with pytest.raises(NotAllowed):
        table.work("gate", "open-locks", by=BOB)


def test_what_is_unfound_is_refused_as_what_is_not_there_and_a_search_tells_nothing():
    table, bare = Bench().run(PLATE, GUARD), Bench().run()
    assert table.seen() == {}
    assert set(table.seen(REFEREE)) == {"plate", "guard"}
    for key in ("plate", "guard", "nothing", "wall:99,99", "wall:10,2", "foe:x", "person:x"):
        with pytest.raises(RuleError, match=r"^There is no such thing here\.$"):
            table.work(key, "deactivate-alarm")
    heard = [
        [(line.text, line.detail) for line in one.heard(ANN, one.work("here", "detect-alarm", "75"))]
        for one in (table, bare)
    ]
    assert heard[0] == heard[1]


def test_a_search_reaches_only_what_is_in_sight():
    table = Bench().run(PLATE, PLATE | {"id": "far", "at": [7, 1]})
    table.work("here", "detect-alarm", "1")
    assert set(table.seen()) == {"plate"}


def alarmed():
    counter = {"id": "noise", "name": "Noise", "amount": 3, "unit": "times"}
    patrol = {"id": "patrol", "name": "Patrol", "amount": 1}
    events = [{"id": "siege", "name": "Siege", "setting": "hall"}]
    wired = PLATE | {"sets_off": ["guard", "noise", "patrol", "siege"]}
    return Bench().run(wired, GUARD, countdowns=[counter, patrol], events=events)


def test_walking_into_an_alarm_wakes_robots_moves_counters_and_starts_events():
    table = alarmed()
    before = table.campaign
    assert set(before.countdowns) == {"noise"}
    number = table.do(ANN, "token", token=RIK, at=[3, 2])
    campaign = table.campaign
    assert "An alarm goes off." in table.said(number)
    assert "Plate" not in table.said(number) and "Guard" not in table.said(number)
    assert campaign.countdowns["noise"].steps == 1
    assert campaign.countdowns["patrol"].ends == 3600
    assert campaign.story.sprung == ("siege",)
    assert (table.combatant("Guard").at, campaign.fight.phase) == ((8, 2), "setup")
    assert not table.log(ANN)[-1].can_undo
    table.undo(number)
    assert table.campaign.model_dump(exclude={"events", "undone"}) == before.model_dump(
        exclude={"events", "undone"}
    )


@pytest.mark.parametrize(("faces", "rings"), [("50", False), ("51", True)])
def test_a_failed_deactivation_raises_the_alarm(faces, rings):
    table = alarmed()
    table.work("here", "detect-alarm", "1")
    table.work("plate", "deactivate-alarm", faces)
    assert table.seen()["plate"].status == ("alarm ringing" if rings else "switched off")
    table.do(ANN, "token", token=RIK, at=[4, 1])
    assert table.campaign.countdowns["noise"].steps == rings


def test_a_walk_stops_once_at_the_edge_of_a_known_alarm():
    table = Bench().run(PLATE | {"at": [4, 2], "hidden": False})
    table.do(REFEREE, "token", token=RIK, at=[1, 2])
    table.do(ANN, "token", token=RIK, at=[4, 2])
    assert (table.campaign.tokens[RIK].at, table.state("plate").ringing) == ((2, 2), False)
    table.do(ANN, "token", token=RIK, at=[4, 2])
    assert table.state("plate").ringing


def test_a_container_gives_its_goods_and_clue_once_and_trips_its_alarm():
    box = {"id": "box", "kind": "container", "contents": {"Stimdose": 2, "A glass eye": 1}, "credits": 70}
    box |= {"alarm": "bell", "leads_to": "map", "reveals": "It smells of cloves."}
    table = Bench().run(
        box, {"id": "bell", "kind": "alarm"}, clues=[{"id": "map", "name": "Map", "text": "X."}]
    )
    said = table.said(table.work("box", "open-locks", "1"))
    assert "cloves" in said and "A glass eye" in said and "An alarm goes off" in said
    assert "map" in table.campaign.story.told
    table.do(REFEREE, "change-thing", thing="box", change="shut")
    table.do(REFEREE, "change-thing", thing="box", change="open")
    assert (table.campaign.locker["stimdose"].count, table.campaign.purses["now"].credits) == (2, 70)


def test_machinery_allows_one_try_and_can_open_a_door():
    table = Bench().run(LOCK, {"id": "winch", "kind": "machinery", "sets_off": ["gate"]})
    table.work("winch", "operate-machinery", "71")
    with pytest.raises(RuleError, match="one try"):
        table.work("winch", "operate-machinery", "1")
    table.do(REFEREE, "change-thing", thing="winch", change="retry")
    table.work("winch", "operate-machinery", "70")
    assert table.door() == "open"


@pytest.mark.parametrize(("broken", "unit"), [("minor", 60), ("major", 3600), ("total", 36_000)])
def test_a_repair_takes_the_time_of_its_row(broken, unit):
    table = Bench().run({"id": "pump", "kind": "machinery", "broken": broken})
    assert table.preview("pump", "repair-machinery").chance == 0.6
    table.work("pump", "repair-machinery", "60", workshop=True)
    assert table.campaign.seconds in range(unit, 10 * unit + 1, unit)
    table.do(REFEREE, "time", days=11)
    assert table.seen()["pump"].status == "idle"


def test_a_field_repair_has_given_out_by_the_tenth_day():
    table = Bench().run({"id": "pump", "kind": "machinery", "broken": "minor"})
    table.work("pump", "repair-machinery", "60")
    table.do(REFEREE, "time", hours=19)
    assert table.seen()["pump"].status == "idle"
    assert "breaks down again" in table.said(table.do(REFEREE, "time", days=10))
    assert table.seen()["pump"].status == "broken"


def test_a_thing_added_on_a_door_locks_it_and_one_in_the_setting_stays_there():
    table = Bench().run(
        settings=[{"id": "hall", "name": "Hall", "map": "depot", "key": "1"}, {"id": "yard", "name": "Yard"}]
    )
    lock, crate = table.add("lock", at=[5, 2], level=3), table.add("container")
    assert table.door() == "locked"
    assert next(one.state for one in map_views.map_view(table.campaign, ANN).doors) == "closed"
    assert set(table.seen()) == {lock, crate}
    table.do(REFEREE, "go", setting="yard")
    assert table.seen() == {}


def test_a_paused_adventure_keeps_its_things_as_they_were():
    table = Bench().run(LOCK, {"id": "winch", "kind": "machinery"})
    crate = table.add("container")
    table.work("gate", "open-locks", "1")
    table.work("winch", "operate-machinery", "1")
    table.do(ANN, "door", door=DOOR, state="closed")
    table.do(REFEREE, "run")
    assert table.seen(REFEREE) == {}
    table.do(REFEREE, "resume", adventure="job")
    assert (table.door(), table.seen()["winch"].status, crate in table.seen()) == ("closed", "running", True)


def test_bx_has_the_same_chances():
    assert Bench("frontier-bx").run(LOCK | {"level": 2}).preview("gate", "open-locks").chance == 0.5


def test_d30_rolls_the_skill_that_the_game_lord_names_or_else_an_attribute():
    table = Bench("d30").run(
        LOCK | {"level": 3, "skill": "hacking"}, {"id": "box", "kind": "container", "level": 4}
    )
    assert table.preview("gate", "open-locks").chance == 0.5
    assert table.preview("box", "open-locks").chance == 0.5
    assert table.jobs("gate", TESS)["open-locks"].barred == "That takes hacking, which Tess does not have."
    table.work("gate", "open-locks", "50")
    assert table.door() == "open"
