"""The live panel of the star map."""

from typing import Any

from farstar.campaign.core.context import calendar_of
from farstar.campaign.voyages.campaign_atlas import atlas_of, party_world
from farstar.web.server.access import Seated
from farstar.web.server.conflicts import digest
from farstar.web.server.replies import Panels


def whereabouts(here: Seated, key: str) -> dict[str, Any]:
    """The party's world and the date.

    Each screen chooses its own destination, so the map is no panel. The page asks for it again whenever this
    panel is redrawn, and the `stamp` sees that it is whenever the map has changed.
    """
    campaign, atlas = here.campaign, atlas_of(here.campaign)
    world = party_world(campaign, atlas)
    return {
        "world": atlas.full_name(world) if world else "",
        "date": calendar_of(campaign).date(campaign.seconds),
        "stamp": digest(campaign.worlds, campaign.routes, here.rules_stamp),
    }


PANELS: Panels = {"whereabouts": ("voyages/panels/whereabouts.html", whereabouts)}
