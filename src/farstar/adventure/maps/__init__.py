"""Square-grid interiors, hex wilderness and pictures with a grid.

Maps are immutable, so each edit gives a new one. `Map` is the type for a field that holds any kind. To draw one for
players, choose the cells with `area`, `area_at` or `cells_in_plain_view`, and pass them to `player_svg`.
"""

from farstar.adventure.maps.areas import area, area_at
from farstar.adventure.maps.drawing import player_svg, referee_svg
from farstar.adventure.maps.drawing.svg import cell_at, centre_of
from farstar.adventure.maps.editing import brushes, paint, remove_key, resize, set_door, set_key
from farstar.adventure.maps.entrances import cells_in_plain_view, entrance
from farstar.adventure.maps.generating import generate_interior, generate_wilderness, open_ground
from farstar.adventure.maps.grid import Leg, connected, distance, route, terrain_along
from farstar.adventure.maps.model import AnyMap, Cell, Interior, Key, Map, PictureMap, Token, Wilderness
from farstar.adventure.maps.pictures import check_pictures, picture_map
from farstar.adventure.maps.tracing import Stroke, Tracing, traced

__all__ = [
    "AnyMap",
    "Cell",
    "Interior",
    "Key",
    "Leg",
    "Map",
    "PictureMap",
    "Stroke",
    "Token",
    "Tracing",
    "Wilderness",
    "area",
    "area_at",
    "brushes",
    "cell_at",
    "cells_in_plain_view",
    "centre_of",
    "check_pictures",
    "connected",
    "distance",
    "entrance",
    "generate_interior",
    "generate_wilderness",
    "open_ground",
    "paint",
    "picture_map",
    "player_svg",
    "referee_svg",
    "remove_key",
    "resize",
    "route",
    "set_door",
    "set_key",
    "terrain_along",
    "traced",
]
