"""Importing and exporting random tables. `read_tables` picks the importer for a file.

Text, Markdown, MediaWiki, CSV and TSV are read alike. The manual lists the common layouts. The doubtful cases go so:

- Numbers with no heading are weights if they both repeat and are out of order. Under a heading such as `Cost` they
  are part of the row, unless they are a first column that counts up.
- `1 -2 to hit` is row 1 with a penalty. It is rows 1 to 2 only if the next row or the dice need it to be.
- A line with no roll continues the row above if it is indented, starts in lower case or stands between rows.
- Lines that count from 1 again below a table are footnotes if their numbers are in brackets, or if they are
  sentences with no blank line above and the rows are not sentences.
- With no dice stated, 00 to 99 is `1d100-1`, and ranges that end between 31 and 99 are a `1d100` with a gap.
  `4dF` becomes `4d3-8`, and a `d66` whose rows run from 1 to 66 is rolled flat.
"""

import csv
import re
from collections.abc import Sequence
from io import StringIO
from pathlib import Path

from farstar.adventure.tables import RandomTable, TableSet
from farstar.errors import FileError
from farstar.formats.exchange.common import Converted, counted_remarks, one_line, read_json
from farstar.formats.exchange.tables.foundry import read_foundry, write_foundry
from farstar.formats.exchange.tables.pasted import read_pasted
from farstar.formats.native import yaml_text
from farstar.formats.native.files import check_size, read_bytes
from farstar.formats.native.tables import TABLES
from farstar.formats.native.yaml_files import decode

__all__ = ["load_tables", "parse_table", "read_pasted", "read_tables", "write_table"]
# Also under a comment or a code fence. That is then refused, rather than read as a list of lines.
_JSON = re.compile(r'\s*(?:(?://|```)[^\n]*\n\s*)?(?:\[\s*)?\{\s*"')


def parse_table(text: str, name: str = "Table", source: str = "The table") -> RandomTable:
    """The one table in pasted text. `read_pasted` also says which lines were left out."""
    first, *others = read_pasted(text, name, source).content.tables
    if others:
        raise FileError(f"{source} holds {len(others) + 1} tables. Give one at a time.")
    return first


def read_tables(data: bytes, source: str = "The file") -> Converted[TableSet]:
    """Our YAML, Foundry's tables, CSV, TSV, Markdown or text. A table with no title is named after `source`."""
    check_size(data, TABLES.most_bytes, source)
    text, suffix = decode(data, source), Path(source).suffix.lower()
    if re.search(r"""(?mi)^[ {"]{0,8}format"? *:\s*["']?farstar-""", text):
        return Converted(TABLES.loads(data, source))
    if suffix == ".json" or _JSON.match(text):
        return read_foundry(read_json(data, source, TABLES.most_bytes), source)
    if re.search(r"(?:^|[\r\n])(?:- |  )?results:", text) and re.search(r"\brange:", text):
        return read_foundry(yaml_text.read(text, source), source)
    if suffix in (".yaml", ".yml"):
        return Converted(TABLES.loads(data, source))
    return read_pasted(text, one_line(Path(source).stem, 80) or "Table", source)


def load_tables(path: str | Path) -> Converted[TableSet]:
    """`read_tables` for a file on disk."""
    return read_tables(read_bytes(Path(path), TABLES.most_bytes + 1), str(path))


def write_table(
    table: RandomTable, extension: str, others: Sequence[RandomTable] | None = None
) -> Converted[bytes]:
    """A Foundry table for `json`, or a spreadsheet for `csv` or `tsv`. Rows may link to `others`."""
    if extension == "json":
        return write_foundry(table, others)
    if extension not in ("csv", "tsv"):
        raise FileError("A table is exported as .json (for Foundry), .csv or .tsv.")
    stream = StringIO()
    writer = csv.writer(stream, delimiter="," if extension == "csv" else "\t")
    writer.writerows([[_inert(table.name)], [table.formula, "Result", "Once"]])
    for row, (low, high) in zip(table.rows, table.spans, strict=True):
        # A spreadsheet would take 1-5 for a date.
        span = low if low == high else f"{low} to {high}"
        writer.writerow([span, _inert(row.text), "yes" if table.once or row.once else ""])
    return Converted(
        stream.getvalue().encode("utf-8-sig"), counted_remarks((bool(table.about), "The description"))
    )


def _inert(words: str) -> str:
    """Keeps a spreadsheet from running the words as a formula."""
    return f"'{words}" if words.startswith(("=", "+", "-", "@")) else words
