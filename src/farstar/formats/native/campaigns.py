"""A whole campaign in one file: how it was founded, every event since, and its pictures.

Version 2 is a ZIP archive. Neither writing nor reading holds more than one part of it in memory.

| Name | Holds |
|---|---|
| `campaign.json` | The format and version, the campaign's id and first settings, and the count of events |
| `events/1.jsonl` and on | The events in order, one to a line, about a megabyte to a part |
| `pictures/HASH` | Each picture, under the SHA-256 of its bytes |
"""

import re
import struct
import zlib
from base64 import b64encode
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from hashlib import sha256
from io import BytesIO, RawIOBase
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from pydantic import ValidationError

from farstar.campaign.core.events import MOST_EVENT_BYTES, Event
from farstar.campaign.core.state import Settings
from farstar.errors import FileError
from farstar.formats.native import campaigns_v1
from farstar.formats.native.campaign_reading import CampaignFile, Heading
from farstar.formats.native.files import MEGABYTE, Format
from farstar.rules.limits import Amount, first_problem
from farstar.rules.sized_cache import SizedCache

EXTENSION = "farstar"
# Far past any real campaign, since whatever can be exported must import.
MOST_FILE_BYTES = 64 * 1024 * MEGABYTE
PART_BYTES = MEGABYTE
MOST_PART_BYTES = PART_BYTES + MOST_EVENT_BYTES
MOST_PICTURE_BYTES_AN_EVENT = 128 * MEGABYTE
# A part that swells more than this is a bomb. One of ours that would is written uncompressed.
MOST_SWELLING = 100

_HEADING = "campaign.json"
_NAMES = re.compile(r"campaign\.json|events/[1-9][0-9]{0,8}\.jsonl|pictures/[0-9a-f]{64}")


class _CountedHeading(Heading):
    events: Amount


_FORMAT = Format("campaign", 2, _CountedHeading, most_bytes=MEGABYTE)


def campaign_chunks(
    identity: str, founded: Settings, events: Iterable[str], pictures: Iterable[bytes] = ()
) -> Iterator[bytes]:
    """Writes a campaign's file, piece by piece. The same campaign always gives the same bytes.

    Args:
        identity: What the campaign and all its copies share.
        founded: Its first settings, and not those of today.
        events: Each one's `text`, from the first.
        pictures: The bytes of every picture that the events name. These are read first.
    """
    outbox, count, written = _Outbox(), 0, set()
    with ZipFile(outbox, "w") as archive:
        for picture in pictures:
            if (digest := sha256(picture).hexdigest()) not in written:
                written.add(digest)
                archive.writestr(ZipInfo(f"pictures/{digest}"), picture, ZIP_STORED)
                yield outbox.emptied()
        for number, lines in enumerate(_in_parts(events), 1):
            count, part = count + len(lines), b"".join(lines)
            # With room to spare, for the few bytes by which the archive's own compression differs.
            swells = len(part) > MOST_SWELLING // 2 * len(zlib.compress(part))
            archive.writestr(ZipInfo(f"events/{number}.jsonl"), part, ZIP_STORED if swells else ZIP_DEFLATED)
            yield outbox.emptied()
        heading = _CountedHeading(id=identity, founded=founded, events=count)
        archive.writestr(ZipInfo(_HEADING), _FORMAT.dumps(heading), ZIP_STORED)
    yield outbox.emptied()


def _in_parts(events: Iterable[str]) -> Iterator[list[bytes]]:
    lines, size = [], 0
    for event in events:
        lines.append(f"{event}\n".encode())
        size += len(lines[-1])
        if size >= PART_BYTES:
            yield lines
            lines, size = [], 0
    if lines:
        yield lines


class _Outbox(RawIOBase):
    """Takes what the archive writes. It cannot seek, so the archive never goes back over what was sent."""

    def __init__(self) -> None:
        self._waiting = BytesIO()

    def write(self, data: Any, /) -> int:
        return self._waiting.write(data)

    def emptied(self) -> bytes:
        data, self._waiting = self._waiting.getvalue(), BytesIO()
        return data


