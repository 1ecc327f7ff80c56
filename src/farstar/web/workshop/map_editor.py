"""Making an adventure's maps, and the strokes of the map editor."""

from collections.abc import Mapping
from random import Random
from typing import Any

from django.http import HttpRequest, QueryDict
from pydantic import TypeAdapter

from farstar.adventure import maps
from farstar.adventure.maps import AnyMap, Cell, Interior, PictureMap, Tracing, Wilderness
from farstar.adventure.maps.generating import CLIMATES, LOOKS
from farstar.adventure.maps.grid import check_cell, key_of
from farstar.adventure.maps.model import DOORS, FLOOR, SQUARES, TERRAINS, VOID, WALL
from farstar.adventure.maps.tracing import as_picture
from farstar.adventure.model import Adventure
from farstar.errors import RuleError
from farstar.web.maps import making
from farstar.web.server import forms
from farstar.web.workshop import edits
from farstar.web.workshop.versions import AdventureEdit, Version

KINDS = {"looks": list(LOOKS), "climates": list(CLIMATES)}
# For a generated map that is given no names.
_ROOMS = ("Way in", "Store", "Quarters", "Far end")
_SITES = ("Start", "Halfway", "Journey's end")
_DOORS = [SQUARES[sign] for sign in DOORS.values()]
_CELLS: TypeAdapter[list[Cell]] = TypeAdapter(list[Cell])


def context(chart: AnyMap) -> dict[str, Any]:
    """What `workshop/editors/map.html` draws beside the map itself."""
    return {
        "tools": _tools(chart),
        "resize_label": "Lay a new grid" if isinstance(chart, PictureMap) else "Resize",
        "export_note": _export_note(chart),
    }


def _export_note(chart: AnyMap) -> str:
    players = "The players' version has no keys or notes"
    vtt = "Universal VTT leaves out keys, locks and which doors are secret."
    if isinstance(chart, Interior):
        return f"{players}, and nothing that lies behind a secret door. {vtt}"
    if isinstance(chart, PictureMap):
        return f"{players}. It shows the whole picture, unless that has both walls and secret doors. {vtt}"
    return f"{players}."


def _tools(chart: AnyMap) -> dict[str, dict[str, str]]:
    """What the editor offers, under headings: each brush with its label."""
    if isinstance(chart, PictureMap):
        return {}
    if isinstance(chart, Wilderness):
        return {"Terrain": {one.name: one.name for one in TERRAINS.values()}}
    rest = [name for name in maps.brushes(chart) if name not in _DOORS]
    things = [name for sign, name in SQUARES.items() if sign.islower()]
    return {
        "Ground": {"room": "whole room"} | {name: name for name in rest if name not in things},
        "Doors": {name: name for name in _DOORS},
        "Furniture": {name: name for name in things},
    }


def generate(request: HttpRequest, now: Version, part: str) -> AdventureEdit:
    """A new map, with a key for each of the form's settings and rooms."""
    form = request.POST
    settings = [one for one in now.adventure.settings if one.id in form.getlist("settings")]
    names = [one.name for one in settings] + [
        line.strip() for line in form.get("rooms", "").splitlines() if line.strip()
    ]
    kind, name = form.get("kind", ""), form.get("name", "").strip()
    chart: AnyMap
    if kind in CLIMATES:
        chart = maps.generate_wilderness(Random(), names or _SITES, name, climate=kind)
    else:
        chart = maps.generate_interior(kind, Random(), names or _ROOMS, name)
    return _added(now, chart, {one.id: str(n) for n, one in enumerate(settings, 1)})


def blank(request: HttpRequest, now: Version, part: str) -> AdventureEdit:
    kind, name = request.POST.get("kind", ""), request.POST.get("name", "").strip()
    chart: AnyMap
    if kind in LOOKS:
        cells = WALL if kind == "cave" else VOID
        chart = Interior.model_validate(
            {"name": name or kind.title(), "look": LOOKS[kind].look, "cells": cells}
        )
    else:
        chart = Wilderness(name=name or "Wilderness", cells=".")
    return _added(now, maps.resize(chart, *_size(request.POST)), {})


