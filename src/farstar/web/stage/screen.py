"""What a page needs to show the stage, and the dialogs that open from its tools."""

from collections.abc import Iterable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.safestring import mark_safe

from farstar.campaign.battlefield.rooms import Rooms
from farstar.combat import combat_rules
from farstar.formats.printing.emblems import emblem_symbols
from farstar.web.server.access import Missing, Seated
from farstar.web.server.replies import show, table_page
from farstar.web.story.reading import show_part
from farstar.web.table import panels

# What one wants to do, and how: by finger or mouse, and by keyboard.
CONTROLS = (
    ("Move", "Drag your token, or tap a square twice", "Arrows, then Enter twice"),
    ("Attack", "Tap an enemy, then a weapon", "N to the enemy, then Enter twice"),
    ("Work a door", "Tap it", "D beside it"),
    ("Work on a thing", "Tap it, or Things", "Enter on its square"),
    ("Look around", "Drag the ground", "Shift and arrows; C centres"),
    ("Zoom", "Pinch, or turn the wheel", "+ and −"),
    ("Measure", "The ruler, then drag", "R, then arrows"),
    ("Point", "Press and hold", "P"),
    ("Back out", "Cancel, or ×", "Escape"),
)


def staged_page(here: Seated, names: Iterable[str]) -> dict[str, Any]:
    """As `live_page`, for a template that includes `stage/parts/stage.html`."""
    return {
        **panels.live_page(here, [*names, panels.STAGE]),
        "postures": postures(here),
        "emblems": mark_safe(emblem_symbols()),
    }


def postures(here: Seated) -> dict[str, str]:
    """The stances' names, by id. The first is the usual one, which goes without saying."""
    stances = combat_rules(here.system).stances[1:] if here.fights else ()
    return {one.id: one.name.lower() for one in stances}


@table_page("GET")
def dialog(request: HttpRequest, here: Seated, name: str) -> HttpResponse:
    """The map's `keys` with their notes, or just the one with the query's `label`; or the `controls`."""
    if name == "controls":
        return show(request, "stage/dialogs/controls", here=here, controls=CONTROLS)
    here.must_referee()
    if name != "keys" or not (chart := here.campaign.chart):
        raise Missing("No map is in use.")
    rooms = Rooms(here.campaign).keyed
    if room := rooms.get(request.GET.get("label", "")):
        return show_part(request, here, room.id)
    keys = [key for key in chart.keys if request.GET.get("label") in (None, key.label)]
    return show(
        request,
        "stage/dialogs/keys",
        here=here,
        chart=chart,
        keys=[(key, rooms.get(key.label)) for key in keys],
    )
