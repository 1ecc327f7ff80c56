"""Where a party comes in, and what it can reach from there without finding a secret door."""

import re
from collections.abc import Iterator

from farstar.adventure.maps import areas, grid
from farstar.adventure.maps.model import DOORS, GROUND, VOID, AnyMap, Cell, Interior, Key, PictureMap, Portal

_SECRET_NAME = re.compile(r"\b(secret|hidden|concealed)\b", re.IGNORECASE)
_HOARD_NAME = re.compile(r"\b(vault|treasure|treasury|hoard|cache|stash|strongroom)\b", re.IGNORECASE)
_STAIRS = ">"
_ENTRANCE_NAME = re.compile(r"(the |main |front )*(entrance|entry|way in)\b", re.IGNORECASE)


def entrance(chart: AnyMap) -> Cell | None:
    """Where a party may start: the first key that is no secret or, failing that, the way in.

    None if the map has no keys, or if nothing on it is known to be safe to show.
    """
    if not chart.keys:
        return None
    public = _public(chart)
    for key in chart.keys:
        if key.at in public and not _is_secret(chart, key):
            return key.at
    if not _has_walls(chart):
        return None
    # Any key that is left on the open side calls itself a secret.
    keyed_rooms = frozenset().union(*(areas.area_at(chart, k.at) for k in chart.keys if k.at in public))
    safe = public - keyed_rooms - _doorways(chart)
    ways_in = _ways_in(chart) & public
    nearest_first = grid.spread(sorted(ways_in or safe), grid.within(public))
    return next((cell for cell in nearest_first if cell in safe), None)


def cells_in_plain_view(chart: AnyMap, start: Cell | None = None) -> frozenset[Cell]:
    """All that a party could see, from `start` or else the entrance, without finding a secret door."""
    public = _public(chart, start)
    if isinstance(chart, Interior):
        return areas.with_walls(chart, public, _floor(chart))
    return frozenset(public)


def _public(chart: AnyMap, start: Cell | None = None) -> set[Cell]:
    """The ground on the near side of every secret door."""
    if isinstance(chart, Interior):
        ground, floor = grid.walkable(chart), _floor(chart)
        anywhere, openly = grid.within(ground), grid.within(floor)
    elif isinstance(chart, PictureMap) and chart.walls and _secret_doors(chart):
        ground = floor = grid.all_cells(chart)
        anywhere, openly = areas.steps_past(chart, ()), areas.steps_past(chart, _secret_doors(chart))
    else:
        return grid.all_cells(chart)
    if start is not None and start in floor:
        return set(grid.spread([start], openly))
    # Floor that no door joins to the likeliest key's, such as the rock round a cave, is no part of the place.
    keys = sorted(chart.keys, key=lambda key: _openness(chart, {key.at}, set()), reverse=True)
    starts = [key.at for key in keys if key.at in ground] or _beside_secret_doors(chart) or sorted(floor)
    place = floor.intersection(grid.spread(starts[:1], anywhere))
    ways_in = _ways_in(chart)
    return max(_parts(place, openly), key=lambda part: _openness(chart, part, ways_in), default=set())


def _parts(cells: set[Cell], steps: grid.Steps) -> Iterator[set[Cell]]:
    left = set(cells)
    for cell in sorted(cells):
        if cell in left:
            part = set(grid.spread([cell], steps))
            left -= part
            yield part


def _openness(chart: AnyMap, part: set[Cell], ways_in: set[Cell]) -> tuple[int, ...]:
    """A secret door does not say which of its sides is the secret. These do, the surest sign first."""
    places = [place for place, key in enumerate(chart.keys) if key.at in part]
    names = [chart.keys[place].name for place in places]

    def all_named(words: re.Pattern[str]) -> bool:
        return bool(names) and all(words.search(name) for name in names)

    return (
        not all_named(_SECRET_NAME),
        any(_ENTRANCE_NAME.match(name) for name in names),
        not part.isdisjoint(ways_in),
        not all_named(_HOARD_NAME),
        -min(places, default=len(chart.keys)),
        # Only sides with no keys are still level here.
        len(part),
    )


def _is_secret(chart: AnyMap, key: Key) -> bool:
    if _SECRET_NAME.search(key.name):
        return True
    if isinstance(chart, PictureMap) and not chart.walls:
        # Nothing tells which side of a door the key is on, so one near a secret door may be behind it.
        near = areas.area_at(chart, key.at)
        return any(door.at in near for door in _secret_doors(chart))
    return False


def _ways_in(chart: AnyMap) -> set[Cell]:
    """The map's edge and, in a plan, stairs, open ground and whatever opens onto nothing."""
    columns, rows = (0, chart.width - 1), (0, chart.height - 1)
    edge = {(x, y) for x, y in grid.all_cells(chart) if x in columns or y in rows}
    if not isinstance(chart, Interior):
        return edge
    signs = chart.signs()
    outside = {cell for cell, sign in signs.items() if sign in (GROUND, _STAIRS)}
    return (
        edge | outside | {near for cell, sign in signs.items() if sign == VOID for near in grid.sides(cell)}
    )


def _has_walls(chart: AnyMap) -> bool:
    return isinstance(chart, Interior) or (isinstance(chart, PictureMap) and bool(chart.walls))


def _floor(chart: Interior) -> set[Cell]:
    return {(x, y) for x, y in grid.walkable(chart) if chart.rows[y][x] != DOORS["secret"]}


def _doorways(chart: AnyMap) -> set[Cell]:
    signs = chart.signs() if isinstance(chart, Interior) else {}
    return {cell for cell, sign in signs.items() if sign in DOORS.values()}


def _secret_doors(chart: PictureMap) -> list[Portal]:
    return [door for door in chart.doors if door.kind == "secret"]


def _beside_secret_doors(chart: AnyMap) -> list[Cell]:
    doors = _secret_doors(chart) if isinstance(chart, PictureMap) else []
    return [door.at for door in doors if grid.on_map(chart, door.at)]
