"""Events hold outcomes, so that replaying them needs neither rules nor dice."""

from collections.abc import Iterable
from functools import cache
from typing import Annotated, Any, Literal, Self, get_type_hints

from pydantic import AwareDatetime, Field, JsonValue, TypeAdapter, field_validator, model_validator

from farstar.campaign.core.state import REFEREE, Campaign, Settings
from farstar.errors import RuleError
from farstar.rules.character.history import repeat
from farstar.rules.character.model import Character, Entry
from farstar.rules.limits import Line, Name, Text
from farstar.rules.records import Model

EVERYONE = "everyone"
PLAYERS = "players"
Shelf = Literal[
    "settings",
    "packs",
    "seats",
    "owners",
    "portraits",
    "calls",
    "notes",
    "fights",
    "adventures",
    "stories",
    "revealed",
    "found",
    "tokens",
]


class Announcement(Model):
    """A line of the log. `to` is everyone, the players alone, the referee, or one seat and the referee."""

    to: Name = EVERYONE
    kind: Literal["chat", "roll", "change", "call", "table", "undo", "fight", "story"]
    who: Line
    text: Text
    detail: Text = ""
    roll: int | None = None
    success: bool | None = None

    def reaches(self, seat: str) -> bool:
        return self.to != PLAYERS if seat == REFEREE else self.to in (EVERYONE, PLAYERS, seat)


class Put(Model):
    """Sets or, without `after`, removes one thing on a shelf of the campaign."""

    do: Literal["put"] = "put"
    shelf: Shelf
    key: Line
    before: JsonValue = None
    after: JsonValue = None

    @field_validator("shelf", mode="before")
    @classmethod
    def _as_named_today(cls, shelf: object) -> object:
        return "owners" if shelf == "places" else shelf

    @model_validator(mode="after")
    def _fits_its_shelf(self) -> Self:
        for side in (self.before, self.after):
            if side is not None or self.shelf == "settings":
                _adapter(self.shelf).validate_python(side if self.shelf == "settings" else {self.key: side})
        return self


class Arrived(Model):
    """A character joins or, with `before`, takes the place of that earlier copy of itself."""

    do: Literal["arrived"] = "arrived"
    key: Name
    character: Character
    before: Character | None = None


class Changed(Model):
    """`entry` becomes number `number` of the character's history."""

    do: Literal["changed"] = "changed"
    character: Name
    number: int = Field(ge=1)
    entry: Entry


Patch = Annotated[Put | Arrived | Changed, Field(discriminator="do")]


class Event(Model):
    """`own` means that the player who caused it may undo it.

    A redo `undoes` an undo, and `redoes` is the event which that undo had reversed.
    """

    number: int = Field(ge=1)
    at: AwareDatetime
    seat: Name
    told: tuple[Announcement, ...]
    patches: tuple[Patch, ...] = ()
    undoes: int | None = None
    redoes: int | None = None
    own: bool = False
    real_dice: bool = False


def stored(campaign: Campaign, shelf: Shelf, key: str) -> JsonValue:
    """What is on a shelf now, as a patch records it."""
    return plain_data(campaign.settings if shelf == "settings" else getattr(campaign, shelf).get(key))


def plain_data(thing: Model | str | None) -> JsonValue:
    return thing.model_dump(mode="json") if isinstance(thing, Model) else thing


def patched(campaign: Campaign, patch: Patch) -> Campaign:
    if isinstance(patch, Put):
        return campaign.model_copy(update={patch.shelf: _shelf_after(campaign, patch)})
    if isinstance(patch, Arrived):
        return campaign.model_copy(update={"characters": campaign.characters | {patch.key: patch.character}})
    if patch.character not in campaign.characters:
        raise RuleError("An event changes a character that is not in the campaign.")
    character = campaign.characters[patch.character].working_copy()
    repeat(character, patch.entry)
    character.history += (patch.entry,)
    return campaign.model_copy(update={"characters": campaign.characters | {patch.character: character}})


def after(campaign: Campaign, event: Event) -> Campaign:
    if event.number != campaign.events + 1:
        raise RuleError(f"Event {event.number} cannot follow event {campaign.events}.")
    for patch in event.patches:
        campaign = patched(campaign, patch)
    undone = (campaign.undone | {event.undoes}) - {event.redoes} if event.undoes else campaign.undone
    return campaign.model_copy(update={"events": event.number, "undone": undone})


def replay(founded: Settings, events: Iterable[Event]) -> Campaign:
    campaign = Campaign(settings=founded)
    for event in events:
        campaign = after(campaign, event)
    return campaign


def _shelf_after(campaign: Campaign, put: Put) -> Any:
    adapter = _adapter(put.shelf)
    if put.shelf == "settings":
        return adapter.validate_python(put.after)
    held = getattr(campaign, put.shelf)
    if put.after is None:
        return {key: thing for key, thing in held.items() if key != put.key}
    return held | adapter.validate_python({put.key: put.after})


@cache
def _adapter(shelf: Shelf) -> TypeAdapter[Any]:
    return TypeAdapter(get_type_hints(Campaign, include_extras=True)[shelf])
