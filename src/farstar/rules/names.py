"""Finding a thing by the name a player typed."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from typing import TypeVar

from farstar.errors import RuleError
from farstar.rules.records import Named

N = TypeVar("N", bound=Named)


def fold(name: str) -> str:
    """`Psycho-Social`, `psycho social` and `PSYCHO_SOCIAL` all fold to the same text."""
    return re.sub(r"[\W_]+", "", name.casefold())


def slug(name: str) -> str:
    return re.sub(r"[\W_]+", "-", name.casefold()).strip("-")


def matches(name: str, things: Iterable[N]) -> list[N]:
    """The things with this id or, failing that, with this name or alias."""
    wanted, things = fold(name), list(things)
    if not wanted:
        return []
    return (
        [thing for thing in things if thing.id == name]
        or [thing for thing in things if fold(thing.id) == wanted]
        or [thing for thing in things if wanted in map(fold, (thing.name, *thing.aliases))]
    )


def find(name: str, things: Iterable[N], kind: str) -> N:
    """The one thing called `name`. A near miss is refused with a suggestion."""
    things = list(things)
    found = matches(name, things)
    if len(found) == 1:
        return found[0]
    if found:
        raise RuleError(f"{name!r} could be {either(thing.id for thing in found)}. Say which.")
    raise RuleError(f"There is no {kind} called {name[:80]!r}. {_hint(name[:80], things)}".strip())


def near_miss(name: str, things: Iterable[Named]) -> bool:
    spellings = [fold(text) for thing in things for text in (thing.id, thing.name, *thing.aliases)]
    return bool(get_close_matches(fold(name), spellings, n=1, cutoff=0.85))


def either(names: Iterable[str], joiner: str = "or") -> str:
    *rest, last = names
    return f"{', '.join(rest)} {joiner} {last}" if rest else last


def unit_for(count: int, plural: str) -> str:
    return plural.removesuffix("s") if count == 1 else plural


def _hint(name: str, things: list[N]) -> str:
    spellings = {
        fold(text): thing.name for thing in things for text in (thing.id, thing.name, *thing.aliases)
    }
    wanted = fold(name)
    close = get_close_matches(wanted, spellings, n=4, cutoff=0.7)
    close += [spelling for spelling in spellings if len(wanted) > 2 and wanted in spelling]
    if close:
        return f"Did you mean {either(list(dict.fromkeys(spellings[text] for text in close))[:3])}?"
    return f"Choose {either(thing.name for thing in things)}." if 0 < len(things) <= 14 else ""
