"""Where the sections of a sheet go on a page."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, get_args

from farstar.rules.sheet.model import Part, Row, Section, Sheet
from farstar.rules.values import Value

Cell = str | Value
# How a section is drawn, in the order in which a part shows them. `tiles` is for a table of names and chances.
Look = Literal["scores", "tiles", "wide", "chart", "stats", "list", "empty", "prose"]
TITLES: dict[Part, str] = {"rolls": "Rolls", "gear": "Gear", "details": "Details"}


@dataclass(frozen=True)
class ShownRow:
    """A row with its cells told apart. With `opens_item`, its name is a button that opens a piece of gear."""

    row: Row
    columns: tuple[str, ...]
    opens_item: bool

    @property
    def name(self) -> Cell:
        return self.row.cells[0]

    @property
    def cells(self) -> tuple[Cell, ...]:
        """Those after the name."""
        return self.row.cells[1:]

    @property
    def labelled_cells(self) -> list[tuple[str, Cell]]:
        """Each with its column's title, which a narrow screen shows in place of the table's head."""
        return list(zip(self.columns[1:], self.cells, strict=False))

    @property
    def value(self) -> Cell:
        """In prose, what stands between the name and the sentence, if anything does."""
        return self.cells[0] if len(self.cells) > 1 else ""

    @property
    def sentence(self) -> Cell:
        return self.row.cells[-1]


@dataclass(frozen=True)
class ShownSection:
    """A section with its rows, and how the page draws it."""

    section: Section
    rows: list[ShownRow]

    @property
    def look(self) -> Look:
        section = self.section
        if section.kind != "table":
            return section.kind
        if not section.rows:
            return "empty"
        if section.chart:
            return "chart"
        if section.wide:
            return "wide"
        numbered = any(isinstance(cell, Value) for row in section.rows for cell in row.cells)
        if section.part != "rolls" or not numbered:
            return "list"
        return "tiles" if len(section.columns) == 2 else "wide"


@dataclass(frozen=True)
class ShownPart:
    """The sections under one of a phone's tabs. A wide screen shows every part, one after another."""

    id: Part
    title: str
    sections: list[ShownSection]


@dataclass(frozen=True)
class SheetLayout:
    """A sheet in its parts, each in the order of `Look`.

    A sheet that is not `in_play` is the wizard's preview: nothing on it can be pressed, and it leaves out the
    sections that are still empty.
    """

    sheet: Sheet
    in_play: bool

    @cached_property
    def parts(self) -> list[ShownPart]:
        filled = (
            one for one in self.sheet.sections if one.values or one.rows or (self.in_play and one.empty)
        )
        shown = sorted(map(self._shown, filled), key=lambda one: get_args(Look).index(one.look))
        return [
            ShownPart(part, title, [one for one in shown if one.section.part == part])
            for part, title in TITLES.items()
        ]

    def _shown(self, section: Section) -> ShownSection:
        rows = [ShownRow(row, section.columns, self.in_play and bool(row.key)) for row in section.rows]
        return ShownSection(section, rows)
