"""The rule systems. The built-in ones register through the same entry point as anyone else's."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points

from farstar.rules.names import find
from farstar.rules.records import Named
from farstar.rules.system import RuleSystem

__all__ = ["all_systems", "get_system"]


def all_systems() -> list[RuleSystem]:
    return sorted((_load(name) for name in _registered()), key=lambda system: (system.order, system.name))


def get_system(name: str) -> RuleSystem:
    """The system with this id or name, in any case."""
    if name in _registered():
        return _load(name)
    named = (Named(id=system.id, name=system.id, aliases=(system.name,)) for system in all_systems())
    return _load(find(name, named, "rule system").id)


@cache
def _registered() -> dict[str, EntryPoint]:
    return {point.name: point for point in entry_points(group="farstar.systems")}


@cache
def _load(name: str) -> RuleSystem:
    system: RuleSystem = _registered()[name].load()()
    return system
