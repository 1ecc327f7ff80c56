"""The view from some eyes, cut into sectors at the angles of the walls' ends.

A wall spans each sector and hides all behind it. What is in front may or may not be in sight.
"""

import math
from typing import NamedTuple

import numpy as np

from farstar.space.grid import Floats, Integers, Mask, ranges
from farstar.space.shadows import MARGIN, eye_offsets

# The view is also cut at these angles, so that no sector is wide.
CUTS = np.linspace(-math.pi, math.pi, 33)
# A wall that looks narrower than this, or whose line passes closer to the eye, is too hard to measure.
EDGE_ON = 1e-4


class Sectors(NamedTuple):
    """Each eye's sectors follow the last eye's, with their angles moved by `eye_offsets`."""

    eyes: Floats
    # The angle at which each sector begins, and its direction as an x and a y.
    sides: Floats
    directions: Floats
    # The `facing` of each sector's wall, as in `_Arcs`, or zero if it has none.
    facing: Floats

    @classmethod
    def of(cls, eyes: Floats, walls: Floats) -> "Sectors":
        arcs, offsets = _arcs(eyes, walls), eye_offsets(eyes)
        first, last = arcs.first + offsets[arcs.eye, 0], arcs.last + offsets[arcs.eye, 0]
        cuts = CUTS + offsets
        sides = np.unique(np.concatenate([first, last, cuts.ravel()]))
        directions = np.array([np.cos(sides), np.sin(sides)])

        # An arc that spans the join of the angles, at half a turn, is taken in two parts.
        wraps = np.flatnonzero(last < first)
        starts, stops = np.append(first, cuts[arcs.eye[wraps], 0]), np.append(last, last[wraps])
        stops[wraps] = cuts[arcs.eye[wraps], -1]
        part, sector = ranges(np.searchsorted(sides, starts), np.searchsorted(sides, stops))
        facings = arcs.facing.take(np.append(np.arange(len(first)), wraps)[part], axis=1)

        # Any wall that spans a sector would do, but the nearest down the middle hides the most.
        middles = (directions[:, :-1] + directions[:, 1:]).take(sector, axis=1)
        nearness = facings[0] * middles[0] + facings[1] * middles[1]
        greatest = np.full(len(sides), -np.inf)
        np.maximum.at(greatest, sector, nearness)
        nearest = np.flatnonzero(nearness == greatest[sector])
        chosen = np.full(len(sides), -1)
        chosen[sector[nearest]] = nearest
        return cls(eyes, sides, directions, np.hstack([facings, [[0], [0]]]).take(chosen, axis=1))

    def hide(self, points: Floats) -> Mask:
        """Whether each point is well behind a wall from every eye."""
        across, down = points[:, None, :] - self.eyes[:, :, None]
        angles = np.arctan2(down, across) + eye_offsets(self.eyes)
        facing = self.facing.take(np.searchsorted(self.sides, angles, side="right") - 1, axis=1)
        return np.asarray((facing[0] * across + facing[1] * down > 1 + MARGIN).all(axis=0))

    def triangles(self) -> tuple[Floats, Floats, Floats]:
        """What is in front of each sector's wall: the eye, the directions of two sides, and their lengths."""
        sector = np.flatnonzero(self.facing.any(axis=0))
        eye = np.searchsorted(eye_offsets(self.eyes)[:, 0] + math.tau, self.sides[sector])
        rays = self.directions.take(np.array([sector, sector + 1]), axis=1)
        facing = self.facing.take(sector, axis=1)
        return self.eyes.take(eye, axis=1), rays, 1 / (facing[0] * rays[0] + facing[1] * rays[1])


class _Arcs(NamedTuple):
    """Walls as the eyes see them, one item for each wall and eye."""

    eye: Integers
    first: Floats
    last: Floats
    # The wall's line is the points whose offset from the eye has a dot product of 1 with this.
    facing: Floats


def _arcs(eyes: Floats, walls: Floats) -> _Arcs:
    # Walls that share a corner must get the very same angle for it. As complex numbers, points can be sorted.
    corners, ends = np.unique((walls[::2] + 1j * walls[1::2]).ravel(), return_inverse=True)
    one, other = ends.reshape(2, -1)
    xs, ys = corners.real - eyes[0, :, None], corners.imag - eyes[1, :, None]
    angles = np.arctan2(ys, xs)

    across, down = walls[2:] - walls[:2]
    turns = xs[:, one] * down - ys[:, one] * across
    wide = np.abs(angles[:, one] - angles[:, other])
    usable = (
        (np.abs(turns) > EDGE_ON * np.hypot(across, down)) & (wide > EDGE_ON) & (wide < math.tau - EDGE_ON)
    )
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
