"""Changes to an adventure's parts. Each returns a new, checked adventure."""

from collections.abc import Sequence
from itertools import chain, count
from secrets import token_hex
from typing import Any

from pydantic import BaseModel

from farstar.adventure.generator import rerollable
from farstar.adventure.maps import AnyMap
from farstar.adventure.model import (
    GOAL,
    GROUPS,
    LISTS_OF_IDS,
    PLACE_IDS,
    SINGLE_IDS,
    Adventure,
    AdventureThing,
    Pictured,
)
from farstar.rules.names import slug
from farstar.web.server.access import Missing

# Tables have no ids, so a page names one as this and its name.
TABLE = "table:"
GONE = "That is no longer there. It may have been removed in another tab."

Path = Sequence[str]


def members(adventure: Adventure, group: str) -> dict[str, Any]:
    """The members of a group, by what a page calls them."""
    if group == "maps":
        return dict(adventure.maps)
    if group == "tables":
        return {TABLE + table.name: table for table in adventure.tables}
    return {part.id: part for part in getattr(adventure, group)}


def group_of(adventure: Adventure, part: str) -> str:
    """The field of the adventure that holds this part, such as `events`, or empty if it is gone."""
    return next((group for group in (*GROUPS, "maps", "tables") if part in members(adventure, group)), "")


def path_of(adventure: Adventure, part: str) -> list[str]:
    """Where a part lies. With no part, that is the adventure itself."""
    if not part:
        return []
    if not (group := group_of(adventure, part)):
        raise Missing(GONE)
    return [group, part if group == "maps" else str(list(members(adventure, group)).index(part))]


def member(adventure: Adventure, group: str, part: str) -> Any:
    """The part itself. Raises `Missing` if it is gone, or is in another group."""
    if (found := members(adventure, group).get(part)) is None:
        raise Missing(GONE)
    return found


def pictured(adventure: Adventure, part: str) -> Pictured:
    """The setting, clue or cast member with this id. Raises `Missing`."""
    if not isinstance(found := adventure.parts.get(part), Pictured):
        raise Missing(GONE)
    return found


def read(thing: Any, path: Path) -> Any:
    """What lies at `path`, whose steps are fields, keys, or places written as text. Raises `Missing`."""
    for step in path:
        if isinstance(thing, tuple):
            within = {str(place): one for place, one in enumerate(thing)}
        else:
            within = (
                fields_of(thing) if isinstance(thing, BaseModel) else thing if isinstance(thing, dict) else {}
            )
        if step not in within:
            raise Missing(GONE)
        thing = within[step]
    return thing


def put(thing: Any, path: Path, value: Any) -> Any:
    """A copy of `thing` with `value` at `path`. Every model along the way is checked again."""
    if not path:
        return value
    step, inner = path[0], put(read(thing, path[:1]), path[1:], value)
    if isinstance(thing, tuple):
        return (*thing[: int(step)], inner, *thing[int(step) + 1 :])
    return {**thing, step: inner} if isinstance(thing, dict) else revised(thing, **{step: inner})


def fields_of(thing: BaseModel) -> dict[str, Any]:
    """Not `dict(thing)`, which would take a map's `keys` for the method of a mapping."""
    return dict(iter(thing))


def revised(thing: Any, **fields: Any) -> Any:
    """A copy of a model with these fields changed. Unlike `model_copy`, it checks them."""
    return type(thing).model_validate({**fields_of(thing), **fields})


def appended(adventure: Adventure, path: Path, *rows: Any) -> Any:
    return put(adventure, path, (*read(adventure, path), *rows))


def dropped(adventure: Adventure, path: Path) -> Any:
    """Without the row at the end of `path`."""
    read(adventure, path)
    rows, place = read(adventure, path[:-1]), int(path[-1])
    return put(adventure, path[:-1], rows[:place] + rows[place + 1 :])


def moved_up(adventure: Adventure, part: str) -> Any:
    group, place = path_of(adventure, part)
    parts, n = list(getattr(adventure, group)), int(place)
    parts.insert(max(n - 1, 0), parts.pop(n))
    # The start is the first setting unless one is named, and must not change with the order.
    start = {"start": adventure.first_setting} if group == "settings" else {}
    return revised(adventure, **{group: parts}, **start)


