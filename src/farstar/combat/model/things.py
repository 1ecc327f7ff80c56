"""Things that skills act on: what each is, and what play has done to it."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from farstar.combat.model.opponent import Opponent
from farstar.rules.character.actions import MAX_LOTS, Lot
from farstar.rules.limits import Amount, Count, Line, Name, Text
from farstar.rules.records import Model, Written
from farstar.rules.vehicles import Jam

WrittenKind = Literal[
    "lock", "alarm", "computer", "robot", "machinery", "container", "vehicle", "charge", "tracks", "sample"
]
# Nobody writes these: the map, the journal and the party's surroundings give them.
Kind = WrittenKind | Literal["wall", "person", "place"]
Breakage = Literal["", "minor", "major", "total"]
Strength = Literal["", "light", "fortified", "safe", "vault"]
# From worst to best.
Attitude = Literal["hostile", "wary", "neutral", "friendly", "helpful"]
Malfunction = Literal["", "short circuit", "haywire"]
Level = Annotated[int, Field(ge=1, le=6)]
Moment = Annotated[int, Field(ge=0, le=10**13)]
MOST_CHARGES = 100


def one_or_several(given: Any) -> Any:
    return [given] if isinstance(given, str) and given else given


def any_case(word: Any) -> Any:
    return word.strip().lower() if isinstance(word, str) else word


Keys = Annotated[tuple[Line, ...], Field(max_length=50), BeforeValidator(one_or_several)]
ANY_CASE = BeforeValidator(any_case)


class Program(Written):
    """One of a computer's. `controls` holds the ids of the things that it works."""

    name: Name
    level: Level = 1
    controls: Keys = ()


class File(Written):
    """Something to read on a computer."""

    name: Name
    text: Text = ""
    leads_to: Keys = ()


class Thing(Written):
    """A lock, an alarm, a computer, a vehicle and so on. Each kind reads only some of the fields."""

    id: Line
    name: Name
    kind: Kind = "lock"
    level: Level = Field(default=1, description="From 1 to 6. Each level makes it harder to work on.")
    look: Text = Field(default="", description="What the players see once it is found.")
    reveals: Text = Field(default="", description="Told to them once it is opened, worked or followed.")
    skill: Line = Field(default="", description="The skill or ability that works it, in place of the usual.")
    alien: bool = False
    broken: Annotated[Breakage, ANY_CASE] = ""
    strength: Annotated[Strength, ANY_CASE] = Field(
        default="", description="How much it takes to blast open."
    )
    alarm: Line = Field(default="", description="The id of an alarm that goes off if it is opened.")
    sets_off: Keys = Field(default=(), description="Ids of robots, alarms, locks, countdowns and events.")
    camera: bool = Field(default=False, description="Whether a computer can look through this alarm.")
    unlocked: bool = Field(default=False, description="Whether a container or vehicle needs no roll.")
    contents: dict[Name, Count] = Field(default={}, max_length=50)
    credits: Amount = 0
    security: int = Field(
        default=0, ge=0, le=6, description="The level of a computer's security. Above 0, a robot has a lock."
    )
    programs: tuple[Program, ...] = Field(default=(), max_length=50)
    files: tuple[File, ...] = Field(default=(), max_length=50)
    model: Line = Field(default="", description="The kind of robot or vehicle, such as security.")
    statistics: Opponent | None = None
    mission: Line = ""
    functions: Keys = ()
    speed: int = Field(default=0, ge=0, le=5000, description="Km an hour, for a vehicle with no model.")
    seats: int = Field(default=4, ge=1, le=60)
    flies: bool = False
    charges: int = Field(default=1, ge=1, le=MOST_CHARGES)
    timer: Line = Field(default="", description="The id of the countdown that fires a charge.")
    target: Line = Field(default="", description="The id of the thing that a charge is fixed to.")
    thrown: bool = False


class Damage(Model):
    """What is wrong with a thing until it is repaired.

    `points` are the structure points lost. The rest are a vehicle's, and are as a `Mishap` has them.
    """

    broken: Breakage = ""
    points: Amount = 0
    turn_speed: Amount = 0
    acceleration: Amount = 0
    top_speed: Amount = 0
    jammed: Jam = ""
    fades: Amount = 0
    grounded: bool = False

    @property
    def faults(self) -> list[str]:
        """In words, such as `top speed -30`."""
        lost = {"turn speed": self.turn_speed, "acceleration": self.acceleration, "top speed": self.top_speed}
        faults = [
            f"steering jammed {self.jammed}" if self.jammed else "",
            f"loses {self.fades} speed a turn" if self.fades else "",
            "cannot climb" if self.grounded else "",
            *(f"{name} -{amount}" for name, amount in lost.items() if amount),
        ]
        return [fault for fault in faults if fault]


class Relapse(Model):
    """A field repair gives out `at` this second of the clock, and the `damage` is back."""

    at: Moment
    damage: Damage


class Attempt(Model):
    """A try at a job that cannot simply be repeated."""

    who: Line
    job: Line
    at: Moment


class Rental(Model):
    """`rate` falls `due` each day, from a character or, with no `payer`, from the party's purse."""

    rate: Amount
    due: Moment
    payer: Line = ""
    owed: Amount = 0


class ThingState(Model):
    """What play has done to a thing.

    Attributes:
        shown: Whether the players know of it. With None, that follows from where the party has been.
        overcome: Whether it has been opened, started, followed or defused, as suits its kind.
        raised: How often it has sounded the alarm.
        ringing: Whether it is still doing so.
        watched: Whether the party is looking through its camera.
        operators: Those who have got the hang of this computer.
        unguarded: Whether its security, or a robot's lock, is out of the way.
        listed: Whether its files, or a robot's functions, have been listed.
        read: The names of the files that have been opened.
        commanded: The level up to which its programs obey the party.
        linked: Whether it can be worked from another computer.
        mission: A robot's, where it has been altered. So are its `functions`.
        serves: Whether a robot takes the party's orders.
        gone: Whether it is no longer there: blown up, woken into a fight, or taken along.
        points: Its structure points, once they have been rolled.
        damage: With None, it is as the thing was written.
        driven: The metres since it was last charged.
    """

    shown: bool | None = None
    overcome: bool = False
    off: bool = False
    raised: Amount = 0
    ringing: bool = False
    watched: bool = False
    operators: tuple[Line, ...] = ()
    unguarded: bool = False
    listed: bool = False
    read: tuple[Name, ...] = ()
    commanded: Amount = 0
    linked: bool = False
    identified: bool = False
    mission: Line | None = None
    functions: Keys | None = None
    lost_programs: tuple[Name, ...] = ()
    disarmed: bool = False
    malfunction: Malfunction = ""
    serves: bool = False
    gone: bool = False
    attempts: tuple[Attempt, ...] = ()
    points: Amount = 0
    damage: Damage | None = None
    relapse: Relapse | None = None
    driven: Amount = 0
    cargo: tuple[Lot, ...] = Field(default=(), max_length=MAX_LOTS)
    rental: Rental | None = None
    attitude: Attitude | None = None


UNTOUCHED = ThingState()
