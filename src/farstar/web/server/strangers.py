"""What the public address opens to someone who has no seat: the links that give one, and the table display."""

import re
from collections.abc import Mapping

from django.http.cookie import parse_cookie

from farstar.campaign.deciding import seated
from farstar.errors import FarstarError
from farstar.web.models import SeatHolder
from farstar.web.server.access import DISPLAY, Visitor
from farstar.web.storage import store

# Each of these checks a code or a seat of its own. A stream is here so that it can tell its page of a lost seat.
OPEN = re.compile(
    rf"/|/healthz|/waiting|/api/join|/(static|join|seat|referee|sign-in|display)/.+|/tables/({DISPLAY}.+|[\w-]+/stream)"
)
# Nothing that is open takes more than a name.
MOST_OPEN_BYTES = 16 * 1024
# Where a stranger's browser is shown `NO_SEAT`, in place of the page that it asked for.
CLOSED = "/closed"
NO_SEAT = (
    "This table is for invited players. Ask your referee for the invitation's link, or for your seat link."
)


def known_visitor(path: str, headers: Mapping[str, str]) -> Visitor | None:
    """Who a public request is from, as the API or else the pages will take it. None for a stranger."""
    if path.startswith("/api/"):
        visitor = Visitor.bearing(headers.get("authorization", "").partition(" ")[2], public=True)
    else:
        visitor = Visitor.with_cookies(parse_cookie(headers.get("cookie", "")), public=True)
    return None if is_stranger(visitor) else visitor


def is_stranger(visitor: Visitor) -> bool:
    """Someone whose every seat is revoked is a stranger again."""
    holders = SeatHolder.objects.filter(device=visitor.device, table__deleted=False).select_related("table")
    return not visitor.host and not any(map(_in_use, holders))


def _in_use(holder: SeatHolder) -> bool:
    try:
        return seated(store.current(holder.table), holder.seat)
    except FarstarError:  # A damaged campaign cannot say.
        return False
