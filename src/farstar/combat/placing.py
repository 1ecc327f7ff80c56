"""Finding squares for those who have none. The same question always gets the same answer."""

from collections.abc import Collection, Iterable, Sequence
from itertools import cycle, islice

import numpy as np

from farstar import space
from farstar.combat.battlefield import Battlefield, view_from
from farstar.space import Ground, Mask, Square

# How much a square's walk from the rest of its group counts against it, beside being at the wrong distance.
HUDDLE = 0.6
# How many times the distance asked for a walk there may be.
DETOUR = 3
# In squares: any nearer is in melee.
ELBOW_ROOM = 2
# So many squares in view are as good as any more.
ROOMY = 40


def around(ground: Ground, at: Square, count: int, taken: Collection[Square] = ()) -> list[Square]:
    """Free squares as near to `at` as can be on foot. Where there are too few, some are shared."""
    start = nearest_open(ground, at)
    near = space.routes(ground, start, (count + len(taken)) ** 0.5 * 2 * DETOUR * ground.metres).metres
    free = [square for square in near if square not in taken] or [start]
    return list(islice(cycle(free), count))


def nearest_open(ground: Ground, at: Square) -> Square:
    """`at` itself if anyone can stand there, or if nobody can stand anywhere."""
    ys, xs = np.nonzero(~ground.solid) if not ground.holds(at) else ((), ())
    if not len(xs):
        return at
    best = np.argmin(np.hypot(np.subtract(xs, at[0]), np.subtract(ys, at[1])))
    return int(xs[best]), int(ys[best])


def in_the_open(ground: Ground) -> Square:
    """A square for a party on a map with no entrance: with room round it, and well in from the left edge.

    Where there are walls it is within them, since the rest of such a picture is often solid rock.
    """
    width, height = ground.width, ground.height
    tries = [(width * x // 8, height * y // 8) for x in (2, 3, 4, 1, 5, 6, 7) for y in (4, 3, 5, 2, 6, 1, 7)]

    def merit(at: Square) -> tuple[bool, int]:
        view = space.field_of_view(ground, at) & ~ground.solid
        outside = view[0].any() or view[-1].any() or view[:, 0].any() or view[:, -1].any()
        return not outside and view.sum() >= ROOMY // 4, min(int(view.sum()), ROOMY)

    starts = [nearest_open(ground, at) for at in tries]
    if not ground.walls.ends.size:
        return starts[0]
    return next((at for at in starts if merit(at) == (True, ROOMY)), None) or max(starts, key=merit)


def apart(
    field: Battlefield,
    party: Sequence[Square],
    distance: int,
    count: int,
    taken: Collection[Square],
    in_sight: bool,
) -> list[Square]:
    """Squares for a group at about `distance` from the nearest of the party.

    They are in the party's sight if any square in sight is that far off. If none is, the distance gives way where
    `in_sight` is set, and otherwise the sight does. It also does where they would be at the party's elbows.
    """
    ground = field.ground
    party = party or [nearest_open(ground, (ground.width // 2, ground.height // 2))]
    wanted = field.metres(distance) / ground.metres
    gaps = _squares_from(ground, party)
    error = np.abs(gaps - wanted)
    free = ~ground.solid & ~_mask(ground, taken)
    room = free & view_from(ground, party, field.layout.veiled)
    cramped = (room & (gaps >= min(wanted, ELBOW_ROOM))).sum() < count
    if cramped or not (in_sight or error[room].min() <= 1):
        room |= free & _walkable(field, party[0], wanted)
    if not room.any():
        return around(ground, party[0], count, taken)
    first = _best(room, error)
    walks = space.routes(ground, first, (count + len(taken)) ** 0.5 * 2 * DETOUR * ground.metres).metres

    def fault(square: Square) -> tuple[bool, float]:
        x, y = square
        return not room[y, x], error[y, x] + HUDDLE * walks[square] / ground.metres

    ranked = sorted((square for square in walks if free[square[1], square[0]]), key=fault)
    return list(islice(cycle(ranked), count))


def _squares_from(ground: Ground, others: Iterable[Square]) -> space.grid.Floats:
    """How far each square is from the nearest of these."""
    ys, xs = np.ogrid[: ground.height, : ground.width]
    nearest = np.full(ground.solid.shape, np.inf)
    for x, y in others:
        np.minimum(nearest, np.hypot(xs - x, ys - y), out=nearest)
    return nearest


def _best(room: Mask, error: space.grid.Floats) -> Square:
    """Of the squares that are about equally right, the one nearest the middle of the room."""
    ys, xs = np.nonzero(room)
    faults = np.round(error[ys, xs], 1) + np.hypot(xs - xs.mean(), ys - ys.mean()) / 100
    best = np.argmin(faults)
    return int(xs[best]), int(ys[best])


def _walkable(field: Battlefield, start: Square, squares: float) -> Mask:
    """Ground that belongs to the place, unlike the rock outside its walls, but for its doorways."""
    ground = field.layout.doors_open() if field.layout.doors_open else field.ground
    return _mask(ground, space.routes(ground, start, (squares + 2) * DETOUR * ground.metres).metres)


def _mask(ground: Ground, squares: Iterable[Square]) -> Mask:
    mask = np.zeros_like(ground.solid)
    for x, y in filter(ground.holds, squares):
        mask[y, x] = True
    return mask
