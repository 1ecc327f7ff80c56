"""The table display, and the referee's dialog that opens and closes it."""

import secrets

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.safestring import mark_safe

from farstar.formats.printing.emblems import emblem_symbols
from farstar.web.display.panels import PANELS
from farstar.web.models import Table
from farstar.web.server import notify
from farstar.web.server.access import Seated, Visitor, display_for
from farstar.web.server.replies import page, show, table_page
from farstar.web.stage import feed
from farstar.web.stage.screen import postures
from farstar.web.storage import store
from farstar.web.table import panels
from farstar.web.table.links import links_to

# The code may have to be typed with a TV's remote control, so it has no capitals and nothing that looks alike.
LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
CODE_LENGTH = 10


@page("GET")
def display(request: HttpRequest, visitor: Visitor, code: str) -> HttpResponse:
    here = display_for(request, code)
    names = ["clock", *PANELS]
    return show(
        request,
        "display/display",
        panels=panels.drawn(here, names),
        stream=reverse(
            "table:stream", args=[here.handle], query={"panels": ",".join([*names, panels.STAGE])}
        ),
        stage_start=feed.start(here),
        postures=postures(here),
        emblems=mark_safe(emblem_symbols()),
        **panels.log_page(here, here.campaign.events),
    )


@table_page("GET", "POST")
def controls(request: HttpRequest, here: Seated) -> HttpResponse:
    """A POST's `change` is `open`, `replace` or `close` for the link, or `invite` or `hide` for the joining code."""
    here.must_referee()
    table = _changed(here.table, request.POST.get("change", "")) if request.method == "POST" else here.table
    links = links_to(request, reverse("display:display", args=[table.display])) if table.display else []
    return show(request, "display/dialogs/display_link", here=here, table=table, links=links)


def _changed(table: Table, change: str) -> Table:
    with store.writing():
        table.refresh_from_db()
        # A second press of Open must not shut out the screen that has the first link.
        if change == "replace" or (change == "open" and not table.display):
            table.display = "".join(secrets.choice(LETTERS) for _ in range(CODE_LENGTH))
        elif change == "close":
            table.display, table.display_invites = "", False
        elif change in ("invite", "hide"):
            table.display_invites = change == "invite"
        table.save(update_fields=("display", "display_invites"))
    notify.ring(table.id)
    return table
