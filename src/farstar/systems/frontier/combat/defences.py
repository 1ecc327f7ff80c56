"""What stands between a hit and the body: screen, suit, mask and hide."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from farstar import plugin as fs
from farstar.systems.frontier_shared.book import Book
from farstar.systems.frontier_shared.characters import supplies
from farstar.systems.frontier_shared.combat.strikes import WeaponStrike, stopped_by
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


def against(book: Book, target: fs.Fighter, strike: WeaponStrike) -> list[Guard]:
    """Those that answer to this strike, in the order that they act."""
    if target.immune(*strike.tags):
        return [Guard("nature", True)]
    if gear := stopped_by(book, target, strike):
        return [Guard(gear.name.lower(), True)]
    found = []
    for slot in ("screen", "suit"):
        if (worn := supplies.worn(book, target.body, slot)) and strike.kind in (*worn.stops, *worn.halves):
            left, whole = supplies.reserve(book, target.body, worn), strike.kind in worn.stops
            points = worn.damage_per_seu or 1
            found.append(Guard(worn.name.lower(), whole, left, worn.seu_per_hit, points, worn))
    return [*found, Guard("hide", False)] if target.traits("halves", strike.tags) else found


def defend(
    book: Book, scene: fs.Scene, target: fs.Fighter, strike: WeaponStrike, damage: int
) -> tuple[int, bool]:
    """Wears the defences down, and reports it. Returns the damage let through, and whether the hit is stopped."""
    for guard in against(book, target, strike):
        through, cost, stopped = guard.soak(damage, guard.reserve)
        if not stopped and through == damage and not cost:
            continue
        text = f"{target.name}'s {guard.name} {'stops it' if stopped else 'takes part of it'}."
        numbers = [f"Absorbed: {damage - through}."] if damage else []
        if guard.defense:
            supplies.drain(book, target.body, guard.defense, cost)
            screen = guard.defense.slot == "screen"
            left = fs.quantity(guard.reserve - cost, "SEU" if screen else "points")
            numbers.append(f"The {'screen' if screen else 'suit'} has {left} left.")
            if not screen and cost == guard.reserve:
                text += " It is ruined."
        scene.say_of(target, text, " ".join(numbers))
        if stopped:
            return 0, True
        damage = through
    return damage, False
