"""Dice as Foundry writes them, to Farstar's notation and back.

There `x` explodes, `r` rerolls once and `rr` for ever, modifiers apply in the order written, an explosion is a new
die, a division keeps its fraction, and `d66` is one flat die.
"""

import re

from farstar.dice import parse
from farstar.dice.expression import (
    Arithmetic,
    Brackets,
    DicePool,
    Expression,
    Labelled,
    Negative,
    TensAndOnes,
)
from farstar.errors import DiceError

_POOL = re.compile(r"(?<![a-z])([0-9]*)d([0-9]+|%)((?:[a-z]+[0-9]*(?:[<>=]+[0-9]+)?)*)")
_MODIFIER = re.compile(r"(rr|r|x|k[hl]?|d[hl]?)([<>=]*)([0-9]*)")
_LABEL = re.compile(r"\[[^\[\]]*\]")
_FLOOR = re.compile(r"floor\(((?:[^()/+-]|\([^()/]*\))+/ *[0-9]+)\)")


def without_fudge(dice: str) -> str:
    """A Fudge die shows -1, 0 or 1, which is a d3 less 2."""

    def as_d3(found: re.Match[str]) -> str:
        plain = f"{int(found[1] or 1)}d3-{2 * int(found[1] or 1)}"
        return plain if found[0] == dice.strip() else f"({plain})"

    return re.sub(r"(?<![a-z0-9])([0-9]{0,4})df(?![a-z0-9])", as_d3, dice, flags=re.IGNORECASE)


def from_foundry(formula: str) -> str | None:
    """The same roll in Farstar's notation, or None if Farstar cannot make it."""
    dice = _LABEL.sub("", formula[:300]).lower().strip()
    if "/" in _FLOOR.sub("", dice):
        return None
    try:
        dice = _POOL.sub(_our_pool, without_fudge(_FLOOR.sub(r"(\1)", dice)))
        request = parse(dice)
    except DiceError:
        return None
    return dice if request.notation == dice and not request.target else None


def _our_pool(found: re.Match[str]) -> str:
    count, sides, written = found.groups()
    modifiers = _MODIFIER.findall(written)
    kinds = "".join(kind[0] for kind, _, _ in modifiers)
    # Farstar rerolls first, also rerolls what explodes, and keeps a chain of explosions as one die.
    if "".join(map("".join, modifiers)) != written or not re.fullmatch("x|r?[kd]*", kinds):
        raise DiceError(f"Farstar has no {found[0]}.")
    ours = f"{count or (1 if sides == '66' else '')}d{sides}"
    for kind, compare, number in modifiers:
        if kind in ("r", "rr"):
            ours += f"{'ro' if kind == 'r' else 'r'}{compare}{number or 1}"
        else:
            ours += f"{ {'x': '!', 'd': 'dl'}.get(kind, kind) }{compare}{number}"
    return ours


def to_foundry(expression: str) -> str | None:
    """The same roll in Foundry's notation, or None if Foundry would give it other odds."""
    request = parse(expression)
    try:
        return None if request.target else _theirs(request.tree, whole=True)
    except DiceError:
        return None


def _theirs(node: Expression, whole: bool = False) -> str:
    if isinstance(node, int):
        return str(node)
    if isinstance(node, DicePool):
        return _their_pool(node)
    if isinstance(node, TensAndOnes):
        return "1d6*10+1d6" if whole else "(1d6*10+1d6)"
    if isinstance(node, Arithmetic):
        both = f"{_theirs(node.left)}{node.sign}{_theirs(node.right)}"
        return f"floor({both})" if node.sign == "/" else both
    inner = _theirs(node.inner)
    if isinstance(node, Labelled):
        return f"{inner}[{node.label}]"
    if isinstance(node, Negative):
        return f"(0-{inner})"
    return f"({inner})" if isinstance(node, Brackets) else inner


def _their_pool(pool: DicePool) -> str:
    if pool.explode and (pool.reroll or pool.kept < pool.count):
        raise DiceError(f"Foundry has no {pool.text}.")
    written = f"{pool.count}d{pool.sides}"
    if pool.reroll:
        written += ("r" if pool.reroll_once else "rr") + _faces(pool.reroll)
    if pool.explode:
        written += "x" if list(pool.explode) == [pool.sides] else f"x{_faces(pool.explode)}"
    if pool.drop_lowest and pool.drop_highest:
        return f"{written}dl{pool.drop_lowest}dh{pool.drop_highest}"
    if pool.kept < pool.count:
        return f"{written}{'kh' if pool.drop_lowest else 'kl'}{pool.kept}"
    return written


def _faces(faces: range) -> str:
    if len(faces) == 1:
        return str(faces[0])
    return f"<={faces[-1]}" if faces[0] == 1 else f">={faces[0]}"
