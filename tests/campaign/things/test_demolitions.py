import pytest

from farstar.adventure.maps import PictureMap
from farstar.adventure.maps.breaches import breached, has_wall
from farstar.campaign.battlefield.board import Board
from farstar.campaign.clock.passing import Peril
from farstar.campaign.core.state import REFEREE
from farstar.combat import combat_rules
from farstar.combat.model.things import Thing
from farstar.dice import odds
from farstar.errors import RuleError
from farstar.systems import get_system
from tests.campaign.players import ANN, RIK, TESS
from tests.campaign.things.bench import DOOR, Bench

MACHINES = combat_rules(get_system("frontier")).machines
WALL = "wall:5,1"
VAULT = {"id": "gate", "kind": "lock", "at": [5, 2], "strength": "vault"}


def test_200_grams_do_5d10_and_75_within_a_metre_and_half_out_to_two():
    harm, radius = MACHINES.blast(4)
    assert (harm.dice, harm.bonus, radius) == (5, 75, 2)


@pytest.mark.parametrize(
    ("strength", "least", "most"),
    [("light", 26, 35), ("fortified", 52, 70), ("safe", 101, 200), ("vault", 202, 400)],
)
def test_each_row_of_structure_points(strength, least, most):
    outcomes = odds(MACHINES.structure_points(Thing(id="", name="Door", strength=strength))).outcomes
    assert (min(outcomes), max(outcomes)) == (least, most)


@pytest.mark.parametrize(
    ("gear", "settings", "points"),
    [
        ({"automatic-pistol": 1, "pistol-bulletclip": 1}, {"shots": 1}, 5),
        ({"automatic-rifle": 1, "rifle-bulletclip": 1}, {"shots": 1}, 5),
        ({"gyrojet-pistol": 1, "pistol-jetclip": 1}, {"shots": 1}, 10),
        ({"gyrojet-rifle": 1, "rifle-jetclip": 1}, {"shots": 1}, 10),
        ({"laser-pistol": 1, "powerclip": 1}, {"shots": 1, "seu": 7}, 35),
        ({"fragmentation-grenade": 1}, {}, 15),
        ({"recoilless-rifle": 1, "recoilless-shell": 1}, {}, 50),
        ({"rocket-launcher": 1, "rocket": 1}, {}, 75),
    ],
)
def test_each_row_of_damage_to_structures(gear, settings, points):
    table = Bench(gear=gear).run(VAULT)
    table.work("gate", next(iter(gear)), "1", who=TESS, **settings)
    assert table.damage("gate").points == points


def test_a_placed_grenade_does_30_and_needles_nothing():
    table = Bench(gear={"fragmentation-grenade": 1, "needler-pistol": 1, "pistol-needleclip": 1}).run(VAULT)
    table.do(REFEREE, "token", token=TESS, at=[4, 2])
    assert [one.id for one in table.jobs("gate", TESS).values() if one.group == "attack"] == [
        "fragmentation-grenade"
    ]
    table.work("gate", "fragmentation-grenade", "1", who=TESS)
    assert table.damage("gate").points == 30


def test_a_door_that_is_shot_through_is_gone_from_the_map():
    table = Bench().run()
    table.work(f"door:{DOOR}", "laser-pistol", "1", who=TESS, seu=7, shots=1)
    assert not Board.needed(table.campaign).doors
    table.do(ANN, "token", token=RIK, at=[6, 2])


def charged(thing=WALL, charges=2, *things):
    table = Bench().run(*things)
    assert table.preview(thing, "set-charge").target.number == 50
    table.work(thing, "set-charge", "50", charges=charges, timer=2, unit="minutes")
    return table


def test_a_charge_takes_7_less_the_skill_in_turns_and_then_runs_on_the_clock():
    table = charged()
    (timer,) = table.campaign.countdowns.values()
    assert (table.campaign.seconds, timer.name, timer.ends) == (30, "Charge on Wall", 150)
    gear = table.campaign.characters[RIK].gear
    assert (gear["tornadium"], gear["detonator"]) == (4, 2)


def test_a_failed_setting_uses_nothing_up():
    table = Bench().run()
    table.work(WALL, "set-charge", "51")
    assert (table.campaign.own_things, table.campaign.characters[RIK].gear["tornadium"]) == ({}, 6)


