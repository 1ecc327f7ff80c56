"""Random tables from CSV, TSV, Markdown, or text copied out of a book.

Every source is first made into lines of cells (`sources`), so the later steps treat them all alike: set the notes
aside (`asides`), stand sideways tables up (`sideways`), find the rolls in plain text (`prose`), tell one table from the
next (`blocks`), part tables that stand side by side (`panels`), and build each one (`building`).
"""

from farstar.adventure.tables import MOST_ROWS, MOST_TABLES, TableSet
from farstar.errors import FileError
from farstar.formats.exchange.common import Converted, validated
from farstar.formats.exchange.tables.pasted import asides, blocks, building, panels, prose, sideways, sources
from farstar.formats.exchange.tables.pasted.lines import ImportReport


def read_pasted(text: str, name: str = "Table", source: str = "The table") -> Converted[TableSet]:
    """The tables in the text, the lines left out and the guesses made. `name` serves a table with no title."""
    report = ImportReport(source)
    lines = asides.without_asides(sources.lines_of(text, report), report)
    sections = [prose.divided(sideways.upright(one, report), report) for one in blocks.sections(lines)]
    found = [panel for block in blocks.blocks(sections, report) for panel in panels.panels(block, report)]
    if not found:
        raise FileError(f"{source} has no rows. Write one to a line, like: 01-20 Dust storm")
    if len(found) > MOST_TABLES:
        raise FileError(f"{source} has more than the limit of {MOST_TABLES:,} tables.")
    if any(len(block.rows) > MOST_ROWS for block in found):
        raise FileError(f"{source} has more than the limit of {MOST_ROWS:,} rows in a table.")
    tables = validated(TableSet, {"tables": building.tables(found, name, report)}, source)
    return Converted(tables, report.left_out, report.assumed)
