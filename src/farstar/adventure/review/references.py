"""Findings on references that lead nowhere, and on tables and maps."""

from collections.abc import Container, Iterable, Iterator

from farstar.adventure.leads import leads_of
from farstar.adventure.maps import connected
from farstar.adventure.model import GOAL, Adventure, Part
from farstar.adventure.review.finding import KINDS, Finding, called
from farstar.adventure.tables import clashes, link_faults


def reference_findings(adventure: Adventure) -> Iterator[Finding]:
    yield from dict.fromkeys(_dangling(adventure))
    yield from _tables(adventure)
    yield from _maps(adventure)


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
                    article = "an" if wanted == "event" else "a"
                    why = f"that is the {KINDS[type(found)]} “{found.name}”, not {article}"
                else:
                    why = "there is no such"
                message = f"{called(part) if part else 'The adventure'} {verb} “{key}”, but {why} {wanted}."
                yield Finding("error", "dangling-reference", message, part.id if part else "")

    yield from missing(None, "starts in", [adventure.start], settings, "setting")
    for lead in leads_of(adventure):
        known, wanted = (events, "event") if lead.how == "random" else (places, "setting, event or clue")
        if lead.target not in known:
            yield from missing(parts[lead.source], "leads to", [lead.target], known, wanted)
    for setting in adventure.settings:
        yield from missing(setting, "is on the map", [setting.map], adventure.maps, "map")
    for event in adventure.events:
        yield from missing(event, "is set in", [event.setting], settings, "setting")
        yield from missing(
            event, "calls for", [*event.cast, *(f.who for f in event.foes)], cast, "cast member"
        )
    for one in adventure.random_events:
        yield from missing(one, "is rolled in", one.settings, settings, "setting")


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


def _maps(adventure: Adventure) -> Iterator[Finding]:
    keys = {}
    for key, chart in adventure.maps.items():
        keys[key] = {text.casefold() for one in chart.keys for text in (one.label, one.name)}
        if not connected(chart):
            message = f"Part of the map “{chart.name}” is cut off: no way leads there from the rest."
            yield Finding("warning", "unconnected-map", message, key)
    for setting in adventure.settings:
        if setting.key and setting.map in keys and setting.key.casefold() not in keys[setting.map]:
            name = adventure.maps[setting.map].name
            message = f"{called(setting)} is at “{setting.key}”, but the map “{name}” has no such key."
            yield Finding("error", "dangling-reference", message, setting.id)
