"""Maps as a booklet shows them."""

from typing import NamedTuple

from farstar.adventure.labels import labels_of
from farstar.adventure.leads import first_key
from farstar.adventure.maps import (
    AnyMap,
    Cell,
    Interior,
    Key,
    PictureMap,
    area_at,
    cells_in_plain_view,
    entrance,
    grid,
)
from farstar.adventure.maps.model import DOORS, VOID, WALL
from farstar.adventure.maps.pictures import part_of
from farstar.adventure.model import Adventure
from farstar.errors import FileError
from farstar.formats.printing.booklet.content import BookletItem

_DISGUISES = {DOORS["secret"]: WALL, DOORS["locked"]: DOORS["door"]}


class MapHandout(NamedTuple):
    """A map for the players, the cells of it to draw, and the labels of the keys that they know."""

    chart: AnyMap
    cells: frozenset[Cell]
    keys: list[str]


def key_notes(chart: AnyMap) -> list[BookletItem]:
    return [BookletItem(key.name, key.label, text=key.note) for key in chart.keys]


def with_things(adventure: Adventure, name: str) -> AnyMap:
    """The referee's map, with each thing that stands on it keyed by its label."""
    chart, labels = adventure.maps[name], labels_of(adventure)
    marks = (
        Key.model_construct(label=labels[one.id], name=one.name, at=one.at)
        for one in adventure.things
        if one.at and adventure.map_of(one) == name and grid.on_map(chart, one.at)
    )
    return chart.model_copy(update={"keys": (*chart.keys, *marks)})


def for_players(chart: AnyMap, start: Key | None = None) -> tuple[AnyMap, frozenset[Cell]]:
    """The map without what secret doors hide, and the cells of it to draw."""
    seen = cells_in_plain_view(chart, start.at if start else None)
    if not isinstance(chart, Interior):
        return chart, seen
    # A hole in the middle of a plan would give a secret room away, so it is filled with wall.
    unseen = grid.all_cells(chart) - seen
    rim = [(x, y) for x, y in unseen if x in (0, chart.width - 1) or y in (0, chart.height - 1)]
    outside = grid.spread(rim, grid.within(unseen))

    def shown(cell: Cell, sign: str) -> str:
        return _DISGUISES.get(sign, sign) if cell in seen else VOID if cell in outside else WALL

    rows = ("".join(shown((x, y), sign) for x, sign in enumerate(row)) for y, row in enumerate(chart.rows))
    return chart.model_copy(update={"cells": "\n".join(rows)}), seen.union(unseen.difference(outside))


def handout(adventure: Adventure, name: str) -> MapHandout | None:
    """What of this map may be handed out. Anything could be painted on a picture, so only its start is."""
    chart, start = adventure.maps[name], first_key(adventure, name)
    # Players know where they start, and no other site.
    known = [start.label] if start else []
    if not isinstance(chart, PictureMap):
        return _trimmed(MapHandout(*for_players(chart, start), known))
    if (at := start.at if start else entrance(chart)) is None:
        return None
    try:
        return _trimmed(MapHandout(chart, area_at(chart, at), known))
    except FileError:
        return None


def _trimmed(whole: MapHandout) -> MapHandout | None:
    """Without its blank edges, which would show where there is more to find."""
    chart, cells, known = whole
    if not cells:
        return None
    xs, ys = zip(*cells, strict=True)
    left, top, right, bottom = min(xs), min(ys), max(xs) + 1, max(ys) + 1

    def moved(cell: Cell) -> Cell:
        return cell[0] - left, cell[1] - top

    keys = tuple(key.model_copy(update={"at": moved(key.at)}) for key in chart.keys if key.at in cells)
    if isinstance(chart, PictureMap):
        chart = part_of(chart, left, top, right, bottom)
    else:
        chart = chart.model_copy(
            update={"cells": "\n".join(row[left:right] for row in chart.rows[top:bottom])}
        )
    return MapHandout(chart.model_copy(update={"keys": keys}), frozenset(map(moved, cells)), known)
