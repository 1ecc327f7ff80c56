"""An adventure, in the order of the book's seven steps.

Parts refer to each other by id. A reference that leads nowhere is allowed here, so that unfinished work can be
saved: the review reports it.
"""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import (
    BeforeValidator,
    Field,
    StringConstraints,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)
from pydantic_core import InitErrorDetails

from farstar.adventure import spellings
from farstar.adventure.maps import Map
from farstar.adventure.tables import RandomTable
from farstar.combat.machines.vehicles.roads import GroundId
from farstar.combat.model.layout import Spot
from farstar.combat.model.opponent import Dice, Opponent
from farstar.combat.model.things import ANY_CASE, Attitude, Keys, Thing, WrittenKind, one_or_several
from farstar.rules.limits import Amount, Illustration, Line, Name, Text
from farstar.rules.names import quantity
from farstar.rules.records import Model, Written

GOAL = "goal"
MOST_PARTS = 1000
GROUPS = (
    "settings",
    "rooms",
    "events",
    "clues",
    "random_events",
    "countdowns",
    "cast",
    "things",
    "special_rules",
)
PICTURED_GROUPS = ("settings", "clues", "cast")
# The fields that hold the ids of parts, in a part or in one of its checks, files or programs: those that point to
# several, those that point to one, and those that say where it is.
LISTS_OF_IDS = (
    "leads_to",
    "success_leads_to",
    "failure_leads_to",
    "cast",
    "settings",
    "started_by",
    "stopped_by",
    "stepped_by",
    "sets_off",
    "controls",
    "stairs",
    "lift",
)
SINGLE_IDS = ("event", "alarm", "timer", "target", "foes_ride")
PLACE_IDS = ("setting", "room")
THEMES = {
    "explore": "Explore a new world",
    "information": "Obtain information",
    "retrieve": "Retrieve a stolen item",
    "criminals": "Catch criminals",
    "rescue": "Rescue someone",
    "mad-scientist": "Stop a mad scientist",
}


def _spelled_as_an_id(text: Any) -> Any:
    if isinstance(text, str) and not re.fullmatch(r"([A-Za-z0-9][A-Za-z0-9_-]{0,59})?", text):
        raise ValueError(
            f"{text[:70]!r} is not an id, which is up to 60 letters, digits and dashes, as in old-mine"
        )
    return text


def _about(description: str) -> Any:
    """What an editor shows for a field, from the JSON Schema."""
    return Field(description=description)


_SPELLING = BeforeValidator(_spelled_as_an_id)
Id = Annotated[str, StringConstraints(min_length=1, pattern=r"^[A-Za-z0-9][A-Za-z0-9_-]{0,59}$"), _SPELLING]
Reference = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{0,60}$"), _SPELLING]
# Clues found, settings and events opened up, or `goal` for the goal achieved.
Leads = Annotated[tuple[Id, ...], Field(max_length=50), BeforeValidator(one_or_several)]
Label = Annotated[Line, BeforeValidator(spellings.label)]
EventKind = Literal["obstacle", "puzzle", "boon", "excitement"]
Unit = Literal["turns", "minutes", "hours", "days", "times"]
TimeOfDay = Annotated[str, BeforeValidator(spellings.time_of_day)]
Supplies = Literal["uncounted", "counted", "desert"]


class Part(Written):
    id: Id
    name: Name

    @property
    def told(self) -> str:
        """The text that players get when they are told of it."""
        return ""


class Pictured(Part):
    """Players get its picture once they are told of it."""

    picture: Annotated[Illustration, BeforeValidator(spellings.picture)] = Field(
        default="", repr=False, description="A JPEG or PNG in base64."
    )


class Setting(Pictured):
    """A place. Players are told only its name and `look`. `leads_to` is open to anyone who is there."""

    purpose: Annotated[Text, _about("What part of the job can be done here?")] = ""
    when: Annotated[Text, _about("At what point does the party arrive?")] = ""
    learned: Annotated[Text, _about("What can the party find out here?")] = ""
    look: Annotated[Text, _about("Read to the players as they arrive.")] = ""
    inhabitants: Annotated[Text, _about("Creatures, characters, robots, plants and weather.")] = ""
    features: Annotated[Text, _about("What hinders, hides or must be overcome?")] = ""
    leads_to: Leads = ()
    map: Annotated[Reference, _about("The id of one of the maps.")] = ""
    key: Annotated[Label, _about("The label of this place on that map.")] = ""
    region: Annotated[Reference, _about("The id of a wilderness map, if it has a map of its own too.")] = ""
    site: Annotated[Label, _about("The label of its key on that wilderness.")] = ""

    @property
    def told(self) -> str:
        return self.look


