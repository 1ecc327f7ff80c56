"""Tables whose rolls do not run down the page with each result beside its own, stood upright."""

import re
from itertools import takewhile

from farstar.formats.exchange.tables.pasted.headers import dice_in, header_cells
from farstar.formats.exchange.tables.pasted.lines import ImportReport, Line
from farstar.formats.exchange.tables.pasted.rolls import RollSpan, span, tiles


def upright(lines: list[Line], report: ImportReport) -> list[Line]:
    stood: list[Line] = []
    place = 0
    while place < len(lines):
        turned, taken = _turned(lines, place, report) or _stacked(lines, place) or ([lines[place]], 1)
        stood += turned
        place += taken
    return stood


def _across(line: Line) -> list[str]:
    """The cells of a line of rolls, after at most one label. Empty for any other line."""
    cells = list(line.cells) if len(line.cells) > 1 else re.split(r"\s{2,}|\t", line.text)
    cells = cells if len(cells) > 1 else line.text.split()
    while cells and not cells[-1]:
        cells.pop()
    rolls = [span(cell) for cell in (cells if cells and span(cells[0]) else cells[1:])]
    spans = [one for one in rolls if one]
    counts_up = tiles(spans) or all(one.percent for one in spans)
    return cells if len(spans) == len(rolls) > 1 and counts_up else []


def _turned(lines: list[Line], place: int, report: ImportReport) -> tuple[list[Line], int] | None:
    """Rolls along one line, with their results beneath."""
    top = lines[place]
    if not (rolls := _across(top)):
        return None
    if len(top.cells) > 1 and (square := _square(rolls, lines[place : place + 7], report)):
        return square

    def is_beneath(line: Line) -> bool:
        if len(top.cells) == 1:
            return line is lines[place + 1] and not _across(line) and not span(line.text.split()[0])
        return line.kind == "cells" and not line.apart and not span(line.cells[0]) and not _across(line)

    beneath = list(takewhile(is_beneath, lines[place + 1 : place + 50]))
    if not beneath or (len(beneath) > 1 and not span(rolls[0]) and any(line.roll for line in beneath)):
        return None
    if len(top.cells) == 1 and len(rolls) == 2:
        return None
    rows = [_results(line, len(rolls), report) for line in beneath]
    turned = [
        Line.of_cells(beneath[0].number, "cells", list(cells)) for cells in zip(rolls, *rows, strict=True)
    ]
    return turned, 1 + len(beneath)


def _results(line: Line, count: int, report: ImportReport) -> list[str]:
    if len(line.cells) > 1:
        readings = [] if any(line.cells[count:]) else [[line.cell(column) for column in range(count)]]
    else:
        readings = [re.split(r"\s{2,}|\t", line.text), line.text.split()]
    for cells in readings:
        if len(cells) == count:
            return cells
    raise report.fault(line, "cannot tell which words go under which roll. Put a bar between the results")


def _square(rolls: list[str], lines: list[Line], report: ImportReport) -> tuple[list[Line], int] | None:
    """One d6 down the side and another along the top make a d66."""
    top, body = lines[0], list(takewhile(lambda line: len(line.cells) > 1 and span(line.cells[0]), lines[1:]))
    along = [one for cell in rolls[1:] if (one := span(cell))]
    down = [one for line in body if (one := span(line.cells[0]))]
    if span(rolls[0]) or not (_is_d6(along) and _is_d6(down)):
        return None
    if dice_in(rolls[0]).lower() != "d66":
        report.assume(top, "the first d6 picks the line and the second the column, as a d66")
    rows = [
        Line.of_cells(line.number, "cells", [f"{tens}{ones.low}-{tens}{ones.high}", result])
        for line, side in zip(body, down, strict=True)
        for tens in range(side.low, side.high + 1)
        for ones, result in zip(along, _results(line, len(rolls), report)[1:], strict=True)
    ]
    return [Line.of_cells(top.number, "header", ["d66", "Result"]), *rows], 1 + len(body)


def _is_d6(spans: list[RollSpan]) -> bool:
    return len(spans) > 1 and tiles(spans) and (spans[0].low, spans[-1].high) == (1, 6)


def _stacked(lines: list[Line], place: int) -> tuple[list[Line], int] | None:
    """A PDF copied column by column: every roll, then every result."""

    def is_roll(line: Line) -> bool:
        return len(line.cells) == 1 and bool(span(line.text))

    if not is_roll(lines[place]) or (place and is_roll(lines[place - 1])):
        return None
    rolls = list(takewhile(is_roll, lines[place:]))
    results = list(takewhile(lambda line: not is_roll(line), lines[place + len(rolls) :]))
    taken = len(rolls) + len(results)
    # If the rolls have a heading, so have the results.
    headed = place > 0 and bool(header_cells(lines[place - 1].text)) and len(results) == len(rolls) + 1
    heading, results = (results[:1], results[1:]) if headed else ([], results)
    if len(rolls) < 2 or len(results) != len(rolls):
        return None
    pairs = zip(rolls, results, strict=True)
    rows = [Line.of_cells(result.number, "cells", [roll.text, result.text]) for roll, result in pairs]
    return [*heading, *rows], taken
