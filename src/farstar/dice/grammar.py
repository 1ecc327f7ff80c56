"""The grammar of dice notation."""

from functools import cache

from lark import Lark, Token, Transformer, UnexpectedInput, v_args

from farstar.dice.expression import Arithmetic, Brackets, Expression, Negative
from farstar.dice.terms import make_number, make_pool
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


def read(expression: str) -> Expression:
    try:
        tree: Expression = _parser().parse(expression.lower().translate(_SPELLINGS))  # type: ignore[assignment]
    except UnexpectedInput as error:
        raise DiceError(f"Cannot read the roll {expression!r}: {_fault(expression, error)}.") from None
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
    number = staticmethod(make_number)
    pool = staticmethod(make_pool)

    def arithmetic(self, left: Expression, sign: str, right: Expression) -> Expression:
        return Arithmetic(left, str(sign), right)

    def sign(self, sign: str, inner: Expression) -> Expression:
        return Negative(inner) if sign == "-" else inner

    def brackets(self, inner: Expression) -> Expression:
        return Brackets(inner)

    def modifier(self, *parts: str | None) -> str:
        return "".join(part or "" for part in parts)