def open_campaign(file: IO[bytes], source: str = "The file") -> CampaignFile:
    """Begins to read a campaign's file, of either version.

    Args:
        file: Open, and able to seek. It must stay open while the events are read.
        source: What a refusal calls it.

    Returns:
        Its heading and its unread events. Damage further in shows only as they are read, and whether they
        make a campaign only through `CampaignFile.played`.

    Raises:
        FileError: With the cause.
    """
    file.seek(0)
    if file.read(2) != b"PK":
        return campaigns_v1.open_campaign(file, source, _FORMAT)
    return _Archive(file, source).opened()


class _Archive:
    def __init__(self, file: IO[bytes], source: str) -> None:
        self.source, self.size = source, file.seek(0, 2)
        self.pictures: SizedCache[str] = SizedCache(16)
        with self._unzipping():
            self.zip = ZipFile(file)
        self.parts = {part.filename: part for part in self.zip.infolist()}

    def opened(self) -> CampaignFile:
        if _HEADING not in self.parts:
            raise FileError(f"{self.source} is not a Farstar campaign file.")
        # A newer version may hold other parts, and is to be refused for being newer.
        self._check_size(self.parts[_HEADING])
        heading = _FORMAT.loads(self._read(_HEADING), self.source)
        self._check_parts()
        size = sum(part.file_size for part in self.parts.values())
        return CampaignFile(heading, self._events(heading.events), size, pictures_proven=True)

    def _check_parts(self) -> None:
        listed = self.zip.infolist()
        for part in listed:
            if not _NAMES.fullmatch(part.orig_filename):
                raise FileError(f"{self.source} holds {part.orig_filename[:80]!r}, which no campaign has.")
            self._check_size(part)
        if len(listed) > len(self.parts) or sum(part.compress_size for part in listed) > self.size:
            raise FileError(f"{self.source} is damaged: it lists one part twice.")

    def _check_size(self, part: ZipInfo) -> None:
        if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise FileError(f"{self.source} is compressed in a way that Farstar does not use.")
        if part.file_size > min(MOST_PART_BYTES, MOST_SWELLING * part.compress_size):
            raise FileError(f"{self.source} would unpack to far more than a campaign's file does.")

    def _events(self, expected: int) -> Iterator[tuple[Event, float]]:
        count = 0
        for number in range(1, 1 + sum(name.startswith("events/") for name in self.parts)):
            for line in BytesIO(self._read(f"events/{number}.jsonl")):
                count += 1
                if count > expected:
                    raise FileError(f"{self.source} is damaged: it has more entries than it says.")
                yield self._event(count, line), count / expected
        if count < expected:
            raise FileError(f"{self.source} is damaged: it has {count:,} of its {expected:,} entries.")

    def _event(self, number: int, line: bytes) -> Event:
        try:
            event = Event.model_validate_json(line)
        except ValidationError as error:
            raise FileError(
                f"{self.source} is damaged in entry {number}, at {first_problem(error)}."
            ) from None
        sizes = (part.file_size for one in event.pictures if (part := self.parts.get(f"pictures/{one}")))
        if sum(sizes) > MOST_PICTURE_BYTES_AN_EVENT:
            raise FileError(f"{self.source} has more pictures in entry {number} than an entry can.")
        return event.with_pictures(
            lambda digest: self.pictures.get(digest, lambda: self._picture(digest), len)
        )

    def _picture(self, digest: str) -> str:
        data = self._read(f"pictures/{digest}")
        if sha256(data).hexdigest() != digest:
            raise FileError(f"{self.source} is damaged: a picture is not the one that its name says.")
        return b64encode(data).decode()

    def _read(self, name: str) -> bytes:
        if name not in self.parts:
            raise FileError(f"{self.source} is damaged: {name} is missing.")
        with self._unzipping(), self.zip.open(name) as part:
            # No more is unpacked than the listing admits to. If there is more, its checksum fails.
            return part.read(self.parts[name].file_size + 1)

    @contextmanager
    def _unzipping(self) -> Iterator[None]:
        try:
            yield
        # A RuntimeError is for a password, or for a feature that `zipfile` lacks.
        except (
            BadZipFile,
            zlib.error,
            struct.error,
            EOFError,
            OSError,
            ValueError,
            RuntimeError,
            OverflowError,
        ):
            raise FileError(f"{self.source} is cut short or damaged. Export or copy it again.") from None