class Room(Part):
    """A part of a setting. Events and things name the room that they are in, and loot is a container.

    A way by `stairs` or by `lift` runs in both directions, whichever of the two rooms lists it.
    """

    setting: Annotated[Reference, _about("The id of the setting that it is part of.")] = ""
    map: Annotated[Reference, _about("The id of its map, if that is not its setting's.")] = ""
    key: Annotated[Label, _about("Its number, which is the label of its key on the map.")] = ""
    read_aloud: Annotated[Text, _about("Read to the players as they see it.")] = ""
    notes: Annotated[Text, _about("For the referee alone.")] = ""
    stairs: Annotated[Leads, _about("Ids of the rooms that its stairs go to.")] = ()
    lift: Annotated[Leads, _about("Ids of the rooms that its lift goes to.")] = ()
    leads_to: Leads = ()

    @property
    def told(self) -> str:
        return self.read_aloud

    @property
    def title(self) -> str:
        """Such as `4. Cargo hold`."""
        return f"{self.key}. {self.name}" if self.key else self.name


class Challenge(Written):
    """A check that an event calls for: `what` as `farstar check` takes it. Failure can lead somewhere too."""

    what: Annotated[Name, _about("An ability, subskill or save, such as DEX or open-locks.")]
    modifier: int = Field(default=0, ge=-1000, le=1000)
    against: int | None = Field(default=None, ge=-20, le=20)
    why: Annotated[Line, _about("What the check is for.")] = ""
    success: Text = ""
    success_leads_to: Leads = ()
    failure: Text = ""
    failure_leads_to: Leads = ()
    failure_damage: Annotated[Dice, _about("What a failure does to whoever tried, such as 1d10.")] = ""
    failure_hours: float = Field(default=0, ge=0, le=1000, description="The time that a failure costs.")
    avoids_fight: Annotated[bool, _about("Whether a success means that the event's foes are not fought.")] = (
        False
    )

    @property
    def success_in_full(self) -> str:
        return self.success or ("There is no fight." if self.avoids_fight else "")

    @property
    def failure_in_full(self) -> str:
        """With its damage and its time, where the text does not give them."""
        costs = []
        if self.failure_damage not in self.failure:
            costs.append(f"{self.failure_damage} damage")
        if self.failure_hours and not re.search("hour|minute", self.failure):
            costs.append(f"{self.failure_hours:g} {'hour' if self.failure_hours == 1 else 'hours'}")
        return f"{self.failure} It costs {' and '.join(costs)}.".strip() if costs else self.failure


class Foes(Written):
    """`who` is one of the cast, with statistics."""

    who: Id
    count: int = Field(default=1, ge=1, le=60)
    distance: int | None = Field(
        default=None, ge=0, le=100_000, description="In the system's unit: metres, or yards in D30."
    )
    hidden: bool = False


class Event(Part):
    """A challenge in a setting. `leads_to` follows from playing it through, whatever the dice say.

    It is open to anyone in its setting, unless some lead points to it: then it waits for that lead.
    """

    kind: EventKind = "obstacle"
    setting: Annotated[Reference, _about("The id of the setting where it happens.")] = ""
    room: Annotated[Reference, _about("The id of its room, which then gives the setting.")] = ""
    read_aloud: Annotated[Text, _about("Read to the players as it begins.")] = ""
    elements: Annotated[Text, _about("Who and what is involved, for the referee alone.")] = ""
    reactions: Annotated[Text, _about("How NPCs, creatures and robots respond.")] = ""
    cast: Annotated[Leads, _about("Ids of those of the cast who take part.")] = ()
    checks: tuple[Challenge, ...] = Field(default=(), max_length=20)
    foes: tuple[Foes, ...] = Field(default=(), max_length=20)
    chase: Annotated[GroundId | Literal[""], ANY_CASE, _about("The ground, if its fight is a chase.")] = ""
    foes_ride: Annotated[Line, _about("A model of vehicle, or the id of one of the things.")] = ""
    leads_to: Leads = ()

    @property
    def told(self) -> str:
        return self.read_aloud


class Clue(Pictured):
    """Something the players learn. Its name and `text` are their handout."""

    text: Text = ""
    leads_to: Leads = ()

    @property
    def told(self) -> str:
        return self.text


class Figure(Pictured):
    """One of the cast: an NPC, creature or robot."""

    purpose: Text = ""
    motive: Text = ""
    look: Text = ""
    reaction: Text = ""
    attitude: Annotated[Attitude, ANY_CASE] = "neutral"
    statistics: Opponent | None = None

    @property
    def told(self) -> str:
        return self.look

    @property
    def foe(self) -> Opponent | None:
        """Its statistics, under its name. Those with an id of their own keep their name too, as a disguise."""
        if self.statistics and self.statistics.id == self.id:
            return self.statistics.model_copy(update={"name": self.name})
        return self.statistics


