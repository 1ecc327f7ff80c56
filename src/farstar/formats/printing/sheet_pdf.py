"""Character sheets on paper. This turns a sheet into plain data; `templates/sheet.typ` lays it out."""

import re
from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Any

from farstar.dice import SeededRoller
from farstar.errors import FileError
from farstar.formats.printing.emblems import LOGO, emblem_svg
from farstar.formats.printing.notes import note_lines
from farstar.formats.printing.provenance_marks import cell_marks, legend
from farstar.formats.printing.typesetting import Paper, Printed, typeset
from farstar.rules.creation.drafts import quick_character
from farstar.rules.records import SIGNS
from farstar.rules.sheet.model import Pool, Row, Section, Sheet
from farstar.rules.sheet.reading import sheet_of
from farstar.rules.system import RuleSystem
from farstar.rules.values import Value

__all__ = ["Paper", "Printed", "blank_pdf", "sheets_pdf"]

_PICTURES = {b"\x89PNG\r\n\x1a\n": "png", b"\xff\xd8\xff": "jpg"}
# How many characters are compared to tell a system's labels from one character's.
_SAMPLES = 12
_NOTES_APPETITE = 12


def sheets_pdf(
    sheets: Sequence[Sheet], paper: Paper = "a4", portraits: Sequence[bytes | None] = ()
) -> Printed:
    """Each sheet starts a page. A PNG or JPEG in `portraits` replaces the emblem of the sheet in its place."""
    if not sheets:
        raise FileError("There is no character to print.")
    if len(portraits) > len(sheets):
        raise FileError("There are more portraits than characters.")
    pages, pictures = [_sheet(sheet) for sheet in sheets], {}
    for place, portrait in enumerate(portraits):
        if portrait is not None:
            kind = next((kind for start, kind in _PICTURES.items() if portrait.startswith(start)), None)
            if not kind:
                raise FileError(f"The portrait of {sheets[place].name} is not a PNG or JPEG picture.")
            pages[place]["portrait"] = name = f"portrait-{place}.{kind}"
            pictures[name] = portrait
    title = ", ".join(sheet.name for sheet in sheets)
    return typeset("sheet.typ", {"title": title, "sheets": pages}, paper, pictures)


def blank_pdf(system: RuleSystem, paper: Paper = "a4") -> Printed:
    """A sheet to fill in by hand."""
    data = {"title": f"{system.name} character sheet", "sheets": [_sheet(_blank(system), blank=True)]}
    return typeset("sheet.typ", data, paper, {})


def _blank(system: RuleSystem) -> Sheet:
    """What several characters' sheets have in common, with a track for any pool that one of them has."""
    samples = [
        sheet_of(system, quick_character(system, SeededRoller(seed), seed=seed)) for seed in range(_SAMPLES)
    ]
    sections = []
    for section in samples[0].sections:
        alike = [other for sample in samples for other in sample.sections if other.id == section.id]
        if len(alike) == len(samples):
            shared = (
                [other for one in alike for other in one.values if (other.key, other.name) == (v.key, v.name)]
                for v in section.values
            )
            values = tuple(_unit_only(same) for same in shared if len(same) == len(samples))
            sections.append(replace(section, values=values, rows=()))
    labels = dict.fromkeys(label for sample in samples for label, _ in sample.identity)
    pools = {p.id: Pool(p.id, p.name, Value(p.id, p.name, 0), 0) for s in samples for p in s.pools}
    identity = tuple((label, "") for label in labels)
    return Sheet("", system.id, system.name, LOGO, identity, tuple(pools.values()), tuple(sections))


def _unit_only(same: Sequence[Value]) -> Value:
    """Keeps what follows the number, such as `%` or `kg`, if every character has the same."""
    units = {re.sub(r".*\}", "", value.style).strip() for value in same}
    return Value(same[0].key, same[0].name, units.pop() if len(units) == 1 else "", short=same[0].short)


def _sheet(sheet: Sheet, blank: bool = False) -> dict[str, Any]:
    return {
        "name": sheet.name,
        "system": sheet.system_name,
        "blank": blank,
        "emblem": emblem_svg(sheet.emblem),
        "portrait": None,
        "identity": sheet.identity,
        "legend": legend(sheet),
        "pools": [_pool(pool) for pool in sheet.pools],
        "sections": [
            _section(section, blank, appetite)
            for section in sheet.sections
            if (appetite := _appetite(section, sheet))
            or section.values
            or section.rows
            or (section.kind == "prose" and blank)
        ],
    }


def _appetite(section: Section, sheet: Sheet) -> int:
    """Its share of the spare ruled lines. Lists grow in play, and so do the notes, which come last."""
    if section.kind == "table":
        return max(section.blank_rows, 1)
    return _NOTES_APPETITE if section.kind == "prose" and section is sheet.sections[-1] else 0


def _pool(pool: Pool) -> dict[str, Any]:
    return {
        "name": pool.name,
        "maximum": _value(pool.maximum),
        "points": pool.maximum.number,
        "spent": pool.spent,
        "current": str(pool.current) if pool.spent else "",
        "condition": pool.condition,
    }


def _section(section: Section, blank: bool, appetite: int) -> dict[str, Any]:
    width = max([1, len(section.columns), *(len(row.cells) for row in section.rows)])
    return {
        "title": section.title,
        "kind": section.kind,
        # A third of a page holds three columns at most.
        "wide": section.kind == "table" and (section.wide or width > 3),
        "columns": [*section.columns, *[""] * (width - len(section.columns))],
        "values": [_value(value) for value in section.values],
        "rows": [_row(row) for row in section.rows if row.cells],
        "lines": section.blank_rows if blank else 0,
        "appetite": appetite or (section.blank_rows if blank and section.kind == "prose" else 0),
    }


def _value(value: Value) -> dict[str, str]:
    short = value.short if value.short != value.name else ""
    return {"name": value.name, "short": short, "text": value.text, "sign": SIGNS[value.mark]}


def _row(row: Row) -> dict[str, Any]:
    cells = [
        {"text": text, "sign": SIGNS[mark], "number": isinstance(cell, Value)}
        for cell, text, mark in zip(row.cells, row.texts, cell_marks(row), strict=True)
    ]
    lines = [asdict(line) for line in note_lines(row.texts[-1])] if row.markdown else None
    return {"cells": cells, "note": row.note, "heading": row.heading, "lines": lines}
