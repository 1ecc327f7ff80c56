"""A campaign made ready in a scratch database, from which the real one can copy it without reading it.

Checking a long campaign is minutes of Python, which would hold up every table if the server did it. So this
module needs no Django, and is also a program: it reads a campaign's file from its standard input, stages it at
the path that it is given, and writes a line of JSON now and then on how it is doing.
"""

import json
import os
import sqlite3
import sys
import zlib
from base64 import b64decode
from collections.abc import Callable
from contextlib import closing, suppress
from functools import lru_cache
from pathlib import Path
from time import monotonic

from farstar.campaign.core import snapshots
from farstar.campaign.core.events import Event
from farstar.campaign.core.state import Campaign, Seat, Settings
from farstar.errors import FarstarError
from farstar.formats.native.campaign_reading import CampaignFile
from farstar.formats.native.campaigns import open_campaign
from farstar.rules.character.model import Entry
from farstar.rules.records import Model

# The real database takes one batch at a time, and the tables' own writes go in between.
BATCH_BYTES = 128 * 1024
# Histories are moved to their pages this often, so that they do not fill the memory.
PAGED_EVERY = 1000
SECONDS_BETWEEN_REPORTS = 0.2
_TABLES = """
PRAGMA journal_mode=OFF; PRAGMA synchronous=OFF;
CREATE TABLE events (number INTEGER PRIMARY KEY, batch, audience, checksum, event);
CREATE TABLE pictures (digest PRIMARY KEY, batch, data);
CREATE TABLE pages (name PRIMARY KEY, batch, entries);
CREATE TABLE summary (json);
CREATE INDEX events_by_batch ON events (batch);
CREATE INDEX pictures_by_batch ON pictures (batch);
CREATE INDEX pages_by_batch ON pages (batch);
"""


class Summary(Model):
    """Of a staged campaign. `origin` is the id that all its copies share."""

    origin: str
    founded: Settings
    events: int
    seats: dict[str, Seat]
    snapshot: str
    batches: int


def checksum(text: str) -> int:
    """Of an event's row. It fits a signed integer of 32 bits."""
    return zlib.crc32(text.encode()) >> 1


class Stage:
    """A scratch database that is being filled. Nothing in it counts until `finish`."""

    def __init__(self, path: Path) -> None:
        self._database, self._batch, self._in_batch = sqlite3.connect(path), 0, 0
        self._database.executescript(_TABLES)
        self._pictures: set[str] = set()
        self._read_page = lru_cache(maxsize=2)(self._page)

    def add(self, event: Event, campaign: Campaign) -> Campaign:
        """Takes the next event and the campaign after it, and returns the campaign to carry on from."""
        for digest in event.attached.keys() - self._pictures:
            data = b64decode(event.attached[digest])
            self._database.execute(
                "INSERT INTO pictures VALUES (?, ?, ?)", (digest, self._room(len(data)), data)
            )
            self._pictures.add(digest)
        text = event.text
        row = event.number, self._room(len(text)), event.audience, checksum(text), text
        self._database.execute("INSERT INTO events VALUES (?, ?, ?, ?, ?)", row)
        return campaign if event.number % PAGED_EVERY else self._snapshot(campaign).campaign

    def finish(self, origin: str, founded: Settings, campaign: Campaign) -> None:
        snapshot = self._snapshot(campaign).text
        summary = Summary(
            origin=origin,
            founded=founded,
            events=campaign.events,
            seats=campaign.seats,
            snapshot=snapshot,
            batches=self._batch + 1,
        )
        self._database.execute("INSERT INTO summary VALUES (?)", (summary.model_dump_json(),))
        self._database.commit()

    def close(self) -> None:
        self._database.close()

    def _snapshot(self, campaign: Campaign) -> snapshots.Taken:
        taken = snapshots.take(campaign, self._read_page)
        for name, page in taken.pages.items():
            row = name, self._room(len(page)), page
            self._database.execute("INSERT OR IGNORE INTO pages VALUES (?, ?, ?)", row)
        return taken

    def _page(self, name: str) -> tuple[Entry, ...]:
        (page,) = self._database.execute("SELECT entries FROM pages WHERE name = ?", (name,)).fetchone()
        return snapshots.entries_of(page)

    def _room(self, size: int) -> int:
        """The batch for a row of this size."""
        if self._in_batch and self._in_batch + size > BATCH_BYTES:
            self._batch, self._in_batch = self._batch + 1, 0
        self._in_batch += size
        return self._batch


def stage_file(file: CampaignFile, path: Path, report: Callable[[float], None]) -> None:
    """Tries the file out and stages it. Raises FileError if it is refused. `report` gets the share done."""
    with closing(Stage(path)) as stage:

        def each(event: Event, campaign: Campaign, share: float) -> Campaign:
            report(share)
            return stage.add(event, campaign)

        stage.finish(file.heading.id, file.heading.founded, file.played(each))


def summary_of(path: Path) -> Summary:
    return Summary.model_validate_json(_one(path, "SELECT json FROM summary"))


def event_of(path: Path, number: int) -> Event:
    return Event.model_validate_json(_one(path, "SELECT event FROM events WHERE number = ?", number))


def _one(path: Path, query: str, *values: object) -> str:
    with closing(sqlite3.connect(path)) as database:
        return str(database.execute(query, values).fetchone()[0])


def _main(path: Path, source: str) -> None:
    reported = 0.0

    def say(**news: object) -> None:
        print(json.dumps(news), flush=True)

    def report(share: float) -> None:
        nonlocal reported
        if monotonic() - reported > SECONDS_BETWEEN_REPORTS:
            reported = monotonic()
            say(share=share)

    try:
        stage_file(open_campaign(sys.stdin.buffer, source), path, report)
    except FarstarError as error:
        say(refused=str(error))
    except sqlite3.OperationalError as error:
        say(unsaved=str(error))
    else:
        say(staged=True)


if __name__ == "__main__":
    # Either of these means that the server has stopped, and nobody is waiting.
    with suppress(BrokenPipeError, KeyboardInterrupt):
        _main(Path(sys.argv[1]), json.loads(sys.argv[2]))
    os._exit(0)
