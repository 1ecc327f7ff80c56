"""A collection of wall segments, and the quick ways to pick out the few that matter."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain

import numpy as np

from farstar.space.grid import Floats, Mask, Point, Segment, read_only
from farstar.space.touching import touching

# Far beyond any map, and near enough for the margins that allow for rounding.
FARTHEST = 100_000


@dataclass(frozen=True, eq=False)
class Walls:
    """Segments with their bounding boxes.

    There is no spatial index. NumPy scans 20,000 boxes in microseconds, and a door adds to them with one copy.
    """

    ends: Floats
    boxes: Floats

    @classmethod
    def of_ends(cls, ends: Floats) -> "Walls":
        boxes = np.concatenate([np.minimum(ends[:2], ends[2:]), np.maximum(ends[:2], ends[2:])])
        return cls(read_only(np.ascontiguousarray(ends)), read_only(np.ascontiguousarray(boxes)))

    @classmethod
    def of_segments(cls, segments: Iterable[Segment]) -> "Walls":
        numbers = np.fromiter(chain.from_iterable(chain.from_iterable(segments)), dtype=np.float64)
        if not (np.abs(numbers) <= FARTHEST).all():
            raise ValueError(f"a wall must lie within {FARTHEST:,} squares of the map")
        return cls.of_ends(numbers.reshape(-1, 4).T)

    @classmethod
    def around(cls, solid: Mask) -> "Walls":
        """The outline of the solid squares, with each straight run as one segment."""
        y, left, right = _runs_between_rows(solid)
        x, top, bottom = _runs_between_rows(solid.T)
        return cls.of_ends(np.concatenate([[left, y, right, y], [x, top, x, bottom]], axis=1))

    def __len__(self) -> int:
        return int(self.ends.shape[1])

    def __add__(self, other: "Walls") -> "Walls":
        if not other:
            return self
        ends, boxes = np.hstack([self.ends, other.ends]), np.hstack([self.boxes, other.boxes])
        return Walls(read_only(ends), read_only(boxes))

    @property
    def bytes_held(self) -> int:
        return self.ends.nbytes + self.boxes.nbytes

    def in_box(self, left: float, top: float, right: float, bottom: float) -> Floats:
        """The ends of every wall that enters a box, and perhaps of some that pass close to it."""
        lefts, tops, rights, bottoms = self.boxes
        inside = (lefts <= right) & (rights >= left) & (tops <= bottom) & (bottoms >= top)
        return self.ends.take(np.flatnonzero(inside), axis=1)

    def along(self, a: Point, b: Point) -> Floats:
        """The ends of every wall that a square would meet as its centre slid from a to b, and a few more."""
        (ax, ay), (bx, by) = a, b
        ends = self.in_box(min(ax, bx) - 0.5, min(ay, by) - 0.5, max(ax, bx) + 0.5, max(ay, by) + 0.5)
        # How far each end is to one side of the line, and how far a square reaches, both times the line's length.
        aside = (bx - ax) * (ends[1::2] - ay) - (by - ay) * (ends[::2] - ax)
        reach = (abs(bx - ax) + abs(by - ay)) / 2
        close = (np.minimum(aside[0], aside[1]) <= reach) & (np.maximum(aside[0], aside[1]) >= -reach)
        return ends.compress(close, axis=1)

    def bar(self, a: Point, b: Point) -> bool:
        """Whether any wall touches the line from a to b."""
        ends = self.along(a, b)
        return ends.size > 0 and bool(touching((*a, *b), ends).any())


def clear_lines(starts: Floats, stops: Floats, walls: Floats) -> Mask:
    """Whether the line from each start (a row) to each stop (a column) misses every wall. For a few lines."""
    lines = (*starts[:, :, None, None], *stops[:, None, :, None])
    return np.asarray(~touching(lines, walls).any(axis=2))


def screened(a: Point, b: Point, walls: Floats) -> bool:
    """Whether one wall alone stops every line from inside the square centred on a to inside that on b.

    This settles most pairs in different rooms, in a fraction of the time that `clear_lines` takes.
    """
    (ax, ay), (bx, by) = a, b
    for px, py, qx, qy in walls.T.tolist():
        if _straddled(px, py, qx, qy, ax, ay, bx, by) and _straddled(ax, ay, bx, by, px, py, qx, qy):
            return True
    return False


def _straddled(*coordinates: float) -> bool:
    """Whether the squares centred on p and q lie on opposite sides of the line through a and b."""
    ax, ay, bx, by, px, py, qx, qy = coordinates
    across, down = bx - ax, by - ay
    p_aside, q_aside = across * (py - ay) - down * (px - ax), across * (qy - ay) - down * (qx - ax)
    return p_aside * q_aside < 0 and 2 * min(abs(p_aside), abs(q_aside)) >= abs(across) + abs(down)


def gaps_to(point: Point, walls: Floats) -> Floats:
    """How far each wall is from a point, at its nearest."""
    x, y = walls[0] - point[0], walls[1] - point[1]
    across, down = walls[2] - walls[0], walls[3] - walls[1]
    # The tiny addition keeps a wall of no length from dividing by zero.
    share = -(x * across + y * down) / (across * across + down * down + 1e-30)
    share = np.minimum(np.maximum(share, 0), 1)
    gaps: Floats = np.sqrt((x + share * across) ** 2 + (y + share * down) ** 2)
    return gaps


def _runs_between_rows(solid: Mask) -> Floats:
    """The y, first x and last x of each level stretch that has solid on one side only."""
    height, width = solid.shape
    padded = np.zeros((height + 2, width + 2), dtype=bool)
    padded[1:-1, 1:-1] = solid
    edges = padded[1:] != padded[:-1]
    # Every row starts and ends with no edge, so its changes come in pairs.
    y, x = np.divmod(np.flatnonzero(edges[:, 1:] != edges[:, :-1]), width + 1)
    return np.array([y[::2], x[::2], x[1::2]], dtype=np.float64)
