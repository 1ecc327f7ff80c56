"""The live panels of things."""

from typing import Any

from farstar.campaign import thing_views
from farstar.combat import combat_rules
from farstar.web.server.access import Seated
from farstar.web.server.replies import Panels
from farstar.web.things import screen


def things(here: Seated, key: str) -> dict[str, Any]:
    if here.table.solo or not here.fights:
        return {}
    machines = combat_rules(here.system).machines
    view = thing_views.things_view(here.campaign, here.seat)
    return {"view": view, "builders": machines.builders, "has_catalogue": bool(machines.vehicles)}


def nearby(here: Seated, key: str) -> dict[str, Any]:
    """A line of what is here, for the pages of the story and the fight."""
    view = thing_views.things_view(here.campaign, here.seat)
    # The players' list holds only what they have found. The referee's would hold the whole setting.
    things = thing_views.at_hand(here.campaign, view.here) if here.referee and view.here else view.here
    return {"nearby": [*things, *view.people]}


PANELS: Panels = {
    "things": ("things/panels/things.html", things),
    "nearby": ("things/panels/nearby.html", nearby),
    "terminal": ("things/panels/terminal.html", screen.screen),
}
