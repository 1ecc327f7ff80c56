"""The stories in `data/`. Their text holds slots such as `<villain>`, which `slots` fills.

One piece names another by its id within its site, by a site's id, as `goal`, or as `site-id` in another site.
"""

from functools import cache
from importlib.resources import files
from typing import Literal, TypeVar

from farstar.adventure.maps.generating.wilderness import Way
from farstar.adventure.model import EventKind, Supplies, Unit
from farstar.combat.machines.vehicles.roads import GroundId
from farstar.combat.model.things import Attitude, Breakage, Strength, WrittenKind
from farstar.rules.adventure_profile import Approach, Backdrop
from farstar.rules.records import Model, load_data

PACKAGE = "farstar.adventure.generator"
M = TypeVar("M", bound=Model)
Names = tuple[str, ...]


class Person(Model):
    """`fights` is a role in the bestiary. `kin` is someone whose family name this one shares.

    The `young` go by their given names. A suspect's `guilt` gives the words that hold if this one did it.
    """

    role: str
    look: str = ""
    motive: str
    reaction: str
    title: str = ""
    fights: str = ""
    temper: Literal["", "trader", "fighter", "joker"] = ""
    attitude: Attitude = "neutral"
    human: bool = False
    sex: Literal["", "he", "she"] = ""
    young: bool = False
    kin: str = ""
    guilt: dict[str, str] = {}


class Attempt(Model):
    """A check. Success gives what is in `wins` and, with `peace`, spares the fight. Failure gives `anyway`."""

    approach: Approach
    difficulty: Literal["easy", "fair", "hard"] = "fair"
    why: str
    success: str
    failure: str
    wins: Names = ()
    anyway: Names = ()
    peace: bool = False
    hours: float = 0


class Timer(Model):
    """A countdown or a counter. One in an event begins with that event."""

    id: str = "timer"
    name: str
    amount: int
    unit: Unit = "turns"
    secret: bool = False
    text: str
    event: str = ""
    started_by: Names = ()
    stopped_by: Names = ()
    stepped_by: Names = ()


class EventOutline(Model):
    """It `gives` what it names whatever the dice say, and may wait for any of those that it `needs`.

    `room` is a word of a room's name. The last of its `foes` may be `few` or `many`, as in `gang few`, and they begin
    so many metres away. In a `chase` they have the vehicle that `rides` names. `guilty` is added for the culprit.
    """

    id: str = ""
    name: str
    kind: EventKind
    room: str = ""
    say: str
    what: str
    guilty: str = ""
    react: str = ""
    needs: Names = ()
    foes: Names = ()
    distance: int = 0
    chase: GroundId | Literal[""] = ""
    rides: str = ""
    checks: tuple[Attempt, ...] = ()
    gives: Names = ()
    timer: Timer | None = None


class NamedText(Model):
    name: str
    text: str


class ClueOutline(NamedText):
    """`guilty` takes the place of its text at the culprit's site."""

    guilty: str = ""
    to: Names = ()


class RoomOutline(Model):
    """One that is `below` is on a second map, reached by stairs or a lift from the last room above."""

    name: str
    say: str
    note: str
    below: Literal["", "stairs", "lift"] = ""


class ThingOutline(Model):
    """A lock is on its room's door. `level` is for opponents of strength 1.

    `goods` are counted by kind, and `money` in days of one character's pay. `model` is a robot's, or a vehicle's slot.
    """

    id: str
    kind: WrittenKind
    name: str
    room: str = ""
    look: str
    level: int = 1
    reveals: str = ""
    model: str = ""
    mission: str = ""
    goods: dict[str, int] = {}
    money: int = 0
    security: int = 0
    files: tuple[ClueOutline, ...] = ()
    controls: Names = ()
    sets_off: Names = ()
    gives: Names = ()
    timer: str = ""
    strength: Strength = ""
    broken: Breakage = ""
    unlocked: bool = False
    camera: bool = False
    hidden: bool | None = None


class Site(Model):
    """A setting. One that is `extra` is left out of a short adventure, and one with a `suspect` is that person's.

    On a trail, clues to it name one of its `marks` and say that it is `lure`. Of its own clues there, `near` leads
    to the next setting and `far` to the one after.
    """

    names: Names
    marks: Names = ()
    lure: str = ""
    purpose: str = ""
    look: str
    inhabitants: str = ""
    features: str
    extra: bool = False
    suspect: str = ""
    onward: Names = ()
    map: str = ""
    rooms: tuple[RoomOutline, ...] = ()
    people: dict[str, Person] = {}
    events: tuple[EventOutline, ...]
    things: tuple[ThingOutline, ...] = ()
    clues: dict[str, ClueOutline] = {}


