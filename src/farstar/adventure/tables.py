"""Random tables, and drawing from them."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from typing import Annotated, Any, Self

from pydantic import Field, StringConstraints, field_validator, model_validator

from farstar.dice import RangeTable, Roller, parse, parse_range, roll
from farstar.errors import DiceError
from farstar.rules.limits import Count, Name, Text
from farstar.rules.records import Model

MOST_ROWS = 1000
MOST_TABLES = 500
MOST_DEPTH = 5
MOST_INSERTS = 100
EXHAUSTED = "exhausted"

INSERT = re.compile(r"\[\[([^\[\]\n]{1,200})\]\]")
_DICE_LIKE = re.compile(r"(?=.*d[0-9%])(?:[0-9\s()+*/x×%!<>=-]|d[hl]?|k[hl]?|r[ro]?)+", re.IGNORECASE)
_TERM = r"(?:[0-9]{0,3}d(?:[0-9]{1,4}|%)|[0-9]{1,6})"
_REAL_DICE = (4, 6, 8, 10, 12, 20)
_MOST_REROLLS = 20

RowText = Annotated[
    str,
    StringConstraints(
        strip_whitespace=True, min_length=1, max_length=2000, pattern=r"^[^\x00-\x08\x0b-\x1f\x7f-\x9f]*$"
    ),
]


class Row(Model):
    """One result. In `text`, `[[2d6]]` is rolled and `[[Loot]]` is drawn from the table of that name."""

    roll: Annotated[str, StringConstraints(max_length=24)] = ""
    weight: Count = 1
    text: RowText
    once: bool = False

    @field_validator("roll", mode="before")
    @classmethod
    def _number_is_a_range(cls, value: Any) -> Any:
        return str(value) if type(value) is int else value

    @model_validator(mode="after")
    def _can_be_rolled(self) -> Self:
        if self.roll and self.weight != 1:
            raise ValueError("give a row either a roll or a weight, not both")
        try:
            if self.roll:
                parse_range(self.roll)
            for insert in filter(is_dice, INSERT.findall(self.text)):
                parse(insert)
        except DiceError as error:
            raise ValueError(str(error).rstrip(".")) from None
        return self

    @property
    def links(self) -> list[str]:
        """The names of the tables that this row draws from."""
        return [insert.strip() for insert in INSERT.findall(self.text) if not is_dice(insert)]


class RandomTable(Model):
    """Rows that all have a `roll`, or that all go by `weight`. With `once`, no row comes up twice."""

    name: Name
    about: Text = ""
    dice: Annotated[str, StringConstraints(max_length=40)] = ""
    once: bool = False
    rows: Annotated[tuple[Row, ...], Field(min_length=1, max_length=MOST_ROWS)]

    @field_validator("rows", mode="before")
    @classmethod
    def _text_is_a_row(cls, rows: Any) -> Any:
        if not isinstance(rows, list | tuple):
            return rows
        return [{"text": str(row)} if isinstance(row, str | int) else row for row in rows]

    @model_validator(mode="after")
    def _covers_its_dice(self) -> Self:
        ranged = [bool(row.roll) for row in self.rows]
        if any(ranged) and not all(ranged):
            raise ValueError(f"row {ranged.index(False) + 1} has no roll, though other rows have")
        try:
            if self.dice or any(ranged):
                RangeTable([(f"{low}-{high}", 0) for low, high in self.spans], bounds=bounds(self.formula))
        except DiceError as error:
            raise ValueError(str(error).rstrip(".")) from None
        return self

    @property
    def spans(self) -> list[tuple[int, int]]:
        """The lowest and highest roll of each row. Weights count up from the lowest that the dice show."""
        if self.rows[0].roll:
            return [parse_range(row.roll) for row in self.rows]
        before = bounds(self.dice)[0] - 1 if self.dice else 0
        highs = accumulate(row.weight for row in self.rows)
        return [(before + n - row.weight + 1, before + n) for row, n in zip(self.rows, highs, strict=True)]

    @property
    def formula(self) -> str:
        """The dice to roll: those stated, or else those that the rows imply."""
        if self.dice:
            return self.dice
        spans = self.spans
        low, high = min(spans)[0], max(high for _, high in spans)
        if not self.rows[0].roll:
            return f"1d{high}"
        if low < 1:
            return f"1d{high - low + 1}-{1 - low}"
        if 2 <= low <= 4 and high / low in _REAL_DICE:
            return f"{low}d{high // low}"
        # Wide rows that stop short of 100 are a percentile table that has lost its end.
        return "1d100" if 30 < high < 100 and len(spans) < high else f"1d{high}"


class TableSet(Model):
    """Tables that may draw from one another. The first is the one to roll unless another is named."""

    tables: Annotated[tuple[RandomTable, ...], Field(min_length=1, max_length=MOST_TABLES)]

    @model_validator(mode="after")
    def _links_lead_somewhere(self) -> Self:
        if faults := link_faults(self.tables):
            raise ValueError(faults[0])
        return self

    def named(self, name: str | None = None) -> RandomTable:
        for table in self.tables:
            if name is None or table.name.casefold() == name.casefold():
                return table
        names = ", ".join(table.name for table in self.tables[:20])
        raise DiceError(f"There is no table {name!r}. The tables are: {names}.")


@dataclass(frozen=True)
class Draw:
    """A result. `row` counts from 0. Hand `used` to the next draw, so that once-only rows stay used."""

    roll: int | None
    row: int | None
    text: str
    used: frozenset[str]

    @property
    def exhausted(self) -> bool:
        return self.row is None


def draw(
    table: RandomTable, roller: Roller, used: Iterable[str] = (), others: Iterable[RandomTable] = ()
) -> Draw:
    """Rolls on `table`, rolling again on a used row. `others` are the tables that its rows may name."""
    drawing = _Drawing(roller, set(used), {one.name.casefold(): one for one in (*others, table)})
    return Draw(*drawing.result(table, 0), frozenset(drawing.used))


def link_faults(tables: Iterable[RandomTable]) -> list[str]:
    """Names that two tables share, and rows that name a table which is not among them."""
    tables, names, faults = list(tables), set(), []
    for table in tables:
        if table.name.casefold() in names:
            faults.append(f"two tables are called {table.name!r}")
        names.add(table.name.casefold())
    return faults + [
        f"row {number} of {table.name!r} draws from {link!r}, but there is no such table"
        for table in tables
        for number, row in enumerate(table.rows, 1)
        for link in row.links
        if link.casefold() not in names
    ]


def is_dice(insert: str) -> bool:
    return bool(_DICE_LIKE.fullmatch(insert))


@lru_cache(maxsize=256)
def bounds(dice: str) -> tuple[int, int]:
    """The lowest and highest total of a table's dice."""
    dice = dice.lower().replace(" ", "")
    if not re.fullmatch(rf"{_TERM}(?:[+-]{_TERM})*", dice):
        raise DiceError(f"A table is rolled with plain dice, such as d100 or 2d6+1, not {dice!r}.")
    parse(dice)
    low = high = 0
    for sign, term in re.findall(rf"([+-]?)({_TERM})", dice):
        count, die, sides = term.partition("d")
        least = int(count or 1)
        most = least * (100 if sides in ("%", "00") else int(sides)) if die else least
        low, high = (low - most, high - least) if sign == "-" else (low + least, high + most)
    return low, high


