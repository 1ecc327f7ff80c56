"""What a page's stream carries for the stage: how its state has changed, what to show in passing, and pings."""

import json
from base64 import b64encode
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from django.urls import reverse

from farstar.campaign.views import LogEntry
from farstar.web.server.access import Seated
from farstar.web.stage import ground, pings
from farstar.web.stage.state import State, state_for
from farstar.web.table.moment import Moment

# A path of keys, and the value that now stands there. With no value, the last key has gone.
Change = tuple[tuple[str, ...], Any] | tuple[tuple[str, ...]]
# Up to so many new pieces of ground come with the news of them, which spares each screen a request for each.
MOST_ENCLOSED = 6
MOST_ENCLOSED_BYTES = 64_000


def start(here: Seated) -> dict[str, Any]:
    """What `stage/parts/feed.html` embeds, for the first paint."""
    return {
        "state": state_for(here),
        "pieces": reverse("stage:piece", args=[here.handle, "-"]).removesuffix("-"),
        "ping": reverse("stage:ping", args=[here.handle]),
    }


@dataclass
class StageFeed:
    """One screen's place in the feed. Its first message holds the whole state, and nothing that has passed.

    `sent` is the state that it has, which is that after event number `sent_at`.
    """

    sent: State | None = None
    sent_at: int = 0
    pinged: int = field(default_factory=pings.latest)

    def news(self, moment: Moment, here: Seated, changed: bool, entries: list[LogEntry]) -> str:
        """As JSON, or empty if there is none.

        Args:
            moment: Through which the players share the work.
            here: The screen's seat.
            changed: Whether anything but the log has, since this was last asked.
            entries: This seat's new ones in the log, newest first.
        """
        first = self.sent is None
        members = [self._state(moment, here) if first or changed else ""]
        cues = [line.cue for entry in reversed(entries) for line in entry.lines if line.cue]
        members.append(_members(cues=[] if first else [cue.model_dump() for cue in cues]))
        after, self.pinged = self.pinged, pings.latest()
        pointed = pings.between(here.table.id, after, self.pinged)
        members.append(_members(pings=[{"at": one.at, "name": one.name} for one in pointed]))
        return f"{{{','.join(filter(None, members))}}}" if any(members) else ""

    def _state(self, moment: Moment, here: Seated) -> str:
        was, was_at = self.sent, self.sent_at
        now = moment.once(("stage", here.audience), lambda: state_for(here))
        self.sent, self.sent_at = now, here.campaign.events
        if was is None:
            return moment.once(("whole stage", here.audience), lambda: _members(state=now))
        return moment.once(
            ("stage since", was_at, here.audience),
            lambda: _members(changes=list(changes(was, now)), enclosed=_enclosed(here, was, now)),
        )


def _members(**parts: object) -> str:
    """Those that are not empty, as the inside of a JSON object, so that shared ones are serialised only once."""
    held = {name: part for name, part in parts.items() if part}
    return json.dumps(held, separators=(",", ":"))[1:-1] if held else ""


def changes(old: State, new: State, path: tuple[str, ...] = ()) -> Iterator[Change]:
    for key in sorted(old.keys() - new.keys()):
        yield ((*path, key),)
    for key, value in new.items():
        if key in old and (old[key] is value or old[key] == value):
            continue
        if isinstance(value, dict) and isinstance(old.get(key), dict):
            yield from changes(old[key], value, (*path, key))
        else:
            yield (*path, key), value


def _enclosed(here: Seated, was: State, now: State) -> dict[str, str]:
    """By name: a drawing as its SVG, and a picture as a data URL."""
    had, has = (set(state["map"]["pieces"] if state["map"] else ()) for state in (was, now))
    if not 0 < len(new := sorted(has - had)) <= MOST_ENCLOSED:
        return {}
    pieces, enclosed, room = ground.pieces_for(here.campaign, here.referee), {}, MOST_ENCLOSED_BYTES
    for name in new:
        content, media_type = ground.drawn(pieces[name])
        if len(content) <= room:
            room -= len(content)
            picture = pieces[name].kind == "picture"
            enclosed[name] = (
                f"data:{media_type};base64,{b64encode(content).decode()}" if picture else content.decode()
            )
    return enclosed
