"""The grammar of dice notation."""

from functools import cache

from lark import Lark, Token, Transformer, UnexpectedInput, UnexpectedToken, v_args

from farstar.dice.expression import Arithmetic, Brackets, Expression, Labelled, Negative
from farstar.dice.terms import make_number, make_pool
from farstar.errors import DiceError

_GRAMMAR = r"""
request: sum [COMPARE sum]
?sum: product | sum ADD product -> arithmetic
?product: signed | product MULTIPLY signed -> arithmetic
?signed: atom | atom LABEL -> labelled | ADD signed -> sign
?atom: NUMBER -> number | "(" sum ")" -> brackets | [NUMBER] "d"i (NUMBER | PERCENT) modifier* -> pool
modifier: KEEP [NUMBER] | (REROLL | EXPLODE) [COMPARE] NUMBER | EXPLODE

ADD: /[-+–−]/
MULTIPLY: /[*\/x×÷]/i
PERCENT: "%"
// A lone d drops only if it touches its dice, so that 3d6 d2 is still a missing plus.
KEEP: /k[hl]?|d[hl]|(?<=\S)d(?=[0-9])/i
REROLL: /r[or]?/i
EXPLODE: "!"
COMPARE: /[<>]=?|[=≤≥]/
LABEL: /\[[^\[\]]*\]/
NUMBER: /[0-9]+/
%ignore /\s+/
"""
_SPELLINGS = str.maketrans({"x": "*", "×": "*", "÷": "/", "–": "-", "−": "-", "≤": "<=", "≥": ">="})


# The dice, then the comparison and the number that they are held to, if there is one.
Reading = tuple[Expression, str, Expression | None]


def read(expression: str) -> Reading:
    try:
        found: Reading = _parser().parse(expression)  # type: ignore[assignment]
    except UnexpectedInput as error:
        raise DiceError(f"Cannot read the roll {expression!r}: {_fault(expression, error)}.") from None
    return found


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, start="request", parser="lalr", transformer=_Builder())


def _fault(expression: str, error: UnexpectedInput) -> str:
    ends_early = isinstance(error, UnexpectedToken) and error.token.type == "$END"
    if not ends_early:
        at = error.pos_in_stream or 0
        return f"{expression[at : at + 12]!r} makes no sense at character {at + 1}. Try something like 3d6+2"
    if expression.count("(") > expression.count(")"):
        return "a bracket is never closed"
    return "a number is missing at the end"


def _spelt(sign: str) -> str:
    return sign.lower().translate(_SPELLINGS)


@v_args(inline=True)
class _Builder(Transformer[Token, Expression]):
    number = staticmethod(make_number)
    pool = staticmethod(make_pool)

    def request(self, tree: Expression, compare: str | None, target: Expression | None) -> Reading:
        return tree, _spelt(compare or ""), target

    def labelled(self, inner: Expression, label: str) -> Expression:
        return Labelled(inner, label[1:-1].strip())

    def arithmetic(self, left: Expression, sign: str, right: Expression) -> Expression:
        return Arithmetic(left, _spelt(sign), right)

    def sign(self, sign: str, inner: Expression) -> Expression:
        return Negative(inner) if _spelt(sign) == "-" else inner

    def brackets(self, inner: Expression) -> Expression:
        return Brackets(inner)

    def modifier(self, *parts: str | None) -> str:
        return _spelt("".join(part or "" for part in parts))
