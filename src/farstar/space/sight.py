"""What can be seen from where."""

from collections.abc import Sequence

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
    squares_in,
    widened,
)
from farstar.space.ground import Ground
from farstar.space.horizon import horizon
from farstar.space.shadows import in_view
from farstar.space.walls import clear_lines

# A walker looks from so many squares in one go, which share most of the work.
GLANCES = 8


def visible_from(ground: Ground, point: Point) -> Mask:
    """Whether the line from a point to each square's centre touches no wall. Nobody leans."""
    eye = np.array(point, dtype=np.float64).reshape(2, 1)
    xs, ys, walls = _candidates(ground, eye, np.ones_like(ground.solid))
    visible = np.zeros_like(ground.solid)
    visible[ys, xs] = in_view(eye, centres_of(xs, ys), walls)[0]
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
        xs, ys, walls = _candidates(ground, eyes, ~(ground.solid | seen))
        seen[ys, xs] = in_view(eyes, centres_of(xs, ys), walls).any(axis=0)
    return _with_solids(ground, seen)


def _sees(ground: Ground, a: Square, b: Square) -> bool:
    walls = ground.walls.along(centre_of(a), centre_of(b))
    if not walls.size:
        return True
    return bool(clear_lines(ground.clearance.viewpoints(*a), ground.clearance.viewpoints(*b), walls).any())


def _view(ground: Ground, square: Square) -> Mask:
    seen = np.zeros_like(ground.solid)
    if not ground.holds(square):
        return read_only(seen)
    eyes = ground.clearance.viewpoints(*square)
    xs, ys, walls = _candidates(ground, eyes, ~ground.solid)
    # Most squares are seen centre to centre, and only the rest need the lines between all their corners.
    plain = in_view(eyes[:, :1], centres_of(xs, ys), walls)[0]
    seen[ys, xs] = plain
    if not plain.all():
        xs, ys = xs[~plain], ys[~plain]
        leaning = in_view(eyes, ground.clearance.viewpoints(xs, ys), walls)
        seen[ys, xs] = leaning.reshape(-1, len(xs)).any(axis=0)
    return read_only(_with_solids(ground, seen))


def _candidates(ground: Ground, eyes: Floats, wanted: Mask) -> tuple[Integers, Integers, Floats]:
    """The x and y of each wanted square that might be seen, and the walls that might be in the way."""
    area = horizon(ground, eyes)
    left, top, right, bottom = area.box
    xs, ys = squares_in(area.mask & wanted[top:bottom, left:right])
    (eye_left, eye_top), (eye_right, eye_bottom) = eyes.min(axis=1), eyes.max(axis=1)
    walls = ground.walls.in_box(
        min(left, eye_left), min(top, eye_top), max(right, eye_right), max(bottom, eye_bottom)
    )
    return xs + left, ys + top, walls


def _with_solids(ground: Ground, seen: Mask) -> Mask:
    return seen | (widened(seen) & ground.solid)
