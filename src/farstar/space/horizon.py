"""A quick outer bound on what some eyes can see, so that sight costs what is in view and not what is on the map.

The bound may hold too much, but never too little. It only chooses what to test: `in_view` decides.
"""

import math
from typing import NamedTuple

import numpy as np

from farstar.space.area import Area, within
from farstar.space.grid import Floats, Mask, ranges
from farstar.space.ground import Ground
from farstar.space.sectors import Sectors
from farstar.space.walls import gaps_to

# How many of the nearest walls each round uses, until the bound is tight enough.
ROUNDS = (64, 192, 640, 2560)
# The first round looks only so many squares away for them, which is enough for most rooms.
NEARBY = 16
# It is quicker to test this many lines, from eyes to squares, than to go another round.
FEW_LINES = 2000
# Triangles are cut into pieces this long, so that boxes fit them closely.
PIECE = 6
# No viewpoint is this close to its square's rim, so a triangle that ends on the rim does not claim the square.
RIM = 1 / 2048


class Horizon(NamedTuple):
    """What is worth testing from some eyes."""

    # Every square in which they might see a viewpoint.
    area: Area
    # The walls in and around it. A line that is stopped at all is first stopped by one of these.
    walls: Floats
    # None if there is no bound but the map's edge.
    sectors: Sectors | None

    def might_show(self, points: Floats) -> Mask:
        """False for points that no eye can see."""
        return ~self.sectors.hide(points) if self.sectors else np.ones(points.shape[1], dtype=bool)


def horizon(ground: Ground, eyes: Floats) -> Horizon:
    """The bound is tightest for eyes that are near one another."""
    x, y = eyes[:, 0].tolist()
    if not (ground.walls and 0 < x < ground.width and 0 < y < ground.height):
        return Horizon(Area(0, 0, np.ones_like(ground.solid)), ground.walls.ends, None)
    walls = ground.walls.in_box(x - NEARBY, y - NEARBY, x + NEARBY, y + NEARBY)
    for number, count in enumerate(ROUNDS):
        too_many = walls.shape[1] > count
        if too_many:
            walls = walls.take(np.argpartition(gaps_to((x, y), walls), count)[:count], axis=1)
        sectors = Sectors.of(eyes, np.concatenate([walls, _frame(ground)], axis=1))
        area = _area_under(ground, *sectors.triangles())
        walls = area.walls_near(ground.walls)
        used_all = number > 0 and not too_many
        if used_all or eyes.shape[1] * np.count_nonzero(area.mask) <= FEW_LINES:
            break
    return Horizon(area, walls, sectors)


def _frame(ground: Ground) -> Floats:
    """Four walls just outside the map, which close every sector."""
    right, bottom = ground.width + 1, ground.height + 1
    xs, ys = [-1, right, right, -1, -1], [-1, -1, bottom, bottom, -1]
    return np.array([xs[:-1], ys[:-1], xs[1:], ys[1:]], dtype=np.float64)


def _area_under(ground: Ground, apexes: Floats, rays: Floats, lengths: Floats) -> Area:
    """The squares under some triangles, and a few more."""
    beyond_map = 1.1 * math.hypot(ground.width, ground.height)
    lengths = np.where(np.maximum(lengths[0], lengths[1]) > beyond_map, beyond_map, lengths)
    counts = (np.maximum(lengths[0], lengths[1]) / PIECE).astype(np.intp) + 1
    triangle, piece = ranges(np.zeros_like(counts), counts)
    # The box round each piece, from how far the two sides go in one piece's length.
    strides = rays * (lengths / counts)
    least = np.minimum(strides[:, 0], strides[:, 1]).take(triangle, axis=1)
    most = np.maximum(strides[:, 0], strides[:, 1]).take(triangle, axis=1)
    apexes = apexes.take(triangle, axis=1)
    lows = apexes + least * piece + np.minimum(least, 0) + RIM
    highs = apexes + most * piece + np.maximum(most, 0) - RIM
    size = np.array([[ground.width], [ground.height]])
    return Area.of_boxes(*within(lows, size), *within(highs + 1, size))
