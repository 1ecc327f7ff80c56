"""Setting up a chase, and driving. Rik has RS 50 and 100 Stamina. A hover car turns at 70, and brakes by 40."""

import pytest

from farstar.campaign import chase_views, fight_views
from farstar.campaign.core.state import REFEREE
from farstar.campaign.state_check import fault
from farstar.combat import orders
from farstar.combat.machines.vehicles import roads
from farstar.combat.model.things import Damage
from farstar.dice import SeededRoller
from farstar.errors import RuleError
from tests.campaign.players import ANN, RIK, TESS
from tests.campaign.things.bench import RIFLE, Bench, Chase, damaged

BEND, OBSTACLE = [("bend", 10)], [("obstacle", 10)]


def ones(count):
    return ",1" * count


def test_speed_changes_by_no_more_than_acceleration_or_deceleration():
    table = Chase(speed=100)
    for speed in (59, 181):
        with pytest.raises(RuleError, match="from 60 to 180"):
            table.act("drive", speed=speed)
    table.act("drive", speed=180)
    assert (table.ride().position, table.combatant(TESS).position, table.state(table.ours).driven) == (
        280,
        280,
        180,
    )


def test_a_bend_needs_no_roll_at_turn_speed_and_an_rs_check_above():
    table = Chase(road=BEND)
    assert [table.preview("", "drive", speed=speed).chance for speed in (70, 71)] == [1, 0.5]
    table.act("drive", "50", speed=71)
    assert table.ride().position == 171


def test_the_driver_is_told_whether_there_is_time_to_brake_for_the_next_bend():
    table = Chase(road=[("bend", 250)], speed=100)
    assert table.preview("", "drive", speed=150).notes == ("No time to brake for the bend",)
    assert table.preview("", "drive", speed=110).notes == ("Time to brake for the bend",)
    assert [pace.speed for pace in chase_views.paces(table.campaign, REFEREE, RIK)] == [60, 100, 140, 180]


def test_an_aircraft_climbs_clear_of_the_road():
    table = Chase("aircar", OBSTACLE, speed=300)
    assert [table.preview("", "drive", speed=300, climb=climb).chance for climb in (0, 1)] == [0.5, 1]
    assert "must stop to land" in table.preview("", "drive", speed=300, climb=-20).refusal


def terms(table, thing="", targets=()):
    act = orders.Act(actor=TESS, manoeuvre="laser-rifle", thing=thing, targets=targets)
    return {
        term.label: term.amount
        for term in fight_views.previewed(table.campaign, REFEREE, act).target.terms[1:]
    }


def test_the_modifiers_for_shooting_from_and_at_a_vehicle():
    table = Chase(gear=RIFLE, speed=100)
    table.act("drive", speed=150)
    assert terms(table, table.theirs) == {"extreme range": -80, "in a moving vehicle": -10}
    inside = {"target in a moving vehicle": -10, "hard cover": -20}
    assert terms(table, targets=[table.guard]) == terms(table, table.theirs) | inside
    fast = Chase(gear=RIFLE, speed=100)
    fast.act("drive", speed=151)
    assert terms(fast, fast.theirs)["in a speeding vehicle"] == -20


def test_needles_do_nothing_to_a_vehicle_and_need_an_opening():
    table = Chase(gear={"needler-rifle": 1, "rifle-needleclip": 1})
    assert not [one for one in table.jobs(table.theirs, TESS).values() if one.group == "attack"]
    with pytest.raises(RuleError, match="until a window"):
        table.order("act", actor=TESS, manoeuvre="needler-rifle", targets=[table.guard])


@pytest.mark.parametrize(("faces", "position", "speed"), [("50", 150, 0), ("51,1", 100, 50)])
def test_an_emergency_stop_covers_half_its_speed(faces, position, speed):
    table = Chase(speed=100)
    table.act("emergency-stop", faces)
    assert (table.ride().position, table.ride().speed) == (position, speed)


def test_a_skid_turn_is_for_wheels_at_60_to_80_and_a_hover_car_pivots():
    assert [("skid-turn" in Chase("ground-car", speed=speed).jobs("")) for speed in (59, 60, 80, 81)] == [
        False,
        True,
        True,
        False,
    ]
    table = Chase("ground-car", speed=60)
    table.act("skid-turn", "50")
    assert (table.ride().position, table.ride().speed, table.ride().heading) == (120, 0, -1)
    hover = Chase(speed=0)
    hover.act("turn-about")
    hover.act("drive", speed=30)
    assert hover.ride().position == 70


