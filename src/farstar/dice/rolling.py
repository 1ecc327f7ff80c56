"""Rolling an expression, and showing the working."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from farstar.dice.expression import (
    Arithmetic,
    DicePool,
    Expression,
    Labelled,
    Negative,
    TensAndOnes,
    calculate,
)
from farstar.dice.notation import parse
from farstar.dice.rollers import Roller, tens_and_ones


@dataclass(frozen=True, slots=True)
class Roll:
    """A roll once made.

    Attributes:
        expression: As it was given.
        total: What it came to. A target such as `<=45` does not change it.
        faces: Every face thrown, in order. Dropped and rerolled ones are there too, so they need not add up
            to `total`.
    """

    expression: str
    total: int
    faces: tuple[int, ...]
    _pools: list[list[int] | list[str]] = field(repr=False, compare=False)

    @property
    def working(self) -> str:
        """Each die in its place, without the total: `4d6kh3 [5, 3, 6, 1 dropped] + 2`."""
        return _show(parse(self.expression).tree, iter(self._pools))

    @property
    def notation(self) -> str:
        """The expression without its `/r` and its comment."""
        return parse(self.expression).notation

    @property
    def comment(self) -> str:
        """What followed the `#`, or nothing."""
        return parse(self.expression).comment

    @property
    def success(self) -> bool | None:
        """Whether the total met a target such as `<=45`. None if there was none."""
        target = parse(self.expression).target
        return target.met_by(self.total) if target else None

    @property
    def verdict(self) -> str:
        """`success (needed 45 or less)`, or nothing if there was no target."""
        target = parse(self.expression).target
        return f"{'success' if self.success else 'failure'} (needed {target})" if target else ""


def roll(expression: str, roller: Roller) -> Roll:
    """Roll dice, in the order in which they are written.

    Args:
        expression: Notation such as `3d6*10+170`, `4d6kh3` or `1d100<=45 # sneak`. Division rounds down.
        roller: Where the faces come from. There is no default: for chance, give `RandomRoller()`.

    Returns:
        The roll, with its working. The number is its `total`.

    Raises:
        DiceError: The notation is broken or past a limit, it divides by zero, or typed faces do not fit it.
    """
    throw = _Throw(roller)
    total = throw.total(parse(expression).tree)
    return Roll(expression, total, tuple(throw.faces), throw.pools)


class _Throw:
    """One roll in progress."""

    def __init__(self, roller: Roller) -> None:
        self.roller = roller
        self.faces: list[int] = []
        self.pools: list[list[int] | list[str]] = []

    def total(self, node: Expression) -> int:
        if isinstance(node, DicePool):
            return self._pool(node)
        if isinstance(node, int):
            return node
        if isinstance(node, Arithmetic):
            return calculate(self.total(node.left), node.sign, self.total(node.right))
        if isinstance(node, TensAndOnes):
            tens, ones = digits = tens_and_ones(self.roller)
            self.faces += digits
            self.pools.append(digits)
            return 10 * tens + ones
        return -self.total(node.inner) if isinstance(node, Negative) else self.total(node.inner)

    def _pool(self, pool: DicePool) -> int:
        values = self.roller.faces(pool.count, pool.sides)
        self.faces += values
        if pool.reroll or pool.explode:
            settled = [self._settle(pool, face) for face in values]
            values, labels = [value for value, _ in settled], [label for _, label in settled]
        elif pool.drop_lowest or pool.drop_highest:
            labels = [str(value) for value in values]
        else:
            self.pools.append(values)
            return sum(values)
        total = sum(values)
        ranked = sorted(range(pool.count), key=values.__getitem__)
        for place in ranked[: pool.drop_lowest] + ranked[pool.count - pool.drop_highest :]:
            labels[place] += " dropped"
            total -= values[place]
        self.pools.append(labels)
        return total

    def _settle(self, pool: DicePool, face: int) -> tuple[int, str]:
        """Follow one die through its rerolls and explosions, to its value and its story."""
        value, label = 0, ""
        while True:
            while face in pool.reroll:
                label += f"{face} rerolled to "
                face = self._again(pool)
                if pool.reroll_once:
                    break
            value += face
            if face not in pool.explode:
                return value, f"{label}{face}"
            label += f"{face}!+"
            face = self._again(pool)

    def _again(self, pool: DicePool) -> int:
        self.faces += self.roller.faces(1, pool.sides)
        return self.faces[-1]


def _show(node: Expression, pools: Iterator[list[int] | list[str]]) -> str:
    if isinstance(node, int):
        return str(node)
    if isinstance(node, DicePool):
        return f"{node.text} [{', '.join(map(str, next(pools)))}]"
    if isinstance(node, Arithmetic):
        return f"{_show(node.left, pools)} {node.sign.replace('*', 'x')} {_show(node.right, pools)}"
    if isinstance(node, TensAndOnes):
        return f"d66 [{', '.join(map(str, next(pools)))}]"
    inner = _show(node.inner, pools)
    if isinstance(node, Labelled):
        return f"{inner} {node.label}".rstrip()
    return f"-{inner}" if isinstance(node, Negative) else f"({inner})"
