"""A character's shop."""

from django.http import HttpRequest, HttpResponse

from farstar.web.characters.catalogue import catalogue
from farstar.web.server.access import Seated
from farstar.web.server.replies import show, table_page
from farstar.web.table import panels


@table_page("GET")
def shop(request: HttpRequest, here: Seated, key: str) -> HttpResponse:
    context = panels.live_page(here, ["purse", "wares"], key)
    return show(request, "characters/shop", catalogue=catalogue(here.system, context["character"]), **context)
