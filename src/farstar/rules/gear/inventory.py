"""Buying, selling and carrying."""

from farstar.errors import RuleError
from farstar.rules.character.actions import OWN, Buy, Edit, Gain, Lose, OwnItem, Sell, Stow
from farstar.rules.character.model import Character, tally
from farstar.rules.gear.own_edits import item_at_version, joined_edits
from farstar.rules.gear.own_items import by_ids, naming
from farstar.rules.names import find, free_key, matches, same_name, slug
from farstar.rules.records import Item, Named
from farstar.rules.system import RuleSystem

# A key is part of the ids of checks and manoeuvres, which have 80 characters.
KEY_LENGTH = 50


def resale(item: Item) -> int:
    """What one sells for: half its list price, rounded down."""
    return item.cost // 2


def give(system: RuleSystem, character: Character, item: Item, count: int = 1, stowed: bool = False) -> None:
    if stowed:
        character.stowed[item.id] = 1
    elif barred := system.item_barred(character, item):
        raise RuleError(barred)
    tally(character.gear, item.id, count)
    for inside, each in item.contents.items():
        tally(character.gear, inside, each * count)


def buy(system: RuleSystem, character: Character, action: Buy) -> str:
    item = define(system, character, action.own) if action.own else _known(system, character, action.item)
    if action.price is None and item.id in character.own_items:
        raise RuleError(f"{item.name} has no list price. Say what it costs.")
    each = item.cost if action.price is None else action.price
    cost, funds = each * action.count, character.count("credits")
    give(system, character, item, action.count)
    if cost > funds:
        nearest = f"That buys {funds // each}." if funds >= each > 0 else f"That is {cost - funds} short."
        raise RuleError(
            f"{counted(item.name, action.count)} costs {cost} {system.money}, "
            f"and {character.name or 'the character'} has {funds}. {nearest}"
        )
    character.add("credits", -cost)
    return f"Bought {counted(item.name, action.count)} for {cost} {system.money}"


def sell(system: RuleSystem, character: Character, action: Sell) -> str:
    item = _owned(system, character, action.item)
    if action.price is None and item.id in character.own_items:
        raise RuleError(f"{item.name} has no list price. Say what it sells for.")
    _take(character, item, action.count)
    # Half the list price is for the item as bought, so a pack goes with all that came in it.
    if action.price is None:
        for inside, each in item.contents.items():
            if character.gear.get(inside, 0) < each * action.count:
                raise RuleError(f"{item.name} is no longer complete. Say what it sells for.")
            _take(character, system.items[inside], each * action.count)
    each = resale(item) if action.price is None else action.price
    character.add("credits", each * action.count)
    return f"Sold {counted(item.name, action.count)} for {each * action.count} {system.money}"


def gain(system: RuleSystem, character: Character, action: Gain) -> str:
    own = action.own
    item = define(system, character, own, action.key) if own else _known(system, character, action.item)
    give(system, character, item, action.count, bool(action.stowed))
    return f"Gained {counted(item.name, action.count)}"


def define(system: RuleSystem, character: Character, own: OwnItem, key: str | None = None) -> Item:
    """Adds an own item's description, and returns its record. A bare name that is known means more of the same."""
    if own.figures:
        own = by_ids(own, system.item_kinds(system.gear_of(character)), system.items)
    if not key and (key := _namesake(character, own.name)):
        known = character.own_items[key]
        if own.model_copy(update={"name": known.name}) in (known, OwnItem(name=known.name)):
            return system.item(character, key)
        if key in character.gear:
            raise RuleError(
                f"{character.name} has a different {known.name} already. Edit that, or give this another name."
            )
    key = key or free_key(own_key(own), {*character.own_items, *system.items})
    # A new item with no figures has no bearing on the others, so a long list need not build them all for each.
    stands_alone = not own.figures and key not in character.own_items
    character.own_items[key] = own
    owner = character.model_copy(update={"own_items": {key: own}}) if stands_alone else character
    item = system.item(owner, key)
    # One with no more than a weight and damage may be in an old history, which must still replay.
    if own.like or own.kind or own.figures:
        with naming(own):
            system.check_item(item)
    return item


