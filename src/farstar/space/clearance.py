"""The room that walls leave in each square: which ways a figure can step, and how far it can lean."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from farstar.space.grid import Floats, Integers, Mask, centres_of, ranges, read_only
from farstar.space.touching import touching

# The four straight ways, and then the four diagonals, which lead to the corners.
WAYS = ((1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1))
OFFSETS = np.array(WAYS, dtype=np.float64).T
CORNERS = OFFSETS[:, 4:]

# How far from the centre, in x and in y, the corners of a figure's body are.
BODY = 0.25
# A lean stops just short of the square's corner, where it would touch a wall on the grid line.
FULL_LEAN = 0.5 - 1 / 1024

# So many walls are laid at a time, to bound the memory that long ones take.
BATCH = 1024


@dataclass(frozen=True, eq=False)
class Clearance:
    """Worked out once for a map, and then only amended near its doors."""

    # [way, y, x]: whether the line from the centre to the square's rim, that way, touches no wall.
    spokes: Mask
    # [corner, y, x]: FULL_LEAN, or BODY if a wall is in the way of that, or 0 if one is in the way of both.
    leans: NDArray[np.float32]
    # [y, x]: whether a wall passes through the very centre.
    pierced: Mask

    @classmethod
    def everywhere(cls, width: int, height: int) -> "Clearance":
        spokes = np.ones((len(WAYS), height, width), dtype=bool)
        leans = np.full((4, height, width), FULL_LEAN, dtype=np.float32)
        return cls(read_only(spokes), read_only(leans), read_only(np.zeros((height, width), dtype=bool)))

    @property
    def bytes_held(self) -> int:
        return self.spokes.nbytes + self.leans.nbytes + self.pierced.nbytes

    def with_walls(self, walls: Floats) -> "Clearance":
        if not walls.size:
            return self
        less = Clearance(self.spokes.copy(), self.leans.copy(), self.pierced.copy())
        for first in range(0, walls.shape[1], BATCH):
            less._lay(walls[:, first : first + BATCH])
        return Clearance(read_only(less.spokes), read_only(less.leans), read_only(less.pierced))

    def with_blocks(self, blocks: Mask) -> "Clearance":
        """The same as `with_walls` for the outline of whole squares, but with no geometry to do."""
        if not blocks.any():
            return self
        free = np.pad(~blocks, 1, constant_values=True)
        spokes = self.spokes.copy()
        for way, (dx, dy) in enumerate(WAYS):
            spokes[way] &= _beside(free, dx, dy) & _beside(free, dx, 0) & _beside(free, 0, dy)
        return Clearance(read_only(spokes), self.leans, self.pierced)

    def steps(self, solid: Mask) -> bytes:
        """For each square, row by row, a bit for each of the WAYS that a figure can step from it."""
        # A step is a spoke of one square followed by the opposite spoke of the next.
        spokes = np.pad(self.spokes & ~solid, ((0, 0), (1, 1), (1, 1)))
        bits = np.zeros(solid.shape, dtype=np.uint8)
        for way, (dx, dy) in enumerate(WAYS):
            back = WAYS.index((-dx, -dy))
            can_step = _beside(spokes[way], 0, 0) & _beside(spokes[back], dx, dy)
            bits |= can_step * np.uint8(1 << way)
        return bits.tobytes()

    def viewpoints(self, xs: Integers | int, ys: Integers | int, lean: float = FULL_LEAN) -> Floats:
        """The centres of all these squares, and then each of their four corners, as far as walls allow."""
        centres = np.array([xs, ys]).reshape(2, 1, -1) + 0.5
        leans = np.minimum(self.leans[:, ys, xs], lean).reshape(4, -1)
        return np.concatenate([centres, centres + CORNERS[:, :, None] * leans], axis=1).reshape(2, -1)

    def _lay(self, walls: Floats) -> None:
        height, width = self.pierced.shape
        which, xs, ys = _squares_under(walls, width, height)
        # Nobody stands in a pierced square, which saves most of the work on a map crowded with walls.
        unpierced = ~self.pierced[ys, xs]
        which, xs, ys = which[unpierced], xs[unpierced], ys[unpierced]
        walls, centres = walls.take(which, axis=1), centres_of(xs, ys)

        rims = centres[:, None, :] + OFFSETS[:, :, None] / 2
        barred = touching((*centres, *rims), walls)
        ways, cases = np.divmod(np.flatnonzero(barred), len(which))
        self.spokes[ways, ys[cases], xs[cases]] = False

        # A shorter line can only be barred where the longer one was.
        corners, cases = ways[ways >= 4] - 4, cases[ways >= 4]
        for lean, shorter in ((FULL_LEAN, BODY), (BODY, 0)):
            starts = centres.take(cases, axis=1)
            tips = starts + CORNERS.take(corners, axis=1) * lean
            cut = touching((*starts, *tips), walls.take(cases, axis=1))
            corners, cases = corners[cut], cases[cut]
            places = (corners, ys[cases], xs[cases])
            self.leans[places] = np.minimum(self.leans[places], shorter)
        starts = centres.take(cases, axis=1)
        cases = cases[touching((*starts, *starts), walls.take(cases, axis=1))]
        self.pierced[ys[cases], xs[cases]] = True


def _beside(padded: Mask, dx: int, dy: int) -> Mask:
    """For each square, the value of the one next to it, from a mask with a border of one square."""
    height, width = padded.shape
    return padded[1 + dy : height - 1 + dy, 1 + dx : width - 1 + dx]


def _squares_under(walls: Floats, width: int, height: int) -> tuple[Integers, Integers, Integers]:
    """Each wall's number, with the x and y of each square that it touches or all but touches."""
    which, xs = _spanned(walls[0], walls[2], width)
    x1, y1, x2, y2 = walls.take(which, axis=1)
    # The part of the wall that is in this column, as shares of its length. An upright one is all in it.
    upright = np.abs(x2 - x1) < 1e-3
    across = np.where(upright, 1, x2 - x1)
    enters = np.where(upright, 0, np.clip((xs - x1) / across, 0, 1))
    leaves = np.where(upright, 1, np.clip((xs + 1 - x1) / across, 0, 1))
    columns, ys = _spanned(y1 + enters * (y2 - y1), y1 + leaves * (y2 - y1), height)
    return which[columns], xs[columns], ys


def _spanned(one: Floats, other: Floats, size: int) -> tuple[Integers, Integers]:
    """The rows or columns that each stretch touches, with a margin for rounding."""
    first = np.floor(np.minimum(one, other) - 1e-4).astype(np.intp)
    last = np.floor(np.maximum(one, other) + 1e-4).astype(np.intp)
    return ranges(np.maximum(first, 0), np.minimum(last + 1, size))
