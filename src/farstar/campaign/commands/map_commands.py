"""Commands for the map in use."""

from typing import Literal

from farstar.adventure.maps import Cell, Map, Tracing
from farstar.adventure.maps.doors import DoorState
from farstar.campaign.commands.authority import Open, Reserved
from farstar.campaign.core.sites import Fog
from farstar.rules.limits import Line


class ShowMap(Reserved):
    """Uses one of the adventure's maps or of the table's own, by its key. With none, it puts the map away."""

    do: Literal["map"] = "map"
    map: Line = ""


class LayMap(Reserved):
    """Makes a map with squares one of the table's own, uses it, and stands the party on it.

    With a `fog` of `manual`, the players see nothing of a new one yet.
    """

    do: Literal["lay-map"] = "lay-map"
    map: Map
    fog: Fog | None = None


class TraceMap(Reserved):
    """Draws walls, windows and doors on a picture, or corrects its grid. With no `map`, on the one in use.

    Before anything new is seen, it can also gather the `party` round a square, set how the `fog` lifts, and
    `forget` what has been explored.
    """

    do: Literal["trace-map"] = "trace-map"
    map: Line = ""
    tracing: Tracing
    party: Cell | None = None
    fog: Fog | None = None
    forget: bool = False


class ForgetMap(Reserved):
    """Drops one of the table's own maps, with all that was explored of it."""

    do: Literal["forget-map"] = "forget-map"
    map: Line


class Uncover(Reserved):
    """Reveals the area around a cell of the map in use, or all of it. On a secret door, that is found."""

    do: Literal["uncover"] = "uncover"
    at: Cell | None = None
    hide: bool = False


class SetFog(Reserved):
    """Whether the fog on the map in use lifts by the party's `sight`, or only by hand."""

    do: Literal["fog"] = "fog"
    fog: Fog


class MoveToken(Open):
    """A player's character walks to a square, which in a fight is its move. The referee just puts a token there."""

    do: Literal["token"] = "token"
    token: Line
    at: Cell


class SetDoor(Open):
    """Opens, closes or locks a door. A player does it `by` a character, and only the referee can lock or unlock."""

    do: Literal["door"] = "door"
    door: Line
    state: DoorState
    by: Line = ""


MapCommand = ShowMap | LayMap | TraceMap | ForgetMap | Uncover | SetFog | MoveToken | SetDoor
