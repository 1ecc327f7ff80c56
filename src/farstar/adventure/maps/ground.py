"""A map as `space` reads it."""

from itertools import pairwise

import numpy as np

from farstar.adventure.maps.doors import Plan, bytes_held, doors_of
from farstar.adventure.maps.model import SQUARES, PictureMap
from farstar.rules.identity_cache import IdentityKey, cached_by_identity
from farstar.rules.sized_cache import SizedCache
from farstar.space import Cover, Ground

SOLID = ("wall", "nothing", "pillar", "machine", "tank")
FURNITURE = {"crates": Cover.HARD, "console": Cover.HARD, "table": Cover.SOFT, "bunk": Cover.SOFT}

_GROUNDS: SizedCache[Ground] = SizedCache(48)


def ground_of(chart: Plan, shut: frozenset[str]) -> Ground:
    """With these doors shut, by their ids, and the rest open. The same question gets the same object."""

    def make() -> Ground:
        doors = [door for key, door in doors_of(chart).items() if key in shut]
        squares = [door.at for door in doors if not door.ends]
        return _bare(chart).shut(squares, [door.ends for door in doors if door.ends])

    return _GROUNDS.get(
        (IdentityKey(chart), shut), make, lambda ground: ground.bytes_held + bytes_held(chart)
    )


@cached_by_identity(32, lambda ground, chart: ground.bytes_held + bytes_held(chart))
def _bare(chart: Plan) -> Ground:
    """With no doors in it."""
    if isinstance(chart, PictureMap):
        walls = (segment for line in chart.walls for segment in pairwise(line))
        return Ground.of_segments(chart.width, chart.height, chart.metres, walls, chart.windows)
    signs = np.frombuffer("".join(chart.rows).encode(), dtype=np.uint8).reshape(chart.height, chart.width)
    solid, furniture = np.zeros(256, dtype=bool), np.zeros(256, dtype=np.uint8)
    for sign, name in SQUARES.items():
        solid[ord(sign)], furniture[ord(sign)] = name in SOLID, FURNITURE.get(name, Cover.NONE)
    return Ground.of_squares(solid[signs], furniture[signs], chart.metres)
