"""A way to attack, and one attack as it is aimed and rolled."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, Self, TypeVar

from farstar.combat.fighter import REACH, RULED, Fighter
from farstar.combat.model.fight import SNARED
from farstar.combat.model.opponent import NaturalAttack
from farstar.combat.movement import STAY, Mover, Step
from farstar.combat.offers import Picked
from farstar.combat.scene import Scene
from farstar.rules.checks import Check
from farstar.rules.values import Term, Value
from farstar.space import Square


@dataclass(frozen=True)
class Strike:
    """One way that a fighter can attack, as plain numbers: a weapon, a bite, or bare hands.

    Attributes:
        id: The id of its manoeuvre.
        terms: Its number to hit, in the system's own terms, before anything about the target.
        damage: Dice notation, or nothing.
        kind: One of the system's `attack_kinds`, which defences answer to.
        ranges: Each range band's far edge, nearest first, with None for a band that it lacks. In melee, none.
        reach: How far it carries in melee.
        rate: How often it can be made in a round.
        ammo: What each use takes `cost` of, by whatever id the system's `uses_left` and `spend` know it.
        blast: The radius within which it catches other targets too.
        most_targets: How many targets may be picked.
        joined: How many of its uses this one roll stands for.
        direct: Whether it counts as a melee or a ranged attack. A fire or a mind attack does not.
        natural: The opponent's own attack that it is.
    """

    id: str
    name: str
    terms: tuple[Term, ...] = ()
    melee: bool = False
    damage: str = ""
    kind: str = ""
    ranges: tuple[int | None, ...] = ()
    reach: int = REACH
    rate: int = 1
    stuns: bool = False
    ammo: str = ""
    cost: int = 0
    blast: int = 0
    most_targets: int = 1
    joined: int = 1
    direct: bool = True
    natural: NaturalAttack | None = None

    @classmethod
    def of(cls, key: str, attack: NaturalAttack, terms: tuple[Term, ...], **changes: Any) -> Self:
        """The strike of a natural attack, with the id `key`. `changes` replace any of its fields."""
        fields: dict[str, Any] = {
            "melee": not attack.ranges,
            "damage": attack.damage,
            "kind": attack.kind,
            "ranges": attack.ranges,
            "reach": attack.reach or REACH,
            "rate": attack.rate,
            "stuns": attack.stuns,
            "natural": attack,
        }
        return cls(key, attack.name, terms, **(fields | changes))

    @property
    def number(self) -> int:
        """The sum of its `terms`."""
        return int(sum(term.amount for term in self.terms))

    @property
    def extra(self) -> bool:
        """Whether it is made as well as the round's action."""
        return bool(self.natural and self.natural.extra)

    @property
    def furthest(self) -> int:
        """How far it carries."""
        return self.reach if self.melee else max((edge or 0 for edge in self.ranges), default=0)

    @cached_property
    def tags(self) -> frozenset[str]:
        """Every kind of attack that it counts as, for immunities and other traits."""
        if not self.direct:
            return frozenset({self.kind})
        return frozenset({self.kind, "melee" if self.melee else "ranged"})

    def recovering(self, scene: Scene, fighter: Fighter) -> bool:
        """Whether it is a natural attack that was made in an earlier round, and is not yet ready again."""
        return scene.round < fighter.state.ready_in_round.get(self.id, 0) and not fighter.made(self.id)

    def band(self, distance: int) -> int | None:
        """The range band at this distance, counted from 0. None is out of range."""
        return next((n for n, edge in enumerate(self.ranges) if edge and distance <= edge), None)


# A system whose weapons need more figures subclasses Strike.
S = TypeVar("S", bound=Strike)


@dataclass(frozen=True)
class Attack(Generic[S]):
    """A strike as it is set and aimed.

    Attributes:
        mover: The attacker, in its scene.
        picked: The targets and settings.
        step: How the attacker moves first, to get within reach.
        rolls: How many times it is made, unless the target falls first.
        on_thing: What a hit does in place of `AttackRules.land`, when the target stands in for a thing.
    """

    mover: Mover
    strike: S
    picked: Picked
    step: Step = STAY
    rolls: int = 1
    on_thing: Callable[["Attack[Any]"], None] | None = None

    @property
    def scene(self) -> Scene:
        """The fight that it is made in."""
        return self.mover.scene

    @property
    def actor(self) -> Fighter:
        """The attacker."""
        return self.mover.actor

    @property
    def target(self) -> Fighter:
        """The first target, at whom it is aimed. For a blast on a map, it is a stand-in for the `mark`."""
        return self.picked.target

    @property
    def mark(self) -> Square | None:
        """The square that a blast on a map is aimed at."""
        return self.target.at if self.target.is_mark else None

    @property
    def sightline(self) -> list[str]:
        """What the map or a ruling says of a shot, such as `14 m, hard cover from a wall`. Otherwise nothing."""
        actor, target = self.actor, self.target
        if self.strike.melee or not (actor.at or actor.ruling.model_fields_set):
            return []
        line = f"{actor.distance(target)} {self.scene.rules.distance_unit}"
        line += "" if actor.ruling.distance is None else f" {RULED}"
        if actor.ruling.sight or "seen" in (actor.state.sight, target.state.sight):
            line += f", in sight {RULED}"
        cover, cause = target.shelter_from(actor)
        if name := next((one.name.lower() for one in self.scene.rules.covers if one.id == cover), ""):
            line += f", {name}" + (f" {cause}" if cause == RULED else f" from {cause}" if cause else "")
        return [line]

    @property
    def targets(self) -> list[Fighter]:
        """Everyone whom a hit would harm."""
        return self.picked.targets

    @property
    def modifier(self) -> Term:
        """The `modifier` typed into its form."""
        return Term(self.picked.number("modifier"), "modifier")

    @property
    def target_snared(self) -> bool:
        """Whether this is a melee attack on someone whom the attacker has trapped."""
        trap = self.target.effect(SNARED)
        return self.strike.melee and trap is not None and trap.source == self.actor.id


@dataclass(frozen=True)
class ToHit:
    """What decides whether an attack hits.

    Attributes:
        check: The roll. The referee sees its whole working.
        shown: Its number as a player may read it, so with none of a foe's numbers in it. With None, players get
            the chance alone.
        chance: From 0 to 1, in place of the check's. A system that gives this must also `roll` for itself.
        sure: Whether it hits without a roll.
        caveat: Follows `shown` in the log, to say what has been left out of it.
    """

    check: Check | None = None
    shown: Value | None = None
    chance: float | None = None
    sure: bool = False
    caveat: str = ""

    @property
    def odds(self) -> float:
        """The chance of a hit, from 0 to 1, however it is decided."""
        if self.sure:
            return 1.0
        if self.chance is not None:
            return self.chance
        return self.check.chance if self.check else 1.0


@dataclass(frozen=True)
class AttackRoll:
    """Whether an attack `hit`, and the number `rolled`, which is None if nothing was."""

    hit: bool
    rolled: int | None = None
