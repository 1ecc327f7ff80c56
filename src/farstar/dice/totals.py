"""Every total that dice can show, for the tables that are rolled with them."""

from collections.abc import Sequence
from functools import lru_cache

from farstar.dice import limits
from farstar.dice.expression import OPERATIONS, Arithmetic, DicePool, Expression, Negative
from farstar.dice.notation import parse_amount
from farstar.errors import DiceError


# None has more than `MAX_TABLE_PAIRS` totals, unless it is a range, so the count bounds the size.
@lru_cache(maxsize=64)
def totals(expression: str) -> Sequence[int]:
    """Every total that a table's dice can show, in rising order. For their chances, use `odds`.

    Args:
        expression: Dice alone, as for `parse_amount`.

    Returns:
        The totals, which may skip numbers: `d66` has no 17.

    Raises:
        DiceError: The dice explode or reroll without limit, could divide by zero, or are too many.
    """
    return _totals(parse_amount(expression))


def _totals(node: Expression) -> Sequence[int]:
    if isinstance(node, int):
        return range(node, node + 1)
    if isinstance(node, DicePool):
        if node.explode or (node.reroll and not node.reroll_once):
            raise DiceError(f"A table cannot be rolled with {node.text}, which is thrown again and again.")
        return range(node.kept, node.kept * node.sides + 1)
    if isinstance(node, Arithmetic):
        return _combined(_totals(node.left), node.sign, _totals(node.right))
    inner = _totals(node.inner)
    return _combined(range(1), "-", inner) if isinstance(node, Negative) else inner


def _combined(left: Sequence[int], sign: str, right: Sequence[int]) -> Sequence[int]:
    if isinstance(left, range) and isinstance(right, range) and sign in "+-":
        if sign == "+":
            return range(left[0] + right[0], left[-1] + right[-1] + 1)
        return range(left[0] - right[-1], left[-1] - right[0] + 1)
    if len(left) * len(right) > limits.MAX_TABLE_PAIRS:
        raise DiceError(
            f"Those dice are too many for a table: the limit is {limits.MAX_TABLE_PAIRS:,} pairs."
        )
    if sign == "/" and 0 in right:
        raise DiceError("That roll can divide by zero.")
    return tuple(sorted({OPERATIONS[sign](one, other) for one in left for other in right}))
