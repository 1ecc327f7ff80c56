"""Lists with no rolls, in which every row is as likely."""

from collections.abc import Iterator
from itertools import pairwise

from farstar.formats.exchange.tables.pasted.headers import TEXTS, dice_in, header_cells, names_numbers
from farstar.formats.exchange.tables.pasted.lines import Block, ImportReport, Line


def unnumbered(lines: list[Line], alone: bool, report: ImportReport) -> list[Block]:
    """`alone` says that the text holds nothing else, so that even sentences must be its rows."""
    if any(line.kind in ("item", "header") for line in lines):
        return list(_marked(lines, report))
    heading = [line for line in lines[:1] if line.kind == "heading"]
    body = lines[len(heading) :]
    sentences = sum(line.text.endswith((".", "!", "?")) for line in body)
    if not alone and (len(body) < 2 or 2 * sentences >= len(body)):
        report.leave_out(*lines)
        return []
    found = []
    for group in _groups(body):
        found.append(_bare(heading, group, report))
        heading = []
    report.leave_out(*heading, *(line for block in found if not block.rows for line in block.above))
    return [block for block in found if block.rows]


def _marked(lines: list[Line], report: ImportReport) -> Iterator[Block]:
    """Bullets, and Markdown tables."""
    block, between = Block(numbered=False), list[Line]()
    for line in lines:
        if line.kind == "header" or (line.kind == "item" and between):
            if block.rows:
                yield block
            block = Block(between, line if line.kind == "header" else None, numbered=False)
            between = []
            if line.kind == "header":
                continue
        if line.kind == "item" or (line.kind == "cells" and not between):
            _add(block, line, report)
        elif block.rows and not between and (line.kind == "nested" or _runs_on(line)):
            block.continue_row(line)
        else:
            between.append(line)
    if block.rows:
        yield block
    else:
        report.leave_out(*block.lines)
    report.leave_out(*between)


def _runs_on(line: Line) -> bool:
    return not line.apart and line.text[:1].islower()


def _add(block: Block, line: Line, report: ImportReport) -> None:
    header = block.header
    if header and len(header.filled) > 1 and len(line.cells) > 1:
        for column, name in enumerate(header.cells):
            if names_numbers(name) and line.cell(column):
                raise report.fault(line, f"{line.text[:40]!r} has no number under {name!r}")
    if len(line.filled) > 1 and not block.rows:
        report.assume(line, "no column holds rolls, so each line is one row, with its cells joined")
    block.rows.append(line)


def _groups(lines: list[Line]) -> list[list[Line]]:
    """A title that ends in a colon, or names the die for the lines under it, starts a list."""
    starts = [
        place
        for place, line in enumerate(lines[:-1])
        if place and (line.text.endswith(":") or (line.apart and _names_die(line, lines[place + 1 :])))
    ]
    return [lines[start:end] for start, end in pairwise([0, *starts, len(lines)]) if start < end]


def _names_die(line: Line, beneath: list[Line]) -> bool:
    """`d6 Pests` over six lines is a title; `2d6 raiders` is a row."""
    if not (dice := dice_in(line.text).lower().removeprefix("1")):
        return False
    gaps = [place for place, other in enumerate(beneath) if other.apart and place]
    return dice in (f"d{len(beneath)}", f"d{min(gaps, default=0)}")


def _bare(heading: list[Line], lines: list[Line], report: ImportReport) -> Block:
    block = Block(list(heading), numbered=False)
    named = [place for place, line in enumerate(lines[:2]) if _is_header(line, lines[place + 1 :])]
    if named:
        block.above += lines[: named[0]]
        block.header, lines = lines[named[0]], lines[named[0] + 1 :]
    elif len(lines) > 1 and (lines[0].text.endswith(":") or _names_die(lines[0], lines[1:])):
        block.above.append(lines[0])
        lines = lines[1:]
    elif len(lines) > 2 and _stands_out(lines[0], lines[1:]):
        report.assume(
            lines[0], "this is a description, not a row" if heading else "this is the title, not a row"
        )
        block.above.append(lines[0])
        lines = lines[1:]
    for line in lines:
        _add(block, line, report)
    gaps = [line for line in lines[1:] if line.apart]
    if 0 < len(gaps) < len(lines) - 1:
        report.assume(
            gaps[0], "the list goes on after the gap. To start another, give it a title and a colon"
        )
    return block


def _is_header(line: Line, beneath: list[Line]) -> bool:
    if len(line.filled) > 1:
        return any(names_numbers(cell) or TEXTS.fullmatch(cell) for cell in line.filled)
    cells = header_cells(line.text)
    if len(cells) == 1:
        return not dice_in(line.text) or _names_die(line, beneath) or line.text[:1] in "dD"
    return bool(cells and TEXTS.fullmatch(cells[-1]))


def _stands_out(first: Line, rest: list[Line]) -> bool:
    set_off = rest[0].apart and not any(line.apart for line in rest[1:])
    only_capital = first.text[:1].isupper() and all(line.text[:1].islower() for line in rest)
    return len(first.filled) == 1 and (set_off or (only_capital and " " not in first.text))
