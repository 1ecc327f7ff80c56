"""Ammunition. A magazine stays in the gear list until it is empty, and `fired:AMMO` counts what has left it."""

from farstar.rules.character.model import Character, tally
from farstar.systems.d30.book import Book
from farstar.systems.d30.characters.item_kinds import gear_of


def shots(book: Book, character: Character, ammo: str) -> int:
    held = character.carried.get(ammo, 0) * gear_of(book, character)[ammo].shots
    return max(held - character.count(f"fired:{ammo}"), 0)


def fire(book: Book, character: Character, ammo: str) -> None:
    character.add(f"fired:{ammo}", 1)
    if character.count(f"fired:{ammo}") >= gear_of(book, character)[ammo].shots:
        del character.counters[f"fired:{ammo}"]
        tally(character.gear, ammo, -1)


def lines(book: Book, character: Character) -> list[str]:
    gear = gear_of(book, character)
    opened = ((gear[key], fired) for key in character.gear if (fired := character.count(f"fired:{key}")))
    return [
        f"{one.name}: {max(one.shots - fired, 0)} of {one.shots} left" for one, fired in opened if one.shots
    ]


def settle(character: Character) -> None:
    for counter in list(character.counters):
        if counter.startswith("fired:") and counter.removeprefix("fired:") not in character.gear:
            del character.counters[counter]
