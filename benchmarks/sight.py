"""Sight against its speed goal. Run `.venv/bin/python benchmarks/sight.py`; a miss exits 1."""

import random
import sys
from collections.abc import Callable
from functools import partial

import numpy as np
import shapely
from ratios import best_of, report

from farstar import space

ROOM = 5


def rooms(side: int, count: int) -> list[space.Segment]:
    """The walls of a grid of rooms, two squares long each, with gaps at random for doorways."""
    lines = range(ROOM, side, ROOM)
    level = [((x, y), (x + 2, y)) for y in lines for x in range(0, side, 2)]
    upright = [((x, y), (x, y + 2)) for x in lines for y in range(0, side, 2)]
    return random.Random(side).sample(level + upright, count)


def scattered(side: int, count: int) -> list[space.Segment]:
    """Short walls at any angle. They close off nothing, so sight reaches much farther than in rooms."""
    uniform = random.Random(side).uniform
    starts = [(uniform(0, side), uniform(0, side)) for _ in range(count)]
    return [((x, y), (x + uniform(-2, 2), y + uniform(-2, 2))) for x, y in starts]


class Rival:
    """Sight by Shapely. Whatever does not depend on the eye is made beforehand, outside the timing."""

    def __init__(self, side: int, walls: list[space.Segment]) -> None:
        self.walls = shapely.linestrings(walls)
        self.tree = shapely.STRtree(self.walls)
        self.whole = shapely.multilinestrings(self.walls)
        shapely.prepare(self.walls)
        shapely.prepare(self.whole)
        self.ends = np.array([[(0, 0), (x + 0.5, y + 0.5)] for y in range(side) for x in range(side)])

    def lines(self, eye: space.Point) -> np.ndarray:
        self.ends[:, 0] = eye
        return shapely.linestrings(self.ends)

    def tree_of_walls(self, eye: space.Point) -> np.ndarray:
        return self.all_but(self.tree.query(self.lines(eye), predicate="intersects")[0])

    def tree_of_lines(self, eye: space.Point) -> np.ndarray:
        return self.all_but(shapely.STRtree(self.lines(eye)).query(self.walls, predicate="intersects")[1])

    def prepared(self, eye: space.Point) -> np.ndarray:
        """No STRtree, but Shapely's quickest way: unlike a query, it stops at the first wall that it meets."""
        return ~shapely.intersects(self.whole, self.lines(eye))

    def all_but(self, hidden: np.ndarray) -> np.ndarray:
        visible = np.ones(len(self.ends), dtype=bool)
        visible[hidden] = False
        return visible


def checked_time(
    look: Callable[[space.Point], np.ndarray], repeat: int, eye: space.Point, expected: np.ndarray
) -> float:
    views = []
    seconds = best_of(lambda: views.append(look(eye)), repeat)
    assert np.array_equal(views[0].ravel(), expected), f"the views from {eye} differ"
    return seconds


def sight(name: str, side: int, walls: list[space.Segment]) -> bool:
    ground, rival = space.Ground.of_segments(side, side, 2, walls, ()), Rival(side, walls)
    choose = random.Random(1).randrange
    # One query of a large map takes seconds, which is long enough to time without repeating it.
    eyes, repeat = (8, 5) if side < 100 else (3, 1)
    ours = tree = prepared = 0.0
    for _ in range(eyes):
        eye = (choose(side) + 0.5, choose(side) + 0.5)
        timed = partial(checked_time, eye=eye, expected=rival.prepared(eye))
        # `visible_from` keeps no answers, so every call does all of the work.
        ours += timed(lambda eye: space.visible_from(ground, eye), 5)
        tree += min(timed(rival.tree_of_walls, repeat), timed(rival.tree_of_lines, repeat))
        prepared += timed(rival.prepared, 5)
    detail = (
        f"{ours / eyes * 1e3:.1f} ms against {tree / eyes * 1e3:.0f} ms, with {len(walls):,} walls; "
        f"{prepared / ours:.1f}x a prepared geometry"
    )
    return report(f"{name} {side} x {side}, against STRtree", tree / ours, 30, detail=detail)


if __name__ == "__main__":
    met = [
        sight("rooms", 60, rooms(60, 560)),
        sight("scattered", 60, scattered(60, 560)),
        sight("rooms", 200, rooms(200, 6_000)),
        sight("scattered", 200, scattered(200, 6_000)),
    ]
    sys.exit(0 if all(met) else 1)
