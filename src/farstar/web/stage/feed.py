"""What a page's stream carries for the stage: how its state has changed, what to show in passing, and pings."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from django.urls import reverse

from farstar.campaign.views import LogEntry
from farstar.web.server.access import Seated
from farstar.web.stage import pings
from farstar.web.stage.state import State, state_for

# A path of keys, and the value that now stands there. With no value, the last key has gone.
Change = tuple[tuple[str, ...], Any] | tuple[tuple[str, ...]]


def start(here: Seated) -> dict[str, Any]:
    """What `stage/parts/feed.html` embeds, for the first paint."""
    return {
        "state": state_for(here),
        "pieces": reverse("stage:piece", args=[here.handle, "-"]).removesuffix("-"),
        "ping": reverse("stage:ping", args=[here.handle]),
    }


def changes(old: State, new: State, path: tuple[str, ...] = ()) -> Iterator[Change]:
    for key in old.keys() - new.keys():
        yield ((*path, key),)
    for key, value in new.items():
        if key in old and old[key] == value:
            continue
        if isinstance(value, dict) and isinstance(old.get(key), dict):
            yield from changes(old[key], value, (*path, key))
        else:
            yield (*path, key), value


@dataclass
class StageFeed:
    """One screen's place in the feed. Its first message holds the whole state, and nothing that has passed."""

    sent: State | None = None
    pinged: int = field(default_factory=pings.latest)

    def news(self, here: Seated, entries: list[LogEntry]) -> str:
        """As JSON, or empty if there is none. `entries` are this seat's new ones in the log, newest first."""
        was, self.sent = self.sent, state_for(here)
        after, self.pinged = self.pinged, pings.latest()
        cues = [line.cue for entry in reversed(entries) for line in entry.lines if line.cue]
        news = {
            "state": None if was else self.sent,
            "changes": list(changes(was, self.sent)) if was else None,
            "cues": [cue.model_dump() for cue in cues] if was else None,
            "pings": [{"at": p.at, "name": p.name} for p in pings.between(here.table.id, after, self.pinged)],
        }
        news = {name: part for name, part in news.items() if part}
        return json.dumps(news, separators=(",", ":")) if news else ""
