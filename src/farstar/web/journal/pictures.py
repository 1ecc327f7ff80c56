"""Serving the pictures of the journal, of the adventure and on show, each only to a seat that may see it."""

from base64 import b64decode

from django.http import HttpRequest, HttpResponse

from farstar.adventure.picture_files import jpeg_text, read_picture
from farstar.campaign import story_views
from farstar.campaign.core.pictures import stamp_of
from farstar.campaign.core.state import NOW
from farstar.campaign.journal_views import SeenJournal
from farstar.errors import FileError
from farstar.rules.sized_cache import SizedCache
from farstar.web.server.access import Missing, Seated
from farstar.web.server.replies import table_page

THUMBNAIL_SIDE = 240
_NO_PICTURE = "There is no such picture."
_TYPES = {b"\xff\xd8\xff": "image/jpeg", b"\x89PN": "image/png"}
_THUMBNAILS: SizedCache[bytes] = SizedCache(8)


def of_entry(request: HttpRequest, here: Seated, key: str) -> HttpResponse:
    entry = SeenJournal(here.campaign, here.seat).entries.get(key)
    return _reply(request, entry.picture if entry else "")


def of_part(request: HttpRequest, here: Seated, key: str) -> HttpResponse:
    return _reply(request, story_views.part_picture(here.campaign, here.seat, key))


def on_show(request: HttpRequest, here: Seated) -> HttpResponse:
    showing = here.campaign.showing.get(NOW)
    return _reply(request, showing.picture if showing else "")


entry_page, part_page = table_page("GET")(of_entry), table_page("GET")(of_part)
showing_page = table_page("GET", on_display=True)(on_show)


def _reply(request: HttpRequest, picture: str) -> HttpResponse:
    """The query's `small` asks for a thumbnail. A browser may keep it if the query's `v` is its stamp."""
    data, stamp = b64decode(picture), stamp_of(picture)
    if data[:3] not in _TYPES:
        raise Missing(_NO_PICTURE)
    if "small" in request.GET:
        data = _THUMBNAILS.get(stamp, lambda: _thumbnail(data), len)
    kept = {"Cache-Control": "private, max-age=86400"} if request.GET.get("v") == stamp else {}
    return HttpResponse(data, content_type=_TYPES[data[:3]], headers=kept)


def _thumbnail(data: bytes) -> bytes:
    try:
        return b64decode(jpeg_text(read_picture(data, THUMBNAIL_SIDE)))
    except FileError:
        raise Missing(_NO_PICTURE) from None
