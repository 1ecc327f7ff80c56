"""Money and gear. What the other game does not list is kept as an item of the character's own."""

from collections import Counter

from farstar.rules.acting import act
from farstar.rules.actions import Enter, Gain, OwnItem, Stow
from farstar.rules.character import Character
from farstar.rules.creation import entered_character
from farstar.rules.gear import counted
from farstar.rules.records import Item
from farstar.systems.conversion.crossing import Crossing, equivalents
from farstar.systems.d30 import D30
from farstar.systems.d30.book import Gear
from farstar.systems.frontier.gear_records import PowerPack

KILOGRAMS = {"kg": 1, "lb": 0.45359237}
# The bounds of one line of a sheet.
MOST_OF_ONE = 10_000
HEAVIEST = 1_000_000


def carry_money(crossing: Crossing) -> None:
    crossing.used.add("credits")
    credits = crossing.put("credits", crossing.character.count("credits"))
    crossing.mapped.append(f"Money: {credits} {crossing.target.money}")


def carry_gear(crossing: Crossing, entry: Enter) -> Character:
    """Enters the character with its listed gear, then hands it the rest."""
    old, target = crossing.character, crossing.target
    listed, carried, same = Counter[str](), set[str](), []
    unlisted: list[tuple[str, Item | OwnItem]] = []
    for key, count in old.gear.items():
        item = crossing.source.item(old, key)
        if count > MOST_OF_ONE:
            crossing.dropped.append(f"{item.name}, beyond the first {MOST_OF_ONE:,}")
        if not count:
            continue
        if not isinstance(item, Item) or not (new := _equivalent(crossing, item)):
            unlisted.append((key, item))
            continue
        number = count * _loads(item, new)
        listed[new.id] = min(listed[new.id] + number, MOST_OF_ONE)
        carried |= {new.id} if key in old.carried else set()
        if new.name == item.name:
            same.append(counted(item.name, count))
        else:
            crossing.mapped.append(f"{counted(item.name, count)} becomes {counted(new.name, number)}")
    crossing.mapped += [f"Gear: {', '.join(same)}"] * bool(same)
    made = entered_character(target, entry.model_copy(update={"gear": dict(listed)}))
    for key in listed:
        if barred := target.item_barred(made, target.items[key]):
            crossing.assumed.append(f"{target.items[key].name} is stowed. {barred.rstrip('.')}")
        if barred or key not in carried:
            made = act(target, made, Stow(item=key))
    return _give_unlisted(crossing, made, unlisted)


def _equivalent(crossing: Crossing, item: Item) -> Item | None:
    # An id is not enough to go by: the Frontier's backpack is a power supply.
    pairs, key = equivalents().gear, item.id
    if isinstance(crossing.source, D30):
        key = pairs.get(item.id, ("",))[0]
    elif isinstance(crossing.target, D30):
        key = next((new for new, olds in pairs.items() if item.id in olds), "")
    return crossing.target.items.get(key)


def _loads(old: Item, new: Item) -> int:
    """A power pack is worth as many cells as it could fill."""
    if isinstance(old, PowerPack) and isinstance(new, Gear) and new.shots:
        return max(old.seu // new.shots, 1)
    return 1


def _give_unlisted(crossing: Crossing, made: Character, items: list[tuple[str, Item | OwnItem]]) -> Character:
    old, source, target = crossing.character, crossing.source, crossing.target
    ratio, inert = KILOGRAMS[source.weight_unit] / KILOGRAMS[target.weight_unit], []
    for key, item in items:
        weight, count = min(round(source.weight(item) * ratio, 2), HEAVIEST), min(old.gear[key], MOST_OF_ONE)
        if isinstance(item, OwnItem):
            own = item.model_copy(update={"weight": weight})
            crossing.mapped.append(
                f"Own item: {counted(item.name, count)}" + f", still doing {item.damage}" * bool(item.damage)
            )
        else:
            own = OwnItem(name=item.name, weight=weight)
            inert.append(counted(item.name, count))
        before, made = made, act(target, made, Gain(item=own.name, count=count, own=own))
        if key in old.stowed:
            for added in made.gear.keys() - before.gear.keys():
                made = act(target, made, Stow(item=added))
    if inert:
        crossing.assumed.append(
            f"Kept by name and weight, with no rules in {target.name}: {', '.join(inert)}"
        )
    return made
