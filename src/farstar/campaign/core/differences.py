"""The difference between two pieces of JSON data, as steps that turn one into the other."""

import re
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterable, Iterator
from copy import deepcopy
from itertools import groupby, takewhile
from operator import eq
from typing import Any, Literal, NamedTuple

from jsonpatch import JsonPatch, JsonPatchException, apply_patch
from jsonpointer import JsonPointer, JsonPointerException, resolve_pointer
from pydantic import JsonValue
from pydantic_core import from_json, to_json

from farstar.errors import RuleError

# Shorter text is replaced whole.
SPLICED_FROM = 80
# A number in hexadecimal, such as a map's fog, and the most bytes that it can stand for.
_BITS, _MOST_BYTES = re.compile(r"0|[1-9a-f][0-9a-f]{0,9999}"), 5000


class Step(NamedTuple):
    """One operation of a JSON Patch (RFC 6902), as a list, which takes less room.

    Four are Farstar's own. A `splice` has the value `[start, end, text]`, and that text takes the place of those
    letters of a long one. A `merge` sets several keys of one dictionary, and removes those that it gives as null.
    A `sort` puts a list in a new order, and its value gives the old place of each item. A `flip` turns
    over some bits of a number in hexadecimal, and its value is those bits, compressed, in base64.
    """

    op: Literal["add", "remove", "replace", "splice", "merge", "sort", "flip"]
    path: str
    value: JsonValue = None


def steps_between(old: JsonValue, new: JsonValue) -> list[Step]:
    """The steps may leave the keys of a dictionary in another order than `new` has: see `corrections`."""
    steps = list(_sorts(old, new))
    data, done = applied(old, steps) if steps else old, len(steps)
    for step in list(_patch(data, new, ())):
        if step.op == "replace" and isinstance(step.value, str) and len(step.value) >= SPLICED_FROM:
            # Earlier steps may have moved the text that this one replaces.
            data, done = applied(data, steps[done:]), len(steps)
            replaced = resolve_pointer(data, step.path)
            step = _as_flip(step, replaced) or _as_splice(step, replaced)
        steps.append(step)
    return list(_merged(steps))


def _patch(old: JsonValue, new: JsonValue, path: tuple[str, ...]) -> Iterator[Step]:
    """Comparing is slow, so it goes straight down to what differs while the two sides plainly match up."""
    if to_json(old) == to_json(new):
        return
    if isinstance(old, dict) and isinstance(new, dict) and path == () and old.keys() == new.keys():
        for key in old:
            yield from _patch(old[key], new[key], (key,))
    elif isinstance(old, list) and isinstance(new, list) and all(_ids(old)) and _ids(old) == _ids(new):
        for place, pair in enumerate(zip(old, new, strict=True)):
            yield from _patch(*pair, (*path, str(place)))
    else:
        start = JsonPointer.from_parts(path).path
        for operation in JsonPatch.from_diff(old, new, optimization=False).patch:
            yield Step(operation["op"], start + operation["path"], operation.get("value"))


def _sorts(old: JsonValue, new: JsonValue) -> Iterator[Step]:
    """Lines up the things of a list by their ids, as combatants after new initiative, before they are compared."""
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return
    for key in old:
        was, now = _ids(old[key]), _ids(new.get(key))
        if was != now and len(set(was)) == len(was) == len(now) and set(was) == set(now):
            yield Step("sort", JsonPointer.from_parts([key]).path, [was.index(one) for one in now])


def _ids(things: JsonValue) -> list[str]:
    listed = things if isinstance(things, list) else []
    return [str(one.get("id", "")) if isinstance(one, dict) else "" for one in listed]


