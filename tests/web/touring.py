"""The tour of every command, at a real table, and every page that can be reached along it."""

import re
from urllib.parse import parse_qsl, urljoin, urlsplit

from tests.campaign.tour import Tour
from tests.web.workshop.tabs import parsed

# What a link's query may hold that leads to a different kind of page.
_TELLING = ("part", "step", "type")


def tour_at(referee, around=lambda send: send(), **how):
    """`around` is given each request to make, and returns its reply. The tour's `seats` fill as people join."""
    seats = {"referee": referee}

    def give(seat, command, faces):
        if command["do"] == "seat":
            joined = around(lambda: referee.invite(command["name"]))
            seats[joined.seat] = joined
            return None
        reply = around(lambda: seats[seat].send(faces=faces, **command))
        assert reply.status_code == 200, (command["do"], reply.text)
        return next((entry["number"] for entry in reply.json()), None)

    tour = Tour(give, **how)
    tour.seats = seats
    return tour


def _likeness(address):
    place = urlsplit(address)
    telling = (*_TELLING, "key") if place.path.endswith(("/thing", "/terminal")) else _TELLING
    query = frozenset((name, text if name in telling else "") for name, text in parse_qsl(place.query))
    return re.sub(r"/c\d+\b|/evenings/\d+|/entries/\w{12}", "/*", place.path), query


def crawl(client, starts, seen, follow=True):
    """Yields the address, the reply and the parsed page of each kind of page that links lead to from `starts`.

    The kinds in the set `seen` are passed over, other than `starts`, and it gains the others. It keeps
    to tables, builders and what lies under `starts`.
    """
    waiting = list(starts)
    seen -= set(map(_likeness, starts))
    for address in waiting:
        if _likeness(address) in seen:
            continue
        seen.add(_likeness(address))
        reply = client.get(address)
        is_markup = reply.headers["content-type"].startswith(("text/html", "image/svg"))
        page = parsed(reply.text if is_markup else "")
        yield address, reply, page
        for one in page.all() if follow else ():
            link = urljoin(address, one["hx-get"] or one["href"] or one["src"])
            if link.startswith(("/tables/", "/build/", *starts)) and not re.search(r"-as-|paper=", link):
                waiting.append(link.partition("#")[0])
