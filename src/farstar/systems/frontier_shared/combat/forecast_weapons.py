"""How the forecast feeds, sets and leaves out weapons. The B/X conversion shares it."""

from collections.abc import Iterable, Iterator

from farstar.combat.profiles import Clip, Supply
from farstar.rules.character.model import Character
from farstar.systems.frontier_shared.book import Book
from farstar.systems.frontier_shared.characters import supplies
from farstar.systems.frontier_shared.gear_records import Weapon

PACK = "pack"
RAGES = "Battle rage is tried at once, by {name}."


def feed(
    book: Book, body: Character, weapon: Weapon, cost: int, melee: bool, stores: dict[str, int]
) -> Supply:
    """What a weapon draws on, which is added to `stores`."""
    stores[PACK], clip = supplies.charge(book, body), None
    if weapon.capacity:
        key, turns = weapon.id, max(weapon.reload_turns, 1)
        clip = Clip(f"loaded:{key}", f"spare:{weapon.ammo[0]}", f"owed:{key}", weapon.capacity, turns)
        opened = supplies.loaded(book, body, weapon) * bool(body.count(f"fired:{key}"))
        stores[clip.loaded], stores[clip.owed] = opened, turns if opened else body.count(f"empty:{key}")
        stores[clip.spare] = (supplies.in_clips(book, body, weapon) - opened) // weapon.capacity
    label = "SEU" if weapon.powered else f"{weapon.name.lower()} rounds"
    return Supply(label, cost, PACK * weapon.powered, clip, only_hits=melee)


def dials(weapon: Weapon | None, usual: int) -> list[int]:
    """A laser's usual setting and its lowest. Any other weapon has only 0."""
    if not weapon or not weapon.dial:
        return [0]
    low, high = weapon.dial
    return sorted({max(min(usual, high), low), low}, reverse=True)


def unused(weapon: Weapon | None, melee: bool) -> bool:
    """Blades stay in the hand, and grenades that burn, smoke or need a launcher stay on the belt."""
    if not weapon:
        return False
    thrown_blade = weapon.melee and not melee
    return bool(thrown_blade or weapon.fires_grenades or weapon.burn_damage or weapon.attack == "smoke")


def left_out(carried: Iterable[tuple[Weapon | None, bool]]) -> Iterator[str]:
    """Of each weapon, with whether that use of it is in melee."""
    for weapon, melee in carried:
        if weapon and unused(weapon, melee):
            yield f"{'Throwing the' if weapon.melee else 'The'} {weapon.name.lower()} carried by {{name}}."


def tactics(weapons: Iterable[Weapon | None], usual_dial: int) -> Iterator[str]:
    for weapon in filter(None, weapons):
        if weapon.dial:
            yield f"Lasers are set to {usual_dial} SEU if they allow it, and lower only for the last shots."
        if weapon.stun == "option":
            yield "Weapons that can wound or stun are set to wound."
        if weapon.burst_damage or weapon.blast_radius:
            yield "Everyone is spread out, so a burst or a grenade catches one enemy."
