"""A strike in either Frontier game, with the record of its weapon."""

import re
from dataclasses import dataclass
from functools import cached_property

from farstar import plugin as fs
from farstar.systems.frontier_shared.book import Book
from farstar.systems.frontier_shared.characters import supplies
from farstar.systems.frontier_shared.gear_records import Gear, Weapon


@dataclass(frozen=True)
class WeaponStrike(fs.Strike):
    """Each use takes `cost` rounds or SEU from `weapon`, but in melee only a hit does. It also uses up `throws`."""

    kind: str = "inertia"
    weapon: Weapon | None = None
    payload: Weapon | None = None  # Whose stun, poison or blast it has: the weapon, or a grenade launched.
    throws: str = ""
    burst: bool = False
    sweeps: bool = False  # A burst on a map that also catches those next to its target.
    blunt: bool = False
    martial_arts: int = 0  # The skill behind a bare-handed blow, which can knock out.

    @cached_property
    def tags(self) -> frozenset[str]:
        tags, record = set(super().tags), self.payload
        if record and record.skill in ("projectile", "gyrojet"):
            tags.add("projectile")
        if record and record.attack == "gas":
            tags.add("doze" if record.stun else "poison")
        return frozenset(tags)


Attack = fs.Attack[WeaponStrike]


def times(dice: str, count: int) -> str:
    """The dice of so many hits at once."""
    if count > 1 and (pool := re.fullmatch(r"(\d*)d(\d+)([+-]\d+)?", dice.replace(" ", ""))):
        bonus = f"{int(pool[3]) * count:+}" if pool[3] else ""
        return f"{int(pool[1] or 1) * count}d{pool[2]}{bonus}"
    return "+".join([dice] * count) if dice else ""


def bands_nearer(book: Book, actor: fs.Fighter, strike: WeaponStrike) -> int:
    """By how many range bands a sight helps. It does nothing for what is thrown."""
    if not (strike.weapon and strike.weapon.ammo):
        return 0
    return max((gear.bands_nearer for gear in supplies.equipment(book, actor.body)), default=0)


def stopped_by(book: Book, target: fs.Fighter, strike: WeaponStrike) -> Gear | None:
    """The mask or implant that makes the whole attack harmless."""
    shock = strike.weapon and strike.weapon.anti_shock == "all"
    carried = supplies.equipment(book, target.body)
    return next((gear for gear in carried if strike.kind in gear.stops or (shock and gear.anti_shock)), None)


def stun_proof(book: Book, target: fs.Fighter, strike: WeaponStrike) -> bool:
    implant = any(gear.anti_shock for gear in supplies.equipment(book, target.body))
    return target.immune("stun") or bool(implant and strike.weapon and strike.weapon.anti_shock)
