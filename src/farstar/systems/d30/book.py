"""The D30 Basic rule data, loaded once and checked to hang together."""

from collections.abc import Container, Iterable
from functools import cache, cached_property
from typing import Self

from pydantic import model_validator

from farstar.dice import RangeTable
from farstar.rules.records import Item, Notation, Record, Weight, Whole, load_data
from farstar.rules.stars.atlas import Atlas

# The game gives no length of day. Stored campaigns show their dates by this one.
CLOCK_HOURS = 20


class Category(Record):
    """A family of classes. `dice` are its LSP for each level."""

    dice: Notation
    favours: tuple[str, ...]
    hints: tuple[str, ...]


class Chart(Record):
    """Modifiers, one for each column, by ranges of an attribute's score."""

    attribute: str
    columns: tuple[str, ...]
    rows: dict[str, tuple[int, ...]]

    @cached_property
    def table(self) -> RangeTable[tuple[int, ...]]:
        return RangeTable(self.rows.items())

    @model_validator(mode="after")
    def _rows_fit(self) -> Self:
        if any(len(cells) != len(self.columns) for _, _, cells in self.table.rows):
            raise ValueError(f"every row of {self.id} needs {len(self.columns)} cells")
        return self


class Rule(Record):
    """A rule that comes down to one number or roll."""

    figure: str


class Gear(Item):
    """With `damage` it is a weapon, and with `shots` it is ammunition."""

    lb: Weight
    damage: Notation = ""
    ranged: bool = False
    yards: Whole = 0  # How far it shoots.
    kind: str = "physical"
    heals: Notation = ""
    ammo: str = ""
    shots: Whole = 0


class Calling(Record):
    """A class, skills and gear that fit together, for a quick character. The weapon comes first."""

    category: str
    skills: tuple[str, ...]
    gear: tuple[str, ...]
    psionic: bool = False


class NamedList(Record):
    entries: tuple[str, ...]


class Book(Atlas):
    """Every record, by kind and then by id."""

    attributes: dict[str, Record]
    categories: dict[str, Category]
    charts: dict[str, Chart]
    rules: dict[str, Rule]
    items: dict[str, Gear]
    callings: dict[str, Calling]
    lists: dict[str, NamedList]

    def number(self, rule: str) -> int:
        return int(self.rules[rule].figure)

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        for chart in self.charts.values():
            _refers(chart, [chart.attribute], self.attributes)
        for category in self.categories.values():
            _refers(category, category.favours, self.attributes)
        for item in self.items.values():
            _refers(item, filter(None, [item.ammo]), self.items)
        for calling in self.callings.values():
            _refers(calling, [calling.category], self.categories)
            _refers(calling, calling.gear, self.items)
        _refers(self.lists["travelling-gear"], self.lists["travelling-gear"].entries, self.items)
        return self


def _refers(record: Record, ids: Iterable[str], known: Container[str]) -> None:
    if missing := [key for key in ids if key not in known]:
        raise ValueError(f"{record.id} needs {missing[0]!r}, which does not exist")


@cache
def load_book() -> Book:
    names = ("characters", "equipment", "callings", "tickets")
    files = (load_data("farstar.systems.d30", name) for name in names)
    kinds = {kind: {row["id"]: row for row in rows} for file in files for kind, rows in file.items()}
    return Book.model_validate(kinds)
