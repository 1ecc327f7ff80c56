"""A map as the rules see it. Drawn maps and pictures both become wall segments."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from farstar.space.clearance import Clearance
from farstar.space.grid import Mask, Segment, Square, read_only
from farstar.space.memo import Memo
from farstar.space.walls import Walls

# A ground's memo has room for this many masks, and this many bytes of smaller answers.
MEMO_MASKS = 24
MEMO_BYTES = 600_000


@dataclass(frozen=True, eq=False, repr=False)
class Ground:
    """It never changes, so no answer about it goes stale. A door that opens or closes makes another."""

    # The side of one square.
    metres: float
    # Where nobody can stand.
    solid: Mask
    # The Cover of whatever low thing is on each square.
    furniture: NDArray[np.uint8]
    # What blocks sight.
    walls: Walls
    # What blocks movement: the walls and the windows.
    barriers: Walls
    clearance: Clearance

    def __post_init__(self) -> None:
        if not self.metres > 0 or not self.solid.size:
            raise ValueError("a ground needs at least one square, of some size")
        if self.furniture.shape != self.solid.shape:
            raise ValueError("the furniture must be the same shape as the ground")

    @classmethod
    def of_squares(cls, solid: Mask, furniture: NDArray[np.uint8], metres: float) -> "Ground":
        """A drawn map, whose solid squares block sight and movement."""
        solid = read_only(np.array(solid, dtype=bool, order="C"))
        height, width = solid.shape
        walls = Walls.around(solid)
        clearance = Clearance.everywhere(width, height).with_blocks(solid)
        return cls(metres, solid, read_only(np.array(furniture, dtype=np.uint8)), walls, walls, clearance)

    @classmethod
    def of_segments(
        cls, width: int, height: int, metres: float, walls: Iterable[Segment], windows: Iterable[Segment]
    ) -> "Ground":
        """A picture. A square is solid if its centre lies on a wall or a window."""
        opaque = Walls.of_segments(walls)
        barriers = opaque + Walls.of_segments(windows)
        clearance = Clearance.everywhere(width, height).with_walls(barriers.ends)
        furniture = read_only(np.zeros((height, width), dtype=np.uint8))
        return cls(metres, clearance.pierced, furniture, opaque, barriers, clearance)

    def shut(self, squares: Iterable[Square] = (), segments: Iterable[Segment] = ()) -> "Ground":
        """The same with closed doors. Their squares become solid, as does one whose centre a door runs through."""
        blocks = np.zeros_like(self.solid)
        height, width = blocks.shape
        for x, y in squares:
            if 0 <= x < width and 0 <= y < height:
                blocks[y, x] = True
        leaves = Walls.of_segments(segments)
        doors = Walls.around(blocks) + leaves
        walls = self.walls + doors
        barriers = walls if self.barriers is self.walls else self.barriers + doors
        clearance = self.clearance.with_blocks(blocks).with_walls(leaves.ends)
        solid = read_only(self.solid | blocks | clearance.pierced)
        return replace(self, solid=solid, walls=walls, barriers=barriers, clearance=clearance)

    @property
    def width(self) -> int:
        return int(self.solid.shape[1])

    @property
    def height(self) -> int:
        return int(self.solid.shape[0])

    def holds(self, square: Square) -> bool:
        """Whether a figure can stand there: it is on the map, and not solid."""
        x, y = square
        height, width = self.solid.shape
        return bool(0 <= x < width and 0 <= y < height and not self.solid[y, x])

    @cached_property
    def steps(self) -> bytes:
        """The ways that a figure can step from each square, as `Clearance.steps` gives them."""
        return self.clearance.steps(self.solid)

    @cached_property
    def memo(self) -> Memo:
        return Memo(MEMO_BYTES + MEMO_MASKS * self.solid.nbytes)

    @property
    def bytes_held(self) -> int:
        """The most memory that it can come to hold, with its memo full."""
        # The solid squares, the furniture and the steps each take a byte for a square.
        squares = 3 * self.solid.size + self.clearance.bytes_held
        return squares + self.walls.bytes_held + self.barriers.bytes_held + self.memo.most_bytes
