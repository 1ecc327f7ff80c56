"""Whether segments touch, answered exactly, so that rounding never lets a line through a joint."""

from collections.abc import Sequence
from fractions import Fraction

import numpy as np

from farstar.space.grid import Floats, Mask

# Each coordinate may be one number or an array, and the arrays are broadcast together.
Coordinates = Floats | Sequence[Floats | float]

# Two products that agree this closely may have been put in the wrong order by rounding.
DOUBT = 1e-15
# Small multiples of 1 / 4096 have so few digits that their products are never rounded.
FINEST = 4096


def touching(lines: Coordinates, walls: Coordinates) -> Mask:
    """Whether each line has any point in common with its wall. Either may have no length."""
    ax, ay, bx, by = lines
    px, py, qx, qy = walls
    side_of_p, side_of_q = _side(ax, ay, bx, by, px, py), _side(ax, ay, bx, by, qx, qy)
    side_of_a, side_of_b = _side(px, py, qx, qy, ax, ay), _side(px, py, qx, qy, bx, by)
    touches: Mask = (side_of_p * side_of_q <= 0) & (side_of_a * side_of_b <= 0)
    # Segments on one straight line pass that test however far apart they are.
    if (touches & (side_of_p == side_of_q)).any():
        touches &= _overlap(ax, bx, px, qx) & _overlap(ay, by, py, qy)
    return touches


def _overlap(a: Floats | float, b: Floats | float, p: Floats | float, q: Floats | float) -> Mask:
    return np.asarray((np.minimum(a, b) <= np.maximum(p, q)) & (np.minimum(p, q) <= np.maximum(a, b)))


def _side(*coordinates: Floats | float) -> Floats:
    """Which side of the line from a to b the point c is on: 1, -1, or 0 for on it."""
    ax, ay, bx, by, cx, cy = coordinates
    product = (bx - ax) * (cy - ay)
    turn = product - (by - ay) * (cx - ax)
    sides: Floats = np.sign(turn)
    doubtful = np.abs(turn) < DOUBT * np.abs(product)
    if doubtful.any():
        cases = np.empty((6, *sides.shape))
        for row, coordinate in enumerate(coordinates):
            cases[row] = coordinate
        sides[doubtful] = _checked(cases[:, doubtful], sides[doubtful])
    return sides


def _checked(cases: Floats, sides: Floats) -> Floats:
    """The same sides, worked out again in fractions wherever there can have been any rounding."""
    scaled = cases * FINEST
    rounded = (scaled != np.rint(scaled)) | (np.abs(cases) > FINEST)
    for case in np.flatnonzero(rounded.any(axis=0)):
        ax, ay, bx, by, cx, cy = map(Fraction, cases[:, case].tolist())
        turn = (bx - ax) * (cy - ay) - (by - ay) * (cx - ax)
        sides[case] = (turn > 0) - (turn < 0)
    return sides
