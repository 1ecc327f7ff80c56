"""Food and water: what a system counts as such, and what going without leaves on a character."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from farstar.rules.character.model import Character
from farstar.rules.names import quantity

# Counters. The first two hold the days gone without, and the third the part of the wounds that came of it.
THIRST, HUNGER, PRIVATION = "thirst", "hunger", "privation"
LITRES, DESERT_LITRES = 2, 4
# Hunger harms from this day without food, and each day's harm is this share of full health.
FIRST_HUNGRY_DAY, SHARE_LOST = 3, 5


@dataclass(frozen=True)
class Provisions:
    """What a table needs in order to count food and water.

    Attributes:
        ration: The id of the item that is a day's food.
        water: The id of the item that is a litre.
        foraging: The names of checks that find both. The first that a character can make is used.
        bearings: Likewise, for keeping to a route.
        hampers: By id, items that hold several rations, and how many.
    """

    ration: str
    water: str
    foraging: Sequence[str]
    bearings: Sequence[str]
    hampers: Mapping[str, int] = field(default_factory=dict)


def restorable(character: Character) -> int:
    """The wounds that rest can heal, which those of thirst and hunger are not while either lasts."""
    return max(character.count("wounds") - character.count(PRIVATION), 0)


def lines(character: Character) -> list[str]:
    """What a sheet says of thirst and hunger, for `RuleSystem.states`."""
    lacks = (("No water", character.count(THIRST)), ("No food", character.count(HUNGER)))
    found = [f"{words} for {quantity(days, 'days')}" for words, days in lacks if days]
    if points := min(character.count(PRIVATION), character.count("wounds")):
        found.append(f"Rest will not restore {quantity(points, 'points')} without food and water")
    return found
