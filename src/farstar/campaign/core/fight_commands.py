"""Commands for a fight."""

from typing import Literal

from farstar.campaign.core.authority import Open, Reserved
from farstar.combat import Order


class NewFight(Reserved):
    """Sets up a fight with the whole party in it."""

    do: Literal["new-fight"] = "new-fight"


class Fighting(Open):
    """An order to the fight tracker. With no fight on, it gives care, rest and hazards."""

    do: Literal["fight"] = "fight"
    order: Order


class ClearFight(Reserved):
    """Puts the fight away. Wounds and spent ammunition stay on the characters."""

    do: Literal["clear-fight"] = "clear-fight"


FightCommand = NewFight | Fighting | ClearFight