class PlacedThing(Thing):
    """A thing that is in a `setting`, or `at` a square of a map. A lock on a door's square is that door's."""

    kind: Annotated[WrittenKind, ANY_CASE] = "lock"
    setting: Annotated[Line, _about("The id of the setting that it is in.")] = ""
    map: Annotated[Line, _about("The id of its map, if that is not its setting's.")] = ""
    at: Annotated[Spot | None, _about("Its column and row, counted from 0.")] = None
    hidden: Annotated[
        bool | None, _about("Whether it must be looked for. By default only an alarm must.")
    ] = None
    leads_to: Annotated[Keys, _about("What follows once it is opened, started, followed or defused.")] = ()

    @property
    def must_be_sought(self) -> bool:
        return self.kind == "alarm" if self.hidden is None else self.hidden


class AdventureThing(Part, PlacedThing):
    """A lock, alarm, computer, robot, vehicle or the like. Players know nothing of it until it is found."""

    room: Annotated[Reference, _about("The id of its room, which then gives the setting and the map.")] = ""

    @property
    def is_loot(self) -> bool:
        """Whether it is goods that are simply there for the taking."""
        return self.kind == "container" and self.unlocked

    @property
    def told(self) -> str:
        return self.look


class RandomEvent(Part):
    """A percentage chance every so many hours or, without `hours`, on entering one of its `settings`.

    It holds in those settings, or everywhere if no place is named. It is one thing (`text`, and perhaps an
    `event`), or a second roll on the `table` of that name. With `once`, it happens no more than once.

    `terrains` are further places where it holds: hexes of those kinds, such as `dunes`.
    """

    chance: int = Field(default=20, ge=1, le=100)
    hours: float | None = Field(default=None, ge=0.01, le=10_000)
    settings: Leads = ()
    terrains: Annotated[tuple[Name, ...], Field(max_length=20), BeforeValidator(spellings.terrains)] = ()
    text: Text = ""
    event: Annotated[Reference, _about("The id of an event to play.")] = ""
    table: Annotated[Line, _about("The name of a table for the second roll.")] = ""
    once: bool = False


class Countdown(Part):
    """It runs out, and then starts an `event`. Unless it is `secret`, players see its name and what is left.

    It lasts `amount` of `unit` and then, if `at` is given, until that time of day. With the unit `times` it is
    a counter, which the clock does not move. A part is reached when the players are told of it, or when it is
    an event that is sprung or marked as played. A random event is reached each time that it happens.
    """

    amount: int = Field(default=0, ge=0, le=10_000)
    unit: Annotated[Unit, BeforeValidator(spellings.unit)] = "hours"
    at: Annotated[TimeOfDay, _about("A time of day, such as 12:00.")] = ""
    secret: bool = False
    text: Annotated[Text, _about("What happens when it runs out, for the referee alone.")] = ""
    event: Annotated[Reference, _about("The id of an event to play then.")] = ""
    started_by: Annotated[
        Leads, _about("It begins when one of these is reached, or a thing sets it off, or else at once.")
    ] = ()
    stopped_by: Annotated[Leads, _about("It is over, harmlessly, when one of these is reached.")] = ()
    stepped_by: Annotated[Leads, _about("A counter moves one step as each of these is reached.")] = ()

    @property
    def is_counter(self) -> bool:
        return self.unit == "times"

    @property
    def length(self) -> str:
        """Such as `20 turns`, `3 times`, `until 12:00` or `2 days, then until 12:00`. Empty if it has none."""
        span = quantity(self.amount, self.unit) if self.amount else ""
        until = f"until {self.at}" if self.at and not self.is_counter else ""
        return ", then ".join(filter(None, (span, until)))


class SpecialRule(Part):
    text: Text = ""


class Awards(Written):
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


def _in_room(part: Event | AdventureThing, room: Room) -> Event | AdventureThing:
    place = {"setting": room.setting} | ({} if isinstance(part, Event) else {"map": room.map})
    return (
        part if all(getattr(part, name) == place[name] for name in place) else part.model_copy(update=place)
    )


