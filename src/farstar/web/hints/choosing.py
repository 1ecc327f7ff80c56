"""Which hints a page holds. `hints.js` shows the first that this device has not finished with."""

from collections.abc import Collection

from farstar.campaign.battlefield.board import Board
from farstar.web.server.access import Seated


def hints_for(here: Seated, panels: Collection[str]) -> list[str]:
    """The names of templates in `hints/`, for a page with these panels.

    They are chosen as the page loads and are not live, so that none comes or goes under the pointer.
    """
    at_table, in_story, in_fight = ("party" in panels), ("story" in panels), ("fight" in panels)
    if not here.referees_campaign or not (at_table or in_story or in_fight):
        return []
    campaign = here.campaign
    applies = {
        # The table's own page has a button for this.
        "invite": in_story and not campaign.seats,
        "adventure": at_table and not (campaign.adventure or campaign.played),
        "scene": in_story and bool(campaign.story),
        "map": not at_table and bool(Board.of(campaign)),
        "undo": not in_fight and campaign.events > 0,
        "search": not in_fight,
    }
    return [name for name in applies if applies[name]]
