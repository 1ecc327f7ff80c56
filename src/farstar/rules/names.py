"""Finding a thing by the name a player typed."""

import re
from collections.abc import Container, Iterable
from difflib import get_close_matches
from itertools import count
from typing import TypeVar

from farstar.errors import RuleError
from farstar.rules.records import Named

N = TypeVar("N", bound=Named)
# The marks that `fold` drops but that tell names apart, as in Sword +1, Sword -1 and C#. A joining hyphen is none.
_SIGN = re.compile(r"[+#−]|(?<![^\s(])[-–](?=\d)")


def fold(name: str) -> str:
    """`Psycho-Social`, `psycho social` and `PSYCHO_SOCIAL` all fold to the same text."""
    return re.sub(r"[\W_]+", "", name.casefold())


def slug(name: str) -> str:
    """Lower case with hyphens, for an id: `Laser Pistol` is `laser-pistol`. A name of signs alone gives nothing."""
    return re.sub(r"[\W_]+", "-", name.casefold()).strip("-")


def signs(name: str) -> str:
    return re.sub("[-–]", "−", "".join(_SIGN.findall(name)))


def same_name(one: str, other: str) -> bool:
    """Whether two names that players made up mean one thing."""
    return (fold(one) or one, signs(one)) == (fold(other) or other, signs(other))


def signed_slug(name: str) -> str:
    """A slug that keeps the name's signs, for a key that is also shown."""
    marked = _SIGN.sub(lambda sign: signs(f" {sign[0]}0"), name.casefold())
    return re.sub(r"(?:[^\w+#−]|_)+", "-", marked).strip("-")


def free_key(wanted: str, taken: Container[str]) -> str:
    """`wanted`, numbered if it is taken."""
    keys = (wanted if number == 1 else f"{wanted}-{number}" for number in count(1))
    return next(key for key in keys if key not in taken)


def matches(name: str, things: Iterable[N]) -> list[N]:
    """The things with this id or, failing that, with this name or alias."""
    wanted, things = fold(name), list(things)
    if exact := [thing for thing in things if name and thing.id == name]:
        return exact
    if not wanted:
        return [thing for thing in things if name and thing.name == name]
    by_id = [thing for thing in things if fold(thing.id) == wanted]
    alike = by_id or [thing for thing in things if wanted in map(fold, (thing.name, *thing.aliases))]
    signed = [thing for thing in alike if signs(name) in map(signs, (thing.name, *thing.aliases))]
    # Signs may be left out, but the wrong one names something else.
    return signed or [thing for thing in alike if not signs(name) or (by_id and thing.id != thing.name)]


def find(name: str, things: Iterable[N], kind: str) -> N:
    """The one thing called `name`. A near miss is refused with a suggestion."""
    things = list(things)
    found = matches(name, things)
    if len(found) == 1:
        return found[0]
    if found:
        names = [thing.name for thing in found]
        told_apart = all(len(matches(one, things)) == 1 for one in names)
        raise RuleError(
            f"{name!r} could be {either(names if told_apart else (t.id for t in found))}. Say which."
        )
    raise RuleError(f"There is no {kind} called {name[:80]!r}. {_hint(name[:80], things)}".strip())


def near_miss(name: str, things: Iterable[Named]) -> bool:
    """Whether `name` is spelt so like one of the things that it is probably meant for it."""
    spellings = [fold(text) for thing in things for text in (thing.id, thing.name, *thing.aliases)]
    return bool(get_close_matches(fold(name), spellings, n=1, cutoff=0.85))


def either(names: Iterable[str], joiner: str = "or") -> str:
    """Such as `a, b or c`. There must be at least one name."""
    *rest, last = names
    return f"{', '.join(rest)} {joiner} {last}" if rest else last


def capitalised(text: str) -> str:
    """With a capital first letter, and the rest as it is."""
    return text[:1].upper() + text[1:]


def unit_for(count: int, plural: str) -> str:
    """`plural` without its final s if `count` is 1, so only for regular plurals."""
    return plural.removesuffix("s") if count == 1 else plural


def quantity(count: int, plural: str) -> str:
    """Such as `1 round` and `20 rounds`."""
    return f"{count} {unit_for(count, plural)}"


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


def singular(name: str) -> str:
    """By the usual endings, so not always rightly."""
    endings = {
        "knives": "knife",
        "men": "man",
        "ies": "y",
        "ches": "ch",
        "xes": "x",
        "ves": "f",
        "ss": "ss",
        "s": "",
    }
    for plural, one in endings.items():
        if name.lower().endswith(plural) and (len(name) > len(plural) + 1 or plural == "knives"):
            return name[: -len(plural)] + one
    return name


def mid_sentence(name: str) -> str:
    """A name as it stands inside a sentence."""
    return f"the {name[4:]}" if name.startswith("The ") else name
