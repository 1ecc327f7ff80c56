"""Telling one table from the next, and each table's rows from what stands above and between them."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from farstar.adventure.tables import MOST_ROWS
from farstar.formats.exchange.tables.pasted import lists
from farstar.formats.exchange.tables.pasted.asides import without_footnotes
from farstar.formats.exchange.tables.pasted.headers import (
    TOTAL,
    WEIGHTS,
    dice_in,
    header_cells,
    names_numbers,
)
from farstar.formats.exchange.tables.pasted.lines import Block, ImportReport, Line
from farstar.formats.exchange.tables.pasted.rolls import DATE, span, tiles

_NOTES = re.compile(r"(?:foot)?notes?:?|credits?:?|sources?:?|see also:?|references:?", re.IGNORECASE)
# A line this long that ends in mid-sentence was probably wrapped.
_WRAPPED = 40


def sections(lines: list[Line]) -> list[list[Line]]:
    """Each heading starts one, and so does each Markdown table after the first, with the line above it."""
    found: list[list[Line]] = [[]]
    has_table = False
    for line in lines:
        if line.kind == "heading":
            found.append([])
            has_table = False
        elif line.kind == "header" and has_table:
            above = found[-1][-1]
            found.append([found[-1].pop()] if above.kind == "prose" and above.apart else [])
        has_table = has_table or line.kind in ("header", "item")
        found[-1].append(line)
    return [section for section in found if section]


def blocks(divided: list[list[Line]], report: ImportReport) -> list[Block]:
    alone = not any(_is_row(line) or line.kind == "item" for section in divided for line in section)
    found: list[Block] = []
    for section in divided:
        if any(map(_is_row, section)):
            found += _numbered(section, report)
        else:
            found += lists.unnumbered(section, alone and len(divided) == 1, report)
    kept = found[:1]
    for block in found[1:]:
        if _is_notes(block):
            report.leave_out(*block.lines)
        elif _carries_on(kept[-1], block):
            report.leave_out(*block.above)
            kept[-1].rows += block.rows
            kept[-1].further |= block.further
        else:
            kept.append(block)
    return kept


def _is_row(line: Line) -> bool:
    if line.kind == "header" and any(map(names_numbers, line.cells)):
        return False
    return bool(line.roll) or (len(line.cells) > 1 and any(map(DATE.fullmatch, line.cells)))


def _is_notes(block: Block) -> bool:
    """What follows a table as `Notes`, or as a lone footnote with a number."""
    if block.above and _NOTES.fullmatch(block.above[0].text):
        return True
    roll = block.rows[0].roll
    return len(block.rows) == 1 and not (block.above or block.header) and bool(roll and roll.high == 1)


def _carries_on(before: Block, block: Block) -> bool:
    """Rows that take up the count under a subheading."""
    last, first = before.rows[-1].roll, block.rows[0].roll
    return bool(
        before.numbered and block.numbered and last and first and first.low > 2 and first.follows(last)
    )


def _numbered(lines: list[Line], report: ImportReport) -> Iterator[Block]:
    lines = without_footnotes(lines, report)
    block, between = Block(), list[Line]()
    listed = _listed_with_figures(lines)
    for line in lines:
        if not (_is_row(line) or line in listed):
            between.append(line)
            continue
        if not block.rows:
            block = _begun(between, report)
        elif _starts_anew(block, between, line):
            rest = _ended(block, between, report, is_last=False)
            yield block
            block = _begun(rest, report)
            if not rest and line.kind != "header":
                report.assume(line, "the count starts again, so this is another table, and not footnotes")
        else:
            for other in between:
                _place_between(block, other, report)
        block.rows.append(line)
        if len(block.rows) > MOST_ROWS:
            raise report.fault(line, f"a table has more than the limit of {MOST_ROWS:,} rows")
        between = []
    rest = _ended(block, between, report, is_last=True)
    yield block
    if sum(line.kind == "item" for line in rest) > 1 and rest[0].kind != "item":
        yield from lists.unnumbered(rest, False, report)
    else:
        report.leave_out(*rest)


def _listed_with_figures(lines: list[Line]) -> set[Line]:
    """The rows under a header such as `Name, HP`, which names no roll. They need not all hold a number."""
    header, *rows = [line for line in lines if len(line.cells) > 1 and line.kind != "prose"] or [lines[0]]
    if header.roll or any(names_numbers(cell) or dice_in(cell) for cell in header.cells):
        return set()
    named = all(row.kind == "cells" and row.cell(0) and not span(row.cell(0)) for row in rows)
    lone = all(row.roll.amount is not None and not row.roll.percent for row in rows if row.roll)
    return set(rows) if named and lone else set()


def _as_header(line: Line) -> Line | None:
    if line.kind == "header" or len(line.filled) > 1:
        return line
    cells = header_cells(line.text) if line.kind == "prose" else []
    return replace(line, cells=tuple(cells)) if cells else None


def _begun(lines: list[Line], report: ImportReport) -> Block:
    headers = [(place, header) for place, line in enumerate(lines) if (header := _as_header(line))]
    named = [(place, header) for place, header in headers if any(map(names_numbers, header.cells))]
    if not headers:
        return Block(lines)
    place, header = (named or headers)[-1]
    block = Block([line for line in lines[:place] if line.text], header)
    for line in lines[place + 1 :]:
        if len(header.filled) > 1 and (len(line.filled) > 1 or _is_weighted(block)):
            raise _no_roll(block, line, report)
        # A PDF may give each of the header's cells a line.
        if len(header.cells) == 1:
            block.above += [] if header_cells(line.text) else [line]
        else:
            report.leave_out(line)
    return block


def _is_weighted(block: Block) -> bool:
    return bool(block.header and any(map(WEIGHTS.fullmatch, block.header.cells)))


def _starts_anew(block: Block, between: list[Line], line: Line) -> bool:
    """The count starts again, after a gap, a title or a header."""
    first, last, roll = block.rows[0].roll, block.rows[-1].roll, line.roll
    is_listed = line.kind == "prose" and line.text.startswith(("1.", "1)"))
    if not (between or line.apart or is_listed or line.kind == "header") or not (first and last and roll):
        return False
    headed = any(other.kind == "header" or _is_named_header(other) for other in between)
    if _is_weighted(block) or last.percent:
        whole = sum(row.roll.amount or 0 for row in block.rows if row.roll) >= 100 and last.percent
        return (headed and (between[0].apart or len(between) > 1 or _differs(block, between[0]))) or whole
    if roll.follows(last) or not (roll.low <= max(first.low, 4) or roll.low == 11) or roll.low > last.high:
        return False
    spans = [one for row in block.rows if (one := row.roll)]
    if len(spans) > 1 and all(one == roll for one in spans):
        return any(other.kind == "prose" and not other.text[:1].islower() for other in between)  # 1. 1. 1.
    return headed or (last.high > first.low and (bool(between) or tiles(spans)))


def _is_named_header(line: Line) -> bool:
    header = _as_header(line)
    return bool(header and any(map(names_numbers, header.cells)))


def _differs(block: Block, line: Line) -> bool:
    return not block.header or block.header.text.split() != line.text.split()


def _place_between(block: Block, line: Line, report: ImportReport) -> None:
    """A line with no roll, between two rows of one table."""
    if not _differs(block, line) or not line.text:
        return
    if line.kind == "header" or (line.kind == "prose" and _is_named_header(line) and _has_words(block)):
        report.leave_out(line)
    elif line.kind == "cells":
        _continue_cells(block, line, report)
    elif _plainly_continues(block, line):
        block.continue_row(line)
    elif block.rows[-1].kind == "cells" and _is_weighted(block):
        raise _no_roll(block, line, report)
    elif block.rows[-1].kind == "cells" or _is_furniture(line):
        report.leave_out(line)
    else:
        _continue_on_trust(block, line, report)


def _plainly_continues(block: Block, line: Line) -> bool:
    return line.kind == "nested" or line.text[:1].islower() or not _has_words(block)


def _is_furniture(line: Line) -> bool:
    """A page's number or running head."""
    is_head = line.apart and line.kind == "prose" and not line.text.endswith((".", "!", "?", "”", '"', ")"))
    return bool(span(line.text)) or is_head or (line.text.isupper() and len(line.text) > 5)


