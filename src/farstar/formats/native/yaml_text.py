"""YAML to plain values and back.

Values are built from the C parser's events. That is faster than ruamel's own loader, and lets a file that is nested
too deeply, or swollen by aliases, be refused before it is built.
"""

import re
from collections.abc import Iterator
from io import StringIO
from itertools import product
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.cyaml import CSafeLoader
from ruamel.yaml.emitter import Emitter
from ruamel.yaml.error import YAMLError
from ruamel.yaml.reader import ReaderError
from ruamel.yaml.tag import Tag

from farstar.errors import FileError

MOST_DEPTH = 40
MOST_VALUES = 500_000
# What aliases may repeat in all: each value counts one, and so does every ten letters of text.
MOST_REPEATED = 100_000

Trail = tuple[Any, ...]
# For each value: its line, and the text of a scalar as it was written.
Places = dict[Trail, tuple[int, str | None]]

_WORDS = {
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
}
# 00 and 07 stay text, as dates do: the model knows what they mean.
_NUMBER = re.compile(r"[-+]?(?:0|[1-9][0-9]{0,30})(\.[0-9]{1,30}(?:e[-+][0-9]{1,3})?|e[-+][0-9]{1,3})?")
# Text that this or another YAML reader might take for something else.
_AMBIGUOUS = re.compile(
    r"[-+]?[0-9.][0-9a-fox_.:+]*|[0-9.]+e-[0-9]+|[0-9]{4}-.*|yes|no|on|off|<<|=", re.IGNORECASE
)
# What copying and editors leave on or just above the line that the parser stops at, and which it does not name.
_UNSEEN_FAULTS = (
    (r" *\t\s*\S", "it is indented with a tab. Use spaces"),
    (
        r"[ -]*(\w+:)?\xa0",
        "it has a no-break space, as text copied from a page may. Type a plain space there",
    ),
    (r"```", "the ``` marks round copied text are not part of the file. Remove them"),
)
_WIDTH = 100
_TEXT = Tag(suffix="tag:yaml.org,2002:str")


def read(text: str, source: str) -> Any:
    return _Reader(text, source, None).document()


def places(text: str) -> Places:
    """Where everything is, in a text that `read` has accepted."""
    found: Places = {(): (1, None)}
    _Reader(text, "", found).document()
    return found


class _Reader:
    def __init__(self, text: str, source: str, found: Places | None) -> None:
        self.text, self.source, self.found = text, source, found
        self.next = CSafeLoader(text).get_event
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.size = self.values = self.repeated = 0

    def document(self) -> Any:
        try:
            self.next()
            if isinstance(self.next(), events.StreamEndEvent):
                return None
            value = self._value(self.next(), ())
            self.next()
            if not isinstance(last := self.next(), events.StreamEndEvent):
                raise self._fault(last, "a second document starts here, and a file holds only one")
            return value
        except YAMLError as error:
            raise FileError(f"{self.source}, {self._syntax(error)}.") from None

    def _value(self, event: Any, trail: Trail) -> Any:
        before, kind = self.size, type(event)
        self.size += 1
        self.values += 1
        if self.values > MOST_VALUES:
            raise self._fault(event, f"the file holds more than the limit of {MOST_VALUES:,} values")
        if self.found is not None:
            line = self.found.get(trail, (event.start_mark.line + 1,))[0]
            self.found[trail] = line, event.value if kind is events.ScalarEvent else None
        if kind is events.AliasEvent:
            return self._alias(event)
        if kind is events.ScalarEvent:
            self.size += len(event.value) // 10
            value = _scalar(event.value) if event.implicit[0] else event.value
        elif len(trail) >= MOST_DEPTH:
            raise self._fault(event, f"this is nested deeper than the limit of {MOST_DEPTH} levels")
        elif kind is events.SequenceStartEvent:
            value = []
            while type(item := self.next()) is not events.SequenceEndEvent:
                value.append(self._value(item, (*trail, len(value))))
        else:
            value = self._mapping(trail)
        if event.anchor:
            self.anchors[event.anchor] = value, self.size - before
        return value

    def _mapping(self, trail: Trail) -> dict[Any, Any]:
        own: dict[Any, Any] = {}
        while type(key := self.next()) is not events.MappingEndEvent:
            if type(key) is not events.ScalarEvent:
                raise self._fault(key, "a key must be a word. Put text that starts with [ or { in quotes")
            if key.value in own:
                raise self._fault(key, f"the key {key.value[:40]!r} appears twice")
            inner = (*trail, key.value)
            if self.found is not None:
                self.found[inner] = key.start_mark.line + 1, None
            own[key.value] = self._value(self.next(), inner)
        if isinstance(own.get("<<"), dict):
            return {**own.pop("<<"), **own}
        return own

    def _alias(self, event: Any) -> Any:
        if event.anchor not in self.anchors:
            raise self._fault(
                event, "this alias names nothing above it. Put text that starts with * in quotes"
            )
        value, size = self.anchors[event.anchor]
        self.size += size
        self.repeated += size
        if self.repeated > MOST_REPEATED:
            raise self._fault(event, f"aliases repeat more than the limit of {MOST_REPEATED:,} values")
        return value

    def _fault(self, event: Any, problem: str) -> FileError:
        return FileError(f"{self.source}, line {event.start_mark.line + 1}: {problem}.")

    def _syntax(self, error: Any) -> str:
        if isinstance(error, ReaderError):
            line = self.text.encode()[: error.position].count(b"\n") + 1
            return f"line {line}: control characters are not allowed"
        line = error.problem_mark.line + 1
        began = error.context_mark.line + 1 if error.context_mark else line
        within = f", in what begins on line {began}" if began != line else ""
        lines = self.text.split("\n")
        for number, (sign, cause) in product(range(max(line - 1, 1), line + 1), _UNSEEN_FAULTS):
            if re.match(sign, "".join(lines[number - 1 : number])):
                return f"line {number}: {cause}"
        return f"line {line}: {error.problem}{within}. Check the indents, and put text holding ': ' in quotes"


