import pytest

from farstar.campaign.core.state import REFEREE
from farstar.combat import combat_rules
from farstar.errors import RuleError
from farstar.systems import get_system
from tests.campaign.players import ANN, RIK
from tests.campaign.things.bench import Bench

GUARD = {"id": "guard", "kind": "robot", "level": 3, "mission": "Hold the hall", "functions": ["Ignore cats"]}
FOE = "foe:level-3-security-robot-1"


def standing_by(**fields):
    return Bench().run(GUARD | fields, chart=None)


def fighting(system="frontier", kind="security"):
    return Bench(system).fight(combat_rules(get_system(system)).bestiary.robot(kind, 3))


@pytest.mark.parametrize("system", ["frontier", "frontier-bx"])
def test_the_books_chances_against_a_robot_of_level_3(system):
    table = Bench(system).run(GUARD | {"security": 1, "broken": "minor"}, chart=None)
    first = {"identify-robot": 90, "activate-robot": 100, "remove-security-lock": 60, "repair-robot": 30}
    assert {job: table.preview("guard", job).target.number for job in first} == first
    assert "lock must be removed" in table.preview("guard", "alter-mission").refusal
    table.work("guard", "remove-security-lock", "60")
    then = {"list-functions": 80, "alter-mission": 40}
    assert {job: table.preview("guard", job).target.number for job in then} == then
    assert table.preview("guard", "alter-function", words="Sing").target.number == 50


def test_its_orders_are_secret_until_listed_and_can_then_be_altered():
    table = standing_by()
    assert "Ignore cats" not in repr((table.seen(), table.jobs("guard")))
    assert "Ignore cats" in table.said(table.work("guard", "list-functions", "80"))
    table.work("guard", "alter-function", "50", function="0", words="Ignore us")
    table.work("guard", "alter-function", "50", function="new", words="Hum")
    assert table.seen()["guard"].facts == {"Mission": "Hold the hall", "Functions": "Ignore us; Hum"}


def test_a_new_mission_takes_1d10_minutes_and_its_level_and_lets_it_join_the_party():
    table = standing_by()
    with pytest.raises(RuleError, match="does not take the party's orders"):
        table.do(ANN, "take-along", thing="guard")
    assert "1d10+3 minutes" in table.jobs("guard")["alter-mission"].note
    table.work("guard", "alter-mission", "40", words="Carry our bags")
    assert table.campaign.seconds in range(240, 781, 60)
    table.do(ANN, "take-along", thing="guard")
    ((key, companion),) = table.campaign.companions.items()
    assert (companion.name, companion.seat, list(table.seen())) == ("Guard", ANN, [f"foe:{key}"])


@pytest.mark.parametrize(
    ("face", "status"),
    [
        *((face, "standing by") for face in (1, 25)),
        *((face, "switched off") for face in (26, 50)),
        *((face, "short circuit") for face in (51, 75)),
        *((face, "haywire") for face in (76, 90)),
    ],
)
def test_each_row_of_the_malfunction_table(face, status):
    table = standing_by()
    table.work("guard", "alter-mission", f"41,{face}")
    assert [one.status for one in table.seen().values() if one.kind == "robot"] == [status]
    assert table.count(RIK, "wounds") == 0


@pytest.mark.parametrize(("face", "model", "wounds"), [(91, "security", 7), (100, "heavy-duty", 14)])
def test_an_explosion_does_2d10_times_the_parabatterys_type(face, model, wounds):
    table = standing_by(model=model)
    table.work("guard", "alter-mission", f"41,{face},3,4")
    assert (table.count(RIK, "wounds"), table.seen()["guard"].status) == (wounds, "wrecked")


def test_a_lost_program_leaves_it_running_on_the_others_but_unable_to_fight():
    bestiary = combat_rules(get_system("frontier")).bestiary
    robot = bestiary.robot("security", 3)
    two = robot.programming.model_copy(update={"programs": ("Restrain", "Restrain II")})
    table = Bench().fight(robot.model_copy(update={"programming": two}))
    table.work(FOE, "alter-mission", "41,26")
    state = table.campaign.fight.combatants[-1].machine
    assert len(state.lost_programs) == 1 and not state.off
    assert state.disarmed == (state.lost_programs == ("Restrain",))


