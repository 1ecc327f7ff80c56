"""Measuring and walking on a map."""

import heapq
import math
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from farstar.adventure.maps.model import (
    MOST_SIDE,
    TERRAINS,
    VOID,
    WALL,
    AnyMap,
    Cell,
    Key,
    PictureMap,
    TerrainClass,
    Wilderness,
)
from farstar.errors import RuleError

# The book's multipliers of walking speed. Water and hazards cannot be walked.
WALKING: dict[TerrainClass, float] = {"clear": 1, "highway": 1, "broken": 0.8, "bog": 0.6, "rugged": 0.2}

Steps = Callable[[Cell], Iterable[Cell]]


class Leg(NamedTuple):
    """One hex entered on a journey."""

    cell: Cell
    name: str
    kind: TerrainClass
    metres: int


def sides(cell: Cell) -> list[Cell]:
    """The squares to its east, south, west and north, in that order. Some may be off the map."""
    x, y = cell
    return [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)]


def around(cell: Cell) -> list[Cell]:
    """The eight squares that touch it: its `sides`, then its corners. Some may be off the map."""
    x, y = cell
    return [*sides(cell), (x + 1, y + 1), (x - 1, y + 1), (x - 1, y - 1), (x + 1, y - 1)]


def hex_sides(cell: Cell) -> list[Cell]:
    x, y = cell
    low = y + x % 2
    return [(x, y - 1), (x + 1, low - 1), (x + 1, low), (x, y + 1), (x - 1, low), (x - 1, low - 1)]


def hexes_between(one: Cell, other: Cell) -> int:
    across, slant = other[0] - one[0], (other[1] - other[0] // 2) - (one[1] - one[0] // 2)
    return max(abs(across), abs(slant), abs(across + slant))


def spread(starts: Iterable[Cell], steps: Steps) -> dict[Cell, Cell]:
    """Every cell that can be reached, nearest first, each with the start that is nearest to it."""
    reached = {start: start for start in starts}
    waiting = deque(reached)
    while waiting:
        cell = waiting.popleft()
        for step in steps(cell):
            if step not in reached:
                reached[step] = reached[cell]
                waiting.append(step)
    return reached


def within(cells: set[Cell], beside: Steps = sides) -> Steps:
    """Steps for `spread` that go to the neighbours that `beside` gives, but never leave `cells`."""
    return lambda cell: (step for step in beside(cell) if step in cells)


def on_map(chart: AnyMap, cell: Cell) -> bool:
    return 0 <= cell[0] < chart.width and 0 <= cell[1] < chart.height


def check_size(width: int, height: int) -> None:
    if not (1 <= width <= MOST_SIDE and 1 <= height <= MOST_SIDE):
        raise RuleError(f"A map is 1 to {MOST_SIDE} cells each way.")


def check_cell(chart: AnyMap, cell: Cell) -> None:
    """Refuses a cell that is off the map."""
    if not on_map(chart, cell):
        raise RuleError(
            f"Cell {cell[0]}, {cell[1]} is off the map, which is {chart.width} by {chart.height}."
        )


def key_of(chart: AnyMap, wanted: str) -> Key:
    """The key with this label or, failing that, this name."""
    found = [key for key in chart.keys if key.label == wanted]
    found += [key for key in chart.keys if wanted.casefold() in (key.name.casefold(), key.label.casefold())]
    if not found:
        labels = ", ".join(key.label for key in chart.keys) or "none"
        raise RuleError(f"{chart.name} has no key {wanted[:80]!r}. Its keys are: {labels}.")
    return found[0]


def all_cells(chart: AnyMap) -> set[Cell]:
    return {(x, y) for x in range(chart.width) for y in range(chart.height)}


def walkable(chart: AnyMap) -> set[Cell]:
    """Where someone can stand. Every door counts, and furniture can be squeezed past."""
    if isinstance(chart, PictureMap):
        return all_cells(chart)
    if isinstance(chart, Wilderness):
        return {cell for cell, sign in chart.signs().items() if TERRAINS[sign].kind in WALKING}
    return {cell for cell, sign in chart.signs().items() if sign not in (WALL, VOID)}


def connected(chart: AnyMap) -> bool:
    """Whether one can walk between all the keys and, indoors, to every square of floor."""
    if isinstance(chart, PictureMap):
        return True
    ground, needed = walkable(chart), {key.at for key in chart.keys}
    steps = within(ground, hex_sides if isinstance(chart, Wilderness) else sides)
    if not isinstance(chart, Wilderness):
        needed |= ground
    return needed <= ground and needed <= spread(sorted(needed)[:1], steps).keys()


def distance(chart: AnyMap, one: Cell, other: Cell) -> int:
    """Whole metres from centre to centre: a straight line over squares, or a count of hexes."""
    cells = hexes_between(one, other) if isinstance(chart, Wilderness) else math.dist(one, other)
    return math.floor(cells * chart.metres + 0.5)


def route(chart: Wilderness, start: Cell, end: Cell, going: Mapping[str, float] | None = None) -> list[Cell]:
    """The quickest way, with both its ends: on foot, or at these speeds by class of terrain."""
    check_cell(chart, start)
    check_cell(chart, end)
    signs = chart.signs()
    came: dict[Cell, Cell] = {}
    waiting = [(0.0, start, start)]
    while waiting and end not in came:
        time, cell, before = heapq.heappop(waiting)
        if cell not in came:
            came[cell] = before
            for step in hex_sides(cell):
                if step in signs and (speed := (going or WALKING).get(TERRAINS[signs[step]].kind)):
                    heapq.heappush(waiting, (time + 1 / speed, step, cell))
    if end not in came:
        raise RuleError(f"There is no way there {'for that vehicle' if going else 'on foot'}.")
    way = [end]
    while way[-1] != start:
        way.append(came[way[-1]])
    return way[::-1]


def terrain_along(chart: Wilderness, stops: Sequence[Cell]) -> list[Leg]:
    """Each hex entered in going straight from stop to stop. A `route` may serve as the stops."""
    for stop in stops:
        check_cell(chart, stop)
    entered = [cell for start, end in pairwise(stops) for cell in _straight(chart, start, end)]
    return [Leg((x, y), *TERRAINS[chart.rows[y][x]], chart.metres) for x, y in entered]


def hex_centre(cell: Cell) -> tuple[float, float]:
    """In hexes, measured across the flats, from the centre of the first."""
    return cell[0] * math.sqrt(3) / 2, cell[1] + cell[0] % 2 / 2


def _straight(chart: Wilderness, start: Cell, end: Cell) -> Iterator[Cell]:
    (x1, y1), (x2, y2) = hex_centre(start), hex_centre(end)
    count, cell = hexes_between(start, end), start
    for done in range(1, count + 1):
        aim = x1 + (x2 - x1) * done / count, y1 + (y2 - y1) * done / count
        nearer = [s for s in hex_sides(cell) if on_map(chart, s) and hexes_between(s, end) == count - done]
        cell = min((math.dist(hex_centre(step), aim), step) for step in nearer)[1]
        yield cell
