"""Commands for the adventure in play."""

from typing import Literal

from pydantic import Field

from farstar.adventure.model import Adventure, Leads
from farstar.campaign.commands.authority import Reserved
from farstar.rules.limits import Amount, Line, Name
from farstar.rules.records import Model


class Run(Reserved):
    """Begins an adventure, or takes in a newer copy of one that was begun, and carries on with it.

    Any other that is being run is paused, or put away if it is over. With no adventure, that is all that happens.
    """

    do: Literal["run"] = "run"
    adventure: Adventure | None = None


class Resume(Reserved):
    """Carries on with a paused adventure, by its id."""

    do: Literal["resume"] = "resume"
    adventure: Name


class Abandon(Reserved):
    """Forgets a paused adventure, by its id, and the party's progress in it."""

    do: Literal["abandon"] = "abandon"
    adventure: Name


class GoTo(Reserved):
    """Moves the party to a setting, describes it, and rolls for random events on entering."""

    do: Literal["go"] = "go"
    setting: Name


class EnterRoom(Reserved):
    """Takes the party into a room, on whichever map, and the first time describes it."""

    do: Literal["enter"] = "enter"
    room: Name


class Tell(Reserved):
    """Shows the players a clue, an event's opening, a room, or how one of the cast looks."""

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


class RollTable(Reserved):
    do: Literal["table"] = "table"
    table: Name


class Aftermath(Model):
    """What a sequel may grow from: the ids of those who `escaped` or were `saved`, and of clues left `unfollowed`.

    `crossed` names a faction that now bears the party a grudge.
    """

    escaped: Leads = ()
    saved: Leads = ()
    unfollowed: Leads = ()
    crossed: Line = ""


class Conclude(Reserved):
    """Gives the adventure's awards, or these amounts in their place. The `aftermath` is by default as play shows it."""

    do: Literal["conclude"] = "conclude"
    experience: int | None = Field(default=None, ge=0, le=1_000_000)
    credits: Amount | None = None
    aftermath: Aftermath | None = None


StoryCommand = Run | Resume | Abandon | GoTo | EnterRoom | Tell | Tick | Stage | RollTable | Conclude
