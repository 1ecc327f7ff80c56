"""Which cells to reveal together."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

from farstar.adventure.maps import grid
from farstar.adventure.maps.model import (
    DOORS,
    GROUND,
    AnyMap,
    Cell,
    Interior,
    PictureMap,
    Point,
    Portal,
    Wilderness,
)
from farstar.rules.identity_cache import cached_by_identity

# With no walls to go by, a picture is revealed this many squares each way.
_PICTURE_REACH = 2


def area(chart: AnyMap, key: str) -> frozenset[Cell]:
    """The cells of the room or site with this label or name."""
    return area_at(chart, grid.key_of(chart, key).at)


def area_at(chart: AnyMap, cell: Cell) -> frozenset[Cell]:
    """The room, corridor or chamber round a cell, with its walls and doors; outdoors, the hexes in sight."""
    grid.check_cell(chart, cell)
    if isinstance(chart, Interior):
        return _room(chart, cell)
    if isinstance(chart, Wilderness):
        cells = [cell, *grid.hex_sides(cell)]
    elif chart.walls:
        cells = list(grid.spread([cell], steps_past(chart, chart.doors)))
    else:
        reach = range(-_PICTURE_REACH, _PICTURE_REACH + 1)
        cells = [(cell[0] + x, cell[1] + y) for x in reach for y in reach]
    return frozenset(one for one in cells if grid.on_map(chart, one))


def _room(chart: Interior, cell: Cell) -> frozenset[Cell]:
    signs = chart.signs()
    floor = {one for one in grid.walkable(chart) if signs[one] not in DOORS.values()}
    if cell not in floor:
        return frozenset([cell])
    room = set(grid.spread([cell], grid.within(floor)))
    # Chambers with no door between them part halfway between their keys.
    if (keyed := [key.at for key in chart.keys if key.at in room]) and signs[cell] != GROUND:
        nearest = grid.spread(keyed, grid.within(room))
        room = {one for one in room if nearest[one] == nearest[cell]}
    return with_walls(chart, room, floor)


@cached_by_identity(16, lambda floors, chart: 120 * chart.width * chart.height)
def floors(chart: Interior | PictureMap) -> dict[str, frozenset[Cell]]:
    """By label, the squares that can be walked to from each key, past no door, sooner than from any other."""
    keyed = {key.at: key.label for key in chart.keys}
    if isinstance(chart, Interior):
        floor = {(x, y) for x, y in grid.walkable(chart) if chart.rows[y][x] not in DOORS.values()}
        steps = grid.within(floor)
    elif chart.walls:
        steps = steps_past(chart, chart.doors)
    else:
        steps = grid.within({cell for at in keyed for cell in area_at(chart, at)})
    found: dict[str, set[Cell]] = {key.label: {key.at} for key in chart.keys}
    for cell, nearest in grid.spread(list(keyed), steps).items():
        found[keyed[nearest]].add(cell)
    return {label: frozenset(cells) for label, cells in found.items()}


def with_walls(chart: Interior, room: Iterable[Cell], floor: set[Cell]) -> frozenset[Cell]:
    edge = {near for one in room for near in grid.around(one) if near not in floor}
    return frozenset(one for one in edge.union(room) if grid.on_map(chart, one))


def steps_past(chart: PictureMap, shut: Iterable[Portal]) -> grid.Steps:
    """Steps between the centres of squares that cross no wall or window, and none of these doors."""
    lines: list[Sequence[Point]] = [*chart.walls, *chart.windows, *(door.ends for door in shut)]
    barred = set()
    for line in lines:
        for (x1, y1), (x2, y2) in pairwise(line):
            barred |= {((x, y), (x + 1, y)) for x, y in _crossings(x1, y1, x2, y2, chart.height)}
            barred |= {((x, y), (x, y + 1)) for y, x in _crossings(y1, x1, y2, x2, chart.width)}
    return lambda cell: (
        step
        for step in grid.sides(cell)
        if grid.on_map(chart, step) and tuple(sorted((cell, step))) not in barred
    )


def _crossings(x1: float, y1: float, x2: float, y2: float, rows: int) -> list[Cell]:
    """For each row whose middle the line crosses, the last square with its centre left of the line."""
    first, last = (math.floor(y + 0.5) for y in sorted((y1, y2)))
    return [
        (math.floor(x1 + (x2 - x1) * (row + 0.5 - y1) / (y2 - y1) - 0.5), row)
        for row in range(max(first, 0), min(last, rows))
    ]
