"""Laying packs over a system's records, and marking what they touched."""

import json
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar, get_args

from pydantic import ValidationError

from farstar.dice import parse_amount
from farstar.errors import FarstarError
from farstar.rules.limits import first_problem
from farstar.rules.names import either, find
from farstar.rules.packs.model import Amendment, Pack, PackError, amendments
from farstar.rules.records import MARKS, Model, Named, Record

T = TypeVar("T")
Records = dict[str, dict[str, Any]]
OPPONENTS = "opponents"
_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,59}")
_MAX_NAME = 80


@dataclass(frozen=True)
class RecordShelf:
    """One kind of record, by id. `noun` is its kind in the reference. A `closed` shelf takes no new ones."""

    model: type[Model]
    records: Mapping[str, Any]
    noun: str
    closed: bool = False


def shelves_of(book: Model, nouns: Mapping[str, str], closed: Iterable[str] = ()) -> dict[str, RecordShelf]:
    """From a book whose fields map ids to records. `nouns` names the fields that packs may touch."""
    fields = type(book).model_fields
    return {
        kind: RecordShelf(get_args(fields[kind].annotation)[1], getattr(book, kind), noun, kind in closed)
        for kind, noun in nouns.items()
    }


def amended(
    shelves: Mapping[str, RecordShelf],
    packs: Sequence[Pack],
    build: Callable[[Records], T],
    later: Iterable[str] = (),
) -> T:
    """What `build` makes of the amended records. Kinds in `later` are left for others to apply."""
    records, later = {kind: dict(shelf.records) for kind, shelf in shelves.items()}, tuple(later)
    made = [one for one in amendments(packs) if one.kind not in later]
    for one in made:
        if one.kind not in shelves:
            message = f"there is no kind of record called {one.kind!r}. Choose {either([*shelves, *later])}"
            raise PackError(one.pack, (one.verb, one.kind), message)
        alike = (kind for kind, shelf in shelves.items() if kind != one.kind and shelf.noun == "item")
        taken = next((kind for kind in alike if str(one.row.get("id")) in records[kind]), None)
        if taken and shelves[one.kind].noun == "item":
            raise one.fault(f"{one.row['id']} is among the {taken}, and two items cannot share the id", "id")
        amend(shelves[one.kind], records[one.kind], one)
    try:
        return build(records)
    except (ValueError, LookupError, FarstarError) as error:
        if not made:
            raise
        raise blame(made, error) from None


def blame(suspects: Sequence[Amendment], error: Exception) -> PackError:
    """Pins a fault between records on the entry that its message names first, and the field that it quotes."""
    message = first_problem(error) if isinstance(error, ValidationError) else str(error)
    words, quoted = re.findall(r"[\w-]+", message), re.findall(r"'([^']+)'", message)

    def fields(one: Amendment) -> list[str]:
        return [key for key, value in one.row.items() if any(f'"{q}"' in json.dumps(value) for q in quoted)]

    def distance(one: Amendment) -> tuple[bool, int]:
        return not fields(one), words.index(one.row["id"]) if one.row["id"] in words else len(words)

    culprit = min(reversed(suspects), key=distance)
    if not isinstance(error, ValidationError | FarstarError):
        message = f"the rules cannot work with {culprit.row['id']} as it is written ({message[:100]})"
    return culprit.fault(message, *fields(culprit)[-1:])


def amend(shelf: RecordShelf, records: dict[str, Any], one: Amendment, given: Mapping[str, str] = {}) -> None:
    """Makes one entry of a pack in `records`. `given` holds fields that a pack does not write."""
    row = dict(one.row)
    key, source = row.pop("id", None), row.pop("source", "")
    if not isinstance(key, str) or not _ID.fullmatch(key):
        raise one.fault("each record needs an id of letters, digits and hyphens, such as laser-pistol", "id")
    if own := next((field for field in row if field in (*MARKS, *given)), None):
        raise one.fault(
            f"{key}: Farstar sets {own} itself. For a figure from your book, give its source", own
        )
    old = _existing(shelf, records, one, key)
    kept = old.model_dump(mode="json", exclude_unset=True) if one.verb == "change" else {}
    fields = kept | {"id": key, **given}
    for field, value in row.items():
        # A table's rows are given whole, but one score of many can be changed alone.
        merge = field != "rows" and isinstance(value, dict) and isinstance(kept.get(field), dict)
        whole = kept[field] | value if merge else value
        fields[field] = {k: v for k, v in whole.items() if v is not None} if merge else whole
    new = _validated(shelf.model, fields | _marks(shelf, fields, one, tuple(row), str(source or "")), one)
    if not 0 < len(new.name) <= _MAX_NAME:
        raise one.fault(f"{key}: a name has 1 to {_MAX_NAME} characters", "name")
    if old and (lost := _lost_shape(old, new)):
        raise one.fault(f"{key}: {lost[1]}", lost[0])
    records[key] = new