def test_a_breach_opens_the_map_and_undo_closes_it():
    table = charged()
    before = table.campaign
    number = table.do(REFEREE, "time", hours=1)
    assert table.campaign.seconds == 150
    assert "Wall is breached." in table.said(number)
    assert table.campaign.chart.rows[1][5] == "^"
    assert table.campaign.revealed != before.revealed
    assert (table.campaign.countdowns, table.campaign.own_things, table.count(RIK, "wounds")) == ({}, {}, 0)
    table.undo(number)
    assert (table.campaign.chart, table.campaign.own_things) == (before.chart, before.own_things)


def test_a_blast_does_half_at_two_metres_and_nothing_beyond():
    table = charged(WALL, 4)
    table.do(REFEREE, "token", token=RIK, at=[4, 1])
    table.do(REFEREE, "token", token=TESS, at=[3, 1])
    with pytest.raises(Peril, match=r"A charge would go off in that time, and catch Rik\."):
        table.do(REFEREE, "time", minutes=2)
    table.do(REFEREE, "time", minutes=2, regardless=True)
    assert table.count(RIK, "wounds") in range((5 + 75) // 2, (50 + 75) // 2 + 1)
    assert table.count(TESS, "wounds") == 0


@pytest.mark.parametrize("hidden", [True, False])
def test_an_unfound_charge_gives_no_warning_and_nor_does_one_that_is_being_defused(hidden):
    bomb = {"id": "bomb", "kind": "charge", "timer": "fuse", "at": [2, 2], "charges": 4, "hidden": hidden}
    table = Bench().run(bomb, countdowns=[{"id": "fuse", "name": "Fuse", "amount": 1, "unit": "turns"}])
    table.work(*(("here", "tracking") if hidden else ("bomb", "defuse-charge")), "100")
    assert table.count(RIK, "wounds") >= (5 + 75) // 2


def test_a_vault_holds_against_one_charge_and_a_thrown_one_does_half():
    table = charged("gate", 1, VAULT)
    table.do(REFEREE, "time", minutes=2)
    assert table.damage("gate").points in range(5, 51) and table.door() == "locked"
    far = Bench().run(VAULT)
    far.work("gate", "throw-charge", "1", charges=5, timer=1, unit="seconds")
    far.do(REFEREE, "time", turns=1)
    assert far.damage("gate").points in range(105 // 2, 150 // 2 + 1)


def test_defusing_is_10_harder_for_each_of_the_setters_levels_and_stops_the_clock():
    bomb = {"id": "bomb", "kind": "charge", "level": 3, "timer": "fuse", "at": [3, 2]}
    table = Bench().run(bomb, countdowns=[{"id": "fuse", "name": "Fuse", "amount": 1}])
    assert table.preview("bomb", "defuse-charge").target.number == 40
    table.work("bomb", "defuse-charge", "40")
    assert not table.campaign.countdowns
    with pytest.raises(RuleError, match="cannot be set off"):
        table.do(REFEREE, "change-thing", thing="bomb", change="set-off")


def test_in_a_fight_its_timer_runs_by_the_rounds():
    table = Bench().run().fight({"id": "thug", "system": "frontier", "name": "Thug"})
    table.do(REFEREE, "token", token=RIK, at=[4, 1])
    table.work(WALL, "set-charge", "1", charges=2, timer=6, unit="seconds")
    while table.campaign.own_things:
        table.order("end-turn")
    assert table.campaign.fight.round == 7 and table.campaign.chart.rows[1][5] == "^"


def test_on_a_picture_a_breach_cuts_the_wall_at_its_square():
    chart = PictureMap(name="Yard", width=6, height=6, walls=[[(3, 0), (3, 6)]], image="/9j/")
    holed = breached(chart, ((2, 2),), ())
    assert [round(point[1], 1) for line in holed.walls for point in line] == [0, 2, 3, 6]
    assert has_wall(chart, (2, 2)) and not has_wall(holed, (2, 2)) and not has_wall(chart, (1, 2))


def test_on_a_picture_a_secret_door_is_breached_as_the_wall_that_it_passes_for():
    door = {"ends": [(3, 2), (3, 3)], "kind": "secret"}
    walls = [[(3, 0), (3, 2)], [(3, 3), (3, 6)]]
    chart = PictureMap(name="Yard", width=6, height=6, walls=walls, doors=[door], image="/9j/")
    assert not breached(chart, ((2, 2),), ()).doors and breached(chart, ((2, 4),), ()).doors