def whereabouts(adventure: Adventure, part: object, place: str) -> dict[str, Any]:
    """The fields that put an event or a thing in the setting or the room with this id."""
    room = next((one for one in adventure.rooms if one.id == place), None)
    fields: dict[str, Any] = (
        {"setting": room.setting, "room": room.id} if room else {"setting": place, "room": ""}
    )
    # A thing's map came with its room.
    return fields | {"map": ""} if isinstance(part, AdventureThing) and part.room else fields


def fresh_id(adventure: Adventure, name: str, retired: Sequence[str]) -> str:
    """One that reads well in the adventure's file, and that no deleted part had."""
    stem = slug(name.encode("ascii", "ignore").decode())[:50] or "part"
    taken = {GOAL, *rerollable(adventure), *retired}
    candidates = chain([stem], (f"{stem}-{number}" for number in count(2)))
    return next(key for key in candidates if key not in taken)


def with_new_serial(adventure: Adventure, *parts: str) -> Any:
    """For each part or map that is added. It is drawn at random, since Undo would wind a counter back."""
    return revised(adventure, serials=adventure.serials | {part: f"s{token_hex(4)}" for part in parts})


def name_of(adventure: Adventure, piece: str) -> str:
    """A part or map by its name, or a field in words. One that is gone is called nothing."""
    if name := rerollable(adventure).get(piece):
        return name
    words = {"before": "history"}.get(piece, piece.replace("_", " "))
    return f"the {words}" if piece in Adventure.model_fields else ""


def without(adventure: Adventure, part: str) -> Any:
    """Without this part or map, and without every reference to it."""
    fields: dict[str, Any] = {"locked": [key for key in adventure.locked if key != part]}
    fields["serials"] = {key: serial for key, serial in adventure.serials.items() if key != part}
    if group_of(adventure, part) == "maps":
        fields["maps"] = {key: chart for key, chart in adventure.maps.items() if key != part}
        settings = (revised(s, map="", key="") if s.map == part else s for s in adventure.settings)
        fields["settings"] = [revised(s, region="", site="") if s.region == part else s for s in settings]
        fields["rooms"] = [revised(room, map="") if room.map == part else room for room in adventure.rooms]
        on_it = {one.id for one in adventure.things if adventure.map_of(one) == part}
        fields["things"] = [
            revised(one, map="", at=None) if one.id in on_it else one for one in adventure.things
        ]
        return revised(adventure, **fields)
    for group in GROUPS:
        fields[group] = [_forgetting(one, part) for one in getattr(adventure, group) if one.id != part]
    return revised(adventure, start="" if adventure.start == part else adventure.start, **fields)


def _forgetting(thing: BaseModel, part: str) -> Any:
    fields: dict[str, Any] = {}
    for name, value in thing:
        if name in LISTS_OF_IDS:
            fields[name] = [key for key in value if key != part]
        elif name in (*PLACE_IDS, *SINGLE_IDS) and value == part:
            fields[name] = ""
        elif name in ("checks", "files", "programs"):
            fields[name] = [_forgetting(row, part) for row in value]
        elif name == "foes":
            fields[name] = [foes for foes in value if foes.who != part]
    return revised(thing, **fields)


def label_of(chart: AnyMap, key: str) -> str:
    """A setting may give its key by label or by name."""
    named = (one.label for one in chart.keys if key.casefold() in (one.label.casefold(), one.name.casefold()))
    return key if any(one.label == key for one in chart.keys) else next(named, "")


def with_map(adventure: Adventure, part: str, chart: AnyMap) -> Any:
    """With this map changed. Settings follow a key that is renamed, and let go of one that is removed."""
    old, labels = adventure.maps[part], {key.label for key in chart.keys}
    settings = [
        revised(one, key=label if label in labels else "")
        if one.map == part and (label := label_of(old, one.key)) and label_of(chart, one.key) != label
        else one
        for one in adventure.settings
    ]
    settings = [
        revised(one, region="", site="") if one.region == part and not label_of(chart, one.site) else one
        for one in settings
    ]
    return revised(adventure, maps={**adventure.maps, part: chart}, settings=settings)
