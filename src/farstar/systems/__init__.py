"""The rule systems. The built-in ones register through the same entry point as anyone else's."""

from collections.abc import Iterable
from functools import cache
from importlib.metadata import EntryPoint, entry_points

from farstar.errors import RuleError
from farstar.rules.character.model import Character
from farstar.rules.names import find
from farstar.rules.packs.model import Pack
from farstar.rules.records import Named
from farstar.rules.system import RuleSystem

__all__ = ["all_systems", "get_system", "system_of"]


def all_systems() -> list[RuleSystem]:
    """Every registered system, without house rules, in the order for a list. This imports them all."""
    return sorted((_load(name) for name in _registered()), key=lambda system: (system.order, system.name))


def get_system(name: str, packs: Iterable[Pack] = ()) -> RuleSystem:
    """The system with this id or name, in any case, under these house rules."""
    if name in _registered():
        return _load(name).with_packs(packs)
    named = (Named(id=system.id, name=system.id, aliases=(system.name,)) for system in all_systems())
    return _load(find(name, named, "rule system").id).with_packs(packs)


def system_of(character: Character) -> RuleSystem:
    """Its system, under the packs that it carries."""
    return get_system(character.system, character.packs.values())


@cache
def _registered() -> dict[str, EntryPoint]:
    return {point.name: point for point in entry_points(group="farstar.systems")}


@cache
def _load(name: str) -> RuleSystem:
    system = _registered()[name].load()()
    if not isinstance(system, RuleSystem) or system.id != name:
        raise RuleError(
            f"The farstar.systems entry point {name!r} must be a RuleSystem whose id is {name!r}."
        )
    return system
