"""How far a character's gear has been used up."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from farstar.rules.character.actions import Lot
from farstar.rules.character.model import Character
from farstar.rules.gear import spares
from farstar.rules.records import Item

# For each item: how many of it are part used, by how much is gone from each.
PartUsed = dict[str, Counter[int]]


@dataclass(frozen=True)
class ItemCounter:
    """A number that a character keeps for each of its items, such as the rounds fired from a weapon's clip.

    It is stored among the counters as `prefix:ITEM`, so that history, undo and the audit follow it as any other.
    """

    prefix: str

    def of(self, character: Character, item: str) -> int:
        return character.count(f"{self.prefix}:{item}")

    def add(self, character: Character, item: str, amount: int) -> None:
        character.add(f"{self.prefix}:{item}", amount)

    def put(self, character: Character, item: str, number: int) -> None:
        character.put(f"{self.prefix}:{item}", number)

    def items(self, character: Character) -> list[str]:
        """The items for which it is not 0, whether or not the character still has them."""
        start = f"{self.prefix}:"
        return [key.removeprefix(start) for key in character.counters if key.startswith(start)]


class InUseCounter(ItemCounter):
    """What is gone from the one of an item that is in use, such as the suit that is worn. Others are `spares`."""

    def now(self, character: Character, item: str) -> int:
        """What is gone from the one in use or, if none has been started, from the next."""
        return self.of(character, item) or spares.next_used(character, item)

    def use(self, character: Character, item: str, amount: int) -> None:
        self.put(character, item, (self.of(character, item) or spares.take_up(character, item)) + amount)

    def part_with(self, character: Character, lot: Lot) -> None:
        """Forgets the use of a part-used lot that is leaving. Spares go before the one in use."""
        spare = min(lot.count, spares.of(character, lot.item)[lot.used])
        spares.add(character, lot.item, lot.used, -spare)
        if spare < lot.count:
            self.put(character, lot.item, 0)

    def take_in(self, character: Character, lot: Lot) -> None:
        """Notes the use of a part-used lot that is arriving. Whatever is in use stays in use."""
        spare = lot.count
        if lot.item not in character.gear and not self.of(character, lot.item):
            self.put(character, lot.item, lot.used)
            spare -= 1
        spares.add(character, lot.item, lot.used, spare)


class Wear:
    """How use goes with an item that changes hands. This base class is for a game that counts none.

    Its methods are also handed the stand-ins of foes, which have only gear and counters.
    """

    def used(self, character: Character) -> PartUsed:
        """All that is part used, even where the character no longer has the item."""
        return {}

    def size(self, item: Item) -> int:
        """What an unused one of this item holds."""
        return 0

    def most_used(self, item: Item) -> int:
        """The most that can be gone from one that is still owned. By default, an empty one is thrown away."""
        return self.size(item) - 1

    def left(self, item: Item, used: int) -> str:
        """What remains of a part-used one, such as `13 of 20 rounds left`."""
        return f"{max(self.size(item) - used, 0)} of {self.size(item)} left"

    def inside(self, character: Character, item: str) -> tuple[str, int] | None:
        """What goes along with the last of this item, and how much of it is used: a gun's part-used clip."""
        return None

    def remove(self, character: Character, lots: Sequence[Lot]) -> None:
        """Takes the use of these lots off the character's counters. They are still in its gear."""
        return

    def add(self, character: Character, lots: Sequence[Lot]) -> None:
        """Puts the use of these lots on the character's counters. They are not yet in its gear."""
        return

    def stranded(self, character: Character) -> set[str]:
        """The items with more use counted than the character's could have had. An undo must leave none."""
        return set()

    def overdrawn(self, character: Character, items: Mapping[str, Item]) -> set[str]:
        """For `stranded`: where `used` has too many of an item, or too much gone from one."""
        return {
            key
            for key, counts in self.used(character).items()
            if key not in items
            or counts.total() > character.gear.get(key, 0)
            or max(counts) > self.most_used(items[key])
        }

    def spare_lines(self, character: Character, items: Mapping[str, Item]) -> list[str]:
        """For a system's `states`: a line for each kind of spare that is carried."""
        return [
            f"{items[key].name}, {count} spare: {self.left(items[key], used)}"
            for key, counts in spares.everything(character).items()
            if key in character.carried
            for used, count in sorted(counts.items())
        ]
