"""Commands that move items and money.

A holder is named by a character's or companion's key, by a foe's id, or as `locker` for the locker and purse.
"""

from typing import Literal

from pydantic import Field

from farstar.campaign.commands.authority import Open, Reserved
from farstar.campaign.core.state import MAX_CHARACTERS
from farstar.combat.model.fight import MAX_COMBATANTS
from farstar.rules.character.actions import ItemName, OwnItem
from farstar.rules.limits import Amount, Count, Line, Name

LOCKER = "locker"


class Give(Open):
    """Moves so many of an item, some money or both, from the holder `source` to another.

    `used` picks those with just so much gone from them. Without it, the least used go first.
    """

    do: Literal["give"] = "give"
    source: Line
    to: Line
    item: ItemName | None = None
    count: Count = 1
    used: Amount | None = None
    credits: Amount = 0


class TakeAll(Open):
    """Moves all that these holders have to another. With none named, it is all that the fallen foes have."""

    do: Literal["take-all"] = "take-all"
    sources: tuple[Line, ...] = Field(default=(), max_length=MAX_COMBATANTS)
    to: Line


class Find(Reserved):
    """Puts new goods in the locker and purse. A kit brings its contents. `own` describes an unlisted item."""

    do: Literal["find"] = "find"
    item: ItemName | None = None
    own: OwnItem | None = None
    count: Count = 1
    credits: Amount = 0
    reason: Line = ""


class Discard(Reserved):
    """Takes goods out of the locker and purse for good, as when they are spent or stolen."""

    do: Literal["discard"] = "discard"
    item: ItemName | None = None
    count: Count = 1
    used: Amount | None = None
    credits: Amount = 0
    reason: Line = ""


class Split(Open):
    """Shares money equally among these characters, or else all who live. The remainder is left in the purse.

    By default it shares the whole purse. `credits` is only so much of the purse, and `pay` is a new sum, which
    only the referee can give.
    """

    do: Literal["split"] = "split"
    characters: tuple[Name, ...] = Field(default=(), max_length=MAX_CHARACTERS)
    credits: Amount | None = None
    pay: Amount | None = None
    reason: Line = ""


GoodsCommand = Give | TakeAll | Find | Discard | Split
