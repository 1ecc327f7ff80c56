"""Maps for the tests: drawn in text, or made up at random and paired with Shapely as an oracle."""

import random
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, product

import numpy as np
import shapely
from hypothesis import strategies as st

from farstar.space import Cover, Ground

METRES = 2
FURNITURE = {"c": Cover.HARD, "t": Cover.SOFT}


def drawn(text):
    """The ground, and where each capital letter stands. `#` is solid, `c` is crates and `t` is a table."""
    rows = text.split()
    solid = np.array([[mark == "#" for mark in row] for row in rows])
    furniture = np.array([[FURNITURE.get(mark, 0) for mark in row] for row in rows], dtype=np.uint8)
    places = {mark: (x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark.isupper()}
    return Ground.of_squares(solid, furniture, METRES), places


def picture(walls=(), windows=(), size=(10, 10)):
    return Ground.of_segments(*size, METRES, walls, windows)


def squares_of(mask):
    return {(x, y) for y, x in np.argwhere(mask).tolist()}


def centre(square):
    return square[0] + 0.5, square[1] + 0.5


def outline(squares):
    """Each side that has one of the squares on one hand only."""
    sides = set()
    for x, y in squares:
        corners = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y)]
        sides ^= {tuple(sorted(side)) for side in pairwise(corners)}
    return sorted(sides)


def shapes(segments):
    """Shapely counts a line of no length as invalid, so that becomes a point."""
    ends = np.array(segments, dtype=float).reshape(-1, 2, 2)
    return np.where(
        (ends[:, 0] == ends[:, 1]).all(axis=1), shapely.points(ends[:, 0]), shapely.linestrings(ends)
    )


def untouched(tree, segments):
    lines = shapes(segments)
    clear = np.ones(len(lines), dtype=bool)
    clear[tree.query(lines, predicate="intersects")[0]] = False
    return clear


@dataclass
class Plan:
    """A drawn map if it has `blocks`, or else a picture."""

    size: tuple[int, int]
    blocks: frozenset = frozenset()
    walls: tuple = ()
    windows: tuple = ()
    door_squares: frozenset = frozenset()
    door_leaves: tuple = ()

    @cached_property
    def ground(self):
        if not self.blocks:
            ground = picture(self.walls, self.windows, self.size)
        else:
            solid = np.zeros(self.size[::-1], dtype=bool)
            for x, y in self.blocks:
                solid[y, x] = True
            ground = Ground.of_squares(solid, np.zeros(solid.shape, dtype=np.uint8), METRES)
        return ground.shut(self.door_squares, self.door_leaves)

    @cached_property
    def squares(self):
        """Row by row, as in a mask."""
        return [(x, y) for y, x in product(range(self.size[1]), range(self.size[0]))]

    @cached_property
    def open(self):
        free = self.passable([(centre(square), centre(square)) for square in self.squares])
        filled = self.blocks | self.door_squares
        return [square for square, ok in zip(self.squares, free, strict=True) if ok and square not in filled]

    @cached_property
    def _trees(self):
        opaque = [*outline(self.blocks), *self.walls, *outline(self.door_squares), *self.door_leaves]
        return shapely.STRtree(shapes(opaque)), shapely.STRtree(shapes([*opaque, *self.windows]))

    def clear(self, lines):
        """Whether each line touches no wall."""
        return untouched(self._trees[0], lines)

    def passable(self, lines):
        """Whether each line touches no wall and no window."""
        return untouched(self._trees[1], lines)


def coordinates(size):
    """Whole and half squares make the joints and grazing lines in which rounding would show."""
    return st.one_of(
        st.integers(0, size).map(float),
        st.integers(-1, 2 * size + 1).map(lambda halves: halves / 2),
        st.integers(-10, 10 * size + 10).map(lambda tenths: tenths / 10),
        st.floats(-1, size + 1).map(lambda number: round(number, 12)),
    )


def points(size):
    return st.tuples(coordinates(size[0]), coordinates(size[1]))


@st.composite
def plans(draw):
    size = draw(st.integers(2, 11)), draw(st.integers(2, 9))
    squares = st.tuples(st.integers(0, size[0] - 1), st.integers(0, size[1] - 1))
    chains = st.lists(st.lists(points(size), min_size=2, max_size=4), max_size=4)
    segments = chains.map(lambda found: tuple(side for chain in found for side in pairwise(chain)))
    doors = {}
    if draw(st.booleans()):
        doors = {"door_squares": draw(st.frozensets(squares, max_size=2)), "door_leaves": draw(segments)[:2]}
    if draw(st.booleans()):
        most = size[0] * size[1] // 3
        return Plan(size, draw(st.frozensets(squares, min_size=most // 3, max_size=most)), **doors)
    return Plan(size, walls=draw(segments), windows=draw(segments)[:2], **doors)


@st.composite
def stood_on(draw):
    """A plan, and an open square on it."""
    plan = draw(plans().filter(lambda plan: plan.open))
    return plan, draw(st.sampled_from(plan.open))


def large(kind, seed, side=48):
    """A plan with enough walls that sight has to choose among them."""
    chance = random.Random(seed)
    squares = list(product(range(side), repeat=2))
    if kind == "rocks":
        return Plan((side, side), frozenset(chance.sample(squares, len(squares) // 14)))
    if kind == "rooms":
        between = [(x, y) for x, y in squares if x % 7 == 0 or y % 6 == 0]
        gaps = chance.sample(between, len(between) // 5)
        return Plan((side, side), frozenset(between) - set(gaps), door_squares=frozenset(gaps[::3]))
    starts = [(chance.uniform(0, side), chance.uniform(0, side)) for _ in range(side * 6)]
    sticks = [((x, y), (x + chance.uniform(-2, 2), y + chance.uniform(-2, 2))) for x, y in starts]
    return Plan((side, side), walls=tuple(sticks[20:]), windows=tuple(sticks[:20]))
