"""Opening a room from its map, and stocking it without leaving its page."""

from itertools import count
from random import Random
from typing import Any

from django.http import HttpRequest
from pydantic import TypeAdapter

from farstar.adventure import maps
from farstar.adventure.maps import Cell, Interior, Key, PictureMap, Wilderness, grid
from farstar.adventure.maps.areas import floors
from farstar.adventure.maps.model import CORRIDOR, DOORS
from farstar.adventure.model import Adventure, Room
from farstar.adventure.places import rooms_on
from farstar.adventure.room_maps import with_rooms_drawn
from farstar.errors import RuleError
from farstar.web.opponents import picker
from farstar.web.server import forms
from farstar.web.things import lines
from farstar.web.workshop import edits
from farstar.web.workshop.versions import AdventureEdit, Version

_CELL: TypeAdapter[Cell] = TypeAdapter(Cell)


def place_in(adventure: Adventure, setting: str) -> dict[str, str]:
    """The fields of a new room of this setting, which takes the first number that is free."""
    home = next((one.map for one in adventure.settings if one.id == setting), "")
    taken = {room.key for room in adventure.rooms if room.setting == setting}
    taken |= {key.label for key in adventure.maps[home].keys} if home in adventure.maps else set()
    return {"setting": setting, "key": next(str(number) for number in count(1) if str(number) not in taken)}


def tap(request: HttpRequest, now: Version, part: str) -> AdventureEdit:
    """Opens the room at the form's `cell` of its `map`. If there is none yet, it makes one."""
    adventure, name = now.adventure, request.POST.get("map", "")
    chart, cell = edits.member(adventure, "maps", name), _CELL.validate_json(request.POST.get("cell", ""))
    if isinstance(chart, Wilderness):
        raise RuleError("A wilderness has no rooms.")
    grid.check_cell(chart, cell)
    label = next((label for label, floor in floors(chart).items() if cell in floor), "")
    if room := rooms_on(adventure, name).get(label):
        return AdventureEdit(adventure, "", room.id)
    chart = chart if label else _keyed(chart, cell)
    key = grid.key_of(chart, label) if label else chart.keys[-1]
    if room := rooms_on(edits.with_map(adventure, name, chart), name).get(key.label):
        # It was written before its map was, and has been waiting for a key with its number.
        placed = edits.with_map(adventure, name, maps.set_key(chart, key.at, room.name, key.label))
        return AdventureEdit(placed, f"placing {room.name}", room.id)
    # The key's note becomes the room's, so that there is only one place to look.
    adventure = edits.with_map(adventure, name, maps.set_key(chart, key.at, key.name, key.label, note=""))
    adventure, setting = _home(adventure, now, name, key)
    own_map = "" if edits.member(adventure, "settings", setting).map == name else name
    fields = {"setting": setting, "map": own_map, "key": key.label, "notes": key.note}
    adventure, made = _with_new(adventure, now, "rooms", key.name, fields)
    return AdventureEdit(adventure, f"adding {key.name}", made)


def _keyed(chart: Interior | PictureMap, cell: Cell) -> Any:
    sign = chart.rows[cell[1]][cell[0]] if isinstance(chart, Interior) else ""
    if isinstance(chart, Interior) and (cell not in grid.walkable(chart) or sign in DOORS.values()):
        raise RuleError("Tap the floor of a room.")
    label = maps.set_key(chart, cell, "Room").keys[-1].label
    return maps.set_key(chart, cell, f"{'Corridor' if sign == CORRIDOR else 'Room'} {label}", label)


def _home(adventure: Adventure, now: Version, name: str, key: Key) -> tuple[Adventure, str]:
    """The setting for a new room on this map: the one keyed to it, the map's own, or else a new one."""
    on_it = [one for one in adventure.settings if one.map == name]
    keyed = [one.id for one in on_it if edits.label_of(adventure.maps[name], one.key) == key.label]
    if homes := [
        *keyed,
        *(room.setting for room in rooms_on(adventure, name).values()),
        *(one.id for one in on_it),
    ]:
        return adventure, homes[0]
    return _with_new(adventure, now, "settings", adventure.maps[name].name, {"map": name})


def _with_new(
    adventure: Adventure, now: Version, group: str, name: str, fields: dict[str, Any]
) -> tuple[Adventure, str]:
    """With a new part, whose id is also given."""
    key = edits.fresh_id(adventure, name, now.retired)
    return edits.with_new_serial(
        edits.appended(adventure, [group], fields | {"id": key, "name": name}), key
    ), key


def add_foes(request: HttpRequest, now: Version, part: str) -> AdventureEdit:
    """So many of the form's `who`, or of a new one of the cast whom the picker makes, join the room's fight."""
    adventure, form, room = now.adventure, request.POST, _room(now, part)
    who = form.get("who", "")
    if "make" in form:
        made = picker.chosen_for(adventure.system, form)
        adventure, who = _with_new(adventure, now, "cast", form.get("name", "").strip() or made.name, {})
        foe = edits.revised(made, id=who, name=adventure.parts[who].name)
        adventure = edits.put(adventure, [*edits.path_of(adventure, who), "statistics"], foe)
    name = edits.member(adventure, "cast", who).name
    if not (fight := next((one.id for one in adventure.events if one.room == part and one.foes), "")):
        adventure, fight = _with_new(adventure, now, "events", f"{room.name[:68]}: the fight", {"room": part})
    foes = {"who": who, "count": forms.whole(form.get("count") or "1", "number of foes")}
    changed = edits.appended(adventure, [*edits.path_of(adventure, fight), "foes"], foes)
    return AdventureEdit(changed, f"putting {name} in {room.name}")


def add_event(request: HttpRequest, now: Version, part: str) -> AdventureEdit:
    return _stocked(now, part, "events", request.POST.get("name", ""), {})


def add_thing(request: HttpRequest, now: Version, part: str) -> AdventureEdit:
    return _stocked(
        now, part, "things", request.POST.get("name", ""), {"kind": request.POST.get("kind", "lock")}
    )


def add_loot(request: HttpRequest, now: Version, part: str) -> AdventureEdit:
    form = request.POST
    contents, money = lines.read("contents", form.get("contents", "")), form.get("credits") or "0"
    loot = {
        "kind": "container",
        "unlocked": True,
        "hidden": "hidden" in form or None,
        "contents": contents,
        "credits": forms.whole(money, "money"),
    }
    if not (contents or loot["credits"]):
        raise RuleError("Say what is there, or how much money.")
    return _stocked(now, part, "things", form.get("name", "").strip() or "Loot", loot)


def _stocked(now: Version, part: str, group: str, name: str, fields: dict[str, Any]) -> AdventureEdit:
    room = _room(now, part)
    changed, _ = _with_new(now.adventure, now, group, name.strip(), fields | {"room": room.id})
    return AdventureEdit(changed, f"putting {name.strip()} in {room.name}")


def draw(request: HttpRequest, now: Version, part: str) -> AdventureEdit:
    """New maps, of the form's `look`, for the rooms of the open setting."""
    setting = edits.member(now.adventure, "settings", part)
    changed = with_rooms_drawn(now.adventure, setting, request.POST.get("look", ""), Random(), now.retired)
    added = [key for key in changed.maps if key not in now.adventure.maps]
    return AdventureEdit(
        edits.with_new_serial(changed, *added), f"drawing the rooms of {setting.name}", added[0]
    )


def _room(now: Version, part: str) -> Room:
    room: Room = edits.member(now.adventure, "rooms", part)
    return room
