"""Distributions of whole numbers, and arithmetic on independent ones.

A "run" is an array of the chances of consecutive totals. Chances are floats, as counts would overflow.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from farstar.dice import limits
from farstar.dice.expression import OPERATIONS
from farstar.errors import DiceError

Chances = NDArray[np.float64]

MAX_RUN = 4 * limits.MAX_OUTCOMES
# Direct convolution keeps even the rarest total accurate, so it is used for as long as it is quick.
_DIRECT_STEPS = 200_000_000
# What a Fourier transform gives below this share of its peak may be rounding noise.
_NOISE = 1e-14


class Distribution(NamedTuple):
    """Totals in rising order, each with a chance above zero."""

    totals: NDArray[np.int64]
    chances: Chances

    @property
    def span(self) -> int:
        return int(self.totals[-1] - self.totals[0])

    def run(self, step: int = 1) -> Chances:
        return np.bincount((self.totals - self.totals[0]) // step, self.chances).astype(np.float64)


def too_many_outcomes() -> DiceError:
    return DiceError(
        f"That roll has too many outcomes to list: the limit is {limits.MAX_OUTCOMES:,} totals, "
        f"from {limits.MAX_PAIRS:,} pairs. It can still be rolled."
    )


def from_run(run: Chances, first: int = 0, step: int = 1) -> Distribution:
    places = np.flatnonzero(run)
    return _listable(Distribution(first + step * places.astype(np.int64), run[places]))


def without_noise(run: Chances, magnified: float = 1) -> Chances:
    return np.where(run > run.max() * _NOISE * magnified, run, 0.0)


def convolve(one: Chances, other: Chances) -> Chances:
    if len(one) * len(other) <= _DIRECT_STEPS:
        return np.asarray(np.convolve(one, other), np.float64)
    length = len(one) + len(other) - 1
    size = 1 << (length - 1).bit_length()
    return without_noise(np.fft.irfft(np.fft.rfft(one, size) * np.fft.rfft(other, size), size)[:length])


def negate(value: Distribution) -> Distribution:
    return Distribution(-value.totals[::-1], value.chances[::-1])


def sum_of(die: Distribution, count: int) -> Distribution:
    total = die
    for bit in f"{count:b}"[1:]:
        total = _add(total, total)
        if bit == "1":
            total = _add(total, die)
    return total


def combine(left: Distribution, sign: str, right: Distribution) -> Distribution:
    if sign == "/" and 0 in right.totals:
        raise DiceError("That roll can divide by zero, so it has no odds.")
    if sign in "+-":
        return _add(left, right if sign == "+" else negate(right))
    if sign == "/" and _pairs(left, right) > limits.MAX_PAIRS:
        return _long_division(left, right)
    return _pair_by_pair(left, sign, right)


def _add(left: Distribution, right: Distribution) -> Distribution:
    step = int(np.gcd.reduce(np.concatenate([np.diff(left.totals), np.diff(right.totals)]))) or 1
    if (left.span + right.span) // step > min(MAX_RUN, _pairs(left, right)):
        return _pair_by_pair(left, "+", right)
    return from_run(convolve(left.run(step), right.run(step)), int(left.totals[0] + right.totals[0]), step)


def _pair_by_pair(left: Distribution, sign: str, right: Distribution) -> Distribution:
    if _pairs(left, right) > limits.MAX_PAIRS:
        left, right = _likely(left), _likely(right)
    if _pairs(left, right) > limits.MAX_PAIRS:
        raise too_many_outcomes()
    # Explosions can carry a total past what the parser allowed for, and int64 would wrap silently.
    if sign == "*" and int(abs(left.totals).max()) * int(abs(right.totals).max()) > limits.MAX_TOTAL:
        raise DiceError(f"That total could be too large: the limit is {limits.MAX_TOTAL:,}.")
    totals = OPERATIONS[sign](left.totals[:, None], right.totals).ravel()
    return _tally(totals, np.outer(left.chances, right.chances).ravel())


def _long_division(left: Distribution, right: Distribution) -> Distribution:
    """Each quotient comes from a slice of the dividend, so the pairs need not be visited."""
    if (left.span / abs(right.totals) + 2).sum() > limits.MAX_PAIRS:
        return _pair_by_pair(left, "/", right)
    sides = {
        sign: (side.totals, np.concatenate([[0], side.chances.cumsum()]))
        for sign, side in ((1, left), (-1, negate(left)))
    }
    quotients, chances = [], []
    for divisor, chance in zip(right.totals.tolist(), right.chances.tolist(), strict=True):
        totals, below = sides[1 if divisor > 0 else -1]
        edges = np.arange(totals[0] // abs(divisor), totals[-1] // abs(divisor) + 2)
        quotients.append(edges[:-1])
        chances.append(chance * np.diff(below[totals.searchsorted(edges * abs(divisor))]))
    return _tally(np.concatenate(quotients), np.concatenate(chances))


def _tally(totals: NDArray[np.int64], chances: Chances) -> Distribution:
    """Add up the chances of equal totals."""
    first = int(totals.min())
    if totals.max() - first <= max(4 * len(totals), 1000):
        return from_run(np.bincount(totals - first, chances).astype(np.float64), first)
    ordered = np.sort(totals)
    distinct = ordered[np.concatenate([[True], ordered[1:] != ordered[:-1]])]
    if len(distinct) > limits.MAX_OUTCOMES:
        raise too_many_outcomes()
    summed = np.bincount(distinct.searchsorted(totals), chances).astype(np.float64)
    return Distribution(distinct[summed > 0], summed[summed > 0])


def _pairs(left: Distribution, right: Distribution) -> int:
    return len(left.totals) * len(right.totals)


def _likely(value: Distribution) -> Distribution:
    chances = without_noise(value.chances)
    return Distribution(value.totals[chances > 0], chances[chances > 0])


def _listable(value: Distribution) -> Distribution:
    if len(value.totals) > limits.MAX_OUTCOMES:
        value = _likely(value)
    if len(value.totals) > limits.MAX_OUTCOMES:
        raise too_many_outcomes()
    return value
