"""Ammunition. A magazine stays in the gear list until it is empty, and `fired:AMMO` counts what has left it."""

from farstar.rules.character import Character, tally
from farstar.systems.d30.book import Book


def shots(book: Book, character: Character, ammo: str) -> int:
    return max(character.carried.get(ammo, 0) * book.items[ammo].shots - character.count(f"fired:{ammo}"), 0)


def fire(book: Book, character: Character, ammo: str) -> None:
    character.add(f"fired:{ammo}", 1)
    if character.count(f"fired:{ammo}") >= book.items[ammo].shots:
        del character.counters[f"fired:{ammo}"]
        tally(character.gear, ammo, -1)


def lines(book: Book, character: Character) -> list[str]:
    opened = (
        book.items[key] for key in character.gear if key in book.items and character.count(f"fired:{key}")
    )
    return [
        f"{one.name}: {one.shots - character.count(f'fired:{one.id}')} of {one.shots} left" for one in opened
    ]


def settle(character: Character) -> None:
    for counter in list(character.counters):
        if counter.startswith("fired:") and counter.removeprefix("fired:") not in character.gear:
            del character.counters[counter]
