"""The live panels of the table display. Each is drawn from the view that all the players share."""

from typing import Any

from django.urls import reverse

from farstar.campaign import fight_views, story_views, views
from farstar.campaign.journal_views import showing_view
from farstar.combat import combat_rules
from farstar.web.fights.tracker import Tracker
from farstar.web.server.access import Seated
from farstar.web.server.replies import Panels
from farstar.web.table.links import links_from_elsewhere

Context = dict[str, Any]


def _company(here: Seated, key: str) -> Context:
    """The turn order while a fight is on, and otherwise the party."""
    campaign = here.campaign
    if here.fights and campaign.fight and campaign.fight.phase != "over":
        view = fight_views.party_view(campaign)
        tracker = Tracker(view, combat_rules(here.system), referee=False, has_actors=False)
        # Where a whole side acts at once, naming the first of them would make the others wait.
        together = sum(one.own and one.may_act for one in view.combatants) > 1
        return {"tracker": tracker, "status": "The party's turn" if together else tracker.status}
    return {"party": [views.member(campaign, here.seat, one) for one in campaign.party]}


def _scene(here: Seated, key: str) -> Context:
    return {"story": story_views.story_view(here.campaign, here.seat)}


def _picture(here: Seated, key: str) -> Context:
    return {"showing": showing_view(here.campaign)}


def _joining(here: Seated, key: str) -> Context:
    table = here.table
    if not (table.display_invites and table.invitation):
        return {}
    links = links_from_elsewhere(reverse("table:join", args=[table.invitation]))
    return {"inviting": True, "link": links[0] if links else None}


PANELS: Panels = {
    "company": ("display/panels/company.html", _company),
    "backdrop": ("display/panels/backdrop.html", _scene),
    "picture": ("display/panels/picture.html", _picture),
    "joining": ("display/panels/joining.html", _joining),
}
