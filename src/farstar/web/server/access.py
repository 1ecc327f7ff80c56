"""Who is asking, and which seat is theirs."""

import secrets
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from hashlib import sha256

from django.conf import settings
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.crypto import constant_time_compare

from farstar.campaign.core.context import system_of
from farstar.campaign.core.events import PLAYERS
from farstar.campaign.core.state import REFEREE, Campaign, NotAllowed
from farstar.campaign.deciding import seated
from farstar.campaign.table import house_rules
from farstar.combat import has_fights
from farstar.errors import FarstarError
from farstar.rules.system import RuleSystem
from farstar.web.models import RemoteReferee, SeatHolder, Table
from farstar.web.server.allowances import TooOften, allowance
from farstar.web.server.public import is_public
from farstar.web.storage import store

DEVICE_COOKIE = "farstar_device"
REMOTE_COOKIE = "farstar_remote_referee"
HOST = "host"
WATCHING = "-as-"
# In place of a table's id, an address may have this and the code of its display.
DISPLAY = "display-"
WRONG_CODES_BY_ADDRESS = (1 / 30, 10)


class Missing(FarstarError):
    """Nothing is there, or nothing that this visitor may know of."""


def digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()


def host_cookie() -> str:
    """Cookies ignore the port, so each data folder has a name of its own."""
    return f"farstar_referee_{digest(settings.SECRET_KEY)[:6]}"


def is_secret(text: str) -> bool:
    """Whether this is the referee's secret. It takes as long whatever the text."""
    return constant_time_compare(digest(text), digest(settings.SECRET_KEY))


def remote_digest(key: str) -> str:
    """The referee's secret is part of it, so `--new-link` signs out the remote devices too."""
    return digest(f"{settings.SECRET_KEY} {key}")


def is_signed_in(key: str) -> bool:
    return bool(key) and RemoteReferee.objects.filter(digest=remote_digest(key)).exists()


@contextmanager
def guessing(request: HttpRequest) -> Iterator[None]:
    """Goes round the use of a link's code. At the public address each that is `Missing` counts as a wrong guess."""
    if not is_public(request):
        yield
        return
    guesses = allowance(request.META.get("REMOTE_ADDR", ""), WRONG_CODES_BY_ADDRESS)
    # A right code is refused too, or the guessing could go on.
    if not guesses.any_left():
        raise TooOften("Too many wrong links have been tried from here. Try again in a minute.")
    try:
        yield
    except Missing:
        guesses.take()
        raise


@dataclass(frozen=True)
class Visitor:
    """The `host` runs this server, and referees every campaign on it.

    At the public address the referee's secret is worth nothing, and the host has a `remote_key` instead.
    """

    token: str = field(default_factory=lambda: secrets.token_urlsafe(24))
    host: bool = False
    remote_key: str = ""

    @classmethod
    def of(cls, request: HttpRequest) -> "Visitor":
        return cls.with_cookies(request.COOKIES, is_public(request))

    @classmethod
    def with_cookies(cls, cookies: Mapping[str, str], public: bool) -> "Visitor":
        token, key = cookies.get(DEVICE_COOKIE, ""), cookies.get(REMOTE_COOKIE, "")
        device = cls(token) if len(token) >= 32 else cls()
        if public:
            return replace(device, host=True, remote_key=key) if is_signed_in(key) else device
        return replace(device, host=is_secret(cookies.get(host_cookie(), "")))

    @classmethod
    def bearing(cls, token: str, public: bool) -> "Visitor":
        """Whoever sends this token to the API."""
        return cls(token, host=not public and is_secret(token))

    @property
    def device(self) -> str:
        return digest(self.token)

    @property
    def owner(self) -> str:
        return HOST if self.host else self.device

    @property
    def owners(self) -> tuple[str, str]:
        """What a browser made before it opened the referee's link is still its own."""
        return self.owner, self.device

    def new_id(self, once: str) -> str:
        """The same for a repeated request, so that it makes one thing."""
        return digest(f"{self.owner} {once or store.new_code()}")[:16]

    def must_host(self) -> None:
        if not self.host:
            raise NotAllowed(
                "Only the referee can do that. The referee's link is printed where Farstar was started."
            )

    def tables(self) -> QuerySet[Table]:
        sitting = SeatHolder.objects.filter(device=self.device).values("table")
        return Table.objects.filter(Q(owner__in=self.owners) | Q(id__in=sitting), deleted=False).order_by(
            "-created"
        )


