"""Lost control, damage and crashes. Rik has RS 50 and 100 Stamina. A hover car turns at 70, and brakes by 40."""

import pytest

from farstar.combat.model.things import Damage
from tests.campaign.players import RIK, TESS
from tests.campaign.things.bench import RIFLE, Chase, damaged

BEND, OBSTACLE = [("bend", 10)], [("obstacle", 10)]


def ones(count):
    return ",1" * count


@pytest.mark.parametrize(
    ("speed", "face", "position", "left"),
    [
        (75, 1, 110, 55),
        (75, 4, 110, 55),
        (75, 5, 110, 25),
        (100, 39, 110, 50),
        (100, 40, 140, 40),
        (100, 99, 140, 40),
        (100, 100, 160, 0),
        (200, 59, 210, 0),
    ],
)
def test_the_control_table_up_to_a_spin(speed, face, position, left):
    table = Chase(road=BEND, speed=speed)
    table.act("drive", f"51,{face}", speed=speed)
    assert (table.ride().position, table.ride().speed, table.count(RIK, "wounds")) == (position, left, 0)


@pytest.mark.parametrize(("speed", "face", "burns"), [(200, 60, False), (250, 99, False), (250, 100, True)])
def test_a_roll_hurts_all_aboard_and_wrecks_or_stalls_it(speed, face, burns):
    table = Chase(road=BEND, speed=speed)
    table.act("drive", f"51,{face}{ones(2 * (speed // 20))}", speed=speed)
    assert (table.count(RIK, "wounds"), table.count(TESS, "wounds")) == (speed // 20, speed // 20)
    assert (table.ride().speed, table.ride().burning) == (0, burns)
    assert (table.damage(table.ours).broken == "total") != (table.ride().stalled_until in range(2, 12))


def test_a_chase_is_played_to_a_crash_and_undone():
    table = Chase(road=OBSTACLE, speed=100)
    before = table.campaign
    number = table.act("drive", f"51{',6' * 10}", speed=100)
    assert "Hover car is wrecked." in table.said(number)
    assert (table.count(RIK, "wounds"), table.shown().troubles) == (30, ("wrecked",))
    table.undo(number)
    assert (table.campaign.fight, table.campaign.thing_states) == (before.fight, before.thing_states)
    assert table.count(RIK, "wounds") == table.count(TESS, "wounds") == 0


@pytest.mark.parametrize(
    ("model", "wounds"), [("hover-car", 1 + 5 * 3), ("hovercycle", 3 + 5 * 5), ("explorer", 0 + 5 * 1)]
)
def test_a_crash_does_2_more_a_die_on_a_cycle_and_2_less_in_an_explorer(model, wounds):
    table = Chase(model, OBSTACLE, speed=120)
    table.act("drive", "51" + ",1,3,3,3,3,3" * 2, speed=120)
    assert table.count(RIK, "wounds") == wounds


def test_a_skeinsuit_halves_a_crash():
    table = Chase(road=OBSTACLE, speed=100, gear={"military-skeinsuit": 1})
    table.act("drive", f"51{',6' * 10}", speed=100)
    assert table.count(TESS, "wounds") == 15


def test_a_slow_collision_stalls_it_and_costs_20_of_acceleration_and_turn_speed():
    table = damaged(Chase(road=BEND, speed=70), jammed="straight")
    assert table.preview("", "drive", speed=70).chance == 0
    table.act("drive", ones(6)[1:], speed=70)
    assert table.damage(table.ours) == Damage(jammed="straight", acceleration=20, turn_speed=20)
    assert table.ride().stalled_until in range(2, 12)


def shot(table, total, frailty=0):
    """Tess hits the other vehicle with a laser, so that the roll for damage comes to this."""
    seu = max(total - frailty - 20, 1)
    faces = total - frailty - seu
    table.act("laser-rifle", f"1,{faces // 2},{faces - faces // 2}", TESS, table.theirs, seu=seu, shots=1)


@pytest.mark.parametrize(
    ("total", "damage"),
    [
        (3, {}),
        (19, {}),
        (20, {"turn_speed": 15}),
        (21, {"acceleration": 20}),
        (22, {"top_speed": 30}),
        (23, {"jammed": "straight"}),
        (24, {"jammed": "straight"}),
        (25, {"jammed": "left"}),
        (26, {"jammed": "right"}),
        (27, {"fades": 20}),
    ],
)
def test_the_ground_damage_tables_lasting_rows(total, damage):
    table = Chase(gear=RIFLE)
    shot(table, total)
    assert table.damage(table.theirs) == Damage(**damage)


@pytest.mark.parametrize(
    ("total", "speed", "burns"), [(28, 0, False), (29, 0, False), (30, 80, True), (33, 80, True)]
)
def test_the_ground_damage_tables_spin_and_fire(total, speed, burns):
    table = Chase(gear=RIFLE)
    shot(table, total)
    assert (table.ride(table.theirs).speed, table.ride(table.theirs).burning) == (speed, burns)


def test_34_rolls_and_burns_and_the_fire_goes_on_hurting():
    table = Chase(gear=RIFLE)
    table.act("laser-rifle", f"1,10,10{ones(4)}", TESS, table.theirs, seu=14, shots=1)
    guard = table.combatant(table.guard)
    assert (guard.full_health - guard.health, table.ride(table.theirs).burning) == (4, True)
    table.end_round()
    assert guard.health - table.combatant(table.guard).health in range(1, 11)


@pytest.mark.parametrize(("foes", "frailty"), [("ground-cycle", 2), ("explorer", -2)])
def test_a_cycle_adds_2_to_the_roll_and_an_explorer_takes_2_off(foes, frailty):
    table = Chase(gear=RIFLE, foes=foes)
    shot(table, 20, frailty)
    assert table.damage(table.theirs) == Damage(turn_speed=15)


@pytest.mark.parametrize(
    ("total", "damage", "down_by"),
    [
        (19, {}, 0),
        *((total, {"acceleration": 30}, 0) for total in (20, 21)),
        *((total, {"turn_speed": 60}, 0) for total in (22, 24)),
        *((total, {"grounded": True}, 11) for total in (25, 28)),
        (34, {"grounded": True}, 3),
    ],
)
def test_the_flying_damage_table(total, damage, down_by):
    table = Chase(gear=RIFLE, foes="jetcopter")
    shot(table, total)
    assert (table.damage(table.theirs), table.ride(table.theirs).down_by) == (Damage(**damage), down_by)


@pytest.mark.parametrize(
    ("seu", "faces", "height"), [(9, "1", 20), (13, "99,15", 5), (9, "99,21" + ones(6), 0)]
)
def test_a_pilot_who_loses_control_drops_d100_metres(seu, faces, height):
    table = Chase(gear=RIFLE, foes="jetcopter")
    table.act("laser-rifle", f"1,10,10,{faces}", TESS, table.theirs, seu=seu, shots=1)
    assert (table.ride(table.theirs).height, table.damage(table.theirs).broken) == (
        height,
        "" if height else "major",
    )


def test_a_crash_from_75_metres_at_30_does_8d10():
    table = Chase("jetcopter", speed=30, height=75)
    table.act("stunt", f"51,76{',2' * 16}")
    assert table.count(RIK, "wounds") == 16


def test_a_burning_aircraft_crashes_in_two_turns_and_a_parawing_saves_a_jumper():
    table = Chase("jetcopter", speed=0, height=10, gear={"parawing": 1})
    rides = table.campaign.fight.rides | {
        table.ours: table.ride().model_copy(update={"falling": True, "down_by": 3})
    }
    table.campaign = table.campaign.model_copy(
        update={"fights": {"now": table.campaign.fight.model_copy(update={"rides": rides})}}
    )
    table.act("get-out", who=TESS)
    for _ in range(3):
        assert table.ride().height == 10
        table.end_round()
    assert (table.ride().height, table.count(TESS, "wounds")) == (0, 0)
    assert table.count(RIK, "wounds") in range(1, 11)
