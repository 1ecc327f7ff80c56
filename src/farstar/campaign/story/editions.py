"""Carrying the party's progress over to a newer copy of the adventure in play."""

from collections.abc import Iterable
from math import dist, floor

from farstar.adventure import edition_matching
from farstar.adventure.edition_matching import Move
from farstar.adventure.maps import AnyMap, Cell, PictureMap, Wilderness, grid
from farstar.adventure.maps.doors import DoorState, Plan, doors_of
from farstar.adventure.model import GOAL, Adventure
from farstar.campaign.battlefield import choosing
from farstar.campaign.core.context import CommandContext
from farstar.campaign.core.events import Announcement
from farstar.campaign.core.sites import Marker, Site, packed, unpacked
from farstar.campaign.core.state import NOW, REFEREE
from farstar.rules.names import either

_MOST_NAMED = 8


def take_in(context: CommandContext, old: Adventure | None, new: Adventure | None) -> None:
    """Progress stays with what is still the same thing, and with nothing else. `new` is None for no successor."""
    campaign, same_maps = context.campaign, set()
    played = {
        *campaign.revealed,
        *campaign.found,
        *campaign.sites,
        *(one.map for one in campaign.tokens.values()),
    }
    for name in sorted(played - campaign.maps.keys()):
        if old and new and (moves := edition_matching.same_ground(old, new, name)):
            _carry_map(context, name, old.maps[name], new.maps[name], *moves)
            same_maps.add(name)
        else:
            choosing.clear(context, name)
    same = edition_matching.same_parts(old, new) if old and new else set()
    if fight := campaign.fight:
        staged = tuple(key for key in fight.staged if key in same)
        context.put("fights", NOW, fight.model_copy(update={"staged": staged}))
    if old and new and (story := campaign.story):
        lost = [old.maps[name].name for name in campaign.revealed if name in old.maps.keys() - same_maps]
        if story.map not in same_maps and not edition_matching.same_ground(old, new, story.map):
            context.update_story(map="")
        _report(context, [*_carry_story(context, old, new, same), *lost])


def _carry_story(context: CommandContext, old: Adventure, new: Adventure, same: set[str]) -> list[str]:
    """Returns the names of what no longer counts as told or played."""
    story, rows = context.running()[1], edition_matching.same_rows(old, new)

    def kept(keys: Iterable[str]) -> tuple[str, ...]:
        return tuple(key for key in keys if key in same)

    context.update_story(
        setting=story.setting if story.setting in same else "",
        told=kept(story.told),
        sprung=kept(story.sprung),
        done=kept(story.done),
        used=tuple(rows.get(mark, mark) for mark in story.used if mark in rows or mark in same),
        awarded=story.awarded and edition_matching.same_serial(old, new, GOAL),
    )
    reached = {*story.told, *story.done}
    return [part.name for key, part in old.parts.items() if key in reached and key not in same]


def _report(context: CommandContext, names: list[str]) -> None:
    if not (names := [f"“{name}”" for name in dict.fromkeys(names)]):
        return
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [f"{len(names) - _MOST_NAMED + 1} more"]
    text = f"set aside the party's progress with what is gone or replaced: {either(names, 'and')}"
    context.tell(Announcement(to=REFEREE, kind="table", who=context.speaker, text=text))


def _carry_map(
    context: CommandContext, name: str, was: AnyMap, now: AnyMap, onward: Move, back: Move
) -> None:
    campaign = context.campaign
    if name in campaign.revealed:
        seen = unpacked(was, campaign.revealed[name])
        context.put(
            "revealed", name, packed(now, (c for c in grid.all_cells(now) if _moved(c, back) in seen))
        )
    if name in campaign.found:
        doors = _doors(was, unpacked(was, campaign.found[name]), onward)
        context.put("found", name, packed(now, (cell for cell in doors if grid.on_map(now, cell))))
    if name in campaign.sites and not (isinstance(was, Wilderness) or isinstance(now, Wilderness)):
        context.put("sites", name, _carried_site(campaign.sites[name], was, now, onward))
    for key, marker in campaign.tokens.items():
        if marker.map == name:
            at = _moved(marker.at, onward)
            context.put("tokens", key, Marker(map=name, at=at) if grid.on_map(now, at) else None)


def _carried_site(site: Site, was: Plan, now: Plan, onward: Move) -> Site:
    """A door keeps its state where the new map has one of the same kind in its place."""

    def carried(states: dict[str, DoorState]) -> dict[str, DoorState]:
        pairs = ((doors_of(was)[key], state) for key, state in states.items() if key in doors_of(was))
        return {
            key: state
            for old, state in pairs
            for key, new in doors_of(now).items()
            if (old.state, old.secret) == (new.state, new.secret)
            and dist(onward(*old.middle), new.middle) < 0.1
        }

    left = {key: at for key, cell in site.left.items() if grid.on_map(now, at := _moved(cell, onward))}
    return Site(doors=carried(site.doors), remembered=carried(site.remembered), left=left, fog=site.fog)


def _doors(was: AnyMap, found: set[Cell], onward: Move) -> list[Cell]:
    if not isinstance(was, PictureMap):
        return [_moved(cell, onward) for cell in found]
    # A door on a picture need not lie in the middle of its square.
    moved = (door.model_copy(update={"ends": [onward(*end) for end in door.ends]}) for door in was.doors)
    return [after.at for door, after in zip(was.doors, moved, strict=True) if door.at in found]


def _moved(cell: Cell, move: Move) -> Cell:
    x, y = move(cell[0] + 0.5, cell[1] + 0.5)
    return floor(x), floor(y)
