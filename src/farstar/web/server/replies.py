"""What every page shares: knowing the visitor, and turning a refusal into a plain answer."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, ParamSpec

from django.http import (
    HttpRequest,
    HttpResponse,
    HttpResponseBase,
    HttpResponseNotAllowed,
    HttpResponseRedirect,
)
from django.shortcuts import render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django_htmx.http import HttpResponseClientRedirect
from pydantic import ValidationError

from farstar.campaign.clock.passing import Peril
from farstar.campaign.core.state import NotAllowed
from farstar.campaign.table.party import AlreadyHere
from farstar.errors import FarstarError
from farstar.formats.native.files import file_name
from farstar.rules.limits import first_problem
from farstar.web.server.access import (
    DEVICE_COOKIE,
    DISPLAY,
    REMOTE_COOKIE,
    WATCHING,
    Missing,
    Seated,
    Visitor,
    display_for,
    host_cookie,
    seat_for,
    successor,
)
from farstar.web.server.allowances import TooOften
from farstar.web.storage.store import Damaged, NotSaved

P = ParamSpec("P")
View = Callable[..., HttpResponseBase]
# By the id of its element: a live panel's template, and what fills it for a seat and a character's key.
Panels = dict[str, tuple[str, Callable[[Seated, str], dict[str, Any]]]]
STATUSES: dict[type, int] = {
    Missing: 404,
    NotAllowed: 403,
    AlreadyHere: 409,
    Peril: 409,
    TooOften: 429,
    NotSaved: 507,
}
YEAR = 365 * 24 * 60 * 60


def refusal(error: Exception) -> tuple[str, int]:
    """The message for a player, and the HTTP status that goes with it."""
    if isinstance(error, ValidationError):
        field, colon, fault = first_problem(error).rpartition(" > ")[2].partition(": ")
        return f"{field.replace('_', ' ')}{colon}{fault}".capitalize(), 422
    return str(error), STATUSES.get(type(error), 422)


def page(*methods: str) -> Callable[[Callable[Concatenate[HttpRequest, Visitor, P], HttpResponseBase]], View]:
    """Makes a view of a function that takes the request, the `Visitor` and the parts of its address.

    Other `methods` get 405. A `FarstarError` or a failed validation becomes a plain refusal, so a view just
    raises. It checks no rights: call `visitor.must_host()`, or use `table_page` under a table's address.
    """

    def decorate(view: Callable[Concatenate[HttpRequest, Visitor, P], HttpResponseBase]) -> View:
        @wraps(view)
        def serve(request: HttpRequest, /, *args: P.args, **parts: P.kwargs) -> HttpResponseBase:
            if request.method not in methods:
                return HttpResponseNotAllowed(methods)
            visitor = Visitor.of(request)
            try:
                response = view(request, visitor, *args, **parts)
            except (FarstarError, ValidationError) as error:
                discard = error.discard if isinstance(error, Damaged) else ""
                response = problem(request, *refusal(error), discard)
            _renew_cookies(request, visitor, response)
            return response

        return serve

    return decorate


def _renew_cookies(request: HttpRequest, visitor: Visitor, response: HttpResponseBase) -> None:
    """Each page that is opened starts their year again, so that a long campaign never loses its seats."""
    opened = not from_script(request) and response.get("Content-Type", "").startswith("text/html")
    if opened or request.COOKIES.get(DEVICE_COOKIE) != visitor.token:
        remember(response, DEVICE_COOKIE, visitor.token)
    referees = REMOTE_COOKIE if visitor.remote_key else host_cookie()
    if opened and visitor.host and referees not in response.cookies:
        remember(response, referees, request.COOKIES[referees])


def table_page(
    *methods: str, on_display: bool = False
) -> Callable[[Callable[Concatenate[HttpRequest, Seated, ...], HttpResponseBase]], View]:
    """A page under `/tables/<table>`, for those with a seat there.

    As `page`, but the function takes their `Seated` in place of the `Visitor` and the table. Any player gets
    in: call `here.must_referee()`, or `here.campaign.controlled` for a character. The table display can read
    it only if it is `on_display`.
    """

    def decorate(view: Callable[Concatenate[HttpRequest, Seated, ...], HttpResponseBase]) -> View:
        def serve(request: HttpRequest, visitor: Visitor, /, table: str, **parts: Any) -> HttpResponseBase:
            if on_display and request.method == "GET" and table.startswith(DISPLAY):
                return view(request, display_for(request, table.removeprefix(DISPLAY)), **parts)
            try:
                here = seat_for(request, visitor, table)
            except Missing:
                table_id = table.partition(WATCHING)[0]
                if request.method == "GET" and (newer := successor(visitor, table_id)):
                    return go(request, reverse("table:table", args=[newer.id + table.removeprefix(table_id)]))
                raise
            return view(request, here, **parts)

        return page(*methods)(serve)

    return decorate


def remember(response: HttpResponseBase, cookie: str, value: str) -> None:
    """Sets a cookie that lasts a year, and that no script can read."""
    response.set_cookie(cookie, value, max_age=YEAR, httponly=True, samesite="Lax")


def once(request: HttpRequest) -> str:
    """The key that is the same each time one press is sent again, or empty. A repeat with it changes nothing."""
    return request.headers.get("Idempotency-Key", "")


def from_script(request: HttpRequest) -> bool:
    """Whether a page's script sent this, and not the browser's own navigation."""
    return "HX-Request" in request.headers


def go(request: HttpRequest, url: str) -> HttpResponse:
    """Sends the browser to `url`. Use it in place of a redirect, which htmx would follow without leaving the page."""
    return HttpResponseClientRedirect(url) if from_script(request) else HttpResponseRedirect(url)


def show(request: HttpRequest, template: str, /, **context: Any) -> HttpResponse:
    """Draws a template, which is named by its part and without `.html`, as in `fights/fight`.

    Pass the seat as `here`, or as `for_table` on a page outside the table's addresses. That is what shows the
    banner when the referee is only watching the seat.
    """
    seat = context.get("here") or context.get("for_table")
    watched = seat if isinstance(seat, Seated) and seat.watching else None
    return render(request, f"{template}.html", {"watched": watched, **context})


def download(
    data: bytes, name: str, extension: str, content_type: str, attachment: bool = True
) -> HttpResponse:
    """A file called `name`, made safe, and `extension`. With `attachment` off, the browser shows it instead."""
    disposition = content_disposition_header(attachment, file_name(name, extension)) or ""
    return HttpResponse(data, content_type=content_type, headers={"Content-Disposition": disposition})


def problem(request: HttpRequest, message: str, status: int, discard: str = "") -> HttpResponse:
    """A refusal: bare text for a script to show, or else a page. `discard` is an address that bins the cause."""
    if from_script(request):
        return HttpResponse(message, content_type="text/plain; charset=utf-8", status=status)
    return render(request, "shared/problem.html", {"message": message, "discard": discard}, status=status)


def expired(request: HttpRequest, reason: str = "") -> HttpResponse:
    return problem(request, "This page has expired, or cookies are off. Reload it and try again.", 403)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem(request, "There is no such page.", 404)


def broken(request: HttpRequest) -> HttpResponse:
    return problem(
        request, "Farstar ran into a fault of its own. The details are in the referee's terminal.", 500
    )
