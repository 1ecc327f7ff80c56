"""The referee's adventures, and the ways to a new one."""

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from farstar.adventure.generator import LENGTHS, generate
from farstar.adventure.maps import check_pictures
from farstar.adventure.model import THEMES, Adventure
from farstar.adventure.played import Played
from farstar.campaign.story import remembering
from farstar.formats.native.adventures import ADVENTURE
from farstar.systems import all_systems, get_system
from farstar.web.server import forms
from farstar.web.server.access import Missing, Seated, Visitor, seat_at, seats_of
from farstar.web.server.replies import go, once, page, show
from farstar.web.storage import library
from farstar.web.workshop.versions import Version

# How many of the latest adventures a generated one tries to differ from.
LATELY = 12
STRENGTHS = {1: "1: novices", 2: "2", 3: "3", 4: "4", 5: "5", 6: "6: deadly"}


def campaigns(visitor: Visitor) -> list[Seated]:
    """Those that the visitor referees, and so could run an adventure in."""
    return [here for here in seats_of(visitor) if here.referees_campaign]


def meant_campaign(request: HttpRequest, visitor: Visitor) -> Seated | None:
    """The one that the referee came here from."""
    return next((here for here in campaigns(visitor) if here.table.id == request.GET.get("table")), None)


@page("GET")
def shelf(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    """The list and the forms. The query's `table` is a campaign to write for, and `sequel` an adventure to follow.

    With `after`, the sequel follows that adventure as the campaign played it.
    """
    visitor.must_host()
    tables, sequel = campaigns(visitor), request.GET.get("sequel", "")
    meant = meant_campaign(request, visitor)
    version = Version.of(sequel) if sequel else None
    earlier = version.adventure if version else None
    ends = version.rows("", "loose_ends") if version else []
    names = {system.id: system.name for system in all_systems()}
    return show(
        request,
        "workshop/shelf",
        shelf=[(row, names.get(row.system, row.system)) for row in library.listed("adventure")],
        systems=names,
        system=get_system(earlier.system) if earlier else meant.system if meant else all_systems()[0],
        campaigns=[here for here in tables if here.campaign.party],
        meant=meant,
        query=f"?table={meant.table.id}" if meant else "",
        themes=THEMES,
        lengths={length: length.capitalize() for length in LENGTHS},
        strengths=STRENGTHS,
        sequel=sequel,
        earlier=earlier,
        lived=_lived(meant, request.GET.get("after", "")),
        ends=[(row, str(row.place) == request.GET.get("end", "0")) for row in ends],
    )


def _lived(here: Seated | None, key: str) -> Played | None:
    """The adventure with this id, as that campaign played it."""
    if not key:
        return None
    if not (
        found := next(
            (one for one in (remembering.history(here.campaign) if here else ()) if one.id == key), None
        )
    ):
        raise Missing("That campaign has not played that adventure.")
    return found


@page("POST")
def generated(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    visitor.must_host()
    form, key = request.POST, visitor.new_id(once(request))
    table, sequel = form.get("party", ""), form.get("sequel", "")
    earlier, end = Version.of(sequel) if sequel else None, form.get("end") or "0"
    if earlier:
        _, end = earlier.followed("", ["loose_ends", end], form.get(f"row-{end}", ""))
    here, seed = seat_at(visitor, table) if table else meant_campaign(request, visitor), form.get("seed")
    system, lived = (
        get_system(form.get("system", "")),
        _lived(meant_campaign(request, visitor), form.get("after", "")),
    )
    # A seed must give the same adventure whatever is on the shelf.
    shelved = [] if seed else [one for one in library.latest_adventures(LATELY) if one.origin]
    adventure = generate(
        system,
        form.getlist("themes"),
        seed=forms.whole(seed, "seed") if seed else None,
        party_size=forms.whole(form.get("party_size") or "4", "party's size"),
        strength=forms.whole(form.get("strength") or "1", "strength"),
        length=form.get("length", "medium"),
        party=list(here.campaign.party.values()) if here and table else (),
        sequel_to=earlier.adventure if earlier else lived,
        loose_end=forms.whole(end, "loose end") if earlier else None,
        avoid=[*reversed(shelved), *(remembering.history(here.campaign) if here else ())],
    )
    return open_in_workshop(request, library.keep(key, adventure.model_copy(update={"id": key})), table)


@page("POST")
def blank(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    visitor.must_host()
    key, title = visitor.new_id(once(request)), request.POST.get("title", "").strip() or "New adventure"
    adventure = Adventure(id=key, system=get_system(request.POST.get("system", "")).id, title=title)
    return open_in_workshop(request, library.keep(key, adventure))


@page("POST")
def from_file(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    visitor.must_host()
    read = ADVENTURE.loads(*forms.upload(request))
    check_pictures(read.maps.values())
    # A person may write the system's name in any case.
    adventure = read.model_copy(update={"system": get_system(read.system).id})
    return open_in_workshop(
        request, library.take_in(visitor.new_id(once(request)), adventure, forms.twice_of(request))
    )


def open_in_workshop(request: HttpRequest, key: str, table: str = "", step: str = "") -> HttpResponse:
    query = {"table": table or request.GET.get("table", ""), "step": step}
    given = {name: value for name, value in query.items() if value}
    return go(request, reverse("workshop:adventure", args=[key], query=given or None))
