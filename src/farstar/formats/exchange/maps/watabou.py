"""Dungeons from Watabou's One Page Dungeon generator, with their keyed notes."""

import math
from collections.abc import Mapping, Set
from textwrap import shorten
from typing import Annotated

from pydantic import Field

from farstar.adventure.maps import Cell, Interior
from farstar.adventure.maps.editing import lettering
from farstar.adventure.maps.generating.floor_plan import Room
from farstar.adventure.maps.grid import around, sides, spread, within
from farstar.adventure.maps.model import FLOOR, MOST_KEYS, MOST_SIDE, VOID, WALL, Point
from farstar.errors import FileError
from farstar.formats.exchange.common import Converted, ForeignModel, counted_remarks, one_line, validated

_DOORS = {0: "/", 1: "+", 2: "/", 3: ">", 4: "L", 5: "+", 6: "S", 7: "L", 8: ">", 9: ">"}
_ENTRANCE = 3
_PILLAR, _WATER = "o", "~"
_MOST_FLOOR = 4 * MOST_SIDE * MOST_SIDE


class _Spot(ForeignModel):
    x: float
    y: float

    @property
    def cell(self) -> Cell:
        return math.floor(self.x), math.floor(self.y)


class _Rect(_Spot):
    w: Annotated[int, Field(ge=1, le=MOST_SIDE)]
    h: Annotated[int, Field(ge=1, le=MOST_SIDE)]
    rotunda: bool = False


class _Door(_Spot):
    type: int = 0
    dir: _Spot = Field(default_factory=lambda: _Spot(x=0, y=0))

    @property
    def beyond(self) -> _Spot:
        return _Spot(x=self.x + self.dir.x, y=self.y + self.dir.y)


class _Note(ForeignModel):
    text: str
    ref: str | int
    pos: _Spot


class _Dungeon(ForeignModel):
    title: str = ""
    story: str = ""
    rects: Annotated[list[_Rect], Field(min_length=1)]
    doors: list[_Door]
    notes: Annotated[list[_Note], Field(max_length=MOST_KEYS - 1)] = []
    columns: list[_Spot] = []
    water: list[_Spot] = []


def from_watabou(fields: object, source: str) -> Converted[Interior]:
    """The story becomes the note of a first key, E, at the entrance."""
    found = validated(_Dungeon, fields, f"{source} is not a Watabou dungeon")
    left, top = (min(rect.cell[axis] for rect in found.rects) - 1 for axis in (0, 1))
    width = max(rect.cell[0] + rect.w for rect in found.rects) - left + 1
    height = max(rect.cell[1] + rect.h for rect in found.rects) - top + 1
    if max(width, height) > MOST_SIDE or sum(rect.w * rect.h for rect in found.rects) > _MOST_FLOOR:
        raise FileError(f"{source} is larger than the limit of {MOST_SIDE} cells each way.")

    def cell(spot: _Spot) -> Cell:
        return spot.cell[0] - left, spot.cell[1] - top

    signs: dict[Cell, str] = {}
    middles: dict[Cell, Point] = {}
    for rect in found.rects:
        cut = (min(rect.w, rect.h) + 1) // 4 if rect.rotunda else 0
        box = Room(*cell(rect), rect.w, rect.h, cut)
        signs |= dict.fromkeys(box.cells, FLOOR)
        middles |= dict.fromkeys(box.cells, (box.x + box.width / 2, box.y + box.height / 2))
    signs |= {cell(spot): _WATER for spot in found.water if cell(spot) in signs}
    doors = [door for door in found.doors if cell(door) in signs]
    signs |= {cell(door): _DOORS.get(door.type, "+") for door in doors}
    # The key stands at the foot of the stairs, where it does not hide them.
    ways_in = (cell(spot) for door in doors if door.type == _ENTRANCE for spot in (door.beyond, door))
    start = next((one for one in ways_in if one in signs), min(signs))
    keys = [{"label": "E", "name": "Entrance", "at": start, "note": one_line(found.story, 20_000)}]
    notes = [note for note in found.notes if cell(note.pos) in signs]
    for note in sorted(notes, key=lambda note: str(note.ref).zfill(3)):
        words = one_line(note.text, 20_000)
        name = shorten(words[:200], 40, placeholder="…").rstrip(".") or "Room"
        keys.append({"label": str(note.ref), "name": name, "at": cell(note.pos), "note": words})
    clear = {
        start,
        *(cell(note.pos) for note in notes),
        *(near for door in doors for near in sides(cell(door))),
    }
    pillars = 0
    for column in found.columns:
        if square := _square_for((column.x - left, column.y - top), signs, middles, clear):
            signs[square] = _PILLAR
            pillars += 1
    walls = {near: WALL for one in signs for near in around(one)}
    name, cells = one_line(found.title, 80) or "Dungeon", lettering(walls | signs, width, height, VOID)
    chart = validated(Interior, {"name": name, "cells": cells, "keys": keys}, f"{source} cannot be a map")
    left_out = counted_remarks(
        (
            sum(door.type in (4, 7) for door in doors),
            "Portcullises and steel doors, which are now locked doors",
        ),
        (sum(rect.rotunda for rect in found.rects), "The curve of round rooms, which now have eight sides"),
        (pillars, "The exact places of columns, which now stand in squares"),
        (len(found.columns) - pillars, "Columns with no square to stand in that leaves the way clear"),
        (len(found.doors) - len(doors), "Doors outside the dungeon"),
        (len(found.notes) - len(notes), "Notes outside the dungeon"),
    )
    return Converted(chart, left_out)


def _square_for(
    column: Point, signs: Mapping[Cell, str], middles: Mapping[Cell, Point], clear: Set[Cell]
) -> Cell | None:
    """A column stands where four squares meet. It takes the one nearest the walls, so that aisles stay open."""
    xs, ys = ({math.floor(at), math.ceil(at) - 1} for at in column)
    free = [
        (x, y)
        for x in sorted(xs)
        for y in sorted(ys)
        if signs.get((x, y)) in (FLOOR, _WATER) and (x, y) not in clear
    ]
    free.sort(key=lambda square: -math.dist(middles[square], (square[0] + 0.5, square[1] + 0.5)))
    return next((square for square in free if _can_walk_round(square, signs)), None)


def _can_walk_round(square: Cell, signs: Mapping[Cell, str]) -> bool:
    ring = {near for near in around(square) if signs.get(near, _PILLAR) != _PILLAR}
    beside = [near for near in sides(square) if near in ring]
    return spread(beside[:1], within(ring)).keys() >= set(beside)
