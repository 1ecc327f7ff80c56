"""One thing that the search can find, and where it leads."""

from dataclasses import dataclass, field
from functools import cached_property
from urllib.parse import quote, urlencode

from django.urls import reverse

from farstar.campaign.core.memory import plain
from farstar.web.server.access import Seated


@dataclass(frozen=True)
class Address:
    """A page or a dialog. Only the few that are shown are ever made into a URL.

    The table goes first among the route's `parts` or, if the route is `outside` the table's, in its query.
    `tail` is added to the path, for a key from an imported campaign that `reverse` might refuse.
    """

    route: str
    parts: tuple[str, ...] = ()
    query: dict[str, str] = field(default_factory=dict)
    is_dialog: bool = False
    outside: bool = False
    tail: str = ""

    def url(self, here: Seated) -> str:
        parts = self.parts if self.outside else (here.handle, *self.parts)
        query = self.query | ({"table": here.table.id} if self.outside else {})
        path = reverse(self.route, args=parts) + quote(self.tail)
        return f"{path}?{urlencode(query)}" if query else path


def dialog(route: str, *parts: str, **query: str) -> Address:
    return Address(route, parts, query, is_dialog=True)


@dataclass(frozen=True)
class Result:
    """
    Attributes:
        group: The heading that it is listed under.
        note: Shown under its name. Its words narrow a search, as in `door cellar`.
        aliases: Other names that a referee might type for it, with commas between.
        text: All that is written about it, which is searched last.
    """

    group: str
    name: str
    address: Address
    note: str = ""
    aliases: str = ""
    text: str = ""

    @cached_property
    def plain_name(self) -> str:
        return plain(self.name)

    @cached_property
    def plain_aliases(self) -> list[str]:
        return [plain(alias) for alias in self.aliases.split(",") if alias]

    @cached_property
    def plain_note(self) -> str:
        return plain(self.note)

    @cached_property
    def plain_text(self) -> str:
        return plain(self.text)
