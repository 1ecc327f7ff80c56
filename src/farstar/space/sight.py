"""What can be seen from where."""

from collections.abc import Callable, Sequence

import numpy as np

from farstar.space.grid import (
    Floats,
    Integers,
    Mask,
    Point,
    Square,
    centre_of,
    centres_of,
    read_only,
    widened,
)
from farstar.space.ground import Ground
from farstar.space.horizon import horizon
from farstar.space.shadows import in_view
from farstar.space.walls import clear_lines, screened

# A walker looks from so many squares in one go, which share most of the work.
GLANCES = 8


def visible_from(ground: Ground, point: Point) -> Mask:
    """Whether the line from a point to each square's centre touches no wall. Nobody leans."""
    eye = np.array(point, dtype=np.float64).reshape(2, 1)
    bound = horizon(ground, eye)
    xs, ys = bound.area.squares(np.ones_like(ground.solid))
    visible = np.zeros_like(ground.solid)
    visible[ys, xs] = in_view(eye, centres_of(xs, ys), bound.walls)[0]
    return visible


def sees(ground: Ground, a: Square, b: Square) -> bool:
    """Whether two figures see each other, when each may lean to the corners of its square."""
    if not (ground.holds(a) and ground.holds(b)):
        return False
    return ground.memo.recall(("sees", min(a, b), max(a, b)), lambda: _sees(ground, a, b))


def field_of_view(ground: Ground, square: Square) -> Mask:
    """Every square that a figure `sees`, and the solid ones that touch those. The mask is read-only."""
    return ground.memo.recall(("view", square), lambda: _view(ground, square), lambda mask: mask.nbytes)


def glimpsed(ground: Ground, path: Sequence[Square]) -> Mask:
    """What a figure notices as it walks a path, without leaning, and the solid squares that touch that."""
    seen = np.zeros_like(ground.solid)
    centres = np.array([centre_of(square) for square in path if ground.holds(square)]).reshape(-1, 2).T
    for first in range(0, centres.shape[1], GLANCES):
        eyes = centres[:, first : first + GLANCES]
        seen |= _seen(ground, eyes, ~(ground.solid | seen), centres_of)
    return _with_solids(ground, seen)


def _sees(ground: Ground, a: Square, b: Square) -> bool:
    walls = ground.walls.along(centre_of(a), centre_of(b))
    if not walls.size:
        return True
    if screened(centre_of(a), centre_of(b), walls):
        return False
    return bool(clear_lines(ground.clearance.viewpoints(*a), ground.clearance.viewpoints(*b), walls).any())


def _view(ground: Ground, square: Square) -> Mask:
    if not ground.holds(square):
        return read_only(np.zeros_like(ground.solid))
    viewpoints = ground.clearance.viewpoints
    return read_only(_with_solids(ground, _seen(ground, viewpoints(*square), ~ground.solid, viewpoints)))


def _seen(
    ground: Ground, eyes: Floats, wanted: Mask, points_of: Callable[[Integers, Integers], Floats]
) -> Mask:
    """The wanted squares in which any eye sees any point. A square's points must include its centre."""
    bound = horizon(ground, eyes)
    xs, ys = bound.area.squares(wanted)
    seen = np.zeros_like(wanted)
    # The first eye sees most centres, and only the other squares need every line tried.
    plain = in_view(eyes[:, :1], centres_of(xs, ys), bound.walls)[0]
    seen[ys, xs] = plain
    if not plain.all():
        xs, ys = xs[~plain], ys[~plain]
        points = points_of(xs, ys)
        shown = bound.might_show(points)
        shown[shown] = in_view(eyes, points.compress(shown, axis=1), bound.walls).any(axis=0)
        seen[ys, xs] = shown.reshape(-1, len(xs)).any(axis=0)
    return seen


def _with_solids(ground: Ground, seen: Mask) -> Mask:
    return seen | (widened(seen) & ground.solid)
