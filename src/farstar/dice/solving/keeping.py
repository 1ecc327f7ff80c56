"""The odds of a pool that keeps only some of its dice."""

from math import sqrt

import numpy as np

from farstar.dice import limits
from farstar.dice.expression import DicePool
from farstar.dice.solving.distribution import MAX_RUN, Chances, Distribution, from_run, negate, without_noise
from farstar.errors import DiceError

# Dealing keeps even the rarest total accurate, so it is used for as long as it is quick.
_QUICK_STEPS = 3_000_000_000
_NEGLIGIBLE = 1e-20
_LOG_FACTORIAL = np.concatenate(
    [[0], np.log(np.arange(1, limits.MAX_DICE + 1, dtype=np.longdouble)).cumsum()]
)


def keep(die: Distribution, pool: DicePool) -> Distribution:
    if pool.drop_highest > pool.drop_lowest:
        # The lowest of the dice are the highest of their negatives.
        return negate(_keep_from_top(negate(die), pool, skipped=pool.drop_lowest))
    return _keep_from_top(die, pool, skipped=pool.drop_highest)


def _keep_from_top(die: Distribution, pool: DicePool, skipped: int) -> Distribution:
    rows, width = skipped + pool.kept + 1, pool.kept * die.span + 1
    # Moving a row about costs as much as some 50 multiplications a cell.
    steps = len(die.totals) * rows * (rows + 50) * width // 2
    if steps > _QUICK_STEPS and not skipped:
        return _by_threshold(die, pool)
    if steps > limits.MAX_KEEP_STEPS:
        raise _too_much_work(pool)
    return _by_dealing(die, pool, skipped)


def _by_dealing(die: Distribution, pool: DicePool, skipped: int) -> Distribution:
    """Go down the die's values, dealing out how many dice show each.

    `state[n, s]` is the chance that n dice are dealt and the kept ones stand s above the current value
    in all. The last row gathers every n at which the kept dice are all dealt.
    """
    last = skipped + pool.kept
    values = die.totals.tolist()
    shares = die.chances / die.chances.cumsum()
    state = np.zeros((last + 1, pool.kept * die.span + 1))
    state[0, 0] = 1
    width = 1
    for place in range(len(values) - 1, 0, -1):
        deal = np.zeros((last + 1, last + 1))
        deal[last, last] = 1
        for dealt in range(last):
            showing = _binomial(pool.count - dealt, shares[place])
            deal[dealt:last, dealt] = showing[: last - dealt]
            deal[last, dealt] = showing[last - dealt :].sum()
        after = deal @ state[:, :width]
        gap = values[place] - values[place - 1]
        for dealt, row in enumerate(after):
            rise = max(dealt - skipped, 0) * gap
            state[dealt, :rise] = 0
            state[dealt, rise : rise + width] = row
        width += pool.kept * gap
    return from_run(state.sum(axis=0), pool.kept * values[0])


def _by_threshold(die: Distribution, pool: DicePool) -> Distribution:
    """Keep the highest of a large pool, by cases on the lowest kept value and on how many dice beat it.

    Those that beat it are independent, so their sum is a power in the Fourier domain.
    """
    run, kept = die.run(), pool.kept
    values = np.arange(len(run))
    deviation = sqrt(run @ (values - run @ values) ** 2)
    # The transform wraps round, so it need only be as wide as the totals that have any real chance.
    width = min(kept * die.span + 1, int(20 * sqrt(pool.count) * deviation) + 4 * len(run))
    size = 1 << (width - 1).bit_length()
    # A transform costs about as much as 200 multiplications a cell.
    cases = _thresholds(run, pool, most=limits.MAX_KEEP_STEPS // (200 * size) if size <= MAX_RUN else 0)
    spectrum = np.zeros(size // 2 + 1, np.complex128)
    mean = 0.0
    for threshold, weights in cases:
        counts = np.flatnonzero(weights > _NEGLIGIBLE)
        excess = np.concatenate([[0], run[threshold + 1 :]])
        excess /= excess.sum() or 1
        mean += weights @ (kept * threshold + np.arange(kept) * (excess @ np.arange(len(excess))))
        transform = np.fft.rfft(excess, size)
        live = np.flatnonzero(abs(transform) >= (_NEGLIGIBLE ** (1 / counts[0]) if counts[0] else 0))
        transform = transform[live]
        series = np.polyval(weights[counts[0] : counts[-1] + 1][::-1], transform) * transform ** counts[0]
        spectrum[live] += series * np.exp(-2j * np.pi / size * (live * kept * threshold % size))
    first = max(0, min(round(mean) - size // 2, kept * die.span + 1 - size))
    # Raising to a power magnifies the transform's rounding.
    totals = without_noise(np.roll(np.fft.irfft(spectrum, size), -first), magnified=1 + kept / 10)
    return from_run(totals[: kept * die.span + 1 - first], first + kept * int(die.totals[0]))


def _thresholds(run: Chances, pool: DicePool, most: int) -> list[tuple[int, Chances]]:
    """Each value that the lowest kept die may show, with the chance of that and of 0, 1, ... dice above."""
    cases: list[tuple[int, Chances]] = []
    up_to = run.cumsum()
    above = np.append(run[:0:-1].cumsum()[::-1], 0)
    for threshold in np.flatnonzero(run).tolist():
        weights = _binomial(pool.count, above[threshold])[: pool.kept]
        if _binomial(pool.count, above[threshold] + run[threshold])[pool.kept :].sum() < _NEGLIGIBLE:
            break
        weights[weights < _NEGLIGIBLE] = 0
        for beating in np.flatnonzero(weights).tolist():
            equal = _binomial(pool.count - beating, run[threshold] / up_to[threshold])
            weights[beating] *= equal[pool.kept - beating :].sum()
        if weights.max() > _NEGLIGIBLE:
            cases.append((threshold, weights))
        if len(cases) > most:
            raise _too_much_work(pool)
    return cases


def _binomial(count: int, chance: float) -> Chances:
    """The chance that exactly 0, 1, ... `count` dice show something."""
    hits = np.arange(count + 1)
    if not 0 < chance < 1:
        return np.where(hits == (count if chance else 0), 1.0, 0.0)
    ways = (_LOG_FACTORIAL[count] - _LOG_FACTORIAL[: count + 1] - _LOG_FACTORIAL[count::-1]).astype(float)
    chances: Chances = np.exp(ways + hits * np.log(chance) + hits[::-1] * np.log1p(-chance))
    chances /= chances.sum()
    return chances


def _too_much_work(pool: DicePool) -> DiceError:
    return DiceError(
        f"The odds of {pool.text} would take too long: the limit is {limits.MAX_KEEP_STEPS:,} steps. "
        "Try fewer dice or sides. It can still be rolled."
    )
