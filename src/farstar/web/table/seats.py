"""Inviting players, joining, and getting a seat back."""

from contextlib import suppress

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django_htmx.http import HttpResponseClientRefresh

from farstar.campaign.core.context import system_of
from farstar.web.models import Newcomer, Table
from farstar.web.server.access import Missing, Seated, Visitor, guessing, seat_at
from farstar.web.server.replies import go, page, show, table_page
from farstar.web.storage import newcomers, seating, store
from farstar.web.table import panels
from farstar.web.table.links import links_to


@table_page("GET")
def players(request: HttpRequest, here: Seated) -> HttpResponse:
    """The invitation and the seats. Players look at this screen, so it has no log."""
    here.must_referee()
    code = here.table.invitation
    links = links_to(request, reverse("table:join", args=[code])) if code else []
    return show(
        request,
        "table/players",
        links=links,
        lan=settings.FARSTAR_LAN,
        public_host=settings.FARSTAR_PUBLIC_HOST,
        **panels.live_page(here, ["players"]),
    )


@table_page("POST")
def invitation(request: HttpRequest, here: Seated) -> HttpResponse:
    """Replaces the invitation's link or, with `close`, revokes it. Those who have seats keep them."""
    seating.set_invitation(here, open="close" not in request.POST)
    return go(request, reverse("table:players", args=[here.handle]))


@table_page("POST")
def approval(request: HttpRequest, here: Seated) -> HttpResponse:
    """Sets whether newcomers must wait for the referee, by the tick `required`."""
    newcomers.require_approval(here, "required" in request.POST)
    return HttpResponse(status=204)


@table_page("POST")
def newcomer(request: HttpRequest, here: Seated, key: str) -> HttpResponse:
    """The referee's `answer` to someone who waits. The stream takes the question away."""
    newcomers.answer(here, key, let_in=request.POST.get("answer") == "yes")
    return HttpResponse(status=204)


@table_page("POST")
def seat_link(request: HttpRequest, here: Seated, seat: str) -> HttpResponse:
    """Makes a link that moves this seat to another phone, once."""
    links = links_to(request, reverse("table:take_seat", args=[seating.seat_link(here, seat)]))
    return show(request, "table/dialogs/seat_link", name=here.campaign.seat_name(seat), links=links)


@page("GET", "POST")
def join(request: HttpRequest, visitor: Visitor, code: str) -> HttpResponse:
    """An invitation's link, which gives a new seat. For an existing seat, see `take_seat`."""
    with guessing(request):
        table = seating.invited_to(code)
    if request.method == "POST":
        newcomers.join(visitor, table, request.POST.get("name", ""))
    with suppress(Missing):
        return go(request, seat_at(visitor, table.id).url)
    if request.method == "POST":
        return go(request, request.path)
    return _offer_seat(request, visitor, table, asked=newcomers.request_of(visitor, table.id))


@page("GET")
def waiting(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    """A newcomer's page asks this every few seconds, and is told to reload once the referee has answered."""
    asked = newcomers.request_of(visitor, request.GET.get("at", ""))
    return HttpResponse(status=204) if asked and not asked.refused else HttpResponseClientRefresh()


@page("GET", "POST")
def take_seat(request: HttpRequest, visitor: Visitor, code: str) -> HttpResponse:
    """A seat's own link, which moves that seat to this device."""
    with guessing(request):
        sitting = seating.linked_seat(code)
    # Opening the link only asks, since a chat app may open it first to make a preview.
    if request.method == "POST":
        table = seating.take_seat(visitor, code, request.POST.get("giving_up", ""))
        return go(request, reverse("table:table", args=[table.id]))
    return _offer_seat(request, visitor, sitting.table, sitting.seat)


def _offer_seat(
    request: HttpRequest, visitor: Visitor, table: Table, seat: str = "", asked: Newcomer | None = None
) -> HttpResponse:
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
        asked=asked,
        holds_another=held is not None and not held.revoked,
    )
