"""Distance, sight, cover, paths and blasts on a grid with walls. It knows no game.

Coordinates are in squares, with x to the right and y down. A mask is indexed [y, x].

Drawn maps and pictures both become wall segments, so one piece of geometry serves both. Sight is remembered on the
`Ground`, and a door that moves makes another `Ground`, so nothing goes stale.
"""

from farstar.space.blasts import blast, flight
from farstar.space.grid import Cover, Mask, Point, Segment, Square
from farstar.space.ground import Ground
from farstar.space.paths import Routes, length, path, routes
from farstar.space.reach import distance, neighbours, unbarred
from farstar.space.shelter import Shelter, cover, screens
from farstar.space.sight import field_of_view, glimpsed, sees, visible_from

__all__ = [
    "Cover",
    "Ground",
    "Mask",
    "Point",
    "Routes",
    "Segment",
    "Shelter",
    "Square",
    "blast",
    "cover",
    "distance",
    "field_of_view",
    "flight",
    "glimpsed",
    "length",
    "neighbours",
    "path",
    "routes",
    "screens",
    "sees",
    "unbarred",
    "visible_from",
]
