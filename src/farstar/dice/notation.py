"""Reading dice notation, and refusing what cannot be rolled."""

import re
from dataclasses import replace
from functools import cache, lru_cache
from itertools import accumulate

from lark import Lark, Token, Transformer, UnexpectedInput, v_args

from farstar.dice import limits
from farstar.dice.expression import Arithmetic, Brackets, Expression, Negative, Pool, pools
from farstar.errors import DiceError

_GRAMMAR = r"""
?sum: product | sum ADD product -> arithmetic
?product: signed | product MULTIPLY signed -> arithmetic
?signed: atom | ADD signed -> sign
?atom: NUMBER -> number | "(" sum ")" -> brackets | [NUMBER] "d" (NUMBER | PERCENT) modifier* -> pool
modifier: KEEP [NUMBER] | (REROLL | EXPLODE) [COMPARE] NUMBER | EXPLODE

ADD: /[-+]/
MULTIPLY: /[*\/]/
PERCENT: "%"
KEEP: /k[hl]?|d[hl]/
REROLL: /r[or]?/
EXPLODE: "!"
COMPARE: /[<>]=?|=/
NUMBER: /[0-9]+/
%ignore /\s+/
"""
_SPELLINGS = str.maketrans("x×÷–−", "**/--")


@lru_cache(maxsize=1024)
def parse(expression: str) -> Expression:
    """Check an expression without rolling it. The tree it returns is not part of the public interface."""
    if len(expression) > limits.MAX_LENGTH:
        raise DiceError(f"That roll is too long: the limit is {limits.MAX_LENGTH} characters.")
    if not expression.strip():
        raise DiceError("There is nothing to roll. Try something like 3d6+2.")
    if max(accumulate((c == "(") - (c == ")") for c in expression)) > limits.MAX_NESTING:
        raise DiceError(f"The brackets are too deep: the limit is {limits.MAX_NESTING} levels.")
    try:
        tree: Expression = _parser().parse(expression.lower().translate(_SPELLINGS))  # type: ignore[assignment]
    except UnexpectedInput as error:
        raise DiceError(f"Cannot read the roll {expression!r}: {_fault(expression, error)}.") from None
    _check_dice(sum(pool.count for pool in pools(tree)))
    if sum(pool.count * _throws_per_die(pool) for pool in pools(tree)) > limits.MAX_THROWS:
        raise DiceError(f"Too many rerolls and explosions: the limit is about {limits.MAX_THROWS:,} throws.")
    _magnitude(tree)
    return tree


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, start="sum", parser="lalr", transformer=_Builder())


def _fault(expression: str, error: UnexpectedInput) -> str:
    if getattr(getattr(error, "token", None), "type", None) != "$END":
        at = error.pos_in_stream or 0
        return f"{expression[at : at + 12]!r} makes no sense at character {at + 1}. Try something like 3d6+2"
    if expression.count("(") > expression.count(")"):
        return "a bracket is never closed"
    return "a number is missing at the end"


@v_args(inline=True)
class _Builder(Transformer[Token, Expression]):
    def number(self, digits: str) -> int:
        if int(digits) > limits.MAX_NUMBER:
            raise DiceError(f"{digits} is too large: the limit for a number is {limits.MAX_NUMBER:,}.")
        return int(digits)

    def arithmetic(self, left: Expression, sign: str, right: Expression) -> Expression:
        return Arithmetic(left, str(sign), right)

    def sign(self, sign: str, inner: Expression) -> Expression:
        return Negative(inner) if sign == "-" else inner

    def brackets(self, inner: Expression) -> Expression:
        return Brackets(inner)

    def modifier(self, *parts: str | None) -> str:
        return "".join(part or "" for part in parts)

    def pool(self, count: str | None, sides: str, *modifiers: str) -> Pool:
        text = f"{count or ''}d{sides}{''.join(modifiers)}"
        pool = Pool(text, int(count or 1), 100 if sides in ("%", "00") else int(sides))
        _check_dice(pool.count)
        if pool.count == 0:
            raise DiceError(f"{text} rolls no dice: a roll needs at least one.")
        if not 1 <= pool.sides <= limits.MAX_SIDES:
            raise DiceError(f"There is no d{sides}: the limit is 1 to {limits.MAX_SIDES:,} sides.")
        for modifier in modifiers:
            pool = _modified(pool, *re.split(r"([<>=]*)([0-9]*)$", modifier, maxsplit=1)[:3])
        return pool


def _modified(pool: Pool, kind: str, compare: str, digits: str) -> Pool:
    if kind == "!":
        if pool.explode:
            raise DiceError(f"{pool.text} has two rules for exploding. Give one, such as ! or !>=5.")
        return replace(pool, explode=_faces(pool, compare, int(digits or pool.sides)))
    if kind.startswith("r"):
        if pool.reroll:
            raise DiceError(f"{pool.text} has two rules for rerolling. Give one, such as r<=2.")
        return replace(pool, reroll=_faces(pool, compare, int(digits)), reroll_once=kind == "ro")
    number = int(digits or 1)
    dropped = number if kind.startswith("d") else pool.kept - number
    if dropped < 0:
        raise DiceError(f"{pool.text} cannot keep {number} dice out of {pool.kept}.")
    if dropped >= pool.kept:
        raise DiceError(f"{pool.text} would keep no dice.")
    if kind in ("kl", "dh"):
        return replace(pool, drop_highest=pool.drop_highest + dropped)
    return replace(pool, drop_lowest=pool.drop_lowest + dropped)


def _faces(pool: Pool, compare: str, n: int) -> range:
    ends = {"<": (1, n - 1), "<=": (1, n), ">": (n + 1, pool.sides), ">=": (n, pool.sides)}
    low, high = ends.get(compare, (n, n))
    if faces := range(max(low, 1), min(high, pool.sides) + 1):
        return faces
    raise DiceError(f"In {pool.text}, a d{pool.sides} has no face {compare}{n}.")


def _check_dice(count: int) -> None:
    if count > limits.MAX_DICE:
        raise DiceError(f"{count:,} dice are too many: the limit is {limits.MAX_DICE:,} in one roll.")


def _throws_per_die(pool: Pool) -> float:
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
    if isinstance(node, Pool):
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
