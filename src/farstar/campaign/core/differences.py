"""The difference between two pieces of JSON data, as steps that turn one into the other."""

from collections.abc import Iterable, Iterator
from copy import deepcopy
from itertools import takewhile
from operator import eq
from typing import Any, Literal, NamedTuple

from jsonpatch import JsonPatchException, apply_patch, make_patch
from jsonpointer import JsonPointer, JsonPointerException, resolve_pointer
from pydantic import JsonValue
from pydantic_core import from_json, to_json

from farstar.errors import RuleError

# Shorter text is replaced whole.
SPLICED_FROM = 80


class Step(NamedTuple):
    """One operation of a JSON Patch (RFC 6902), as a list, which takes less room.

    The `value` of a `move` is the path that it comes from. A `splice` is Farstar's own: its value is
    `[start, end, text]`, and that text takes the place of those letters of a long one.
    """

    op: Literal["add", "remove", "replace", "move", "splice"]
    path: str
    value: JsonValue = None


def steps_between(old: JsonValue, new: JsonValue) -> list[Step]:
    """The steps may leave the keys of a dictionary in another order than `new` has: see `corrections`."""
    steps: list[Step] = []
    data, done = old, 0
    for operation in make_patch(old, new).patch:
        step = Step(operation["op"], operation["path"], operation.get("from", operation.get("value")))
        if step.op == "replace" and isinstance(step.value, str) and len(step.value) >= SPLICED_FROM:
            # Earlier steps may have moved the text that this one replaces.
            data, done = applied(data, steps[done:]), len(steps)
            step = _as_splice(step, resolve_pointer(data, step.path))
        steps.append(step)
    return steps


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
    except (JsonPatchException, JsonPointerException, TypeError, ValueError, LookupError):
        raise RuleError("A change does not fit what came before it.") from None
    return result


def _operation(data: JsonValue, step: Step) -> dict[str, Any]:
    value: Any = step.value
    if step.op == "move":
        return {"op": "move", "path": step.path, "from": value}
    if step.op == "splice":
        (start, end, text), old = value, resolve_pointer(data, step.path)
        return {"op": "replace", "path": step.path, "value": old[:start] + text + old[end:]}
    # A later step may change what this one adds, and must not change the step with it.
    return {"op": step.op, "path": step.path, "value": deepcopy(value)}