@dataclass(frozen=True)
class Seated:
    """A visitor at a table. A referee who is `watching` sees it from a player's seat.

    The table display has the seat `PLAYERS`, which is nobody's, and so sees only what they all may.
    """

    table: Table
    campaign: Campaign
    seat: str
    watching: bool = False

    @property
    def referee(self) -> bool:
        return self.seat == REFEREE

    @property
    def referees_campaign(self) -> bool:
        """The owner of a lone character is a `referee` too, but has no campaign to run."""
        return self.referee and not self.table.solo

    @property
    def display(self) -> bool:
        return self.seat == PLAYERS

    @property
    def system(self) -> RuleSystem:
        return system_of(self.campaign)

    @property
    def fights(self) -> bool:
        return has_fights(self.system)

    @property
    def handle(self) -> str:
        """The table as addresses name it. It holds a watched seat too, so that no link can drop that."""
        if self.display:
            return DISPLAY + self.table.display
        return f"{self.table.id}{WATCHING}{self.seat}" if self.watching else self.table.id

    @property
    def audience(self) -> tuple[str, bool]:
        """The same for all the players, for a key to what is drawn once for them. Its links hold the `handle`."""
        return self.handle, self.referee

    @cached_property
    def url(self) -> str:
        return reverse("table:table", args=[self.handle])

    @cached_property
    def command_url(self) -> str:
        """Where forms send their commands. It is kept, since a log has a button for each entry."""
        return reverse("table:command", args=[self.handle])

    def watch_url(self, seat: str) -> str:
        """Where the referee sees the table as that seat does."""
        return replace(self, seat=seat, watching=True).url

    @property
    def player(self) -> str:
        return self.campaign.seat_name(self.seat)

    @property
    def rules_stamp(self) -> str:
        return house_rules.stamp(self.campaign.packs)

    def must_referee(self) -> None:
        if not self.referees_campaign:
            raise NotAllowed(f"Only the {self.system.referee} of a campaign can do that.")


class Seating:
    """Who sits where at one table. It reads each thing once, however many visitors it is asked about."""

    def __init__(self, table_id: str) -> None:
        self._table = Table.objects.filter(id=table_id, deleted=False).first()
        self._campaign: Campaign | None = None

    @cached_property
    def _seats(self) -> dict[str, str]:
        """By device."""
        holders = SeatHolder.objects.filter(table=self._table).order_by("-id")
        return dict(holders.values_list("device", "seat"))

    def _current(self, table: Table) -> Campaign:
        self._campaign = self._campaign or store.current(table)
        return self._campaign

    def seat_of(self, visitor: Visitor, watch: str) -> Seated:
        """See `seat_at`."""
        table = self._table
        # A stream outlasts the request that it began with.
        if visitor.remote_key and not is_signed_in(visitor.remote_key):
            raise Missing("This device has been signed out.")
        if table and table.owner in visitor.owners:
            campaign = self._current(table)
            watching = watch in campaign.seats
            return Seated(table, campaign, watch if watching else REFEREE, watching)
        seat = self._seats.get(visitor.device) if table else None
        if table and seat and seated(campaign := self._current(table), seat):
            return Seated(table, campaign, seat)
        raise Missing(
            "You have no seat at this table. Ask the referee for the invitation, or for your seat link."
        )

    def display(self, code: str) -> Seated:
        """Raises `Missing` unless this is still the code of the table's display."""
        if not (self._table and code and constant_time_compare(code, self._table.display)):
            raise Missing("This display's link is no longer open. The Players page has the new one.")
        return Seated(self._table, self._current(self._table), PLAYERS)


def seat_at(visitor: Visitor, table_id: str, watch: str = "") -> Seated:
    """The visitor's seat at a table, with the campaign as it now stands. Raises `Missing` if they have none.

    `watch` is a player's seat for the table's owner to look from. For anyone else it is ignored. `table_id` is
    the bare id: for the `ID-as-SEAT` of an address, use `seat_for`.
    """
    return Seating(table_id).seat_of(visitor, watch)


def api_visitor(request: HttpRequest) -> Visitor:
    """The bearer of the token that came with a request to the API."""
    visitor: Visitor = getattr(request, "auth")  # noqa: B009
    return visitor


def api_seat(request: HttpRequest, table_id: str) -> Seated:
    return seat_at(api_visitor(request), table_id)


def seat_for(request: HttpRequest, visitor: Visitor, handle: str) -> Seated:
    """The seat that a page's address names. Nothing can be changed from one that is only watched."""
    table_id, _, watch = handle.partition(WATCHING)
    reading = request.method == "GET"
    here = seat_at(visitor, table_id, watch or (request.GET.get("as", "") if reading else ""))
    if here.watching and not reading:
        raise NotAllowed("You are only looking at this player's screen.")
    return here


def display_for(request: HttpRequest, code: str) -> Seated:
    """What the table display with this code sees. Whoever has the code may look, with no seat and no cookie."""
    code = code.lower()
    table_id = Table.objects.filter(display=code, deleted=False).values_list("id", flat=True).first()
    with guessing(request):
        return Seating(table_id or "").display(code)


def successor(visitor: Visitor, table_id: str) -> Table | None:
    """The visitor's table that took the place of this one, when it was updated from a file."""
    origin = Table.objects.filter(id=table_id, deleted=True).values("origin")
    return visitor.tables().filter(origin__in=origin).first()


def seats_of(visitor: Visitor) -> list[Seated]:
    """The visitor's seat at each of their tables that can be opened. It reads every one of those campaigns."""
    found = []
    for table in visitor.tables():
        try:
            found.append(seat_at(visitor, table.id))
        except FarstarError:  # Lost or damaged, which must not hide the others.
            continue
    return found
