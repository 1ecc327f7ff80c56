"""Refereeing through the public address, and the page that it shows to strangers."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from farstar.web.server import signing_in, strangers
from farstar.web.server.access import REMOTE_COOKIE, Missing, Visitor, guessing
from farstar.web.server.public import is_public
from farstar.web.server.replies import go, page, remember, show
from farstar.web.table.links import Link


@page("POST")
def new_link(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    """A link that signs in one more device of the referee's."""
    visitor.must_host()
    if not settings.FARSTAR_PUBLIC_HOST:
        raise Missing("Farstar has no public address. Start it with --public-url.")
    return show(request, "campaigns/dialogs/sign_in_link", links=[Link(signing_in.new_link())])


@page("GET", "POST")
def sign_in(request: HttpRequest, visitor: Visitor, code: str) -> HttpResponse:
    if not is_public(request):
        raise Missing("This link is for the public address. Here, use the referee's own link.")
    with guessing(request):
        # Opening the link only asks, since a chat app may open it first to make a preview.
        if request.method == "GET":
            signing_in.check_link(code)
            return show(request, "campaigns/sign_in", path=request.path)
        key = signing_in.sign_in(code)
    response = go(request, reverse("campaigns:home"))
    remember(response, REMOTE_COOKIE, key)
    return response


@page("POST")
def sign_out(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    """Signs out every device that a one-time link signed in, this one too."""
    visitor.must_host()
    signing_in.sign_out_all()
    return go(request, reverse("campaigns:home"))


@page("GET")
def closed(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    response = welcome_stranger(request)
    response.status_code = 403
    return response


def welcome_stranger(request: HttpRequest) -> HttpResponse:
    return show(request, "campaigns/closed", message=strangers.NO_SEAT)
