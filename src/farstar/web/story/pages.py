"""Running an adventure at the table."""

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from farstar.adventure.maps import Wilderness
from farstar.campaign import views
from farstar.campaign.commands import table_commands
from farstar.campaign.commands.story_commands import Run
from farstar.campaign.core.state import REFEREE
from farstar.campaign.story import remembering
from farstar.formats.native.bundled import FIRST, bundled
from farstar.web.clock import pages as clock
from farstar.web.server.access import Missing, Seated, Visitor
from farstar.web.server.replies import go, once, page, show, table_page
from farstar.web.stage.screen import staged_page
from farstar.web.storage import founding, library, store
from farstar.web.story.reading import show_keyed, show_part, show_table

DIALOGS = ("goto", "conclude", "handbook")


@table_page("GET")
def story(request: HttpRequest, here: Seated) -> HttpResponse:
    chart = here.campaign.chart
    # Nobody walks on hexes, so there a phone opens on the scene's text.
    reading = isinstance(chart, Wilderness)
    return show(
        request, "story/story", staged=bool(chart), reading=reading, **staged_page(here, ["story", "nearby"])
    )


@table_page("GET")
def dialog(request: HttpRequest, here: Seated, name: str) -> HttpResponse:
    """Draws `story/dialogs/<name>.html` for the referee. All but `adventures` need one to be under way."""
    here.must_referee()
    if name == "clock":
        return clock.show_dialog(request, here, "time")
    if name in ("part", "room"):
        return show_part(request, here, request.GET.get("key") or request.GET.get("room", ""))
    if name == "keyed":
        return show_keyed(request, here, request.GET.get("map", ""), request.GET.get("label", ""))
    if name == "table":
        return show_table(request, here, request.GET.get("table", ""))
    adventure, paused = here.campaign.adventure, list(views.paused(here.campaign))
    shelf = library.listed("adventure", here.system.id).exclude(origin__in=[one.id for one in paused])
    if name != "adventures" and (name not in DIALOGS or not adventure):
        raise Missing("No adventure is being run.")
    return show(
        request,
        f"story/dialogs/{name}",
        here=here,
        adventure=adventure,
        progress=here.campaign.story,
        paused=paused,
        shelf=shelf,
        **(_aftermath(here) if name == "conclude" else {}),
    )


def _aftermath(here: Seated) -> dict[str, object]:
    """What the awards' form offers for a sequel, and what play suggests."""
    adventure, story = here.campaign.adventure, here.campaign.story
    assert adventure and story
    people = remembering.individuals(adventure)
    return {
        "aftermath": remembering.as_played(here.campaign, adventure, story),
        "foes": [one for one in people if one.statistics],
        "people": people,
        "cold_clues": remembering.cold_clues(adventure, story),
    }


@table_page("POST")
def run(request: HttpRequest, here: Seated) -> HttpResponse:
    """Runs the form's `adventure` from the referee's shelf. If it is running already, takes in its edits."""
    here.must_referee()
    adventure = library.adventure(request.POST.get("adventure", ""))
    store.perform(here.table, here.seat, Run(adventure=adventure), once=once(request))
    return go(request, reverse("story:story", args=[here.handle]))


@page("POST")
def try_it(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    """A new campaign with the form's bundled `adventure` under way, or else the first, and its party on offer."""
    (adventure, party), key = (
        bundled(request.POST.get("adventure") or FIRST),
        once(request) or store.new_code(),
    )
    with store.writing():
        table = founding.new_campaign(visitor, adventure.title, adventure.system, (), key)
        for character in party:
            store.perform(table, REFEREE, table_commands.Bring(character=character), once=key)
        brought = tuple(store.current(table).party)
        store.perform(table, REFEREE, table_commands.OfferCharacters(characters=brought), once=key)
        store.perform(table, REFEREE, Run(adventure=adventure), once=key)
        if not library.listed("adventure").filter(origin=adventure.id).exists():
            library.keep(table.id, adventure)
    return go(request, reverse("story:story", args=[table.id]))
