"""Those who travel with the party, and are nobody's character."""

from farstar.campaign.core.timekeeping import Seconds
from farstar.combat import Opponent
from farstar.rules.limits import Amount, Line, Name
from farstar.rules.records import Model

MAX_COMPANIONS = 20


class Companion(Model):
    """A hireling, tamed creature or ally, played from `seat`. Its wounds and gear are on its combatant.

    Its `wage` is for a day, and falls due at `payday`. The `payer` is a character or, if empty, the party's
    purse. What could not be paid is `owed`.
    """

    name: Name
    opponent: Opponent
    seat: Name
    wage: Amount = 0
    payer: Line = ""
    payday: Seconds = 0
    owed: Amount = 0
