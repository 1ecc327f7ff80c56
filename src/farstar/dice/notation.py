"""Reading dice notation, and refusing what cannot be rolled."""

import re
from functools import lru_cache
from itertools import accumulate

from farstar.dice import limits
from farstar.dice.expression import Arithmetic, DicePool, Expression, Negative, calculate, pools
from farstar.dice.request import Request, Target, unwrapped
from farstar.dice.terms import check_dice, make_number, make_pool
from farstar.errors import DiceError

_PLAIN = re.compile(r"([0-9]*)[dD]([0-9]+|%)(?: *([-+*]) *([0-9]+))?")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff]")


@lru_cache(maxsize=1024)
def parse(expression: str) -> Request:
    """Check an expression without rolling it.

    Args:
        expression: Notation, perhaps with a command, a target and a comment: `/r 1d100<=45 # sneak`.

    Returns:
        Its parts, which are not in the public interface. Call this for the refusal alone.

    Raises:
        DiceError: The notation is broken or past a limit.
    """
    if len(expression) > limits.MAX_LENGTH:
        raise DiceError(f"That roll is too long: the limit is {limits.MAX_LENGTH} characters.")
    if _CONTROL.search(expression):
        raise DiceError("Control characters are not allowed in a roll.")
    notation, comment = unwrapped(expression)
    if not notation:
        raise DiceError("There is nothing to roll. Try something like 3d6+2.")
    depths = accumulate({"(": 1, ")": -1}.get(sign, 0) for sign in notation)
    if max(depths) > limits.MAX_NESTING:
        raise DiceError(f"The brackets are too deep: the limit is {limits.MAX_NESTING} levels.")
    tree, target = _read(notation)
    check_dice(sum(pool.count for pool in pools(tree)))
    if sum(pool.count * _throws_per_die(pool) for pool in pools(tree)) > limits.MAX_THROWS:
        raise DiceError(f"Too many rerolls and explosions: the limit is about {limits.MAX_THROWS:,} throws.")
    _magnitude(tree)
    return Request(notation, tree, target, comment)


def parse_amount(expression: str) -> Expression:
    """Check dice that more may be added to, such as damage.

    Unlike `parse`, this refuses a command, a target or a comment: in `2d10 # laser`, a `+3` put on the end
    would be lost.

    Returns:
        Its tree, which is not in the public interface.

    Raises:
        DiceError: The notation is broken, past a limit, or more than an amount.
    """
    request = parse(expression)
    if request.target or request.notation != expression.strip():
        raise DiceError(f"Give only the dice, such as 2d10+3, not {expression!r}.")
    return request.tree


def _read(notation: str) -> tuple[Expression, Target | None]:
    # Most rolls are as plain as 2d10+3, and need not wait 40 ms for lark to load and build its tables.
    if plain := _PLAIN.fullmatch(notation):
        count, sides, sign, number = plain.groups()
        pool = make_pool(count, sides)
        return Arithmetic(pool, sign, make_number(number)) if sign else pool, None
    from farstar.dice.grammar import read

    tree, compare, target = read(notation)
    if target is None:
        return tree, None
    _magnitude(target)
    return tree, Target(compare, _number(target))


def _number(node: Expression) -> int:
    """The value of a target such as 45+10."""
    if isinstance(node, int):
        return node
    if isinstance(node, DicePool):
        raise DiceError("The number to beat cannot be rolled too. Try something like 1d100<=45.")
    if not isinstance(node, Arithmetic):
        return -_number(node.inner) if isinstance(node, Negative) else _number(node.inner)
    return calculate(_number(node.left), node.sign, _number(node.right))


def _throws_per_die(pool: DicePool) -> float:
    """How often one die is thrown, on average."""
    rerolled = len(pool.reroll)
    if rerolled == pool.sides and not pool.reroll_once:
        raise DiceError(f"{pool.text} would reroll for ever: no face stops it.")
    throws = 1 + rerolled / (pool.sides if pool.reroll_once else pool.sides - rerolled)
    if pool.explode:
        if (chance := pool.explosion_chance()) == 1:
            raise DiceError(f"{pool.text} would explode for ever: no face stops it.")
        throws /= 1 - chance
    if throws > limits.MAX_THROWS_PER_DIE:
        raise DiceError(
            f"{pool.text} hardly ever stops: the limit is about {limits.MAX_THROWS_PER_DIE} throws a die."
        )
    return throws


def _magnitude(node: Expression) -> int:
    """How far from zero a total could be, explosions aside."""
    if isinstance(node, int):
        return node
    if isinstance(node, DicePool):
        return node.kept * node.sides
    if not isinstance(node, Arithmetic):
        return _magnitude(node.inner)
    left, right = _magnitude(node.left), _magnitude(node.right)
    if node.sign == "/" and right == 0:
        raise DiceError("That roll divides by zero.")
    size = {"*": left * right, "/": left}.get(node.sign, left + right)
    if size > limits.MAX_TOTAL:
        raise DiceError(f"That total could be too large: the limit is {limits.MAX_TOTAL:,}.")
    return size
