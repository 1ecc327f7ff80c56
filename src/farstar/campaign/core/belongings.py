"""What the party owns in common: the lots in its locker, and its purse."""

from farstar.rules.character.actions import Lot
from farstar.rules.limits import Amount
from farstar.rules.records import Model

__all__ = ["Lot", "Purse"]


class Purse(Model):
    credits: Amount = 0