def own_key(own: OwnItem) -> str:
    """The key that it gets, unless that is taken."""
    return OWN + (slug(own.name) or own.name)[:KEY_LENGTH]


def edit(system: RuleSystem, character: Character, action: Edit) -> str:
    old = own_item(system, character, action.item)
    before = character.own_items[old.id]
    own = action.own
    if action.seen and action.seen != before.version:
        if not (seen := item_at_version(character, old.id, action.seen)):
            raise RuleError(f"{old.name} was edited elsewhere meanwhile. Open it again to see how it stands.")
        own = joined_edits(system, character, old.id, seen, own, overrule=action.over == before.version)
    if _namesake(character, own.name, but=old.id) in character.gear:
        raise RuleError(f"{character.name} has another {own.name} already. Give this another name.")
    new = define(system, character, own, old.id)
    if character.own_items[old.id] == before:
        raise RuleError(f"That would leave {old.name} as it is.")
    if old.id in character.carried and (barred := system.item_barred(character, new)):
        raise RuleError(barred)
    return f"Edited {old.name}" if new.name == old.name else f"Edited {old.name}, now {new.name}"


def own_item(system: RuleSystem, character: Character, name: str) -> Item:
    """The record of an own item that the character has."""
    items = system.gear_of(character)
    if found := matches(name, (items[key] for key in character.own_items if key in character.gear)):
        return find(name, found, "item")
    listed = _owned(system, character, name)
    raise RuleError(f"{listed.name} is on the list, so it cannot be edited. Add an unlisted item like it.")


def lose(system: RuleSystem, character: Character, action: Lose) -> str:
    owned = _owned(system, character, action.item)
    _take(character, owned, action.count)
    return f"Used or lost {counted(owned.name, action.count)}"


def stow(system: RuleSystem, character: Character, action: Stow) -> str:
    owned = _owned(system, character, action.item)
    if action.stowed == (owned.id in character.stowed):
        raise RuleError(f"{owned.name} is already {'stowed' if action.stowed else 'carried'}.")
    tally(character.stowed, owned.id, 1 if action.stowed else -character.stowed[owned.id])
    return f"{'Stowed' if action.stowed else 'Took up'} {owned.name}"


def counted(name: str, count: int) -> str:
    """Such as `Rope` and `3 × Rope`."""
    return name if count == 1 else f"{count} × {name}"


def _namesake(character: Character, name: str, but: str = "") -> str | None:
    """The key of the own item with this name, and of one that is still owned if there is a choice."""
    keys = [key for key, own in character.own_items.items() if key != but and same_name(own.name, name)]
    return max(keys, key=lambda key: key in character.gear, default=None)


def _known(system: RuleSystem, character: Character, name: str) -> Item:
    """An item by its key or else its name, which means the character's own before the list's."""
    items = system.gear_of(character)
    if name in items:
        return items[name]
    own = matches(name, (items[key] for key in character.own_items))
    return find(name, [one for one in own if one.id in character.gear] or own or items.values(), "item")


def _owned(system: RuleSystem, character: Character, name: str) -> Item:
    items = system.gear_of(character)
    owned = [items[key] for key in character.gear]
    if not matches(name, owned) and (listed := matches(name, system.items.values())):
        raise RuleError(f"{character.name} has no {listed[0].name}.")
    return find(name, owned, f"item of {character.name}'s")


def _take(character: Character, item: Named, count: int) -> None:
    if character.gear[item.id] < count:
        raise RuleError(f"{character.name} has only {character.gear[item.id]} of {item.name}.")
    tally(character.gear, item.id, -count)
    if item.id not in character.gear:
        character.stowed.pop(item.id, None)
