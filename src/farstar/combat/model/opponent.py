"""Opponents of any system. The system names the numbers, and says what each of them does."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from farstar.rules.limits import Count, Line, Name, Text
from farstar.rules.records import Model, Named, Provenance, notation

Dice = Annotated[Line, AfterValidator(notation)]
Figure = Annotated[int, Field(ge=-100_000, le=100_000)]
Distance = Annotated[int, Field(ge=0, le=100_000)]


class Affliction(Model):
    """Poison S5/T10 is strength 5, duration 10. A disease's strength is its penalty, as a positive number."""

    kind: Literal["poison", "infection", "disease"]
    strength: int = Field(ge=1, le=1000)
    duration: int = Field(ge=1, le=1000)
    fatal: bool = False


class NaturalAttack(Model):
    """A bite, a built-in gun, or any weapon that no list has."""

    name: Name
    damage: Dice = ""
    to_hit: Figure | None = None  # In the system's own terms. None takes the opponent's usual number.
    kind: Line = ""  # One of the system's `attack_kinds`. Empty is a plain blow.
    reach: Distance = 0  # In melee. 0 is the usual reach.
    ranges: tuple[Distance, ...] = Field(default=(), max_length=5)  # Each band's far edge. Empty is melee.
    rate: int = Field(default=1, ge=1, le=20)  # Uses a round.
    merges: bool = False  # Several of a round's uses can be joined into one roll, with all their dice.
    extra: bool = False  # Made as well as another attack, not in its place.
    shots: int | None = Field(default=None, ge=1, le=1000)  # Uses in a whole fight.
    every: int = Field(default=1, ge=1, le=100)  # 3 is every third round.
    stuns: bool = False
    affliction: Affliction | None = None
    later_damage: Dice = ""  # Follows a hit, once `later_rounds` have passed.
    later_rounds: Dice = ""
    snares: Line = ""  # The score rolled to get free. Until then the victim is hit without a roll.


class Trait(Model):
    """`against` holds the system's `attack_kinds`. `evades` takes `amount` off the chance to be hit by them.

    A `note` is for the referee to apply.
    """

    effect: Literal["immune", "halves", "evades", "note"]
    against: tuple[Name, ...] = Field(default=(), max_length=20)
    amount: Figure = 0
    about: Line = ""


class Programming(Model):
    """What a roboticist finds inside a robot. `programs` are by name, and `battery` is its parabattery's type."""

    level: int = Field(default=1, ge=1, le=6)
    programs: tuple[Name, ...] = Field(default=(), max_length=50)
    locked: bool = False
    mission: Line = ""
    functions: tuple[Line, ...] = Field(default=(), max_length=50)
    battery: int = Field(default=1, ge=1, le=4)


class Opponent(Model):
    """An NPC, robot or creature as it stands before any fight.

    `kind` is one of the system's `opponent_kinds`. `stats` and `choices` are keyed by its `stats`; one left
    out takes its default. `gear` is item id to count, and must include ammunition. `number` is how many are
    usually met.
    """

    id: Name
    system: Name
    name: Name
    kind: Name = "npc"
    about: Text = ""
    provenance: Provenance = "default"
    number: Dice = ""
    stats: dict[Name, Figure] = Field(default={}, max_length=50)
    choices: dict[Name, Name] = Field(default={}, max_length=50)
    skills: dict[Name, Figure] = Field(default={}, max_length=50)
    gear: dict[Name, Count] = Field(default={}, max_length=50)
    attacks: tuple[NaturalAttack, ...] = Field(default=(), max_length=12)
    traits: tuple[Trait, ...] = Field(default=(), max_length=20)
    programming: Programming | None = None


@dataclass(frozen=True)
class Stat:
    """A line of the opponent editor: a number for `Opponent.stats` or, with `options`, one of its `choices`.

    With no `default`, one that is left out is worked out from the rest. `kinds` are the kinds of opponent
    that an editor should ask it of; empty means all.
    """

    id: str
    name: str
    default: int | str | None = None
    bounds: tuple[int, int] = (0, 1000)
    options: tuple[Named, ...] = ()
    kinds: tuple[str, ...] = ()
    about: str = ""

    def applies_to(self, kind: str) -> bool:
        """Whether an opponent of this kind has it."""
        return not self.kinds or kind in self.kinds


def harm_text(damage: str, stuns: bool, joiner: str = "and") -> str:
    """What a hit does, for reading: `2d10`, `stun`, `2d10 and stun`, or nothing."""
    if not stuns:
        return damage
    return f"{damage} {joiner} stun" if damage else "stun"
