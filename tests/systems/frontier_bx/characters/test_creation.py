from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from farstar.dice import SeededRoller, TypedRoller
from farstar.errors import RuleError
from farstar.rules.character.audit import audit
from farstar.rules.character.model import Character
from farstar.rules.creation.drafts import quick_character
from farstar.rules.creation.questions import Answer
from farstar.rules.sheet.reading import check_for, sheet_of

ABILITIES = ("STR", "INT", "WIS", "DEX", "CON", "CHA")
ANYONE = "STR-INT STR-WIS CON-INT CON-WIS INT-STR INT-CON WIS-STR WIS-CON STR-CON CON-STR"
OWN_TRADES = {"human": "", "vrusk": "STR-DEX", "yazirian": "STR-DEX CON-DEX", "dralasite": "DEX-STR DEX-CON"}


def test_typed_dice_are_six_scores_then_the_hit_die_its_reroll_and_money(bx):
    roller = TypedRoller([1, 1, 1, 1, 1, 2, 1, 2, 2, 2, 2, 2, 2, 2, 3, 6, 6, 6, 2, 5, 1, 2, 3])
    given = {"race": Answer(picks=["vrusk"]), "shop": Answer()}
    made = quick_character(bx, roller, seed=1, options=["reroll_low_hp"], given=given)
    roller.finish()
    assert [made.scores[ability] for ability in ABILITIES] == [3, 4, 5, 6, 7, 18]
    assert (sheet_of(bx, made).values["hit_points"].value, made.count("credits")) == (4, 230)


@pytest.mark.parametrize(
    ("scores", "advised"),
    [
        ({"STR": 13}, {"dralasite", "human"}),
        ({"CON": 13}, {"dralasite", "human"}),
        ({"INT": 13}, {"yazirian", "human"}),
        ({"DEX": 13}, {"vrusk", "yazirian", "human"}),
        ({"DEX": 12, "WIS": 18, "CHA": 18}, {"human"}),
    ],
)
def test_class_advice_follows_the_scores(begun, scores, advised):
    assert {one.id for one in begun("race", **scores).open.question.choices if one.advised} == advised


@pytest.mark.parametrize("race", OWN_TRADES)
def test_every_legal_trade_is_offered_and_every_other_is_explained(begun, race):
    question = begun("trades", race, **dict.fromkeys(ABILITIES, 14)).open.question
    legal = {*ANYONE.split(), *OWN_TRADES[race].split()}
    assert {move.id for move in question.moves} == legal
    assert set(question.barred) == {f"{a}-{b}" for a, b in permutations(ABILITIES, 2)} - legal


def test_the_books_yazirian_trades_four_strength_for_intelligence_and_wisdom(begun):
    creation = begun("trades", "yazirian", STR=15, INT=12, WIS=15)
    scores = creation.preview("trades", Answer(picks=["STR-INT", "STR-WIS"])).scores
    assert (scores["STR"], scores["INT"], scores["WIS"]) == (11, 13, 16)


def test_trades_may_reach_9_and_18(begun):
    creation = begun("trades", STR=11, INT=17, CON=10, WIS=9)
    assert creation.preview("trades", Answer(picks=["STR-INT"])).scores["INT"] == 18
    swapped = creation.preview("trades", Answer(picks=["CON-STR"])).scores
    assert (swapped["CON"], swapped["STR"]) == (9, 12)


@pytest.mark.parametrize(
    ("scores", "moves", "reason"),
    [
        ({"STR": 10}, ["STR-INT"], "below 9"),
        ({"STR": 9}, ["STR-CON"], "below 9"),
        ({"STR": 15, "INT": 18}, ["STR-INT"], "above 18"),
        ({"STR": 15}, ["STR-CON", "STR-CON"], "only once"),
        ({"STR": 15}, ["STR-CON", "CON-STR"], "only once"),
        ({"CHA": 18}, ["CHA-STR"], "CHA cannot"),
        ({"STR": 15}, ["STR-DEX"], "Only a Vrusk or Yazirian"),
        ({"INT": 15}, ["INT-WIS"], "No class"),
    ],
)
def test_an_illegal_trade_is_refused_with_its_rule(begun, scores, moves, reason):
    with pytest.raises(RuleError, match=reason):
        begun("trades", **scores).answer("trades", Answer(picks=moves))


