"""The outline of a set of squares, as the steps of an SVG path."""

import math
from collections.abc import Set

from farstar.adventure.maps.drawing.svg import Spot, pixel
from farstar.adventure.maps.model import Cell

# One side of a square: the corner it starts from, its direction, and the square on its outer side.
Edge = tuple[Cell, Cell, Cell]


def straight(cells: Set[Cell], bevel: float = 0) -> str:
    """Straight walls. Flights of single steps become diagonals, and `bevel` takes the tip off other corners."""
    steps = []
    for loop in _loops(cells):
        turns = [(at, loop[n - 1][1], way) for n, (at, way, _) in enumerate(loop) if loop[n - 1][1] != way]
        points = []
        for n, (at, come, go) in enumerate(turns):
            before, after = turns[n - 1], turns[(n + 1) % len(turns)]
            stepped = (math.dist(before[0], at) == 1 and before[1] == go) or (
                math.dist(at, after[0]) == 1 and after[2] == come
            )
            cut = 0.5 if stepped else bevel
            points += [pixel(at[0] - come[0] * cut, at[1] - come[1] * cut)]
            points += [pixel(at[0] + go[0] * cut, at[1] + go[1] * cut)] if cut else []
        steps.append(f"M{'L'.join(points)}Z")
    return "".join(steps)


def corners(cells: Set[Cell]) -> list[list[Cell]]:
    """The corners of each loop of the outline, in squares."""
    return [[at for n, (at, way, _) in enumerate(loop) if loop[n - 1][1] != way] for loop in _loops(cells)]


def rough(cells: Set[Cell], rock: Set[Cell] = frozenset()) -> tuple[str, str]:
    """A natural curve round the cells, and those stretches of it that run along `rock`."""
    whole, walls = [], []
    for loop in _loops(cells):
        ends = [at for at, _, _ in loop]
        points = [_shaken(ends[n - 1], at, ends[(n + 1) % len(loop)]) for n, at in enumerate(ends)]
        middles = [
            pixel((x + points[n - 1][0]) / 2, (y + points[n - 1][1]) / 2) for n, (x, y) in enumerate(points)
        ]
        whole.append(f"M{middles[0]}")
        drawing = False
        for n, point in enumerate(points):
            curve = f"Q{pixel(*point)} {middles[(n + 1) % len(loop)]}"
            whole.append(curve)
            if walled := (loop[n][2] in rock or loop[n - 1][2] in rock):
                walls.append(curve if drawing else f"M{middles[n]}{curve}")
            drawing = walled
        whole.append("Z")
    return "".join(whole), "".join(walls)


def _shaken(before: Cell, at: Cell, after: Cell) -> Spot:
    """A corner, eased towards its neighbours and nudged by an amount that depends only on where it is."""
    x, y = at
    return (
        0.64 * x + 0.18 * (before[0] + after[0]) + 0.11 * math.sin(x * 12.9 + y * 78.2),
        0.64 * y + 0.18 * (before[1] + after[1]) + 0.11 * math.sin(x * 39.3 + y * 11.1),
    )


def _loops(cells: Set[Cell]) -> list[list[Edge]]:
    edges: dict[tuple[Cell, Cell], Cell] = {}
    for x, y in sorted(cells):
        for corner, (dx, dy) in (
            ((x, y), (1, 0)),
            ((x + 1, y), (0, 1)),
            ((x + 1, y + 1), (-1, 0)),
            ((x, y + 1), (0, -1)),
        ):
            if (beyond := (x + dy, y - dx)) not in cells:
                edges[corner, (dx, dy)] = beyond
    loops, done = [], set()
    for edge in edges:
        loop = []
        while edge not in done:
            done.add(edge)
            (x, y), (dx, dy) = edge
            loop.append((*edge, edges[edge]))
            onward = (((x + dx, y + dy), way) for way in ((-dy, dx), (dx, dy), (dy, -dx)))
            edge = next(one for one in onward if one in edges)
        if loop:
            loops.append(loop)
    return loops
