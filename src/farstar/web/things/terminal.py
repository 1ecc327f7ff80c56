"""The page on which a phone becomes a computer's terminal."""

from django.http import HttpRequest, HttpResponse

from farstar.campaign.terminal_views import terminal_view
from farstar.errors import RuleError
from farstar.web.server.access import Missing, Seated
from farstar.web.server.replies import show, table_page
from farstar.web.table import panels
from farstar.web.things import jobs


@table_page("GET")
def terminal(request: HttpRequest, here: Seated) -> HttpResponse:
    """The query's `key` is the computer's, and `who` is at its keyboard."""
    key = request.GET.get("key", "")
    try:
        actor = jobs.best_actor(here, key, request.GET.get("who", ""))
        name = terminal_view(here.campaign, here.seat, actor, key).name
    except RuleError:
        raise Missing("There is no such computer here, or nobody of yours to work it.") from None
    return show(
        request,
        "things/terminal",
        name=name,
        **panels.live_page(here, ["terminal"], subject=f"{actor} {key}"),
    )
