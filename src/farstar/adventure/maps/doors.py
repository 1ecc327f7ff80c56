"""The doors of a map, as the map has them before anyone opens one."""

from dataclasses import dataclass
from typing import Literal

from farstar.adventure.maps.model import DOORS, Cell, DoorKind, Interior, PictureMap, Point, Portal
from farstar.rules.identity_cache import cached_by_identity

# A map with squares, which the rules can read.
Plan = Interior | PictureMap
DoorState = Literal["open", "closed", "locked"]
_STATES: dict[DoorKind, DoorState] = {
    "open": "open",
    "door": "closed",
    "locked": "locked",
    "secret": "closed",
}
# A drawn doorway has no door in it.
_LEAVES = {sign: kind for kind, sign in DOORS.items() if kind != "open"}


@dataclass(frozen=True)
class Door:
    """On a drawn map it fills the square `at`. On a picture it runs between its `ends`, and `at` holds its middle."""

    at: Cell
    state: DoorState
    secret: bool
    ends: tuple[Point, Point] | None = None

    @property
    def middle(self) -> Point:
        if not self.ends:
            return self.at[0] + 0.5, self.at[1] + 0.5
        (x1, y1), (x2, y2) = self.ends
        return (x1 + x2) / 2, (y1 + y2) / 2

    @property
    def id(self) -> str:
        """Its middle, such as `7.5,3`."""
        return ",".join(f"{round(part, 2):g}" for part in self.middle)


def bytes_held(chart: Plan) -> int:
    """About how much memory a map takes, for a cache whose key keeps it alive."""
    return chart.bytes_held if isinstance(chart, PictureMap) else len(chart.cells)


@cached_by_identity(32, lambda doors, chart: 400 * len(doors) + bytes_held(chart))
def doors_of(chart: Plan) -> dict[str, Door]:
    """By id. The dictionary is shared, so do not change it."""
    if isinstance(chart, PictureMap):
        doors = [_on_picture(chart, portal) for portal in chart.doors]
    else:
        signs = ((x, y, sign) for y, row in enumerate(chart.rows) for x, sign in enumerate(row))
        doors = [
            Door((x, y), _STATES[_LEAVES[s]], _LEAVES[s] == "secret") for x, y, s in signs if s in _LEAVES
        ]
    return {door.id: door for door in doors}


def _on_picture(chart: PictureMap, portal: Portal) -> Door:
    x, y = portal.at
    # The middle of a door on the picture's right or bottom edge is in no square.
    at = min(max(x, 0), chart.width - 1), min(max(y, 0), chart.height - 1)
    return Door(at, _STATES[portal.kind], portal.kind == "secret", portal.ends)