def _scalar(text: str) -> Any:
    if number := _NUMBER.fullmatch(text):
        return float(text) if number[1] else int(text)
    return _WORDS.get(text, text)


class _Emitter(Emitter):
    def write_double_quoted(self, text: Any, split: Any = True) -> None:
        # ruamel adds a space to the text when it breaks a line just after an escape.
        super().write_double_quoted(text, False)


def write(value: Any) -> str:
    """Block style, with long text folded and short lists of numbers or words on one line."""
    stream = StringIO()
    yaml = YAML()
    yaml.Emitter = _Emitter
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.width = _WIDTH
    opening = [events.StreamStartEvent(), events.DocumentStartEvent()]
    yaml.emit([*opening, *_events(value), events.DocumentEndEvent(), events.StreamEndEvent()], stream)
    return stream.getvalue()


def _events(value: Any) -> Iterator[Any]:
    if isinstance(value, dict):
        yield events.MappingStartEvent(None, None, True, flow_style=False)
        for key, part in value.items():
            yield from _events(key)
            yield from _events(part)
        yield events.MappingEndEvent()
    elif isinstance(value, list):
        yield events.SequenceStartEvent(None, None, True, flow_style=_is_brief(value))
        for part in value:
            yield from _events(part)
        yield events.SequenceEndEvent()
    elif isinstance(value, str):
        yield events.ScalarEvent(None, _TEXT, (True, True, True), value, style=_style(value))
    else:
        text = "null" if value is None else str(value).lower()
        yield events.ScalarEvent(None, None, (True, True, True), text)


def _is_brief(items: list[Any]) -> bool:
    if all(isinstance(item, str) for item in items):
        return len(items) <= 8 and all(re.fullmatch(r"[\w-]{1,24}", item) for item in items)
    return all(isinstance(i, int | float) or (isinstance(i, list) and _is_brief(i)) for i in items)


def _style(text: str) -> str | None:
    lines = text.removesuffix("\n").split("\n")
    if text in _WORDS or _AMBIGUOUS.fullmatch(text) or not lines[0] or not lines[-1]:
        return '"'
    if any(not line.isprintable() or line != line.strip() for line in lines) or "  " in text:
        return '"'
    if "\n" in text:
        return "|"
    return ">" if len(text) > _WIDTH - 20 and " " in text else None
