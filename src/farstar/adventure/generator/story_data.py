"""The stories in `data/`. Their text holds slots such as `<villain>`, which `slots` fills."""

from functools import cache
from importlib.resources import files
from typing import Literal, TypeVar

from farstar.adventure.maps.model import Look
from farstar.adventure.model import EventKind, Supplies, Unit
from farstar.rules.adventure_profile import Approach
from farstar.rules.records import Model, load_data

PACKAGE = "farstar.adventure.generator"
M = TypeVar("M", bound=Model)


class Person(Model):
    """`fights` is a role in the bestiary. `kin` is someone whose family name this one shares.

    The `young` go by their given names.
    """

    role: str
    motive: str
    reaction: str
    title: str = ""
    fights: str = "guard"
    human: bool = False
    young: bool = False
    kin: str = ""


class Attempt(Model):
    """A check. Success gives the clues in `wins`, and failure those in `anyway`."""

    approach: Approach
    difficulty: Literal["easy", "fair", "hard"] = "fair"
    why: str
    success: str
    failure: str
    wins: tuple[str, ...] = ()
    anyway: tuple[str, ...] = ()


class Timer(Model):
    """A countdown or a counter. `stopped_by` names clues, as an event's `gives` does."""

    name: str
    amount: int
    unit: Unit = "turns"
    secret: bool = False
    text: str
    stopped_by: tuple[str, ...] = ()


class EventOutline(Model):
    """An event. It `gives` clues whatever the dice say, and may wait until the party has the one it `needs`.

    Its `timer` begins when it does.
    """

    name: str
    kind: EventKind
    say: str
    what: str
    react: str = ""
    needs: Literal["", "truth"] = ""
    foes: tuple[str, ...] = ()
    checks: tuple[Attempt, ...] = ()
    gives: tuple[str, ...] = ()
    timer: Timer | None = None


class NamedText(Model):
    name: str
    text: str


class Site(Model):
    """A setting. Clues to it name its landmark, one of `marks`, and say that it is `lure`.

    Of its own clues, `near` leads to the next setting and `far` to the one after.
    """

    names: tuple[str, ...]
    marks: tuple[str, ...]
    lure: str = ""
    look: str
    inhabitants: str = ""
    features: str
    back: str = ""
    map: Look | None = None
    rooms: dict[str, str] = {}
    people: dict[str, Person] = {}
    events: tuple[EventOutline, ...]
    clues: dict[str, NamedText] = {}


class LooseEnd(Model):
    """`answer` is told in a sequel, so its slots are filled from that later story."""

    text: str
    thing: str
    answer: str


class Plot(Model):
    """The frame of one story. Each of `versions` is a set of facts that agree with one another.

    `countdown` names the deadline for the players. When it passes, `deadline` follows and `late` is played.
    """

    theme: str
    titles: tuple[str, ...]
    versions: tuple[dict[str, str], ...]
    gang: str
    one: str
    boss: str = "<villain>"
    robot: str
    seconds: tuple[str, ...] = ()
    briefing: str
    before: str
    plan: str
    twist: str
    goal: str
    deadline: str
    countdown: str
    late: EventOutline
    people: dict[str, Person]
    rule: NamedText
    counter: Timer | None = None
    signs: tuple[str, ...]
    rumours: tuple[str, ...]
    end: LooseEnd
    opening: Site
    secret: Site
    lair: Site


class Lieutenant(Person):
    """The villain's lieutenant, who holds the `gate` and will `turn` for whoever has the `lever`."""

    habit: str
    lever: NamedText
    gate: EventOutline
    turn: EventOutline


class TerrainEvent(NamedText):
    terrains: tuple[str, ...]


class World(Model):
    climate: str
    supplies: Supplies = "uncounted"
    planets: tuple[str, ...]
    ports: tuple[str, ...]
    regions: tuple[str, ...]
    sky: str
    beasts: tuple[str, ...]
    beast: str
    rules: tuple[NamedText, ...]
    attack: EventOutline
    rows: tuple[str, ...]
    terrain_events: tuple[TerrainEvent, ...]


class SidePlot(Model):
    """A further theme, woven in: a `lead` on the trail gives a clue to a `payoff` in a room of the lair."""

    theme: str = ""
    briefing: str
    before: str
    goal: str
    guest: Person
    people: dict[str, Person] = {}
    room: dict[str, str]
    lead: EventOutline
    clue: NamedText
    payoff: EventOutline


class CommonStock(Model):
    he: tuple[str, ...]
    she: tuple[str, ...]
    families: tuple[str, ...]
    looks: tuple[str, ...]
    badges: tuple[str, ...]
    ways: tuple[str, ...]
    rows: tuple[str, ...]
    ambushes: tuple[EventOutline, ...]
    back: EventOutline
    warnings: Timer
    forewarned: EventOutline
    aids: dict[str, str]
    handouts: dict[str, NamedText]
    wrinkles: dict[EventKind, tuple[str, ...]]
    ends: tuple[LooseEnd, ...]
    sequel: SidePlot
    phrases: dict[str, str]


class InProse(Model):
    """What a story without countdowns says in their place. Deadlines and rules go by plot, and events by name."""

    phrases: dict[str, str]
    deadlines: dict[str, str]
    rules: dict[str, str]
    events: dict[str, dict[str, str]]


@cache
def in_prose() -> InProse:
    return InProse.model_validate(load_data(PACKAGE, "in_prose"))


@cache
def common() -> CommonStock:
    return CommonStock.model_validate(load_data(PACKAGE, "common"))


@cache
def listed(folder: str) -> list[str]:
    """The ids in a folder of `data/`."""
    names = (file.name for file in files(PACKAGE).joinpath("data", folder).iterdir())
    return sorted(name.removesuffix(".yaml") for name in names if name.endswith(".yaml"))


def read(model: type[M], folder: str, key: str) -> M:
    found = _read(model, f"{folder}/{key}")
    assert isinstance(found, model)
    return found


@cache
def _read(model: type[Model], path: str) -> Model:
    return model.model_validate(load_data(PACKAGE, path))
