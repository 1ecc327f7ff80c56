"""Star Frontiers on the 1981 Basic (B/X) rules."""

from farstar.systems.frontier_bx.system import FrontierBX

__all__ = ["FrontierBX"]
