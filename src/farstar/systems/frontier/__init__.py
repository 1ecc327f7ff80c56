"""Star Frontiers, the percentile game."""

from farstar.systems.frontier.system import Frontier

__all__ = ["Frontier"]
