"""Buying, selling and carrying."""

from farstar.dice import parse
from farstar.errors import RuleError
from farstar.rules.actions import Buy, Gain, Lose, Sell, Stow
from farstar.rules.character import Character, tally
from farstar.rules.names import find, matches, slug
from farstar.rules.records import Item, Named
from farstar.rules.system import RuleSystem


def resale(item: Item) -> int:
    return item.cost // 2


def give(system: RuleSystem, character: Character, item: Item, count: int = 1) -> None:
    if barred := system.item_barred(character, item):
        raise RuleError(barred)
    tally(character.gear, item.id, count)
    for inside, each in item.contents.items():
        tally(character.gear, inside, each * count)


def buy(system: RuleSystem, character: Character, action: Buy) -> str:
    item = find(action.item, system.items.values(), "item")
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
    owned = _owned(system, character, action.item)
    item = system.item(character, owned.id)
    if action.price is None and not isinstance(item, Item):
        raise RuleError(f"{item.name} has no list price. Say what it sells for.")
    _take(character, owned, action.count)
    # Half the list price is for the item as bought, so a pack goes with all that came in it.
    if isinstance(item, Item) and action.price is None:
        for inside, each in item.contents.items():
            if character.gear.get(inside, 0) < each * action.count:
                raise RuleError(f"{item.name} is no longer complete. Say what it sells for.")
            _take(character, system.items[inside], each * action.count)
    each = resale(item) if isinstance(item, Item) and action.price is None else action.price or 0
    character.add("credits", each * action.count)
    return f"Sold {counted(item.name, action.count)} for {each * action.count} {system.money}"


def gain(system: RuleSystem, character: Character, action: Gain) -> str:
    if action.own:
        if action.own.damage:
            parse(action.own.damage)
        key = f"own-{slug(action.own.name) or action.own.name}"
        character.own_items[key] = action.own
        tally(character.gear, key, action.count)
        return f"Gained {counted(action.own.name, action.count)}"
    own = [Named(id=key, name=item.name) for key, item in character.own_items.items()]
    found = next(iter(matches(action.item, own)), None) or find(action.item, system.items.values(), "item")
    if isinstance(found, Item):
        give(system, character, found, action.count)
    else:
        tally(character.gear, found.id, action.count)
    return f"Gained {counted(found.name, action.count)}"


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
    return name if count == 1 else f"{count} × {name}"


def _owned(system: RuleSystem, character: Character, name: str) -> Named:
    owned = [
        item if isinstance(item := system.item(character, key), Item) else Named(id=key, name=item.name)
        for key in character.gear
    ]
    if not matches(name, owned) and (listed := matches(name, system.items.values())):
        raise RuleError(f"{character.name} has no {listed[0].name}.")
    return find(name, owned, f"item of {character.name}'s")


def _take(character: Character, item: Named, count: int) -> None:
    if character.gear[item.id] < count:
        raise RuleError(f"{character.name} has only {character.gear[item.id]} of {item.name}.")
    tally(character.gear, item.id, -count)
    if item.id not in character.gear:
        character.stowed.pop(item.id, None)
