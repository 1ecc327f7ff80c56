"""A page that follows the stage, without a browser. It does with the stream what `feed.js` and `ground.js` do."""

import json
import re
from base64 import b64decode
from contextlib import contextmanager
from html import unescape


def embedded(page):
    return json.loads(re.search(r'<script id="stage-start"[^>]*>(.*?)</script>', page, re.DOTALL)[1])


def apply(state, change):
    (*path, last), *value = change
    for key in path:
        state = state[key]
    if value:
        state[last] = value[0]
    else:
        del state[last]


def cells(state, which="explored"):
    """The squares of the map's `explored` or `in_sight`."""
    return {
        (x, int(y))
        for y, row in state["map"][which].items()
        for x, bit in enumerate(f"{int(row, 16):0{4 * len(row)}b}")
        if bit == "1"
    }


class Screen:
    """`received` holds every message and piece as it came, and `pieces` the ground that it has, by name."""

    def __init__(self, seat, page="/fight", handle=None):
        self.seat, self.url = seat, f"/tables/{handle or seat.campaign}"
        self.page = seat.client.get(self.url + page).raise_for_status().text
        self.start, self.seen = embedded(self.page), int(re.search(r'data-seen="(\d+)"', self.page)[1])
        self.state, self.pieces = self.start["state"], {}
        self.received, self.cues, self.pings = [], [], []
        self.bytes_received = 0
        self.fetch_ground()

    @contextmanager
    def following(self):
        address = unescape(re.search(r'data-stream="([^"]+)"', self.page)[1])
        with self.seat.client.stream("GET", f"{address}&seen={self.seen}") as reply:
            self._lines = reply.raise_for_status().iter_lines()
            self.hear()
            yield self

    def hear(self):
        """Waits for the next message, acts on it, and returns it."""
        for line in self._lines:
            self.bytes_received += len(line.encode()) + 1
            if line.startswith("id: "):
                self.seen = int(line[4:])
            elif line.startswith("data: {"):
                self.received.append(line.encode())
                message = json.loads(line[6:])
                self._take(json.loads(line[6:]).get("stage", {}))
                return message
        raise AssertionError("The stream has ended.")

    def hear_until(self, event):
        """That event must be one of which this seat is told."""
        while self.seen < event:
            self.hear()

    def _take(self, news):
        self.state = news.get("state", self.state)
        for change in news.get("changes", ()):
            apply(self.state, change)
        for name, content in news.get("enclosed", {}).items():
            picture = content.startswith("data:")
            self.pieces[name] = b64decode(content.partition(",")[2]) if picture else content.encode()
        self.cues += news.get("cues", ())
        self.pings += news.get("pings", ())

    def fetch_ground(self):
        """Returns the pieces of the map as it is now, by their boxes."""
        wanted = self.state["map"]["pieces"] if self.state["map"] else {}
        for name in wanted.keys() - self.pieces.keys():
            reply = self.piece(name).raise_for_status()
            self.pieces[name] = reply.content
            self.bytes_received += reply.num_bytes_downloaded
            self.received.append(self.pieces[name])
        return {tuple(piece["box"]): self.pieces[name] for name, piece in wanted.items()}

    def pictures(self):
        """The parts of a picture map that it has now, as files, by their boxes."""
        return {
            box: content for box, content in self.fetch_ground().items() if not content.startswith(b"<svg")
        }

    def piece(self, name):
        return self.seat.client.get(self.start["pieces"] + name)
