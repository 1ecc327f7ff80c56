"""Random tables and their rows."""

import re
import secrets
from collections.abc import Iterable, Sequence
from hashlib import sha256
from itertools import accumulate
from typing import Annotated, Any, Self

from pydantic import Field, StringConstraints, field_validator, model_validator

from farstar.adventure.tables.inserts import INSERT, Link, is_dice
from farstar.adventure.tables.row_matching import match_rows
from farstar.dice import parse, parse_range, totals
from farstar.dice.ranges import check_cover
from farstar.errors import DiceError
from farstar.rules.limits import Count, Name, Text
from farstar.rules.records import Model

MOST_ROWS = 1000
MOST_TABLES = 500

_REAL_DICE = (4, 6, 8, 10, 12, 20)
_D66 = re.compile(r"(?<![0-9])d\s*66(?![0-9])", re.IGNORECASE)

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
    id: Name | None = None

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
    def links(self) -> list[Link]:
        """The tables that this row draws from."""
        return [Link(insert.strip()) for insert in INSERT.findall(self.text) if not is_dice(insert)]


class RandomTable(Model):
    """Rows that all have a `roll`, or that all go by `weight`. With `once`, no row comes up twice."""

    name: Name
    about: Text = ""
    dice: Annotated[str, StringConstraints(max_length=40)] = ""
    once: bool = False
    rows: Annotated[tuple[Row, ...], Field(min_length=1, max_length=MOST_ROWS)]
    id: Name | None = None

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
                check_cover(self.spans, totals(self.formula))
        except DiceError as error:
            raise ValueError(str(error).rstrip(".")) from None
        return self

    @property
    def spans(self) -> list[tuple[int, int]]:
        """The lowest and highest roll of each row. Weights count up from the lowest that the dice show."""
        if self.rows[0].roll:
            return [parse_range(row.roll) for row in self.rows]
        ends = list(accumulate(row.weight for row in self.rows))
        numbers = totals(self.formula) if self.dice else range(1, ends[-1] + 1)
        return [
            (_nth(numbers, end - row.weight), _nth(numbers, end - 1))
            for row, end in zip(self.rows, ends, strict=True)
        ]

    @property
    def formula(self) -> str:
        """The dice to roll: those stated, or else those that the rows imply."""
        if self.dice:
            flat = _D66.sub("1d66", self.dice)
            return flat if flat != self.dice and self._is_as_wide_as(totals(flat)) else self.dice
        return implied_dice(self.spans) if self.rows[0].roll else f"1d{self.spans[-1][1]}"

    def _is_as_wide_as(self, numbers: Sequence[int]) -> bool:
        """Tells a d66 table that runs from 1 to 66, and so wants one flat die, from one of tens and ones."""
        if not self.rows[0].roll:
            return sum(row.weight for row in self.rows) == len(numbers)
        spans = self.spans
        return (min(spans)[0], max(high for _, high in spans)) == (numbers[0], numbers[-1])

    @property
    def identity(self) -> str:
        """What tells this table from every other, whatever it comes to be called."""
        return self.id or self.name

    @property
    def marks(self) -> list[str]:
        """For each row, what a story records when the row is used up."""
        return [f"{self.identity}#{row}" for row in self._row_identities()]

    def _row_identities(self) -> list[str]:
        if not any(row.id for row in self.rows):
            return _places(self.rows)
        # A row that was added or copied by hand, among rows with ids, is known by its words.
        identities: dict[str, None] = {}
        for row in self.rows:
            identity = row.id
            while not identity or identity in identities:
                identity = sha256(f"{identity} {row.text}".encode()).hexdigest()[:12]
            identities[identity] = None
        return list(identities)

    def renamed(self, name: str) -> Self:
        """The same table under another name. A bad name raises pydantic's `ValidationError`."""
        return self._with(name=name, id=self.identity)

    def anew(self) -> Self:
        """A copy that shares no used row with this or any other table, past or present."""
        return self._with(id=_new_id())

    def with_rows_of(self, typed: "RandomTable") -> Self:
        """This table with the rows and dice of `typed`. A row that was kept or reworded is still the same row."""
        before = self._row_identities()
        sources = match_rows([row.text for row in self.rows], [row.text for row in typed.rows])
        ids = [_new_id() if source is None else before[source] for source in sources]
        needed = ids != _places(typed.rows)
        rows = [
            row.model_copy(update={"id": id if needed else None})
            for row, id in zip(typed.rows, ids, strict=True)
        ]
        return self._with(rows=rows, dice=typed.dice)

    def _with(self, **changes: object) -> Self:
        return self.model_validate({**dict(self), **changes})


def implied_dice(spans: Sequence[tuple[int, int]]) -> str:
    """The dice of a table that names none."""
    low, high = min(spans)[0], max(high for _, high in spans)
    if low < 1:
        return f"1d{high - low + 1}-{1 - low}"
    if 2 <= low <= 4 and high / low in _REAL_DICE:
        return f"{low}d{high // low}"
    if (low, high) == (11, 66) and all(end in totals("d66") for span in spans for end in span):
        return "d66"
    # Wide rows that stop short of 100 are a percentile table that has lost its end.
    return "1d100" if 30 < high < 100 and len(spans) < high else f"1d{high}"


def _nth(numbers: Sequence[int], place: int) -> int:
    """Counts on past the end, so that rows which overrun their dice can be named."""
    return numbers[place] if place < len(numbers) else numbers[-1] + place - len(numbers) + 1


def _places(rows: tuple[Row, ...]) -> list[str]:
    return [str(number) for number in range(1, len(rows) + 1)]


def _new_id() -> str:
    # Not a counter, which Undo would wind back. The letter keeps YAML from seeing a number.
    return f"r{secrets.token_hex(5)}"


class TableSet(Model):
    """Tables that may draw from one another. The first is the one to roll unless another is named."""

    tables: Annotated[tuple[RandomTable, ...], Field(min_length=1, max_length=MOST_TABLES)]

    @model_validator(mode="after")
    def _tables_differ(self) -> Self:
        if faults := clashes(self.tables):
            raise ValueError(faults[0])
        return self

    def named(self, name: str | None = None) -> RandomTable:
        for table in self.tables:
            if name is None or table.name.casefold() == name.casefold():
                return table
        names = ", ".join(table.name for table in self.tables[:20])
        raise DiceError(f"There is no table {name!r}. The tables are: {names}.")


def clashes(tables: Iterable[RandomTable]) -> list[str]:
    names, identities, faults = set(), dict[str, str](), []
    for table in tables:
        if table.name.casefold() in names:
            faults.append(f"two tables are called {table.name!r}")
        elif twin := identities.get(table.identity):
            faults.append(f"{twin!r} and {table.name!r} have the same id: give the newer one another")
        names.add(table.name.casefold())
        identities[table.identity] = table.name
    return faults


def link_faults(tables: Iterable[RandomTable]) -> list[str]:
    """The rows that name a table which is not among these. Such a link reads as plain words."""
    tables = list(tables)
    names = {table.name.casefold() for table in tables}
    return [
        f"row {number} of {table.name!r} draws from {link.name!r}, but there is no such table"
        for table in tables
        for number, row in enumerate(table.rows, 1)
        for link in row.links
        if not link.key_in(names)
    ]
