"""A character sheet as data. The terminal, the page and the PDF only draw it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from farstar.errors import RuleError
from farstar.rules.names import find
from farstar.rules.records import Named, Provenance
from farstar.rules.values import Value


@dataclass(frozen=True)
class Row:
    """A `heading` row opens a group, such as a skill above its subskills. A row of gear has its item's `key`.

    With `markdown`, its last cell is a player's notes, which may have bold, italics and lists.
    """

    cells: tuple[str | Value, ...]
    note: str = ""
    heading: bool = False
    mark: Provenance = "book"
    key: str = ""
    markdown: bool = False

    @property
    def texts(self) -> tuple[str, ...]:
        return tuple(cell if isinstance(cell, str) else cell.text for cell in self.cells)


@dataclass(frozen=True)
class Section:
    """`scores` draws its values as large boxes, `stats` as a compact list, and `table` draws rows.

    `prose` draws rows of a name, perhaps a value, and a sentence. A `wide` table needs the whole width of a
    page. `blank_rows` is how many lines a blank sheet leaves in place of the rows; `empty` is what a screen
    says when there are none.
    """

    id: str
    title: str
    kind: Literal["scores", "stats", "table", "prose"]
    values: tuple[Value, ...] = ()
    columns: tuple[str, ...] = ()
    rows: tuple[Row, ...] = ()
    wide: bool = False
    blank_rows: int = 4
    empty: str = ""


@dataclass(frozen=True)
class Pool:
    """Points that run down and come back: health, or psionic points."""

    id: str
    name: str
    maximum: Value
    spent: int
    condition: str = ""
    beyond_help: bool = False

    @property
    def current(self) -> int:
        return self.maximum.number - self.spent


@dataclass(frozen=True)
class Load:
    carried: Value
    limit: Value
    condition: str = ""


@dataclass(frozen=True)
class Sheet:
    """`identity` is the labelled lines beside the name, such as race and career. Health is the first pool.

    `cannot_roll` is the state that rules out every roll, such as `dead`.
    """

    name: str
    system: str
    system_name: str
    emblem: str
    identity: tuple[tuple[str, str], ...]
    pools: tuple[Pool, ...]
    sections: tuple[Section, ...]
    cannot_roll: str = ""

    @property
    def subtitle(self) -> str:
        """A bare number would mean nothing here, so it keeps its label."""
        lines = (f"{label.lower()} {text}" if text.isdecimal() else text for label, text in self.identity)
        return " · ".join(filter(None, lines))

    @cached_property
    def values(self) -> dict[str, Value]:
        """Every value on the sheet, by key."""
        found: dict[str, Value] = {}
        for section in self.sections:
            for cell in (*section.values, *(cell for row in section.rows for cell in row.cells)):
                if isinstance(cell, Value):
                    found.setdefault(cell.key, cell)
        for pool in self.pools:
            found.setdefault(pool.maximum.key, pool.maximum)
        return found

    def value(self, name: str) -> Value:
        if not self.values:
            raise RuleError("This sheet has no numbers yet.")
        named = (
            Named(id=value.key, name=value.name, aliases=(value.short,) if value.short else ())
            for value in self.values.values()
        )
        return self.values[find(name, named, "number on the sheet").id]
