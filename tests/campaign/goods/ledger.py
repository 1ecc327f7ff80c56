"""Adds up a campaign's goods straight from what is stored, without the code that moves them."""

from collections import Counter

from farstar.campaign.core.context import system_of
from farstar.systems import get_system


def totals(campaign):
    """All the `credits`, and for each item `("count", item)` and `("used", item)`. Zeroes are left out.

    It takes in every character, retired or not, foes and companions, cargo, the locker and the purse. What is used is
    in rounds, SEU or points of wear. An own item goes by its description, since its key differs between holders.
    """
    found = Counter(credits=sum(purse.credits for purse in campaign.purses.values()))
    for character in campaign.characters.values():
        items = get_system(character.system).serving(character).gear_of(character)
        found.update(carried(character.gear, character.counters, items, character.own_items))
    for one in (*(campaign.fight.combatants if campaign.fight else ()), *campaign.between_fights.values()):
        if one.group:
            found.update(carried(one.gear, one.counters, system_of(campaign).items))
    cargo = (lot for state in campaign.thing_states.values() for lot in state.cargo)
    for lot in (*campaign.locker.values(), *cargo):
        item = identity(lot.item, {**lot.needs, lot.item: lot.own} if lot.own else {})
        found["count", item] += lot.count
        # What is "used" of a gun is only the reloading that it is owed.
        if not _is_gun(lot, system_of(campaign).items):
            found["used", item] += lot.used * lot.count
    return {key: number for key, number in found.items() if number}


def carried(gear, counters, items, own_items=None):
    """The same sums for one body. `items` are the records of all that it could have."""
    own_items, found = own_items or {}, Counter(credits=counters.get("credits", 0))
    for key, count in gear.items():
        found["count", identity(key, own_items)] += count
    for counter, number in counters.items():
        kind, _, key = counter.partition(":")
        if kind == "spare":
            key, _, each = key.rpartition(":")
            found["used", identity(key, own_items)] += int(each) * number
        elif kind in ("fired", "drawn", "wear"):
            # Star Frontiers counts rounds on the gun, and D30 on the magazine.
            ammo = getattr(items.get(key), "ammo", None)
            key = ammo[0] if kind == "fired" and isinstance(ammo, tuple) and ammo else key
            found["used", identity(key, own_items)] += number
    return found


def identity(key, own_items):
    if key not in own_items:
        return key
    own = own_items[key]
    figures = {name: identity(text, own_items) for name, text in (own.figures or {}).items()}
    return repr((own.model_dump(exclude={"figures"}), sorted(figures.items())))


def _is_gun(lot, items):
    if lot.own and not lot.own.like:
        return bool(lot.own.damage or "ammo" in (lot.own.figures or {}))
    return bool(getattr(items.get(lot.own.like if lot.own else lot.item), "ammo", None))
