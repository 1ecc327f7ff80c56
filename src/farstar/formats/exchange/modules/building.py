"""Adding a module that has been read to an adventure."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random
from typing import Any

from farstar.adventure.maps import Interior
from farstar.adventure.maps.model import DOORS
from farstar.adventure.model import GOAL, GROUPS, Adventure
from farstar.adventure.room_maps import with_rooms_drawn, with_stairs
from farstar.formats.exchange.common import validated
from farstar.formats.exchange.modules.model import Entry, Module, Section
from farstar.rules.limits import MAX_NAME
from farstar.rules.names import free_key, slug

_PLAIN_DOORS = str.maketrans(dict.fromkeys((DOORS["locked"], DOORS["secret"]), DOORS["door"]))
Fields = dict[str, Any]


def with_module(
    adventure: Adventure,
    module: Module,
    look: str = "",
    rng: Random | None = None,
    setting: str = "",
    retired: Sequence[str] = (),
) -> Adventure:
    """Each section becomes a setting, unless all go into the `setting` with this id. Raises FileError.

    With a `look`, each new setting gets a map. Into an adventure that had no settings, the last room is the goal.
    """
    build = _Building(adventure, module, retired)
    homes = [setting or build.setting(section) for section in module.sections]
    rooms = [
        [build.room(entry, home) for entry in one.rooms]
        for one, home in zip(module.sections, homes, strict=True)
    ]
    build.link(rooms)
    if not adventure.settings:
        rooms[-1][-1]["leads_to"] = [GOAL]
    before = "\n\n".join(filter(None, (adventure.before, module.before)))
    briefing = "\n\n".join(filter(None, (adventure.briefing, module.briefing)))
    fields = {group: [*getattr(adventure, group), *build.new[group]] for group in (*GROUPS, "tables")}
    if adventure.settings and not setting:
        last = adventure.settings[-1]
        fields["settings"][len(adventure.settings) - 1] = dict(last) | {
            "leads_to": [*last.leads_to, homes[0]]
        }
    built = validated(
        Adventure,
        dict(adventure) | fields | {"before": before, "briefing": briefing},
        "That is too much for an adventure",
    )
    for one in built.settings[len(adventure.settings) :] if look else ():
        built = with_rooms_drawn(built, one, look, rng or Random(), retired)
    return _as_the_text_has_it(built, built.maps.keys() - adventure.maps.keys())


class _Building:
    def __init__(self, adventure: Adventure, module: Module, retired: Sequence[str]) -> None:
        self.module, self.title = module, module.title or adventure.title
        self.taken = {GOAL, *Adventure.model_fields, *adventure.parts, *adventure.maps, *retired}
        self.new: dict[str, list[Any]] = {group: [] for group in (*GROUPS, "tables")}
        self.cast = {name: self._figure(name) for name in module.opponents}
        names = {table.name.casefold() for table in adventure.tables}
        self.tables = {}
        for table in module.tables:
            spare = (f"{table.name[:74]} {n}" if n > 1 else table.name for n in range(1, len(names) + 2))
            self.tables[table.name] = name = next(one for one in spare if one.casefold() not in names)
            names.add(name.casefold())
            self.new["tables"].append(table.model_copy(update={"name": name}))

    def _add(self, group: str, name: str, **fields: Any) -> Fields:
        key = free_key(slug(name.encode("ascii", "ignore").decode())[:50].strip("-_") or "part", self.taken)
        self.taken.add(key)
        self.new[group].append(part := {"id": key, "name": name[:MAX_NAME], **fields})
        return part

    def _figure(self, name: str) -> str:
        figure = self._add("cast", name, attitude="hostile")
        figure["statistics"] = self.module.opponents[name].model_copy(
            update={"id": figure["id"], "name": name}
        )
        return str(figure["id"])

    def _text(self, paragraphs: Sequence[str]) -> str:
        text = "\n\n".join(paragraphs)
        for old, new in self.tables.items():
            text = text.replace(f"the table “{old}”", f"the table “{new}”") if old != new else text
        return text

    def setting(self, section: Section) -> str:
        texts = {"look": self._text(section.opening.aloud), "features": self._text(section.opening.notes)}
        return str(self._add("settings", section.name or self.title, **texts)["id"])

    def room(self, entry: Entry, setting: str) -> Fields:
        texts = {"read_aloud": self._text(entry.aloud), "notes": self._text(entry.notes)}
        room = self._add("rooms", entry.name, setting=setting, key=entry.key, stairs=[], lift=[], **texts)
        if entry.foes:
            foes = [{"who": self.cast[name], "count": count} for name, count in entry.foes.items()]
            self._add("events", f"{entry.name[:68]}: the fight", room=room["id"], foes=foes)
        if entry.loot or entry.credits:
            loot = {"kind": "container", "unlocked": True, "contents": entry.loot, "credits": entry.credits}
            # Only the text says how it is come by. Players will read its name, so that has not the room's.
            self._add("things", f"Loot (room {entry.key})", room=room["id"], hidden=True, **loot)
        return room

    def link(self, rooms: list[list[Fields]]) -> None:
        """By the stairs and lifts that the text names. Each new setting also leads to the next."""
        anywhere = {room["key"]: room["id"] for level in rooms for room in level}
        for section, level in zip(self.module.sections, rooms, strict=True):
            # Stairs mostly go to another level, even if this one has a room of that number.
            others = {room["key"]: room["id"] for one in rooms if one is not level for room in one}
            for entry, room in zip(section.rooms, level, strict=True):
                for means, keys in (("stairs", entry.stairs), ("lift", entry.lift)):
                    ends = (others.get(key) or anywhere.get(key) for key in keys)
                    room[means] = list(dict.fromkeys(end for end in ends if end and end != room["id"]))[:50]
        for one, following in pairwise(self.new["settings"]):
            one["leads_to"] = [following["id"]]


def _as_the_text_has_it(adventure: Adventure, drawn: set[str]) -> Adventure:
    """The maps that were `drawn` get the text's stairs, and lose the locks and secret doors that it never had."""
    maps, linked = dict(adventure.maps), {key for one in adventure.rooms for key in (*one.stairs, *one.lift)}
    for name in drawn:
        if isinstance(plan := maps[name], Interior):
            maps[name] = plan.model_copy(update={"cells": plan.cells.translate(_PLAIN_DOORS)})
    for room in adventure.rooms:
        chart = maps.get(name := adventure.map_of(room))
        if name in drawn and isinstance(chart, Interior) and (room.id in linked or room.stairs or room.lift):
            maps[name] = with_stairs(chart, room.key)
    return adventure.model_copy(update={"maps": maps})
