"""Commands for the adventure in play."""

from typing import Literal

from pydantic import Field

from farstar.adventure.maps import Cell
from farstar.adventure.maps.model import KmAnHour
from farstar.adventure.model import Adventure
from farstar.campaign.commands.authority import Reserved
from farstar.rules.limits import Amount, Name


class Run(Reserved):
    """Begins an adventure, takes in a newer copy of the one being run or, with none, puts it away."""

    do: Literal["run"] = "run"
    adventure: Adventure | None = None


class GoTo(Reserved):
    """Moves the party to a setting, describes it, and rolls for random events on entering."""

    do: Literal["go"] = "go"
    setting: Name


class Tell(Reserved):
    """Shows the players a clue, an event's opening, or how one of the cast looks."""

    do: Literal["tell"] = "tell"
    part: Name


class Tick(Reserved):
    """Marks an event as `played` or not. Without that, it changes from whichever it is."""

    do: Literal["tick"] = "tick"
    event: Name
    played: bool | None = None


class Stage(Reserved):
    """Calls for one of an event's checks, counted from 0, or else starts its fight."""

    do: Literal["stage"] = "stage"
    event: Name
    check: int | None = Field(default=None, ge=0)


class PassTime(Reserved):
    """Moves the clock on, with its random events, healing and lasting harm."""

    do: Literal["time"] = "time"
    hours: int = Field(default=0, ge=0, le=2000)
    turns: int = Field(default=0, ge=0, le=600)
    resting: bool = False


class Travel(Reserved):
    """Takes the party toward a hex, and stops where a random event happens.

    `riding` is a vehicle's km an hour across this country, in place of walking.
    """

    do: Literal["travel"] = "travel"
    at: Cell
    riding: KmAnHour | None = None


class RollTable(Reserved):
    do: Literal["table"] = "table"
    table: Name


class Conclude(Reserved):
    """Gives the adventure's awards, or these amounts in their place."""

    do: Literal["conclude"] = "conclude"
    experience: int | None = Field(default=None, ge=0, le=1_000_000)
    credits: Amount | None = None


StoryCommand = Run | GoTo | Tell | Tick | Stage | PassTime | Travel | RollTable | Conclude
