"""Changing the packs that a character carries."""

from collections.abc import Iterable

from farstar.errors import RuleError
from farstar.rules.character.actions import UsePacks
from farstar.rules.character.model import Character
from farstar.rules.names import find
from farstar.rules.packs.model import Pack, by_name, titles
from farstar.rules.records import Named
from farstar.rules.system import RuleSystem


def use_packs(system: RuleSystem, character: Character, action: UsePacks) -> str:
    before = dict(character.packs)
    character.packs = packs_after(before, action.attach, action.remove)
    verified_system(system, character, before).take_up_packs(character)
    return f"House rules: {describe_pack_change(before, character.packs)}"


def packs_after(packs: dict[str, Pack], attach: Iterable[Pack], remove: Iterable[str]) -> dict[str, Pack]:
    """A pack takes the place of one with the same name. A change that changes nothing is refused."""
    named = [Named(id=name, name=name) for name in packs]
    gone = {name if name in packs else find(name, named, "pack in use").id for name in remove}
    now = {name: pack for name, pack in packs.items() if name not in gone} | by_name(attach)
    if now == packs:
        raise RuleError("That would leave the house rules as they are.")
    return now


def describe_pack_change(before: dict[str, Pack], now: dict[str, Pack]) -> str:
    """Such as `added Tessarine; removed Deadlier weapons`."""
    changes = {
        "added": [pack for name, pack in now.items() if name not in before],
        "updated": [pack for name, pack in now.items() if before.get(name, pack) != pack],
        "removed": [pack for name, pack in before.items() if name not in now],
    }
    return "; ".join(f"{verb} {titles(packs)}" for verb, packs in changes.items() if packs)


def verified_system(system: RuleSystem, character: Character, before: dict[str, Pack]) -> RuleSystem:
    """The system under the character's packs, unless it has something that only those `before` explain."""
    system = system.with_packs(character.packs.values())
    try:
        system.verify(character)
    except RuleError as error:
        lost = titles(pack for name, pack in before.items() if character.packs.get(name) != pack)
        raise RuleError(f"{character.name} depends on {lost or 'a pack that is gone'}. {error}") from None
    return system


def action_to_match(character: Character, packs: dict[str, Pack]) -> UsePacks | None:
    """What would give the character just these packs."""
    if character.packs == packs:
        return None
    return UsePacks(
        attach=tuple(pack for name, pack in packs.items() if character.packs.get(name) != pack),
        remove=tuple(name for name in character.packs if name not in packs),
    )


def first_packs(character: Character) -> dict[str, Pack]:
    """Those that it was made under."""
    packs = dict(character.packs)
    for change in (c for entry in reversed(character.history) for c in entry.changes if c.part == "packs"):
        packs.pop(change.key, None)
        if isinstance(change.before, Pack):
            packs[change.key] = change.before
    return packs


def packs_ever_used(character: Character) -> list[Pack]:
    """Every pack that has had a say in its numbers, in each of its versions."""
    actions = (entry.action for entry in character.history)
    later = (pack for action in actions if isinstance(action, UsePacks) for pack in action.attach)
    return list(dict.fromkeys((*first_packs(character).values(), *later, *character.packs.values())))
