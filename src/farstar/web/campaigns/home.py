"""The home page, and starting a campaign."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from farstar.campaign import views
from farstar.campaign.core.state import NotAllowed
from farstar.rules.names import unit_for
from farstar.systems import all_systems
from farstar.web.campaigns.remote import welcome_stranger
from farstar.web.models import RemoteReferee, SeatHolder
from farstar.web.server.access import Missing, Seated, Visitor, host_cookie, is_secret, seats_of
from farstar.web.server.public import is_public
from farstar.web.server.replies import go, once, page, remember, show
from farstar.web.server.strangers import is_stranger
from farstar.web.storage import copies, drafts, founding


@dataclass(frozen=True)
class Tile:
    """A campaign or a lone character. One that is damaged has no `here`."""

    copy: copies.Copy
    here: Seated | None
    own: bool
    tags: list[str]

    @cached_property
    def member(self) -> views.Member | None:
        if not (self.here and self.copy.table.solo):
            return None
        return views.member(self.here.campaign, self.here.seat, next(iter(self.here.campaign.party)))

    @property
    def gist(self) -> str:
        if self.member:
            return self.member.kind
        count = len(self.here.campaign.party) if self.here else 0
        return f"{count} {unit_for(count, 'characters')}"

    @property
    def url(self) -> str:
        if member := self.member:
            return reverse("characters:sheet", args=[self.copy.table.id, member.key])
        return reverse("table:table", args=[self.copy.table.id])


@page("GET")
def home(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    if is_public(request) and is_stranger(visitor):
        return welcome_stranger(request)
    seats = seats_of(visitor)
    tiles = _tiles(visitor, {here.table.id: here for here in seats})
    unfinished = drafts.owned(visitor, [here for here in seats if not here.table.solo]).filter(deleted=False)
    return show(
        request,
        "campaigns/home",
        visitor=visitor,
        campaigns=[tile for tile in tiles if not tile.copy.table.solo],
        characters=[tile for tile in tiles if tile.copy.table.solo],
        drafts=[drafts.summary(row) for row in unfinished],
        systems=all_systems(),
        public_host=settings.FARSTAR_PUBLIC_HOST,
        signed_in=RemoteReferee.objects.count(),
    )


def _tiles(visitor: Visitor, seats: dict[str, Seated]) -> list[Tile]:
    listed = [
        copy
        for copy in map(copies.Copy.of, visitor.tables())
        if copy.table.id in seats or (copy.damaged and _belongs(visitor, copy))
    ]
    families: defaultdict[str, list[copies.Copy]] = defaultdict(list)
    for copy in listed:
        families[copy.table.origin].append(copy)
    tiles = []
    for copy in listed:
        family, own = families[copy.table.origin], copy.table.owner in visitor.owners
        tags = [f"Copy {copy.number}"] if len(family) > 1 and copy.number else []
        if tags and own and copy is copies.most_used(family):
            tags.append("In play")
        tiles.append(Tile(copy, seats.get(copy.table.id), own, tags))
    return tiles


def _belongs(visitor: Visitor, copy: copies.Copy) -> bool:
    seated = SeatHolder.objects.filter(table=copy.table, device=visitor.device, seat__in=copy.players)
    return copy.table.owner in visitor.owners or seated.exists()


@page("GET")
def referee(request: HttpRequest, visitor: Visitor, secret: str) -> HttpResponse:
    """The referee's link. It marks this browser as the referee's, for every campaign on the server."""
    if is_public(request):
        raise NotAllowed(
            "The referee's link does not work at the public address, since proxies keep a log of links. On the "
            "referee's computer, choose Referee from another device. If that was the real link, replace it "
            "with --new-link."
        )
    if not is_secret(secret):
        raise Missing("That is not the referee's link. Copy all of it from where Farstar was started.")
    response = go(request, reverse("campaigns:home"))
    remember(response, host_cookie(), secret)
    return response


@page("GET", "POST")
def new_campaign(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    visitor.must_host()
    if request.method == "GET":
        return show(request, "campaigns/new", systems=all_systems())
    system = request.POST.get("system", "")
    options = request.POST.getlist(f"options-{system}")
    table = founding.new_campaign(visitor, request.POST.get("name", ""), system, options, once(request))
    return go(request, reverse("table:players", args=[table.id]))