def test_a_ram_from_behind_is_at_the_difference_of_speeds_and_head_on_at_their_sum():
    table = Chase(speed=60)
    assert table.preview("", "ram", who=table.guard).notes == ("Both collide at 80",)
    head_on = Chase(speed=0)
    head_on.act("turn-about")
    assert head_on.preview("", "ram", who=head_on.guard).notes == ("Both collide at 140",)
    head_on.act("drive", speed=20)
    assert head_on.preview("", "ram", who=head_on.guard).notes == ("Both collide at 160",)


def test_a_technician_patches_one_fault_in_a_turn():
    table = damaged(Chase(), jammed="left", top_speed=30)
    table.act("patch", "60")
    assert table.damage(table.ours) == Damage(top_speed=30)


def test_one_that_nobody_drives_runs_on_and_one_with_no_driver_slows():
    table = Chase(speed=100)
    table.end_round()
    assert table.ride().position == 200
    table.order("damage", who=[RIK], points=100)
    table.end_round()
    assert (table.ride().position, table.ride().speed) == (260, 60)
    table.act("take-the-wheel", who=TESS)
    assert table.shown().driver == "Tess"


@pytest.mark.parametrize("system", ["frontier", "frontier-bx", "d30"])
@pytest.mark.parametrize("ground", roads.GROUNDS)
def test_proposed_turns_play_any_chase_and_its_vehicles_go_with_it(system, ground):
    table, model = Bench(system), "Buggy" if system == "d30" else "explorer"
    foe = "level-1-service-robot" if system == "d30" else "typical-human"
    crews = [{"vehicle": model, "speed": 90, "driver": RIK, "riders": [TESS]}]
    setting_up = {
        "crews": crews,
        "foes_ride": "Buggy" if system == "d30" else "glijet",
        "foes_speed": 90,
        "opponent": foe,
    }
    if (system, ground) == ("d30", "water"):
        with pytest.raises(RuleError, match="cannot cross open water"):
            table.do(REFEREE, "chase", **setting_up, ground=ground)
        return
    table.do(REFEREE, "chase", **setting_up, ground=ground)
    while (fight := table.campaign.fight).round < 4:
        up = fight_views.fight_view(table.campaign, REFEREE).turn
        table.do(
            REFEREE,
            "play-turns",
            round=fight.round,
            turns=[fight_views.proposed(table.campaign, REFEREE, [up])[0].turn],
        )
    assert chase_views.chase_view(table.campaign, ANN).rides[0].position > 100
    table.order("end")
    table.do(REFEREE, "clear-fight")
    assert (table.campaign.own_things, table.campaign.thing_states, table.campaign.between_fights) == (
        {},
        {},
        {},
    )


def test_bx_checks_dex_and_converts_a_crash_as_it_does_a_weapon():
    table = Chase(road=OBSTACLE, speed=100, system="frontier-bx")
    assert table.preview("", "drive", speed=100).chance == 12 / 20
    table.act("drive", "13,12,1", speed=100)
    assert sorted(table.count(key, "wounds") for key in (RIK, TESS)) == [1, 12]


def test_a_road_is_laid_out_within_its_length_and_its_limit():
    for ground in roads.GROUNDS.values():
        for fastest in (10, 250, 1500):
            road = roads.lay_out(ground, 100, fastest, SeededRoller(fastest))
            assert road.features and all(100 < one.at < road.end for one in road.features)


def test_setting_up_refuses_too_few_seats_and_ground_that_cannot_be_crossed():
    table = Bench()
    usual = {"foes_ride": "explorer", "opponent": "typical-human"}
    with pytest.raises(RuleError, match="Glijet has 1 seat, and cannot take 2"):
        table.do(REFEREE, "chase", crews=[{"vehicle": "glijet", "riders": [RIK, TESS]}], **usual)
    with pytest.raises(RuleError, match="Hover car cannot cross canyon"):
        table.do(REFEREE, "chase", crews=[{"vehicle": "skimmer", "riders": [RIK]}], ground="canyon", **usual)