@pytest.mark.parametrize("system", ["frontier", "frontier-bx", "d30"])
def test_it_is_switched_off_in_a_fight_with_one_action(system):
    table = fighting(system, "maintenance")
    key = "foe:level-3-maintenance-robot-1"
    number = table.work(key, "activate-robot", "1", by=REFEREE)
    assert table.combatant(key[4:]).out
    assert "Last side standing: Party." in table.said(number)
    assert table.campaign.seconds <= 6


def test_reprogrammed_in_a_fight_it_changes_side_and_can_then_become_a_companion():
    table = fighting()
    table.work(FOE, "alter-mission", "40")
    assert table.combatant(FOE[4:]).side == "Party"
    (busy,) = table.combatant(RIK).effects
    assert busy.rounds in range(4, 14)
    with pytest.raises(RuleError, match="until the fight is over"):
        table.do(ANN, "take-along", thing=FOE)
    table.order("end")
    assert not table.combatant(RIK).effects
    table.do(ANN, "take-along", thing=FOE)
    assert [one.seat for one in table.campaign.companions.values()] == [ANN]


def test_a_short_circuit_loses_it_every_other_turn():
    table = fighting()
    table.work(FOE, "alter-mission", "41,51")
    turns = []
    while (fight := table.campaign.fight).round < 5:
        if table.combatant(FOE[4:]).may_act:
            turns.append(fight.round)
        table.order("end-turn")
    assert turns == [2, 4]


def test_hours_of_repair_wait_for_the_end_of_the_fight_and_raise_a_wreck():
    table = fighting()
    table.order("damage", who=[FOE[4:]], points=100)
    assert "cannot be done in a fight" in table.jobs(FOE)["repair-robot"].barred
    table.order("end")
    table.work(FOE, "repair-robot", "30")
    assert table.combatant(FOE[4:]).health == 100
    assert table.campaign.seconds >= 36_000


def test_one_that_is_switched_off_sleeps_through_its_alarm():
    table = Bench().run(GUARD, {"id": "bell", "kind": "alarm", "sets_off": ["guard"]}, chart=None)
    table.work("guard", "activate-robot", "100")
    table.do(REFEREE, "change-thing", thing="bell", change="set-off")
    assert not table.campaign.fight


@pytest.mark.parametrize("next_step", ["clear-fight", "new-fight"])
def test_when_its_fight_is_put_away_it_stands_in_its_old_place_as_it_was_left(next_step):
    robots = [{"id": key, "kind": "robot", "level": 2, "at": [3, y]} for y, key in enumerate("abc", 1)]
    table = Bench().run(*robots)
    for key in "abc":
        table.do(REFEREE, "change-thing", thing=key, change="set-off")
    a, b, _ = (one.id for one in table.campaign.fight.combatants if one.thing)
    table.fight().work(f"foe:{a}", "activate-robot", "1", by=REFEREE)
    table.order("damage", who=[b], points=100)
    table.order("end")
    number = table.do(REFEREE, next_step)
    left = {key: (one.status, one.at) for key, one in table.seen().items()}
    assert left == {"a": ("switched off", (3, 1)), "b": ("wrecked", (3, 2)), "c": ("standing by", (3, 3))}
    table.undo(number)
    assert all(key.startswith("foe:") for key in table.seen()) and len(table.seen()) == 3


def test_one_that_is_taken_along_after_its_fight_is_not_left_behind_too():
    table = standing_by()
    table.do(REFEREE, "change-thing", thing="guard", change="set-off")
    table.fight().order("end")
    (key,) = table.seen()
    table.do(REFEREE, "take-along", thing=key)
    table.do(REFEREE, "clear-fight")
    assert [one.owned for one in table.seen().values()] == [True]
