"""What a combatant can do, as data. One form draws the manoeuvres of every system."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Literal

from farstar.combat.fighter import Fighter
from farstar.combat.model.fight import MAX_COMBATANTS
from farstar.combat.model.opponent import Affliction
from farstar.combat.scene import Scene
from farstar.errors import RuleError
from farstar.rules.checks import Check
from farstar.rules.names import either
from farstar.rules.timers import HOUR, MINUTE
from farstar.rules.values import Value
from farstar.space import Square


@dataclass(frozen=True)
class Option:
    """One of a manoeuvre's targets, or of a setting's choices."""

    id: str
    name: str

    @classmethod
    def of(cls, fighters: Iterable[Fighter]) -> tuple["Option", ...]:
        """These fighters, as a manoeuvre's `targets`."""
        return tuple(cls(one.id, one.name) for one in fighters)


@dataclass(frozen=True)
class Setting:
    """A field of a manoeuvre's form. The `common` ones show at once, and the rest are folded away."""

    id: str
    label: str
    kind: Literal["choice", "number", "switch", "text"]
    default: str | int | bool
    options: tuple[Option, ...] = ()
    low: int = 0
    high: int = 0
    common: bool = False

    @classmethod
    def choice(cls, key: str, label: str, options: Mapping[str, str], common: bool = False) -> "Setting":
        """One of `options`, which map id to name. The first is the default."""
        listed = tuple(Option(*option) for option in options.items())
        return cls(key, label, "choice", listed[0].id, listed, common=common)

    @classmethod
    def number(
        cls, key: str, label: str, default: int, low: int, high: int, common: bool = False
    ) -> "Setting":
        """A whole number from `low` to `high`."""
        return cls(key, label, "number", default, low=low, high=high, common=common)

    @classmethod
    def amount(cls, key: str, label: str, default: int, high: int = 100) -> "Setting":
        """A number from 1 up, which the form shows at once."""
        return cls.number(key, label, default, 1, high, common=True)

    @classmethod
    def switch(cls, key: str, label: str, common: bool = False) -> "Setting":
        """On or off. It is always off by default, since a form sends nothing for a box left empty."""
        return cls(key, label, "switch", False, common=common)

    @classmethod
    def text(cls, key: str, label: str) -> "Setting":
        """A line of words, which the form shows at once."""
        return cls(key, label, "text", "", common=True)

    def read(self, given: str | int | bool) -> str | int | bool:
        """The value that `given` stands for, as a form or a program sent it. Raises RuleError if it has none."""
        if self.kind == "text":
            return str(given).strip()
        text = str(given).strip().lower()
        if self.kind == "switch":
            if text not in ("true", "on", "yes", "1", "false", "off", "no", "0", ""):
                raise RuleError(f"{self.label} is either on or off.")
            return text in ("true", "on", "yes", "1")
        if not text:
            return self.default
        if self.kind == "choice":
            if found := [option.id for option in self.options if option.id.lower() == text]:
                return found[0]
            raise RuleError(f"{self.label} can be {either(option.id for option in self.options)}.")
        try:
            if self.low <= int(text) <= self.high:
                return int(text)
        except ValueError:
            pass
        raise RuleError(f"{self.label} must be a whole number from {self.low} to {self.high}.")


@dataclass(frozen=True)
class Manoeuvre:
    """Something that can be done, as its button and form show it.

    It takes from 1 to `most` of `targets`, which come likeliest first, or none if `most` is 0.

    `when` is whether it belongs in a fight, outside one, or both. A `free` one leaves the round's action
    unspent. One that `continues` may follow that action, as a weapon's second shot does. `note` is a few
    words for its button, such as the shots left. One that is `barred` is refused with that reason. One that
    takes a `square` may be given one of the map's, in place of targets or a distance. One that is done to a
    thing says whether the actor must be `beside` it, and names the skill that the actor `lacks` for it.
    """

    id: str
    name: str
    group: Literal["attack", "move", "gear", "care", "hazard", "job"]
    targets: tuple[Option, ...] = ()
    most: int = 0
    settings: tuple[Setting, ...] = ()
    note: str = ""
    barred: str = ""
    when: Literal["fight", "calm", "always"] = "fight"
    free: bool = False
    continues: bool = False
    square: bool = False
    beside: bool = False
    lacks: str = ""


@dataclass(frozen=True)
class Picked:
    """Targets and settings that fit the manoeuvre, with every default filled in."""

    targets: list[Fighter]
    settings: Mapping[str, str | int | bool]
    at: Square | None = None

    @property
    def target(self) -> Fighter:
        """The first target."""
        return self.targets[0]

    def number(self, key: str, absent: int = 0) -> int:
        """A number, or `absent` if the manoeuvre has no such setting."""
        return int(self.settings.get(key, absent))

    def text(self, key: str) -> str:
        """The id chosen or the words typed, or nothing if the manoeuvre has no such setting."""
        return str(self.settings.get(key, ""))

    def on(self, key: str) -> bool:
        """Whether a switch is on. One that the manoeuvre lacks is off."""
        return bool(self.settings.get(key))


