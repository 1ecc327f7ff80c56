"""Star Frontiers' fights. `strikes`, `chances` and `guards` hold the numbers, and roll nothing."""

from farstar.systems.frontier.combat.rules import FrontierCombat

__all__ = ["FrontierCombat"]
