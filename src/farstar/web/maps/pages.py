"""The referee's choice of a map, with or without an adventure."""

from contextlib import suppress
from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django_htmx.http import retarget

from farstar.adventure.maps import AnyMap, PictureMap, Tracing, Wilderness
from farstar.adventure.maps.generating import LOOKS, MOST_NAMES
from farstar.campaign.battlefield import tokens, tracing
from farstar.campaign.battlefield.board import Board
from farstar.campaign.commands.map_commands import LayMap, TraceMap
from farstar.campaign.core.events import Event
from farstar.campaign.core.sites import Fog
from farstar.web.maps import making, wall_editor
from farstar.web.server import forms
from farstar.web.server.access import Seated
from farstar.web.server.replies import go, once, show, table_page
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
    picture: bool


@table_page("GET", "POST")
def choose(request: HttpRequest, here: Seated) -> HttpResponse:
    """The dialog. A POST lays the new map that it describes; one that the table has is used by a plain command."""
    here.must_referee()
    if request.method == "POST":
        return acknowledged(here, _lay(request, here, making.asked_for(request.POST)))
    campaign = here.campaign
    listed = [
        _Listed(
            key,
            chart.name,
            _gist(chart),
            key in campaign.maps,
            key == campaign.map_key,
            chart.kind == "picture",
        )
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
    """Lays the map in the form's file. The dialog stays open to say what was left out, or to ask about walls."""
    here.must_referee()
    read = making.uploaded(request)
    # With no walls, the party's first glance would give the whole picture away.
    event = _lay(request, here, read.content, "manual" if _is_bare(read.content) else None)
    board = Board.needed(store.current(here.table))
    veiled = _is_bare(board.chart) and board.fog == "manual"
    if not read.left_out and not veiled:
        return acknowledged(here, event)
    reply = show(
        request, "maps/parts/uploaded", here=here, board=board, veiled=veiled, left_out=read.left_out
    )
    return retarget(reply, "#dialog-body")


@table_page("GET", "POST")
def walls(request: HttpRequest, here: Seated) -> HttpResponse:
    """The wall editor, for the query's `map`."""
    here.must_referee()
    campaign, form = here.campaign, request.POST
    if not (key := request.GET.get("map", "")):
        # The address names the map, in case another comes into use while the editor is open.
        tracing.picture_at(campaign, campaign.map_key)
        return go(request, reverse("maps:walls", args=[here.handle], query={"map": campaign.map_key}))
    chart = tracing.picture_at(campaign, key)

    def save(drawn: Tracing) -> None:
        seeing = form.get("seeing")
        command = TraceMap(
            map=key,
            tracing=drawn,
            party=forms.square_of(form),
            fog="sight" if seeing == "afresh" else seeing,
            forget=seeing == "afresh",
        )
        with suppress(tracing.NothingNew):
            store.perform(here.table, here.seat, command, once=once(request))

    board, in_use = Board(campaign, key, chart), key == campaign.map_key
    places = tokens.places(board) if in_use else {}
    return wall_editor.respond(
        request,
        chart,
        save,
        _came_from(request, here),
        for_table=here,
        party=[at for who, at in places.items() if who in campaign.party],
        places_party=in_use and bool(campaign.party),
        explored=board.explored.any(),
        by_hand=board.fog == "manual",
    )


def _came_from(request: HttpRequest, here: Seated) -> str:
    """The Story page or the Fight page. Both show the map."""
    story = reverse("story:story", args=[here.handle])
    if not here.fights or request.headers.get("Referer", "").endswith(story):
        return story
    return reverse("fights:fight", args=[here.handle])


def _lay(request: HttpRequest, here: Seated, chart: AnyMap, fog: Fog | None = None) -> Event:
    return store.perform(here.table, here.seat, LayMap(map=chart, fog=fog), once=once(request))


def _is_bare(chart: AnyMap) -> bool:
    return isinstance(chart, PictureMap) and not chart.walls


def _gist(chart: AnyMap) -> str:
    size = f"{chart.width} by {chart.height}"
    if isinstance(chart, Wilderness):
        return f"{size} hexes, for travel"
    return f"{size} squares of {chart.metres:g} m{', no walls yet' if _is_bare(chart) else ''}"
