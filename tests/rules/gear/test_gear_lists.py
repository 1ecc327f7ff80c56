import pytest

from farstar.rules.gear.lists import read_gear
from farstar.systems import get_system


@pytest.mark.parametrize(
    ("line", "listed", "unlisted"),
    [
        ("knife, 1,000 credits", {"knife": 1}, ["1,000 credits"]),
        ("2 doze grenades, 1,000 credits", {"doze-grenade": 2}, ["1,000 credits"]),
        ("knife,100 m rope", {"knife": 1}, ["100 m rope"]),
        ("knife, 1,000, sword", {"knife": 1000, "sword": 1}, []),
        ("Laser pistol (20 SEU), 2 laser rifles (20 SEU)", {"laser-pistol": 1, "laser-rifle": 2}, []),
        ("40 pistol bullets, 2 rifle bulletclips", {"pistol-bulletclip": 2, "rifle-bulletclip": 2}, []),
        ("3 grenade bullets", {"grenade-bullet": 3}, []),
    ],
)
def test_a_listed_item_is_found_among_numbers(line, listed, unlisted):
    things = read_gear(get_system("frontier"), [line])
    assert (things.listed, [one.own.name for one in things.unlisted]) == (listed, unlisted)


@pytest.mark.parametrize("system", ["frontier", "frontier-bx", "d30"])
def test_shots_come_in_what_holds_them(system):
    rules = get_system(system)
    quivers = {"20 arrows": 1, "Arrows (21)": 2, "3 quivers": 3, "3 quivers of arrows": 3, "arrows = 4": 4}
    assert {line: read_gear(rules, [line]).listed["arrows"] for line in quivers} == quivers
    assert "counts shots, so it is 1 × " in read_gear(rules, ["20 arrows"]).readings[0]
    assert not read_gear(rules, ["arrows, 3 quivers"]).readings
