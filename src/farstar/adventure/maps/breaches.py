"""A map with holes blasted in it."""

from collections.abc import Iterator
from itertools import pairwise

from farstar.adventure.maps.doors import Door, Plan, bytes_held, doors_of
from farstar.adventure.maps.model import WALL, Cell, Interior, PictureMap, Point
from farstar.rules.identity_cache import IdentityKey
from farstar.rules.sized_cache import SizedCache

RUBBLE = "^"
# A wall along a square's edge is blasted with it. One that only touches a corner is not.
_MARGIN, _TOUCH = 0.01, 0.05
_BREACHED: SizedCache[Plan] = SizedCache(32)


def breached(chart: Plan, squares: tuple[Cell, ...], doors: tuple[str, ...]) -> Plan:
    """Without the walls on these squares, or the doors of these ids. The same question gets the same object."""

    def make() -> Plan:
        if isinstance(chart, Interior):
            return _with_rubble(
                chart, {*squares, *(one.at for key, one in doors_of(chart).items() if key in doors)}
            )
        walls = chart.walls
        for square in squares:
            walls = tuple(piece for line in walls for piece in _outside(line, square))
        gone = {
            one.ends
            for key, one in doors_of(chart).items()
            if key in doors or (one.secret and any(runs_by(one, square) for square in squares))
        }
        return chart.model_copy(
            update={"walls": walls, "doors": tuple(d for d in chart.doors if d.ends not in gone)}
        )

    return _BREACHED.get((IdentityKey(chart), squares, doors), make, lambda made: 2 * bytes_held(made))


def has_wall(chart: Plan, square: Cell) -> bool:
    x, y = square
    if isinstance(chart, PictureMap):
        return any(_inside(a, b, square) for line in chart.walls for a, b in pairwise(line))
    return chart.rows[y][x] == WALL


def runs_by(door: Door, square: Cell) -> bool:
    """Whether a wall in the door's place would be that square's."""
    return bool(_inside(*door.ends, square)) if door.ends else door.at == square


def _with_rubble(chart: Interior, squares: set[Cell]) -> Interior:
    rows = (
        "".join(RUBBLE if (x, y) in squares else s for x, s in enumerate(row))
        for y, row in enumerate(chart.rows)
    )
    return chart.model_copy(update={"cells": "\n".join(rows) + "\n"})


def _inside(a: Point, b: Point, square: Cell) -> tuple[float, float] | None:
    """From how far along the segment to how far it lies in the square, as shares of its length."""
    enters, leaves = 0.0, 1.0
    for start, end, low in zip(a, b, square, strict=True):
        edges = (low - _MARGIN, low + 1 + _MARGIN)
        if start == end:
            if not edges[0] <= start <= edges[1]:
                return None
            continue
        first, second = sorted((edge - start) / (end - start) for edge in edges)
        enters, leaves = max(enters, first), min(leaves, second)
    length = max(abs(b[0] - a[0]), abs(b[1] - a[1]))
    return (enters, leaves) if (leaves - enters) * length > _TOUCH else None


def _outside(line: tuple[Point, ...], square: Cell) -> Iterator[tuple[Point, ...]]:
    """What is left of a line of wall."""
    piece = list(line[:1])
    for a, b in pairwise(line):
        if cut := _inside(a, b, square):
            enters, leaves = ((a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share) for share in cut)
            if len(before := [*piece, enters] if cut[0] else piece) > 1:
                yield tuple(before)
            piece = [leaves] if cut[1] < 1 else []
        piece.append(b)
    if len(piece) > 1:
        yield tuple(piece)
