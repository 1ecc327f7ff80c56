"""An adventure, in the order of the book's seven steps.

Parts refer to each other by id. A reference that leads nowhere is allowed here, so that unfinished work can be
saved: the review reports it.
"""

from collections import Counter
from typing import Annotated, Literal, Self

from pydantic import Field, StringConstraints, model_validator

from farstar.adventure.maps import Map
from farstar.adventure.tables import RandomTable
from farstar.combat.opponents import Opponent
from farstar.rules.limits import Amount, Line, Name, Text
from farstar.rules.records import Model

GOAL = "goal"
MOST_PARTS = 1000
THEMES = {
    "explore": "Explore a new world",
    "information": "Obtain information",
    "retrieve": "Retrieve a stolen item",
    "criminals": "Catch criminals",
    "rescue": "Rescue someone",
    "mad-scientist": "Stop a mad scientist",
}

Id = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9][A-Za-z0-9_-]{0,59}$")]
Reference = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{0,60}$")]
# Clues found, settings and events opened up, or `goal` for the goal achieved.
Leads = Annotated[tuple[Id, ...], Field(max_length=50)]
EventKind = Literal["obstacle", "puzzle", "boon", "excitement"]


class Part(Model):
    id: Id
    name: Name


class Setting(Part):
    """A place. Players are told only its name and `look`. `leads_to` is open to anyone who is there."""

    purpose: Text = ""
    when: Text = ""
    learned: Text = ""
    look: Text = ""
    inhabitants: Text = ""
    features: Text = ""
    leads_to: Leads = ()
    map: Reference = ""
    key: Line = ""


class Challenge(Model):
    """A check that an event calls for: `what` as `farstar check` takes it. Failure can lead somewhere too."""

    what: Name
    modifier: int = Field(default=0, ge=-1000, le=1000)
    against: int | None = Field(default=None, ge=-20, le=20)
    why: Line = ""
    success: Text = ""
    success_leads_to: Leads = ()
    failure: Text = ""
    failure_leads_to: Leads = ()


class Foes(Model):
    """`who` is one of the cast, with statistics."""

    who: Id
    count: int = Field(default=1, ge=1, le=60)
    distance: int | None = Field(default=None, ge=0, le=100_000)
    hidden: bool = False


class Event(Part):
    """A challenge in a setting. `leads_to` follows from playing it through, whatever the dice say.

    It is open to anyone in its setting, unless some lead points to it: then it waits for that lead.
    """

    kind: EventKind = "obstacle"
    setting: Reference = ""
    read_aloud: Text = ""
    elements: Text = ""
    reactions: Text = ""
    cast: Leads = ()
    checks: tuple[Challenge, ...] = Field(default=(), max_length=20)
    foes: tuple[Foes, ...] = Field(default=(), max_length=20)
    leads_to: Leads = ()


class Clue(Part):
    """Something the players learn. Its name and `text` are their handout."""

    text: Text = ""
    leads_to: Leads = ()


class Figure(Part):
    """One of the cast: an NPC, creature or robot."""

    purpose: Text = ""
    motive: Text = ""
    look: Text = ""
    reaction: Text = ""
    statistics: Opponent | None = None


class RandomEvent(Part):
    """A percentage chance every so many hours or, without `hours`, on entering one of its `settings`.

    It holds in those settings, or everywhere if none is named. It is one thing (`text`, and perhaps an
    `event`), or a second roll on the `table` of that name. With `once`, it happens no more than once.
    """

    chance: int = Field(default=20, ge=1, le=100)
    hours: float | None = Field(default=None, ge=0.01, le=10_000)
    settings: Leads = ()
    text: Text = ""
    event: Reference = ""
    table: Line = ""
    once: bool = False


class SpecialRule(Part):
    text: Text = ""


class Awards(Model):
    """For each character. `experience` is XP or, where the system grants them, levels."""

    pay: Amount = 0
    experience: int = Field(default=0, ge=0, le=1_000_000)
    terms: Text = ""


class Origin(Model):
    """What the generator needs to reroll a part within the same story. `facts` are its own to choose."""

    seed: Amount
    party_size: int = Field(default=4, ge=1, le=12)
    strength: int = Field(default=1, ge=1, le=6)
    length: Literal["short", "medium", "long"] = "medium"
    facts: dict[Line, Text] = Field(default={}, max_length=500)


class Adventure(Model):
    """`themes` holds ids of the six kinds, or one's own words. Only `title` and `briefing` are for players."""

    id: Name
    system: Name
    title: Name
    themes: tuple[Name, ...] = Field(default=(), max_length=10)
    briefing: Text = ""
    before: Text = ""
    goal: Text = ""
    obstacles: Text = ""
    start: Reference = ""
    settings: tuple[Setting, ...] = Field(default=(), max_length=MOST_PARTS)
    events: tuple[Event, ...] = Field(default=(), max_length=MOST_PARTS)
    clues: tuple[Clue, ...] = Field(default=(), max_length=MOST_PARTS)
    random_events: tuple[RandomEvent, ...] = Field(default=(), max_length=MOST_PARTS)
    tables: tuple[RandomTable, ...] = Field(default=(), max_length=MOST_PARTS)
    cast: tuple[Figure, ...] = Field(default=(), max_length=MOST_PARTS)
    special_rules: tuple[SpecialRule, ...] = Field(default=(), max_length=MOST_PARTS)
    outline: Text = ""
    awards: Awards = Awards()
    loose_ends: tuple[Text, ...] = Field(default=(), max_length=20)
    maps: dict[Id, Map] = Field(default={}, max_length=100)
    # Ids of parts and maps, and names of fields such as `title`, that rerolling leaves alone.
    locked: tuple[Id, ...] = Field(default=(), max_length=5 * MOST_PARTS)
    origin: Origin | None = None

    @model_validator(mode="after")
    def _ids_differ(self) -> Self:
        for key, count in Counter([GOAL, *(part.id for part in self._all_parts())]).items():
            if count > 1:
                raise ValueError(
                    f"the id {key!r} is " + ("kept for the goal" if key == GOAL else "used twice")
                )
        return self

    @property
    def parts(self) -> dict[str, Part]:
        """Every part by id. It is built on each use, so keep it for the length of a loop."""
        return {part.id: part for part in self._all_parts()}

    @property
    def first_setting(self) -> str:
        return self.start or next((setting.id for setting in self.settings), "")

    def _all_parts(self) -> tuple[Part, ...]:
        return (
            *self.settings,
            *self.events,
            *self.clues,
            *self.random_events,
            *self.cast,
            *self.special_rules,
        )
