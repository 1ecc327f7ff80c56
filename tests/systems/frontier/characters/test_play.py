import pytest

from farstar import characters
from farstar.characters import act, actions, check
from farstar.dice import TypedRoller
from farstar.errors import RuleError


def entered(skills=None, gear=None, options=(), **values):
    return characters.enter("frontier", "Garrison", values, skills=skills, gear=gear, options=options)


def value(character, key):
    return characters.sheet(character).values[key].value


def rolled(ready, face):
    return ready.roll(TypedRoller([face]))


@pytest.mark.parametrize(
    ("strength", "punch"),
    [(1, 1), (20, 1), (21, 2), (40, 2), (41, 3), (60, 3), (61, 4), (80, 4), (81, 5), (100, 5)],
)
def test_punching_score(strength, punch):
    assert value(entered(STR=strength), "PS") == punch


@pytest.mark.parametrize(
    ("scores", "key", "expected"),
    [
        ({"RS": 50}, "IM", 5),
        ({"RS": 51}, "IM", 6),
        ({"DEX": 45}, "RW", 23),
        ({"DEX": 45, "STR": 61}, "MW", 31),
        ({"DEX": 65, "STR": 30}, "MW", 33),
        ({"DEX": 45, "race": "dralasite"}, "limbs", 5),
        ({"STA": 41, "STR": 90}, "running-time", 5),
    ],
)
def test_derived_numbers_round_up(scores, key, expected):
    assert value(entered(**scores), key) == expected


def test_garrison_walks_the_wall():
    ready = check(entered(DEX=65), "dexterity")
    assert [(r.success, r.margin) for r in (rolled(ready, n) for n in (47, 65, 66))] == [
        (True, 18),
        (True, 0),
        (False, -1),
    ]
    assert ready.chance == 0.65


def test_modifiers_and_the_referees_ten_a_level():
    hacker = entered({"computer": 2}, LOG=55)
    assert check(hacker, "LOG").target.value == 55
    assert check(hacker, "LOG", 10).target.value == 65
    assert check(hacker, "LOG", -10, skill="computer").target.value == 65
    with pytest.raises(RuleError, match="does not have the Medical skill"):
        check(hacker, "LOG", skill="medical")


@pytest.mark.parametrize(
    ("first", "second", "won"),
    [(30, 40, "first"), (50, 10, "second"), (40, 30, "tie"), (56, 46, "neither"), (56, 45, "second")],
)
def test_yinang_palms_his_sword_against_the_thugs_search(first, second, won):
    palming, searching = check(entered(DEX=65), "DEX", -10), check(entered(INT=45), "INT")
    assert characters.winner(rolled(palming, first), rolled(searching, second)) == won


def test_automatic_results_are_for_attacks_unless_the_option_is_on():
    plain, optioned = entered(STR=100), entered({"computer": 1}, options=["automatic_checks"], STR=100)
    assert (check(plain, "STR").chance, check(plain, "STR", -200).chance) == (1, 0)
    assert (check(optioned, "STR").chance, check(optioned, "STR", -200).chance) == (0.95, 0.05)
    assert (check(plain, "RW", 200).chance, check(plain, "RW", -200).chance) == (0.95, 0.05)
    assert check(optioned, "operate computer").chance == 1


BASES = {
    "demolitions": {"set charge": 30, "defuse charge": 50},
    "computer": {"operate computer": 100, "defeat security": 60, "bypass security": 30, "display information": 80,
                 "manipulate programs": 50, "interface computers": 30, "repair": 40},
    "robotics": {"identify": 100, "repair": 40, "remove security lock": 70, "list functions": 90,
                 "alter function": 60, "alter mission": 50},
    "technician": {"operate machinery": 50, "repair": 40, "detect alarm": 60, "deactivate alarm": 40, "open locks": 50},
    "environmental": {"analyze samples": 50, "analyze ecosystem": 30, "find direction": 50, "survival": 40,
                      "tracking": 30, "stealth": 20, "concealment": 10},
    "medical": {"diagnosis": 60, "minor surgery": 40, "major surgery": 20, "control infection": 50,
                "cure disease": 40, "neutralize toxins": 30, "activate freeze field": 30},
    "psycho-social": {"empathy": 10, "persuasion": 10, "communication": 40, "hypnosis": 15, "psycho-pathology": 30},
}  # fmt: skip


