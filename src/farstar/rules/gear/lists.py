"""Reading a list of gear as it is written on paper, such as `3 powerclips` or `Grandfather's sabre, like sword`."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from math import ceil

from pydantic import ValidationError

from farstar.errors import RuleError
from farstar.rules.character.actions import Enter, OwnItem, Unlisted
from farstar.rules.gear.inventory import counted
from farstar.rules.gear.own_items import own_records
from farstar.rules.limits import first_problem
from farstar.rules.names import find, fold, matches, same_name
from farstar.rules.records import Item
from farstar.rules.system import RuleSystem

MAX_ENTRIES = 500
MOST_OF_ONE = 10_000
WORDS = {"a": 1, "an": 1} | {
    word: number
    for number, word in enumerate(
        ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"), 1
    )
}
_COUNT = r"(?P<count>[0-9]{1,3}(?:,[0-9]{3})+|[0-9]{1,9})"
# A number before one of these is part of the name, as in "50 m of cable".
_UNITS = r"m|metres?|meters?|km|cm|mm|ft|feet|foot|yd|yards?|inch|g|kg|lbs?|l|litres?|liters?|seu|cr|credits?|gauge"
_COUNTED = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"(?P<name>.+?) ?[=:] ?{_COUNT}",
        rf"(?P<name>.+?)(?: x| ?[×*]) ?{_COUNT}",
        rf"(?P<name>.+?),? ?[(\[][x×]? ?{_COUNT} ?[x×]?[)\]]",
        rf"(?P<name>.+?)(?:, ?| [-–] ){_COUNT}",
        rf"(?P<name>.+?) {_COUNT} ?[x×]",
        rf"{_COUNT} ?(?:x |[×*] ?)(?P<name>.+)",
        rf"(?:{_COUNT}|(?P<word>{'|'.join(WORDS)})) (?!(?:{_UNITS})\b)(?P<name>.+)",
    )
]
_TRAILING = re.compile(rf"(?P<name>.+?)[ x]{_COUNT}")
_LIKE = re.compile(r"(?P<name>.+?)(?:, ?| ?\()like (?:an? |the )?(?P<like>[^)]+)\)?", re.IGNORECASE)
_BULLET = re.compile(r"^(?:[-*•·] |[0-9]{1,3}[.)] )")
# A comma parts two things unless it is inside brackets or a number, or a count or "like" follows it.
_THOUSANDS = r"(?<=[0-9]),[0-9]{3}\b"
_PARTING = rf"(?!{_THOUSANDS})[;,]"
_BETWEEN = re.compile(
    rf"{_PARTING}(?![^(]*\))(?! ?[0-9]+(?:{_THOUSANDS})* ?(?:{_PARTING}|$))(?! ?like )", re.IGNORECASE
)
# The name of the shots themselves, and not of what holds them.
_SHOTS = re.compile(r"(?!.* of ).*(?:arrow|bullet|needle)s?", re.IGNORECASE)
_LOADED = re.compile(r"(?P<name>.+?) ?\((?P<load>[0-9]{1,6} ?(?:seu|shots?|rounds?))\)", re.IGNORECASE)
_PLURALS = (("ies", "y"), ("ves", "fe"), ("ves", "ff"), ("es", ""), ("s", ""), ("", "s"))


@dataclass(frozen=True)
class GearList:
    """`listed` is counts by id. `remarks` says, of each unlisted thing, how it was taken.

    `readings` says where a listed thing was not taken just as it is written.
    """

    listed: dict[str, int]
    unlisted: tuple[Unlisted, ...]
    remarks: tuple[str, ...]
    readings: tuple[str, ...] = ()

    def onto(self, entry: Enter) -> Enter:
        return entry.model_copy(update={"gear": self.listed, "unlisted": self.unlisted or None})


def read_gear(system: RuleSystem, lines: Iterable[str]) -> GearList:
    """Sorts lines of gear into listed items and the character's own. A name that no list has is not refused."""
    listed, unlisted = Counter[str](), Counter[OwnItem]()
    readings = []
    for place, entry in enumerate(_entries(system, lines)):
        if place == MAX_ENTRIES:
            raise RuleError(f"A list of gear holds at most {MAX_ENTRIES} things.")
        name, count = _name_and_count(system, entry)
        if (
            (loaded := _LOADED.fullmatch(name))
            and not _listed(system, name)
            and _listed(system, loaded["name"])
        ):
            name = loaded["name"]
            readings.append(
                f"“{entry}” is the listed item. Its {loaded['load']} is not noted: list ammunition apart."
            )
        if item := _listed(system, name):
            if (
                (each := _shots_in(item)) > 1
                and _SHOTS.fullmatch(name)
                and name != entry
                and "=" not in entry
            ):
                count = ceil(count / each)
                readings.append(
                    f"“{entry}” counts shots, so it is {count} × {item.name}, of {each} shots each."
                )
            listed[item.id] += count
            held = listed[item.id]
        else:
            own = _unlisted(system, name)
            own = next(
                (one for one in unlisted if same_name(one.name, own.name) and one.like == own.like), own
            )
            unlisted[own] += count
            held = unlisted[own]
        if not count or held > MOST_OF_ONE:
            raise RuleError(f"“{entry[:80]}”: a count runs from 1 to {MOST_OF_ONE:,}.")
    return GearList(
        dict(listed),
        tuple(Unlisted(own=own, count=count) for own, count in unlisted.items()),
        tuple(_remark(system, own, count) for own, count in unlisted.items()),
        tuple(readings),
    )


