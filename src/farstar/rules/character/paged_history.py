"""A long history that stays on disk until someone reads it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, overload

if TYPE_CHECKING:
    from farstar.rules.character.model import Entry

ENTRIES_A_PAGE = 25
# For each part and key of a character, how much each cause has added to it.
Causes = dict[tuple[str, str], dict[str, int]]


@dataclass(frozen=True, eq=False)
class PagedHistory(Sequence["Entry"]):
    """Stands in for the tuple of a character's history, in a campaign that the web app keeps.

    Its length, its `latest` entries and adding to it read nothing. Anything else fetches the full `pages`
    that it needs, by their names, with `read`. `causes` sums the first `summed` entries, so that a sheet can
    explain its numbers without them.
    """

    pages: tuple[str, ...]
    latest: tuple["Entry", ...]
    read: Callable[[str], tuple["Entry", ...]]
    summed: int
    causes: Causes

    def __len__(self) -> int:
        return len(self.pages) * ENTRIES_A_PAGE + len(self.latest)

    @overload
    def __getitem__(self, place: int) -> "Entry": ...

    @overload
    def __getitem__(self, place: slice) -> tuple["Entry", ...]: ...

    def __getitem__(self, place: int | slice) -> "Entry | tuple[Entry, ...]":
        places = range(len(self))
        if isinstance(place, slice):
            return tuple(self[one] for one in places[place])
        page, line = divmod(places[place], ENTRIES_A_PAGE)
        if page < len(self.pages):
            return self.read(self.pages[page])[line]
        return self.latest[places[place] - len(self.pages) * ENTRIES_A_PAGE]

    def __iter__(self) -> Iterator["Entry"]:
        for page in self.pages:
            yield from self.read(page)
        yield from self.latest

    def __add__(self, entries: tuple["Entry", ...]) -> "PagedHistory":
        return replace(self, latest=self.latest + entries)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, tuple | PagedHistory):
            return NotImplemented
        return len(self) == len(other) and tuple(self) == tuple(other)
