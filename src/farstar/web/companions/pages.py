"""Recruiting a companion, and setting its terms."""

from random import Random
from typing import Any

from django.http import HttpRequest, HttpResponse

from farstar.campaign import fight_views
from farstar.campaign.commands.fight_commands import Recruit, Terms
from farstar.campaign.core.state import REFEREE
from farstar.campaign.fight.companions import PURSE
from farstar.combat import combat_rules
from farstar.web.opponents import picker
from farstar.web.server.access import Missing, Seated, digest
from farstar.web.server.replies import go, once, show, table_page
from farstar.web.storage import store
from farstar.web.table import panels


@table_page("GET", "POST")
def recruit(request: HttpRequest, here: Seated) -> HttpResponse:
    """The picker of opponents, with the terms on which the chosen one joins."""
    here.must_referee()
    rules = combat_rules(here.system)
    if request.method == "GET":
        context = picker.context(rules) | _choices(here) | panels.live_page(here, [])
        return show(request, "companions/recruit", seat=REFEREE, **context)
    given = {name: text for name in Terms.model_fields if (text := request.POST.get(name, "").strip())}
    # Made from the request's key, so that a repeated request is the same command.
    opponent = picker.chosen(rules, request.POST, Random(digest(once(request) or store.new_code())))
    store.perform(
        here.table, here.seat, Recruit.model_validate(given | {"opponent": opponent}), once=once(request)
    )
    return go(request, here.url)


@table_page("GET")
def terms(request: HttpRequest, here: Seated) -> HttpResponse:
    """A dialog for the query's `who`: a companion, or a foe who is to become one."""
    here.must_referee()
    key, context = request.GET.get("who", ""), _choices(here)
    if companion := here.campaign.companions.get(key):
        context |= companion.model_dump(include=set(Terms.model_fields))
        context["figures"] = combat_rules(here.system).bestiary.stat_block(companion.opponent)
    elif foe := next(
        (one for one in fight_views.fight_view(here.campaign, REFEREE).combatants if one.id == key), None
    ):
        context |= {"name": foe.name, "seat": REFEREE}
    else:
        raise Missing("That is no longer there.")
    return show(request, "companions/terms", here=here, key=key, companion=companion, **context)


def _choices(here: Seated) -> dict[str, Any]:
    campaign = here.campaign
    seats = {key: one.name for key, one in campaign.seats.items() if not one.revoked}
    return {
        "seats": {REFEREE: f"The {here.system.referee}", **seats},
        "payers": {PURSE: "The party's purse", **{key: one.name for key, one in campaign.party.items()}},
    }
