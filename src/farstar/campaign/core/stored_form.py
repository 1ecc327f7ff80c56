"""The form in which a campaign's things are stored, and in which their differences are taken.

It is a model's JSON data without its pictures, and without the fields that hold their defaults. So:

- A later release may add a field with a default to any model. No stored form, difference or digest changes.
- It must not rename, move or remove a field, or change a default, and stop there. A validator that reads the
  old shape is enough for a whole thing, but a `Delta` names paths in the old shape, and its digest is of the old
  shape. Such a release needs a migration that replays each campaign's deltas on the plain data, converts each
  state, and takes the deltas again; and a new version of the campaign file, whose reader does the same.
"""

import json
from collections.abc import Callable, Sequence
from functools import cache
from hashlib import sha256
from typing import Any, Literal, Self, get_args, get_origin

from pydantic import BaseModel, JsonValue

from farstar.campaign.core.differences import Step, applied, corrections, steps_between
from farstar.rules.limits import Line
from farstar.rules.records import Model


def lean(thing: BaseModel | str | None) -> Any:
    """Its JSON data without defaults, but for the tags that say which of several kinds a thing is."""
    if not isinstance(thing, BaseModel):
        return thing
    data = thing.model_dump(mode="json", exclude_defaults=True)
    _tag(thing, data)
    return data


def _tag(thing: object, data: Any) -> None:
    if isinstance(data, list) and isinstance(thing, Sequence):
        inner = list(zip(thing, data, strict=True))
    elif isinstance(thing, BaseModel):
        inner = [(vars(thing)[name], held) for name, held in data.items()]
        data.update(_tags(type(thing)))
    elif isinstance(thing, dict):
        inner = list(zip(thing.values(), data.values(), strict=True))
    else:
        return
    for part, held in inner:
        if isinstance(held, dict | list):
            _tag(part, held)


@cache
def _tags(model: type[BaseModel]) -> dict[str, Any]:
    literals = {
        name: f.annotation for name, f in model.model_fields.items() if get_origin(f.annotation) is Literal
    }
    return {name: get_args(kind)[0] for name, kind in literals.items() if len(get_args(kind)) == 1}


def digest_of(data: JsonValue) -> str:
    """The same for equal data, whatever the order of its keys."""
    return sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:16]


class Delta(Model):
    """How one thing changed: the steps `forward` to its new stored form, and `back` to the old.

    `digest` is of the new form. The steps back mean nothing on any other, so check with `led_to` first.
    """

    forward: tuple[Step, ...] = ()
    back: tuple[Step, ...] = ()
    digest: Line

    @classmethod
    def between(cls, old: JsonValue, new: JsonValue, reread: Callable[[JsonValue], JsonValue]) -> Self:
        """`reread` puts a stored form through its model and back, as happens to the outcome of any steps."""

        def exactly(start: JsonValue, end: JsonValue) -> tuple[Step, ...]:
            steps = steps_between(start, end)
            return (*steps, *corrections(reread(applied(start, steps)), end))

        return cls(forward=exactly(old, new), back=exactly(new, old), digest=digest_of(new))

    def led_to(self, data: JsonValue) -> bool:
        return digest_of(data) == self.digest
