import pytest

from farstar.dice import SeededRoller, TypedRoller
from farstar.errors import RuleError
from farstar.rules.character.acting import act
from farstar.rules.character.actions import Award, Improve, Override, Undo, Wound
from farstar.rules.character.audit import audit


def hit_points(bx, character):
    return bx.pools(character)[0].maximum.value


@pytest.mark.parametrize(("dexterity", "earned"), [(3, 79), (8, 89), (12, 99), (13, 103), (16, 108)])
def test_an_award_is_adjusted_and_rounded_down(bx, paper, dexterity, earned):
    assert act(bx, paper(race="vrusk", DEX=dexterity), Award(amount=99)).count("xp") == earned


@pytest.mark.parametrize(
    ("what", "cost"), [("CHA", 500), ("comprehension", 100), ("beam", 900), ("melee", 300), ("medical", 1000)]
)
def test_prices(bx, paper, what, cost):
    assert act(bx, paper({"beam": 2}, race="vrusk", xp=cost), Improve(what=what)).count("xp") == 0
    with pytest.raises(RuleError, match=f"costs {cost} XP"):
        act(bx, paper({"beam": 2}, race="vrusk", xp=cost - 1), Improve(what=what))


@pytest.mark.parametrize(("what", "top"), [("STR", 18), ("beam", 6)])
def test_nothing_passes_its_top(bx, paper, what, top):
    with pytest.raises(RuleError, match=f"above {top}"):
        act(bx, paper({"beam": 6}, STR=18, xp=9000), Improve(what=what))


def test_hit_points_grow_with_skills_and_follow_constitution(bx, begun):
    picks = {"psa": ["military"], "skills": ["beam", "melee"], "prime": ["STR"]}
    made = act(bx, begun(None, picks=picks, dice={"hit-points": [2]}, CON=3).character, Award(amount=9000))
    made = act(bx, made, Improve(what="thrown"), TypedRoller([6]))
    assert hit_points(bx, made) == 1 + 3
    made = act(bx, made, Improve(what="thrown"), TypedRoller([]))
    assert hit_points(bx, made) == 1 + 3 + 1
    made = act(bx, made, Improve(what="CON", times=6))
    assert hit_points(bx, made) == 2 + 6 + 1
    assert audit(bx, made) == []


def test_overridden_hit_points_still_grow_and_can_be_undone(bx, paper):
    made = act(bx, paper({"beam": 1}, hp=9, xp=600), Override(what="hp", value=2))
    assert (hit_points(bx, made), hit_points(bx, act(bx, made, Undo()))) == (2, 9)
    assert hit_points(bx, act(bx, made, Improve(what="beam"))) == 3


@pytest.mark.parametrize(
    ("damage", "condition"), [(4, "wounded"), (5, "unconscious"), (14, "unconscious"), (15, "dead")]
)
def test_unconscious_at_0_and_dead_at_minus_10(bx, paper, damage, condition):
    assert bx.pools(act(bx, paper(hp=5), Wound(points=damage)))[0].condition == condition


# Skills learned as (military, technological, biosocial), trying each in that order.
@pytest.mark.parametrize(
    ("scores", "as_soldier", "as_doctor"),
    [
        ((3,), (2, 0, 0), (0, 0, 1)),
        ((4, 5), (3, 0, 0), (0, 0, 1)),
        ((6, 8), (4, 0, 0), (0, 0, 2)),
        ((9, 12), (7, 1, 0), (3, 0, 3)),
        ((13, 15), (7, 2, 0), (4, 0, 3)),
        ((16, 17), (7, 2, 2), (5, 2, 3)),
        ((18,), (7, 3, 3), (7, 3, 3)),
    ],
)
def test_wisdom_caps_the_skills_that_can_be_learned(bx, paper, scores, as_soldier, as_doctor):
    for wisdom in scores:
        for psa, expected in (("military", as_soldier), ("biosocial", as_doctor)):
            made = paper(WIS=wisdom, psa=psa, xp=99_000)
            for skill in bx.skills:
                try:
                    made = act(bx, made, Improve(what=skill.id), SeededRoller(1))
                except RuleError as refusal:
                    assert f"WIS {wisdom} allows" in str(refusal)
            areas = [skill.area for skill in bx.skills if skill.id in made.skills]
            assert tuple(map(areas.count, ("military", "technological", "biosocial"))) == expected


def test_raising_intelligence_to_13_frees_one_language(bx, paper):
    made = act(bx, act(bx, paper(INT=12, xp=500), Improve(what="INT")), Improve(what="Vrusk"))
    assert made.choices["languages"] == "vrusk"
    with pytest.raises(RuleError):
        act(bx, made, Improve(what="Yazirian"))
