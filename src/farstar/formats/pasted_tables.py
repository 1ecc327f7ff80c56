"""A random table from CSV, TSV, Markdown, or text copied out of a book."""

import csv
import re
from contextlib import suppress
from dataclasses import dataclass, field
from io import StringIO

from pydantic import ValidationError

from farstar.adventure.tables import MOST_ROWS, RandomTable, Row, bounds
from farstar.dice import parse_range
from farstar.errors import DiceError, FileError
from farstar.rules.limits import plain

MOST_LETTERS = 1_000_000

_DASH = "[-\u2010-\u2015\u2212\ufe63\uff0d]"
_NUMBER = r"[0-9]{1,6}"
_OPEN = r"\+| or (?:more|higher|less|lower)"
_RANGE = rf"({_NUMBER})(?:[.,]0+)?(?: ?(?:{_DASH}{{1,2}}|to|\.\.) ?({_NUMBER})|({_OPEN}))? ?%?"
_CELL = re.compile(rf"[(\[]?{_RANGE}[.:)\]]?", re.IGNORECASE)
_LINE = re.compile(
    rf"([(\[]?{_RANGE})(?:\s*[.:)\]|,;=>→·…]+\s*|\s*{_DASH}+\s*(?![0-9])|\s+{_DASH}+\s+|\s+)(\S.*)", re.I
)
_DICE = re.compile(r"(?<![a-z0-9])[0-9]{0,2}d(?:[0-9]{1,4}|%)(?:[+-][0-9]+)?(?![a-z0-9])", re.IGNORECASE)
_ROLLS = re.compile(rf"(?:rolls?|range|die|dice|#|no\.?|number|{_DICE.pattern}|[ ()])+", re.IGNORECASE)
_WEIGHTS = re.compile(r"(?:weights?|chances?|odds|frequency|probability|percent|[ %()])+", re.IGNORECASE)
_TEXTS = re.compile(r"(?:text|result|event|encounter|description|outcome|entry|item)s?", re.IGNORECASE)
_WIDE_DIGITS = {0xFF10 + digit: str(digit) for digit in range(10)}
_YES = ("yes", "y", "true", "1", "x", "once")
_BULLET = re.compile(r"[-*+•]\s+")
_RULE = re.compile(r"[-=_:+|~*\s\u2013\u2014]*|```\w*|sep=.")
# What a spreadsheet makes of 1-5.
_DATE = re.compile(
    r"[0-9]{1,2}[-/. ](?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)|[0-9]+([-/.])[0-9]+\1[0-9]+", re.I
)

# A line's number, and its cells.
Line = tuple[int, list[str]]


@dataclass
class _Heading:
    """What stands above the rows. `column` holds the rolls or the weights."""

    titles: list[str] = field(default_factory=list)
    dice: str = ""
    column: int | None = None
    weighted: bool = False
    once: int | None = None
    cells: list[str] = field(default_factory=list)


def parse_table(text: str, name: str = "Table", source: str = "The table") -> RandomTable:
    """`name` serves if the text has no title."""
    if len(text) > MOST_LETTERS:
        raise FileError(f"{source} is longer than the limit of {MOST_LETTERS:,} characters.")
    text = text.translate(_WIDE_DIGITS)
    lines, prose = _lines(re.sub(r"\r\n?|[\f\v\x85\u2028]", "\n", text).rstrip("\x1a"))
    heading, lines = _heading(lines)
    if not lines:
        raise FileError(f"{source} has no rows. Write one to a line, like: 01-20 Dust storm")
    if len(lines) > 5 * MOST_ROWS:
        raise FileError(f"{source} has more than the limit of {MOST_ROWS:,} rows.")
    found = _numbered(lines, heading, prose, source)
    fields = _rolls(found, heading, source)
    rows = []
    for (number, _, words, once), more in zip(found, fields, strict=True):
        try:
            rows.append(Row.model_validate({"text": words, "once": once, **more}))
        except ValidationError as error:
            raise FileError(f"{source}, line {number}: {plain(error)}.") from None
    try:
        title = heading.titles[0][:80] if heading.titles else name
        about = "\n".join(heading.titles[1:])
        return RandomTable(name=title, about=about, dice=heading.dice, rows=tuple(rows))
    except ValidationError as error:
        raise FileError(f"{source}: {plain(error)}.") from None


