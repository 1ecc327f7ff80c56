"""The grid that every source is made into, and the report of what became of it."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from farstar.errors import FileError
from farstar.formats.exchange.common import one_line
from farstar.formats.exchange.tables.pasted.rolls import RollSpan, span

# `heading`, `header`, `item` and `nested` are what Markdown marks as such; `cells` is a line already in columns.
Kind = Literal["prose", "cells", "heading", "header", "item", "nested"]


@dataclass(frozen=True)
class Line:
    """`text` is the line in one piece, with its gaps. `apart` says that a blank line or a rule is above it."""

    number: int
    kind: Kind
    cells: tuple[str, ...]
    text: str
    apart: bool = False

    @classmethod
    def of_text(cls, number: int, kind: Kind, text: str, apart: bool = False) -> "Line":
        return cls(number, kind, (text.strip(),), text.strip(), apart)

    @classmethod
    def of_cells(cls, number: int, kind: Kind, cells: list[str], apart: bool = False) -> "Line":
        cells = [" ".join(cell.split()) for cell in cells]
        return cls(number, kind, tuple(cells), " ".join(filter(None, cells)), apart)

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @cached_property
    def roll(self) -> RollSpan | None:
        """The first number that has a cell to itself."""
        return next(filter(None, map(span, self.cells)), None) if len(self.cells) > 1 else None

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass
class Block:
    """One table. `above` is its title and description, and `further` the lines that a row runs on to."""

    above: list[Line] = field(default_factory=list)
    header: Line | None = None
    rows: list[Line] = field(default_factory=list)
    further: dict[Line, list[Line]] = field(default_factory=dict)
    numbered: bool = True

    def continue_row(self, line: Line) -> None:
        self.further.setdefault(self.rows[-1], []).append(line)

    @property
    def lines(self) -> list[Line]:
        further = (line for lines in self.further.values() for line in lines)
        return [*self.above, *filter(None, [self.header]), *self.rows, *further]


@dataclass
class ImportReport:
    source: str
    _left_out: list[tuple[int, str]] = field(default_factory=list)
    _assumed: list[tuple[int, str]] = field(default_factory=list)

    def leave_out(self, *lines: Line) -> None:
        for line in lines:
            words = one_line(line.text, 201)
            self._left_out.append((line.number, f"{words[:199]}…" if len(words) > 200 else words))

    def assume(self, line: Line, guess: str) -> None:
        self._assumed.append((line.number, guess))

    def fault(self, line: Line, cause: str) -> FileError:
        return FileError(f"{self.source}, line {line.number}: {cause.rstrip('.')}.")

    @property
    def left_out(self) -> tuple[str, ...]:
        return tuple(f"Line {number}: {words}" for number, words in sorted(set(self._left_out)) if words)

    @property
    def assumed(self) -> tuple[str, ...]:
        return tuple(f"Line {number}: {guess}." for number, guess in sorted(set(self._assumed)))
