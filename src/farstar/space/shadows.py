"""Which of many points the walls hide from a few eyes.

The lines of sight are sorted by angle, so that a wall is tried only against those that point at it. The nearest
walls go first, because they strike out the most. Angles only choose what to try: `touching` decides.
"""

import math

import numpy as np

from farstar.space.grid import Floats, Mask, ranges
from farstar.space.touching import touching
from farstar.space.walls import gaps_to

# Far more than the rounding of any angle, in radians, or of any distance, in squares.
MARGIN = 1e-6
# Each eye's angles are moved this far from the last eye's, so that one sorted array serves them all.
EYE_SPACING = 4 * math.tau

FIRST_BATCH = 64
LARGEST_BATCH = 512


def in_view(eyes: Floats, points: Floats, walls: Floats) -> Mask:
    """Whether the line from each eye (a row) to each point (a column) touches no wall."""
    clear = np.ones((eyes.shape[1], points.shape[1]), dtype=bool)
    if not (clear.size and walls.size):
        return clear
    across, down = points[:, None, :] - eyes[:, :, None]
    angles = (np.arctan2(down, across) + eye_offsets(eyes)).ravel()
    # A line is known by its place in `clear`, counted row by row.
    lines = np.argsort(angles)

    # No line can touch a wall that is farther from the first eye than both of the line's ends are.
    x, y = eyes[:, 0]
    reaches = np.maximum(np.hypot(points[0] - x, points[1] - y), np.hypot(*(eyes - eyes[:, :1])).max())
    gaps = gaps_to((x, y), walls) - MARGIN
    waiting = np.argsort(gaps)

    size = FIRST_BATCH
    while waiting.size and lines.size:
        batch, waiting = waiting[:size], waiting[size:]
        size = min(4 * size, LARGEST_BATCH)
        arcs, places = ranges(*np.searchsorted(angles[lines], _arcs(eyes, walls.take(batch, axis=1))))
        wall = batch[arcs % len(batch)]
        eye, point = np.divmod(lines[places], points.shape[1])
        near = np.flatnonzero(gaps[wall] <= reaches[point])
        wall, eye, point = wall[near], eye[near], point[near]
        hidden = touching((*eyes.take(eye, axis=1), *points.take(point, axis=1)), walls.take(wall, axis=1))
        clear[eye[hidden], point[hidden]] = False
        if waiting.size:
            lines = lines[clear.ravel()[lines] & (reaches[lines % points.shape[1]] >= gaps[waiting[0]])]
    return clear


def eye_offsets(eyes: Floats) -> Floats:
    """What is added to each eye's angles, as a column."""
    return np.arange(eyes.shape[1], dtype=np.float64)[:, None] * EYE_SPACING


def _arcs(eyes: Floats, walls: Floats) -> Floats:
    """The first and last angles of each wall from each eye, a little widened.

    Each arc comes twice, a turn apart, because angles wrap round and an arc may span the join.
    """
    x1, y1 = walls[:2, None, :] - eyes[:, :, None]
    x2, y2 = walls[2:, None, :] - eyes[:, :, None]
    turn, alike = x1 * y2 - y1 * x2, x1 * x2 + y1 * y2
    sweep = np.arctan2(turn, alike)
    first = (np.arctan2(y1, x1) + np.minimum(sweep, 0) - MARGIN + math.pi) % math.tau - math.pi
    # A wall that passes through the eye hides every direction.
    at_eye = (np.abs(turn) < MARGIN) & (alike < MARGIN)
    last = first + np.where(at_eye, math.tau, np.abs(sweep)) + 2 * MARGIN
    arcs = (np.array([first, last]) + eye_offsets(eyes)).reshape(2, -1)
    return np.concatenate([arcs, arcs - math.tau], axis=1)
