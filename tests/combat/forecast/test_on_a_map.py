"""On a map the forecast starts from real distances, sight and cover. `A` and `B` are the party, and digits the foes."""

import math
from statistics import fmean

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from farstar.adventure.maps import Interior
from farstar.adventure.maps.doors import doors_of
from farstar.adventure.maps.ground import ground_of
from farstar.combat import Layout, combat_rules, orders, preview
from farstar.combat.forecast import forecast, forecast_fight
from farstar.combat.forecast.places import OnMap
from farstar.combat.forecast.survey import Survey, survey
from farstar.systems import get_system
from tests.combat.forecast.autopilot import Autopilot
from tests.combat.forecast.matches import foe
from tests.combat.forecast.test_agreement import SIGMAS, TRACKED
from tests.combat.forecast.test_forecast import ANY_HIT, statue
from tests.combat.table import hero

LASER = {"laser-pistol": 1, "powerclip": 9}
GUNS = {"frontier": LASER, "frontier-bx": LASER, "d30": {"pistol": 1, "pistol-magazine": 9}}
# Good enough shots to stand and fire at hard cover.
FRAIL = {"frontier": {"STA": 25, "DEX": 100}, "frontier-bx": {"hit_points": 5}, "d30": {"LSP": 12}}
FIGHTS = 20_000


def on_map(drawing, party, foes, metres=2):
    rows = drawing.split()
    marks = {s: (x, y) for y, row in enumerate(rows) for x, s in enumerate(row) if s in "AB123"}
    cells = "\n".join(rows).translate(dict.fromkeys(map(ord, marks), "."))
    chart = Interior(name="Deck", cells=cells, metres=metres)
    places = {{"A": "hero-0", "B": "hero-1"}.get(sign, sign): at for sign, at in marks.items()}
    locked = frozenset(key for key, door in doors_of(chart).items() if door.state == "locked")
    ground = ground_of(chart, frozenset(doors_of(chart)))
    layout = Layout(ground, places, ("hero-0", "hero-1"), lambda: ground_of(chart, locked))
    return Autopilot(combat_rules(get_system(party[0].system)), party, foes, layout=layout)


def forecast_of(pilot, fights=FIGHTS):
    return forecast_fight(pilot.rules, pilot.fight, pilot.characters, fights=fights, seed=1)


def survey_of(pilot):
    scene = pilot.scene()
    return survey(scene.field, sorted(scene.fighters, key=lambda one: bool(one.foe)), 20)


def gunman(name="Kara", system="frontier"):
    numbers = {"frontier": {"DEX": 80, "STA": 25}, "frontier-bx": {"hit_points": 5}, "d30": {"LSP": 12}}
    return hero(name, GUNS[system], system=system, **numbers[system])


def idle_rounds(result):
    return next(n for n, chance in enumerate(result.round_chances) if chance)


@pytest.mark.parametrize(
    ("drawing", "chance"),
    [
        # Half DEX is 40, and a target that stands still is 10 easier. Then come range and cover.
        ("A.1", 0.50),
        ("A.......1", 0.40),
        ("A......t1", 0.30),
        ("A......x1", 0.20),
        ("Ax......1", 0.40),
        ("A" + "." * 10 + "x1", 0.10),
    ],
    ids=["point blank", "short", "soft cover", "hard cover", "the shooter's own cover", "medium and hard"],
)
def test_the_first_shots_have_the_chance_that_the_tracker_gives(drawing, chance):
    pilot = on_map(drawing, [gunman()], [statue("melee", STA=1)])
    pilot.do(orders.Place(who=("statue-1",), stance="still"))
    pilot.do(orders.Start())
    shot = orders.Act(actor="hero-0", manoeuvre="laser-pistol", targets=("statue-1",))
    assert preview(pilot.rules, pilot.fight, pilot.characters, shot, True).target.number == round(
        chance * 100
    )
    assert forecast_of(pilot).round_chances[0] == pytest.approx(1 - (1 - chance) ** 2, abs=0.012)


def test_each_pair_has_its_own_distance_and_cover():
    drawing = """
        A...x1
        ......
        ......
        .....B
    """
    found = survey_of(on_map(drawing, [gunman(), gunman("Zed")], [statue()]))
    assert found.gaps.tolist() == [[0, 12, 10], [12, 0, 6], [10, 6, 0]]
    assert [found.covers[found.cover[shooter, 2]] for shooter in (0, 1)] == ["hard", ""]


def test_the_referees_word_on_cover_holds():
    pilot = on_map("A......x1", [gunman()], [statue("melee", STA=1)])
    pilot.do(orders.Place(who=("statue-1",), stance="still", cover="none"))
    assert forecast_of(pilot).round_chances[0] == pytest.approx(1 - 0.6**2)


def test_crates_are_no_cover_from_a_neighbour():
    places = OnMap(survey_of(on_map("Ax......1", [gunman()], [foe()])), 1)
    foe_cell, hero_cell = np.array([1]), np.array([0])
    assert places.survey.covers[places.cover(foe_cell, hero_cell)[0]] == "hard"
    places.approach(foe_cell, hero_cell, np.array([14]))
    assert places.survey.covers[places.cover(foe_cell, hero_cell)[0]] == ""


def hairpin(length):
    """The two are 4 m apart, with a wall between them that is so many squares long."""
    return f"A{'.' * length}\n{'#' * length}.\n1{'.' * length}"


