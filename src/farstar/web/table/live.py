"""One stream for each page. It sends the panels that changed, drawn for that seat, and the new lines of the log.

Some tunnels hold a reply back until it ends. A page behind one polls: it asks for streams that end after one message.
"""

import asyncio
import json
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing, suppress
from dataclasses import dataclass, field
from functools import partial
from threading import Lock
from time import monotonic

from cachetools import TTLCache
from django.http import HttpRequest, HttpResponseBase, StreamingHttpResponse

from farstar.campaign.core.state import REFEREE, Campaign
from farstar.campaign.views import LogEntry, log_view
from farstar.errors import FarstarError
from farstar.web.server import forms, notify
from farstar.web.server.access import DISPLAY, Missing, Seated, Visitor, display_for, seat_for
from farstar.web.server.allowances import TooOften
from farstar.web.server.replies import page, problem
from farstar.web.stage.feed import StageFeed
from farstar.web.storage import store
from farstar.web.table import panels
from farstar.web.table.moment import Moment
from farstar.web.table.painter import paint

HEARTBEAT = 10
BEAT = "event: beat\ndata:\n\n"
OPENING = f"retry: 1000\n{BEAT}"
GONE = "event: gone\ndata:\n\n"
# nginx buffers without the first, and a proxy that compresses without the second.
UNBUFFERED = {"X-Accel-Buffering": "no", "Cache-Control": "no-store, no-transform"}


@dataclass
class Feed:
    """One page's place in the stream. It has `seen` so many events, and been `sent` its panels as of `drawn_from`.

    `watch` is the seat that a referee looks from, and `display` the code of a page that is the table display.
    """

    visitor: Visitor
    table: str
    watch: str
    wanted: list[str]
    character: str
    with_log: bool
    seen: int
    stage: StageFeed | None
    display: str = ""
    sent: dict[str, str] = field(default_factory=dict)
    drawn_from: Campaign | None = None

    def news(self, moment: Moment) -> str:
        """The next message, or nothing if this seat would see no difference. The seat is checked every time."""
        here = moment.display(self.display) if self.display else moment.seat_of(self.visitor, self.watch)
        latest = here.campaign.events
        if latest < self.seen:
            raise Missing("The page has seen more than there is, as after a backup is restored.")
        parts = moment.once(
            ("parts", self.drawn_from and self.seen), lambda: _changed(self.drawn_from, here.campaign)
        )
        redrawn = self._redrawn(moment, here, parts)
        events = moment.told_to(here, self.seen) if self.with_log else []
        entries = log_view(here.campaign, here.seat, events)
        stage = self.stage.news(moment, here, bool(parts), entries) if self.stage else ""
        self.drawn_from, self.seen = here.campaign, latest
        if not (redrawn or entries or stage):
            return ""
        log = [
            {"number": e.number, "undoes": e.undoes, "html": _log_entry(moment, here, e)}
            for e in reversed(entries)
        ]
        # After a long absence the page starts its log afresh, and can page back from there.
        gap = len(events) == store.PAGE
        message = json.dumps(
            {"panels": redrawn, "log": log, "revised": _revised(moment, here, entries), "gap": gap}
        )
        # The stage's part is JSON already.
        data = f'{message.removesuffix("}")}, "stage": {stage}}}' if stage else message
        return f"id: {latest}\ndata: {data}\n\n"

    def _redrawn(self, moment: Moment, here: Seated, parts: set[str]) -> dict[str, str]:
        """The panels that are not as the page has them, now that these `parts` of the campaign have changed."""
        drawn = {
            name: moment.once(
                ("panel", name, self.character, panels.readers(here, name)),
                partial(panels.drawn_one, here, name, self.character),
            )
            for name in panels.affected(self.wanted, parts)
        }
        behind = here.campaign.events != self.seen
        due = {name: html for name, html in drawn.items() if behind or name in panels.UNLOGGED}
        changed = {name: html for name, html in due.items() if self.sent.get(name) != html}
        self.sent |= drawn
        return changed


def _changed(before: Campaign | None, now: Campaign) -> set[str]:
    """The names of its parts that differ. Most events are rolls and chat, which only add to the log."""
    parts = {name for name, part in now if before is None or getattr(before, name) is not part}
    return parts - {"events", "undone"}


