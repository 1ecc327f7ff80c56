"""The cover that a target has from a shooter."""

from collections.abc import Collection
from typing import Literal, NamedTuple

from farstar.space.clearance import BODY, WAYS
from farstar.space.grid import Cover, Square, centre_of
from farstar.space.ground import Ground
from farstar.space.reach import neighbours
from farstar.space.sight import sees
from farstar.space.walls import clear_lines

# The share of a shot's length in which a wall can be the shooter's own cover: just under half.
OWN_SHARE = 0.5 - 1 / 1024


class Shelter(NamedTuple):
    """How much cover there is, and what gives it."""

    cover: Cover
    cause: Literal["", "wall", "furniture", "figure", "smoke"]


EXPOSED = Shelter(Cover.NONE, "")


def cover(
    ground: Ground,
    shooter: Square,
    target: Square,
    figures: Collection[Square] = (),
    smoke: Collection[Square] = (),
) -> Shelter:
    """The best cover between the two. `figures` are where others stand. Neighbours have none."""
    if neighbours(ground, shooter, target):
        return EXPOSED
    if ground.memo.recall(("behind wall", shooter, target), lambda: _behind_wall(ground, shooter, target)):
        return Shelter(Cover.HARD, "wall")
    if furniture := _furniture(ground, shooter, target):
        return Shelter(furniture, "furniture")
    if any(screens(shooter, target, figure) for figure in _boxed(shooter, target, figures)):
        return Shelter(Cover.SOFT, "figure")
    if target in smoke or any(_crosses(shooter, target, square) for square in _boxed(shooter, target, smoke)):
        return Shelter(Cover.SOFT, "smoke")
    return EXPOSED


def _behind_wall(ground: Ground, shooter: Square, target: Square) -> bool:
    if not sees(ground, shooter, target):
        return True
    start, stop = centre_of(shooter), centre_of(target)
    walls = ground.walls.along(start, stop)
    if not walls.size:
        return False
    body = ground.clearance.viewpoints(*target, lean=BODY)
    clear = clear_lines(ground.clearance.viewpoints(*shooter), body, walls)
    sees_all_of_it, centre_to_centre = clear.all(axis=1).any(), clear[0, 0]
    if not sees_all_of_it:
        return True
    if centre_to_centre:
        return False
    # Leaning gets a shooter past its own cover, but not past a corner that is as much the target's.
    midway = (start[0] + (stop[0] - start[0]) * OWN_SHARE, start[1] + (stop[1] - start[1]) * OWN_SHARE)
    return not ground.walls.bar(start, midway)


def _furniture(ground: Ground, shooter: Square, target: Square) -> Cover:
    """The best of what is next to the target and on the line."""

    def on(square: Square) -> Cover:
        return Cover(ground.furniture[square[1], square[0]]) if ground.holds(square) else Cover.NONE

    x, y = target
    beside = [(x + dx, y + dy) for dx, dy in WAYS]
    found = [on(square) for square in _boxed(shooter, target, beside) if _crosses(shooter, target, square)]
    across, down = shooter[0] - x, shooter[1] - y
    if abs(across) == abs(down):
        # An exact diagonal crosses neither of two pieces that meet at a corner, yet cannot slip between them.
        found.append(min(on((x + across // abs(across), y)), on((x, y + down // abs(down)))))
    return max(found, default=Cover.NONE)


def _boxed(a: Square, b: Square, squares: Collection[Square]) -> list[Square]:
    """Those in the box with corners a and b. The line between the two passes through no others."""
    (left, right), (top, bottom) = sorted((a[0], b[0])), sorted((a[1], b[1]))
    return [(x, y) for x, y in squares if left <= x <= right and top <= y <= bottom]


def screens(shooter: Square, target: Square, figure: Square) -> bool:
    """Whether a figure is in the way: the line passes through the circle that fills its square."""
    across, down = target[0] - shooter[0], target[1] - shooter[1]
    aside = _aside(shooter, target, figure)
    return _between(shooter, target, figure) and (2 * aside) ** 2 < across**2 + down**2


def _crosses(shooter: Square, target: Square, square: Square) -> bool:
    """Whether the line passes through a square between the two. Grazing its corner does not count."""
    across, down = target[0] - shooter[0], target[1] - shooter[1]
    return _between(shooter, target, square) and 2 * _aside(shooter, target, square) < abs(across) + abs(down)


def _between(a: Square, b: Square, square: Square) -> bool:
    across, down = b[0] - a[0], b[1] - a[1]
    return 0 < across * (square[0] - a[0]) + down * (square[1] - a[1]) < across**2 + down**2


def _aside(a: Square, b: Square, square: Square) -> int:
    """How far a square's centre is from the line, times the line's length, which keeps it a whole number."""
    return abs((b[0] - a[0]) * (square[1] - a[1]) - (b[1] - a[1]) * (square[0] - a[0]))
