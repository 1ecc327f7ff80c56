"""Numbers and pools of dice, built from their written parts and checked."""

import re
from dataclasses import replace

from farstar.dice import limits
from farstar.dice.expression import DicePool, TensAndOnes
from farstar.errors import DiceError


def make_number(digits: str) -> int:
    if int(digits) > limits.MAX_NUMBER:
        raise DiceError(f"{digits} is too large: the limit for a number is {limits.MAX_NUMBER:,}.")
    return int(digits)


def make_pool(count: str | None, sides: str, *modifiers: str) -> DicePool | TensAndOnes:
    text = f"{count or ''}d{sides}{''.join(modifiers)}"
    if text == "d66":
        return TensAndOnes()
    pool = DicePool(text, int(count or 1), 100 if sides in ("%", "00") else int(sides))
    check_dice(pool.count)
    if pool.count == 0:
        raise DiceError(f"{text} rolls no dice: a roll needs at least one.")
    if not 1 <= pool.sides <= limits.MAX_SIDES:
        raise DiceError(f"There is no d{sides}: the limit is 1 to {limits.MAX_SIDES:,} sides.")
    for modifier in modifiers:
        pool = _modified(pool, *re.split(r"([<>=]*)([0-9]*)$", modifier, maxsplit=1)[:3])
    return pool


def _modified(pool: DicePool, kind: str, compare: str, digits: str) -> DicePool:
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


def _faces(pool: DicePool, compare: str, n: int) -> range:
    ends = {"<": (1, n - 1), "<=": (1, n), ">": (n + 1, pool.sides), ">=": (n, pool.sides)}
    low, high = ends.get(compare, (n, n))
    if faces := range(max(low, 1), min(high, pool.sides) + 1):
        return faces
    raise DiceError(f"In {pool.text}, a d{pool.sides} has no face {compare}{n}.")


def check_dice(count: int) -> None:
    if count > limits.MAX_DICE:
        raise DiceError(f"{count:,} dice are too many: the limit is {limits.MAX_DICE:,} in one roll.")
