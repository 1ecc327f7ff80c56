"""Goods leaving a character and reaching one. A foe's stand-in is served in the same way."""

from collections import Counter
from collections.abc import Iterable, Sequence

from farstar.errors import RuleError
from farstar.rules.character.actions import Lot, OwnItem, Transfer
from farstar.rules.character.model import Character, tally
from farstar.rules.gear.inventory import counted, own_key
from farstar.rules.names import either, free_key
from farstar.rules.records import Item
from farstar.rules.system import RuleSystem

# The most lots that a line of the history or the log names.
MOST_NAMED = 12


def lots_of(system: RuleSystem, character: Character) -> list[Lot]:
    """All that the character owns, stowed or not. Of each item, the least used come first."""
    part_used, lots = system.wear().used(character), []
    for item, count in character.gear.items():
        counts: Counter[int] = Counter()
        for used, alike in sorted(part_used.get(item, Counter()).items(), reverse=True):
            # A file that was edited by hand may count more use than there are items, or less than none.
            counts[max(used, 0)] += min(alike, count - counts.total())
        counts[0] += count - counts.total()
        lots += [lot_of(character, item, alike, used) for used, alike in sorted(counts.items()) if alike]
    return lots


def lot_of(character: Character, item: str, count: int, used: int = 0) -> Lot:
    """So many of the character's item, with all that it takes to describe it to someone else."""
    own = character.own_items.get(item)
    named = (own.figures or {}).values() if own else ()
    needs = {key: character.own_items[key] for key in named if key in character.own_items}
    return Lot(item=item, count=count, used=used, own=own, needs=needs)


def record_of(system: RuleSystem, lot: Lot) -> Item | None:
    """None if the rules do not know it, as when its pack has been removed."""
    if not lot.own:
        return system.items.get(lot.item)
    describer = Character(id="describer", system=system.id, own_items={**lot.needs, lot.item: lot.own})
    try:
        return system.item(describer, lot.item)
    except RuleError:
        return None


def name_of(system: RuleSystem, lot: Lot) -> str:
    named = lot.own or system.items.get(lot.item)
    return named.name if named else lot.item.replace("-", " ").capitalize()


def left_in(system: RuleSystem, lot: Lot) -> str:
    """Such as `13 of 20 SEU left`. Nothing for what is unused."""
    item = record_of(system, lot) if lot.used else None
    return system.wear().left(item, lot.used) if item else ""


def listed(system: RuleSystem, lots: Sequence[Lot], credits: int = 0) -> str:
    """Such as `Laser pistol, 2 × Powerclip (13 of 20 SEU left) and 40 Cr`."""
    names = []
    for lot in lots[:MOST_NAMED]:
        name, left = counted(name_of(system, lot), lot.count), left_in(system, lot)
        names.append(f"{name} ({left})" if left else name)
    if len(lots) > MOST_NAMED:
        names.append(f"{len(lots) - MOST_NAMED} more")
    if credits:
        names.append(f"{credits} {system.money}")
    return either(names or ["nothing"], "and")


def transfer(system: RuleSystem, character: Character, action: Transfer) -> str:
    goods = listed(system, action.lots, action.credits)
    if action.way == "out":
        remove(system, character, action.lots, action.credits)
        return f"Gave {goods} to {action.other}"
    had, notes = set(character.gear), []
    for key in add(system, character, action.lots, action.credits):
        item = system.item(character, key)
        if key not in had and system.item_barred(character, item):
            character.stowed[key] = 1
        if key in character.stowed:
            notes.append(f"; {item.name} is stowed")
    return f"Received {goods} from {action.other}{''.join(notes[:MOST_NAMED])}"


def remove(system: RuleSystem, character: Character, lots: Sequence[Lot], credits: int = 0) -> None:
    """Takes away just these, with their use. A kit goes without its contents, which are items of their own."""
    held = Counter({(lot.item, lot.used): lot.count for lot in lots_of(system, character)})
    for lot in lots:
        held[lot.item, lot.used] -= lot.count
        if held[lot.item, lot.used] < 0 or lot.item not in character.gear:
            raise RuleError(f"{character.name} does not have {listed(system, [lot])}.")
    if credits > character.count("credits"):
        raise RuleError(f"{character.name} has only {character.count('credits')} {system.money}.")
    system.wear().remove(character, lots)
    for lot in lots:
        tally(character.gear, lot.item, -lot.count)
        if lot.item not in character.gear:
            character.stowed.pop(lot.item, None)
    character.add("credits", -credits)


def add(system: RuleSystem, character: Character, lots: Iterable[Lot], credits: int = 0) -> list[str]:
    """Adds just these, with their use, and returns their keys in the character's gear."""
    arriving = []
    for lot in lots:
        if not record_of(system, lot):
            raise RuleError(f"{name_of(system, lot)} needs house rules that are not in use.")
        arriving.append(lot.model_copy(update={"item": _key_for(system, character, lot)}))
    system.wear().add(character, arriving)
    for lot in arriving:
        if lot.item not in character.gear:
            character.stowed.pop(lot.item, None)
        tally(character.gear, lot.item, lot.count)
    character.add("credits", credits)
    return list(dict.fromkeys(lot.item for lot in arriving))


def _key_for(system: RuleSystem, character: Character, lot: Lot) -> str:
    """The giver's keys mean nothing to the receiver, so an own weapon is told afresh which ammunition it takes."""
    if not (own := lot.own):
        return lot.item
    keys = {key: _described(system, character, needed) for key, needed in lot.needs.items()}
    if keys and own.figures:
        figures = {figure: keys.get(text, text) for figure, text in own.figures.items()}
        own = own.model_copy(update={"figures": figures})
    return _described(system, character, own)


def _described(system: RuleSystem, character: Character, own: OwnItem) -> str:
    """The key under which the character has this very description. A namesake that differs is another item."""
    if same := [key for key, known in character.own_items.items() if known == own]:
        return max(same, key=lambda key: key in character.gear)
    key = free_key(own_key(own), {*character.own_items, *system.items})
    character.own_items[key] = own
    return key
