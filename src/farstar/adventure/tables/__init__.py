"""Random tables, and drawing from them.

Tables are immutable, so `draw` returns the once-only rows that are `used`, for the caller to pass to the next draw.
Tables may draw on each other 5 deep. At that depth, rows that would go deeper are passed over.
"""

from farstar.adventure.tables.inserts import INSERT, Link, is_dice, on_paper, relinked
from farstar.adventure.tables.model import (
    MOST_ROWS,
    MOST_TABLES,
    RandomTable,
    Row,
    TableSet,
    clashes,
    implied_dice,
    link_faults,
)
from farstar.adventure.tables.rolling import Draw, draw

__all__ = [
    "INSERT",
    "MOST_ROWS",
    "MOST_TABLES",
    "Draw",
    "Link",
    "RandomTable",
    "Row",
    "TableSet",
    "clashes",
    "draw",
    "implied_dice",
    "is_dice",
    "link_faults",
    "on_paper",
    "relinked",
]
