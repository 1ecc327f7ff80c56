"""Building robots and computers. The figures are from the rulebook's tables and worked examples."""

import pytest

from farstar.combat import combat_rules
from farstar.errors import RuleError
from farstar.systems import get_system

RULES = combat_rules(get_system("frontier"))
LEVEL_PRICES = {1: 200, 2: 500, 3: 1000, 4: 2000, 5: 4000, 6: 8000}
# The price before its level's, its lowest and highest level, and its speed.
MODELS = {
    "maintenance": (2000, 1, 4, 60),
    "heavy-duty": (5000, 1, 4, 30),
    "combat": (3000, 2, 4, 120),
    "security": (2500, 2, 6, 90),
    "service": (3000, 3, 6, 30),
    "cybot": (3000, 4, 6, 30),
    "warbot": (9000, 5, 6, 120),
    "brain": (9000, 6, 6, 30),
}
POINTS = {
    1: ["analysis"],
    2: ["bureaucracy", "computer-security", "information-storage", "maintenance", "robot-management"],
    3: [
        "commerce",
        "communication",
        "industry",
        "installation-security",
        "language",
        "law-enforcement",
        "transportation",
    ],
    4: ["life-support"],
}


def robot(model, level, *programs, rules=RULES, **choices):
    given = {"model": model, "level": level, **choices, **{f"program-{one}": True for one in programs}}
    return rules.machines.builders[0].design(given)


def computer(levels, rules=RULES):
    return rules.machines.builders[1].design({f"program-{key}": level for key, level in levels.items()})


@pytest.mark.parametrize("system", ["frontier", "frontier-bx"])
def test_the_worked_examples(system):
    rules = combat_rules(get_system(system))
    soldier = robot("combat", 4, rules=rules)
    assert (soldier.price.number, soldier.price.mark) == (5000, "book")
    assert sorted(term.amount for term in soldier.price.terms) == [1000, 2000, 2000]
    assert robot("brain", 6, rules=rules).price.number == 17_000
    programs = {"analysis": 2, "commerce": 2, "information-storage": 1}
    small, larger = computer(programs, rules), computer(programs | {"robot-management": 2}, rules)
    assert (small.price.number, small.figures) == (10_000, {"function_points": 10, "level": 1, "kg": 3})
    assert (larger.price.number, larger.figures) == (14_000, {"function_points": 14, "level": 2, "kg": 8})


@pytest.mark.parametrize("model", MODELS)
def test_each_model_at_each_level(model):
    price, lowest, highest, speed = MODELS[model]
    for level, more in LEVEL_PRICES.items():
        design = robot(model, level)
        assert (design.price.number, design.figures["speed"]) == (price + more, speed)
        assert bool(design.made) == (lowest <= level <= highest) == (not design.problems)


@pytest.mark.parametrize(
    ("body", "price", "stamina", "battery", "limbs"),
    [
        ("standard", 2000, 100, 1, 800),
        ("heavy-duty", 5000, 500, 2, 1200),
        ("anthropomorphic", 3000, 100, 2, 1000),
    ],
)
def test_each_body(body, price, stamina, battery, limbs):
    design = robot("cybot", 4, body=body, limbs=1)
    assert (design.price.number, design.figures["kg"]) == (2000 + price + limbs, stamina)
    assert (RULES.fresh(design.made).health.pool.current, design.made.programming.battery) == (
        stamina,
        battery,
    )


@pytest.mark.parametrize(
    ("movement", "price", "speed"), [("hover", 2000, 250), ("rotor", 5000, 600), ("rocket", 10_000, 1500)]
)
def test_each_movement(movement, price, speed):
    design = robot("maintenance", 4, movement=movement)
    assert (design.price.number, design.figures["speed"]) == (4000 + price, speed)


@pytest.mark.parametrize(
    ("program", "price", "lowest"),
    [
        ("security-lock", 500, 1),
        ("restrain", 500, 2),
        ("self-defense", 500, 2),
        ("attack-defense", 1000, 2),
        ("computer-link", 4000, 4),
    ],
)
def test_each_program(program, price, lowest):
    design = robot("maintenance", lowest, program)
    assert design.made and design.price.number == 2000 + LEVEL_PRICES[lowest] + price
    if lowest > 1:
        with pytest.raises(RuleError, match=f"needs a robot of level {lowest} or more"):
            robot("maintenance", lowest - 1, program).legal()


def test_search_and_destroy_needs_level_4_and_attack_defense():
    assert robot("combat", 4, "search-and-destroy").price.number == 8000
    assert robot("maintenance", 3, "search-and-destroy").problems == (
        "Search and Destroy needs a robot of level 4 or more.",
        "Search and Destroy needs Attack/Defense too.",
    )


@pytest.mark.parametrize(("pairs", "growth"), [(1, 0), (2, 200), (3, 200), (4, 400)])
def test_every_two_additions_make_the_body_a_tenth_larger(pairs, growth):
    design = robot("maintenance", 4, limbs=pairs)
    assert (design.price.number, design.figures["kg"]) == (4000 + 800 * pairs + growth, 100 + growth // 20)


def test_only_a_cybot_chooses_its_body():
    assert "Only a cybot can have any" in robot("combat", 3, body="heavy-duty").problems[0]


@pytest.mark.parametrize(("program", "points"), [(key, n) for n, keys in POINTS.items() for key in keys])
def test_a_programs_points_double_with_each_level(program, points):
    prices = [computer({program: level}).price.number for level in range(1, 7)]
    assert prices == [1000 * points * times for times in (1, 2, 4, 8, 16, 32)]


def worth(points):
    """Programs that add up to so many points, found by trying them all."""
    ways = {0: {}}
    for each, key in ((each, key) for each, keys in POINTS.items() for key in keys):
        more = {n + each * 2**step: way | {key: step + 1} for n, way in ways.items() for step in range(6)}
        ways = more | ways
    return ways[points]


@pytest.mark.parametrize(
    ("level", "least", "most", "kg"),
    [
        (1, 1, 10, 3),
        (2, 11, 30, 8),
        (3, 31, 80, 20),
        (4, 81, 200, 100),
        (5, 201, 500, 300),
        (6, 501, 900, 800),
    ],
)
def test_both_edges_of_each_computer_level(level, least, most, kg):
    for points in least, most:
        assert computer(worth(points)).figures == {"function_points": points, "level": level, "kg": kg}


def test_a_computer_needs_a_program_and_d30_has_no_builders():
    assert computer({}).problems == ("A computer needs at least one program.",)
    assert not combat_rules(get_system("d30")).machines.builders
