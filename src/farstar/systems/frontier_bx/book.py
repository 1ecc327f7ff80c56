"""The B/X conversion's rule data, with the skills, races and gear that it borrows from Star Frontiers."""

from collections.abc import Mapping
from functools import cache
from typing import Self

from pydantic import model_validator

from farstar.rules.character import Character
from farstar.rules.records import Model, Record, load_data
from farstar.systems.frontier import book as percentile
from farstar.systems.frontier.records import Table
from farstar.systems.frontier_bx.records import Alignment, CharacterClass, Chart, Trade

_PACKAGE = "farstar.systems.frontier_bx"
_REWORDED = ("racial_abilities", "skills", "subskills", "weapons", "explosives", "defenses", "drugs", "gear")


class Book(Model):
    """Every record, by kind and then by id. An ability's chart has the ability's id."""

    frontier: percentile.Book
    abilities: dict[str, Record]
    classes: dict[str, CharacterClass]
    alignments: dict[str, Alignment]
    trades: dict[str, Trade]
    saves: dict[str, Record]
    charts: dict[str, Chart]
    tables: dict[str, Table]

    def class_of(self, character: Character) -> CharacterClass:
        return self.classes[character.choices["race"]]

    @model_validator(mode="after")
    def _classes_hang_together(self) -> Self:
        for one in self.classes.values():
            if one.id not in self.frontier.races:
                raise ValueError(f"the class {one.id} needs a race of the same id")
            if one.saves not in self.charts or len(self.charts[one.saves].columns) != len(self.saves) + 1:
                raise ValueError(f"{one.id} needs a chart {one.saves!r} with a column for each saving throw")
        return self


def _reworded(book: percentile.Book, abouts: Mapping[str, str]) -> percentile.Book:
    def reword(record: Record) -> Record:
        if record.id not in abouts:
            return record
        return record.model_copy(update={"about": abouts[record.id], "default": (*record.default, "about")})

    shelves = {kind: {key: reword(one) for key, one in getattr(book, kind).items()} for kind in _REWORDED}
    return book.model_copy(update=shelves)


@cache
def load_book() -> Book:
    kinds = load_data(_PACKAGE, "classes") | load_data(_PACKAGE, "charts")
    frontier = _reworded(percentile.load_book(), load_data(_PACKAGE, "rewordings")["rewordings"])
    records = {kind: {row["id"]: row for row in rows} for kind, rows in kinds.items()}
    return Book.model_validate({"frontier": frontier, **records})
