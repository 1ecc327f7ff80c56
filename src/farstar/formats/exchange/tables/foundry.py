"""Foundry VTT roll tables: read from v10 to v13, written as v12, which later versions upgrade."""

import hashlib
import json
import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Annotated, Any

from pydantic import ConfigDict, Field

from farstar.adventure.tables import MOST_ROWS, MOST_TABLES, RandomTable, TableSet
from farstar.dice import totals
from farstar.dice.ranges import within
from farstar.errors import DiceError, FileError
from farstar.formats.exchange.common import Converted, ForeignModel, counted_remarks, one_line, validated
from farstar.formats.exchange.tables.foundry_dice import from_foundry, to_foundry
from farstar.formats.exchange.tables.foundry_text import LINKS, TextReader, markup

# A row's lowest and highest roll, and its words.
_Span = tuple[int, int, str]
_End = Annotated[int, Field(ge=-999_999_999, le=999_999_999)]


class _Result(ForeignModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    range: tuple[_End, _End]
    text: str | None = None
    name: str | None = None
    description: str | None = None
    img: str | None = None
    drawn: bool = False
    collection: str | None = Field(None, alias="documentCollection")
    target: str | None = Field(None, alias="documentId")
    uuid: str | None = Field(None, alias="documentUuid")


class _Table(ForeignModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: str | None = Field(None, alias="_id")
    name: str
    description: str | None = None
    formula: str | None = None
    replacement: bool = True
    results: Annotated[list[_Result], Field(min_length=1, max_length=MOST_ROWS)]


def read_foundry(fields: Any, source: str = "The file") -> Converted[TableSet]:
    """One table or a list of them, parsed from JSON or from the YAML that packs are built from."""
    documents = fields if isinstance(fields, list) and fields else [fields]
    if len(documents) > MOST_TABLES:
        raise FileError(f"{source} has more than the limit of {MOST_TABLES:,} tables.")
    found = [validated(_Table, one, f"{source} is not a Foundry roll table") for one in documents]
    wording = TextReader({one.id: _name(one) for one in found if one.id})
    tables = [validated(RandomTable, _table(one, wording), f"{source} cannot be rolled") for one in found]
    return Converted(validated(TableSet, {"tables": tables}, source), _sentences(wording.lost))


def _name(table: _Table) -> str:
    return one_line(table.name, 80) or "Table"


def _sentences(lost: Counter[str]) -> tuple[str, ...]:
    return counted_remarks(*((count, what) for what, count in lost.items()))


def _table(found: _Table, wording: TextReader) -> dict[str, object]:
    lost = wording.lost
    spans = [(min(one.range), max(one.range), _words(one, wording)) for one in found.results]
    dice = _dice(found.formula or "", spans, lost)
    lost["Pictures"] += sum(bool(result.img) for result in found.results)
    lost["Marks on rows already drawn"] += sum(result.drawn for result in found.results)
    return {
        "name": _name(found),
        "about": wording.plain(found.description or ""),
        "dice": dice,
        "once": not found.replacement,
        "rows": _rows(spans, totals(dice), lost),
    }


def _dice(formula: str, spans: list[_Span], lost: Counter[str]) -> str:
    dice = (from_foundry(formula) or "").replace(" ", "")
    with suppress(DiceError):
        if len(dice) <= 40 and totals(dice):
            return "d66" if re.fullmatch(r"\(?(?:1?d6\*10|10\*1?d6)\)?\+1?d6", dice) else dice
    if formula.strip():
        lost["A formula that Farstar cannot roll, in place of which one die is rolled"] += 1
    low, high = min(span[0] for span in spans), max(span[1] for span in spans)
    return f"1d{high - low + 1}" + (f"{low - 1:+}" if low != 1 else "")


def _rows(spans: list[_Span], possible: Sequence[int], lost: Counter[str]) -> list[dict[str, str]]:
    """Rows that share a number are joined, as Foundry gives them together; a gap becomes "Nothing"."""
    lost["Rows that the dice cannot reach"] += sum(not within(possible, low, high) for low, high, _ in spans)
    cuts = {possible[0], possible[-1] + 1, *(end for low, high, _ in spans for end in (low, high + 1))}
    rows = []
    for start, stop in pairwise(sorted(cuts)):
        if not (numbers := within(possible, start, stop - 1)):
            continue
        texts = [words for low, high, words in spans if low <= start <= high]
        text = "; ".join(texts) or "Nothing"
        # Adding 0 is not idle: remarks are listed in the order in which they were first counted.
        lost['Gaps between rows, which now read "Nothing"'] += 0 if texts else 1
        lost["Overlaps, whose rows are now one"] += 1 if len(texts) > 1 else 0
        lost["The ends of very long rows"] += 1 if len(text) > 2000 else 0
        roll = f"{numbers[0]}-{numbers[-1]}" if len(numbers) > 1 else str(numbers[0])
        rows.append({"roll": roll, "text": text[:2000]})
    return rows


def _words(result: _Result, wording: TextReader) -> str:
    *path, target = (result.target or result.uuid or "").split(".")
    label = one_line(result.name or "", 200).replace("[[", "[ [")
    parts = [label, *(wording.plain(words or "") for words in (result.text, result.description))]
    parts = list(dict.fromkeys(filter(None, parts)))
    if target and (target in wording.names or "RollTable" in (result.collection, *path[-1:])):
        parts[:1] = [wording.table(target, "".join(parts[:1]))]
    elif target:
        wording.lost[LINKS] += 1
    wording.lost['Rows with no text, which now read "Nothing"'] += 0 if parts else 1
    return ": ".join(parts) or "Nothing"


def write_foundry(table: RandomTable, others: Sequence[RandomTable] | None = None) -> Converted[bytes]:
    lost = Counter[str]()
    names = None if others is None else {one.name.casefold() for one in (table, *others)}
    # Weights with no dice may add up to more sides than Farstar's own dice have.
    formula = to_foundry(table.formula) if table.dice or table.rows[0].roll else table.formula
    results = [
        {
            "_id": hashlib.sha256(mark.encode()).hexdigest()[:16],
            "type": "text",
            "text": markup(row.text, names, lost),
            "range": [low, high],
            "weight": high - low + 1,
            "drawn": False,
            "flags": {},
        }
        for row, mark, (low, high) in zip(table.rows, table.marks, table.spans, strict=True)
    ]
    once = table.once or all(row.once for row in table.rows)
    document = {
        "name": table.name,
        "description": markup(table.about, names, lost),
        "formula": formula,
        "replacement": not once,
        "displayRoll": True,
        "results": results,
        "flags": {},
        "_stats": {"coreVersion": "12.331"},
    }
    lost["Once-only marks on single rows"] += 0 if once else sum(row.once for row in table.rows)
    return Converted(json.dumps(document, indent=2, ensure_ascii=False).encode() + b"\n", _sentences(lost))
