"""Reading version 1 of a campaign's file: one JSON object, whose events hold their pictures again and again."""

import codecs
import json
from collections.abc import Iterator
from typing import IO, Any

import ijson
from pydantic import ValidationError

from farstar.campaign.core.events import MOST_EVENT_BYTES, Event
from farstar.campaign.core.pictures import Pictures, set_aside_in_event
from farstar.errors import FileError
from farstar.formats.native.campaign_reading import CampaignFile, Heading
from farstar.formats.native.files import MEGABYTE, Format
from farstar.rules.limits import first_problem

MOST_DEPTH = 100
_HEADING_KEYS = {"format", "version", "id", "founded"}
# The parser goes over a long text again for each piece that it is given, so the pieces are large.
_PIECE = MEGABYTE // 4


def open_campaign(file: IO[bytes], source: str, form: Format[Any]) -> CampaignFile:
    """`form` is today's, and says whether the file is a campaign's and not too new."""
    fields: dict[str, Any] = {}
    # The events come last, unless some tool has sorted the keys. Then they are passed over here.
    for key, value in _Reader(file, source).members():
        if key in _HEADING_KEYS:
            fields[key] = value
        if fields.keys() == _HEADING_KEYS:
            break
    try:
        heading = Heading.model_validate(form.unstamped(fields, source))
    except ValidationError as error:
        raise FileError(f"{source} is damaged at {first_problem(error)}.") from None
    reader = _Reader(file, source)
    return CampaignFile(heading, _events(reader), reader.size, pictures_proven=False)


def _events(reader: "_Reader") -> Iterator[tuple[Event, float]]:
    count = 0
    for key, data in reader.members():
        if key in _HEADING_KEYS:
            continue
        if key != "events":
            raise FileError(f"{reader.source} is damaged: Farstar does not know the key {key[:40]!r}.")
        count, pictures = count + 1, Pictures()
        set_aside_in_event(data, pictures)
        try:
            event = Event.model_validate(data)
        except ValidationError as error:
            raise FileError(
                f"{reader.source} is damaged in entry {count}, at {first_problem(error)}."
            ) from None
        yield (
            event.model_copy(update={"pictures": tuple(sorted(pictures)), "attached": pictures}),
            reader.share,
        )


class _Reader:
    """The file from its start, one value at a time. The parser reads it through `read`, as UTF-8."""

    def __init__(self, file: IO[bytes], source: str) -> None:
        self.file, self.source, self.size = file, source, file.seek(0, 2)
        file.seek(0)
        self.decoder = codecs.getincrementaldecoder(json.detect_encoding(file.read(4)))()
        file.seek(0)
        self.in_this_value = 0
        # Without `use_float`, a whole number of thousands of digits crashes the parser, and Python with it.
        self.tokens: Iterator[tuple[str, Any]] = ijson.basic_parse(self, buf_size=_PIECE, use_float=True)

    @property
    def share(self) -> float:
        return self.file.tell() / self.size

    def read(self, most: int) -> bytes:
        if not most:  # The parser asks for nothing at first, to learn whether it will get bytes.
            return b""
        data = self.decoder.decode(self.file.read(most), final=self.file.tell() == self.size).encode()
        self.in_this_value += len(data)
        if self.in_this_value > MOST_EVENT_BYTES + _PIECE:
            raise FileError(
                f"{self.source} has an entry past the limit of {MOST_EVENT_BYTES // MEGABYTE} MB."
            )
        return data

    def members(self) -> Iterator[tuple[str, Any]]:
        """Each key of the file with its value, but `events` once for each event."""
        if not self.size:
            raise FileError(f"{self.source} is empty.")
        try:
            if next(self.tokens)[0] != "start_map":
                raise FileError(f"{self.source} is not a Farstar campaign file.")
            for kind, key in self.tokens:
                if kind == "map_key":
                    yield from ((key, value) for value in self._values(listed=key == "events"))
        except UnicodeError:
            raise FileError(
                f"{self.source} is not a Farstar campaign file. If you edited one, save it as UTF-8."
            ) from None
        except (ijson.JSONError, ValueError, ArithmeticError):
            raise FileError(f"{self.source} is cut short, or is not a Farstar campaign file.") from None

    def _values(self, listed: bool) -> Iterator[Any]:
        first = next(self.tokens)
        if not listed:
            yield self._value(first)
            return
        if first[0] != "start_array":
            raise FileError(f"{self.source} is damaged: its events are not a list.")
        while (token := next(self.tokens))[0] != "end_array":
            yield self._value(token)

    def _value(self, token: tuple[str, Any]) -> Any:
        builder, depth = ijson.ObjectBuilder(), 0
        while True:
            kind, value = token
            builder.event(kind, value)
            if kind in ("start_map", "start_array"):
                depth += 1
            elif kind in ("end_map", "end_array"):
                depth -= 1
            if depth > MOST_DEPTH:
                raise FileError(f"{self.source} is nested too deeply.")
            if not depth:
                self.in_this_value = 0
                return builder.value
            token = next(self.tokens)
