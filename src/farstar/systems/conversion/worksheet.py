"""A conversion under way, and the table of what answers to what."""

from dataclasses import dataclass, field
from functools import cache

from farstar.rules.character.model import Character
from farstar.rules.records import Item, Model, load_data
from farstar.rules.system import RuleSystem
from farstar.systems.d30 import D30


class Equivalents(Model):
    """`equivalents.yaml` explains each part."""

    abilities: dict[str, tuple[str, ...]]
    careers: dict[str, str]
    categories: dict[str, str]
    skills: dict[str, tuple[str, ...]]
    gear: dict[str, tuple[str, ...]]


@cache
def equivalents() -> Equivalents:
    return Equivalents.model_validate(load_data("farstar.systems.conversion", "equivalents"))


@dataclass
class Worksheet:
    """`values` and `skills` are the new paper sheet. `used` holds the old one's fields that are accounted for."""

    source: RuleSystem
    character: Character
    target: RuleSystem
    values: dict[str, int | str] = field(default_factory=dict)
    skills: dict[str, int] = field(default_factory=dict)
    used: set[str] = field(default_factory=set)
    mapped: list[str] = field(default_factory=list)
    assumed: list[str] = field(default_factory=list)
    dropped: list[str] = field(default_factory=list)

    def put(self, key: str, number: int) -> int:
        """Writes a number on the new sheet, held to what that line can take."""
        low, high = next(one.bounds for one in self.target.paper() if one.id == key and one.bounds)
        self.values[key] = held = min(max(number, low), high)
        return held


def equivalent(worksheet: Worksheet, item: Item) -> Item | None:
    """The listed item of the new game that a listed item of the old becomes."""
    # An id is not enough to go by: the Frontier's backpack is a power supply.
    pairs, key = equivalents().gear, item.id
    if isinstance(worksheet.source, D30):
        key = pairs.get(item.id, ("",))[0]
    elif isinstance(worksheet.target, D30):
        key = next((new for new, olds in pairs.items() if item.id in olds), "")
    return worksheet.target.items.get(key)
