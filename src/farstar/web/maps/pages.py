"""The referee's choice of a map, with or without an adventure."""

from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse
from django_htmx.http import retarget

from farstar.adventure.maps import AnyMap, PictureMap, Wilderness
from farstar.adventure.maps.generating import LOOKS, MOST_NAMES
from farstar.campaign.core.events import Event
from farstar.campaign.core.map_commands import LayMap
from farstar.web.maps import making
from farstar.web.server.access import Seated
from farstar.web.server.replies import once, show, table_page
from farstar.web.storage import library, store
from farstar.web.table.pages import acknowledged


@dataclass(frozen=True)
class _Listed:
    """A map that the table has already."""

    key: str
    name: str
    gist: str
    own: bool
    in_use: bool


@table_page("GET", "POST")
def choose(request: HttpRequest, here: Seated) -> HttpResponse:
    """The dialog. A POST lays the new map that it describes; one that the table has is used by a plain command."""
    here.must_referee()
    if request.method == "POST":
        return acknowledged(here, _lay(request, here, making.asked_for(request.POST)))
    campaign = here.campaign
    listed = [
        _Listed(key, chart.name, _gist(chart), key in campaign.maps, key == campaign.map_key)
        for key, chart in campaign.charts.items()
    ]
    running = campaign.adventure.id if campaign.adventure else None
    others = (row for row in library.listed("adventure").defer(None) if row.origin != running)
    return show(
        request,
        "maps/dialogs/choose",
        here=here,
        in_use=next((one for one in listed if one.in_use), None),
        adventure_maps=[one for one in listed if not one.own],
        own_maps=[one for one in reversed(listed) if one.own],
        library_maps=[(row, key, name) for row in others for key, name in library.battle_maps(row).items()],
        looks=list(LOOKS),
        seed=store.new_code(),
        field_size=making.FIELD_SIZE,
        usual_rooms=making.USUAL_ROOMS,
        most_rooms=MOST_NAMES,
    )


@table_page("POST")
def upload(request: HttpRequest, here: Seated) -> HttpResponse:
    """Lays the map in the form's file. The dialog stays open only to say what was left out of it."""
    here.must_referee()
    read = making.uploaded(request)
    event = _lay(request, here, read.content)
    if not read.left_out:
        return acknowledged(here, event)
    reply = show(request, "maps/parts/uploaded", here=here, chart=read.content, left_out=read.left_out)
    return retarget(reply, "#dialog-body")


def _lay(request: HttpRequest, here: Seated, chart: AnyMap) -> Event:
    return store.perform(here.table, here.seat, LayMap(map=chart), once=once(request))


def _gist(chart: AnyMap) -> str:
    size = f"{chart.width} by {chart.height}"
    if isinstance(chart, Wilderness):
        return f"{size} hexes, for travel"
    bare = isinstance(chart, PictureMap) and not chart.walls
    return f"{size} squares of {chart.metres:g} m{', no walls yet' if bare else ''}"