def from_file(request: HttpRequest, now: Version, part: str) -> AdventureEdit:
    read = making.uploaded(request)
    return _added(now, read.content, {}, tuple(f"Left out: {line}" for line in read.left_out))


def _added(
    now: Version, chart: AnyMap, keyed: Mapping[str, str], notices: tuple[str, ...] = ()
) -> AdventureEdit:
    adventure = now.adventure
    key = edits.fresh_id(adventure, f"{chart.name} map", now.retired)
    settings = [
        edits.revised(s, map=key, key=keyed[s.id]) if s.id in keyed else s for s in adventure.settings
    ]
    changed = edits.revised(adventure, maps={**adventure.maps, key: chart}, settings=settings)
    return AdventureEdit(edits.with_new_serial(changed, key), f"adding {chart.name}", key, notices)


def resize(request: HttpRequest, now: Version, part: str) -> AdventureEdit:
    chart = maps.resize(edits.member(now.adventure, "maps", part), *_size(request.POST))
    return AdventureEdit(edits.with_map(now.adventure, part, chart), f"resizing {chart.name}")


def _size(form: QueryDict) -> tuple[int, int]:
    return forms.whole(form.get("width", ""), "width"), forms.whole(form.get("height", ""), "height")


def remove_key(request: HttpRequest, now: Version, part: str) -> AdventureEdit:
    now.must_have(part, "keys", request.GET.get("row", ""))
    chart = maps.remove_key(edits.member(now.adventure, "maps", part), request.POST.get("label", ""))
    return AdventureEdit(edits.with_map(now.adventure, part, chart), f"removing a key from {chart.name}")


def stroke(form: QueryDict, now: Version, part: str) -> AdventureEdit:
    """One drag or tap. `tool` is a brush, `room`, `key`, or `key:` and the label of one to move."""
    chart, tool = edits.member(now.adventure, "maps", part), form.get("tool", "")
    if not (cells := _CELLS.validate_json(form.get("cells", ""))):
        raise RuleError("Choose a cell of the map.")
    for cell in cells:
        check_cell(chart, cell)
    if tool == "key":
        chart = maps.set_key(chart, cells[-1], form.get("name", "").strip() or "Unnamed")
    elif tool.startswith("key:"):
        now.must_have(part, "keys", form.get("row", ""))
        key = key_of(chart, tool.removeprefix("key:"))
        chart = maps.set_key(chart, cells[-1], key.name, key.label)
    elif isinstance(chart, PictureMap):
        raise RuleError("A picture takes only keys here. For the rest, press “Draw walls and doors”.")
    elif tool == "room" and isinstance(chart, Interior):
        chart = _room(chart, cells[0], cells[-1])
    else:
        chart = maps.paint(chart, cells, tool)
    return AdventureEdit(edits.with_map(now.adventure, part, chart), f"drawing on {chart.name}")


def picture(adventure: Adventure, part: str) -> PictureMap:
    return as_picture(edits.member(adventure, "maps", part))


def trace(tracing: Tracing, now: Version, part: str) -> AdventureEdit:
    chart = maps.traced(picture(now.adventure, part), tracing)
    return AdventureEdit(edits.with_map(now.adventure, part, chart), f"drawing on {chart.name}")


def _room(chart: Interior, corner: Cell, opposite: Cell) -> Any:
    """Floor, with walls round it. A door that is already in one of those walls stays."""
    (left, right), (top, bottom) = (sorted(pair) for pair in zip(corner, opposite, strict=True))
    box = {(x, y) for x in range(left, right + 1) for y in range(top, bottom + 1)}
    floor = {(x, y) for x, y in box if left < x < right and top < y < bottom}
    walls = [(x, y) for x, y in box - floor if chart.rows[y][x] not in DOORS.values()]
    return maps.paint(maps.paint(chart, floor, FLOOR), walls, WALL)
