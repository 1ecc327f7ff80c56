"""A quick outer bound on what some eyes can see, so that sight costs no more on a large map than a small one.

The angles of the nearest walls' ends cut the view into sectors. A wall spans each sector and hides all behind it,
which leaves a triangle. The bound is the squares under those triangles. It may hold too much, but never too little.
"""

import math
from typing import NamedTuple

import numpy as np

from farstar.space.grid import Floats, Integers, Mask, ranges
from farstar.space.ground import Ground
from farstar.space.shadows import MARGIN, eye_offsets
from farstar.space.walls import gaps_to

# How many of the nearest walls each round uses, until the bound is tight enough.
ROUNDS = (40, 160, 640)
# It is quicker to test this many squares than to go another round.
FEW_SQUARES = 250
# Sectors are also cut at these angles, and triangles into pieces this long, so that boxes fit them closely.
CUTS = np.linspace(-math.pi, math.pi, 33)
PIECE = 6
# A wall that looks narrower than this, or whose line passes closer to the eye, is too hard to measure.
EDGE_ON = 1e-4
# No viewpoint is this close to its square's rim, so a triangle that ends on the rim does not claim the square.
RIM = 1 / 2048


class Area(NamedTuple):
    """Some of the squares in a box, whose corner is at `left` and `top`."""

    left: int
    top: int
    mask: Mask

    @property
    def box(self) -> tuple[int, int, int, int]:
        height, width = self.mask.shape
        return self.left, self.top, self.left + width, self.top + height


class _Arcs(NamedTuple):
    """Walls as the eyes see them, one item for each wall and eye."""

    eye: Integers
    first: Floats
    last: Floats
    # The wall's line is the points whose offset from the eye has a dot product of 1 with this.
    facing: Floats


def horizon(ground: Ground, eyes: Floats) -> Area:
    """An area with every square in which the eyes might see a viewpoint. They should be near one another."""
    area = Area(0, 0, np.ones_like(ground.solid))
    x, y = eyes[:, 0]
    if not (0 < x < ground.width and 0 < y < ground.height):
        return area
    walls = ground.walls.ends
    used = 0
    for count in ROUNDS:
        if walls.shape[1] <= used or np.count_nonzero(area.mask) <= FEW_SQUARES:
            break
        if walls.shape[1] > count:
            walls = walls.take(np.argpartition(gaps_to((x, y), walls), count)[:count], axis=1)
        arcs = _arcs(eyes, np.concatenate([walls, _frame(ground)], axis=1))
        area = _area_under(ground, *_triangles(ground, eyes, arcs))
        walls, used = ground.walls.in_box(*area.box), count
    return area


def _frame(ground: Ground) -> Floats:
    """Four walls just outside the map, which close every sector."""
    right, bottom = ground.width + 1, ground.height + 1
    xs, ys = [-1, right, right, -1, -1], [-1, -1, bottom, bottom, -1]
    return np.array([xs[:-1], ys[:-1], xs[1:], ys[1:]], dtype=np.float64)


def _arcs(eyes: Floats, walls: Floats) -> _Arcs:
    # Walls that share a corner must get the very same angle for it. As complex numbers, points can be sorted.
    corners, ends = np.unique((walls[::2] + 1j * walls[1::2]).ravel(), return_inverse=True)
    one, other = ends.reshape(2, -1)
    xs, ys = corners.real - eyes[0, :, None], corners.imag - eyes[1, :, None]
    angles = np.arctan2(ys, xs)

    across, down = walls[2:] - walls[:2]
    turns = xs[:, one] * down - ys[:, one] * across
    wide = np.abs(angles[:, one] - angles[:, other])
    usable = (np.abs(turns) > EDGE_ON * np.hypot(across, down)) & (wide > EDGE_ON) & (wide < math.tau - EDGE_ON)
    eye, wall = np.nonzero(usable)
    turn, one, other = turns[eye, wall], one[wall], other[wall]
    begins, finishes = np.where(turn > 0, one, other), np.where(turn > 0, other, one)

    # A loose end is drawn in a little, or rounding might close a real crack between it and another.
    joined = np.zeros((2, *angles.shape), dtype=bool)
    joined[0, eye, begins] = joined[1, eye, finishes] = True
    margins = np.where(joined[0] & joined[1], 0, MARGIN)
    first, last = (angles + margins)[eye, begins], (angles - margins)[eye, finishes]
    first[first > math.pi] -= math.tau
    last[last < -math.pi] += math.tau
    return _Arcs(eye, first, last, np.array([down[wall], -across[wall]]) / turn)


def _triangles(ground: Ground, eyes: Floats, arcs: _Arcs) -> tuple[Floats, Floats, Floats]:
    """Each sector's eye, the directions of its two sides, and how long those are."""
    offsets = eye_offsets(eyes)
    first, last = arcs.first + offsets[arcs.eye, 0], arcs.last + offsets[arcs.eye, 0]
    cuts = CUTS + offsets
    sides = np.unique(np.concatenate([first, last, cuts.ravel()]))
    directions = np.array([np.cos(sides), np.sin(sides)])

    # An arc that spans the join of the angles, at half a turn, is taken in two parts.
    wraps = np.flatnonzero(last < first)
    starts, stops = np.append(first, cuts[arcs.eye[wraps], 0]), np.append(last, last[wraps])
    stops[wraps] = cuts[arcs.eye[wraps], -1]
    part, sector = ranges(np.searchsorted(sides, starts), np.searchsorted(sides, stops))
    arc = np.append(np.arange(len(first)), wraps)[part]

    # Any wall that spans a sector would do, but the nearest down the middle leaves the least.
    middles = directions[:, :-1] + directions[:, 1:]
    nearness = arcs.facing[0, arc] * middles[0, sector] + arcs.facing[1, arc] * middles[1, sector]
    greatest = np.full(len(sides), -np.inf)
    np.maximum.at(greatest, sector, nearness)
    nearest = np.flatnonzero(nearness == greatest[sector])
    arc, sector = arc[nearest], sector[nearest]

    rays = directions.take(np.array([sector, sector + 1]), axis=1)
    lengths = 1 / (arcs.facing[0, arc] * rays[0] + arcs.facing[1, arc] * rays[1])
    beyond_map = 1.1 * math.hypot(ground.width, ground.height)
    lengths[:, np.maximum(lengths[0], lengths[1]) > beyond_map] = beyond_map
    return eyes.take(arcs.eye[arc], axis=1), rays, lengths


def _area_under(ground: Ground, apexes: Floats, rays: Floats, lengths: Floats) -> Area:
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
    lefts, tops = np.minimum(np.maximum(lows, 0), size).astype(np.intp)
    rights, bottoms = np.minimum(np.maximum(highs + 1, 0), size).astype(np.intp)
    return _union(lefts, tops, rights, bottoms)


def _union(lefts: Integers, tops: Integers, rights: Integers, bottoms: Integers) -> Area:
    """The squares in any of these boxes, by marking their corners and summing down and across."""
    left, top = int(lefts.min()), int(tops.min())
    marks = np.zeros((bottoms.max() - top + 1, rights.max() - left + 1), dtype=np.intp)
    for xs, ys, mark in ((lefts, tops, 1), (rights, tops, -1), (lefts, bottoms, -1), (rights, bottoms, 1)):
        np.add.at(marks.ravel(), (ys - top) * marks.shape[1] + (xs - left), mark)
    return Area(left, top, marks.cumsum(axis=0).cumsum(axis=1)[:-1, :-1] > 0)
