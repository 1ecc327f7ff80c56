"""A house-rule pack as data. `amending` says what it does to a rule system."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, JsonValue

from farstar.errors import RuleError
from farstar.rules.limits import Name, Text
from farstar.rules.records import Model
from farstar.rules.sized_cache import PARSED

MAX_PACKS = 500
MAX_ROWS = 500
MAX_NUMBER = 1_000_000
MAX_TEXT = 2000
MAX_DEPTH = 6
# The priority of a correction made in the form, which outranks every file.
CORRECTION = 100

Verb = Literal["add", "replace", "change"]
VERBS: tuple[Verb, ...] = ("add", "replace", "change")
Trail = tuple[str | int, ...]
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def _tidy(value: Any, depth: int = 0) -> Any:
    """Keys as text and text on one line, within the limits that the built-in records never needed."""
    if depth > MAX_DEPTH:
        raise ValueError("is nested too deeply")
    if isinstance(value, dict):
        return {_tidy(str(key)): _tidy(part, depth + 1) for key, part in value.items()}
    if isinstance(value, list | tuple):
        return [_tidy(part, depth + 1) for part in value]
    if isinstance(value, str):
        value = " ".join(value.split())
        if len(value) > MAX_TEXT or _CONTROL.search(value):
            raise ValueError(f"text must be at most {MAX_TEXT} characters, with no control characters")
    if isinstance(value, int | float) and not abs(value) <= MAX_NUMBER:
        raise ValueError(f"a number must be at most {MAX_NUMBER:,}")
    return value


Row = dict[Name, Annotated[JsonValue, BeforeValidator(_tidy)]]
Rows = dict[Name, Annotated[tuple[Row, ...], Field(max_length=MAX_ROWS)]]


class Pack(Model):
    """`add`, `replace` and `change` list records by kind. `options` turns optional rules on or off.

    Where two packs disagree, the higher `priority` wins, and then the name later in the alphabet.
    """

    name: Name
    system: Name
    about: Text = ""
    priority: int = Field(default=0, ge=0, le=CORRECTION)
    options: dict[Name, bool] = {}
    add: Rows = {}
    replace: Rows = {}
    change: Rows = {}

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash(self.model_dump_json())

    @cached_property
    def bytes_held(self) -> int:
        """About how much memory it takes."""
        return PARSED * len(self.model_dump_json())

    @property
    def correction(self) -> bool:
        return self.priority == CORRECTION


def _keyed_by_name(packs: dict[str, Pack]) -> dict[str, Pack]:
    if any(key != pack.name for key, pack in packs.items()):
        raise ValueError("each pack must be listed under its own name")
    return packs


Packs = Annotated[dict[Name, Pack], Field(max_length=MAX_PACKS), AfterValidator(_keyed_by_name)]


@dataclass(frozen=True)
class Amendment:
    """One record's entry in a pack."""

    pack: Pack
    verb: Verb
    kind: str
    place: int
    row: dict[str, Any]

    def fault(self, message: str, *trail: str | int) -> "PackError":
        return PackError(self.pack, (self.verb, self.kind, self.place, *trail), message)


class PackError(RuleError):
    """A pack that does not fit its system. `trail` leads to the place in its file."""

    def __init__(self, pack: Pack, trail: Trail, cause: str) -> None:
        self.pack, self.trail = pack, trail
        self.cause = cause if cause.endswith("?") else cause.rstrip(".") + "."
        super().__init__(f"{pack.name}: {self.cause}")


def in_order(packs: Iterable[Pack]) -> tuple[Pack, ...]:
    """Weakest first, whatever order they were attached in. A pack displaces an earlier one of its name."""
    return tuple(sorted(by_name(packs).values(), key=lambda p: (p.priority, p.name.casefold(), p.name)))


def by_name(packs: Iterable[Pack]) -> dict[str, Pack]:
    return {pack.name: pack for pack in packs}


def amendments(packs: Iterable[Pack]) -> Iterator[Amendment]:
    """Additions come first, so that any pack can change what another adds."""
    packs = tuple(packs)
    for verb in VERBS:
        for pack in packs:
            for kind, rows in getattr(pack, verb).items():
                yield from (Amendment(pack, verb, kind, place, row) for place, row in enumerate(rows))


def titles(packs: Iterable[Pack]) -> str:
    """Their names for one line of text, with more than one correction counted rather than listed."""
    packs = in_order(packs)
    corrections = sum(pack.correction for pack in packs)
    names = [pack.name for pack in packs if not pack.correction or corrections == 1]
    if corrections > 1:
        names.append(f"{corrections} corrections")
    return ", ".join(names)[:2000]
