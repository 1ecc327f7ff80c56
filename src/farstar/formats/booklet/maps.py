"""Maps as a booklet shows them."""

from farstar.adventure.maps import AnyMap, Cell, Interior, grid, unhidden
from farstar.adventure.maps.model import DOORS, VOID, WALL
from farstar.formats.booklet.content import Entry

_DISGUISES = {DOORS["secret"]: WALL, DOORS["locked"]: DOORS["door"]}


def key_notes(chart: AnyMap) -> list[Entry]:
    return [Entry(key.name, key.label, text=key.note) for key in chart.keys]


def for_players(chart: AnyMap) -> tuple[AnyMap, frozenset[Cell]]:
    """The map without what secret doors hide, and the cells of it to draw."""
    seen = unhidden(chart)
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
