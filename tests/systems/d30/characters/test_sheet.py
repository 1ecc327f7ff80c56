"""The charts, formulas and checks, against the book's rows and worked examples."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from farstar.dice import TypedRoller
from farstar.errors import RuleError
from farstar.rules.character.acting import act
from farstar.rules.character.actions import Effect, Enter, Gain, OwnItem, SetEffect, Spend, Stow, Wound
from farstar.rules.creation.drafts import entered_character
from farstar.rules.sheet.reading import articles_of, check_for, sheet_of
from farstar.systems.d30 import D30
from farstar.systems.d30.book import Book, load_book

SYSTEM = D30()
ATTRIBUTES = ["INT", "IE", "CA", "STR", "PD", "END", "COM", "FOR", "PSI", "RUN"]


def entered(skills=None, gear=None, **values):
    written = {key: str(value) for key, value in values.items()}
    return entered_character(SYSTEM, Enter(name="Kiri", values=written, skills=skills or {}, gear=gear or {}))


def shown(character, *keys, system=SYSTEM):
    values = sheet_of(system, character).values
    return tuple(values[key].value for key in keys)


def affected(character, ability, amount):
    return act(SYSTEM, character, SetEffect(name="Serum", effect=Effect(ability=ability, amount=amount)))


@pytest.mark.parametrize(
    ("scores", "key", "expected"),
    [
        ({"INT": 12}, "skill_advancement", 2),
        ({"INT": 11}, "skill_advancement", 1),
        ({"INT": 5}, "skill_advancement", 0),
        ({"IE": 12}, "mind_save", 52),
        ({"CA": 12}, "charm", 48),
        ({"CA": 26}, "charm", 104),
        ({"STR": 6}, "bench_press", 60),
        ({"STR": 6}, "carry", 120),
        ({"END": 9}, "shock_save", 49),
        ({"END": 9}, "lsp_per_level", 1),
        ({"END": 10}, "lsp_per_level", 2),
        ({"COM": 12}, "attractiveness", 52),
        ({"INT": 10, "FOR": 15}, "luck", 25),
        ({"PSI": 14}, "psionic", False),
        ({"PSI": 15}, "psionic", True),
        ({"RUN": 17}, "run_speed", 170),
        ({"LSP": 99}, "penetration_resistance", 0),
        ({"LSP": 100}, "penetration_resistance", 1),
    ],
)
def test_worked_examples(scores, key, expected):
    (value,) = shown(entered(**scores), key)
    assert (value, type(value)) == (expected, type(expected))


@pytest.mark.parametrize(
    ("low", "high", "row"),
    [
        (3, 15, (0, 0)),
        (16, 17, (1, 0)),
        (18, 20, (2, 1)),
        (21, 23, (3, 2)),
        (24, 26, (4, 3)),
        (27, 29, (5, 4)),
        (30, 30, (6, 5)),
    ],
)
def test_chart_a1(low, high, row):
    for score in range(low, high + 1):
        assert shown(entered(STR=score), "damage_bonus", "strength_hit") == row


@pytest.mark.parametrize(
    ("low", "high", "row"),
    [
        (3, 3, (-2, -2, -3, -2)),
        (4, 7, (-1, -1, -2, -1)),
        (8, 12, (0, 0, 0, 0)),
        (13, 15, (1, 1, 0, 1)),
        (16, 18, (1, 2, 1, 2)),
        (19, 22, (2, 3, 1, 2)),
        (23, 26, (2, 3, 2, 2)),
        (27, 30, (3, 4, 3, 3)),
    ],
)
def test_chart_a2(low, high, row):
    for score in range(low, high + 1):
        assert shown(entered(PD=score), "dexterity_hit", "parry", "dodge", "roll") == row


def test_past_30_formulas_carry_on_and_charts_say_that_they_stop():
    giant = affected(entered(STR=28), "STR", 7)
    assert giant.scores["STR"] == 28
    assert shown(giant, "STR", "bench_press", "damage_bonus", "strength_hit") == (35, 350, 6, 5)
    assert "top row" in sheet_of(SYSTEM, giant).values["damage_bonus"].note


def test_below_3_charts_stay_at_the_bottom_row_and_speed_stops_at_0():
    dodge = sheet_of(SYSTEM, affected(entered(PD=4), "PD", -3)).values["dodge"]
    assert (dodge.value, "bottom row" in dodge.note) == (-3, True)
    assert shown(affected(entered(RUN=4), "RUN", -9), "run_speed") == (0,)


def test_another_book_can_extend_a_chart():
    data = load_book().model_dump()
    data["charts"]["A1"]["rows"]["31-40"] = (9, 8)
    giant = affected(entered(STR=28), "STR", 7)
    assert shown(giant, "damage_bonus", "strength_hit", system=D30(Book.model_validate(data))) == (9, 8)


def test_a_book_that_names_a_missing_item_is_refused():
    data = load_book().model_dump()
    del data["items"]["arrows"]
    with pytest.raises(ValueError, match="bow needs 'arrows'"):
        Book.model_validate(data)


@pytest.mark.parametrize(
    ("what", "target", "sides"),
    [
        ("mind save", 52, 100),
        ("charm", 48, 100),
        ("system shock", 49, 100),
        ("ATTRACTIVENESS", 53, 100),
        ("luck", 25, 100),
        ("piloting", 44, 100),
        ("intelligence", 10, 30),
    ],
)
def test_checks_succeed_at_or_under_their_target(what, target, sides):
    check = check_for(SYSTEM, entered({"Piloting": 44}, IE=12, CA=12, END=9, INT=10, FOR=15), what)
    assert check.chance == pytest.approx(target / sides)
    assert check.roll(TypedRoller([target])).success
    assert not check.roll(TypedRoller([target + 1])).success


def test_100_percent_or_more_always_succeeds():
    for score in (25, 26):
        assert check_for(SYSTEM, entered(CA=score), "charm").roll(TypedRoller("00")).success


def test_skills_do_not_collide_with_other_numbers():
    character = entered({"luck": 71, "roll": 72, "STR": 73}, INT=10, FOR=15, STR=6, PD=13)
    assert shown(character, "luck", "roll", "STR") == (25, 1, 6)
    assert shown(character, "skill-luck", "skill-roll", "skill-str") == (71, 72, 73)
    targets = [check_for(SYSTEM, character, what).target.number for what in ("Luck", "skill luck", "ROLL")]
    assert targets == [25, 71, 72]


def test_strength_counts_in_melee_only():
    character = entered(gear={"sword": 1, "pistol": 1}, STR=21, PD=27)
    assert shown(character, "hit-sword", "damage-sword", "hit-pistol", "damage-pistol") == (
        5,
        "1d10+3",
        3,
        "2d6",
    )
    assert "hit-sword" not in sheet_of(SYSTEM, act(SYSTEM, character, Stow(item="sword"))).values


def test_a_freely_named_weapon_has_its_numbers_and_weight():
    anchor = OwnItem(name="Anchor", damage="3d6", weight=361)
    character = act(SYSTEM, entered(STR=18, PD=4), Gain(item="Anchor", own=anchor))
    assert shown(character, "hit-own-anchor", "damage-own-anchor", "load") == (0, "3d6+2", 361)
    assert SYSTEM.load(character).condition == "overloaded"
    assert not SYSTEM.load(affected(character, "STR", 1)).condition


def test_only_psionics_have_points_to_spend_and_regain():
    with pytest.raises(RuleError, match="no points"):
        act(SYSTEM, entered(PSI=14), Spend(pool="psi", points=1))
    tired = act(SYSTEM, entered(PSI=15), Spend(pool="psi", points=6))
    assert SYSTEM.pools(tired)[1].current == 9
    with pytest.raises(RuleError, match="only 9"):
        act(SYSTEM, tired, Spend(pool="psi", points=10))
    assert SYSTEM.pools(act(SYSTEM, tired, Spend(pool="psi", points=-20)))[1].current == 15


@pytest.mark.parametrize(("points", "state"), [(19, "wounded"), (20, "out of the fight")])
def test_out_of_the_fight_at_0(points, state):
    assert SYSTEM.pools(act(SYSTEM, entered(LSP=20), Wound(points=points)))[0].condition == state


def test_the_reference_tells_the_book_from_defaults():
    articles = articles_of(SYSTEM)
    assert {a.provenance for a in articles if a.kind == "item"} == {"default"}
    assert {a.provenance for a in articles if a.kind in ("table", "category", "ability")} == {"book"}
    assert ("4-7", "-1", "-1", "-2", "-1") in next(a for a in articles if a.id == "A2").rows


@settings(max_examples=30, deadline=None)
@given(
    st.lists(st.integers(3, 30), min_size=10, max_size=10), st.sampled_from(ATTRIBUTES), st.integers(-40, 40)
)
def test_terms_add_up_and_every_check_is_its_value(scores, ability, change):
    character = entered({"Luck": 30}, {"mace": 1}, **dict(zip(ATTRIBUTES, scores, strict=True)))
    character = affected(character, ability, change)
    values = sheet_of(SYSTEM, character).values
    for value in values.values():
        assert isinstance(value.value, str) or sum(term.amount for term in value.terms) == value.value
    for check in SYSTEM.checks(character):
        assert values[check.id].value == check.target.value
