"""Ammunition. A magazine stays in the gear list until it is empty."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from farstar.rules.character.actions import Lot
from farstar.rules.character.model import Character, tally
from farstar.rules.gear import spares
from farstar.rules.gear.wear import InUseCounter, PartUsed, Wear
from farstar.rules.records import Item
from farstar.systems.d30.book import Book, Gear
from farstar.systems.d30.characters.item_kinds import gear_of

FIRED = InUseCounter("fired")  # What has left the magazine that is in use.


def shots(book: Book, character: Character, ammo: str) -> int:
    held = character.carried.get(ammo, 0) * gear_of(book, character)[ammo].shots
    gone = sum(used * count for used, count in spares.of(character, ammo).items())
    return max(held - gone - FIRED.of(character, ammo), 0)


def fire(book: Book, character: Character, ammo: str) -> None:
    FIRED.use(character, ammo, 1)
    if FIRED.of(character, ammo) >= gear_of(book, character)[ammo].shots:
        FIRED.put(character, ammo, 0)
        tally(character.gear, ammo, -1)


def lines(book: Book, character: Character) -> list[str]:
    gear, wear = gear_of(book, character), Magazines(book)
    opened = ((gear[key], fired) for key in character.gear if (fired := FIRED.of(character, key)))
    in_use = [f"{one.name}: {wear.left(one, fired)}" for one, fired in opened if one.shots]
    return in_use + wear.spare_lines(character, gear)


def settle(character: Character) -> None:
    for ammo in FIRED.items(character):
        if ammo not in character.gear:
            FIRED.put(character, ammo, 0)
    for ammo in spares.everything(character):
        spares.trim(character, ammo, bool(FIRED.of(character, ammo)))


@dataclass(frozen=True)
class Magazines(Wear):
    """A magazine keeps its own count, whichever gun it is for."""

    book: Book

    def used(self, character: Character) -> PartUsed:
        found = spares.everything(character)
        for ammo in FIRED.items(character):
            found.setdefault(ammo, Counter())[FIRED.of(character, ammo)] += 1
        return found

    def size(self, item: Item) -> int:
        return item.shots if isinstance(item, Gear) else 0

    def remove(self, character: Character, lots: Sequence[Lot]) -> None:
        for lot in lots:
            if lot.used:
                FIRED.part_with(character, lot)

    def add(self, character: Character, lots: Sequence[Lot]) -> None:
        settle(character)
        for lot in lots:
            if lot.used:
                FIRED.take_in(character, lot)

    def stranded(self, character: Character) -> set[str]:
        return self.overdrawn(character, gear_of(self.book, character))
