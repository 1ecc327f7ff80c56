"""What can be seen from where."""

from collections.abc import Sequence

import numpy as np

from farstar.space.grid import Mask, Point, Square, centre_of, centres_of, read_only, squares_in, widened
from farstar.space.ground import Ground
from farstar.space.shadows import in_view
from farstar.space.walls import clear_lines


def visible_from(ground: Ground, point: Point) -> Mask:
    """Whether the line from a point to each square's centre touches no wall. Nobody leans."""
    xs, ys = squares_in(np.ones_like(ground.solid))
    eyes = np.array(point, dtype=np.float64).reshape(2, 1)
    return in_view(eyes, centres_of(xs, ys), ground.walls.ends).reshape(ground.solid.shape)


def sees(ground: Ground, a: Square, b: Square) -> bool:
    """Whether two figures see each other, when each may lean to the corners of its square."""
    if not (ground.holds(a) and ground.holds(b)):
        return False

    def look() -> bool:
        walls = ground.walls.along(centre_of(a), centre_of(b))
        if not walls.size:
            return True
        return bool(
            clear_lines(ground.clearance.viewpoints(*a), ground.clearance.viewpoints(*b), walls).any()
        )

    return ground.memo.recall(("sees", min(a, b), max(a, b)), look)


def field_of_view(ground: Ground, square: Square) -> Mask:
    """Every square that a figure `sees`, and the solid ones that touch those. The mask is read-only."""
    return ground.memo.recall(
        ("view", square),
        lambda: read_only(_with_walls(ground, _seen(ground, square))),
        lambda mask: mask.nbytes,
    )


def glimpsed(ground: Ground, path: Sequence[Square]) -> Mask:
    """What a figure notices as it walks a path, without leaning, and the solid squares that touch that."""
    seen = np.zeros_like(ground.solid)
    for square in filter(ground.holds, path):
        seen |= visible_from(ground, centre_of(square)) & ~ground.solid
    return _with_walls(ground, seen)


def _seen(ground: Ground, square: Square) -> Mask:
    seen = np.zeros_like(ground.solid)
    if ground.holds(square):
        xs, ys = squares_in(~ground.solid)
        clear = in_view(
            ground.clearance.viewpoints(*square), ground.clearance.viewpoints(xs, ys), ground.walls.ends
        )
        seen[ys, xs] = clear.reshape(-1, len(xs)).any(axis=0)
    return seen


def _with_walls(ground: Ground, seen: Mask) -> Mask:
    return seen | (widened(seen) & ground.solid)