def test_a_sword_goes_the_long_way_round():
    # A Human runs 30 m, and strikes from 2 m. The way round is about 4 m for each square of wall.
    for length, idle in ((7, 0), (9, 1), (17, 2)):
        result = forecast_of(on_map(hairpin(length), [hero(gear=["sword"], DEX=50)], [statue(STA=1)]))
        assert idle_rounds(result) == idle
        assert result.round_chances[idle] == pytest.approx(ANY_HIT, abs=0.012)


def test_nobody_shoots_through_a_wall():
    # The corner is 40 m off, which is two turns of running. The shot from there is at medium range.
    result = forecast_of(on_map(hairpin(20), [gunman()], [statue("melee", STA=1)]))
    assert idle_rounds(result) == 2
    assert result.win > 0.99


def test_a_closed_door_has_to_be_reached():
    pilot = on_map("A" + "." * 19 + "+.1", [gunman()], [statue("melee", STA=1)])
    found = survey_of(pilot)
    assert (found.gaps[0, 1], found.to_sight[0, 1], found.to_sight[1, 0]) == (44, 40, 4)
    assert idle_rounds(forecast_of(pilot)) == 2


def test_an_enemy_in_sight_comes_before_a_nearer_one_behind_a_wall():
    pilot = on_map("2+A........1", [gunman()], [statue("melee", STA=1)] * 2)
    # It shoots the one in sight at short range, takes a turn to reach the door, and shoots the other point blank.
    result = forecast_of(pilot)
    first, second = 1 - 0.7**2, 1 - 0.6**2
    assert result.round_chances[:3] == pytest.approx((0, 0, first * second), abs=0.012)


def test_those_who_can_neither_see_nor_move_are_in_a_stalemate():
    turret = foe(name="Turret", kind="robot", stats={"speed": 0}, gear=LASER)
    pilot = on_map(hairpin(3), [hero(gear=[])], [turret])
    pilot.do(orders.AddFoes(opponent=turret, side="Party", at=(1, 0)))
    pilot.do(orders.Leave(who=("hero-0",)))
    assert forecast_of(pilot, 200).stalemate == 1


def test_it_says_what_it_ignores_of_the_map():
    said = " ".join(forecast_of(on_map("A.2L.1", [gunman()], [statue(), foe()]), 200).not_modelled)
    assert "find no new cover" in said
    assert "shut off Statue:" in said
    plain = forecast(combat_rules(get_system("frontier")), [gunman()], [statue()])
    assert "map" not in " ".join(plain.not_modelled + plain.tactics)


@pytest.mark.parametrize("system", GUNS)
def test_a_duel_in_the_open_is_the_duel_on_the_line(system):
    party, foes = [gunman(system=system)], [foe(system, stats=FRAIL[system], gear=GUNS[system])]
    pilot = on_map("A....\n.....\n.....\n....1", party, foes)
    result, plain = (
        forecast_of(pilot),
        forecast(pilot.rules, party, foes, distance=11 if system == "d30" else 10),
    )
    assert result.exact
    assert (result.win, result.rounds) == (plain.win, plain.rounds)


@pytest.mark.slow
@pytest.mark.parametrize("system", GUNS)
def test_a_gunfight_over_crates_goes_as_in_the_tracker(system):
    drawing = """
        Ax......1
        .........
        .........
        .........
        .........
        Bx....2..
    """
    party = [gunman(name, system) for name in ("Kara", "Zed")]
    foes = [foe(system, stats=FRAIL[system], gear=GUNS[system])] * 2
    pilot = on_map(drawing, party, foes)
    result, count = forecast_of(pilot), TRACKED // 2
    in_the_open = forecast_of(on_map(drawing.replace("x", "."), party, foes))
    assert abs(result.rounds - in_the_open.rounds) > 3 * (result.rounds_error + in_the_open.rounds_error)
    fights = [pilot.play() for _ in range(count)]
    for played, mean, error in (
        (fmean(one.won for one in fights), result.win, result.win_error),
        (fmean(one.rounds for one in fights), result.rounds, result.rounds_error),
    ):
        assert played == pytest.approx(mean, abs=SIGMAS * error / 1.96 * math.sqrt(FIGHTS / count))


points = st.tuples(st.integers(0, 60), st.integers(0, 60))


@given(st.lists(points, min_size=4, max_size=4, unique=True), st.data())
def test_moving_in_the_open_keeps_every_distance_true(spots, data):
    def distances():
        return np.array([[math.dist(a, b) for b in spots] for a in spots])

    nothing = np.zeros((4, 4), int)
    places = OnMap(Survey(distances(), nothing, nothing, ("",), ()), 2)
    opening = distances()
    for _ in range(4):
        mover, toward = data.draw(st.permutations(range(4)))[:2]
        if (way := math.dist(spots[mover], spots[toward])) >= 2:
            step = data.draw(st.integers(1, int(way) - 1))
            places.approach(np.array([4 + mover]), np.array([4 + toward]), np.array([step]))
            spots[mover] = tuple(np.add(spots[mover], np.subtract(spots[toward], spots[mover]) * step / way))
    assert places.apart[4:] == pytest.approx(distances(), abs=0.05)
    assert places.apart[:4] == pytest.approx(opening)
