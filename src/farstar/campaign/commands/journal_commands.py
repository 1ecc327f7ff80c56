"""Commands for the journal, the evenings and showing pictures."""

from typing import Literal

from pydantic import Field

from farstar.campaign.commands.authority import Open, Reserved
from farstar.campaign.core.memory import EntryKind
from farstar.rules.limits import Amount, Illustration, Line, Name, Text
from farstar.rules.records import Model


class SeenEntry(Model):
    """An entry as its writer saw it when the edit began."""

    name: Line | None = None
    kind: EntryKind | None = None
    text: Text | None = None
    secret: Text | None = None
    hidden: bool | None = None


class WriteEntry(Open):
    """Changes the journal's `entry` with this key or, without one, adds an entry. What is left out stays as it is.

    Only the referee gives `secret`, or `hidden` for an entry that is wholly secret. An empty `picture` removes
    it. With `seen`, whatever others have changed since is kept.
    """

    do: Literal["entry"] = "entry"
    entry: Line = ""
    name: Name | None = None
    kind: EntryKind | None = None
    text: Text | None = None
    secret: Text | None = None
    hidden: bool | None = None
    picture: Illustration | None = None
    seen: SeenEntry = SeenEntry()


class RemoveEntry(Open):
    """A player may remove only an entry that they began."""

    do: Literal["remove-entry"] = "remove-entry"
    entry: Line


class NextEvening(Reserved):
    """Ends this evening and begins the next."""

    do: Literal["next-evening"] = "next-evening"


class WriteRecap(Reserved):
    """For the evening with this `start`. Empty `text` goes back to the draft.

    `seen` is the text that the edit began from. What is told after event `through`, by default the latest, is
    drafted beneath the recap.
    """

    do: Literal["recap"] = "recap"
    start: int = Field(ge=1)
    text: Text
    seen: Text | None = None
    title: Line | None = None
    through: Amount | None = None


class ShowPicture(Reserved):
    """Puts on every screen the picture of one of these: a journal's entry, an adventure's part, a character."""

    do: Literal["show"] = "show"
    entry: Line = ""
    part: Line = ""
    character: Line = ""


class TakeDown(Reserved):
    """Ends the showing of a picture."""

    do: Literal["take-down"] = "take-down"


JournalCommand = WriteEntry | RemoveEntry | NextEvening | WriteRecap | ShowPicture | TakeDown
