"""The referee's dialogs for the clock."""

from typing import Any

from django.http import HttpRequest, HttpResponse

from farstar.campaign.clock import countdowns, supplies, woodcraft
from farstar.campaign.clock.passing import Peril
from farstar.campaign.clock_views import clock_view
from farstar.campaign.core.context import calendar_of
from farstar.rules.timers import HOUR
from farstar.web.server.access import Missing, Seated
from farstar.web.server.replies import show, table_page

UNITS = {
    "turns": "turns",
    "minutes": "minutes",
    "hours": "hours",
    "days": "days",
    "times": "times (a counter)",
}
RULES = {
    "adventure": "As the adventure says",
    "uncounted": "Not counted",
    "counted": "Counted",
    "desert": "Counted, in a desert",
}


@table_page("GET")
def dialog(request: HttpRequest, here: Seated, name: str) -> HttpResponse:
    return show_dialog(request, here, name)


def show_dialog(request: HttpRequest, here: Seated, name: str) -> HttpResponse:
    """Draws `clock/dialogs/<name>.html`."""
    here.must_referee()
    if name not in _DIALOGS:
        raise Missing("There is no such page.")
    view = clock_view(here.campaign, here.seat)
    return show(request, f"clock/dialogs/{name}", here=here, clock=view, **_DIALOGS[name](here))


def _time(here: Seated) -> dict[str, Any]:
    night = calendar_of(here.campaign).night // HOUR
    return {"night": night, "has_supplies": bool(supplies.provisions_of(here.campaign))}


def _countdowns(here: Seated) -> dict[str, Any]:
    adventure = here.campaign.adventure
    return {
        "startable": countdowns.startable(here.campaign),
        "events": adventure.events if adventure else (),
        "units": UNITS,
    }


def _supplies(here: Seated) -> dict[str, Any]:
    campaign = here.campaign
    return {
        "rules": RULES,
        "rule": campaign.clock.rationing.rule,
        "litres": supplies.litres(campaign),
        "foragers": [
            (key, campaign.name_of(key), check) for key, check in woodcraft.foragers(campaign).items()
        ],
        "foraging_hours": woodcraft.FORAGING_HOURS,
    }


_DIALOGS = {"time": _time, "countdowns": _countdowns, "supplies": _supplies}


def ask_first(request: HttpRequest, here: Seated, peril: Peril) -> HttpResponse:
    """Opens a dialog, in place of any other, from which the same form can be sent again `regardless`."""
    fields = [(name, text) for name, texts in request.POST.lists() for text in texts]
    response = show(request, "clock/dialogs/peril", here=here, peril=peril, fields=fields)
    response["HX-Retarget"], response["HX-Reswap"] = "#dialog-body", "innerHTML"
    return response