def _continue_cells(block: Block, line: Line, report: ImportReport) -> None:
    column = next((n for n, cell in enumerate(block.rows[0].cells) if span(cell)), 0)
    if line.cell(column) or _is_weighted(block):
        raise _no_roll(block, line, report)
    _continue_on_trust(block, line, report)


def _ended(block: Block, lines: list[Line], report: ImportReport, is_last: bool) -> list[Line]:
    """Gives the last row the lines that continue it, and returns the others."""
    every_row_runs_on = len(block.further) == len(block.rows) - 1 > 0
    if not is_last and not any(line.apart for line in lines[1:]):
        # The next table's title may follow without a gap.
        own = list(takewhile(lambda line: line.kind == "nested" or line.text[:1].islower(), lines))
        own = own if _has_words(block) else lines[:1]
    else:
        own = lines
    for place, line in enumerate(own):
        if line.kind == "header" or TOTAL.fullmatch(line.text) or _is_named_header(line):
            return lines[place:]
        if line.kind == "cells" and not line.apart and is_last:
            _continue_cells(block, line, report)
        elif _plainly_continues(block, line) and not (
            line.apart and _has_words(block) and line.kind != "nested"
        ):
            block.continue_row(line)
        elif (every_row_runs_on and not place) or (not line.apart and _was_wrapped(block, line)):
            _continue_on_trust(block, line, report)
        else:
            return lines[place:]
    return lines[len(own) :]


def _has_words(block: Block) -> bool:
    return len(block.rows[-1].filled) > 1 or block.rows[-1] in block.further


def _was_wrapped(block: Block, line: Line) -> bool:
    row = block.rows[-1]
    above = block.further.get(row, [row])[-1].text
    # A number here was passed over as a roll, for it is followed by such words as `metres deep`.
    could_wrap = len(above) >= _WRAPPED or line.text[:1].isdigit()
    unfinished = could_wrap and not above.endswith((".", "!", "?", "”", '"', ")", "*"))
    return row.kind == line.kind == "prose" and unfinished and not span(line.text)


def _continue_on_trust(block: Block, line: Line, report: ImportReport) -> None:
    block.continue_row(line)
    report.assume(line, "this has no roll of its own, so it continues the row above")


def _no_roll(block: Block, line: Line, report: ImportReport) -> Exception:
    wanted = "weight, such as 3" if _is_weighted(block) else "roll, such as 7 or 01-15"
    return report.fault(line, f"{line.text[:40]!r} has no {wanted}")
