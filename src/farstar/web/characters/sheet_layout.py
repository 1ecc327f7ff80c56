"""Where the sections of a sheet go on a page."""

from dataclasses import dataclass

from farstar.rules.sheet.model import Row, Section, Sheet
from farstar.rules.values import Value

Cell = str | Value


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
class SheetLayout:
    """Scores come first, then the wide tables, and the rest as cards.

    A sheet that is not `in_play` is the wizard's preview: nothing on it can be pressed, and it leaves out the
    sections that are still empty.
    """

    sheet: Sheet
    in_play: bool

    @property
    def scores(self) -> list[Section]:
        return [one for one in self.sheet.sections if one.kind == "scores" and one.values]

    @property
    def wide(self) -> list[tuple[Section, list[ShownRow]]]:
        return [(one, self._rows(one)) for one in self.sheet.sections if one.wide and one.rows]

    @property
    def cards(self) -> list[tuple[Section, list[ShownRow]]]:
        narrow = (one for one in self.sheet.sections if one.kind != "scores" and not one.wide)
        return [
            (one, self._rows(one)) for one in narrow if one.values or one.rows or (self.in_play and one.empty)
        ]

    def _rows(self, section: Section) -> list[ShownRow]:
        return [ShownRow(row, section.columns, self.in_play and bool(row.key)) for row in section.rows]
