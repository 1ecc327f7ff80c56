"""How a system describes a combatant to the forecast: plain numbers, taken from its own rule code."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from farstar.combat.fighter import Fighter
from farstar.combat.model.opponent import NaturalAttack
from farstar.dice import odds
from farstar.rules.sized_cache import cached_by_size

# What can change the chance to hit as a fight goes on. A situation is the sum of those that hold.
WOUNDED, TARGET_MOVED, BOOSTED = 1, 2, 4
SITUATIONS = range(8)

# Pairs of an amount and its chance.
Spread = tuple[tuple[int, float], ...]
NOTHING: Spread = ((0, 1.0),)
T = TypeVar("T")


@cached_by_size(16, lambda outcomes, *asked, **named: 100 * len(outcomes))
def spread(dice: str, least: int = 0) -> Spread:
    """The amounts that `dice` can come to, none below `least`, each with its chance. No dice come to 0."""
    return changed(tuple(odds(dice or "0").outcomes.items()), lambda amount: max(amount, least))


def changed(amounts: Spread, change: Callable[[int], int], chance: float = 1.0) -> Spread:
    """The spread if `change` befalls each amount with this chance."""
    found: dict[int, float] = {}
    for amount, share in amounts:
        for result, part in ((change(amount), chance), (amount, 1 - chance)):
            found[result] = found.get(result, 0.0) + share * part
    return tuple(sorted(pair for pair in found.items() if pair[1] > 0))


def by_situation(matters: int, figure: Callable[[int], T]) -> tuple[T, ...]:
    """A `figure` for each of the SITUATIONS, worked out once for each mix of the things that it `matters` for."""
    figures = {one: figure(one) for one in SITUATIONS if one & matters == one}
    return tuple(figures[one & matters] for one in SITUATIONS)


@dataclass(frozen=True)
class Shield:
    """`soak(damage, reserve, numpy.minimum)` gives what gets through, the reserve used, and whether the whole
    hit was stopped. The reserve is one of the wearer's `stores` or, with none named, endless.
    """

    soak: Callable[[Any, Any, Any], tuple[Any, Any, Any]]
    store: str = ""


@dataclass(frozen=True)
class Save:
    """The chance to resist when unhurt, less `per_wound` for each point of damage, held within bounds."""

    chance: float = 0.0
    per_wound: float = 0.0
    low: float = 0.0
    high: float = 1.0

    def at(self, wounds: int) -> float:
        """The chance with so much damage taken."""
        return min(max(self.chance - self.per_wound * wounds, self.low), self.high)


@dataclass(frozen=True)
class Blow:
    """One use of an attack on one target. `hit` and `knockout`, the chance that a hit knocks out, have a
    figure for each of the SITUATIONS.

    A hit that no shield stops also `stuns`, or gives `poison` (damage a round, rounds), unless the target
    makes its `save`. A knockout or stun `lasts` some rounds, counting the one it falls in.
    """

    hit: tuple[float, ...]
    damage: Spread = NOTHING
    knockout: tuple[float, ...] = (0.0,) * len(SITUATIONS)
    shields: tuple[Shield, ...] = ()
    stuns: bool = False
    poison: tuple[int, int] = (0, 0)
    save: Save = Save()
    lasts: Spread = NOTHING


@dataclass(frozen=True)
class Clip:
    """A weapon that reloads. `loaded`, `spare` (full loads) and `owed` name stores.

    `owed` is the turns of reloading due before the next load can be used. It starts at 0 for a weapon that has
    not been fired, whose first load is still among the spares, and is set to `turns` as each load is opened.
    """

    loaded: str
    spare: str
    owed: str
    capacity: int
    turns: int = 1


@dataclass(frozen=True)
class Supply:
    """Each use takes `cost` from the clip or, failing that, from the store `pack`. `label` names it."""

    label: str
    cost: int = 1
    pack: str = ""
    clip: Clip | None = None
    only_hits: bool = False

    @classmethod
    def counted(cls, label: str, left: int, stores: dict[str, int], cost: int = 1) -> "Supply":
        """Things that are simply used up, of which `left` are added to `stores`."""
        stores[label] = max(left, 0)
        return cls(label, cost, pack=label)


@dataclass(frozen=True, eq=False)
class AttackProfile:
    """`id` and `settings` are the tracker's manoeuvre. `edges` are its range bands' far edges, nearest first.

    A `melee` attack has one edge, its reach. `blow` is given a target, and one of the edges as the distance.
    """

    id: str
    name: str
    edges: tuple[int, ...]
    blow: Callable[[Fighter, int], Blow]
    melee: bool = False
    rate: int = 1
    supply: Supply | None = None
    natural: NaturalAttack | None = None
    settings: Mapping[str, int | str | bool] = field(default_factory=dict)

    @property
    def extra(self) -> bool:
        """Whether it is made as well as another attack, not in its place."""
        return bool(self.natural and self.natural.extra)

    @property
    def every(self) -> int:
        """How often it can be made: 3 is every third round."""
        return self.natural.every if self.natural else 1


@dataclass(frozen=True)
class Recovery:
    """How a character mends between fights, for the forecast of a whole adventure.

    `rest` is the dice that a day's rest restores. `first_aid` is the dice that it can heal in anyone, once a day each,
    with so many `doses` or, for None, without end.
    """

    rest: str = ""
    first_aid: str = ""
    doses: int | None = None


@dataclass(frozen=True)
class Profile:
    """A combatant as it stands now. It falls when its wounds reach `health`.

    It covers up to `run` in a turn, on its way into a melee attack or else stopping at `contact`. Moving more than
    `walk` makes it a TARGET_MOVED until its next turn or, if it `leaves_cover`, for good. `boost` is the
    chance that a free try as the fight opens leaves it BOOSTED throughout. `drain` is a store, what it loses, and
    every how many rounds. `tactics` and `left_out` are sentences for the forecast's reader, in which `{name}`
    stands for whoever they are true of.
    """

    health: int
    attacks: tuple[AttackProfile, ...]
    stores: Mapping[str, int] = field(default_factory=dict)
    wounded_at: int | None = None
    walk: int = 0
    run: int = 0
    contact: int = 0
    leaves_cover: bool = False
    boost: float = 0.0
    poison: tuple[int, int] = (0, 0)
    drain: tuple[str, int, int] | None = None
    tactics: tuple[str, ...] = ()
    left_out: tuple[str, ...] = ()
