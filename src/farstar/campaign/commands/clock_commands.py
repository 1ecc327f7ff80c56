"""Commands for the clock, and what runs by it.

One that would take so long that somebody dies is refused, unless it is given `regardless`.
"""

from typing import Literal

from pydantic import Field

from farstar.adventure.maps import Cell
from farstar.adventure.maps.model import KmAnHour
from farstar.adventure.model import Reference, TimeOfDay, Unit
from farstar.campaign.commands.authority import Reserved
from farstar.campaign.core.timekeeping import SupplyRule
from farstar.rules.limits import Line, Name, Text


class PassTime(Reserved):
    """Moves the clock on, with its random events, healing and lasting harm.

    It stops early where a countdown runs out, or supplies do. `turns` are of six seconds, and `rounds` as long as
    in the system's fights.
    """

    do: Literal["time"] = "time"
    days: int = Field(default=0, ge=0, le=400)
    hours: int = Field(default=0, ge=0, le=2000)
    minutes: int = Field(default=0, ge=0, le=10_000)
    turns: int = Field(default=0, ge=0, le=600)
    rounds: int = Field(default=0, ge=0, le=600)
    resting: bool = False
    regardless: bool = False


class Travel(Reserved):
    """Takes the party toward a hex, and stops where something happens.

    `vehicles` are the keys of the party's own, which go at their speed for each terrain. `riding` is one km an
    hour for all of this country, in place of that or of walking.
    """

    do: Literal["travel"] = "travel"
    at: Cell
    riding: KmAnHour | None = None
    vehicles: tuple[Line, ...] = Field(default=(), max_length=12)
    regardless: bool = False


class SetDate(Reserved):
    """Says what today's date is. No time passes."""

    do: Literal["date"] = "date"
    year: int = Field(ge=1, le=100_000)
    day: int = Field(ge=1, le=10_000)


class CountSupplies(Reserved):
    """Says whether days use food and water, and the party can get lost."""

    do: Literal["supplies"] = "supplies"
    rule: SupplyRule


class Forage(Reserved):
    """A character spends some hours looking for food and water, for the party's locker."""

    do: Literal["forage"] = "forage"
    character: Name
    modifier: int = Field(default=0, ge=-1000, le=1000)
    regardless: bool = False


class AddCountdown(Reserved):
    """Starts one of the referee's own. Its fields are as an adventure's countdown has them."""

    do: Literal["countdown"] = "countdown"
    name: Name
    amount: int = Field(default=0, ge=0, le=10_000)
    unit: Unit = "hours"
    at: TimeOfDay = ""
    secret: bool = False
    text: Text = ""
    event: Reference = ""


class StartCountdown(Reserved):
    """Starts one of the adventure's by hand, or starts it again."""

    do: Literal["start-countdown"] = "start-countdown"
    part: Name


class ChangeCountdown(Reserved):
    """Moves a counter by `steps`, gives a countdown `minutes` more or less, or shows or hides either."""

    do: Literal["change-countdown"] = "change-countdown"
    countdown: Line
    steps: int = Field(default=0, ge=-10_000, le=10_000)
    minutes: int = Field(default=0, ge=-1_000_000, le=1_000_000)
    secret: bool | None = None


class StopCountdown(Reserved):
    """Takes one away, harmlessly."""

    do: Literal["stop-countdown"] = "stop-countdown"
    countdown: Line


ClockCommand = (
    PassTime
    | Travel
    | SetDate
    | CountSupplies
    | Forage
    | AddCountdown
    | StartCountdown
    | ChangeCountdown
    | StopCountdown
)
