"""A character sheet as data. The terminal, the page and the PDF only draw it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from farstar.errors import RuleError
from farstar.rules.names import find
from farstar.rules.records import Named, Provenance
from farstar.rules.values import Value

# What a phone shows at one time: what is rolled in play, what is carried, or everything else.
Part = Literal["rolls", "gear", "details"]


@dataclass(frozen=True)
class Row:
    """A row of a `table` or `prose` section.

    Attributes:
        cells: Text, or values, which explain themselves and are among the sheet's `values`.
        note: A remark beside the first cell.
        heading: Whether it opens a group, as a skill does above its subskills. It is not the columns' header.
        mark: Where its rule comes from.
        key: The item's id, in a row of gear.
        markdown: Whether its last cell is a player's notes, which may have bold, italics and lists.
    """

    cells: tuple[str | Value, ...]
    note: str = ""
    heading: bool = False
    mark: Provenance = "book"
    key: str = ""
    markdown: bool = False

    @property
    def texts(self) -> tuple[str, ...]:
        """Its cells as they are shown, with each value as text."""
        return tuple(cell if isinstance(cell, str) else cell.text for cell in self.cells)


@dataclass(frozen=True)
class Section:
    """One titled part of a sheet.

    Attributes:
        kind: `scores` draws `values` as large boxes, and `stats` as a compact list. `table` draws `rows`
            under `columns`, and `prose` draws rows of a name, perhaps a value, and a sentence.
        wide: Whether a table needs the whole width of a page.
        blank_rows: How many lines a blank sheet leaves in place of the rows.
        empty: What a screen says when there are no rows.
        part: Which of a phone's tabs shows it. A sheet opens on `rolls`.
        chart: Whether a wide table keeps its columns on a phone, as short cells can. Otherwise each row
            becomes a few labelled lines.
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
    part: Part = "rolls"
    chart: bool = False


@dataclass(frozen=True)
class Pool:
    """Points that run down and come back: health, or psionic points.

    Attributes:
        id: The counter that spends it, for any pool but health.
        spent: How many are gone, not how many are left.
        condition: Words for the state that this leaves the character in, such as `unconscious`.
        beyond_help: For health, whether the character is dead, and so cannot roll or be healed.
    """

    id: str
    name: str
    maximum: Value
    spent: int
    condition: str = ""
    beyond_help: bool = False

    @property
    def current(self) -> int:
        """The points left. It can be below 0."""
        return self.maximum.number - self.spent


@dataclass(frozen=True)
class Load:
    """What a character carries, beside what it can.

    Attributes:
        carried: Usually `RuleSystem.carried_weight`.
        limit: The most that it can carry without penalty.
        condition: A word such as `encumbered`, or nothing. The sheet shows it, but any penalty is the
            system's to apply.
    """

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
        """The number with this key, name or abbreviation, in any case.

        Raises:
            RuleError: There is none, or the name fits several.
        """
        if not self.values:
            raise RuleError("This sheet has no numbers yet.")
        named = (
            Named(id=value.key, name=value.name, aliases=(value.short,) if value.short else ())
            for value in self.values.values()
        )
        return self.values[find(name, named, "number on the sheet").id]