def _log_entry(moment: Moment, here: Seated, entry: LogEntry) -> str:
    return moment.once(("entry", here.handle, entry), lambda: panels.log_entry(here, entry))


def _revised(moment: Moment, here: Seated, entries: list[LogEntry]) -> dict[int, str]:
    """The earlier entries that these undo or redo, drawn as they now stand."""
    numbers = {number for entry in entries for number in (entry.undoes, entry.redoes) if number}
    recalled = (moment.once(("event", n), partial(store.recall, here.table, n)) for n in numbers)
    earlier = log_view(here.campaign, here.seat, filter(None, recalled))
    return {entry.number: _log_entry(moment, here, entry) for entry in earlier}


# Between one poll and the next a page's feed waits here, under a ticket that is good once. If a reply is lost, so
# is its ticket, and the page starts a new feed from the last event that it saw.
_BETWEEN_POLLS: TTLCache[str, Feed] = TTLCache(maxsize=1000, ttl=3 * HEARTBEAT)
_POLLS_LOCK = Lock()


@page("GET")
def stream(request: HttpRequest, visitor: Visitor, table: str) -> HttpResponseBase:
    """A visitor with no seat is told so on the stream, since a page cannot read a stream's status.

    With `poll` in the query it ends after one message. That is empty at first, and then the last reply's ticket.
    """
    try:
        if table.startswith(DISPLAY):
            here = display_for(request, table.removeprefix(DISPLAY))
        else:
            here = seat_for(request, visitor, table)
    except TooOften:
        raise
    except FarstarError:
        return _streamed(_gone())
    listener = REFEREE if here.watching else here.seat
    if full := notify.refusal(here.table.id, listener):
        return problem(request, full, 429)
    if "poll" not in request.GET:
        return _streamed(_messages(_new_feed(request, visitor, here), listener))
    with _POLLS_LOCK:
        waiting = _BETWEEN_POLLS.pop(request.GET["poll"], None)
    return _streamed(_poll(waiting or _new_feed(request, visitor, here), listener, at_once=not waiting))


def _new_feed(request: HttpRequest, visitor: Visitor, here: Seated) -> Feed:
    seen = forms.whole(request.headers.get("Last-Event-ID") or request.GET.get("seen", "0"), "last event")
    wanted = panels.open_to(here, request.GET.get("panels", "").split(","))
    return Feed(
        visitor,
        here.table.id,
        watch=here.seat if here.watching else "",
        wanted=wanted,
        character=request.GET.get("character", ""),
        with_log=request.GET.get("log") != "no",
        seen=seen,
        stage=StageFeed() if panels.STAGE in wanted else None,
        display=here.table.display if here.display else "",
    )


def _streamed(messages: AsyncIterator[str]) -> StreamingHttpResponse:
    return StreamingHttpResponse(messages, content_type="text/event-stream", headers=UNBUFFERED)


async def _gone() -> AsyncIterator[str]:
    yield OPENING
    yield GONE


async def _poll(feed: Feed, listener: str, at_once: bool) -> AsyncIterator[str]:
    """The stream up to its next message or beat. A page that has only now come is not kept waiting for either."""
    async with aclosing(_messages(feed, listener, patience=0 if at_once else HEARTBEAT)) as messages:
        opening, message = await anext(messages, ""), await anext(messages, "")
    yield opening + message
    if message not in ("", GONE):
        ticket = store.new_code()
        with _POLLS_LOCK:
            _BETWEEN_POLLS[ticket] = feed
        yield f"event: again\ndata: {ticket}\n\n"


async def _messages(feed: Feed, listener: str, patience: float = HEARTBEAT) -> AsyncGenerator[str, None]:
    """After so many seconds with nothing to send, it sends a beat."""
    # Streams that were asked for together all passed the first check.
    if notify.refusal(feed.table, listener):
        return
    with notify.listening(feed.table, listener) as rung:
        yield OPENING
        due = monotonic() + patience
        while not notify.closing.is_set():
            rung.clear()
            try:
                news = await paint(feed.table, feed.news)
            except FarstarError:
                yield GONE
                return
            if news or monotonic() >= due:
                yield news or BEAT
                due = monotonic() + patience
            with suppress(TimeoutError):
                async with asyncio.timeout(due - monotonic()):
                    await rung.wait()
