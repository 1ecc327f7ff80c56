"""Ammunition. A magazine stays in the gear list until it is empty."""

from farstar.rules.character.model import Character, tally
from farstar.rules.gear.wear import ItemCounter
from farstar.systems.d30.book import Book
from farstar.systems.d30.characters.item_kinds import gear_of

FIRED = ItemCounter("fired")  # What has left the magazine that is in use.


def shots(book: Book, character: Character, ammo: str) -> int:
    held = character.carried.get(ammo, 0) * gear_of(book, character)[ammo].shots
    return max(held - FIRED.of(character, ammo), 0)


def fire(book: Book, character: Character, ammo: str) -> None:
    FIRED.add(character, ammo, 1)
    if FIRED.of(character, ammo) >= gear_of(book, character)[ammo].shots:
        FIRED.put(character, ammo, 0)
        tally(character.gear, ammo, -1)


def lines(book: Book, character: Character) -> list[str]:
    gear = gear_of(book, character)
    opened = ((gear[key], fired) for key in character.gear if (fired := FIRED.of(character, key)))
    return [
        f"{one.name}: {max(one.shots - fired, 0)} of {one.shots} left" for one, fired in opened if one.shots
    ]


def settle(character: Character) -> None:
    for ammo in FIRED.items(character):
        if ammo not in character.gear:
            FIRED.put(character, ammo, 0)