def test_in_a_fight_on_foot_a_vehicle_is_hard_cover_for_those_who_get_in():
    table = Bench()
    car = table.add("vehicle", model="ground-car", unlocked=True)
    table.fight({"id": "thug", "system": "frontier", "name": "Thug"})
    table.work(car, "board")
    assert table.combatant(RIK).cover == "hard"
    assert "aboard a vehicle" in table.jobs("")["move"].barred
    table.work("", "get-out")
    assert table.combatant(RIK).cover == "none"


RIDER = {"id": "rider", "name": "Rider", "statistics": {"id": "rider", "system": "frontier", "name": "Rider"}}
EVENTS = [
    {"id": key, "name": key, "setting": "hall", "foes": [{"who": "rider", "count": 2}]}
    for key in ("raid", "run")
]
GETAWAY = {"crews": [{"vehicle": "hover-car", "driver": RIK, "riders": [TESS]}], "foes_ride": "hovercycle"}


def test_an_events_chase_takes_its_own_foes_once_and_leaves_the_rest():
    table = Bench().run({"id": "guard", "kind": "robot", "at": [3, 2]}, cast=[RIDER], events=EVENTS)
    table.do(REFEREE, "change-thing", thing="guard", change="set-off")
    table.do(REFEREE, "stage", event="raid")
    table.fight().do(REFEREE, "chase", event="run", **GETAWAY)
    rides = chase_views.chase_view(table.campaign, ANN).rides
    assert [one.riders for one in rides] == [("Rik", "Tess"), ("Rider 1", "Rider 2")]
    assert not table.state("guard").gone


def test_a_chase_leaves_the_maps_things_behind_and_shows_none_that_were_unseen():
    boxes = [{"id": key, "kind": "container", "at": [x, 1]} for key, x in (("near", 2), ("far", 9))]
    table = Bench().run(*boxes, cast=[RIDER], events=EVENTS)
    table.do(REFEREE, "chase", event="run", **GETAWAY)
    assert table.seen().keys().isdisjoint({"near", "far"})
    table.order("end")
    assert "near" in table.seen() and "far" not in table.seen()


def test_only_the_referee_gives_the_party_a_vehicle_that_was_made_for_the_chase():
    table = Chase(foes="jetcopter")
    table.order("end")
    with pytest.raises(RuleError, match="for the referee to say"):
        table.do(ANN, "take-along", thing=table.theirs)
    table.do(REFEREE, "take-along", thing=table.theirs)
    assert table.seen()[table.theirs].owned


@pytest.mark.parametrize("foes", ["hovercycle", "ground-car", "jetcopter"])
def test_a_pursuer_pulls_up_beside_a_quarry_that_has_stopped(foes):
    table = Chase(speed=0, foes=foes)
    for _ in range(8):
        turn = fight_views.proposed(table.campaign, REFEREE, [table.guard])[0].turn
        table.do(REFEREE, "fight", order=turn.action)
        table.end_round()
    assert abs(table.ride(table.theirs).position - 100) <= 20 and table.ride(table.theirs).speed == 0


def test_a_speed_that_leaves_no_time_to_brake_is_marked():
    table = Chase(road=[("bend", 250)], speed=70)
    assert [(one.speed, one.reckless) for one in chase_views.paces(table.campaign, ANN, RIK)][-1] == (
        150,
        True,
    )
    assert not chase_views.paces(table.campaign, ANN, RIK)[0].reckless


def test_a_vehicle_that_is_in_use_cannot_be_undone_and_one_that_is_edited_out_leaves_the_chase():
    table = Bench().run({"id": "van", "kind": "vehicle", "model": "ground-car"})
    car = table.add("vehicle", model="hover-car", owned=True)
    added = table.campaign.events
    crews = [{"vehicle": car, "driver": RIK}]
    table.do(REFEREE, "chase", crews=crews, foes_ride="van", opponent="typical-human")
    with pytest.raises(RuleError, match="Vehicle has been used since"):
        table.undo(added)
    table.run()
    assert [one.key for one in chase_views.chase_view(table.campaign, ANN).rides] == [car]
    table.order("end-turn")
    assert not fault(table.campaign)
