"""Foundry VTT roll tables: read from v10 to v13, written as v12, which later versions upgrade."""

import hashlib
import html
import json
import re
from collections import Counter
from itertools import pairwise
from typing import Annotated

from pydantic import Field

from farstar.adventure.tables import INSERT, MOST_ROWS, RandomTable, bounds, is_dice
from farstar.dice import parse
from farstar.errors import DiceError
from farstar.formats.files import MEGABYTE
from farstar.formats.foreign import Converted, Foreign, checked, counted, one_line, read_json

_LINK = re.compile(r"[@&]\w{1,30}\[([^\]]{0,300})\](?:\{([^}]{0,300})\})?")
_INLINE = re.compile(r"\[\[(?:/\w+ )?([^\[\]#]{0,200})(?:#[^\]]{0,200})?\]\](?:\{[^}]{0,200}\})?")
_BREAK = re.compile(r"</?(?:p|br|li|div|td|tr|h[1-6])\b[^<>]*>", re.IGNORECASE)


class _Result(Foreign):
    range: tuple[int, int]
    text: str | None = None
    name: str | None = None
    description: str | None = None
    img: str | None = None
    drawn: bool = False
    collection: str | None = Field(None, alias="documentCollection")
    target: str | None = Field(None, alias="documentId")
    uuid: str | None = Field(None, alias="documentUuid")


class _Table(Foreign):
    id: str | None = Field(None, alias="_id")
    name: str
    description: str | None = None
    formula: str | None = None
    replacement: bool = True
    results: Annotated[list[_Result], Field(min_length=1, max_length=MOST_ROWS)]


def read_foundry(data: bytes, source: str = "The file") -> Converted[RandomTable]:
    """Rows that share a number are joined, as Foundry gives them together; a gap becomes "Nothing"."""
    found = checked(_Table, read_json(data, source, 10 * MEGABYTE), f"{source} is not a Foundry roll table")
    name, lost = one_line(found.name, 80) or "Table", Counter[str]()
    spans = [
        (min(result.range), max(result.range), _wording(result, found, name, lost))
        for result in found.results
    ]
    dice = one_line(found.formula or "", 200)
    try:
        low, high = bounds(dice)
    except DiceError:
        lost["A formula that is not plain dice, in place of which one die is rolled"] += bool(dice)
        low, high = min(span[0] for span in spans), max(span[1] for span in spans)
        dice = f"1d{high - low + 1}" + (f"{low - 1:+}" if low != 1 else "")
    lost["Rows that the dice cannot reach"] += sum(last < low or first > high for first, last, _ in spans)
    cuts = {
        low,
        high + 1,
        *(end for first, last, _ in spans for end in (first, last + 1) if low < end <= high),
    }
    rows = []
    for start, stop in pairwise(sorted(cuts)):
        texts = [words for first, last, words in spans if first <= start <= last]
        lost['Gaps between rows, which now read "Nothing"'] += not texts
        lost["Overlaps, whose rows are now one"] += len(texts) > 1
        lost["The ends of very long rows"] += len(text := "; ".join(texts) or "Nothing") > 2000
        rows.append({"roll": str(start) if stop == start + 1 else f"{start}-{stop - 1}", "text": text[:2000]})
    lost["Pictures"] += sum(bool(result.img) for result in found.results)
    lost["Marks on rows already drawn"] += sum(result.drawn for result in found.results)
    about = _plain(found.description or "", lost)
    fields = {"name": name, "about": about, "dice": dice, "once": not found.replacement, "rows": rows}
    table = checked(RandomTable, fields, f"{source} cannot be rolled")
    return Converted(table, counted(*((count, what) for what, count in lost.items())))


def _wording(result: _Result, table: _Table, name: str, lost: Counter[str]) -> str:
    target = result.target or (result.uuid or "").rpartition(".")[2]
    if target and target == table.id and INSERT.fullmatch(link := f"[[{name}]]") and not is_dice(name):
        return link
    lost["Links to other Foundry documents, whose names are kept"] += bool(target)
    label = one_line(result.name or "", 200).replace("[[", "[ [")
    parts = [label, *(_plain(words or "", lost) for words in (result.text, result.description))]
    return ": ".join(dict.fromkeys(filter(None, parts))) or "Nothing"


def _plain(markup: str, lost: Counter[str]) -> str:
    def inline(found: re.Match[str]) -> str:
        try:
            parse(found[1])
        except DiceError:
            lost["Inline rolls that Farstar cannot make, kept as text"] += 1
            return found[1]
        return f"[[{found[1].strip()}]]" if is_dice(found[1]) else found[1]

    words = html.unescape(re.sub(r"</?[a-zA-Z][^<>]*>", "", _BREAK.sub(" ", markup[:20_000])))
    words, links = _LINK.subn(lambda found: found[2] or found[1], words)
    lost["Links to other Foundry documents, whose names are kept"] += links
    return one_line(_INLINE.sub(inline, words), 20_000)


def write_foundry(table: RandomTable) -> Converted[bytes]:
    def unlinked(found: re.Match[str]) -> str:
        return found[0] if is_dice(found[1]) else f"(roll on {found[1].strip()})"

    results = [
        {
            "_id": hashlib.sha256(f"{table.name}#{number}".encode()).hexdigest()[:16],
            "type": "text",
            "text": _markup(INSERT.sub(unlinked, row.text)),
            "range": [low, high],
            "weight": high - low + 1,
            "drawn": False,
            "flags": {},
        }
        for number, (row, (low, high)) in enumerate(zip(table.rows, table.spans, strict=True))
    ]
    once = table.once or all(row.once for row in table.rows)
    document = {
        "name": table.name,
        "description": _markup(table.about),
        "formula": table.formula.lower().replace("d%", "d100").replace("d00", "d100"),
        "replacement": not once,
        "displayRoll": True,
        "results": results,
        "flags": {},
        "_stats": {"coreVersion": "12.331"},
    }
    left_out = counted(
        (sum(len(row.links) for row in table.rows), 'Links to tables, which now read "roll on"'),
        (0 if once else sum(row.once for row in table.rows), "Once-only marks on single rows"),
    )
    return Converted(json.dumps(document, indent=2, ensure_ascii=False).encode() + b"\n", left_out)


def _markup(words: str) -> str:
    return html.escape(words, quote=False).replace("\n", "<br>")
