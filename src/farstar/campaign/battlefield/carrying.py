"""Carrying what play has done to a map over to a changed copy of it."""

from math import dist, floor

from farstar.adventure.edition_matching import Move
from farstar.adventure.maps import AnyMap, Cell, PictureMap, Wilderness, grid
from farstar.adventure.maps.doors import Door, DoorState, Plan, doors_of
from farstar.campaign.core.context import CommandContext
from farstar.campaign.core.sites import Marker, Site, packed, unpacked
from farstar.campaign.core.state import NOW


def carry_map(context: CommandContext, name: str, was: AnyMap, now: AnyMap, onward: Move, back: Move) -> None:
    """Fog, doors, tokens and smoke stay on the same ground. `onward` takes a point of the old map to the new."""
    campaign = context.campaign
    if name in campaign.revealed:
        seen = unpacked(was, campaign.revealed[name])
        context.put(
            "revealed", name, packed(now, (c for c in grid.all_cells(now) if _moved(c, back) in seen))
        )
    if name in campaign.found:
        doors = _found(was, now, unpacked(was, campaign.found[name]), onward)
        context.put("found", name, packed(now, (cell for cell in doors if grid.on_map(now, cell))))
    if name in campaign.sites and not (isinstance(was, Wilderness) or isinstance(now, Wilderness)):
        context.put("sites", name, _carried_site(campaign.sites[name], was, now, onward))
    for key, marker in campaign.tokens.items():
        if marker.map == name:
            at = _moved(marker.at, onward)
            context.put("tokens", key, Marker(map=name, at=at) if grid.on_map(now, at) else None)
    if (fight := campaign.fight) and fight.areas and name == campaign.map_key:
        moved = (area.model_copy(update={"at": _moved(area.at, onward)}) for area in fight.areas)
        areas = tuple(area for area in moved if grid.on_map(now, area.at))
        context.put("fights", NOW, fight.model_copy(update={"areas": areas}))


def _carried_site(site: Site, was: Plan, now: Plan, onward: Move) -> Site:
    def carried(states: dict[str, DoorState]) -> dict[str, DoorState]:
        pairs = ((doors_of(was)[key], state) for key, state in states.items() if key in doors_of(was))
        return {new.id: state for old, state in pairs for new in _successors(old, now, onward)}

    left = {key: at for key, cell in site.left.items() if grid.on_map(now, at := _moved(cell, onward))}
    doors = {"doors": carried(site.doors), "remembered": carried(site.remembered)}
    blasted = {
        "breaches": tuple(at for cell in site.breaches if grid.on_map(now, at := _moved(cell, onward))),
        "blown": tuple(carried(dict.fromkeys(site.blown, "open"))),
    }
    return site.model_copy(update={**doors, **blasted, "left": left})


def _successors(old: Door, now: Plan, onward: Move) -> list[Door]:
    """A door is still the same one where the new map has one of the same kind in its place."""
    middle = onward(*old.middle)
    return [
        new
        for new in doors_of(now).values()
        if (old.state, old.secret) == (new.state, new.secret) and dist(middle, new.middle) < 0.1
    ]


def _found(was: AnyMap, now: AnyMap, found: set[Cell], onward: Move) -> list[Cell]:
    if not (isinstance(was, PictureMap) and isinstance(now, PictureMap)):
        return [_moved(cell, onward) for cell in found]
    # A door on a picture need not lie in the middle of its square.
    doors = (door for door in doors_of(was).values() if door.secret and door.at in found)
    return [new.at for old in doors for new in _successors(old, now, onward)]


def _moved(cell: Cell, move: Move) -> Cell:
    x, y = move(cell[0] + 0.5, cell[1] + 0.5)
    return floor(x), floor(y)
