"""How far the party has got in an adventure."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field, StringConstraints

from farstar.adventure.hours import HOUR
from farstar.adventure.maps import AnyMap, Cell
from farstar.rules.limits import Line
from farstar.rules.records import Model

PARTY_TOKEN = "party"
# One bit for each cell of a map, in hexadecimal, so that an event stays small.
Cells = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]*$", max_length=10_000)]


class Story(Model):
    """`told` holds the ids of what the players have heard, and `sprung` of events that came up at random.

    `used` holds the once-only events and rows, and `walked` the seconds on foot since the party last slept.
    """

    began: int = Field(ge=0)
    setting: Line = ""
    map: Line = ""
    seconds: int = Field(default=0, ge=0, le=10**12)
    walked: int = Field(default=0, ge=0, le=24 * HOUR)
    told: tuple[Line, ...] = ()
    sprung: tuple[Line, ...] = ()
    done: tuple[Line, ...] = ()
    used: tuple[Line, ...] = ()
    awarded: bool = False


class Marker(Model):
    """Where a token stands."""

    map: Line
    at: Cell


def packed(chart: AnyMap, cells: Iterable[Cell]) -> str:
    return format(sum(1 << (y * chart.width + x) for x, y in set(cells)), "x")


def unpacked(chart: AnyMap, cells: str) -> set[Cell]:
    bits = bin(int(cells or "0", 16))[:1:-1][: chart.width * chart.height]
    return {(place % chart.width, place // chart.width) for place, bit in enumerate(bits) if bit == "1"}
