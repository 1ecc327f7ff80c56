"""Money and gear. What the other game does not list is kept as an item of the character's own."""

from collections import Counter

from farstar.rules.character.acting import act
from farstar.rules.character.actions import Enter, Gain, Lose, OwnItem, Stow
from farstar.rules.character.model import Character
from farstar.rules.creation.drafts import entered_character
from farstar.rules.gear.inventory import counted, define
from farstar.rules.names import same_name
from farstar.rules.records import Item
from farstar.rules.system import KILOGRAMS
from farstar.systems.conversion import own_items
from farstar.systems.conversion.worksheet import Worksheet, equivalent
from farstar.systems.d30.book import Gear
from farstar.systems.frontier_shared.gear_records import PowerPack

# The bounds of one line of a sheet.
MOST_OF_ONE = 10_000
HEAVIEST = 1_000_000


def carry_money(worksheet: Worksheet) -> None:
    worksheet.used.add("credits")
    credits = worksheet.put("credits", worksheet.character.count("credits"))
    worksheet.mapped.append(f"Money: {credits} {worksheet.target.money}")


def carry_gear(worksheet: Worksheet, entry: Enter) -> Character:
    """Enters the character with its listed gear, then hands it the rest."""
    old, target = worksheet.character, worksheet.target
    listed, carried, same = Counter[str](), set[str](), []
    unlisted: list[Item] = []
    for key, count in old.gear.items():
        item = worksheet.source.item(old, key)
        if count > MOST_OF_ONE:
            worksheet.dropped.append(f"{item.name}, beyond the first {MOST_OF_ONE:,}")
        if not count:
            continue
        if key in old.own_items or not (new := equivalent(worksheet, item)):
            unlisted.append(item)
            continue
        number = count * _loads(item, new)
        listed[new.id] = min(listed[new.id] + number, MOST_OF_ONE)
        carried |= {new.id} if key in old.carried else set()
        if new.name == item.name:
            same.append(counted(item.name, count))
        else:
            worksheet.mapped.append(f"{counted(item.name, count)} becomes {counted(new.name, number)}")
    if same:
        worksheet.mapped.append(f"Gear: {', '.join(same)}")
    made = entered_character(target, entry.model_copy(update={"gear": dict(listed)}))
    for key in listed:
        if barred := target.item_barred(made, target.items[key]):
            worksheet.assumed.append(f"{target.items[key].name} is stowed. {barred.rstrip('.')}")
        if barred or key not in carried:
            made = act(target, made, Stow(item=key))
    return _give_unlisted(worksheet, made, unlisted)


def _loads(old: Item, new: Item) -> int:
    """A power pack is worth as many cells as it could fill."""
    if isinstance(old, PowerPack) and isinstance(new, Gear) and new.shots:
        return max(old.seu // new.shots, 1)
    return 1


def _give_unlisted(worksheet: Worksheet, made: Character, items: list[Item]) -> Character:
    old, source, target = worksheet.character, worksheet.source, worksheet.target
    ratio, inert = KILOGRAMS[source.weight_unit] / KILOGRAMS[target.weight_unit], []
    # A weapon's own ammunition crosses before it, even if none is left.
    feeds = [source.item(old, key) for key in map(own_items.ammunition, items) if key in old.own_items]
    keys: dict[str, str] = {}
    for key, item in {item.id: item for item in (*feeds, *items)}.items():
        count = min(old.gear.get(key, 0), MOST_OF_ONE)
        own = own_items.converted(worksheet, key, keys) if key in old.own_items else OwnItem(name=item.name)
        weight = min(round(source.weight(item) * ratio, 2), HEAVIEST)
        own = own.model_copy(update={"name": _free_name(made, own.name), "weight": weight})
        made, keys[key] = _hand_over(worksheet, made, own, count, stowed=key in old.stowed)
        if key not in old.own_items:
            inert.append(counted(item.name, count))
        elif count:
            worksheet.mapped.append(_told(counted(item.name, count), old.own_items[key], own))
    if inert:
        worksheet.assumed.append(
            f"Kept by name and weight, with no rules in {target.name}: {', '.join(inert)}"
        )
    return made


def _hand_over(
    worksheet: Worksheet, made: Character, own: OwnItem, count: int, stowed: bool
) -> tuple[Character, str]:
    """The character with the item, and the item's key."""
    target, trial = worksheet.target, made.working_copy()
    record = define(target, trial, own)
    if barred := target.item_barred(made, record):
        worksheet.assumed.append(f"{own.name} is stowed. {barred.rstrip('.')}")
    made = act(
        target, made, Gain(item=own.name, count=count or 1, own=own, stowed=bool(barred or stowed) or None)
    )
    if not count:
        made = act(target, made, Lose(item=record.id))
    return made, record.id


def _free_name(made: Character, name: str) -> str:
    taken = [own.name for own in made.own_items.values()]
    names = (name, *(f"{name[:72]} ({number})" for number in range(2, len(taken) + 2)))
    return next(one for one in names if not any(same_name(one, other) for other in taken))


def _told(thing: str, old: OwnItem, new: OwnItem) -> str:
    if not new.damage or new.damage == "none":
        return f"Own item: {thing}"
    return f"Own item: {thing}, {'still' if new.damage == old.damage else 'now'} doing {new.damage}"
