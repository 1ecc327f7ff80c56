"""The star map's routes of the JSON API."""

from django.http import HttpRequest
from ninja import Router

from farstar.campaign.voyages import views
from farstar.web.server.access import api_seat

router = Router()


@router.get("/campaigns/{campaign}/stars", response=views.StarMapView)
def view_stars(request: HttpRequest, campaign: str) -> views.StarMapView:
    """The star map's systems, worlds, routes and ticket classes, and where the party is."""
    return views.star_map_view(api_seat(request, campaign).campaign)


@router.get("/campaigns/{campaign}/stars/quote", response=views.Quote)
def quote_passage(request: HttpRequest, campaign: str, to: str, start: str = "") -> views.Quote:
    """The route, days, arrival and fares to a world or system, from `start` or else from where the party is."""
    return views.quote(api_seat(request, campaign).campaign, to, start)
