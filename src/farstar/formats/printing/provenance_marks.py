"""Where a printed sheet shows provenance signs, and the legend for them."""

from farstar.rules.records import MEANINGS, SIGNS, Provenance
from farstar.rules.sheet.model import Row, Sheet
from farstar.rules.values import Value


def cell_marks(row: Row) -> list[Provenance]:
    """One mark for each cell. The row's own goes on its first cell."""
    marks: list[Provenance] = [cell.mark if isinstance(cell, Value) else "book" for cell in row.cells]
    return [row.mark, *marks[1:]] if marks and row.mark != "book" else marks


def legend(sheet: Sheet) -> str:
    """Explains only the signs that this sheet uses."""
    used = {pool.maximum.mark for pool in sheet.pools}
    for section in sheet.sections:
        used.update(value.mark for value in section.values)
        used.update(mark for row in section.rows for mark in cell_marks(row))
    return " · ".join(f"{sign} {MEANINGS[mark]}" for mark, sign in SIGNS.items() if sign and mark in used)