@pytest.mark.parametrize("level", [1, 6])
@pytest.mark.parametrize("skill", BASES)
def test_every_subskill_gains_ten_a_level(skill, level):
    character = entered({skill: level})
    targets = {name: check(character, name).target.value for name in BASES[skill]}
    assert targets == {name: base + 10 * level for name, base in BASES[skill].items()}


def test_levels_and_situations_change_a_subskill():
    expert = entered({"medical": 2, "computer": 3})
    assert check(expert, "first aid").target.value == 100
    assert check(expert, "major surgery", when=["hospital", "alien"]).target.value == 40
    assert check(expert, "major surgery", when=["hospital"]).target.value == 60
    assert check(expert, "defeat security", against=4).target.value == 50


@pytest.mark.parametrize(
    ("what", "cause"),
    [
        ("diagnosis", "needs the Medical skill"),
        ("battle rage", "A Human does not have"),
        ("dexterty", "Did you mean Dexterity"),
    ],
)
def test_checks_that_cannot_be_made(what, cause):
    with pytest.raises(RuleError, match=cause):
        check(entered(), what)


def test_chances_to_hit():
    gear = {"laser pistol": 1, "gyrojet pistol": 1, "rocket launcher": 1, "spear": 1}
    soldier = entered({"beam": 3, "gyrojet": 3, "martial arts": 4}, gear, DEX=40, STR=40)
    assert [
        check(soldier, w).target.value
        for w in ("laser pistol", "rocket launcher", "spear", "thrown spear", "punch")
    ] == [50, 40, 35, 20, 60]
    assert check(soldier, "laser pistol", when=["long"]).target.value == 10
    assert check(act(soldier, actions.Wound(points=23)), "laser pistol").target.value == 40


@pytest.mark.parametrize(
    ("kg", "burden", "walk"),
    [
        (20, None, 10),
        (21, "encumbered", 5),
        (40, "encumbered", 5),
        (41, "short distances only", 5),
        (80, "short distances only", 5),
        (81, "cannot move", 0),
    ],
)
def test_load(kg, burden, walk):
    values = characters.sheet(entered(gear={"rope": kg}, STR=40)).values
    assert (getattr(values.get("encumbrance"), "value", None), values["walk"].value) == (burden, walk)


def test_gyrojet_two_to_three_costs_nine():
    soldier = act(entered({"gyrojet": 2}, psa="military", xp=10), actions.Improve(what="Gyrojet Weapons"))
    assert (soldier.skills, soldier.count("xp")) == ({"gyrojet": 3}, 1)


def test_five_xp_buy_five_points():
    character = act(entered(LOG=50, PER=65, xp=5), actions.Improve(what="LOG", times=3))
    character = act(character, actions.Improve(what="personality", times=2))
    assert (character.scores["LOG"], character.scores["PER"], character.count("xp")) == (53, 67, 0)


@pytest.mark.parametrize(
    ("psa", "skill", "cost"),
    [
        ("military", "beam", 63),
        ("biosocial", "beam", 126),
        ("technological", "robotics", 84),
        ("military", "robotics", 168),
        ("biosocial", "medical", 105),
        ("military", "medical", 210),
    ],
)
def test_six_levels_cost_the_sum_of_their_row_and_there_is_no_seventh(psa, skill, cost):
    master = act(entered(psa=psa, xp=1000), actions.Improve(what=skill, times=6))
    assert master.count("xp") == 1000 - cost
    with pytest.raises(RuleError, match="cannot go above 6"):
        act(master, actions.Improve(what=skill))


def test_a_racial_ability_improves_to_a_hundred():
    vrusk = act(entered(race="vrusk", xp=100), actions.Improve(what="comprehension", times=85))
    assert (check(vrusk, "comprehension").chance, vrusk.count("xp")) == (1, 15)
    with pytest.raises(RuleError, match="cannot go above 100"):
        act(vrusk, actions.Improve(what="comprehension"))


@pytest.mark.parametrize(
    ("damage", "condition"),
    [
        (19, "wounded"),
        (20, "badly wounded"),
        (40, "dead unless revived"),
        (70, "dead unless revived"),
        (71, "dead"),
    ],
)
def test_conditions(damage, condition):
    assert (
        characters.sheet(act(entered(STA=40), actions.Wound(points=damage))).pools[0].condition == condition
    )
