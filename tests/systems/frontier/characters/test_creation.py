from random import Random

import pytest

from farstar import characters
from farstar.dice import TypedRoller
from farstar.errors import RuleError
from farstar.rules.creation.drafts import Creation
from farstar.rules.creation.questions import Answer
from farstar.systems import get_system
from farstar.systems.frontier_shared.book import load_book

ABILITIES = ("STR", "STA", "DEX", "RS", "INT", "LOG", "PER", "LDR")


def made(dice="53 53 53 53 50", options=(), **choose):
    return characters.quick("frontier", roller=TypedRoller(dice), seed=1, choose=choose, options=options)


def scores(character):
    return [character.scores[ability] for ability in ABILITIES]


@pytest.mark.parametrize(
    ("low", "high", "score"),
    [
        (1, 10, 30),
        (11, 20, 35),
        (21, 35, 40),
        (36, 55, 45),
        (56, 70, 50),
        (71, 80, 55),
        (81, 90, 60),
        (91, 95, 65),
        (96, 100, 70),
    ],
)
def test_both_edges_of_each_base_score(low, high, score):
    assert scores(made([low, high, low, high, 1], race="human")) == [score] * 8


@pytest.mark.parametrize(
    ("race", "expected", "racial"),
    [
        ("Human", [45] * 8, {}),
        ("Dralasite", [50, 50, 40, 40, 45, 45, 45, 45], {"lie-detection": 5}),
        ("VRUSK", [40, 40, 50, 50, 45, 45, 45, 45], {"comprehension": 15}),
        ("yazirian", [35, 35, 50, 50, 50, 50, 45, 45], {"battle-rage": 5}),
    ],
)
def test_racial_modifiers_and_abilities(race, expected, racial):
    assert made(race=race).scores == dict(zip(ABILITIES, expected, strict=True)) | racial


def test_the_human_bonus_needs_its_option_and_spares_the_partner():
    assert scores(made(race="human", options=["human_bonus"], bonus="Logic"))[4:6] == [45, 50]
    with pytest.raises(RuleError, match="no 'bonus' to choose"):
        made(race="human", bonus="LOG")


def test_shifting_keeps_each_pairs_sum_and_stops_at_ten():
    assert scores(made(race="human", shift="STR=10,DEX=-10,PER=1")) == [55, 35, 35, 55, 45, 45, 46, 44]
    with pytest.raises(RuleError, match=r"-10 to \+10, not by \+11"):
        made(race="human", shift="STR=11")


@pytest.mark.parametrize(
    ("skills", "cause"),
    [
        ("medical,computer", "At least one skill must be Military"),
        ("beam,beam", "2 different"),
        ("beam", "2 different"),
    ],
)
def test_illegal_starting_skills(skills, cause):
    with pytest.raises(RuleError, match=cause):
        made(psa="military", skills=skills)


def test_a_sathar_is_not_playable():
    with pytest.raises(RuleError, match="Dralasite, Human, Vrusk or Yazirian"):
        made(race="sathar")


@pytest.mark.parametrize(("rolled", "credits"), [("1", 251), ("00", 350)])
def test_starting_money_and_one_free_kit_for_two_skills(rolled, credits):
    character = made(f"53 53 53 53 {rolled}", skills="computer,robotics", shop="")
    assert (character.count("credits"), character.gear) == (credits, {"robcomkit": 1})


def test_shopping_stays_within_funds():
    assert made("1 1 1 1 00", shop="automatic pistol,standard pack").count("credits") == 0
    with pytest.raises(RuleError, match="1 short"):
        made("1 1 1 1 99", shop="automatic pistol,standard pack")


def test_changing_race_leaves_no_stale_bonus_and_no_new_dice():
    creation = Creation.start(get_system("frontier"))
    for what in creation.open.question.throws:
        creation.throw("abilities", what, TypedRoller([53]))
    for race in ("dralasite", "vrusk", "human"):
        creation.answer("race", Answer(picks=(race,)))
        for what in creation.stage("abilities").question.throws:
            creation.throw("abilities", what, TypedRoller([1]))
    character = creation.finish(TypedRoller([50]), Random(1))
    assert character.scores == dict.fromkeys(ABILITIES, 45)
    assert [entry.dice for entry in character.history if entry.dice] == [(53, 53, 53, 53), (50,)]


@pytest.mark.parametrize("seed", range(40))
def test_a_quick_character_can_use_what_it_carries(seed):
    book, character = load_book(), characters.quick("frontier", seed=seed)
    weapons = [book.weapons[key] for key in character.gear if key in book.weapons]
    assert "martial-arts" in character.skills or any(weapon.skill in character.skills for weapon in weapons)
    assert all(set(weapon.ammo) & set(character.gear) for weapon in weapons if weapon.ammo)
    assert {book.skills[skill].toolkit for skill in character.skills} - {None} <= set(character.gear)
    assert "encumbrance" not in characters.sheet(character).values