def _existing(shelf: RecordShelf, records: Mapping[str, Any], one: Amendment, key: str) -> Any:
    if one.verb == "add":
        if shelf.closed:
            raise one.fault(f"the rules have no place for new {one.kind}, but a pack can change them")
        if key in records:
            raise one.fault(f"{key} exists already. List it under change or replace, or use another id", "id")
        return None
    if key not in records:
        try:
            meant = find(
                key, (Named(id=r.id, name=r.id, aliases=(r.name,)) for r in records.values()), "record"
            )
        except FarstarError as error:
            raise one.fault(f"among {one.kind}: {error}", "id") from None
        raise one.fault(f"the id of {meant.aliases[0]} is {meant.id}", "id")
    return records[key]


def _marks(
    shelf: RecordShelf, fields: dict[str, Any], one: Amendment, touched: tuple[str, ...], source: str
) -> dict[str, Any]:
    what = ", ".join(field.replace("_", " ") for field in touched) if one.verb == "change" else "all of it"
    origin = (
        ("Checked against", f"{source} ({what})") if source else ("House rule", f"{one.pack.name} ({what})")
    )
    if not issubclass(shelf.model, Record):
        mark = (
            "house" if not source else fields.get("provenance", "default") if one.verb == "change" else "book"
        )
        about = f"{origin[0]}: {origin[1]}. {fields.get('about', '')}".strip()
        return {"provenance": mark, "about": about}
    if one.verb != "change":
        return {"provenance": "book" if source else "house", "origins": [origin]}
    marks = {
        mark: [field for field in fields.get(mark, ()) if field not in touched]
        for mark in ("unverified", "default", "house", "checked")
    }
    marks["checked" if source else "house"] += touched
    return {**marks, "origins": [*fields.get("origins", ()), origin]}


def _validated(model: type[Model], fields: dict[str, Any], one: Amendment) -> Any:
    """Takes a number as text where text is wanted, as in a table's cells."""
    fields = json.loads(json.dumps(fields))
    if unknown := next((field for field in fields if field not in model.model_fields), None):
        known = either(field for field in model.model_fields if field not in MARKS)
        raise one.fault(f"{fields['id']} has no field {unknown!r}. Choose {known}", unknown)
    while True:
        try:
            return model.model_validate(fields)
        except ValidationError as error:
            problems = error.errors(include_url=False)
            mended = [_as_text(fields, p["loc"]) for p in problems if p["type"] == "string_type"]
            if not any(mended):
                raise one.fault(f"{fields['id']}: {first_problem(error)}", *problems[0]["loc"]) from None
        except FarstarError as error:
            raise one.fault(f"{fields['id']}: {error}", "rows") from None


def _as_text(holder: Any, trail: tuple[int | str, ...]) -> bool:
    with suppress(LookupError, TypeError):
        for step in trail[:-1]:
            holder = holder[step]
        if type(holder[trail[-1]]) in (int, float):
            holder[trail[-1]] = str(holder[trail[-1]])
            return True
    return False


def _lost_shape(old: Any, new: Any) -> tuple[str, str] | None:
    """The rules read some text as numbers or dice, so what takes its place must read the same way."""
    if hasattr(old, "figure") and _reading(old.figure) > _reading(new.figure):
        return "figure", f"its figure must be like the one it replaces, {old.figure}"
    if not hasattr(old, "rows"):
        return None
    if len(old.columns) != len(new.columns) or getattr(old, "die", None) != getattr(new, "die", None):
        return "columns", f"it must keep its die and its {len(old.columns)} columns"
    if not new.rows:
        return "rows", "it needs at least one row"
    before, after = (
        zip(*(t.rows.values() if isinstance(t.rows, dict) else t.rows), strict=True) for t in (old, new)
    )
    for was, now in zip(before, after, strict=True):
        if all(map(_whole, was)) and (odd := [cell for cell in now if not _whole(cell)]):
            return "rows", f"{odd[0]!r} stands where the rules need a whole number"
    return None


def _whole(cell: object) -> bool:
    return bool(re.fullmatch(r"[+-]?[0-9]{1,7}", str(cell)))


def _reading(text: str) -> int:
    """2 for a whole number, 1 for dice, and 0 for words."""
    with suppress(FarstarError):
        parse_amount(text)
        return 2 if _whole(text) else 1
    return 0
