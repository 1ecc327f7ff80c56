"""This part's routes of the JSON API."""

from django.http import HttpRequest
from ninja import Router

from farstar.campaign.chase_views import ChaseView, chase_view
from farstar.campaign.terminal_views import TerminalView, terminal_view
from farstar.campaign.thing_views import ThingsView, things_view
from farstar.web.server.access import api_seat

router = Router()


@router.get("/campaigns/{campaign}/things", response=ThingsView)
def view_things(request: HttpRequest, campaign: str) -> ThingsView:
    """The things and people here that your seat knows of, and the party's own vehicles and machines."""
    here = api_seat(request, campaign)
    return things_view(here.campaign, here.seat)


@router.get("/campaigns/{campaign}/things/terminal", response=TerminalView)
def view_terminal(request: HttpRequest, campaign: str, actor: str, thing: str) -> TerminalView:
    """A computer's screen, as far as a character of yours has got into it."""
    here = api_seat(request, campaign)
    return terminal_view(here.campaign, here.seat, actor, thing)


@router.get("/campaigns/{campaign}/fight/chase", response=ChaseView | None)
def view_chase(request: HttpRequest, campaign: str) -> ChaseView | None:
    """The road and the vehicles in the fight, if it has any."""
    here = api_seat(request, campaign)
    return chase_view(here.campaign, here.seat)
