"""Commands for chat, rolls, characters, seats and settings."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from farstar.campaign.commands.authority import Open, Reserved
from farstar.campaign.core.state import MAX_SEATS
from farstar.rules.character.actions import Action
from farstar.rules.character.model import Character
from farstar.rules.limits import Amount, Line, Name, Picture, Text
from farstar.rules.packs.model import MAX_PACKS, Pack
from farstar.rules.records import Model

MAX_CHAT = 2000


class Say(Open):
    """Chat. `to` whispers: a player to `referee`, the referee to a seat."""

    do: Literal["say"] = "say"
    text: Annotated[Text, StringConstraints(max_length=MAX_CHAT)]
    to: Name | None = None


class Roll(Open):
    """Any dice. A secret roll is seen by its roller and the referee."""

    do: Literal["roll"] = "roll"
    dice: Line
    secret: bool = False


class RollCheck(Open):
    """A character's check. A positive modifier helps."""

    do: Literal["check"] = "check"
    character: Name
    what: Name
    modifier: int = 0
    against: int | None = None
    when: tuple[Name, ...] = Field(default=(), max_length=10)
    skill: Name | None = None
    secret: bool = False


class CallFor(Reserved):
    """Asks characters, by default all, for a check. A secret one is rolled at once, unseen."""

    do: Literal["call"] = "call"
    what: Name
    characters: tuple[Name, ...] = ()
    modifier: int = 0
    against: int | None = None
    reason: Line = ""
    secret: bool = False


class AnswerCall(Open):
    """Rolls a check that the referee called for."""

    do: Literal["answer"] = "answer"
    call: Name


ALL_CALLS = "all"


class Withdraw(Reserved):
    """Takes back a call or, if `call` is `all`, every one that is waiting."""

    do: Literal["withdraw"] = "withdraw"
    call: Name


class Rival(Model):
    """A character and its check, or anyone else by name with the number to roll against."""

    character: Name | None = None
    what: Name | None = None
    modifier: int = 0
    name: Name = "The opponent"
    target: int | None = Field(default=None, ge=-1000, le=1000)


class Contest(Reserved):
    """Two checks against each other. The first rival is a character."""

    do: Literal["contest"] = "contest"
    first: Rival
    second: Rival
    secret: bool = False


class ChangeCharacter(Open):
    """Changes a character. `seen` is the text that an edit began from, so that another's edit is kept.

    `rules` is the table's `rules` as they were shown. If house rules have changed since, nothing is done.
    """

    do: Literal["change"] = "change"
    character: Name
    action: Action
    seen: Text | None = None
    rules: Line | None = None


class Detail(Model):
    """The name, the notes or another detail. `seen` is as for a change."""

    detail: Line = ""
    text: Text = ""
    seen: Text | None = None


class WriteDetails(Open):
    """Several of a character's details at once. Those left as they were seen are not touched."""

    do: Literal["details"] = "details"
    character: Name
    details: tuple[Detail, ...] = Field(max_length=200)


class Reward(Reserved):
    """Experience and pay for each of the characters, by default all."""

    do: Literal["reward"] = "reward"
    experience: int = Field(default=0, ge=0, le=1_000_000)
    credits: Amount = 0
    characters: tuple[Name, ...] = ()
    reason: Line = ""


class Bring(Open):
    """Adds a character. If it is here already, `twice` says whether to update it or keep both."""

    do: Literal["bring"] = "bring"
    character: Character
    twice: Literal["update", "both"] | None = None


class Retire(Open):
    """Takes a character out of the party, or with `back` returns it."""

    do: Literal["retire"] = "retire"
    character: Name
    back: bool = False


class Assign(Reserved):
    """Hands a character to a seat. With `keep_notes`, its notes move to the referee's private notes."""

    do: Literal["assign"] = "assign"
    character: Name
    seat: Name
    keep_notes: bool = False


class OfferCharacters(Reserved):
    """Lets players pick these of the referee's characters or, with `offered` off, no longer.

    One with notes is refused, unless `keep_notes` moves them to the referee's private notes.
    """

    do: Literal["offer"] = "offer"
    characters: tuple[Name, ...] = Field(min_length=1, max_length=MAX_SEATS)
    offered: bool = True
    keep_notes: bool = False


class PickCharacter(Open):
    """A player who has no living character takes one that is on offer."""

    do: Literal["pick"] = "pick"
    character: Name


class SetPortrait(Open):
    do: Literal["portrait"] = "portrait"
    character: Name
    portrait: Picture | None = None


class AddSeat(Reserved):
    """Seats a player. Joining by invitation does this."""

    do: Literal["seat"] = "seat"
    name: Name


class Revoke(Reserved):
    """Shuts a player out, or with `back` lets them in again."""

    do: Literal["revoke"] = "revoke"
    seat: Name
    back: bool = False


class SeenSettings(Model):
    name: Name
    options: tuple[Name, ...] = ()


class Configure(Reserved):
    """Sets the campaign's name and optional rules. With `seen`, it sets only what differs from that."""

    do: Literal["configure"] = "configure"
    name: Name
    options: tuple[Name, ...] = ()
    seen: SeenSettings | None = None


class SetPacks(Reserved):
    """Attaches house-rule packs, or removes them by name, for the whole party."""

    do: Literal["packs"] = "packs"
    attach: tuple[Pack, ...] = Field(default=(), max_length=MAX_PACKS)
    remove: tuple[Name, ...] = Field(default=(), max_length=MAX_PACKS)


class WriteNotes(Reserved):
    """The referee's private notes. `seen` is as for a change."""

    do: Literal["notes"] = "notes"
    text: Text
    seen: Text | None = None


class Undo(Open):
    """Reverses an event with all its effects. Reversing an undo is a redo.

    Players may reverse only their own diceless changes.
    """

    do: Literal["undo"] = "undo"
    event: int = Field(ge=1, le=1_000_000_000)


TableCommand = (
    Say
    | Roll
    | RollCheck
    | CallFor
    | AnswerCall
    | Withdraw
    | Contest
    | ChangeCharacter
    | WriteDetails
    | Reward
    | Bring
    | Retire
    | Assign
    | OfferCharacters
    | PickCharacter
    | SetPortrait
    | AddSeat
    | Revoke
    | Configure
    | SetPacks
    | WriteNotes
    | Undo
)
