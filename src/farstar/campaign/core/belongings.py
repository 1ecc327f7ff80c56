"""The party's purse. Its locker holds the same lots that characters hand over."""

from farstar.rules.limits import Amount
from farstar.rules.records import Model


class Purse(Model):
    credits: Amount = 0
