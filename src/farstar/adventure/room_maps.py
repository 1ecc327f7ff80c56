"""Drawing maps for rooms that have none."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil, dist
from random import Random

from farstar.adventure.maps import Interior, generate_interior, paint
from farstar.adventure.maps.areas import floors
from farstar.adventure.maps.editing import changed
from farstar.adventure.maps.generating import MOST_NAMES
from farstar.adventure.maps.model import FLOOR, SQUARES, STAIRS
from farstar.adventure.model import Adventure, Room, Setting
from farstar.errors import RuleError
from farstar.rules.names import free_key


def with_rooms_drawn(
    adventure: Adventure, setting: Setting, look: str, rng: Random, retired: Sequence[str] = ()
) -> Adventure:
    """With new maps for all the rooms of a setting. More than fit on one are split, and joined by stairs."""
    if not (rooms := _numbered([room for room in adventure.rooms if room.setting == setting.id])):
        raise RuleError(f"{setting.name} has no rooms to draw.")
    size = ceil(len(rooms) / ceil(len(rooms) / MOST_NAMES))
    levels = [rooms[first : first + size] for first in range(0, len(rooms), size)]
    taken, maps, drawn = (
        {*adventure.parts, *adventure.maps, *retired},
        dict[str, Interior](),
        dict[str, Room](),
    )
    for number, level in enumerate(levels, 1):
        name = f"{setting.name[:68]}, level {number}" if len(levels) > 1 else setting.name
        chart = generate_interior(look, rng, [room.name for room in level], name)
        keys = [dict(key) | {"label": room.key} for key, room in zip(chart.keys, level, strict=True)]
        maps[key := free_key(f"{setting.id[:48]}-map", {*taken, *maps})] = changed(chart, keys=keys)
        drawn |= {room.id: room.model_copy(update={"map": key if number > 1 else ""}) for room in level}
    for (upper, above), (lower, below) in pairwise(zip(maps, levels, strict=True)):
        top, foot = drawn[above[-1].id], below[0]
        drawn[top.id] = top.model_copy(update={"stairs": tuple(dict.fromkeys((*top.stairs, foot.id)))})
        maps[upper], maps[lower] = with_stairs(maps[upper], top.key), with_stairs(maps[lower], foot.key)
    mapped = setting.model_copy(update={"map": next(iter(maps)), "key": rooms[0].key})
    fields = {
        "settings": [mapped if one.id == setting.id else one for one in adventure.settings],
        "rooms": [drawn.get(room.id, room) for room in adventure.rooms],
        "things": [
            one.model_copy(update={"at": None}) if one.room in drawn else one for one in adventure.things
        ],
        "maps": adventure.maps | maps,
    }
    return Adventure.model_validate(dict(adventure) | fields)


def _numbered(rooms: Sequence[Room]) -> list[Room]:
    """Each with a number that can label a key, and that no other has."""
    wanted, given, numbered = {room.key.casefold() for room in rooms}, set[str](), []
    spare = (str(number) for number in range(1, 2 * len(rooms) + 1) if str(number) not in wanted)
    for room in rooms:
        fits = room.key.isascii() and room.key.isalnum() and len(room.key) <= 3
        key = room.key if fits and room.key.casefold() not in given else next(spare)
        given.add(key.casefold())
        numbered.append(room.model_copy(update={"key": key}))
    return numbered


def with_stairs(chart: Interior, label: str) -> Interior:
    """On the bare floor of that room, well away from its key, unless it has some."""
    if any(chart.rows[y][x] == STAIRS for x, y in floors(chart)[label]):
        return chart
    middle = next(key.at for key in chart.keys if key.label == label)
    bare = sorted((x, y) for x, y in floors(chart)[label] if chart.rows[y][x] == FLOOR)
    near = [cell for cell in bare if dist(cell, middle) < 4]
    return paint(chart, [max(near, key=lambda cell: dist(cell, middle))], SQUARES[STAIRS]) if near else chart
