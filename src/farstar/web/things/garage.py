"""Buying or renting a vehicle."""

from django.http import HttpRequest, HttpResponse

from farstar.campaign.things import paying
from farstar.combat import combat_rules
from farstar.web.server.access import Missing, Seated
from farstar.web.server.replies import show, table_page
from farstar.web.table import panels


def payers(here: Seated) -> dict[str, str]:
    """By key, who could pay and what they have. The richest is first, and for the referee nobody need."""
    campaign = here.campaign
    characters = campaign.party if here.referee else campaign.played_by(here.seat)
    names = {paying.PURSE: "The purse", **{key: one.name for key, one in characters.items()}}
    funds = {key: paying.funds(campaign, key) for key in names}
    listed = {
        key: f"{names[key]}: {funds[key]:,} {here.system.money}"
        for key in sorted(names, key=lambda k: -funds[k])
    }
    return listed | ({paying.NOBODY: "Nobody: it is free"} if here.referee else {})


@table_page("GET")
def garage(request: HttpRequest, here: Seated) -> HttpResponse:
    catalogue = combat_rules(here.system).machines.vehicles if here.fights and not here.table.solo else {}
    if not catalogue:
        raise Missing(f"{here.system.name} lists no vehicles.")
    wares = [(kind, sum(kind.rent)) for kind in catalogue.values()]
    return show(request, "things/garage", wares=wares, payers=payers(here), **panels.live_page(here, []))
