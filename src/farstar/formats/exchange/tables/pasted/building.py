"""A block of lines as a table."""

from pydantic import ValidationError

from farstar.adventure.tables import RandomTable, Row
from farstar.errors import DiceError, FileError
from farstar.formats.exchange.tables.foundry_dice import without_fudge
from farstar.formats.exchange.tables.pasted import numbers
from farstar.formats.exchange.tables.pasted.headers import (
    TEXTS,
    TOTAL,
    WEIGHTS,
    dice_in,
    names_numbers,
    names_rolls,
)
from farstar.formats.exchange.tables.pasted.lines import Block, ImportReport, Line
from farstar.formats.exchange.tables.pasted.numbers import NumberedRow
from farstar.formats.exchange.tables.pasted.rolls import DATE, span, tiles
from farstar.rules.limits import first_problem

_YES = ("yes", "y", "true", "1", "x", "once")
_LONGEST_NAME = 80


def tables(blocks: list[Block], name: str, report: ImportReport) -> list[RandomTable]:
    built: dict[str, RandomTable] = {}
    for block in blocks:
        title, about = _title(block)
        wanted = title or _label(block, several=len(blocks) > 1) or name
        free, copy = wanted, 1
        while free.casefold() in built:
            copy += 1
            free = f"{wanted[: _LONGEST_NAME - 4]} {copy}"
        place = f"{report.source}, in {free}" if len(blocks) > 1 else report.source
        try:
            dice, rows = _rows(block, title, about, report)
            built[free.casefold()] = RandomTable(name=free, about="\n".join(about), dice=dice, rows=rows)
        except ValidationError as error:
            raise FileError(f"{place}: {first_problem(error)}.") from None
        except DiceError as error:
            raise FileError(f"{place}: {error}") from None
    return list(built.values())


def _title(block: Block) -> tuple[str, list[str]]:
    """The name, and the lines of the description. A long first line is no name."""
    lines = [" ".join(line.text.split()) for line in block.above]
    if not lines or block.above[0].kind == "nested":
        return "", lines
    if len(lines[0]) > _LONGEST_NAME:
        return lines[0][:_LONGEST_NAME] if block.above[0].kind == "heading" else "", lines
    return lines[0].rstrip(": "), lines[1:]


def _label(block: Block, several: bool) -> str:
    """A column's own name, such as Pest. It names a table of one column, or one among several."""
    cells = block.header.filled if block.header else []
    own = [cell for cell in cells if not (names_numbers(cell) or TEXTS.fullmatch(cell))]
    return own[0][:_LONGEST_NAME] if own and (several or len(cells) == 1) else ""


def _rows(block: Block, title: str, about: list[str], report: ImportReport) -> tuple[str, tuple[Row, ...]]:
    header = block.header.cells if block.header else ()
    column = _number_column(block)
    heading = block.header.cell(column) if block.header else ""
    is_figure = block.numbered and _is_figure(block, column, title)
    if is_figure and block.header:
        report.assume(block.header, f"{heading!r} names no roll or weight, so that column is part of the row")
    if is_figure or not block.numbered:
        rows = [_row(line, _words(block, line, line.filled), False, {}, report) for line in block.rows]
        return without_fudge(dice_in(" ".join(header)) or dice_in(title)), tuple(rows)
    named = "weights" if WEIGHTS.fullmatch(heading) else "rolls" if names_rolls(heading) else ""
    dice = dice_in(heading) or dice_in(title)
    lines = block.rows
    if len(lines) > 1 and TOTAL.fullmatch(lines[-1].text) and not span(lines[-1].cell(column)):
        report.leave_out(lines[-1])
        lines = lines[:-1]
    entries = [_entry(block, line, column, report) for line in lines]
    if numbers.are_weights(entries, named, dice, report):
        dice, fields = "", numbers.weights(entries, report)
    else:
        hinted = [found for words in (*header, *about) if (found := dice_in(words))]
        dice, fields = numbers.rolls(entries, dice, hinted, report)
    if not fields:
        raise report.fault(block.rows[0], "no row of this table can come up")
    return dice, tuple(_row(one.line, one.words, one.once, more, report) for one, more in fields)