def _lines(text: str) -> tuple[list[Line], bool]:
    """The lines that hold anything, and whether they are prose, in which a long row runs on to the next line."""
    raw = [line.strip(" ") for line in text.split("\n") if line.strip()]
    delimiter = max("\t|;,", key=lambda mark: sum(_divides(line, mark) for line in raw[:200]))
    spaced = sum(bool(re.match(rf"{_RANGE}[.:)]? +[^\s,;|]", line)) for line in raw[:200])
    divided = sum(_divides(line, delimiter) for line in raw[:200])
    prose = divided <= spaced / 2
    split: list[Line] = []
    if not prose and delimiter != "|":
        with suppress(csv.Error):
            reader = csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
            split = [(reader.line_num, cells) for cells in reader]
    if not split:
        for number, line in enumerate(text.split("\n"), 1):
            cells = [line] if prose else re.split(rf"(?<!\\){re.escape(delimiter)}", line.strip().strip("|"))
            split.append((number, [cell.replace("\\|", "|") for cell in cells]))
    lines = []
    for number, cells in split:
        cells = [" ".join(re.sub("[\u200b\ufeff\xad]|\\*\\*", "", cell).split()) for cell in cells]
        # The apostrophe that keeps a spreadsheet from seeing a formula or a date.
        cells = [re.sub("^'(?=[-=+@]|[-0-9]+$)", "", cell) for cell in cells]
        if not all(_RULE.fullmatch(cell) for cell in cells) and not "".join(cells).startswith("sep="):
            lines.append((number, cells))
    return lines, prose


def _divides(line: str, mark: str) -> bool:
    """Whether `mark` sets off a number or a column's name, which punctuation in a sentence seldom does."""
    cells = [cell.strip().strip("\"'*").strip() for cell in line[:2000].split(mark)]
    return len(cells) > 1 and any(
        p.fullmatch(c) for c in cells if len(c) < 30 for p in (_CELL, _ROLLS, _WEIGHTS)
    )


def _heading(lines: list[Line]) -> tuple[_Heading, list[Line]]:
    heading = _Heading()
    start = next((n for n, (_, cells) in enumerate(lines) if _is_row(cells)), None)
    # Whatever follows a header is a row, so that a mistyped one is reported and not taken for a title.
    headers = [n + 1 for n, (_, cells) in enumerate(lines[:start]) if _is_header(cells)]
    if headers:
        start = headers[-1]
    elif start is None:
        # A bare list: only a Markdown heading, a name for the column, or a line above bullets is not a row.
        bullets = [n for n, (_, cells) in enumerate(lines) if _BULLET.match(cells[0])]
        named = [
            n + 1
            for n, (_, c) in enumerate(lines[:3])
            if c[0].startswith("#") or _TEXTS.fullmatch(c[0]) or _DICE.fullmatch(c[0])
        ]
        start = bullets[0] if bullets else max(named, default=0)
    for _, cells in lines[:start]:
        words = " ".join(filter(None, cells)).strip("# ")
        if len(cells) == 1:
            cells = re.split(r"[\s,;:|]+", words) if len(words.split()) <= 4 else []
            cells = cells if cells and any(p.fullmatch(cells[0]) for p in (_ROLLS, _WEIGHTS, _TEXTS)) else []
            named = [0] if cells and not _TEXTS.fullmatch(cells[0]) else []
        else:
            named = [
                n
                for n, c in enumerate(cells)
                if len(c) < 30 and (_ROLLS.fullmatch(c) or _WEIGHTS.fullmatch(c))
            ]
        if named or sum(map(bool, cells)) > 1 or _TEXTS.fullmatch(words):
            named.sort(key=lambda n: bool(_WEIGHTS.fullmatch(cells[n])))
            heading.cells, heading.column = cells, named[0] if named else None
            heading.weighted = bool(named and _WEIGHTS.fullmatch(cells[named[0]]))
            heading.once = next((n for n, cell in enumerate(cells) if cell.lower() == "once"), None)
        elif words:
            heading.titles.append(words)
        if dice := _DICE.search(words):
            heading.dice = dice[0]
    return heading, lines[start:]


