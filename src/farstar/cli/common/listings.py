"""Tables of text in the terminal, and the legend of the provenance signs in them."""

from collections.abc import Iterable

from rich.table import Table
from rich.text import Text

from farstar.cli.common import CYAN
from farstar.rules.records import MEANINGS, SIGNS, Provenance


def listing(*columns: str) -> Table:
    table = Table(box=None, header_style=CYAN, pad_edge=False)
    for column in columns:
        table.add_column(Text(column), overflow="fold")
    return table


def legend(marks: Iterable[Provenance]) -> Text:
    used = set(marks)
    return Text(
        "\n".join(f"{sign} {MEANINGS[mark]}" for mark, sign in SIGNS.items() if sign and mark in used), "dim"
    )
