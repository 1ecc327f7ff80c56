"""What a combatant can do, as data. One form draws the manoeuvres of every system."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Literal

from farstar.combat.model.fight import MAX_COMBATANTS
from farstar.combat.scene import Fighter
from farstar.errors import RuleError
from farstar.rules.checks import Check
from farstar.rules.names import either
from farstar.rules.values import Value


@dataclass(frozen=True)
class Option:
    id: str
    name: str


@dataclass(frozen=True)
class Setting:
    """A form shows the `common` ones at once, and folds the rest away."""

    id: str
    label: str
    kind: Literal["choice", "number", "switch"]
    default: str | int | bool
    options: tuple[Option, ...] = ()
    low: int = 0
    high: int = 0
    common: bool = False

    def read(self, given: str | int | bool) -> str | int | bool:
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


def choice(key: str, label: str, options: Mapping[str, str], common: bool = False) -> Setting:
    """`options` is id to name. The first is the default."""
    listed = tuple(Option(*option) for option in options.items())
    return Setting(key, label, "choice", listed[0].id, listed, common=common)


def number(key: str, label: str, default: int, low: int, high: int, common: bool = False) -> Setting:
    return Setting(key, label, "number", default, low=low, high=high, common=common)


def dial(key: str, label: str, default: int, high: int = 100) -> Setting:
    """A number from 1 up, which the form shows at once."""
    return number(key, label, default, 1, high, common=True)


def switch(key: str, label: str, common: bool = False) -> Setting:
    """Always off by default, since a form sends nothing for a box left empty."""
    return Setting(key, label, "switch", False, common=common)


def options(fighters: Iterable[Fighter]) -> tuple[Option, ...]:
    return tuple(Option(one.id, one.name) for one in fighters)


@dataclass(frozen=True)
class Manoeuvre:
    """It takes from 1 to `most` of `targets`, which come likeliest first, or none if `most` is 0.

    `when` is whether it belongs in a fight, outside one, or both. A `free` one leaves the round's action
    unspent. One that `continues` may follow that action, as a weapon's second shot does. `note` is a few
    words for its button, such as the shots left. One that is `barred` is refused with that reason.
    """

    id: str
    name: str
    group: Literal["attack", "move", "gear", "care", "hazard"]
    targets: tuple[Option, ...] = ()
    most: int = 0
    settings: tuple[Setting, ...] = ()
    note: str = ""
    barred: str = ""
    when: Literal["fight", "calm", "always"] = "fight"
    free: bool = False
    continues: bool = False


@dataclass(frozen=True)
class Picked:
    """Targets and settings that fit the manoeuvre, with every default filled in."""

    targets: list[Fighter]
    settings: Mapping[str, str | int | bool]

    @property
    def target(self) -> Fighter:
        return self.targets[0]

    def number(self, key: str, absent: int = 0) -> int:
        return int(self.settings.get(key, absent))

    def text(self, key: str) -> str:
        return str(self.settings.get(key, ""))

    def on(self, key: str) -> bool:
        return bool(self.settings.get(key))


@dataclass(frozen=True)
class Plan:
    """A manoeuvre that is allowed, and not yet rolled. Only `run` may roll dice or change the scene.

    `run` returns True to keep the turn open, as when shots remain. `chance` overrides the check's, for an
    opposed roll. `shown` is the check's target as players may read it; without it they get the chance alone.
    `damage` and `notes` are for players too, so they hold none of a foe's numbers.
    """

    run: Callable[[], bool | None]
    check: Check | None = None
    shown: Value | None = None
    chance: float | None = None
    damage: str = ""
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Offer:
    """`plan` raises RuleError if what was picked cannot be done, such as a shot out of range."""

    manoeuvre: Manoeuvre
    plan: Callable[[Picked], Plan]


def simple(manoeuvre: Manoeuvre, run: Callable[[], None], check: Check | None = None) -> Offer:
    """One with nothing to pick. `check` is the roll that `run` makes, so that a preview can give its chance."""
    return Offer(manoeuvre, lambda _: Plan(run, check, check.target if check else None))


def hazard(
    targets: tuple[Option, ...],
    key: str,
    name: str,
    befall: Callable[[Picked, Fighter], object],
    *settings: Setting,
) -> Offer:
    """Something that the referee lets befall each of any number of `targets`."""

    def run(picked: Picked) -> None:
        for one in picked.targets:
            befall(picked, one)

    manoeuvre = Manoeuvre(key, name, "hazard", targets, MAX_COMBATANTS, settings, when="always")
    return Offer(manoeuvre, lambda picked: Plan(partial(run, picked)))
