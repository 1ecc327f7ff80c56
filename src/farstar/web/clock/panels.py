"""The live panel of the clock."""

from typing import Any

from farstar.campaign.clock.supplies import LOW
from farstar.campaign.clock_views import clock_view
from farstar.web.server.access import Seated


def clock(here: Seated, key: str) -> dict[str, Any]:
    """The date, countdowns and supplies. A character with no campaign has none."""
    if here.table.solo:
        return {}
    view = clock_view(here.campaign, here.seat)
    days = {"Food": view.supplies.days_of_food, "Water": view.supplies.days_of_water} if view.supplies else {}
    return {"clock": view, "supplies": [(name, left, left <= LOW) for name, left in days.items()]}
