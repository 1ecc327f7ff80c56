"""Events hold outcomes, so that replaying them needs neither rules nor dice."""

from collections.abc import Iterable
from typing import Literal

from pydantic import AwareDatetime, Field, ValidationError
from pydantic_core import to_json

from farstar.campaign.core.patches import Patch, patched
from farstar.campaign.core.pictures import Digest, Fetch, Pictures
from farstar.campaign.core.state import REFEREE, Campaign, Settings
from farstar.campaign.core.stored_form import lean
from farstar.combat.model.layout import Cue
from farstar.errors import RuleError
from farstar.rules.limits import Line, Name, Text, first_problem
from farstar.rules.records import Model

EVERYONE = "everyone"
PLAYERS = "players"
# The most that one event takes, without its pictures. It holds for a campaign's file as for its table.
MOST_EVENT_BYTES = 32 * 1024 * 1024


class Announcement(Model):
    """A line of the log. `to` is everyone, the players alone, the referee, or one seat and the referee."""

    to: Name = EVERYONE
    kind: Literal["chat", "roll", "change", "call", "table", "undo", "fight", "story", "map"]
    who: Line
    text: Text
    detail: Text = ""
    roll: int | None = None
    success: bool | None = None
    foes_roll: bool = False
    cue: Cue | None = None

    def reaches(self, seat: str) -> bool:
        return self.to != PLAYERS if seat == REFEREE else self.to in (EVERYONE, PLAYERS, seat)


class Event(Model):
    """`own` means that the player who caused it may undo it.

    A redo `undoes` an undo, and `redoes` is the event which that undo had reversed.

    `pictures` names those that its patches need. They are stored apart, and are `attached` only to an event
    that is to be replayed or undone.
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
    pictures: tuple[Digest, ...] = ()
    attached: Pictures = Field(default={}, exclude=True, repr=False)

    @property
    def text(self) -> str:
        """Its JSON, as it is stored."""
        return to_json(lean(self)).decode()

    @property
    def audience(self) -> str:
        """All who are told of it, each between bars, so that a seat's log can be picked out unread."""
        return "".join(f"|{to}|" for to in sorted({told.to for told in self.told}))

    def with_pictures(self, fetch: Fetch) -> "Event":
        if not (self.pictures or self.attached):
            return self
        return self.model_copy(update={"attached": {digest: fetch(digest) for digest in self.pictures}})


def after(campaign: Campaign, event: Event) -> Campaign:
    """The campaign once this event has happened. The one passed in is unchanged.

    Args:
        campaign: The state just before the event. Its patches may be differences, which fit no other.
        event: With its pictures attached.

    Raises:
        RuleError: If it is not the next event, or does not fit.
    """
    if event.number != campaign.events + 1:
        raise RuleError(f"Event {event.number} cannot follow event {campaign.events}.")
    try:
        for patch in event.patches:
            campaign = patched(campaign, patch, event.attached)
    except ValidationError as error:
        raise RuleError(f"Entry {event.number} is damaged at {first_problem(error)}.") from None
    undone = (campaign.undone | {event.undoes}) - {event.redoes} if event.undoes else campaign.undone
    return campaign.model_copy(update={"events": event.number, "undone": undone})


def replay(founded: Settings, events: Iterable[Event]) -> Campaign:
    """The campaign that was founded with these settings, after all its events from the first."""
    campaign = Campaign(settings=founded)
    for event in events:
        campaign = after(campaign, event)
    return campaign
