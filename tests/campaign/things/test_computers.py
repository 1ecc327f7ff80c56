import pytest

from farstar.campaign import fight_views, journal_views, map_views
from farstar.campaign.core.state import REFEREE
from farstar.campaign.terminal_views import terminal_view
from farstar.combat import orders
from farstar.errors import RuleError
from tests.campaign.players import ANN, RIK
from tests.campaign.things.bench import Bench

DEVICES = (
    {"id": "gate", "kind": "lock", "at": [5, 2], "level": 6},
    {"id": "eye", "kind": "alarm", "camera": True, "at": [9, 1]},
    {"id": "guard", "kind": "robot", "level": 2, "at": [8, 3]},
    {"id": "twin", "kind": "computer", "level": 4, "at": [9, 2]},
)
BRAIN = {
    "id": "brain",
    "kind": "computer",
    "level": 3,
    "sets_off": ["guard"],
    "programs": [
        {"name": "Computer Security", "level": 2},
        {"name": "Installation Security", "level": 1, "controls": ["gate", "eye", "twin"]},
        {"name": "Robot Management", "level": 4, "controls": ["guard"]},
    ],
    "files": [{"name": "Roster", "text": "Xyzzy is on nights."}, {"name": "Diary", "text": "Plugh."}],
}


def screen(table):
    return terminal_view(table.campaign, ANN, RIK, "brain")


def inside(**fields):
    table = Bench().run(BRAIN | fields, *DEVICES)
    table.work("brain", "operate-computer", "1")
    table.work("brain", "bypass-security", "1")
    return table


def test_each_step_has_the_books_chance_and_comes_after_the_last():
    table = Bench().run(BRAIN, *DEVICES)
    with pytest.raises(RuleError, match="cannot be done to it now"):
        table.work("brain", "display-information", "1")
    steps = [("operate-computer", 90), ("bypass-security", 30), ("display-information", 70)]
    for job, chance in steps:
        if job == "bypass-security":
            assert table.preview("brain", "defeat-security").target.number == 60
        assert table.preview("brain", job).target.number == chance
        table.work("brain", job, str(chance))
    assert table.preview("brain", "manipulate-programs", level="4").target.number == 30
    assert table.preview("brain", "manipulate-programs", level="1").target.number == 60


def test_an_alien_computer_is_20_harder():
    assert Bench().run(BRAIN | {"alien": True}).preview("brain", "operate-computer").target.number == 70


def test_a_failed_defeat_costs_hours_and_a_failed_bypass_raises_the_alarm_and_each_has_one_try():
    table = Bench().run(BRAIN, *DEVICES)
    table.work("brain", "operate-computer", "1")
    table.work("brain", "defeat-security", "61")
    assert table.campaign.seconds - 6 in range(3600, 36_001, 3600)
    assert not screen(table).ringing
    assert "Brain raises the alarm." in table.said(table.work("brain", "bypass-security", "31"))
    assert table.combatant("Guard").side == "Foes"
    assert [table.jobs("brain")[job].barred for job in ("defeat-security", "bypass-security")] == [
        "Rik has had the one try at that."
    ] * 2


def test_a_file_reaches_nobody_until_it_is_opened_and_then_enters_the_journal():
    table = inside()
    assert screen(table).files is None
    table.work("brain", "display-information", "1")
    assert [(one.name, one.text) for one in screen(table).files] == [("Roster", None), ("Diary", None)]
    table.work("brain", "read:0")
    assert [one.text for one in screen(table).files] == ["Xyzzy is on nights.", None]
    noted = {one.name: one.text for one in table.campaign.journal.values()}
    assert noted["Roster"].startswith("Xyzzy") and "Diary" not in noted
    assert journal_views.SeenJournal(table.campaign, ANN).search("xyzzy")


def test_programs_obey_up_to_the_level_that_was_rolled_for():
    table = inside()
    assert not any(one.devices for one in screen(table).programs)
    table.work("brain", "manipulate-programs", "60", level="1")
    assert [[one.name for one in program.devices] for program in screen(table).programs] == [
        [],
        ["Gate", "Eye", "Twin"],
        [],
    ]
    assert "one try" in table.jobs("brain")["manipulate-programs"].barred


def test_a_program_opens_and_locks_a_door_and_stops_an_alarm():
    table = inside()
    table.work("brain", "manipulate-programs", "1", level="4")
    table.work("brain", "command:open:gate")
    assert table.door() == "open"
    table.work("brain", "command:lock:gate")
    assert table.door() == "locked"
    table.work("brain", "command:stop:eye")
    assert table.seen()["eye"].status == "switched off"


def test_a_camera_shows_its_room_and_who_is_in_it_for_as_long_as_it_is_watched():
    table = inside()
    table.work("brain", "manipulate-programs", "1", level="4")
    table.do(REFEREE, "new-fight")
    table.order("add", opponent={"id": "spy", "system": "frontier", "name": "Spy"}, at=[7, 1])

    def tokens():
        return {one.name for one in map_views.map_view(table.campaign, ANN).tokens}

    assert "Spy" not in tokens() and "guard" not in table.seen()
    table.work("brain", "command:look:eye")
    assert "Spy" in tokens() and "guard" in table.seen()
    table.work("brain", "command:look:eye")
    assert "Spy" not in tokens()


def test_its_robots_can_be_commanded_awake_or_asleep():
    table = inside()
    table.work("brain", "manipulate-programs", "1", level="4")
    table.do(REFEREE, "change-thing", thing="guard", change="set-off")
    table.work("brain", "command:serve:guard")
    assert table.combatant("Guard").side == "Party"
    table.work("brain", "command:stop:guard")
    assert table.combatant("Guard").out


def test_an_interface_reaches_another_computer_from_afar():
    table = inside()
    table.work("brain", "manipulate-programs", "1", level="4")
    assert table.preview("brain", "command:link:twin").target.number == 10
    table.work("brain", "command:link:twin", "10")
    table.work("twin", "operate-computer", "80")
    assert terminal_view(table.campaign, ANN, RIK, "twin").operated


@pytest.mark.parametrize(("level", "points"), [(1, 3), (2, 8), (3, 20), (4, 100), (5, 300), (6, 800)])
def test_its_structure_points_are_its_mass(level, points):
    table = Bench().run({"id": "brain", "kind": "computer", "level": level})
    table.work("brain", "laser-pistol", "1", who="c4", seu=1, shots=1)
    assert (table.state("brain").points, screen(table).down) == (points, "wrecked" if points <= 5 else "")


def test_a_player_is_warned_of_the_countdowns_that_they_know_and_a_job_may_outlast():
    clocks = [{"id": key, "name": key, "amount": 5, "secret": key == "Patrol"} for key in ("Dawn", "Patrol")]
    table = Bench().run({"id": "desk", "kind": "computer", "security": 1}, countdowns=clocks)
    table.work("desk", "operate-computer", "1")
    order = orders.Act(actor=RIK, thing="desk", manoeuvre="defeat-security")
    notes = " ".join(fight_views.previewed(table.campaign, ANN, order).notes)
    assert "“Dawn” may run out" in notes and "Patrol" not in notes
