"""The referee's forms on the star map: booking passage, and their own worlds and routes."""

from typing import Any, get_args

from django.http import HttpRequest, HttpResponse
from pydantic import ValidationError

from farstar.campaign.clock import countdowns
from farstar.campaign.commands.voyage_commands import BookPassage, Direction
from farstar.campaign.core.context import calendar_of, living
from farstar.campaign.core.star_map import WorldDetails
from farstar.campaign.fight.scenes import everyone
from farstar.campaign.goods.locker import purse
from farstar.campaign.goods.views import lootable
from farstar.campaign.voyages.booking import planned
from farstar.campaign.voyages.campaign_atlas import atlas_of, is_own_star, party_world, world_called
from farstar.errors import RuleError
from farstar.rules.names import either
from farstar.rules.stars.atlas import MAX_LIGHT_YEARS, Atlas, Colour
from farstar.rules.stars.passages import WITHIN_A_SYSTEM, passage
from farstar.web.server.access import Missing, Seated
from farstar.web.server.forms import fields_of
from farstar.web.server.replies import refusal, show, table_page

# What the preview itself puts in the form.
SHOWN = ("cost", "arrival")


@table_page("GET")
def book(request: HttpRequest, here: Seated) -> HttpResponse:
    """The form that books passage to the query's `to`. It opens on the middle class of ticket."""
    here.must_referee()
    campaign, atlas = here.campaign, atlas_of(here.campaign)
    if not (start := party_world(campaign, atlas)):
        raise RuleError("Say first which world the party is on.")
    way = passage(atlas, start, world_called(atlas, request.GET.get("to", "")))
    fares = way.fares if way.legs else ()
    ticket = fares[len(fares) // 2].ticket if fares else None
    passengers = living(campaign)
    companions = [one.name for one in everyone(campaign).living if one.foe] if campaign.companions else []
    command = BookPassage(to=way.end.id, start=start.id, ticket=ticket, extra=len(companions))
    return show(
        request,
        "voyages/dialogs/book",
        here=here,
        way=way,
        fares=fares,
        ticket=ticket,
        within_a_system=WITHIN_A_SYSTEM,
        passengers=[(key, one.name, one.count("credits")) for key, one in passengers.items()],
        companions=companions,
        purse=purse(campaign),
        **_outcome(here, command),
    )


@table_page("GET")
def preview(request: HttpRequest, here: Seated) -> HttpResponse:
    """What the booking form comes to as it is now filled in, with its button."""
    here.must_referee()
    try:
        fields = {name: value for name, value in fields_of(request.GET).items() if name not in SHOWN}
        command = BookPassage.model_validate(fields)
    except ValidationError as error:
        return show(request, "voyages/parts/booking", here=here, refusal=refusal(error)[0])
    # The command takes nobody to mean everyone, which is not what unticking them all means.
    if command.ticket and not command.passengers and living(here.campaign):
        return show(request, "voyages/parts/booking", here=here, refusal="Tick at least one passenger.")
    return show(request, "voyages/parts/booking", here=here, **_outcome(here, command))


def _outcome(here: Seated, command: BookPassage) -> dict[str, Any]:
    try:
        booking = planned(here.campaign, command)
    except RuleError as error:
        return {"refusal": str(error)}
    warnings = countdowns.overrun(here.campaign, booking.passage.days * calendar_of(here.campaign).day)
    if fallen := lootable(here.campaign, here.seat):
        warnings.append(f"What is still on {either(fallen, 'and')} will be left behind")
    return {"booking": booking, "warnings": warnings}


@table_page("GET")
def world(request: HttpRequest, here: Seated) -> HttpResponse:
    """The form for the referee's world whose id is the query's `of`, or else for a new one `near` a system."""
    here.must_referee()
    atlas, key = atlas_of(here.campaign), request.GET.get("of", "")
    own = here.campaign.worlds.get(key)
    if key and not own:
        raise Missing("That world is no longer there.")
    began = own.model_dump(include=set(WorldDetails.model_fields), exclude_none=True) if own else {}
    return show(
        request,
        "voyages/dialogs/world",
        here=here,
        key=key,
        began={field: value if isinstance(value, str) else f"{value:g}" for field, value in began.items()},
        own_star=not own or is_own_star(here.campaign, own.star),
        stars={star: name for star, name in _stars(atlas).items() if not own or star != own.star},
        near=request.GET.get("near")
        or (next(iter(atlas.stars)) if len(atlas.stars) == 1 and not own else ""),
        colours={colour: colour.capitalize() for colour in get_args(Colour)},
        directions={direction: direction.capitalize() for direction in get_args(Direction)},
        most=MAX_LIGHT_YEARS,
    )


@table_page("GET")
def route(request: HttpRequest, here: Seated) -> HttpResponse:
    """The form for the referee's route between the query's `start` and `end`, or for a new one from `start`."""
    here.must_referee()
    atlas, start, end = atlas_of(here.campaign), request.GET.get("start", ""), request.GET.get("end", "")
    known = atlas.route_between(start, end)
    if end and not (known and known.id in here.campaign.routes):
        raise Missing("That route is no longer there.")
    stars = _stars(atlas)
    return show(
        request,
        "voyages/dialogs/route",
        here=here,
        route=known,
        stars=stars,
        start=start,
        most=MAX_LIGHT_YEARS,
    )


def _stars(atlas: Atlas) -> dict[str, str]:
    return {
        star.id: star.name for star in sorted(atlas.stars.values(), key=lambda star: star.name.casefold())
    }
