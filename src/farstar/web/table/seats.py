"""Inviting players, joining, and getting a seat back."""

from contextlib import suppress
from dataclasses import dataclass

import segno
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.safestring import mark_safe

from farstar.campaign.core.context import system_of
from farstar.web.models import Table
from farstar.web.server.access import Missing, Seated, Visitor, seat_at
from farstar.web.server.addresses import own_addresses
from farstar.web.server.replies import go, page, show, table_page
from farstar.web.storage import seating, store
from farstar.web.table import panels


@dataclass(frozen=True)
class Link:
    url: str
    network: str

    @property
    def code(self) -> str:
        return mark_safe(segno.make_qr(self.url).svg_inline(omitsize=True, light="#fff", title="QR code"))


@table_page("GET")
def players(request: HttpRequest, here: Seated) -> HttpResponse:
    """The invitation and the seats. Players look at this screen, so it has no log."""
    here.must_referee()
    code = here.table.invitation
    links = _links(request, reverse("table:join", args=[code])) if code else []
    return show(
        request, "table/players", links=links, lan=settings.FARSTAR_LAN, **panels.live_page(here, ["players"])
    )


@table_page("POST")
def invitation(request: HttpRequest, here: Seated) -> HttpResponse:
    """Replaces the invitation's link or, with `close`, revokes it. Those who have seats keep them."""
    seating.set_invitation(here, open="close" not in request.POST)
    return go(request, reverse("table:players", args=[here.handle]))


@table_page("POST")
def seat_link(request: HttpRequest, here: Seated, seat: str) -> HttpResponse:
    """Makes a link that moves this seat to another phone, once."""
    links = _links(request, reverse("table:take_seat", args=[seating.seat_link(here, seat)]))
    return show(request, "table/dialogs/seat_link", name=here.campaign.seat_name(seat), links=links)


@page("GET", "POST")
def join(request: HttpRequest, visitor: Visitor, code: str) -> HttpResponse:
    """An invitation's link, which gives a new seat. For an existing seat, see `take_seat`."""
    if request.method == "POST":
        table = seating.join(visitor, code, request.POST.get("name", ""))
        return go(request, reverse("table:table", args=[table.id]))
    table = seating.invited_to(code)
    with suppress(Missing):
        return go(request, seat_at(visitor, table.id).url)
    return _offer_seat(request, visitor, table)


@page("GET", "POST")
def take_seat(request: HttpRequest, visitor: Visitor, code: str) -> HttpResponse:
    """A seat's own link, which moves that seat to this device."""
    # Opening the link only asks, since a chat app may open it first to make a preview.
    if request.method == "POST":
        table = seating.take_seat(visitor, code, request.POST.get("giving_up", ""))
        return go(request, reverse("table:table", args=[table.id]))
    sitting = seating.linked_seat(code)
    return _offer_seat(request, visitor, sitting.table, sitting.seat)


def _offer_seat(request: HttpRequest, visitor: Visitor, table: Table, seat: str = "") -> HttpResponse:
    """The page that offers a seat, and says what taking it would cost."""
    campaign, held = store.current(table), seating.held(visitor, table)
    return show(
        request,
        "table/join",
        name=campaign.settings.name,
        system=system_of(campaign),
        table=table,
        path=request.path,
        host=visitor.host,
        seat=seat,
        player=campaign.seat_name(seat) if seat else "",
        held=held,
        holds_another=held is not None and not held.revoked,
    )


def _links(request: HttpRequest, path: str) -> list[Link]:
    """The link at each of this machine's addresses, the likeliest first."""
    addresses = own_addresses() if settings.FARSTAR_LAN else []
    links = [Link(f"http://{one.ip}:{request.get_port()}{path}", one.name) for one in addresses]
    return links or [Link(f"http://{request.get_host()}{path}", "This computer only")]