@dataclass(frozen=True)
class Takes:
    """The time that something takes outside a fight. It passes for everyone, once the thing is done.

    Attributes:
        resting: Whether it counts as rest.
        idle: Whether it is only waiting, so that whatever falls due meanwhile may cut it short.
        lodged: Whether the party has bed and board, and so uses no supplies and meets no random event.
        patients: The ids of those in care, to whom the time does nothing.
    """

    seconds: int
    resting: bool = False
    idle: bool = False
    lodged: bool = False
    patients: tuple[str, ...] = ()


@dataclass(frozen=True)
class Plan:
    """A manoeuvre that is allowed, and not yet rolled. Only `run` may roll dice or change the scene.

    `run` returns True to keep the turn open, as when shots remain. `chance` overrides the check's, for an
    opposed roll. `shown` is the check's target as players may read it; without it they get the chance alone.
    `damage` and `notes` are for players too, so they hold none of a foe's numbers. `dice` is the
    notation within `damage`.

    On a map, `path` is the squares that the actor would cross. A blast has the squares of its `area`, and the ids
    of those `caught` in it. A burst catches those whom it sweeps. Outside a fight, it may say what time it `takes`.
    """

    run: Callable[[], bool | None]
    check: Check | None = None
    shown: Value | None = None
    chance: float | None = None
    damage: str = ""
    notes: tuple[str, ...] = ()
    dice: str = ""
    path: tuple[Square, ...] = ()
    area: frozenset[Square] = frozenset()
    caught: tuple[str, ...] = ()
    takes: Takes | None = None


@dataclass(frozen=True)
class Offer:
    """A manoeuvre, and how to `plan` it. That raises RuleError if what was picked cannot be done.

    A blow in melee may give its `reach`, so that it need not be weighed against shots at a distant enemy.
    """

    manoeuvre: Manoeuvre
    plan: Callable[[Picked], Plan]
    reach: int | None = None

    @classmethod
    def simple(cls, manoeuvre: Manoeuvre, run: Callable[[], None], check: Check | None = None) -> "Offer":
        """One with nothing to pick. `check` is the roll that `run` makes, so that a preview has its chance."""
        return cls(manoeuvre, lambda _: Plan(run, check, check.target if check else None))

    @classmethod
    def hazard(
        cls,
        scene: Scene,
        key: str,
        name: str,
        befall: Callable[[Picked, Fighter], object],
        *settings: Setting,
    ) -> "Offer":
        """Something that the referee lets `befall` each of any number of the living, in or out of a fight."""

        def run(picked: Picked) -> None:
            for one in picked.targets:
                befall(picked, one)

        targets = Option.of(scene.living)
        manoeuvre = Manoeuvre(key, name, "hazard", targets, MAX_COMBATANTS, settings, when="always")
        return cls(manoeuvre, lambda picked: Plan(partial(run, picked)))

    @classmethod
    def affliction(
        cls,
        scene: Scene,
        kind: Literal["poison", "infection", "disease"],
        expose: Callable[[Scene, Fighter, Affliction], None],
        strength: tuple[str, int],
        duration: tuple[str, int],
    ) -> "Offer":
        """A hazard that will `expose` each target to a dose. `strength` and `duration` are a label and a default."""
        settings = [Setting.amount("strength", *strength), Setting.amount("duration", *duration)]
        if kind == "disease":
            settings.append(Setting.switch("fatal", "Fatal at the end", common=True))

        def befall(picked: Picked, one: Fighter) -> None:
            figures = {key: picked.number(key) for key in ("strength", "duration")}
            expose(scene, one, Affliction(kind=kind, fatal=picked.on("fatal"), **figures))

        return cls.hazard(scene, kind, kind.capitalize(), befall, *settings)

    @classmethod
    def time(
        cls,
        scene: Scene,
        unit: Literal["turns", "rounds", "minutes", "hours", "days"],
        default: int,
        high: int = 100,
        *,
        rest: bool = False,
    ) -> "Offer":
        """Letting time pass outside a fight. What it does to anyone is for `CombatRules.pass_time`.

        Args:
            default: The number of units that the form suggests. `high` is the most that it takes.
            rest: Whether this is the party resting. A system has one of those at most.
        """
        system = scene.rules.system
        lengths = {"minutes": MINUTE, "hours": HOUR, "days": system.day_hours * HOUR}
        seconds = lengths.get(unit, system.round_seconds)

        def plan(picked: Picked) -> Plan:
            return Plan(lambda: None, takes=Takes(picked.number(unit) * seconds, resting=rest, idle=True))

        key, name = ("rest", "Rest") if rest else (unit, f"{unit.capitalize()} pass")
        amount = Setting.amount(unit, unit.capitalize(), default, high)
        return cls(Manoeuvre(key, name, "care", settings=(amount,), when="calm"), plan)
