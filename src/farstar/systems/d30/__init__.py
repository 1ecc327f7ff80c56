"""D30 Basic."""

from farstar.systems.d30.system import D30

__all__ = ["D30"]