class Adventure(Written):
    """`themes` holds ids of the six kinds, or one's own words. Only `title` and `briefing` are for players."""

    id: Name
    system: Name
    title: Name
    themes: tuple[Name, ...] = Field(default=(), max_length=10)
    briefing: Annotated[Text, _about("What the players are told at the start.")] = ""
    before: Annotated[Text, _about("What has happened that leads to this adventure?")] = ""
    goal: Annotated[Text, _about("What must the party do? Something must lead to `goal`.")] = ""
    obstacles: Annotated[Text, _about("What stands in the way?")] = ""
    start: Annotated[Reference, _about("The id of the first setting, if not the first listed.")] = ""
    settings: tuple[Setting, ...] = Field(default=(), max_length=MOST_PARTS)
    rooms: tuple[Room, ...] = Field(default=(), max_length=MOST_PARTS)
    events: tuple[Event, ...] = Field(default=(), max_length=MOST_PARTS)
    clues: tuple[Clue, ...] = Field(default=(), max_length=MOST_PARTS)
    random_events: tuple[RandomEvent, ...] = Field(default=(), max_length=MOST_PARTS)
    countdowns: tuple[Countdown, ...] = Field(default=(), max_length=50)
    supplies: Annotated[Supplies, BeforeValidator(spellings.supplies)] = Field(
        default="uncounted", description="Whether days use food and water, and the party can get lost."
    )
    stores: int = Field(
        default=0, ge=0, le=100, description="Days of food and water that the party is given."
    )
    tables: tuple[RandomTable, ...] = Field(default=(), max_length=MOST_PARTS)
    cast: tuple[Figure, ...] = Field(default=(), max_length=MOST_PARTS)
    things: tuple[AdventureThing, ...] = Field(default=(), max_length=MOST_PARTS)
    special_rules: tuple[SpecialRule, ...] = Field(default=(), max_length=MOST_PARTS)
    outline: Annotated[Text, _about("The order of play, for the referee.")] = ""
    awards: Awards = Awards()
    loose_ends: tuple[Text, ...] = Field(default=(), max_length=20)
    maps: dict[Id, Map] = Field(default={}, max_length=100)
    # Ids of parts and maps, and names of fields such as `title`, that rerolling leaves alone.
    locked: tuple[Id, ...] = Field(default=(), max_length=5 * MOST_PARTS)
    origin: Origin | None = None
    # By the same ids: a word that changes whenever the piece is added or rerolled, but not when it is edited.
    # It keeps a party's progress from passing to something else that comes to have the id.
    serials: dict[Id, Name] = Field(default={}, max_length=50 * MOST_PARTS)

    @field_validator("events", "things")
    @classmethod
    def _where_their_rooms_are(
        cls, parts: tuple[Event | AdventureThing, ...], info: ValidationInfo
    ) -> tuple[Event | AdventureThing, ...]:
        rooms = {room.id: room for room in info.data.get("rooms", ())}
        return tuple(_in_room(one, rooms[one.room]) if one.room in rooms else one for one in parts)

    @model_validator(mode="after")
    def _ids_differ(self) -> Self:
        taken = {GOAL}
        for group in GROUPS:
            for place, part in enumerate(getattr(self, group)):
                if part.id in taken:
                    why = "kept for the goal" if part.id == GOAL else "used twice"
                    # Raised with its place, so that a file's reader can name the line.
                    fault = InitErrorDetails(
                        type="value_error",
                        loc=(group, place, "id"),
                        input=part.id,
                        ctx={"error": ValueError(f"the id {part.id!r} is {why}")},
                    )
                    raise ValidationError.from_exception_data("Adventure", [fault])
                taken.add(part.id)
        return self

    @property
    def parts(self) -> dict[str, Part]:
        """Every part by id. It is built on each use, so keep it for the length of a loop."""
        return {part.id: part for group in GROUPS for part in getattr(self, group)}

    @property
    def furnishings(self) -> tuple[Event | AdventureThing, ...]:
        """The parts that can be in a room."""
        return (*self.events, *self.things)

    @property
    def pictures(self) -> dict[str, str]:
        """By the id of its part, each picture in base64."""
        return {
            part.id: part.picture
            for group in PICTURED_GROUPS
            for part in getattr(self, group)
            if part.picture
        }

    def with_picture(self, key: str, picture: str) -> Self:
        """With this picture on the setting, clue or cast member of that id. An empty one takes it off."""
        groups = {
            group: tuple(
                part.model_validate({**dict(part), "picture": picture}) if part.id == key else part
                for part in getattr(self, group)
            )
            for group in PICTURED_GROUPS
        }
        return self.model_copy(update=groups)

    @property
    def triggered(self) -> set[str]:
        """The ids of all that some thing sets off. Such a countdown waits for that."""
        return {key for thing in self.things for key in thing.sets_off}

    def map_of(self, thing: PlacedThing | Room) -> str:
        """The id of the map that a thing or a room is on, if any."""
        return thing.map or next((one.map for one in self.settings if one.id == thing.setting), "")

    @property
    def first_setting(self) -> str:
        return self.start or next((setting.id for setting in self.settings), "")
