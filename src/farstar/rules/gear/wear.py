"""How far a character's gear has been used up."""

from dataclasses import dataclass

from farstar.rules.character.model import Character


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
