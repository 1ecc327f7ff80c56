"""Where settings and rooms lie on the maps, and the ways from one room to another."""

from dataclasses import dataclass
from typing import Literal

from farstar.adventure.maps import Key, Wilderness
from farstar.adventure.model import Adventure, Room, Setting
from farstar.rules.names import fold


@dataclass(frozen=True)
class Way:
    by: Literal["stairs", "lift"]
    to: Room


def ways_from(adventure: Adventure, room: Room) -> list[Way]:
    """Its stairs and lifts, whichever end they were written at."""
    others = [one for one in adventure.rooms if one.id != room.id]
    stairs = (Way("stairs", one) for one in others if one.id in room.stairs or room.id in one.stairs)
    lifts = (Way("lift", one) for one in others if one.id in room.lift or room.id in one.lift)
    return [*stairs, *lifts]


def key_of_room(adventure: Adventure, room: Room) -> Key | None:
    """None for a room that is on no map with squares."""
    chart = adventure.maps.get(adventure.map_of(room))
    if not chart or isinstance(chart, Wilderness):
        return None
    return next((key for key in chart.keys if key.label.casefold() == room.key.casefold()), None)


def rooms_on(adventure: Adventure, name: str) -> dict[str, Room]:
    """By the label of its key, each room of the map with this id."""
    chart, homes = adventure.maps.get(name), {one.id for one in adventure.settings if one.map == name}
    if not chart or isinstance(chart, Wilderness):
        return {}
    labels = {key.label.casefold(): key.label for key in chart.keys}
    here = (one for one in adventure.rooms if one.map == name or (not one.map and one.setting in homes))
    return {labels[one.key.casefold()]: one for one in here if one.key.casefold() in labels}


def is_site_of(key: Key, setting: Setting, name: str) -> bool:
    """Whether this key, on the map with this id, marks the setting. One that names no key goes by its own name."""
    words = {fold(key.label), fold(key.name)} - {""}
    if setting.region == name and setting.site:
        return fold(setting.site) in words
    return (setting.map == name and fold(setting.key) in words) or fold(setting.name) in words


def sites_of(adventure: Adventure, setting: Setting) -> dict[str, Key]:
    """By the id of each wilderness that it is on, its key there."""
    return {
        name: key
        for name, chart in adventure.maps.items()
        if isinstance(chart, Wilderness)
        for key in reversed(chart.keys)
        if is_site_of(key, setting, name)
    }
