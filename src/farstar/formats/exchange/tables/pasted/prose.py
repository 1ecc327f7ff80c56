"""Finding the rolls in plain text, where `1 raider on foot` may be row 1 or just a row."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise, zip_longest

from farstar.dice import totals
from farstar.errors import DiceError
from farstar.formats.exchange.tables.pasted.headers import WEIGHTS, dice_in, header_cells, names_numbers
from farstar.formats.exchange.tables.pasted.lines import ImportReport, Line
from farstar.formats.exchange.tables.pasted.rolls import ROLL, RollSpan, plainly, span, tiles

_MARK = r" ?[.:)\]|,;=>→·…]+(?:\s+|(?![0-9]))|\s+-+\s+|\t\s*"
_LEADING = re.compile(rf"([(\[#]?(?:{ROLL})(?: ?%)?[*†‡]?)(?:({_MARK})|(\s*-+\s*(?![0-9])|\s+))(?=\S)", re.I)
_TRAILING = re.compile(rf"(?<=[\s(:])({ROLL})( ?%)?\)?$", re.IGNORECASE)
_SIGNED_WORDS = re.compile(r"(-?[0-9]{1,6}) +(?=-[0-9])")
_FACES = (4, 6, 8, 10, 12, 20, 30, 66, 100)
# A roll in the middle of a line, after a wide gap or after any.
_WIDE, _NARROW = (re.compile(rf"(?<=\S){gap}(?=[0-9])") for gap in (r"(?:\s{2,}|\t)", r"\s+"))


@dataclass(frozen=True)
class NumberedLine:
    """A line that starts with a number. It is `marked` if more than a space sets the number off."""

    cell: str
    span: RollSpan
    gap: str
    words: str
    marked: bool


def leading_roll(text: str) -> NumberedLine | None:
    if alone := span(text):
        return NumberedLine(text, alone, "", "", text.endswith((".", ")", ":")))
    found = _LEADING.match(plainly(text[:200]))
    if not found or not (roll := span(found[1])):
        return None
    gap = found[2] or found[3]
    return NumberedLine(found[1], roll, gap, text[found.end() :], bool(found[2]) or gap.startswith("  "))


def divided(lines: list[Line], report: ImportReport) -> list[Line]:
    """The lines of one section, with each row of plain text cut into its roll and its words."""
    loose = [line for line in lines if len(line.cells) == 1 and line.kind not in ("heading", "nested")]
    found = {line: one for line in loose if (one := leading_roll(line.text))}
    found = _closed(_dashed(found) or _signed(found, lines), loose)
    headers = [cells for line in lines if (cells := _header(line)) and any(map(names_numbers, cells))]
    in_columns = any(line.roll for line in lines)
    if in_columns:
        # Above the columns, a number is part of a title.
        top = next(line.number for line in lines if len(line.cells) > 1)
        found = {line: one for line, one in found.items() if line.number > top or one.marked}
    if not in_columns and (cut := _trailing(loose, headers, found)):
        return [replace(line, cells=cut.get(line, line.cells)) for line in lines]
    if not found:
        return lines
    if not in_columns and not _is_numbered(loose, found, headers):
        if any(one.words for one in found.values()):
            report.assume(next(iter(found)), "this is a list with no rolls, so the number is part of the row")
        return lines
    if not any(WEIGHTS.fullmatch(cell) for cells in headers for cell in cells):
        found = _without_strays(lines, found)
    if cut := _spread(found):
        report.assume(
            next(iter(cut)), "the numbers count on along the lines, so a line holds more than one row"
        )
    cut = cut or {line: (one.cell, one.words) for line, one in found.items()}
    return [replace(line, cells=cut.get(line, line.cells)) for line in lines]


def _dashed(found: dict[Line, NumberedLine]) -> dict[Line, NumberedLine]:
    """Where every row is written `3 - words`, the 4 of `3 - 4 rats` ends no range."""
    dashed = {}
    for line in found:
        start = re.match(r"([0-9]{1,6}) +- +", plainly(line.text[:20]))
        if not (start and (roll := span(start[1]))):
            return {}
        dashed[line] = NumberedLine(start[1], roll, " ", line.text[start.end() :], True)
    return dashed if len(dashed) > 1 and tiles(one.span for one in dashed.values()) else {}


def _signed(found: dict[Line, NumberedLine], lines: list[Line]) -> dict[Line, NumberedLine]:
    """`1 -2 to hit` is row 1 with a penalty, unless the count needs it to be rows 1 and 2."""
    read = dict(found)
    rolls = [(line, roll) for line in lines if (roll := found[line].span if line in found else line.roll)]
    top = max((_top_face(line) for line in lines if line not in found), default=0)
    for place, (line, whole) in enumerate(rolls):
        start = _SIGNED_WORDS.match(plainly(line.text[:40])) if line in found else None
        if not (start and (roll := span(start[1]))):
            continue
        after = rolls[place + 1][1] if place + 1 < len(rolls) else None
        if after and after.low > roll.low:
            is_range = after.follows(whole) and not after.follows(roll)
        else:
            is_range = whole.high > roll.high and (whole.high == top if top else _ends_a_die(whole, roll))
        if not is_range:
            words = line.text[start.end() :]
            read[line] = NumberedLine(start[1], roll, " ", words, False)
    return read


def _closed(found: dict[Line, NumberedLine], loose: list[Line]) -> dict[Line, NumberedLine]:
    """`3 And more` has a result, where `3 and more`, or any such above a line of words, is only a roll."""
    read = dict(found)
    for line, below in zip_longest(loose, loose[1:]):
        one, (number, _, words) = found.get(line), line.text.partition(" ")
        bare = one and one.span.open_end and not one.words and (below is None or below in found)
        if bare and words[:1].isupper() and (roll := span(number)):
            read[line] = NumberedLine(number, roll, " ", words, False)
    return read


def _top_face(line: Line) -> int:
    """The highest roll of the dice that a title or header names, or 0."""
    with suppress(DiceError):
        return totals(dice)[-1] if (dice := dice_in(line.text[:200])) else 0
    return 0


def _ends_a_die(whole: RollSpan, lone: RollSpan) -> bool:
    return whole.high in _FACES and lone.high not in _FACES


def _header(line: Line) -> list[str]:
    return header_cells(line.text) if len(line.cells) == 1 else list(line.cells)


def _is_numbered(loose: list[Line], found: dict[Line, NumberedLine], headers: list[list[str]]) -> bool:
    numbered, spans = list(found.values()), [one.span for one in found.values()]
    if any(len(cells) > 1 for cells in headers) and len(found) > 1:
        return True
    if len(found) == len(loose) and not any(one.words for one in numbered):
        return False
    if 2 * sum(one.marked for one in numbered) > len(numbered) and (len(found) > 1 or spans[0].low == 1):
        return True
    if len(found) == 1:
        whole = spans[0].low == 1 < spans[0].high and numbered[0].words[:1].isupper() and len(loose) == 2
        return whole or all(line in found or header_cells(line.text) for line in loose)
    steps = sum(after.follows(before) for before, after in pairwise(spans))
    capitalised = all(one.words[:1].isupper() for one in numbered)
    likely = min(one.low for one in spans) <= 1 or len(spans) >= 4 or capitalised
    counts_up = likely and 2 * steps >= len(spans) - 1
    if counts_up and len(spans) >= 4:
        return True
    bullets = [line for line in loose if line.kind == "item"]
    if bullets:
        return all(line in found for line in bullets) and (tiles(spans) or all(one.percent for one in spans))
    return not _counts_things(loose, found) and (counts_up or 2 * len(found) > len(loose))


def _counts_things(loose: list[Line], found: dict[Line, NumberedLine]) -> bool:
    """`2 wolves` and `3 rats`, with `A hermit` between or after them."""
    if not all(one.words[:1].islower() for one in found.values()):
        return False
    first, spans = next(iter(found)), [one.span for one in found.values()]
    if all(one.low > 1 and not one.percent for one in spans) and not (tiles(spans) and spans[-1].high > 7):
        return True
    capitals = [line for line in loose if line.number > first.number and line.text[:1].isupper()]
    if not tiles(spans) or spans[0].low > 1:
        return bool(capitals) and [one.low for one in spans].count(1) < 2
    return any(line.number < list(found)[-1].number for line in capitals)


def _without_strays(lines: list[Line], found: dict[Line, NumberedLine]) -> dict[Line, NumberedLine]:
    """Passes over a number that breaks the count: a page's, a title's, or one that a long row wrapped to."""
    rolls = [(line, roll) for line in lines if (roll := found[line].span if line in found else line.roll)]
    if tiles(roll for _, roll in rolls):
        return found
    kept = dict(found)
    before: RollSpan | None = None
    for place, (line, roll) in enumerate(rolls):
        after = [one for _, one in rolls[place + 1 : place + 3]]
        one = found.get(line)
        if one and not one.marked and not roll.percent and _breaks_count(one, before, after):
            del kept[line]
        else:
            before = roll
    return kept


def _breaks_count(one: NumberedLine, before: RollSpan | None, after: list[RollSpan]) -> bool:
    if before and one.span.follows(before):
        return False
    wrapped = not one.words[:1].isupper()
    if not after:
        return before is not None and wrapped and one.span.amount is not None
    if after[0].follows(one.span):
        return False
    if before and after[0].follows(before):
        return wrapped or one.span.amount is not None
    starts_a_table = len(after) == 2 and after[0].low in (1, 2, 11) and after[1].follows(after[0])
    return starts_a_table and one.span.amount is not None


def _spread(found: dict[Line, NumberedLine]) -> dict[Line, tuple[str, ...]]:
    """Rows that stand side by side, `1 Tall  4 Thin`, as cells. Empty if the numbers do not bear that out."""
    for gap in (_WIDE, _NARROW):
        split = {line: _entries(one, gap) for line, one in found.items()}
        counts = [len(entries) for entries in split.values()]
        if 2 * sum(count > 1 for count in counts) < len(counts) or sum(counts) < 3:
            continue
        columns = [[row[n].span for row in split.values() if n < len(row)] for n in range(max(counts))]
        apart = gap is _WIDE and all(len(one) > 1 and one[0].low <= 2 and tiles(one) for one in columns)
        if apart or tiles(roll for column in columns for roll in column):
            return {
                line: tuple(cell for one in entries for cell in (one.cell, one.words))
                for line, entries in split.items()
            }
    return {}


def _entries(first: NumberedLine, gap: re.Pattern[str]) -> list[NumberedLine]:
    entries = [first]
    while len(entries) < 100:
        last = entries[-1]
        for cut in gap.finditer(last.words[:500]):
            one = leading_roll(last.words[cut.end() :])
            # In `Ambush by 4 raiders`, the words after the number do not start as the row does.
            alike = one and (one.words[:1].isupper(), one.marked) == (first.words[:1].isupper(), first.marked)
            if one and one.words and (gap is _WIDE or alike):
                entries[-1:] = replace(last, words=last.words[: cut.start()].rstrip(",;")), one
                break
        else:
            break
    return entries


def _trailing(
    loose: list[Line], headers: list[list[str]], leading: dict[Line, NumberedLine]
) -> dict[Line, tuple[str, ...]]:
    """Rows that end in their number: `Dust ..... 01-20` or `Wind (30%)`, but not `Room 1`."""
    cut: dict[Line, tuple[str, ...]] = {}
    spans = []
    for line in loose:
        found = _TRAILING.search(plainly(line.text), max(len(line.text) - 40, 0))
        words = line.text[: found.start()].rstrip(" \t.…:(-\u2013\u2014") if found else ""
        if found and words and (roll := span(cell := found[1] + (found[2] or ""))):
            cut[line] = (words, cell)
            spans.append(roll)
    if len(cut) < 2 or 2 * len(cut) < len(loose) or 2 * len(leading) >= len(cut):
        return {}
    named = any(len(cells) > 1 and names_numbers(cells[-1]) for cells in headers)
    ranged = tiles(spans) and any(one.low < one.high for one in spans) and min(one.low for one in spans) <= 2
    shares = all(one.percent for one in spans) and sum(one.amount or 0 for one in spans) in (100, 200)
    return cut if named or ranged or shares else {}
