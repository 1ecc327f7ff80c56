"""Which things in a newer copy of an adventure are the same as in an older one.

An id is not enough, since a reroll or an edited file can give it to something else. A piece is the same only if
its serial is, and if it can still be recognised.
"""

import re
from collections.abc import Callable, Iterator
from difflib import SequenceMatcher
from itertools import product

from farstar.adventure.generator.merging import pieces
from farstar.adventure.maps import AnyMap, Cell, Interior, PictureMap, Wilderness
from farstar.adventure.maps.model import VOID
from farstar.adventure.model import Adventure, Countdown, Part
from farstar.adventure.tables import RandomTable

# The share of a map's ground that must be unchanged, if it keeps its name and if it does not.
_SAME_GROUND, _SAME_GROUND_RENAMED = 0.5, 0.75
_COMMON = {"a", "an", "the", "of", "to", "in", "and", "is", "s"}
# Turns a point, measured in cells, on one copy of a map into that point on another.
Move = Callable[[float, float], tuple[float, float]]


def same_serial(old: Adventure, new: Adventure, key: str) -> bool:
    """Whether the piece with this id has been neither added nor rerolled since the old copy."""
    if old.origin and new.origin and old.origin != new.origin and old.serials == new.serials:
        # Rerolled by a Farstar that kept no serials, so whatever differs may be new.
        return pieces(old).get(key) == pieces(new).get(key)
    return old.serials.get(key) == new.serials.get(key)


def same_parts(old: Adventure, new: Adventure) -> set[str]:
    """The ids of the parts that go on, however they have been corrected."""
    now = new.parts
    return {
        key
        for key, part in old.parts.items()
        if type(now.get(key)) is type(part) and same_serial(old, new, key) and _recognised(part, now[key])
    }


def _recognised(old: Part, new: Part) -> bool:
    # Time that has run means nothing to a counter, nor steps to a clock.
    if isinstance(old, Countdown) and isinstance(new, Countdown) and old.is_counter != new.is_counter:
        return False
    if _alike(old.name, new.name):
        return True
    return _alike(old.told, new.told) if old.told or new.told else _alike(_prose(old), _prose(new))


def _prose(part: Part) -> str:
    """What tells apart two parts that have no text for the players."""
    fields = dict(part)
    return " ".join(fields.get(name, "") for name in ("purpose", "elements", "text", "motive"))


def _alike(one: str, other: str) -> bool:
    """Whether most of their words are shared, or nearly all of their letters."""
    first, second = (set(re.findall(r"\w+", text.casefold())) - _COMMON for text in (one, other))
    if 2 * len(first & second) > min(len(first), len(second)) or first == second:
        return True
    return SequenceMatcher(None, one[:200], other[:200], autojunk=False).ratio() >= 0.85


def same_rows(old: Adventure, new: Adventure) -> dict[str, str]:
    """For each row of a table that goes on: its mark in the old copy, and in the new."""
    if not same_serial(old, new, "tables"):
        return {}
    before, after = ({table.identity: table for table in one.tables} for one in (old, new))
    # A table renamed in a file has no id to know it by.
    strangers = [table for key, table in after.items() if key not in before and not table.id]
    marks: dict[str, str] = {}
    for key, table in before.items():
        if key in after:
            marks |= _rows_in(table, after[key])
        elif strangers:
            likeliest = max(strangers, key=lambda other: len(_texts(table) & _texts(other)))
            if 2 * len(found := _rows_in(table, likeliest)) > len(table.rows):
                strangers.remove(likeliest)
                marks |= found
    return marks


def _texts(table: RandomTable) -> set[str]:
    return {row.text for row in table.rows}


def _rows_in(old: RandomTable, new: RandomTable) -> dict[str, str]:
    """Rows are known by their ids or, where a file gives none, by their words."""
    with_ids = any(row.id for row in new.rows)
    as_old = new.model_copy(update={"id": old.identity}) if with_ids else old.with_rows_of(new)
    known = set(old.marks)
    return {was: now for was, now in zip(as_old.marks, new.marks, strict=True) if was in known}


def same_ground(old: Adventure, new: Adventure, key: str) -> tuple[Move, Move] | None:
    """How points move from the old map of this id to the new, and back. None if it is gone, or another map."""
    was, now = old.maps.get(key), new.maps.get(key)
    if not (was and now and was.kind == now.kind and same_serial(old, new, key)):
        return None
    if isinstance(was, PictureMap) and isinstance(now, PictureMap):
        return _regridded(was, now, known=key in new.serials or _alike(was.name, now.name))
    assert not isinstance(was, PictureMap) and not isinstance(now, PictureMap)
    share, (right, down) = max(
        ((_unchanged(was, now, shift), shift) for shift in dict.fromkeys(_shifts(was, now))),
        key=lambda tried: tried[0],
    )
    if share < (_SAME_GROUND if _alike(was.name, now.name) else _SAME_GROUND_RENAMED):
        return None
    return (lambda x, y: (x + right, y + down)), (lambda x, y: (x - right, y - down))


def _regridded(was: PictureMap, now: PictureMap, known: bool) -> tuple[Move, Move] | None:
    across, down = now.width / was.width, now.height / was.height
    if was.image != now.image:
        # A new grid may add a strip to the picture's foot, to keep its squares square.
        if not known or across == down == 1:
            return None
        down = across
    return (lambda x, y: (x * across, y * down)), (lambda x, y: (x / across, y / down))


def _shifts(was: AnyMap, now: AnyMap) -> Iterator[Cell]:
    """Where the old ground may now lie. The workshop resizes at the right and bottom, but a file at any edge."""
    wider, taller = now.width - was.width, now.height - was.height
    yield from product((0, wider, wider // 2), (0, taller, taller // 2))
    places = {key.label: key.at for key in now.keys}
    for key in was.keys[:3]:
        if (wider or taller) and key.label in places:
            yield places[key.label][0] - key.at[0], places[key.label][1] - key.at[1]


def _unchanged(was: Interior | Wilderness, now: Interior | Wilderness, shift: Cell) -> float:
    """The share of what was drawn, and is still on the map, that is drawn the same."""
    signs = now.signs()
    kept = [
        sign == signs[cell]
        for (x, y), sign in was.signs().items()
        if sign != VOID and (cell := (x + shift[0], y + shift[1])) in signs
    ]
    if not kept:
        return float(shift == (0, 0))
    return sum(kept) / len(kept)
