"""An adventure as it stands, and how a page that was drawn earlier says what it meant.

A page names a check, foes, a key or a loose end by an id that no other row of its list ever has. The ids are
kept beside the adventure, not in its file. Until a list first changes, they are the rows' places. The ids of
parts and maps that are gone are kept with them, so that no new one takes one up.
"""

from dataclasses import dataclass
from secrets import token_hex
from typing import Any, Self

from farstar.adventure.difference import Difference
from farstar.adventure.generator.merging import FIELDS
from farstar.adventure.model import PICTURED_GROUPS, Adventure
from farstar.web.server.access import Missing
from farstar.web.server.conflicts import digest
from farstar.web.storage import library
from farstar.web.storage.kept_adventure import KeptAdventure
from farstar.web.storage.library import RowIds
from farstar.web.workshop import edits

# Among the stamps, under names that no part can have.
EVERYTHING, STATISTICS, PICTURE = "all of it", "its statistics", "its picture"
_RETIRED = "retired"
_LISTS = {
    "": ("loose_ends",),
    "events": ("checks", "foes"),
    "things": ("files", "programs"),
    "maps": ("keys",),
}
_LIST_NAMES = {name for names in _LISTS.values() for name in names}


@dataclass(frozen=True)
class AdventureEdit:
    """`label` follows the word "Undo". `part` is the one to open next, and `notices` are told to the referee.

    `removed` is the place of a row that was taken out. With `afresh`, no row that differs is its old self.
    """

    adventure: Adventure
    label: str
    part: str | None = None
    notices: tuple[str, ...] = ()
    removed: int | None = None
    afresh: bool = False


@dataclass(frozen=True)
class Row:
    """`path` leads to it from its part, as in `checks.0`."""

    id: str
    place: int
    path: str
    thing: Any
    stamp: str


@dataclass(frozen=True)
class Version:
    kept: KeptAdventure
    row_ids: RowIds

    @classmethod
    def of(cls, key: str) -> Self:
        return cls(*library.for_editing(key))

    @property
    def adventure(self) -> Adventure:
        return self.kept.adventure

    @property
    def retired(self) -> list[str]:
        return self.row_ids.get(_RETIRED, [])

    def rows(self, part: str, name: str) -> list[Row]:
        holder = self.adventure.parts.get(part) or self.adventure.maps.get(part) if part else self.adventure
        things, address = getattr(holder, name, ()) if name in _LIST_NAMES else (), f"{part}.{name}"
        return [
            Row(key, place, f"{name}.{place}", thing, digest(address, key, thing))
            for place, (key, thing) in enumerate(zip(self._ids(address, things), things, strict=True))
        ]

    def followed(self, part: str, path: list[str], row: str) -> list[str]:
        """A path such as `checks.0.why`, mended to lead to the row with this id. Without an id, it stands."""
        if not row:
            return path
        for one in self.rows(part, path[0]):
            if one.id == row:
                return [path[0], str(one.place), *path[2:]]
        raise Missing(edits.GONE)

    def must_have(self, part: str, name: str, row: str) -> None:
        self.followed(part, [name], row)

    def stamps(self, part: str) -> dict[str, str]:
        """A digest of each thing that a button could destroy while this part is open.

        A button sends back the one that it was drawn with, and does nothing if that is no longer among them.
        """
        adventure, group = self.adventure, edits.group_of(self.adventure, part)
        things = {name: getattr(adventure, name) for name in FIELDS}
        if group:
            things[part] = edits.member(adventure, group, part)
        if group == "cast":
            things[STATISTICS] = things[part].statistics
        if group in PICTURED_GROUPS:
            things[PICTURE] = things[part].picture
        rows = (row for name in _LISTS.get(group, ()) for row in self.rows(part if group else "", name))
        return (
            {name: digest(name, thing) for name, thing in things.items()}
            | {f"{row.path.partition('.')[0]} {row.id}": row.stamp for row in rows}
            | {EVERYTHING: self.kept.digest}
        )

    def row_ids_after(self, made: AdventureEdit, difference: Difference) -> RowIds:
        """Each row that goes on has the id that it had."""
        before = _lists(difference.was)
        row_ids = {address: ids for address, ids in self.row_ids.items() if address not in before}
        for address, things in _lists(difference.now).items():
            old = before.get(address, ())
            ids = self._ids(address, old)
            if things != old:
                ids = _surviving(ids, old, things, made)
                ids += [f"r{token_hex(4)}" for _ in things[len(ids) :]]
            if ids != _places(things):
                row_ids[address] = ids
        return row_ids

    def after(self, difference: Difference, row_ids: RowIds) -> "Version":
        """Not even Undo frees the id of a part."""
        was, now = difference.was, difference.now
        retired = {*self.retired, *was.parts, *was.maps} - {*now.parts, *now.maps}
        return Version(self.kept.after(difference), row_ids | {_RETIRED: sorted(retired)})

    def _ids(self, address: str, things: tuple[Any, ...]) -> list[str]:
        return list(self.row_ids.get(address) or _places(things))


def _places(things: tuple[Any, ...]) -> list[str]:
    return [str(place) for place in range(len(things))]


def _lists(adventure: Adventure) -> dict[str, tuple[Any, ...]]:
    """Every list of rows, by its part and its name."""
    return {
        f"{part}.{name}": getattr(holder, name)
        for group, names in _LISTS.items()
        for part, holder in (edits.members(adventure, group) if group else {"": adventure}).items()
        for name in names
    }


def _surviving(ids: list[str], old: tuple[Any, ...], new: tuple[Any, ...], made: AdventureEdit) -> list[str]:
    """One change edits rows in place, adds some at the end, or takes some out."""
    if made.afresh:
        return []
    if len(new) >= len(old):
        return ids
    if made.removed is not None:
        # Two rows may say the same, and then only its place tells which one went.
        return ids[: made.removed] + ids[made.removed + 1 :]
    return [key for key, thing in zip(ids, old, strict=True) if thing in new]
