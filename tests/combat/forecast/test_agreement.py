"""The exact duel, the sampled forecast and the real tracker tell the same story."""

import os
from math import sqrt
from statistics import fmean

import pytest

from farstar.combat.forecast import forecast
from tests.combat.forecast.autopilot import Autopilot
from tests.combat.forecast.matches import SYSTEMS

# Raise it for a sharper comparison than the suite has time for.
TRACKED = int(os.environ.get("FARSTAR_TRACKED_FIGHTS", "150"))
SAMPLED, SIGMAS = 40_000, 3.5


def figures(result, what):
    """Each as its value and its standard deviation in one fight."""
    used = next(one for one in result.characters[0].ammunition if one.what == what)
    found = {"win": (result.win, result.win_error), "rounds": (result.rounds, result.rounds_error)}
    found |= {"ammunition": (used.mean, used.error)}
    found |= {f"fall {n}": (one.fall, one.fall_error) for n, one in enumerate(result.characters)}
    return {key: (value, error / 1.96 * sqrt(result.fights)) for key, (value, error) in found.items()}


def tracked(match, count):
    pilot = Autopilot(match.rules, match.party, match.foes, match.distance)
    fights = [pilot.play() for _ in range(count)]
    found = {"win": [one.won for one in fights], "rounds": [one.rounds for one in fights]}
    found["ammunition"] = [match.spent(one.before["hero-0"], one.after["hero-0"]) for one in fights]
    found |= {f"fall {n}": [f"hero-{n}" in one.fell for one in fights] for n in range(len(match.party))}
    return {key: fmean(seen) for key, seen in found.items()}


def sample(match):
    sides = match.rules, match.party, match.foes
    result = forecast(*sides, distance=match.distance, fights=SAMPLED, seed=1, exact=False)
    assert not result.exact
    assert 0.2 < result.win < 0.8
    return figures(result, match.what)


@pytest.mark.slow
@pytest.mark.parametrize("system", SYSTEMS)
def test_a_duel_is_the_same_solved_sampled_and_tracked(system):
    match, _ = SYSTEMS[system]()
    exact = forecast(match.rules, match.party, match.foes, distance=match.distance)
    assert exact.exact
    sampled, played = sample(match), tracked(match, TRACKED)
    for key, (value, _) in figures(exact, match.what).items():
        mean, deviation = sampled[key]
        assert mean == pytest.approx(value, abs=SIGMAS * deviation / sqrt(SAMPLED)), key
        assert played[key] == pytest.approx(value, abs=SIGMAS * deviation / sqrt(TRACKED)), key


@pytest.mark.slow
@pytest.mark.parametrize("system", SYSTEMS)
def test_a_skirmish_is_the_same_sampled_and_tracked(system):
    _, match = SYSTEMS[system]()
    count = TRACKED // 3
    played = tracked(match, count)
    for key, (mean, deviation) in sample(match).items():
        assert played[key] == pytest.approx(mean, abs=SIGMAS * deviation * sqrt(1 / count + 1 / SAMPLED)), key
