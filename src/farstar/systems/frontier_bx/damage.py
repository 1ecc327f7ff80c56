"""Damage dice between the percentile game and B/X.

Records hold the percentile game's dice. A player describes an own item in B/X dice, which are turned back first.
"""

import re
from collections.abc import Callable
from functools import partial
from math import ceil

from farstar.dice.limits import MAX_DICE
from farstar.rules.character.actions import OwnItem
from farstar.rules.character.model import Character
from farstar.systems.frontier_bx.book import Book
from farstar.systems.frontier_shared import book as percentile
from farstar.systems.frontier_shared.characters.item_kinds import with_own

_POOL = re.compile(r"([0-9]{1,4})d([0-9]{1,4})( ?[+-] ?[0-9]{1,7})?")


def damage_dice(book: Book, dice: str, times: int = 1) -> str:
    """The B/X dice for `times` these d10s of the percentile game. Any other dice keep their sides."""
    if not (pool := _POOL.fullmatch(dice)):
        return "+".join([dice] * times) if dice else ""
    count, bonus = int(pool[1]) * times, pool[3] or ""
    if bonus and times > 1:
        bonus = f"{int(bonus.replace(' ', '')) * times:+}"
    chart = book.charts["damage"]
    if pool[2] != "10":
        return f"{count}d{pool[2]}{bonus}"
    return (str(chart.row(count)[0]) if count <= chart.ranges.high else f"{ceil(count / 3)}d10") + bonus


def percentile_dice(book: Book, dice: str) -> str:
    """The dice that `damage_dice` turns into these."""
    if not (pool := _POOL.fullmatch(dice.strip())):
        return dice
    count, bonus = int(pool[1]), pool[3] or ""
    for low, _, row in book.charts["damage"].ranges.rows:
        if row[0] == f"{count}d{pool[2]}":
            return f"{low}d10{bonus}"
    if pool[2] != "10":
        return dice
    # With a capital D they pass through unchanged, where three times as many would be too many to throw.
    return f"{3 * count}d10{bonus}" if 3 * count <= MAX_DICE else dice.upper()


def rediced(own: OwnItem, convert: Callable[[str], str]) -> OwnItem:
    """With every figure that is damage converted."""

    def figure(name: str, text: str) -> str:
        return (
            "/".join(convert(part.strip()) for part in text.split("/")) if "damage" in name.lower() else text
        )

    figures = own.figures and {name: figure(name, text) for name, text in own.figures.items()}
    return own.model_copy(update={"damage": convert(own.damage), "figures": figures})


def in_percentile(book: Book, character: Character) -> Character:
    """The character with its own items as the percentile game would describe them."""
    if not character.own_items:
        return character
    convert = partial(percentile_dice, book)
    own_items = {key: rediced(own, convert) for key, own in character.own_items.items()}
    return character.model_copy(update={"own_items": own_items})


def gear_book(book: Book, character: Character) -> percentile.Book:
    """The book in which to look up this character's gear."""
    return with_own(book.frontier, in_percentile(book, character))
