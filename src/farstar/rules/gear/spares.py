"""Part-used items that are not in use, such as a looted clip. They count in `gear` like any other.

An unused one is always taken up before a spare, and the fullest spare before the others.
"""

from collections import Counter

from farstar.rules.character.model import Character

# A counter called `spare:ITEM:USED` holds how many of the item have had just that much used.
_PREFIX = "spare:"


def of(character: Character, item: str) -> Counter[int]:
    """How many spares of this item there are, by how much is used of each."""
    return everything(character).get(item) or Counter()


def everything(character: Character) -> dict[str, Counter[int]]:
    """The spares of each item, whether or not the character still has it."""
    found: dict[str, Counter[int]] = {}
    for key, count in character.counters.items():
        if key.startswith(_PREFIX) and count > 0:
            item, _, used = key.removeprefix(_PREFIX).rpartition(":")
            if used.isdecimal() and len(used) < 10:
                found.setdefault(item, Counter())[int(used)] = count
    return found


def add(character: Character, item: str, used: int, count: int = 1) -> None:
    character.add(f"{_PREFIX}{item}:{used}", count)


def next_used(character: Character, item: str, in_use: int = 0) -> int:
    """How much is gone from the one that would be taken up next, while `in_use` others are open already."""
    spare = of(character, item)
    unused = character.gear.get(item, 0) - in_use - spare.total()
    return 0 if unused > 0 else min(spare, default=0)


def take_up(character: Character, item: str, in_use: int = 0) -> int:
    """As `next_used`, and that one is no longer a spare."""
    if used := next_used(character, item, in_use):
        add(character, item, used, -1)
    return used


def trim(character: Character, item: str, in_use: int = 0) -> None:
    """Forgets the spares that have been sold or dropped, which are the emptiest."""
    spare = of(character, item)
    surplus = spare.total() + in_use - character.gear.get(item, 0)
    for used in sorted(spare, reverse=True):
        gone = min(max(surplus, 0), spare[used])
        add(character, item, used, -gone)
        surplus -= gone