class End(Model):
    """A loose end. `answer` is told in a sequel, so its slots are filled from that later story."""

    text: str
    thing: str
    answer: str


class Plot(Model):
    """The frame of one story, whose `sites` are files beside it. The first is `opening`, and one is `lair`.

    The first of its `themes` is the one that it serves best. Each of `versions` is a set of words that agree with one
    another. `gang`, `one`, `robot` and `beast` are its nameless foes, and `ranks` describes those that it uses.
    `countdown` names the deadline, which is `hours` off unless the map decides. When it passes, `deadline` follows
    and `late` is played. Part of the way there, the villain makes a `strike`. The party may save the `ally`, and
    cross the `faction`.
    """

    shape: str
    themes: Names
    climates: Names = ()
    titles: Names
    versions: tuple[dict[str, str], ...]
    sites: Names
    gang: str
    one: str
    boss: str = "<villain>"
    robot: str
    gang_fights: str = "thug"
    robot_model: str = "security"
    ranks: dict[str, str]
    seconds: Names = ()
    briefing: str
    before: str
    plan: str
    twist: str
    goal: str
    obstacles: str
    course: str
    countdown: str
    hours: int = 0
    deadline: str
    late: EventOutline
    strike: EventOutline
    back: EventOutline | None = None
    people: dict[str, Person]
    ally: str
    faction: str
    rule: NamedText
    timers: tuple[Timer, ...] = ()
    clues: dict[str, ClueOutline] = {}
    signs: Names = ()
    rumours: Names
    ends: tuple[End, ...]


class Shape(Model):
    """How a kind of story plays. With a `way` it crosses a wilderness, of hexes so many `metres` wide."""

    name: str
    way: Way | None = None
    metres: int = 8000
    rides: str = ""
    hours_a_site: int = 2
    spare_hours: int = 7
    table: str
    hours_a_roll: float
    terms: str
    rule: NamedText


class Lieutenant(Person):
    """On a trail, the villain's lieutenant, who holds the `gate` and will `turn` for whoever has the `lever`."""

    habit: str
    lever: NamedText
    gate: EventOutline
    turn: EventOutline


class TerrainEvent(NamedText):
    terrains: Names


class Climate(Model):
    """What a journey through such country may meet."""

    supplies: Supplies = "uncounted"
    beasts: Names
    beast: str
    rules: tuple[NamedText, ...]
    attack: EventOutline
    rows: Names
    terrain_events: tuple[TerrainEvent, ...]


class SidePlot(Model):
    """Woven into any plot: a `lead` on the way gives a `clue` to a `payoff` in a `room` of the lair.

    Its `theme` is one of the six or, among the sequels, what play left behind. Some of those have only a lead.
    """

    theme: str
    briefing: str
    before: str
    goal: str = ""
    guest: Person | None = None
    people: dict[str, Person] = {}
    room: RoomOutline | None = None
    lead: EventOutline
    clue: NamedText | None = None
    payoff: EventOutline | None = None


class Stock(Model):
    """Names, looks and the like, for any story."""

    he: Names
    she: Names
    families: Names
    looks: Names
    badges: Names
    ways: Names
    wrinkles: dict[EventKind, Names]


def stock() -> Stock:
    return read(Stock, "stock")


def plain_backdrop() -> Backdrop:
    """For a game that has no setting of its own."""
    return read(Backdrop, "backdrop")


@cache
def phrases() -> dict[str, str]:
    return dict(load_data(PACKAGE, "phrases"))


@cache
def listed(folder: str) -> list[str]:
    """The ids in a folder of `data/`."""
    return sorted(one.name.removesuffix(".yaml") for one in files(PACKAGE).joinpath("data", folder).iterdir())


def plot(key: str) -> Plot:
    return read(Plot, "plots", key, "plot")


def read(model: type[M], *path: str) -> M:
    found = _read(model, "/".join(path))
    assert isinstance(found, model)
    return found


@cache
def _read(model: type[Model], path: str) -> Model:
    return model.model_validate(load_data(PACKAGE, path))