@pytest.mark.parametrize(("race", "sides"), [("dralasite", 8), ("human", 6), ("vrusk", 6), ("yazirian", 4)])
def test_each_class_rolls_its_own_hit_die(begun, race, sides):
    assert begun("hit-points", race).open.question.throws[0].dice == f"1d{sides}"


@pytest.mark.parametrize(
    ("options", "first", "again", "points"),
    [
        ([], 1, "yes", 1),
        (["reroll_low_hp"], 2, "yes", 1),
        (["reroll_low_hp"], 2, "no", 2),
        (["reroll_low_hp"], 3, "yes", 3),
    ],
)
def test_only_a_1_or_2_is_rerolled_and_the_second_roll_stands(bx, begun, options, first, again, points):
    dice = {"hit-points": [first], "second-roll": [1]}
    made = begun(None, options=options, picks={"reroll": [again]}, dice=dice).character
    assert bx.pools(made)[0].maximum.value == points


def test_languages_come_from_race_alignment_and_intelligence(bx, begun):
    question = begun("languages", "vrusk", INT=16).open.question
    assert (question.count, {one.id for one in question.choices}) == (2, {"dralasite", "human", "yazirian"})
    made = begun(None, "vrusk", picks={"languages": ["human"], "alignment": ["chaos"]}, INT=13).character
    lines = {row.texts[0]: row.texts[-1] for section in sheet_of(bx, made).sections for row in section.rows}
    assert lines["Languages"] == "Pan-Galactic, Vrusk, Chaotic, Human. Reads and writes."


@pytest.mark.parametrize(
    ("wisdom", "psa", "count", "offered"),
    [
        (3, "biosocial", 1, 3),
        (5, "technological", 1, 3),
        (3, "military", 2, 7),
        (8, "biosocial", 2, 3),
        (9, "biosocial", 2, 13),
    ],
)
def test_wisdom_limits_the_starting_skills(begun, wisdom, psa, count, offered):
    question = begun("skills", picks={"psa": [psa]}, WIS=wisdom).open.question
    assert (question.count, len(question.choices)) == (count, offered)


def test_the_skill_limit_counts_traded_wisdom(begun):
    picks = {"trades": ["STR-WIS"], "psa": ["biosocial"], "skills": ["medical", "beam"]}
    made = begun("shop", picks=picks, STR=11, WIS=8).character
    assert (made.skills, made.gear["medkit"]) == ({"medical": 1, "beam": 1}, 1)


def test_one_starting_skill_must_be_in_the_psa(begun):
    with pytest.raises(RuleError, match="must be Biosocial"):
        begun("skills", picks={"psa": ["biosocial"]}).answer("skills", Answer(picks=["beam", "melee"]))


def test_shopping_keeps_within_funds_and_class(begun):
    creation = begun("shop", "dralasite", dice={"credits": [6, 6, 6]})
    assert creation.character.count("credits") == 350
    for item, reason in (
        ("automatic-rifle", "long weapon"),
        ("spear", "long weapon"),
        ("laser-pistol", "250 short"),
    ):
        with pytest.raises(RuleError, match=reason):
            creation.answer("shop", Answer(amounts={item: 1}))


@settings(max_examples=60, deadline=None)
@given(seed=st.integers(0, 10**6), race=st.sampled_from([None, *OWN_TRADES]), reroll=st.booleans())
def test_a_quick_character_is_legal_armed_and_explains_itself(bx, seed, race, reroll):
    given = {"race": Answer(picks=[race])} if race else {}
    made = quick_character(bx, SeededRoller(seed), seed=seed, options=["reroll_low_hp"] * reroll, given=given)
    assert audit(bx, made) == []
    assert Character.model_validate_json(made.model_dump_json()) == made
    weapons = [weapon for key, weapon in bx.book.frontier.weapons.items() if key in made.gear]
    assert made.skills.keys() & {"projectile", "gyrojet", "melee", "thrown"} <= {w.skill for w in weapons}
    assert weapons
    assert all(weapon.ammo[0] in made.gear for weapon in weapons if weapon.ammo)
    rollable = {check.id for check in bx.checks(made)}
    for key, value in sheet_of(bx, made).values.items():
        assert sum(term.amount for term in value.terms) == value.value
        assert key not in rollable or check_for(bx, made, key).target.value == value.value
