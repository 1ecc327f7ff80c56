"""One stream for each page. It sends the panels that changed, drawn for that seat, and the new lines of the log."""

import asyncio
import json
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from operator import is_

from django.http import HttpRequest, HttpResponseBase, StreamingHttpResponse

from farstar.campaign.core.state import REFEREE
from farstar.campaign.views import LogEntry, log_view
from farstar.errors import FarstarError
from farstar.web.server import forms, notify
from farstar.web.server.access import Missing, Seated, Visitor, seat_at, seat_for
from farstar.web.server.replies import page, problem
from farstar.web.stage.feed import StageFeed
from farstar.web.storage import store
from farstar.web.table import panels

HEARTBEAT = 10
OPENING = "retry: 1000\nevent: beat\ndata:\n\n"
GONE = "event: gone\ndata:\n\n"
# Drawing is all Python, so one thread is as quick as many and needs only one connection.
_PAINTER = ThreadPoolExecutor(1)


@dataclass
class Feed:
    visitor: Visitor
    table: str
    watch: str
    wanted: list[str]
    character: str
    with_log: bool
    seen: int
    stage: StageFeed | None
    sent: dict[str, str] = field(default_factory=dict)
    drawn_from: list[object] = field(default_factory=list)

    def news(self) -> str:
        """The next message, or nothing if this seat would see no difference. The seat is checked every time."""
        here = seat_at(self.visitor, self.table, self.watch)
        latest = here.campaign.events
        if latest < self.seen:
            raise Missing("The page has seen more than there is, as after a backup is restored.")
        if latest == self.seen and self.sent and not self.stage:
            return ""
        # Most events are rolls and chat, which add to the log and change no panel.
        state = [part for name, part in here.campaign if name not in ("events", "undone")]
        same = self.drawn_from and all(map(is_, state, self.drawn_from))
        drawn = self.sent if same else panels.drawn(here, self.wanted, self.character)
        self.drawn_from = state
        changed = {
            name: html for name, html in drawn.items() if self.sent.get(name) != html and latest != self.seen
        }
        events = store.told_to(here.table, here.seat, self.seen, latest) if self.with_log else []
        entries = log_view(here.campaign, here.seat, events)
        self.sent, self.seen = drawn, latest
        stage = self.stage.news(here, entries) if self.stage else ""
        if not (changed or entries or stage):
            return ""
        log = [
            {"number": e.number, "undoes": e.undoes, "html": panels.log_entry(here, e)}
            for e in reversed(entries)
        ]
        # After a long absence the page starts its log afresh, and can page back from there.
        gap = len(events) == store.PAGE
        message = {"panels": changed, "log": log, "revised": _revised(here, entries), "gap": gap}
        if stage:
            message["stage"] = json.loads(stage)
        return f"id: {latest}\ndata: {json.dumps(message)}\n\n"


def _revised(here: Seated, entries: list[LogEntry]) -> dict[int, str]:
    """The earlier entries that these undo or redo, drawn as they now stand."""
    numbers = {number for entry in entries for number in (entry.undoes, entry.redoes) if number}
    events = filter(None, (store.recall(here.table, number) for number in numbers))
    return {
        entry.number: panels.log_entry(here, entry) for entry in log_view(here.campaign, here.seat, events)
    }


@page("GET")
def stream(request: HttpRequest, visitor: Visitor, table: str) -> HttpResponseBase:
    """A visitor with no seat is told so on the stream, since a page cannot read a stream's status."""
    try:
        here = seat_for(request, visitor, table)
    except FarstarError:
        return StreamingHttpResponse(_gone(), content_type="text/event-stream")
    watch, listener = (here.seat, REFEREE) if here.watching else ("", here.seat)
    if full := notify.refusal(here.table.id, listener):
        return problem(request, full, 429)
    seen = forms.whole(request.headers.get("Last-Event-ID") or request.GET.get("seen", "0"), "last event")
    wanted, character = request.GET.get("panels", "").split(","), request.GET.get("character", "")
    with_log, stage = request.GET.get("log") != "no", StageFeed() if panels.STAGE in wanted else None
    feed = Feed(visitor, here.table.id, watch, wanted, character, with_log, seen, stage)
    return StreamingHttpResponse(_messages(feed, listener), content_type="text/event-stream")


async def _gone() -> AsyncIterator[str]:
    yield OPENING
    yield GONE


async def _messages(feed: Feed, listener: str) -> AsyncIterator[str]:
    # Streams that were asked for together all passed the first check.
    if notify.refusal(feed.table, listener):
        return
    with notify.listening(feed.table, listener) as rung:
        yield OPENING
        while not notify.closing.is_set():
            rung.clear()
            try:
                if news := await asyncio.wrap_future(_PAINTER.submit(feed.news)):
                    yield news
            except FarstarError:
                yield GONE
                return
            with suppress(TimeoutError):
                async with asyncio.timeout(HEARTBEAT):
                    await rung.wait()
            if not rung.is_set():
                yield "event: beat\ndata:\n\n"
