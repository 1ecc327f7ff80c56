"""What a fight has because there are vehicles in it. Places are metres along the line."""

from typing import Annotated, Literal

from pydantic import Field

from farstar.rules.limits import Amount, Line, Name, Number
from farstar.rules.records import Model

MAX_RIDES = 12
MAX_FEATURES = 60
Pace = Annotated[int, Field(ge=0, le=10_000)]


class Feature(Model):
    """A bend or a sharp corner, which turns to one `side`, or an obstacle."""

    kind: Literal["bend", "corner", "obstacle"]
    name: Name
    at: Number
    side: Literal["", "left", "right"] = ""


class Road(Model):
    """`terrain` is its class, such as `highway`. Whoever leads when they pass its `end` has got away."""

    name: Name
    terrain: Name
    end: Number
    features: tuple[Feature, ...] = Field(default=(), max_length=MAX_FEATURES)


class Ride(Model):
    """How a vehicle is moving. Its damage outlasts the fight, and so is in its `ThingState`.

    Attributes:
        heading: 1 along the road, or -1 back down it.
        pursuing: Whether it is out to catch the other side, and not to get away.
        moved_in: The last round in which it moved.
        cornering: Whether that move took it round something, so that it is not seen end on.
        opened: Whether anyone has shot from it, and so has left a window open.
        stalled_until: The round from which it can be driven again.
        down_by: The round at whose end it comes down, if it is still in the air.
        falling: Whether it is out of control until then.
    """

    name: Name
    side: Name
    driver: Line = ""
    position: Number = 0
    heading: Literal[1, -1] = 1
    pursuing: bool = False
    speed: Pace = 0
    height: Pace = 0
    enclosed: bool = True
    moved_in: Amount = 0
    cornering: bool = False
    opened: bool = False
    burning: bool = False
    stalled_until: Amount = 0
    down_by: Amount = 0
    falling: bool = False
