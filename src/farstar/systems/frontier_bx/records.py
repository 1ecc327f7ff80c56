"""The shapes of the B/X conversion's own rules."""

from functools import cached_property
from typing import Literal, Self

from pydantic import Field, model_validator

from farstar.dice import RangeTable
from farstar.rules.records import Record

AbilityId = Literal["STR", "INT", "WIS", "DEX", "CON", "CHA"]


class CharacterClass(Record):
    hit_die: int = Field(ge=2, le=100)
    primes: tuple[AbilityId, ...] = Field(min_length=1)
    picks_prime: bool = False  # The player takes just one of `primes`.
    saves: str  # The id of a chart.
    long_weapons: bool = True


class Alignment(Record):
    language: str


class Trade(Record):
    """`cost` points off any score in `lower` put one point on another in `lift`."""

    lower: tuple[AbilityId, ...]
    lift: tuple[AbilityId, ...]
    cost: int = Field(default=2, ge=1)
    only: str | None = None  # The one class that may make it.
    once: bool = False


class Chart(Record):
    """Rows by range of score. Columns are counted from 0 after the range; `signed` ones are adjustments."""

    columns: tuple[str, ...]
    rows: dict[str, tuple[int | str, ...]]
    signed: tuple[int, ...] = ()

    @model_validator(mode="after")
    def _rows_fit(self) -> Self:
        if any(len(cells) != len(self.columns) - 1 for _, _, cells in self.ranges.rows):
            raise ValueError(f"every row of {self.id} needs {len(self.columns) - 1} cells")
        return self

    @cached_property
    def ranges(self) -> RangeTable[tuple[int | str, ...]]:
        return RangeTable(self.rows.items())

    def row(self, score: int) -> tuple[int | str, ...]:
        """A score off either end, as an effect or an override can give, takes that end's row."""
        return self.ranges.nearest(score)

    def number(self, score: int, column: int = 0) -> int:
        return int(self.row(score)[column])
