"""Correcting one record in a form: its fields as text, and what was typed as a small pack."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from farstar.combat import Opponent, combat_rules, has_fights
from farstar.errors import RuleError
from farstar.rules.packs.amending import OPPONENTS, RecordShelf, amend
from farstar.rules.packs.model import CORRECTION, Pack, PackError, amendments, in_order
from farstar.rules.records import MARKS, Model, Provenance, Record
from farstar.rules.reference.articles import Article
from farstar.rules.system import RuleSystem
from farstar.systems.pack_faults import FigureError, check_record

# A list within a list, as of names' parts, a creature's attacks or a robot's orders, needs a pack file.
_LEFT_OUT = (
    *MARKS,
    "id",
    "system",
    "kind",
    "words",
    "attacks",
    "traits",
    "programming",
    "columns",
    "die",
    "signed",
)
_GAP = "-"
_LABELS = {
    "about": "Description",
    "aliases": "Other names",
    "kg": "Mass in kg",
    "lb": "Weight in lb",
    "ammo": "Ammunition",
    "attack": "Kind of attack",
    "rate": "Shots a turn",
    "star": "Star system",
    "x": "Light-years east",
    "y": "Light-years north",
    "gravity": "Gravity in g",
    "day_hours": "Day in hours",
    "light_years": "Light-years",
    "fare": "Fare for each light-year",
    "cargo_kg": "Free cargo in kg",
    "xp": "XP for each level",
    "xp_outside": "XP outside the career",
}


@dataclass(frozen=True)
class RecordField:
    """One field of the form. `shape` says how its text is read."""

    id: str
    shape: Literal["text", "number", "switch", "list", "pairs", "rows"]
    text: str
    choices: tuple[str, ...]
    mark: Provenance
    optional: bool

    @property
    def label(self) -> str:
        return _LABELS.get(self.id) or self.id.replace("_", " ").capitalize().replace("Seu", "SEU")


@dataclass(frozen=True)
class CorrectableRecord:
    """A record, with the kind that a pack lists it under."""

    kind: str
    shelf: RecordShelf
    record: Any

    @property
    def blanks(self) -> list[RecordField]:
        values = self.record.model_dump(mode="json")
        return [
            _blank(self.record, field, value) for field, value in values.items() if field not in _LEFT_OUT
        ]


def every_shelf(system: RuleSystem) -> dict[str, RecordShelf]:
    """All that a pack can touch."""
    shelves = dict(system.shelves())
    if shelves and has_fights(system):
        known = {foe.id: foe for foe in combat_rules(system).bestiary.known()}
        shelves[OPPONENTS] = RecordShelf(Opponent, known, "opponent")
    return shelves


def record_behind(system: RuleSystem, article: Article) -> CorrectableRecord | None:
    """The record behind a page of the reference, if a pack can change it."""
    found = (
        CorrectableRecord(kind, shelf, record)
        for kind, shelf in every_shelf(system).items()
        for record in shelf.records.values()
        if shelf.noun == article.kind and record.name == article.name
    )
    return min(found, key=lambda subject: subject.record.id != article.id, default=None)


def correction(
    system: RuleSystem,
    subject: CorrectableRecord,
    texts: Mapping[str, str],
    source: str = "",
    confirmed: Iterable[str] = (),
) -> Pack:
    """The record's correction, with what it had before and what is typed now.

    With a `source`, the fields that changed and those `confirmed` count as the book's. Otherwise they are house rules.
    """
    confirmed, source, key = set(confirmed), source.strip(), subject.record.id
    if confirmed and not source:
        raise RuleError("Say which book you checked that in.")
    row = {
        blank.id: _value(blank, text, getattr(subject.record, blank.id))
        for blank in subject.blanks
        if (text := texts.get(blank.id, blank.text)).split() != blank.text.split() or blank.id in confirmed
    }
    if not row:
        raise RuleError("Nothing is changed. Type a new figure, or tick one that your book confirms.")
    earlier = next((pack for pack in system.packs if pack.correction and _about(pack, subject)), None)
    name = earlier.name if earlier else _free_name(system, subject)
    draft = _pack(system, name, subject.kind, [{"id": key, **row}])
    records = dict(subject.shelf.records)
    try:
        amend(subject.shelf, records, next(amendments([draft])))
        check_record(records[key])
    except FigureError as error:
        raise RuleError(str(error).replace("_", " ")) from None
    except PackError as error:
        raise RuleError(error.cause.removeprefix(f"{key}: ").replace("_", " ")) from None
    # Stored as the record reads them, so that the pack's file has numbers where the form had text.
    read = records[key].model_dump(mode="json")
    for field, value in row.items():
        dropped = {k: None for k, v in value.items() if v is None} if isinstance(value, dict) else None
        row[field] = read[field] | dropped if dropped else read[field]
    older = [
        {k: v for k, v in one.items() if k not in row}
        for one in (earlier.change[subject.kind] if earlier else ())
    ]
    kept = [one for one in older if one.keys() - {"id", "source"}]
    return _pack(
        system, name, subject.kind, [*kept, {"id": key, **row, **({"source": source} if source else {})}]
    )


def corrections_as_pack(system: RuleSystem, name: str) -> Pack:
    """All the corrections in one pack, to keep or share."""
    rows: dict[str, list[dict[str, Any]]] = {}
    for one in amendments(pack for pack in in_order(system.packs) if pack.correction):
        rows.setdefault(one.kind, []).append(one.row)
    if not rows:
        raise RuleError("Nothing has been corrected yet.")
    return Pack.model_validate({"name": name[:80], "system": system.id, "priority": 1, "change": rows})


def _pack(system: RuleSystem, name: str, kind: str, rows: list[dict[str, Any]]) -> Pack:
    return Pack(name=name, system=system.id, priority=CORRECTION, change={kind: tuple(rows)})


def _about(pack: Pack, subject: CorrectableRecord) -> bool:
    return [(one.verb, one.kind, one.row["id"]) for one in amendments([pack])][-1:] == [
        ("change", subject.kind, subject.record.id)
    ]


def _free_name(system: RuleSystem, subject: CorrectableRecord) -> str:
    name, taken = f"Correction to {subject.record.name[:55]}", {pack.name for pack in system.packs}
    names = (name, *(f"{name} ({number})" for number in range(2, len(taken) + 2)))
    return next(free for free in names if free not in taken)


def _kinds(annotation: Any) -> list[Any]:
    """The plain types that a field may hold."""
    if get_origin(annotation) is Annotated:
        return _kinds(get_args(annotation)[0])
    if get_origin(annotation) in (Union, UnionType):
        return [kind for part in get_args(annotation) for kind in _kinds(part)]
    return [annotation]


def _blank(record: Model, field: str, value: Any) -> RecordField:
    kinds = _kinds(type(record).model_fields[field].annotation)
    kind, optional = get_origin(kinds[0]) or kinds[0], NoneType in kinds
    mark = record.mark(field) if isinstance(record, Record) else "book"
    if field == "rows":
        rows = [[span, *cells] for span, cells in value.items()] if isinstance(value, dict) else value
        return RecordField(
            field, "rows", "\n".join(" | ".join(map(str, row)) for row in rows), (), mark, False
        )
    if kind is dict:
        return RecordField(field, "pairs", ", ".join(f"{k} = {v}" for k, v in value.items()), (), mark, False)
    if kind is tuple:
        text = ", ".join(_GAP if part is None else str(part) for part in value or ())
        return RecordField(field, "list", text, (), mark, optional)
    if kind is bool:
        return RecordField(field, "switch", "yes" if value else "no", ("yes", "no"), mark, False)
    text = "" if value is None else str(value)
    if kind is float:
        text = text.removesuffix(".0")
    choices = get_args(kinds[0]) if kind is Literal else ()
    if choices and optional:
        choices = ("", *choices)
    return RecordField(field, "number" if kind in (int, float) else "text", text, choices, mark, optional)


def _value(blank: RecordField, text: str, now: Any) -> Any:
    if blank.optional and not text.strip():
        return None
    parts = [part.strip() for part in text.split(",") if part.strip()]
    match blank.shape:
        case "list":
            return [None if part == _GAP else part for part in parts]
        case "pairs":
            pairs = (part.partition("=") for part in parts)
            return dict.fromkeys(now) | {name.strip(): value.strip() for name, _, value in pairs}
        case "rows":
            rows = [[cell.strip() for cell in line.split("|")] for line in text.splitlines() if line.strip()]
            if not isinstance(now, dict):
                return rows
            return {span: [_cell(cell) for cell in cells] for span, *cells in rows}
    return text.strip()


def _cell(text: str) -> int | str:
    try:
        return int(text)
    except ValueError:
        return text
