"""What a fight has because it is on a map."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from farstar.rules.limits import Amount, Line, Name
from farstar.rules.records import Model
from farstar.space import Ground, Mask, Square

Coordinate = Annotated[int, Field(ge=0, le=1000)]
# A square, as an order or a stored fight gives it: (column, row), counted from 0 at the top left.
Spot = tuple[Coordinate, Coordinate]
SMOKE, FUSE = "smoke", "fuse"


@dataclass(frozen=True, eq=False)
class Layout:
    """The map under a fight. The fight does not store it: whoever owns the map lends it with `Fight.on`.

    Attributes:
        ground: With its doors as they are now.
        places: Where everyone stands, by id. A combatant who is missing is given a place.
        lookers: The ids of those through whose eyes the players see.
        doors_open: Gives the ground as it would be with every door open that is neither locked nor secret.
        veiled: The squares that the referee keeps from the players, even if they are in plain view.
        explored: For a player's order, the only squares that a route may cross.
        remembered: For a player's order, the ground with its doors as the party last saw them.
        cameras: The squares of the cameras through which the players see too.
    """

    ground: Ground
    places: Mapping[str, Square]
    lookers: tuple[str, ...] = ()
    doors_open: Callable[[], Ground] | None = None
    veiled: Mask | None = None
    explored: Mask | None = None
    remembered: Ground | None = None
    cameras: tuple[Square, ...] = ()


class Area(Model):
    """Something that lies on the map for a while: a cloud of smoke, or a grenade that has yet to go off.

    It reaches `metres` from its square. As each round ends it `grows` by so much, up to `widest`, and its
    `rounds` count down. `item` is the grenade, and `source` the character who threw it.
    """

    kind: Literal["smoke", "fuse"]
    name: Name
    at: Spot
    metres: Amount
    rounds: Amount
    grows: Amount = 0
    widest: Amount = 0
    item: Line = ""
    source: Line = ""

    def later(self) -> "Area":
        """As it is one round on."""
        metres = max(min(self.metres + self.grows, self.widest), self.metres)
        return self.model_copy(update={"metres": metres, "rounds": max(self.rounds - 1, 0)})


class Ruling(Model):
    """The referee's word for one manoeuvre, in place of the map's. What is left out is not overruled."""

    distance: Annotated[int, Field(ge=0, le=100_000)] | None = None
    cover: Name | None = None
    sight: bool | None = None


class Cue(Model):
    """What a screen may show of a report: a shot from `start` to `end`, or a blast of so many `metres`."""

    kind: Literal["hit", "miss", "blast"]
    end: Spot
    start: Spot | None = None
    metres: Amount = 0
