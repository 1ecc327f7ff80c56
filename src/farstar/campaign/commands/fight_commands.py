"""Commands for a fight."""

from typing import Literal

from pydantic import Field

from farstar.campaign.commands.authority import Open, Reserved
from farstar.combat import MAX_COMBATANTS, Order, PlannedTurn
from farstar.rules.limits import Amount


class NewFight(Reserved):
    """Sets up a fight with the whole party in it."""

    do: Literal["new-fight"] = "new-fight"


class Fighting(Open):
    """An order to the fight tracker. With no fight on, it gives care, rest and hazards."""

    do: Literal["fight"] = "fight"
    order: Order


class PlayTurns(Reserved):
    """Plays whole turns, as they were proposed for this `round` or as the referee has changed them.

    One whose target has fallen by then, or whose way is barred, is planned afresh.
    """

    do: Literal["play-turns"] = "play-turns"
    round: Amount
    turns: tuple[PlannedTurn, ...] = Field(min_length=1, max_length=MAX_COMBATANTS)


class ClearFight(Reserved):
    """Puts the fight away. Wounds and spent ammunition stay on the characters."""

    do: Literal["clear-fight"] = "clear-fight"


FightCommand = NewFight | Fighting | PlayTurns | ClearFight
