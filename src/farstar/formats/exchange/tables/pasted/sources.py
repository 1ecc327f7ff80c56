"""Text of any kind as lines of cells."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from io import StringIO

from farstar.errors import FileError
from farstar.formats.exchange.tables.pasted import markdown, wikitext
from farstar.formats.exchange.tables.pasted.headers import dice_in, names_numbers
from farstar.formats.exchange.tables.pasted.lines import ImportReport, Line
from farstar.formats.exchange.tables.pasted.prose import leading_roll
from farstar.formats.exchange.tables.pasted.rolls import DATE, span, tiles

MOST_LETTERS = 1_000_000
MOST_LINES = 20_000

# A line that only draws something.
_RULE = re.compile(r"[-=_:+|~*\s\u2013\u2014\u2500-\u257f]*|```\w*")
# 1,500 credits
_THOUSANDS = re.compile(r"(?<![0-9,-])[0-9]{1,3},[0-9]{3} ")
_UNSEEN = {**dict.fromkeys(map(ord, "\u200b\ufeff\xad")), **dict.fromkeys(map(ord, "\xa0\u202f\u2009"), " ")}
_BARS = dict.fromkeys(map(ord, "│┃║"), "|")


def lines_of(text: str, report: ImportReport) -> list[Line]:
    if len(text) > MOST_LETTERS:
        raise FileError(f"{report.source} is longer than the limit of {MOST_LETTERS:,} characters.")
    text = re.sub(r"\r*\n|[\r\f\v\x85\u2028\u2029]", "\n", text.translate(_UNSEEN | _BARS)).rstrip("\x1a")
    if text.count("\n") > MOST_LINES:
        raise FileError(f"{report.source} has more than the limit of {MOST_LINES:,} lines.")
    if "\0" in text:
        raise FileError(f"{report.source} is not text. Save a spreadsheet as CSV, or copy its cells.")
    if re.search(r"(?i)<tr[ >]", text) and re.search(r"(?i)</table>", text):
        raise FileError(f"{report.source} is a web page's HTML. Copy the table from the page itself.")
    title, text = markdown.without_front_matter(text, report)
    lines = _read(text, report)
    return lines if not title or any(line.kind == "heading" for line in lines) else [title, *lines]


def _read(text: str, report: ImportReport) -> list[Line]:
    if wikitext.is_wikitext(text):
        return list(wikitext.lines(text))
    if not markdown.has_table(text) and (mark := _delimiter(text)):
        return list(_delimited(text, mark))
    if report.source.lower().endswith((".csv", ".tsv")):
        text = re.sub(r'(?m)^"(.*)"$', lambda cell: cell[1].replace('""', '"'), text)
    return [line for line in markdown.lines(text, report) if not _RULE.fullmatch(line.text)]


def _delimiter(text: str) -> str:
    """What divides the cells, or nothing if the text is not in columns."""
    if declared := re.match(r"\s*sep=([,;|\t])", text):
        return declared[1]
    lines = [line.strip(" ")[:2000] for line in text.split("\n") if not _RULE.fullmatch(line)][:200]
    spaced = {line: found for line in lines if (found := leading_roll(line)) and found.gap.endswith(" ")}
    lists_faces = len(spaced) > 1 and any("," in one.cell for one in spaced.values())
    headed = any("," in line and names_numbers(line.split(",")[0]) for line in lines)
    if lists_faces and not headed and "\t" not in text and tiles(one.span for one in spaced.values()):
        return ""  # 1,2 Dust
    prose = {line for line in spaced if not span(re.split("[,;|\t]", line)[0].strip())}
    counts = {mark: _votes(lines, prose, mark) for mark in "\t|;,"}
    mark = max(counts, key=counts.__getitem__)
    if counts[mark] > len(prose) / 2:
        return mark
    return "\t" if lines and all("\t" in line.strip() for line in lines) and not prose else ""


def _votes(lines: list[str], prose: set[str], mark: str) -> int:
    """How many lines `mark` sets a number or a column's name off in, which punctuation seldom does."""
    is_punctuation = mark in ",;"
    rows = [_cells(line, mark) for line in lines if mark in line and not (is_punctuation and line in prose)]
    firsts = [one for cells in rows if (one := span(cells[0]))]
    counts_up = len(firsts) > 1 and tiles(firsts) and min(one.low for one in firsts) <= 2
    if mark == "," and not counts_up:
        rows = [cells for cells in rows if not _THOUSANDS.search(",".join(cells))]
    numbered = [cells for cells in rows if any(span(cell) or DATE.fullmatch(cell) for cell in cells)]
    named = [cells for cells in rows if any(map(names_numbers, cells))]
    # In `Goblins, 2d6` the dice head no column.
    headed = bool(named) and (bool(numbered) or not dice_in(" ".join(named[0][1:])))
    sideways = any(sum(map(bool, map(span, cells))) > 1 for cells in numbered)
    if is_punctuation and not (headed or sideways or len(firsts) > 1 or 2 * len(numbered) > len(lines)):
        return 0
    return len(numbered) + 1 if headed else len(numbered)


def _cells(line: str, mark: str) -> list[str]:
    line = re.sub(r'(?<=")([0-9]+),[0-9, ]+(?=")', r"\1", line)
    return [cell.strip().strip("\"'*").strip() for cell in line.split(mark)]


def _delimited(text: str, mark: str) -> Iterator[Line]:
    apart = False
    for number, cells in _records(text, mark):
        # The apostrophe keeps a spreadsheet from seeing a formula or a date.
        cells = [re.sub("^'(?=[-=+@]|[-0-9]+$)", "", cell.replace("**", "").strip()) for cell in cells]
        if all(_RULE.fullmatch(cell) for cell in cells) or re.fullmatch("sep=.?", "".join(cells)):
            apart = apart or not any(cells)
            continue
        if any(cells[1:]):
            yield Line.of_cells(number, "cells", cells, apart)
        elif heading := re.match(r"#{1,6} +(.*)", cells[0]):
            yield Line.of_text(number, "heading", heading[1])
        else:
            yield Line.of_text(number, "prose", cells[0], apart)
        apart = False


def _records(text: str, mark: str) -> list[tuple[int, list[str]]]:
    if mark == "|":
        return list(enumerate(map(markdown.bar_cells, text.split("\n")), 1))
    # Text copied from a page may hold quotes that enclose no cell.
    with suppress(csv.Error):
        reader = csv.reader(StringIO(text), delimiter=mark, skipinitialspace=True, strict=True)
        return [(reader.line_num, cells) for cells in reader]
    return [(number, line.split(mark)) for number, line in enumerate(text.split("\n"), 1)]
