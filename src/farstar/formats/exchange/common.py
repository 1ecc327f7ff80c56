"""What the readers of other tools' files share."""

import json
import re
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from farstar.errors import FileError
from farstar.formats.native.files import M, check_size
from farstar.formats.native.yaml_files import decode
from farstar.rules.limits import first_problem

T = TypeVar("T", covariant=True)
MOST_BRACKETS = 200_000


@dataclass(frozen=True)
class Converted(Generic[T]):
    """The result of an import or export, with sentences for what did not carry over and for what was guessed."""

    content: T
    left_out: tuple[str, ...] = ()
    assumed: tuple[str, ...] = ()


class ForeignModel(BaseModel):
    """Part of another tool's file, of which only some keys matter here."""

    model_config = ConfigDict(extra="ignore", allow_inf_nan=False, defer_build=True)


def read_json(data: bytes, source: str, most_bytes: int) -> Any:
    check_size(data, most_bytes, source)
    # Parsed, 40 MB of empty lists would fill a gigabyte.
    if data.count(b"{") + data.count(b"[") > MOST_BRACKETS or data.count(b",") > 10 * MOST_BRACKETS:
        raise FileError(f"{source} has more than the limit of {MOST_BRACKETS:,} parts.")
    try:
        return json.loads(decode(data, source))
    except json.JSONDecodeError as error:
        raise FileError(f"{source} is empty, cut short or not JSON (line {error.lineno}).") from None
    except (RecursionError, ValueError):
        raise FileError(f"{source} is nested too deeply, or holds a number that is too long.") from None


def validated(model: type[M], fields: object, complaint: str) -> M:
    """`fields` as a `model`, or else a FileError that begins with `complaint` and names the first problem."""
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        raise FileError(f"{complaint}: {first_problem(error)}.") from None


def one_line(words: str, most: int) -> str:
    """Another tool's text, cut to size and without control characters."""
    return " ".join(re.sub("[\x00-\x1f\x7f-\x9f\ud800-\udfff]", " ", words).split())[:most]


def counted_remarks(*things: tuple[int, str]) -> tuple[str, ...]:
    """A sentence such as `Pictures (3).` for each (count, what) whose count is not 0."""
    return tuple(f"{what} ({count})." for count, what in things if count)
