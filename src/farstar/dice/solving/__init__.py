"""The arithmetic behind `odds`. Everything that needs NumPy is in here."""

from math import ceil, log

import numpy as np

from farstar.dice import limits
from farstar.dice.expression import Arithmetic, DicePool, Expression, Negative, pools
from farstar.dice.solving.distribution import (
    Chances,
    Distribution,
    combine,
    convolve,
    from_run,
    negate,
    sum_of,
    too_many_outcomes,
)
from farstar.dice.solving.keeping import keep


def solve(node: Expression) -> Distribution:
    if isinstance(node, int):
        return from_run(np.ones(1), node)
    if isinstance(node, DicePool):
        die = _die(node)
        return sum_of(die, node.count) if node.kept == node.count else keep(die, node)
    if isinstance(node, Arithmetic):
        return combine(solve(node.left), node.sign, solve(node.right))
    return negate(solve(node.inner)) if isinstance(node, Negative) else solve(node.inner)


def explosion_depth(node: Expression) -> int:
    """How many explosions in a row are followed. The throw after the last counts at face value."""
    chance = max((pool.explosion_chance() for pool in pools(node) if pool.explode), default=0)
    return ceil(log(limits.EXPLOSION_CUTOFF) / log(chance)) if chance else 0


def _die(pool: DicePool) -> Distribution:
    """One die of the pool, after its rerolls and explosions."""
    weights = np.array([0, *pool.face_weights()])
    throw = weights / weights.sum()
    depth = explosion_depth(pool)
    if not depth:
        return from_run(throw)
    if depth * (pool.explode[0] + pool.explode[-1]) // 2 > limits.MAX_OUTCOMES:
        raise too_many_outcomes()
    explodes = throw * np.isin(np.arange(len(throw)), pool.explode)
    # By doubling: `chain` is n explosions in a row, and `shorter` is any number of them below n.
    chain, shorter = explodes, np.ones(1)
    for bit in f"{depth:b}"[1:]:
        shorter, chain = _either(shorter, convolve(shorter, chain)), convolve(chain, chain)
        if bit == "1":
            shorter, chain = _either(shorter, chain), convolve(chain, explodes)
    return from_run(_either(convolve(shorter, throw - explodes), convolve(chain, throw)))


def _either(one: Chances, other: Chances) -> Chances:
    both = np.zeros(max(len(one), len(other)))
    both[: len(one)] += one
    both[: len(other)] += other
    return both
