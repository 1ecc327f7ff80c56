"""What play has done to a map."""

from collections.abc import Iterable
from typing import Annotated, Literal

import numpy as np
from pydantic import StringConstraints

from farstar.adventure.maps import AnyMap, Cell
from farstar.adventure.maps.doors import DoorState
from farstar.combat.model.things import ThingState
from farstar.rules.limits import Line
from farstar.rules.records import Model
from farstar.space import Mask

PARTY_TOKEN = "party"
# One bit for each cell of a map, in hexadecimal, so that an event stays small.
Cells = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]*$", max_length=10_000)]
Fog = Literal["sight", "manual"]


class Marker(Model):
    """Where a token stands."""

    map: Line
    at: Cell


class Site(Model):
    """A map with squares, once it has been played on.

    `doors` holds those that are not as the map has them, and `remembered` those that the players last saw
    otherwise than they are. `left` is where each character stood on leaving for another map. With no `fog`,
    the map's own kind decides how it lifts. Once an adventure's picture has been drawn on at the table,
    `drawn_over` is a digest of it as the adventure had it. `structures` holds the damage to its doors and walls, and
    `breaches` and `blown` the squares of wall and the doors that are gone.
    """

    doors: dict[Line, DoorState] = {}
    remembered: dict[Line, DoorState] = {}
    left: dict[Line, Cell] = {}
    fog: Fog | None = None
    drawn_over: Line = ""
    structures: dict[Line, ThingState] = {}
    breaches: tuple[Cell, ...] = ()
    blown: tuple[Line, ...] = ()


def packed(chart: AnyMap, cells: Iterable[Cell]) -> str:
    return packed_mask(mask_of(chart, cells))


def unpacked(chart: AnyMap, cells: str) -> set[Cell]:
    return set(cells_in(unpacked_mask(chart, cells))) if cells else set()


def packed_mask(mask: Mask) -> str:
    return np.packbits(mask, bitorder="little")[::-1].tobytes().hex().lstrip("0") or "0"


def unpacked_mask(chart: AnyMap, cells: str) -> Mask:
    data = np.frombuffer(bytes.fromhex("0" * (len(cells) % 2) + (cells or "00")), dtype=np.uint8)[::-1]
    bits = np.unpackbits(data, count=chart.width * chart.height, bitorder="little")
    return bits.view(bool).reshape(chart.height, chart.width)


def mask_of(chart: AnyMap, cells: Iterable[Cell]) -> Mask:
    mask = np.zeros((chart.height, chart.width), dtype=bool)
    for x, y in cells:
        mask[y, x] = True
    return mask


def cells_in(mask: Mask) -> list[Cell]:
    ys, xs = np.divmod(np.flatnonzero(mask), mask.shape[1])
    return list(zip(xs.tolist(), ys.tolist(), strict=True))
