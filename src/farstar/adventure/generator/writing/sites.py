"""Writing a site out as a setting, with its map, rooms, events, things and clues."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import groupby
from random import Random

from farstar.adventure.generator.material import phrases
from farstar.adventure.generator.story import REGION, Place
from farstar.adventure.generator.writing.draft import Draft, Scope
from farstar.adventure.generator.writing.events import add_clue, add_event
from farstar.adventure.generator.writing.things import add_thing
from farstar.adventure.maps import Interior, generate_interior
from farstar.adventure.maps.editing import changed
from farstar.adventure.model import Room, Setting
from farstar.adventure.room_maps import with_stairs
from farstar.rules.limits import MAX_NAME
from farstar.rules.names import capitalised


def scope_of(
    place: Place, ids: Mapping[str, str] | None = None, words: Mapping[str, str] | None = None
) -> Scope:
    site = place.site
    own = [*site.clues, *(one.id for one in site.things), *(one.id for one in site.events if one.id)]
    own += [f"{one.id}-timer" for one in site.events if one.timer]
    named = {key: f"{place.id}-{key}" for key in own}
    return Scope(place.tell.given(words or {}), place, named | dict(ids or {}), place.people)


def event_ids(place: Place) -> list[str]:
    return [f"{place.id}-{scene.id or f'event-{n}'}" for n, scene in enumerate(place.site.events, 1)]


def add_site(draft: Draft, place: Place, scope: Scope, told: Mapping[str, str] | None = None) -> None:
    """`told` has any of the setting's texts that its shape gives. A clue that the shape has named is left to it."""
    site = place.site
    _add_setting(draft, place, scope, told or {})
    _add_rooms(draft, place, scope)
    for key, scene in zip(event_ids(place), site.events, strict=True):
        add_event(draft, key, scene, scope)
    for thing in site.things:
        add_thing(draft, scope.ids[thing.id], thing, scope)
    for key, clue in site.clues.items():
        if scope.ids[key] == f"{place.id}-{key}":
            add_clue(draft, scope.ids[key], clue, scope)


def _add_setting(draft: Draft, place: Place, scope: Scope, told: Mapping[str, str]) -> None:
    site, tell, number = place.site, scope.tell.given(place.way), draft.story.places.index(place)
    label, outdoors = str(number + 1), bool(draft.story.country)
    when = phrases()["when-outdoors" if outdoors else "when"] if number else phrases()["opening-when"]
    texts = {"purpose": site.purpose, "when": when, "look": site.look, "features": site.features}
    texts |= {"inhabitants": _introduced(draft, place, site.inhabitants), **told}
    where = {"map": REGION, "key": label} if outdoors else {}
    if site.rooms:
        where = {"map": f"{place.id}-map", "key": "1"} | (
            {"region": REGION, "site": label} if outdoors else {}
        )
    fields = {name: tell(text) for name, text in texts.items()} | where
    onward = draft.named(site.onward, scope)
    draft.settings.append(
        Setting.model_validate({"id": place.id, "name": place.name, "leads_to": onward, **fields})
    )


def _introduced(draft: Draft, place: Place, text: str) -> str:
    """With the full name and role of each person first met here."""
    for slot in {*draft.story.people, *place.people} - {"villain"}:
        text = text.replace(f"<{slot}>", f"<{slot}.full> (<{slot}.role>)", 1)
    return text


def _add_rooms(draft: Draft, place: Place, scope: Scope) -> None:
    levels = [
        list(rooms) for _, rooms in groupby(enumerate(place.rooms, 1), lambda pair: bool(pair[1].below))
    ]
    for depth, level in enumerate(levels):
        name, names = f"{place.id}-{'lower-' if depth else ''}map", tuple(room.name for _, room in level)
        chart = _laid_out(place.site.map, draft.story.facts.salt(f"{name}/layout"), names)
        keys = [
            dict(key) | {"label": str(number)} for key, (number, _) in zip(chart.keys, level, strict=True)
        ]
        chart = changed(chart, keys=keys, name=f"{place.name[:68]}, below" if depth else place.name)
        foot = level[0][0]
        draft.maps[name] = with_stairs(chart, str(foot if depth else level[-1][0])) if levels[1:] else chart
        for number, room in level:
            above = {room.below: [f"{place.id}-room-{foot - 1}"]} if depth and number == foot else {}
            fields = {
                "id": f"{place.id}-room-{number}",
                "name": room.name,
                "setting": place.id,
                "key": str(number),
            }
            texts = {"read_aloud": scope.tell(room.say), "notes": scope.tell(room.note)}
            draft.rooms.append(
                Room.model_validate({**fields, **texts, "map": name if depth else "", **above})
            )


def add_region(draft: Draft) -> None:
    story = draft.story
    if story.country:
        keys = tuple(
            key.model_copy(
                update={"name": place.name, "note": f"Landmark: {place.mark}." if place.mark else ""}
            )
            for key, place in zip(story.country.chart.keys, story.places, strict=True)
        )
        name = capitalised(story.words["region"])[:MAX_NAME]
        draft.maps[REGION] = story.country.chart.model_copy(update={"name": name, "keys": keys})


@lru_cache(maxsize=64)
def _laid_out(look: str, salt: str, rooms: tuple[str, ...]) -> Interior:
    return generate_interior(look, Random(salt), rooms)