def _number_column(block: Block) -> int:
    """The one headed as rolls, or else as weights, or else the first to count up, or to hold a number."""
    header = block.header.cells if block.header and len(block.header.cells) > 1 else ()
    width = min(max(len(row.cells) for row in block.rows), 200)
    spans = {n: [one for row in block.rows if (one := span(row.cell(n)))] for n in range(width)}
    held = [n for n in spans if spans[n] or any(DATE.fullmatch(row.cell(n)) for row in block.rows)]
    named = [n for n in held if n < len(header) and names_numbers(header[n])]
    # Rows that are only counted off, beside their weights, go by the weights.
    counted = [n for n in named if header[n].lower() in ("#", "no", "no.", "number")]
    named.sort(key=lambda n: (n in counted, bool(WEIGHTS.fullmatch(header[n]))))
    whole = [n for n in held if len(spans[n]) == len(block.rows)]
    counting = [n for n in whole if tiles(spans[n])]
    is_first = held[:1] == [0] and 2 * len(spans[0]) >= len(block.rows)
    return (named or ([0] if is_first else counting or whole or held) or [0])[0]


def _is_figure(block: Block, column: int, title: str) -> bool:
    """Whether the numbers are a price, hit points or the like. A first column that counts up is rolls by any name."""
    heading = block.header.cell(column) if block.header and len(block.header.cells) > 1 else ""
    if not heading or names_numbers(heading) or dice_in(heading):
        return False
    cells = [row.cell(column) for row in block.rows]
    spans = [span(cell) for cell in cells if span(cell) or DATE.fullmatch(cell) or column == 0]
    lone = [one for one in spans if one and one.amount is not None and not one.percent]
    if len(lone) < len(spans) or any(row.kind == "prose" for row in block.rows):
        return False
    in_order = [one.low for one in lone] == sorted(one.low for one in lone)
    return not ((column == 0 and (in_order or tiles(lone))) or (bool(dice_in(title)) and tiles(lone)))


def _entry(block: Block, line: Line, column: int, report: ImportReport) -> NumberedRow:
    cell = line.cell(column)
    if not (number := span(cell)):
        if DATE.fullmatch(cell):
            raise report.fault(line, f"{cell} looks like a range that a spreadsheet made a date")
        raise report.fault(line, f"{line.text[:40]!r} has no roll, such as 7 or 01-15")
    # Plain text is only ever cut in two, whatever its header lists.
    header = block.header.cells if block.header and line.kind == "cells" else ()
    once = [n for n, name in enumerate(header) if name.lower() == "once"]
    spare = [n for n, name in enumerate(header) if names_numbers(name) and span(line.cell(n)) and n != column]
    spare = [n for n in spare if WEIGHTS.fullmatch(header[n]) or WEIGHTS.fullmatch(header[column])]
    if spare and block.header:
        report.assume(
            block.header, f"the column {header[spare[0]]!r} is passed over, as {header[column]!r} is used"
        )
    rest = [words for n, words in enumerate(line.cells) if words and n not in (column, *once, *spare)]
    return NumberedRow(
        line, number, _words(block, line, rest), any(line.cell(n).lower() in _YES for n in once)
    )


def _words(block: Block, line: Line, cells: list[str]) -> str:
    words = ", ".join(cells)
    for more in (further.text for further in block.further.get(line, ())):
        # A word that was broken at the end of a line keeps its hyphen, in case it has one of its own.
        words += more if words.endswith("-") and more[:1].islower() else f" {more}"
    return " ".join(words.split())


def _row(line: Line, words: str, once: bool, number: dict[str, object], report: ImportReport) -> Row:
    if not words:
        raise report.fault(line, "the row has a number, but no result")
    try:
        return Row.model_validate({"text": words, "once": once, **number})
    except ValidationError as error:
        raise report.fault(line, first_problem(error)) from None