@dataclass
class _Drawing:
    roller: Roller
    used: set[str]
    tables: dict[str, RandomTable]
    inserts: int = 0

    def result(self, table: RandomTable, depth: int) -> tuple[int | None, int | None, str]:
        spans = table.spans
        free = {n: span for n, span in enumerate(spans) if f"{table.name}#{n + 1}" not in self.used}
        if depth == MOST_DEPTH:
            # A "roll twice more" row must not fail now and then: at the bottom it is passed over.
            ends = {n: span for n, span in free.items() if not table.rows[n].links}
            if free and not ends:
                raise DiceError(f"{table.name} leads through more than {MOST_DEPTH} other tables.")
            free = ends
        if not free:
            return None, None, EXHAUSTED
        total, number = self._pick(table, free, spans[-1][1])
        row = table.rows[number]
        if table.once or row.once:
            self.used.add(f"{table.name}#{number + 1}")
        return total, number, INSERT.sub(lambda found: self._insert(found[1], depth), row.text)

    def _pick(self, table: RandomTable, free: dict[int, tuple[int, int]], last: int) -> tuple[int, int]:
        formula = table.formula if table.dice or table.rows[0].roll else ""
        for _ in range(_MOST_REROLLS):
            total = roll(formula, self.roller).total if formula else self.roller.faces(1, last)[0]
            for number, (low, high) in free.items():
                if low <= total <= high:
                    return total, number
        # So little is left that rerolling could go on and on: throw one die over the numbers that remain.
        ends = list(accumulate(high - low + 1 for low, high in free.values()))
        face = self.roller.faces(1, ends[-1])[0]
        place = bisect_left(ends, face)
        number = list(free)[place]
        return free[number][1] - (ends[place] - face), number

    def _insert(self, insert: str, depth: int) -> str:
        self.inserts += 1
        if self.inserts > MOST_INSERTS:
            raise DiceError(f"One draw would take more than {MOST_INSERTS} further rolls.")
        if is_dice(insert):
            return str(roll(insert, self.roller).total)
        table = self.tables.get(insert.strip().casefold())
        if table is None:
            raise DiceError(f"A row draws from {insert.strip()!r}, but there is no such table.")
        return self.result(table, depth + 1)[2]