def _shots_in(item: Item) -> int:
    fields = dict(item)
    return int(fields.get("rounds") or fields.get("shots") or 1)


def _entries(system: RuleSystem, lines: Iterable[str]) -> Iterator[str]:
    for line in (" ".join(one.split()) for text in lines for one in text.splitlines()):
        line = _BULLET.sub("", line)
        if len(line) > 2000:
            raise RuleError("Put each thing of a long list on a line of its own.")
        parts = [line] if _listed(system, line) else _BETWEEN.split(line)
        yield from (part for one in parts if (part := one.strip().removesuffix(".").removeprefix("and ")))


def _name_and_count(system: RuleSystem, entry: str) -> tuple[str, int]:
    if _listed(system, entry):
        return entry, 1
    if "=" in entry and not _COUNTED[0].fullmatch(entry):
        raise RuleError(f"“{entry[:80]}” should be a name, = and a whole number.")
    for pattern in _COUNTED:
        if found := pattern.fullmatch(entry):
            word = found.groupdict().get("word")
            return found["name"], WORDS[word.lower()] if word else int(found["count"].replace(",", ""))
    # A bare number after a name that no list has may be part of it, as in "Mark 2".
    if (found := _TRAILING.fullmatch(entry)) and _listed(system, found["name"]):
        return found["name"], int(found["count"].replace(",", ""))
    return entry, 1


def _listed(system: RuleSystem, name: str) -> Item | None:
    lower = name.lower()
    spellings = [name, *(lower.removesuffix(end) + one for end, one in _PLURALS if lower.endswith(end))]
    known = (spelling for spelling in spellings if matches(spelling, system.items.values()))
    spelling = next(known, None)
    return find(spelling, system.items.values(), "item") if spelling else None


def _unlisted(system: RuleSystem, name: str) -> OwnItem:
    like = None
    if found := _LIKE.fullmatch(name):
        model = _listed(system, found["like"]) or find(found["like"], system.items.values(), "listed item")
        name, like = found["name"], model.id
    try:
        own = OwnItem.model_validate({"name": name, "like": like})
    except ValidationError as error:
        raise RuleError(f"“{name[:30]}…”: its {first_problem(error).replace(':', '', 1)}.") from None
    if like:
        own_records({"trial": own}, system.item_kinds, system.items)
    return own


def _remark(system: RuleSystem, own: OwnItem, count: int) -> str:
    thing = counted(own.name, count)
    if own.like:
        return f"{thing}, which works like the listed {system.items[own.like].name}"
    names = {fold(text): item.name for item in system.items.values() for text in (item.name, *item.aliases)}
    close = get_close_matches(fold(own.name), names, n=1, cutoff=0.8)
    return f"{thing} (did you mean {names[close[0]]}?)" if close else thing
