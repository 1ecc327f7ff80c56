"""Findings on references that lead nowhere, and on tables, terrains and maps."""

from collections.abc import Container, Iterable, Iterator

from farstar.adventure.leads import leads_of
from farstar.adventure.maps import Wilderness, connected
from farstar.adventure.maps.model import TERRAINS
from farstar.adventure.model import GOAL, Adventure, Part, Room
from farstar.adventure.places import key_of_room
from farstar.adventure.review.finding import Finding, called, kind_of
from farstar.adventure.spellings import TERRAIN_NAMES
from farstar.adventure.tables import clashes, link_faults
from farstar.rules.names import either


def reference_findings(adventure: Adventure) -> Iterator[Finding]:
    yield from dict.fromkeys(_dangling(adventure))
    yield from _tables(adventure)
    yield from _terrains(adventure)
    yield from _maps(adventure)
    yield from _rooms(adventure)


def _dangling(adventure: Adventure) -> Iterator[Finding]:
    parts = adventure.parts
    settings, events, cast = (
        {part.id for part in group} for group in (adventure.settings, adventure.events, adventure.cast)
    )
    places = {GOAL, *settings, *events, *(clue.id for clue in adventure.clues)}

    def missing(
        part: Part | None, verb: str, keys: Iterable[str], known: Container[str], wanted: str
    ) -> Iterator[Finding]:
        for key in keys:
            if key and key not in known:
                found = parts.get(key)
                if found:
                    article = "an" if wanted in ("event", "alarm") else "a"
                    why = f"that is the {kind_of(found)} “{found.name}”, not {article}"
                else:
                    why = "there is no such"
                message = f"{called(part) if part else 'The adventure'} {verb} “{key}”, but {why} {wanted}."
                yield Finding("error", "dangling-reference", message, part.id if part else "")

    yield from missing(None, "starts in", [adventure.start], settings, "setting")
    for lead in leads_of(adventure):
        to_an_event = lead.how in ("random", "countdown")
        known, wanted = (events, "event") if to_an_event else (places, "setting, event or clue")
        if lead.target not in known:
            yield from missing(parts[lead.source], "leads to", [lead.target], known, wanted)
    for setting in adventure.settings:
        yield from missing(setting, "is on the map", [setting.map, setting.region], adventure.maps, "map")
    rooms = {room.id for room in adventure.rooms}
    for room in adventure.rooms:
        yield from missing(room, "is part of", [room.setting], settings, "setting")
        yield from missing(room, "is on the map", [room.map], adventure.maps, "map")
        yield from missing(room, "has stairs or a lift to", [*room.stairs, *room.lift], rooms, "room")
    for inside in adventure.furnishings:
        yield from missing(inside, "is in", [inside.room], rooms, "room")
    for event in adventure.events:
        yield from missing(event, "is set in", [event.setting], settings, "setting")
        yield from missing(
            event, "calls for", [*event.cast, *(f.who for f in event.foes)], cast, "cast member"
        )
    for one in adventure.random_events:
        yield from missing(one, "is rolled in", one.settings, settings, "setting")
    things = adventure.things
    ids = {kind: {one.id for one in things if kind in ("thing", one.kind)} for kind in ("thing", "alarm")}
    timers = {one.id for one in adventure.countdowns}
    for thing in things:
        yield from missing(thing, "is in", [thing.setting], settings, "setting")
        yield from missing(thing, "is on the map", [thing.map], adventure.maps, "map")
        yield from missing(thing, "is wired to", [thing.alarm], ids["alarm"], "alarm")
        yield from missing(thing, "is fired by", [thing.timer], timers, "countdown")
        yield from missing(thing, "is fixed to", [thing.target], ids["thing"], "thing")
        yield from missing(
            thing, "sets off", thing.sets_off, {*ids["thing"], *timers, *events}, "thing, countdown or event"
        )
        controlled = (key for program in thing.programs for key in program.controls)
        yield from missing(thing, "controls", controlled, ids["thing"], "thing")
    met = {*places, *cast, *rooms, *(one.id for one in (*adventure.random_events, *things))} - {GOAL}
    wanted = "setting, event, clue, cast member or random event"
    for countdown in adventure.countdowns:
        yield from missing(countdown, "is started by", countdown.started_by, met, wanted)
        yield from missing(countdown, "is stepped by", countdown.stepped_by, met, wanted)
        yield from missing(countdown, "is stopped by", countdown.stopped_by, met | {GOAL}, wanted)


def _tables(adventure: Adventure) -> Iterator[Finding]:
    for fault in clashes(adventure.tables):
        yield Finding("error", "broken-table", f"{fault[0].upper()}{fault[1:]}.")
    for fault in link_faults(adventure.tables):
        yield Finding("warning", "broken-table", f"{fault[0].upper()}{fault[1:]}, so it reads as text.")
    names = {table.name.casefold() for table in adventure.tables}
    for one in adventure.random_events:
        if one.table and one.table.casefold() not in names:
            message = f"{called(one)} rolls on “{one.table}”, but there is no such table."
            yield Finding("error", "broken-table", message, one.id)
        elif not (one.table or one.event or one.text.strip()):
            yield Finding(
                "warning", "empty-random-event", f"{called(one)} does not say what happens.", one.id
            )


def _terrains(adventure: Adventure) -> Iterator[Finding]:
    country = [chart for chart in adventure.maps.values() if isinstance(chart, Wilderness)]
    drawn = {terrain.name for sign, terrain in TERRAINS.items() if any(sign in one.cells for one in country)}
    for one in adventure.random_events:
        if unknown := [f"“{name}”" for name in dict.fromkeys(one.terrains) if name not in TERRAIN_NAMES]:
            message = (
                f"{called(one)} is rolled in {either(unknown, 'and')}, but a terrain is "
                f"{either(TERRAIN_NAMES)}."
            )
            yield Finding("error", "unknown-terrain", message, one.id)
        elif one.terrains and drawn.isdisjoint(one.terrains):
            message = f"{called(one)} is rolled in {either(one.terrains)}, which no wilderness map has."
            yield Finding("warning", "unmapped-terrain", message, one.id)


def _maps(adventure: Adventure) -> Iterator[Finding]:
    keys = {}
    for key, chart in adventure.maps.items():
        keys[key] = {text.casefold() for one in chart.keys for text in (one.label, one.name)}
        if not connected(chart):
            message = f"Part of the map “{chart.name}” is cut off: no way leads there from the rest."
            yield Finding("warning", "unconnected-map", message, key)
    for setting in adventure.settings:
        for key, label in ((setting.map, setting.key), (setting.region, setting.site)):
            if label and key in keys and label.casefold() not in keys[key]:
                name = adventure.maps[key].name
                message = f"{called(setting)} is at “{label}”, but the map “{name}” has no such key."
                yield Finding("error", "dangling-reference", message, setting.id)


def _rooms(adventure: Adventure) -> Iterator[Finding]:
    taken: dict[tuple[str, str], Room] = {}
    for room in adventure.rooms:
        chart, key = adventure.maps.get(name := adventure.map_of(room)), key_of_room(adventure, room)
        if not room.setting:
            yield Finding("error", "no-setting", f"{called(room)} is part of no setting.", room.id)
        if chart and not key and not isinstance(chart, Wilderness):
            message = f"{called(room)} has no key on “{chart.name}”, so it comes up only if you pick it."
            yield Finding("warning", "misplaced-room", message, room.id)
        elif key and (first := taken.setdefault((name, key.label), room)) is not room:
            message = f"{called(room)} and “{first.name}” are both at key {key.label}."
            yield Finding("warning", "misplaced-room", message, room.id)
