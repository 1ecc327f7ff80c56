"""What the party owns in common."""

from farstar.rules.limits import Amount, Line
from farstar.rules.records import Model


class Lot(Model):
    """So many of one item in the locker."""

    item: Line
    count: Amount


class Purse(Model):
    credits: Amount = 0
