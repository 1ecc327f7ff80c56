"""One stream for each page. It sends the panels that changed, drawn for that seat, and the new lines of the log."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from django.http import HttpRequest, HttpResponseBase, StreamingHttpResponse

from farstar.campaign.core.state import REFEREE, Campaign
from farstar.campaign.views import LogEntry, log_view
from farstar.errors import FarstarError
from farstar.web.server import forms, notify
from farstar.web.server.access import Missing, Seated, Visitor, seat_for
from farstar.web.server.replies import page, problem
from farstar.web.stage.feed import StageFeed
from farstar.web.storage import store
from farstar.web.table import panels
from farstar.web.table.moment import Moment
from farstar.web.table.painter import paint

HEARTBEAT = 10
OPENING = "retry: 1000\nevent: beat\ndata:\n\n"
GONE = "event: gone\ndata:\n\n"


@dataclass
class Feed:
    """One page's place in the stream. It has `seen` so many events, and been `sent` its panels as of `drawn_from`."""

    visitor: Visitor
    table: str
    watch: str
    wanted: list[str]
    character: str
    with_log: bool
    seen: int
    stage: StageFeed | None
    sent: dict[str, str] = field(default_factory=dict)
    drawn_from: Campaign | None = None

    def news(self, moment: Moment) -> str:
        """The next message, or nothing if this seat would see no difference. The seat is checked every time."""
        here = moment.seat_of(self.visitor, self.watch)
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
        changed = {name: html for name, html in drawn.items() if behind and self.sent.get(name) != html}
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
                if news := await paint(feed.table, feed.news):
                    yield news
            except FarstarError:
                yield GONE
                return
            with suppress(TimeoutError):
                async with asyncio.timeout(HEARTBEAT):
                    await rung.wait()
            if not rung.is_set():
                yield "event: beat\ndata:\n\n"
