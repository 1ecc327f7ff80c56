"""D30 Basic fights. `foes`, `strikes` and `chances` hold the numbers, and roll nothing."""

from farstar.systems.d30.combat.rules import D30Combat

__all__ = ["D30Combat"]
