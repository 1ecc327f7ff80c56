"""Commands for a fight, and for the companions who join the party in one."""

from typing import Literal

from pydantic import Field

from farstar.campaign.commands.authority import Open, Reserved
from farstar.combat import MAX_COMBATANTS, Opponent, Order, PlannedTurn
from farstar.rules.limits import Amount, Line, Name


class NewFight(Reserved):
    """Sets up a fight with the whole party in it."""

    do: Literal["new-fight"] = "new-fight"


class Fighting(Open):
    """An order to the fight tracker. With no fight on, it gives care, rest and hazards.

    One that would take so long that somebody dies is refused, unless the referee gives it `regardless`.
    """

    do: Literal["fight"] = "fight"
    order: Order
    regardless: bool = False


class PlayTurns(Reserved):
    """Plays whole turns, as they were proposed for this `round` or as the referee has changed them.

    One whose target has fallen by then, or whose way is barred, is planned afresh.
    """

    do: Literal["play-turns"] = "play-turns"
    round: Amount
    turns: tuple[PlannedTurn, ...] = Field(min_length=1, max_length=MAX_COMBATANTS)


class ClearFight(Reserved):
    """Puts the fight away. Wounds, spent ammunition and timed effects stay with the party."""

    do: Literal["clear-fight"] = "clear-fight"


class Terms(Reserved):
    """What a companion is called, who plays it, its wage for a day, and who pays that: a character, or the purse."""

    name: Name | None = None
    seat: Name | None = None
    wage: int | None = Field(default=None, ge=0, le=1_000_000)
    payer: Line | None = None


class Recruit(Terms):
    """Makes a companion of an `opponent`, or of the `foe` of this id in a fight that is not under way."""

    do: Literal["recruit"] = "recruit"
    opponent: Opponent | None = None
    foe: Line = ""


class SetTerms(Terms):
    """Changes those of a companion's terms that are given. A `payer` of `purse` is the party's purse."""

    do: Literal["terms"] = "terms"
    companion: Name


class Dismiss(Reserved):
    """A companion leaves the party, with what it carries."""

    do: Literal["dismiss"] = "dismiss"
    companion: Name


FightCommand = NewFight | Fighting | PlayTurns | ClearFight | Recruit | SetTerms | Dismiss
