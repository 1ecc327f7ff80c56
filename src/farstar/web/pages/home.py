"""The home page, and making, importing and deleting campaigns."""

from django.http import HttpRequest, HttpResponse

from farstar.campaign import views
from farstar.campaign.state import NotAllowed
from farstar.formats.campaigns import CAMPAIGN
from farstar.systems import all_systems
from farstar.web import drafts, forms, founding, store
from farstar.web.access import Missing, Seated, Visitor, host_cookie, is_secret, seats_of
from farstar.web.models import Kept, Table
from farstar.web.replies import go, once, page, remember, show, table_page


@page("GET")
def home(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    seats = seats_of(visitor)
    alone = [
        (here, views.member(here.campaign, here.seat, key))
        for here in seats
        if here.table.solo
        for key in here.campaign.party
    ]
    campaigns = [here for here in seats if not here.table.solo]
    unfinished = [drafts.summary(row) for row in drafts.owned(visitor, campaigns).filter(deleted=False)]
    return show(
        request,
        "home",
        visitor=visitor,
        campaigns=campaigns,
        characters=alone,
        drafts=unfinished,
        systems=all_systems(),
    )


@page("GET")
def referee(request: HttpRequest, visitor: Visitor, secret: str) -> HttpResponse:
    if not is_secret(secret):
        raise Missing("That is not the referee's link. Copy all of it from where Farstar was started.")
    response = go(request, "/")
    remember(response, host_cookie(), secret)
    return response


@page("GET", "POST")
def new_campaign(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    visitor.must_host()
    if request.method == "GET":
        return show(request, "new_campaign", systems=all_systems())
    system = request.POST.get("system", "")
    options = request.POST.getlist(f"options-{system}")
    table = founding.new_campaign(visitor, request.POST.get("name", ""), system, options, once(request))
    return go(request, f"/tables/{table.id}/players")


@page("POST")
def import_campaign(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    visitor.must_host()
    file = CAMPAIGN.loads(*forms.upload(request))
    return go(
        request,
        f"/tables/{founding.import_campaign(visitor, file, forms.twice_of(request), once(request)).id}",
    )


@table_page("POST")
def delete(request: HttpRequest, here: Seated) -> HttpResponse:
    if not here.referee:
        raise NotAllowed(f"Only the {here.system.referee} can delete a campaign.")
    store.set_deleted(here.table, True)
    return go(request, "/bin")


@page("POST")
def discard(request: HttpRequest, visitor: Visitor, key: str) -> HttpResponse:
    visitor.must_host()
    with store.writing():
        Kept.objects.filter(id=key).update(deleted=True)
    return go(request, "/bin")


@page("GET", "POST")
def deleted(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    tables = Table.objects.filter(owner__in=visitor.owners, deleted=True).order_by("-created")
    unfinished = drafts.owned(visitor, seats_of(visitor)).filter(deleted=True)
    kept = Kept.objects.filter(deleted=True) if visitor.host else Kept.objects.none()
    if request.method == "GET":
        binned = [(table, _name(table)) for table in tables]
        return show(
            request, "bin", kept=kept, tables=binned, drafts=[drafts.summary(row) for row in unfinished]
        )
    key = request.POST.get("restore", "")
    with store.writing():
        tables.filter(id=key).update(deleted=False)
        unfinished.filter(id=key).update(deleted=False)
        kept.filter(id=key).update(deleted=False)
    return go(request, f"/tables/{key}" if visitor.tables().filter(id=key).exists() else "/")


def _name(table: Table) -> str:
    campaign = store.current(table)
    return next((one.name for one in campaign.party.values() if table.solo), campaign.settings.name)
