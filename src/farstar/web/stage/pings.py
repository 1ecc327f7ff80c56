"""Pointing at the map. A ping reaches the screens that are open, and is neither stored nor logged."""

from collections import deque
from dataclasses import dataclass
from itertools import count
from threading import Lock

from django.http import HttpRequest, HttpResponse

from farstar.adventure.maps import Cell, grid
from farstar.campaign.battlefield.board import map_in_use
from farstar.errors import RuleError
from farstar.web.server import forms, notify
from farstar.web.server.access import Seated
from farstar.web.server.allowances import allowance
from farstar.web.server.replies import problem, table_page

# (each second, in a burst)
PINGS_BY_SEAT = (1, 5)


@dataclass(frozen=True)
class Ping:
    number: int
    table: str
    at: Cell
    name: str


# Those of all tables. A stream collects its own as soon as it is woken, so few need be kept.
_RECENT: deque[Ping] = deque(maxlen=256)
_NUMBERS = count(1)
_LOCK = Lock()


@table_page("POST")
def ping(request: HttpRequest, here: Seated) -> HttpResponse:
    """Points at the form's square `x`, `y` on every screen at the table."""
    at = forms.whole(request.POST.get("x", ""), "column"), forms.whole(request.POST.get("y", ""), "row")
    if not grid.on_map(map_in_use(here.campaign)[1], at):
        raise RuleError("There is no such square.")
    if not allowance((here.table.id, here.seat), PINGS_BY_SEAT).take():
        return problem(request, "That is too many pings. Give the others a moment to look.", 429)
    with _LOCK:
        _RECENT.append(Ping(next(_NUMBERS), here.table.id, at, here.player))
    notify.ring(here.table.id)
    return HttpResponse(status=204)


def latest() -> int:
    """The number of the last ping at any table."""
    return _RECENT[-1].number if _RECENT else 0


def between(table: str, after: int, until: int) -> list[Ping]:
    with _LOCK:
        return [one for one in _RECENT if one.table == table and after < one.number <= until]
