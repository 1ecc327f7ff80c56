"""Clips, packs and grenades as the forecast counts them. The B/X conversion shares it."""

from farstar.combat.forecast.profiles import Clip, Supply
from farstar.rules.character import Character
from farstar.systems.frontier import supplies
from farstar.systems.frontier.book import Book
from farstar.systems.frontier.gear_records import Weapon

PACK = "pack"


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


def counted(label: str, left: int, stores: dict[str, int]) -> Supply:
    """Things that are simply used up, one at a time."""
    stores[label] = max(left, 0)
    return Supply(label, pack=label)
