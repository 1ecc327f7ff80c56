"""Odds against three oracles: trying every throw, icepool, and closed forms."""

from collections import Counter
from math import comb, fsum

import pytest
from hypothesis import given
from hypothesis import strategies as st
from icepool import d

from farstar.dice import odds, roll
from farstar.dice.solving import distribution, keeping
from farstar.errors import DiceError


class Script:
    """A roller that shows the faces given and then 1s, noting the dice asked for."""

    def __init__(self, faces):
        self.given, self.sides = iter(faces), []

    def faces(self, count, sides):
        self.sides += [sides] * count
        return [next(self.given, 1) for _ in range(count)]


def every_throw(expression):
    chances, pending = Counter(), [((), 1.0)]
    while pending:
        faces, chance = pending.pop()
        script = Script(faces)
        total = roll(expression, script).total
        if len(script.sides) == len(faces):
            chances[total] += chance
        elif chance > 1e-15:
            sides = script.sides[len(faces)]
            pending += [((*faces, face), chance / sides) for face in range(1, sides + 1)]
    return chances


def from_icepool(die):
    return {total: ways / die.denominator() for total, ways in die.items()}


def assert_agree(found, expected):
    assert max(abs(found.get(total, 0) - expected.get(total, 0)) for total in {*found, *expected}) < 1e-12


TERMS = st.sampled_from(
    ["3", "1000", "d3", "2d2", "(d3-5)", "-d4", "3d2kh2", "2d3kl1", "3d2dl1dh1", "d3ro<3"]
)
SIGNS = st.sampled_from("+-*/")


@given(st.tuples(TERMS, SIGNS, TERMS, SIGNS, TERMS).map("".join))
def test_arithmetic_matches_every_throw(expression):
    result, expected = odds(expression), every_throw(expression)
    assert list(result.outcomes) == sorted(expected)
    assert_agree(result.outcomes, expected)
    assert result.mean == pytest.approx(fsum(total * chance for total, chance in expected.items()), abs=1e-6)


@pytest.mark.parametrize(
    "expression", ["d6!", "2d3!kh1", "2d3r2kl1", "2d4ro2", "5d3dh1dl2", "5d3dh2dl1", "3d1k"]
)
def test_modifiers_match_every_throw(expression):
    assert_agree(odds(expression).outcomes, every_throw(expression))


ICEPOOL = {
    "20d10": lambda: 20 @ d(10),
    "3d6*10+170": lambda: (3 @ d(6)) * 10 + 170,
    "d%*d20/d6": lambda: d(100) * d(20) // d(6),
    "20d20kh10": lambda: d(20).highest(20, 10),
    "30d6kl12": lambda: d(6).lowest(30, 12),
    "200d4kh3": lambda: d(4).highest(200, 3),
    "60d6r3dl1": lambda: d(6).reroll([3], depth="inf").highest(60, 59),
    "9d10dl3dh2": lambda: d(10).pool(9)[3:7].sum(),
    "3d6!>4": lambda: 3 @ d(6).explode([5, 6], depth=40),
    "4d6ro1!kh3": lambda: d(6).reroll([1], depth=1).explode(depth=20).highest(4, 3),
}


@pytest.mark.parametrize("expression", ICEPOOL)
def test_odds_match_icepool_by_the_methods_for_small_and_for_large_rolls(expression, monkeypatch):
    expected = from_icepool(ICEPOOL[expression]())
    assert_agree(odds(expression).outcomes, expected)
    monkeypatch.setattr(keeping, "_QUICK_STEPS", 0)
    monkeypatch.setattr(distribution, "_DIRECT_STEPS", 0)
    assert_agree(odds(expression).outcomes, expected)


@pytest.mark.parametrize("divisor", ["d9+40", "-d9-40"])
def test_long_division_matches_icepool(divisor, monkeypatch):
    monkeypatch.setattr("farstar.dice.limits.MAX_PAIRS", 500)
    expected = (2 @ d(100) - 90) // ((d(9) + 40) * (-1 if divisor[0] == "-" else 1))
    assert_agree(odds(f"(2d100-90)/({divisor})").outcomes, from_icepool(expected))


def test_the_rarest_totals_keep_their_digits():
    assert odds("100d100").outcomes[10_000] == pytest.approx(1e-200, rel=1e-9, abs=0)
    assert odds("100d100kh50").outcomes[50] == pytest.approx(1e-200, rel=1e-9, abs=0)


@pytest.mark.parametrize(("count", "sides", "kept"), [(100, 100, 50), (300, 200, 150), (500, 100, 499)])
def test_large_pools_have_the_mean_of_their_order_statistics(count, sides, kept):
    # The total is the sum, over each face, of how many kept dice reach it.
    ways = [comb(count, n) for n in range(count + 1)]
    mean = fsum(
        min(n, kept) * ways[n] * (faces / sides) ** n * (1 - faces / sides) ** (count - n)
        for faces in range(1, sides + 1)
        for n in range(count + 1)
    )
    assert odds(f"{count}d{sides}kh{kept}").mean == pytest.approx(mean, rel=1e-11)


def test_the_largest_sum_has_the_right_mean_and_variance():
    result = odds("1000d1000")
    variance = fsum(chance * (total - 500_500) ** 2 for total, chance in result.outcomes.items())
    assert (result.mean, variance) == pytest.approx((500_500, 1000 * (1000**2 - 1) / 12), rel=1e-9)


def test_at_least_and_at_most_include_the_total_asked():
    result = odds("2d6")
    assert (result.at_least(10), result.at_most(3)) == pytest.approx((6 / 36, 3 / 36))
    assert (result.at_least(2), result.at_least(13), result.at_most(12), result.at_most(1)) == (1, 0, 1, 0)


def test_the_depth_of_explosions_is_stated():
    result = odds("d6!")
    assert (result.explosion_depth, max(result.outcomes), odds("d6").explosion_depth) == (20, 126, 0)
    assert result.mean == pytest.approx(4.2)


@pytest.mark.parametrize(
    ("expression", "cause"),
    [
        ("6/(d6-1)", "divide by zero"),
        ("100d100*100d100", "too many outcomes"),
        ("d1000!>11", "too many outcomes"),
        ("1000d1000dl400dh400", "too long"),
        ("d2!*d2!*1000000*1000000*250", "too large"),
    ],
)
def test_refusals(expression, cause):
    with pytest.raises(DiceError, match=cause):
        odds(expression)
