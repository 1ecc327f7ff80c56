"""Tables with more than one column of rolls: folded to fit a page, side by side, or split into From and To."""

import re
from dataclasses import replace
from itertools import pairwise, takewhile

from farstar.formats.exchange.tables.pasted.headers import FROM, TO, WEIGHTS, names_rolls
from farstar.formats.exchange.tables.pasted.lines import Block, ImportReport, Line
from farstar.formats.exchange.tables.pasted.rolls import RollSpan, span, tiles

_NO_ENTRY = ("", "-", "--", "\u2013", "\u2014")


def panels(block: Block, report: ImportReport) -> list[Block]:
    """The tables of a block, each with one column of rolls."""
    if not block.numbered:
        return [block]
    block = _with_ends_joined(block)
    width = max(len(row.cells) for row in block.rows)
    rolls = {column: spans for column in range(min(width, 200)) if (spans := _rolls(block, column))}
    if len(rolls) < 2:
        return [block]
    if _is_folded(block, rolls, width):
        parts = [_part(block, kept) for kept in _with_results(list(rolls), width).values()]
        rows = sorted((row for part in parts for row in part.rows), key=_place)
        _refuse_further(block, report)
        return [replace(parts[0], rows=rows)]
    first, *others = rolls
    own = [first, *(column for column in others if _is_a_table(block, column, rolls))]
    if len(own) < 2 or not tiles(rolls[first]):
        return [block]
    if not (block.header and all(names_rolls(block.header.cell(column)) for column in own)):
        report.assume(block.rows[0], f"{len(own)} columns hold rolls, so there are {len(own)} tables")
    _refuse_further(block, report)
    parts = [_part(block, kept) for kept in _with_results(own, width).values()]
    return [_titled(part, place, len(parts)) for place, part in enumerate(parts)]


def _rolls(block: Block, column: int) -> list[RollSpan]:
    """A column's rolls, if it holds nothing else."""
    if block.header and WEIGHTS.fullmatch(block.header.cell(column)):
        return []
    spans = [span(row.cell(column)) for row in block.rows if row.cell(column) not in _NO_ENTRY]
    return [one for one in spans if one] if all(spans) else []


def _is_folded(block: Block, rolls: dict[int, list[RollSpan]], width: int) -> bool:
    """One count runs through all the columns, and each has results of its own."""
    first, last = min(rolls), max(rolls)
    if any(column + 1 in rolls for column in rolls) or (first == 0 and last == width - 1):
        return False
    names = [block.header.cell(column) for column in rolls] if block.header else []
    if not all(name in ("", names[0]) or names_rolls(name) for name in names):
        return False
    return tiles(one for spans in rolls.values() for one in spans)


def _is_a_table(block: Block, column: int, rolls: dict[int, list[RollSpan]]) -> bool:
    """Whether a further column of numbers is rolled too, and is not a price or a count."""
    spans, first = rolls[column], min(rolls)
    if len(spans) < 2 or not tiles(spans) or spans[0].low > 11:
        return False
    if column - 1 in rolls:
        # Day | Night | Encounter
        return spans != rolls[column - 1] and spans[0].low == 1 and spans[-1].high == rolls[first][-1].high
    if block.header and names_rolls(block.header.cell(column)):
        return True
    results = any(row.cell(column + 1) for row in block.rows) or first > 0
    unnamed = not (block.header and block.header.cell(column))
    return results and unnamed and spans[0].low == 1


def _with_results(rolls: list[int], width: int) -> dict[int, list[int]]:
    """Each column of rolls, followed by the columns of its results."""
    if rolls[0] > 0 and rolls[-1] == width - 1:
        return {end: [end, *range(start + 1, end)] for start, end in pairwise([-1, *rolls])}
    kept: dict[int, list[int]] = {}
    results: list[int] = []
    for start, end in reversed(list(pairwise([*rolls, width]))):
        results = list(range(start + 1, end)) or results
        kept[start] = [start, *results]
    kept[rolls[0]] += range(rolls[0])
    return dict(sorted(kept.items()))


def _part(block: Block, columns: list[int]) -> Block:
    def cut(line: Line) -> Line:
        return replace(line, cells=tuple(line.cell(column) for column in columns))

    rows = [cut(row) for row in block.rows if row.cell(columns[0]) not in _NO_ENTRY or _is_own(row, columns)]
    return Block(block.above, cut(block.header) if block.header else None, rows)


def _is_own(row: Line, columns: list[int]) -> bool:
    """A result with no roll is kept, to be reported, unless it is there for another column of rolls."""
    shared = any(span(cell) for cell in row.cells[max(columns[0] - 1, 0) : columns[-1]])
    return not shared and any(row.cell(column) not in _NO_ENTRY for column in columns[1:])


def _place(row: Line) -> int:
    return row.roll.low if row.roll else 0


def _refuse_further(block: Block, report: ImportReport) -> None:
    if row := next(iter(block.further), None):
        raise report.fault(
            row, "the next line has no roll, and could continue any of these columns. Join it on"
        )


def _titled(part: Block, place: int, count: int) -> Block:
    """Shares out a line of titles. Otherwise only the first table keeps what stands above."""
    for line in part.above[-1:]:
        titles = line.filled if len(line.cells) > 1 else re.split(r"\s{2,}|\t", line.text)
        if len(titles) == count:
            own = Line.of_text(line.number, "heading", titles[place])
            return replace(part, above=[own, *([] if place else part.above[:-1])])
    return replace(part, above=[] if place else [replace(line, kind="nested") for line in part.above])


def _with_ends_joined(block: Block) -> Block:
    """`1 | 20 | Dust` under From and To, or `1,2,Dust` with nothing to keep the comma in its cell."""
    header = block.header
    if header and FROM.fullmatch(header.cell(0)) and TO.fullmatch(header.cell(1)):
        header = replace(header, cells=("Roll", *header.cells[2:]))
        counts = [2] * len(block.rows)
    else:
        counts = [len(list(takewhile(_is_number, row.cells[:-1]))) for row in block.rows]
        if not all(counts) or tiles(one for row in block.rows if (one := row.roll)):
            return block
    joined = {row: _joined(row, count) for row, count in zip(block.rows, counts, strict=True)}
    if header is block.header and not tiles(one for row in joined.values() if (one := row.roll)):
        return block
    further = {joined[row]: lines for row, lines in block.further.items()}
    return Block(block.above, header, [joined[row] for row in block.rows], further)


def _is_number(cell: str) -> bool:
    return bool(re.fullmatch("-?[0-9]{1,6}", cell))


def _joined(row: Line, count: int) -> Line:
    ends = [re.sub(r"\.0+$", "", cell) for cell in row.cells[:count] if cell]
    return replace(row, cells=(" to ".join(dict.fromkeys(ends[:1] + ends[-1:])), *row.cells[count:]))
