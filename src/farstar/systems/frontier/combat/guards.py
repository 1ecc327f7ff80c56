"""What stands between a hit and the body: screen, suit, mask and hide."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from farstar.combat.scene import Fighter
from farstar.systems.frontier.combat.strikes import Strike
from farstar.systems.frontier.opponents import stats
from farstar.systems.frontier_shared.book import Book
from farstar.systems.frontier_shared.characters import supplies
from farstar.systems.frontier_shared.gear_records import Defense

ENDLESS = 10**6


@dataclass(frozen=True)
class Guard:
    """Takes the `whole` of a hit, or the larger half, while its `reserve` of SEU or suit points lasts.

    A hit costs `per_hit` of the reserve or, if that is 0, one for each `points` taken. Only a `defense` runs
    down. A screen's reserve is the same pack that feeds its wearer's weapons.
    """

    name: str
    whole: bool
    reserve: int = ENDLESS
    per_hit: int = 0
    points: int = 1
    defense: Defense | None = None

    def soak(self, damage: Any, reserve: Any, least: Callable[[Any, Any], Any] = min) -> tuple[Any, Any, Any]:
        """The damage let through, the reserve used, and whether the hit is stopped, stun and poison included.

        It takes whole numbers, or arrays of them if `least` is `numpy.minimum`.
        """
        wanted = damage if self.whole else (damage + 1) // 2
        works = reserve >= max(self.per_hit, 1)
        if self.per_hit:
            taken, cost = wanted * works, self.per_hit * works
        else:
            taken = least(wanted, reserve * self.points)
            cost = -(-taken // self.points)
        return damage - taken, cost, works & (taken == damage) & self.whole


def guards(book: Book, target: Fighter, strike: Strike) -> list[Guard]:
    """Those that answer to this strike, in the order that they act."""
    body, tags = target.body, strike.tags
    if stats.immune(target, *tags):
        return [Guard("nature", True)]
    shock = strike.weapon and strike.weapon.anti_shock == "all"
    for gear in supplies.equipment(book, body):
        if tags & {*gear.stops} or (shock and gear.anti_shock):
            return [Guard(gear.name.lower(), True)]
    found = []
    for slot in ("screen", "suit"):
        if (worn := supplies.worn(book, body, slot)) and tags & {*worn.stops, *worn.halves}:
            left, whole = supplies.reserve(book, body, worn), bool(tags & {*worn.stops})
            found.append(
                Guard(worn.name.lower(), whole, left, worn.seu_per_hit, worn.damage_per_seu or 1, worn)
            )
    traits = target.foe.traits if target.foe else ()
    if any(trait.effect == "halves" and tags & {*trait.against} for trait in traits):
        found.append(Guard("hide", False))
    return found


def stun_proof(book: Book, target: Fighter, strike: Strike) -> bool:
    implant = any(gear.anti_shock for gear in supplies.equipment(book, target.body))
    return stats.immune(target, "stun") or bool(implant and strike.weapon and strike.weapon.anti_shock)
