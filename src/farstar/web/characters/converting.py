"""Converting a character: the report first, then a new character with a home of its own."""

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from farstar import characters
from farstar.systems import all_systems
from farstar.systems.conversion import convertible
from farstar.web.characters.sheets import whole_character
from farstar.web.server.access import Missing, Visitor, seat_for
from farstar.web.server.replies import go, once, page, show
from farstar.web.storage import founding


@page("GET", "POST")
def convert(request: HttpRequest, visitor: Visitor, table: str, key: str) -> HttpResponse:
    """GET shows what converting to the query's game `to` would change. POST makes it, and leaves the original."""
    here = seat_for(request, visitor, table)
    original = whole_character(here, key)
    if not (systems := [one for one in all_systems() if convertible(here.system, one)]):
        raise Missing(f"There is no conversion from {here.system.name}.")
    conversion = characters.convert(original, request.GET.get("to") or systems[0].id)
    made = conversion.character
    if request.method == "POST":
        made.id = visitor.new_id(once(request))
        return go(request, founding.add_character(visitor, None, made, once(request)))
    url, sheet = reverse("characters:convert", args=[here.handle, key]), characters.sheet(made)
    return show(
        request, "characters/dialogs/convert", url=url, systems=systems, sheet=sheet, report=conversion.report
    )
