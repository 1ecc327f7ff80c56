"""Star Frontiers B/X fights. `foes`, `strikes` and `chances` hold the numbers, and roll nothing."""

from farstar.systems.frontier_bx.combat.rules import BXCombat

__all__ = ["BXCombat"]
