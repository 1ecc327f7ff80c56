"""A patch of a map, held in its own small box so that work on it does not grow with the map."""

from typing import NamedTuple

import numpy as np

from farstar.space.grid import Floats, Integers, Mask, squares_in
from farstar.space.walls import Walls

# It is quicker to keep this many walls than to sift them.
FEW_WALLS = 48


class Area(NamedTuple):
    """Some of the squares in a box, whose corner is at `left` and `top`."""

    left: int
    top: int
    mask: Mask

    @classmethod
    def of_boxes(cls, lefts: Integers, tops: Integers, rights: Integers, bottoms: Integers) -> "Area":
        """The squares in any of these boxes, by marking their corners and summing down and across."""
        left, top = int(lefts.min()), int(tops.min())
        width, height = int(rights.max()) - left + 1, int(bottoms.max()) - top + 1
        lefts, rights, tops, bottoms = (
            lefts - left,
            rights - left,
            (tops - top) * width,
            (bottoms - top) * width,
        )
        marks = np.bincount(np.concatenate([tops + lefts, bottoms + rights]), minlength=width * height)
        marks -= np.bincount(np.concatenate([tops + rights, bottoms + lefts]), minlength=width * height)
        return cls(left, top, marks.reshape(height, width).cumsum(axis=0).cumsum(axis=1)[:-1, :-1] > 0)

    def squares(self, wanted: Mask) -> tuple[Integers, Integers]:
        """The x and the y of each of its squares that is also in a mask of the whole map."""
        height, width = self.mask.shape
        xs, ys = squares_in(self.mask & wanted[self.top : self.top + height, self.left : self.left + width])
        return xs + self.left, ys + self.top

    def walls_near(self, walls: Walls) -> Floats:
        """The ends of every wall that comes within half a square of it, and of a few more."""
        height, width = self.mask.shape
        ends = walls.in_box(self.left - 0.5, self.top - 0.5, self.left + width + 0.5, self.top + height + 0.5)
        if ends.shape[1] <= FEW_WALLS:
            return ends
        # With running totals, four look-ups count the squares under a wall's box.
        totals = np.zeros((height + 1, width + 1), dtype=np.int32)
        self.mask.cumsum(axis=0, dtype=np.int32).cumsum(axis=1, out=totals[1:, 1:])
        corner, size = np.array([[self.left], [self.top]]), np.array([[width], [height]])
        lefts, tops = within(np.minimum(ends[:2], ends[2:]) - corner - 0.5, size)
        rights, bottoms = within(np.maximum(ends[:2], ends[2:]) - corner + 1.5, size)
        under = totals[bottoms, rights] - totals[tops, rights] - totals[bottoms, lefts] + totals[tops, lefts]
        return ends.compress(under > 0, axis=1)


def within(points: Floats, size: Integers) -> Integers:
    """Coordinates rounded down, and kept between 0 and a size."""
    return np.minimum(np.maximum(points, 0), size).astype(np.intp)
