"""What a campaign stores of its star map."""

from farstar.rules.limits import Name
from farstar.rules.records import Model


class OwnWorld(Model):
    name: Name


class OwnRoute(Model):
    pass


class Whereabouts(Model):
    world: Name
