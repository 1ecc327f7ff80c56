"""The shapes of Star Frontiers' equipment. Distances are in metres, and dice are dice notation."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from farstar.rules.records import Item, Notation, Whole
from farstar.systems.frontier_shared.records import AbilityId

# What a defense answers to. Bullets, rockets, shrapnel and unpowered blades are all "inertia".
AttackKind = Literal["laser", "electric", "sonic", "inertia", "needle", "gas", "smoke", "fire", "tangle"]
BANDS = ("point blank", "short", "medium", "long", "extreme")
Ranges = tuple[int | None, int | None, int | None, int | None, int | None]
# Kept without spaces, so that `1d10 + 2` is joined to other dice and converted just as `1d10+2` is.
Dice = Annotated[Notation, AfterValidator(lambda dice: "".join(dice.split()))]


class Weapon(Item):
    """A gun, hand weapon or grenade. A hand weapon with `ranges` can be thrown, by the Thrown skill."""

    skill: str
    attack: AttackKind | None  # None when it depends on the grenade fired.
    to_hit: int = 0  # In melee only.
    ranges: Ranges | None = None  # The far edge of each of BANDS; None for a band it lacks.
    rate: int = Field(default=1, ge=0, le=20)  # Single shots a turn; 0 if it fires only bursts.
    reload_turns: Whole = 0  # Between shots: 1 is the book's rate of 1/2.

    damage: Dice | None = None  # For each SEU, if it has a `dial`.
    damage_by_band: tuple[Dice, ...] = ()  # From point blank outwards.
    burst_damage: Dice | None = None
    burst_rounds: Whole = 0
    backblast: Dice | None = None

    stun: Literal["option", "always"] | None = None
    stun_damage: Dice | None = None  # Dealt along with the stun, in place of `damage`.
    anti_shock: Literal["stun", "all"] | None = None  # How much of it an anti-shock implant stops.
    avoid_with: AbilityId | None = None  # The roll against its stun or blast. STA is current Stamina.
    avoid_halves: bool = False  # Otherwise a successful roll avoids the effect altogether.

    ammo: tuple[str, ...] = ()  # The ammunition or power packs that feed it, the usual one first.
    capacity: Whole = 0  # Rounds or SEU in one load; 0 if it only runs from a pack's cord.
    seu: Whole = 0  # For each shot, or each hit in melee.
    dial: tuple[int, int] | None = None  # The least and most SEU a shot.
    fires_grenades: bool = False

    blast_radius: Whole = 0
    poison: tuple[int, int] | None = None  # Damage a turn and turns: S5/T10 is (5, 10).
    burn_damage: Dice | None = None  # On each of the `effect_turns` that follow.
    check_penalty: int = 0
    effect_turns: Dice | None = None  # How long its stun, fire, choking or hold lasts.

    blunt: bool = False
    heavy: bool = False  # Skill counts one level lower.
    long: bool = False  # Rifles, heavy weapons, spears and polearms.

    @model_validator(mode="after")
    def _can_be_used(self) -> Self:
        edges = [edge for edge in self.ranges or () if edge is not None]
        if (self.ranges or not self.melee) and not (edges and edges[0] > 0 and edges == sorted(edges)):
            raise ValueError("its ranges must be five distances that rise, with null for a band it lacks")
        if self.dial and not 1 <= self.dial[0] <= self.dial[1] <= 100:
            raise ValueError("its dial must run upwards, between 1 and 100")
        if self.powered and not self.ammo:
            raise ValueError("it uses SEU, so its ammo must name a power pack")
        if self.ammo and not self.powered and not self.capacity:
            raise ValueError("it needs a capacity, the rounds in one load")
        if self.burst_damage and not self.burst_rounds:
            raise ValueError("a burst needs its burst_rounds")
        return self

    @property
    def melee(self) -> bool:
        return self.skill == "melee"

    @property
    def grenade(self) -> bool:
        return self.blast_radius > 0

    @property
    def powered(self) -> bool:
        return self.seu > 0 or self.dial is not None


class Explosive(Item):
    grams: Whole
    damage: Dice
    extra_damage: Whole  # For each charge after the first.
    attack: AttackKind


class Ammunition(Item):
    rounds: int = Field(ge=1)


class PowerPack(Item):
    seu: Whole
    recharge_cost: Whole | None = None  # Credits an SEU; None if no price is known or it cannot be done.
    weapon_ports: Whole = 0
    screen_ports: Whole = 0
    other_ports: Whole = 0


class Defense(Item):
    """One suit and one screen can be worn together. A screen runs from a pack with a screen port."""

    slot: Literal["suit", "screen"]
    stops: tuple[AttackKind, ...] = ()
    halves: tuple[AttackKind, ...] = ()
    wear: Whole = 0  # The damage a suit absorbs before it is ruined.
    seu_per_hit: Whole = 0
    damage_per_seu: Whole = 0  # One SEU drains for each so many points absorbed, rounded up.
    seu_per_minute: Whole = 0
    disguise: Whole = 0  # The percentage chance to fool an onlooker.


class Toolkit(Item):
    """Skills and subskills name the toolkit that they need."""


class Drug(Item):
    """One dose."""

    heals: Whole = 0
    hours: Whole = 0  # How long it lasts.
    hours_between_doses: Whole = 0
    treats: Literal["wounds", "stun", "death", "poison", "infection", "disease"] | None = None


class Gear(Item):
    stops: tuple[AttackKind, ...] = ()
    anti_shock: bool = False
    bands_nearer: Whole = 0  # A sight makes the range count as this many bands nearer.
    fights_as: str | None = None  # The weapon whose figures it takes in a fight.

    def wielded(self, like: Weapon) -> Weapon:
        """With its own name, price and mass, and the rest from `like`. Each field keeps its mark."""
        own = {field: getattr(self, field) for field in Item.model_fields}
        borrowed = [field for field in Weapon.model_fields if field not in own]
        for mark in ("unverified", "default", "house"):
            kept = [field for field in own[mark] if field in own]
            own[mark] = (*kept, *(field for field in borrowed if like.mark(field) == mark))
        return like.model_copy(update=own)
