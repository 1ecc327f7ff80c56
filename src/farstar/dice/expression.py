"""The tree that notation is parsed into."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from farstar.errors import DiceError

# These serve whole numbers when rolling, and arrays of them when working out odds.
OPERATIONS: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
}


def calculate(left: int, sign: str, right: int) -> int:
    if right == 0 and sign == "/":
        raise DiceError("That roll divides by zero.")
    return int(OPERATIONS[sign](left, right))


@dataclass(frozen=True, slots=True)
class DicePool:
    """Dice of one kind. Each is rerolled, then explodes onto its own value; then some are dropped."""

    text: str
    count: int
    sides: int
    reroll: range = range(0)
    reroll_once: bool = False
    explode: range = range(0)
    drop_lowest: int = 0
    drop_highest: int = 0

    @property
    def kept(self) -> int:
        return self.count - self.drop_lowest - self.drop_highest

    def face_weights(self) -> list[int]:
        """The relative chance that each face, from 1 up, stands once rerolls are done."""
        faces = range(1, self.sides + 1)
        if self.reroll_once:
            return [len(self.reroll) + (0 if face in self.reroll else self.sides) for face in faces]
        return [0 if face in self.reroll else 1 for face in faces]

    def explosion_chance(self) -> float:
        weights = self.face_weights()
        return sum(weights[face - 1] for face in self.explode) / sum(weights)


@dataclass(frozen=True, slots=True)
class Arithmetic:
    left: Expression
    sign: str
    right: Expression


@dataclass(frozen=True, slots=True)
class Negative:
    inner: Expression


@dataclass(frozen=True, slots=True)
class Brackets:
    inner: Expression


@dataclass(frozen=True, slots=True)
class Labelled:
    """The `1d10[fire]` of other tools. A label changes no number."""

    inner: Expression
    label: str


@dataclass(frozen=True, slots=True)
class TensAndOnes:
    """A bare `d66`: two d6, read as the digits of a number."""

    @property
    def inner(self) -> Expression:
        return Arithmetic(Arithmetic(DicePool("1d6", 1, 6), "*", 10), "+", DicePool("1d6", 1, 6))


Expression = int | DicePool | Arithmetic | Negative | Brackets | Labelled | TensAndOnes


def pools(node: Expression) -> Iterator[DicePool]:
    """Each pool, from left to right."""
    if isinstance(node, DicePool):
        yield node
    elif isinstance(node, Arithmetic):
        yield from pools(node.left)
        yield from pools(node.right)
    elif not isinstance(node, int):
        yield from pools(node.inner)
