"""The shapes of Star Frontiers' equipment. Distances are in metres, and dice are dice notation."""

from typing import Literal

from farstar.rules.records import Item
from farstar.systems.frontier.records import AbilityId

# What a defense answers to. Bullets, rockets, shrapnel and unpowered blades are all "inertia".
Attack = Literal["laser", "electric", "sonic", "inertia", "needle", "gas", "smoke", "fire", "tangle"]
BANDS = ("point blank", "short", "medium", "long", "extreme")
Ranges = tuple[int | None, int | None, int | None, int | None, int | None]


class Weapon(Item):
    """A gun, hand weapon or grenade. A hand weapon with `ranges` can be thrown, by the Thrown skill."""

    skill: str
    attack: Attack | None  # None when it depends on the grenade fired.
    to_hit: int = 0  # In melee only.
    ranges: Ranges | None = None  # The far edge of each of BANDS; None for a band it lacks.
    rate: int = 1  # Single shots a turn; 0 if it fires only bursts.
    reload_turns: int = 0  # Between shots: 1 is the book's rate of 1/2.

    damage: str | None = None  # For each SEU, if it has a `dial`.
    damage_by_band: tuple[str, ...] = ()  # From point blank outwards.
    burst_damage: str | None = None
    burst_rounds: int = 0
    backblast: str | None = None

    stun: Literal["option", "always"] | None = None
    stun_damage: str | None = None  # Dealt along with the stun, in place of `damage`.
    anti_shock: Literal["stun", "all"] | None = None  # How much of it an anti-shock implant stops.
    avoid_with: AbilityId | None = None  # The roll against its stun or blast. STA is current Stamina.
    avoid_halves: bool = False  # Otherwise a successful roll avoids the effect altogether.

    ammo: tuple[str, ...] = ()  # The ammunition or power packs that feed it, the usual one first.
    capacity: int = 0  # Rounds or SEU in one load; 0 if it only runs from a pack's cord.
    seu: int = 0  # For each shot, or each hit in melee.
    dial: tuple[int, int] | None = None  # The least and most SEU a shot.
    fires_grenades: bool = False

    blast_radius: int = 0
    poison: tuple[int, int] | None = None  # Damage a turn and turns: S5/T10 is (5, 10).
    burn_damage: str | None = None  # On each of the `effect_turns` that follow.
    check_penalty: int = 0
    effect_turns: str | None = None  # How long its stun, fire, choking or hold lasts.

    blunt: bool = False
    heavy: bool = False  # Skill counts one level lower.
    long: bool = False  # Rifles, heavy weapons, spears and polearms.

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
    grams: int
    damage: str
    extra_damage: int  # For each charge after the first.
    attack: Attack


class Ammunition(Item):
    rounds: int


class PowerPack(Item):
    seu: int
    recharge_cost: int | None = None  # Credits an SEU; None if no price is known or it cannot be done.
    weapon_ports: int = 0
    screen_ports: int = 0
    other_ports: int = 0


class Defense(Item):
    """One suit and one screen can be worn together. A screen runs from a pack with a screen port."""

    slot: Literal["suit", "screen"]
    stops: tuple[Attack, ...] = ()
    halves: tuple[Attack, ...] = ()
    wear: int = 0  # The damage a suit absorbs before it is ruined.
    seu_per_hit: int = 0
    damage_per_seu: int = 0  # One SEU drains for each so many points absorbed, rounded up.
    seu_per_minute: int = 0
    disguise: int = 0  # The percentage chance to fool an onlooker.


class Toolkit(Item):
    """Skills and subskills name the toolkit that they need."""


class Drug(Item):
    """One dose."""

    heals: int = 0
    hours: int = 0  # How long it lasts.
    hours_between_doses: int = 0
    treats: Literal["wounds", "stun", "death", "poison", "infection", "disease"] | None = None


class Gear(Item):
    stops: tuple[Attack, ...] = ()
    anti_shock: bool = False
    bands_nearer: int = 0  # A sight makes the range count as this many bands nearer.
