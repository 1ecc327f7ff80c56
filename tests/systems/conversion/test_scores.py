"""Every score of every pair of systems, against icepool's exact dice and the ruling's own words."""

from fractions import Fraction
from functools import cache
from itertools import permutations

import icepool
import pytest

from farstar import characters

ROLLS = {
    "frontier": icepool.Die({30: 10, 35: 10, 40: 15, 45: 20, 50: 15, 55: 10, 60: 10, 65: 5, 70: 5}),
    "frontier-bx": 3 @ icepool.d6,
    "d30": (3 @ icepool.d8).map({24: 24 + icepool.d6}),
}
LIMITS = {"frontier": (1, 100), "frontier-bx": (3, 18), "d30": (3, 30)}
PAIRS = list(permutations(ROLLS, 2))


@cache
def middle(system, score):
    die = ROLLS[system]
    if score in die.outcomes():
        return (die.probability("<", score) + die.probability("<=", score)) / 2
    below, above = max(s for s in die.outcomes() if s < score), min(s for s in die.outcomes() if s > score)
    return (middle(system, below) * (above - score) + middle(system, above) * (score - below)) / (
        above - below
    )


def strength(source, score, target):
    old = characters.enter(source, "Ada", {"STR": score})
    return characters.convert(old, target).character.scores["STR"]


@pytest.mark.parametrize(("source", "target"), PAIRS)
def test_every_score(source, target):
    (least, most), old, new = LIMITS[source], ROLLS[source], ROLLS[target]
    got = {score: strength(source, score, target) for score in range(least, most + 1)}
    assert list(got.values()) == sorted(got.values())
    for score, result in got.items():
        if old.min_outcome() <= score <= old.max_outcome():
            assert new.probability("<", result) < middle(source, score) <= new.probability("<=", result), (
                score
            )
            continue
        side = score > old.max_outcome()
        edge = old.max_outcome() if side else old.min_outcome()
        share = Fraction(score - edge, LIMITS[source][side] - edge)
        assert abs(result - got[edge] - share * (LIMITS[target][side] - got[edge])) <= Fraction(1, 2), score


@pytest.mark.parametrize(
    ("source", "score", "target", "expected"),
    [
        ("frontier", 45, "frontier-bx", 10),  # The 45th percentile; 3d6 gives 10 from 37.5% to 50%.
        ("frontier", 70, "frontier-bx", 16),
        ("frontier", 85, "frontier-bx", 17),
        ("frontier", 100, "frontier-bx", 18),
        ("frontier", 100, "d30", 30),
        ("frontier", 1, "d30", 3),
        ("frontier-bx", 18, "frontier", 70),
        ("frontier-bx", 3, "frontier", 30),
    ],
)
def test_worked_examples(source, score, target, expected):
    assert strength(source, score, target) == expected


@pytest.mark.parametrize(("source", "target"), PAIRS)
def test_overridden_scores_keep_their_order_and_stop_at_the_limits(source, target):
    ada, (least, most), got = characters.enter(source, "Ada"), LIMITS[source], []
    for score in sorted({1, 2, least, most, most + 1, most + 5, 1000}):
        changed = characters.act(ada, characters.actions.Override(what="STR", value=score))
        got.append(characters.convert(changed, target).character.scores["STR"])
    assert got == sorted(got)
    assert (got[0] >= LIMITS[target][0], got[-1]) == (True, LIMITS[target][1])


@pytest.mark.parametrize(
    ("source", "ability", "fed"),
    [
        ("frontier", "STA", {"frontier-bx": "CON", "d30": "END"}),
        ("frontier", "DEX", {"frontier-bx": "DEX", "d30": "PD"}),
        ("frontier", "RS", {"frontier-bx": "", "d30": ""}),
        ("frontier", "LOG", {"frontier-bx": "INT", "d30": "INT"}),
        ("frontier", "INT", {"frontier-bx": "WIS", "d30": "IE"}),
        ("frontier", "PER", {"frontier-bx": "CHA", "d30": "CA"}),
        ("frontier", "LDR", {"frontier-bx": "", "d30": ""}),
        ("frontier-bx", "CON", {"frontier": "STA", "d30": "END"}),
        ("frontier-bx", "DEX", {"frontier": "DEX RS", "d30": "PD"}),
        ("frontier-bx", "INT", {"frontier": "LOG", "d30": "INT"}),
        ("frontier-bx", "WIS", {"frontier": "INT", "d30": "IE"}),
        ("frontier-bx", "CHA", {"frontier": "PER LDR", "d30": "CA"}),
        ("d30", "END", {"frontier": "STA", "frontier-bx": "CON"}),
        ("d30", "PD", {"frontier": "DEX RS", "frontier-bx": "DEX"}),
        ("d30", "INT", {"frontier": "LOG", "frontier-bx": "INT"}),
        ("d30", "IE", {"frontier": "INT", "frontier-bx": "WIS"}),
        ("d30", "CA", {"frontier": "PER LDR", "frontier-bx": "CHA"}),
        ("d30", "PSI", {"frontier": "", "frontier-bx": ""}),
    ],
)
def test_which_ability_feeds_which(source, ability, fed):
    weak, strong = (characters.enter(source, "Ada", {ability: score}) for score in LIMITS[source])
    for target, expected in fed.items():
        low, high = (characters.convert(one, target).character.scores for one in (weak, strong))
        assert {key for key in low if low[key] != high[key]} == set(expected.split())


def test_what_only_d30_has_takes_the_median():
    made = characters.convert(characters.quick("frontier", seed=1), "d30").character
    assert {made.scores[key] for key in ("COM", "FOR", "PSI", "RUN")} == {ROLLS["d30"].median_low()}
