"""The B/X conversion's rule data, with the skills, races and gear that it borrows from Star Frontiers."""

from collections.abc import Mapping
from functools import cache
from typing import Self

from pydantic import model_validator

from farstar.rules.character.model import Character
from farstar.rules.packs.amending import Records, RecordShelf, shelves_of
from farstar.rules.records import Model, Record, load_data
from farstar.systems.frontier_bx.records import Alignment, CharacterClass, Chart, Trade
from farstar.systems.frontier_shared import book as percentile
from farstar.systems.frontier_shared.records import Race, RuleTable

_PACKAGE = "farstar.systems.frontier_bx"
_REWORDED = ("racial_abilities", "skills", "subskills", "weapons", "explosives", "defenses", "drugs", "gear")
_NOUNS = {
    "classes": "class",
    "alignments": "alignment",
    "trades": "trade",
    "charts": "table",
    "tables": "table",
}
_PRIMES = {"STR/STA": ("STR", "CON"), "DEX/RS": ("DEX",), "INT/LOG": ("INT",), "PER/LDR": ("CHA",)}


class Book(Model):
    """Every record, by kind and then by id. An ability's chart has the ability's id."""

    frontier: percentile.Book
    abilities: dict[str, Record]
    classes: dict[str, CharacterClass]
    alignments: dict[str, Alignment]
    trades: dict[str, Trade]
    saves: dict[str, Record]
    charts: dict[str, Chart]
    tables: dict[str, RuleTable]

    def pack_shelves(self) -> dict[str, RecordShelf]:
        return self.frontier.pack_shelves() | shelves_of(self, _NOUNS)

    def holding(self, records: Records) -> "Book":
        own = {kind: held for kind, held in records.items() if kind in _NOUNS}
        borrowed = self.frontier.holding({kind: held for kind, held in records.items() if kind not in own})
        return Book.model_validate(dict(self) | own | {"frontier": borrowed})._classed()

    def borrowing(self, frontier: percentile.Book) -> "Book":
        """With a house-ruled book of the percentile game in place of the plain one."""
        return self.model_copy(update={"frontier": _reworded(frontier, _rewordings())})._classed()

    def _classed(self) -> "Book":
        races = self.frontier.races.values()
        new = {race.id: _class_for(race) for race in races if race.playable and race.id not in self.classes}
        return self.model_copy(update={"classes": self.classes | new})

    def class_of(self, character: Character) -> CharacterClass:
        return self.classes[character.choices["race"]]

    @model_validator(mode="after")
    def _classes_hang_together(self) -> Self:
        for one in self.classes.values():
            if one.id not in self.frontier.races:
                raise ValueError(f"the class {one.id} needs a race of the same id")
            if one.saves not in self.charts or len(self.charts[one.saves].columns) != len(self.saves) + 1:
                raise ValueError(f"{one.id} needs a chart {one.saves!r} with a column for each saving throw")
        for trade in self.trades.values():
            if trade.only and trade.only not in self.frontier.races:
                raise ValueError(f"{trade.id} needs the class {trade.only!r}, which does not exist")
        return self


def _class_for(race: Race) -> CharacterClass:
    """For a pack's race that brings no class: the pattern that the three alien classes follow."""
    build = race.modifiers["STR/STA"]
    hit_die, saves = (8, "dwarf") if build > 0 else (4, "elf") if build <= -10 else (6, "fighter")
    primes = [prime for pair, change in race.modifiers.items() if change > 0 for prime in _PRIMES[pair]]
    return CharacterClass.model_validate(
        race.model_dump(include={"id", "name", "aliases", "about", "origins"})
        | {"provenance": "house", "hit_die": hit_die, "saves": f"{saves}-saves"}
        | {"primes": primes or ("STR", "INT", "DEX", "CON"), "picks_prime": not 1 <= len(primes) <= 2}
    )


@cache
def _rewordings() -> dict[str, str]:
    return dict(load_data(_PACKAGE, "rewordings")["rewordings"])


def _reworded(book: percentile.Book, abouts: Mapping[str, str]) -> percentile.Book:
    def reword(record: Record) -> Record:
        if record.id not in abouts or record.mark("about") == "house" or "about" in record.checked:
            return record
        return record.model_copy(update={"about": abouts[record.id], "default": (*record.default, "about")})

    shelves = {kind: {key: reword(one) for key, one in getattr(book, kind).items()} for kind in _REWORDED}
    return book.model_copy(update=shelves)


@cache
def load_book() -> Book:
    kinds = load_data(_PACKAGE, "classes") | load_data(_PACKAGE, "charts")
    frontier = _reworded(percentile.load_book(), _rewordings())
    records = {kind: {row["id"]: row for row in rows} for kind, rows in kinds.items()}
    return Book.model_validate({"frontier": frontier, **records})