def _merged(steps: list[Step]) -> Iterator[Step]:
    """Neighbours that change keys of one dictionary become one step, which gives its path only once."""

    def dictionary(step: Step) -> str | None:
        parent, slash, key = step.path.rpartition("/")
        # A merge cannot store a null.
        mergeable = step.op == "remove" or (step.op in ("add", "replace") and step.value is not None)
        # A number may be a place in a list.
        return parent if mergeable and slash and not key.isdigit() else None

    for parent, group in groupby(steps, dictionary):
        neighbours = list(group)
        if parent is None or len(neighbours) == 1:
            yield from neighbours
        else:
            yield Step("merge", parent, {JsonPointer(one.path).parts[-1]: one.value for one in neighbours})


def _as_flip(step: Step, old: object) -> Step | None:
    """A view down a long corridor changes a few bits in every row of a map, so a splice would hold it all."""
    new = step.value
    if not (isinstance(old, str) and isinstance(new, str) and _BITS.fullmatch(old) and _BITS.fullmatch(new)):
        return None
    bits = int(old, 16) ^ int(new, 16)
    return Step(
        "flip", step.path, b64encode(zlib.compress(bits.to_bytes(-(-bits.bit_length() // 8)))).decode()
    )


def _as_splice(step: Step, old: object) -> Step:
    if not (isinstance(old, str) and isinstance(new := step.value, str)):
        return step
    start = shared_start(old, new)
    kept = shared_start(old[start:][::-1], new[start:][::-1])
    return Step("splice", step.path, [start, len(old) - kept, new[start : len(new) - kept]])


def shared_start(one: Iterable[str], other: Iterable[str]) -> int:
    """How many letters, or lines, the two begin with alike."""
    return sum(1 for _ in takewhile(bool, map(eq, one, other)))


def corrections(got: JsonValue, wanted: JsonValue, path: tuple[str, ...] = ()) -> Iterator[Step]:
    """Replaces whatever still differs, if only in the order of its keys, which JSON Patch cannot express."""
    if isinstance(got, dict) and isinstance(wanted, dict) and list(got) == list(wanted):
        for key in got:
            yield from corrections(got[key], wanted[key], (*path, key))
    elif isinstance(got, list) and isinstance(wanted, list) and len(got) == len(wanted):
        for place, pair in enumerate(zip(got, wanted, strict=True)):
            yield from corrections(*pair, (*path, str(place)))
    elif isinstance(got, dict) or got != wanted:
        yield Step("replace", JsonPointer.from_parts(path).path, wanted)


def applied(data: JsonValue, steps: Iterable[Step]) -> JsonValue:
    """A copy of `data` after these steps. Raises RuleError if they do not fit it."""
    result: JsonValue = from_json(to_json(data))
    try:
        for step in steps:
            result = apply_patch(result, [_operation(result, step)], in_place=True)
    except (
        JsonPatchException,
        JsonPointerException,
        zlib.error,
        TypeError,
        ValueError,
        LookupError,
        AttributeError,
    ):
        raise RuleError("A change does not fit what came before it.") from None
    return result


def _operation(data: JsonValue, step: Step) -> dict[str, Any]:
    value: Any = step.value
    if step.op == "sort":
        things = resolve_pointer(data, step.path)
        if sorted(value) != list(range(len(things))):
            raise ValueError("not an order of that list")
        return {"op": "replace", "path": step.path, "value": [things[place] for place in value]}
    if step.op == "merge":
        merged = resolve_pointer(data, step.path) | deepcopy(value)
        kept = {key: held for key, held in merged.items() if held is not None or key not in value}
        return {"op": "replace", "path": step.path, "value": kept}
    if step.op == "flip":
        bits = int.from_bytes(zlib.decompressobj().decompress(b64decode(value), _MOST_BYTES))
        return {
            "op": "replace",
            "path": step.path,
            "value": f"{int(resolve_pointer(data, step.path), 16) ^ bits:x}",
        }
    if step.op == "splice":
        (start, end, text), old = value, resolve_pointer(data, step.path)
        return {"op": "replace", "path": step.path, "value": old[:start] + text + old[end:]}
    # A later step may change what this one adds, and must not change the step with it.
    return {"op": step.op, "path": step.path, "value": deepcopy(value)}
