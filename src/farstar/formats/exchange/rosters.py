"""A party as CSV: one row each, and a column for whatever any of them has."""

import csv
from collections.abc import Sequence
from io import StringIO

from farstar.rules.sheet.model import Row, Sheet
from farstar.rules.values import Value, tidy

Cell = str | float
# What makes a spreadsheet read a cell as a formula. Some also take the full-width forms.
_FORMULA = tuple("=+-@\uff1d\uff0b\uff0d\uff20")


def roster_csv(sheets: Sequence[Sheet], players: Sequence[str] = ()) -> bytes:
    """UTF-8 with a byte order mark, without which Excel garbles accents."""
    parts = [_parts(sheet, players[place] if players else None) for place, sheet in enumerate(sheets)]
    # Part by part, so that in a mixed party every game's abilities still come before anyone's notes.
    columns = list(dict.fromkeys(name for group in zip(*parts, strict=True) for one in group for name in one))
    rows = [{name: cell for part in reversed(one) for name, cell in part.items()} for one in parts]
    out = StringIO()
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(map(_inert, columns or ["Name", "Game"]))
    writer.writerows([_inert(row.get(name, "")) for name in columns] for row in rows)
    return out.getvalue().encode("utf-8-sig")


def _inert(cell: Cell) -> Cell:
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(_FORMULA) else cell


def _parts(sheet: Sheet, player: str | None) -> list[dict[str, Cell]]:
    def numbers(kind: str) -> dict[str, Cell]:
        values = (value for section in sheet.sections if section.kind == kind for value in section.values)
        return {value.name: _number(value) for value in values}

    sections, health = {section.id: section.rows for section in sheet.sections}, sheet.pools[0]
    played: dict[str, Cell] = {} if player is None else {"Player": player}
    parts: list[dict[str, Cell]] = [
        {"Name": sheet.name, **played, "Game": sheet.system_name},
        {
            label: int(text) if label == "Level" and text.isdecimal() else text
            for label, text in sheet.identity
        },
        {"Health": health.current, "Full health": health.maximum.number, "Condition": health.condition},
        numbers("scores"),
        numbers("stats"),
        {"Skills": _skills(sections.get("skills", ())), "Equipment": _gear(sections.get("gear", ()))},
    ]
    details = (row.texts for row in sections.get("details", ()))
    return [*parts, {label if label == "Notes" else f"Detail: {label}": text for label, text in details}]


def _number(value: Value) -> Cell:
    return value.text if isinstance(value.value, bool | str) else tidy(value.value)


def _skills(rows: Sequence[Row]) -> str:
    """Where skills head groups of subskills, the headings are enough."""
    named = [row for row in rows if row.heading] or rows
    return "; ".join(" ".join(filter(None, row.texts[:2])) for row in named)


def _gear(rows: Sequence[Row]) -> str:
    texts = (row.texts for row in rows)
    return "; ".join(name if count == "1" else f"{name} × {count}" for name, count, _ in texts)
