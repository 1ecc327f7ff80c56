"""Square-grid interiors, hex wilderness and pictures with a grid."""

from farstar.adventure.maps.model import AnyMap, Cell, Interior, Key, Map, PictureMap, Token, Wilderness

__all__ = ["AnyMap", "Cell", "Interior", "Key", "Map", "PictureMap", "Token", "Wilderness"]