def _is_header(cells: list[str]) -> bool:
    named = [cell for cell in cells if cell]
    return len(named) > 1 and any(p.fullmatch(c) for c in named if len(c) < 30 for p in (_ROLLS, _WEIGHTS))


def _is_row(cells: list[str]) -> bool:
    if sum(map(bool, cells)) > 1:
        return any(_CELL.fullmatch(cell) or _DATE.fullmatch(cell) for cell in cells)
    words = _unbulleted("".join(cells))
    return bool(_LINE.fullmatch(words) or _CELL.fullmatch(words))


def _unbulleted(words: str) -> str:
    return words[bullet.end() :] if (bullet := _BULLET.match(words)) else words


def _numbered(
    lines: list[Line], heading: _Heading, prose: bool, source: str
) -> list[tuple[int, str, str, bool]]:
    """Each row's line, roll or weight, text, and whether it is once-only."""
    if (prose or heading.column is None) and not _is_row(lines[0][1]):
        return [(number, "", _unbulleted(", ".join(filter(None, cells))), False) for number, cells in lines]
    column = heading.column
    if column is None:
        column = next((n for n, cell in enumerate(lines[0][1]) if _CELL.fullmatch(cell)), 0)
    spare = [n for n, c in enumerate(heading.cells) if n == heading.once or _WEIGHTS.fullmatch(c)]
    rows: list[tuple[int, str, str, bool]] = []
    for number, cells in lines:
        words = _unbulleted(" ".join(filter(None, cells)))
        if cells == heading.cells or words == " ".join(heading.cells):
            continue
        cell = cells[column] if column < len(cells) else ""
        if _DATE.fullmatch(cell):
            raise FileError(
                f"{source}, line {number}: {cell} looks like a range that a spreadsheet made a date."
            )
        if _CELL.fullmatch(cell):
            once = heading.once is not None and "".join(cells[heading.once :][:1]).lower() in _YES
            rest = [part for n, part in enumerate(cells) if part and n != column and n not in spare]
            rows.append((number, cell, ", ".join(rest), once))
        elif (match := _LINE.fullmatch(words)) and sum(map(bool, cells)) == 1:
            rows.append((number, match[1], match[5], False))
        elif rows and (prose or not (cell or heading.weighted)):
            rows[-1] = (*rows[-1][:2], f"{rows[-1][2]} {words}".strip(), rows[-1][3])
        else:
            wanted = "weight, such as 3" if heading.weighted else "roll, such as 7 or 01-15"
            raise FileError(f"{source}, line {number}: {words[:40]!r} has no {wanted}.")
    return rows


def _rolls(
    found: list[tuple[int, str, str, bool]], heading: _Heading, source: str
) -> list[dict[str, object]]:
    """The `roll` or `weight` of each row."""
    cells = [match for _, cell, _, _ in found if (match := _CELL.fullmatch(cell))]
    if not cells:
        return [{} for _ in found]
    single = not any(cell[2] or cell[3] for cell in cells)
    # Rolls are listed in order, so unnamed numbers that both repeat and jump about are weights.
    numbers = [int(cell[1]) for cell in cells]
    jumbled = heading.column is None and len(set(numbers)) < len(numbers) and numbers != sorted(numbers)
    if single and (
        heading.weighted or (jumbled and not heading.dice) or all("%" in cell[0] for cell in cells)
    ):
        return [{"weight": number} for number in numbers]
    spans = []
    for place, cell in enumerate(cells):
        low, high, open_end = cell[1], cell[2] or cell[1], (cell[3] or "").lower()
        try:
            # Noughts are the top face, except in a table that counts from them.
            if place == 0 and int(low) == 0:
                low, high = "0", str(int(high))
            elif place and high == "0":
                low, high = "10" if low == "0" else low, "10"
            first, last = parse_range(f"{low}-{high}")
            if open_end:
                least, most = bounds(heading.dice) if heading.dice else (1, 100 if last > 30 else last)
                first, last = (min(least, first), last) if " l" in open_end else (first, max(most, last))
        except DiceError as error:
            raise FileError(f"{source}, line {found[place][0]}: {error}") from None
        spans.append((first, last))
    if heading.dice and min(spans)[0] == 0 and not re.search("[+-]", heading.dice):
        heading.dice += "-1"
    return [{"roll": str(low) if low == high else f"{low}-{high}"} for low, high in spans]
