"""Where on the map new foes are to stand."""

from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict

from farstar.adventure.maps import grid, referee_svg
from farstar.campaign import map_views
from farstar.campaign.battlefield.board import Board
from farstar.campaign.core.state import REFEREE, Campaign
from farstar.combat import placing
from farstar.errors import RuleError
from farstar.web.server import forms
from farstar.web.server.access import Seated
from farstar.web.server.replies import table_page


def asked_for(campaign: Campaign, form: QueryDict) -> dict[str, Any]:
    """The fields of `AddFoes` for the form's `where`: in `sight`, a `square`, or `key:` and a room's label.

    With any other, or with no map, its distance alone decides.
    """
    where, _, label = form.get("where", "").partition(":")
    if where not in ("square", "key"):
        return {"in_sight": where == "sight"}
    board = Board.needed(campaign)
    if where == "key":
        return {"at": placing.nearest_open(board.ground, grid.key_of(board.chart, label).at)}
    if not (at := forms.square_of(form)):
        raise RuleError("Tap the square where they stand first.")
    if not board.ground.holds(at):
        raise RuleError("Nobody can stand there. Pick another square.")
    return {"at": at}


@table_page("GET")
def chart(request: HttpRequest, here: Seated) -> HttpResponse:
    """The map in use, with everyone on it, to pick a square from. It may be large, so the page asks when it must."""
    here.must_referee()
    tokens = map_views.tokens_seen(here.campaign, REFEREE)
    return HttpResponse(referee_svg(Board.needed(here.campaign).chart, tokens=tokens, legend=False))
