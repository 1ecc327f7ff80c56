"""Where a thrown thing comes down, and what its blast catches."""

import math

import numpy as np

from farstar.space.grid import Square, centre_of, centres_of, squares_in
from farstar.space.ground import Ground
from farstar.space.shadows import in_view

# An upper estimate for one square in a set.
SQUARE_BYTES = 260
# A flight is followed at so many points for each square of its length.
POINTS_PER_SQUARE = 8


def blast(ground: Ground, centre: Square, metres: float) -> frozenset[Square]:
    """The open squares within so many metres that no wall shields. A solid centre has none."""
    return ground.memo.recall(
        ("blast", centre, metres),
        lambda: _caught(ground, centre, metres),
        lambda squares: SQUARE_BYTES * len(squares),
    )


def flight(ground: Ground, start: Square, angle: float, metres: float) -> Square:
    """Where something thrown from an open square comes down. The angle is `atan2(dy, dx)`.

    A wall or the map's edge stops it on the near side.
    """
    reach = _in_squares(ground, max(metres, 0))
    x, y = centre_of(start)
    flown = np.linspace(0, reach, math.ceil(reach * POINTS_PER_SQUARE) + 1)
    points = np.array([x + flown * math.cos(angle), y + flown * math.sin(angle)])
    walls = ground.walls.along((x, y), (points[0, -1], points[1, -1]))
    reached = in_view(np.array([[x], [y]]), points, walls)[0]
    passed = dict.fromkeys((math.floor(x), math.floor(y)) for x, y in points.T[reached].tolist())
    # The last square may be cut by the wall, with its centre on the far side.
    landings = (one for one in reversed(passed) if not ground.walls.bar((x, y), centre_of(one)))
    return next(filter(ground.holds, landings), start)


def _caught(ground: Ground, centre: Square, metres: float) -> frozenset[Square]:
    if not ground.holds(centre) or metres < 0:
        return frozenset()
    # The small addition keeps a square at exactly the radius from being lost to rounding.
    radius = _in_squares(ground, metres) + 1e-9
    (x, y), side = centre, math.floor(radius)
    left, top, right, bottom = max(x - side, 0), max(y - side, 0), x + side + 1, y + side + 1
    xs, ys = squares_in(~ground.solid[top:bottom, left:right])
    xs, ys = xs + left, ys + top
    near = np.hypot(xs - x, ys - y) <= radius
    xs, ys = xs[near], ys[near]
    walls = ground.walls.in_box(left, top, right, bottom)
    caught = in_view(np.array(centre_of(centre)).reshape(2, 1), centres_of(xs, ys), walls)[0]
    return frozenset(zip(xs[caught].tolist(), ys[caught].tolist(), strict=True))


def _in_squares(ground: Ground, metres: float) -> float:
    """A length in squares, cut down to the longest that the map has room for."""
    return min(metres / ground.metres, math.hypot(ground.width, ground.height))
