"""The editor for a picture's walls, windows and doors. The table and the workshop both open it."""

from base64 import b64decode
from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse

from farstar.adventure.maps import PictureMap, Tracing
from farstar.adventure.maps.model import MOST_SIDE
from farstar.adventure.maps.tracing import MOST_STROKES, lines_of, previewed
from farstar.web.server.replies import show

# Each tool's name and label.
TOOLS = {
    "room": "Room",
    "wall": "Wall",
    "door": "Door",
    "locked": "Locked",
    "secret": "Secret",
    "window": "Window",
    "erase": "Erase",
    "pan": "Scroll",
}


def respond(
    request: HttpRequest, chart: PictureMap, save: Callable[[Tracing], object], back: str, **context: Any
) -> HttpResponse:
    """Answers all that the editor asks of its address: the page, the `picture`, a `preview`, or to save.

    Nothing is stored until then. The page keeps its strokes, and is told what they would come to.
    """
    if request.method == "POST":
        tracing = Tracing.model_validate_json(request.POST.get("tracing", ""))
        if "preview" in request.POST:
            return JsonResponse(_drawing(previewed(chart, tracing)))
        save(tracing)
        return HttpResponse(headers={"Farstar-Done": "yes", "HX-Reswap": "none"})
    if "picture" in request.GET:
        return HttpResponse(b64decode(chart.image), content_type=chart.media_type)
    return show(
        request,
        "maps/walls",
        chart=chart,
        address=request.get_full_path(),
        back=back,
        drawing=_drawing(chart),
        tools=TOOLS,
        most_side=MOST_SIDE,
        most_strokes=MOST_STROKES,
        **context,
    )


def _drawing(chart: PictureMap) -> dict[str, Any]:
    return {"width": chart.width, "height": chart.height, "lines": lines_of(chart)}
