"""How far the party has got in an adventure."""

from pydantic import Field

from farstar.rules.limits import Line
from farstar.rules.records import Model
from farstar.rules.timers import HOUR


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
