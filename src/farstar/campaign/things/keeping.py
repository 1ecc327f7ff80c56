"""Storing what has been done to a thing. What follows from it is for `consequences`."""

from typing import Any

from farstar.campaign.battlefield.board import UNPLAYED
from farstar.campaign.core.context import CommandContext
from farstar.campaign.core.own_things import MAX_THINGS, OwnThing
from farstar.campaign.core.state import Campaign
from farstar.campaign.journal.noting import Journal
from farstar.campaign.things.around import DOOR, PERSON, WALL, Around
from farstar.combat.machines.workpieces import NO_THING
from farstar.combat.model.surroundings import HERE
from farstar.combat.model.things import UNTOUCHED, Thing, ThingState
from farstar.combat.workpiece import Workpiece
from farstar.errors import RuleError


def take_up(campaign: Campaign, key: str) -> Workpiece:
    """A working copy, to change and then `store`."""
    lent = Around(campaign).find(key)
    if not lent or lent.state.gone:
        raise RuleError(NO_THING)
    return Workpiece.of(key, lent)


def change(context: CommandContext, key: str, **changes: Any) -> None:
    piece = take_up(context.campaign, key)
    piece.set(**changes)
    store(context, piece)


def store(context: CommandContext, piece: Workpiece, on_map: str = "") -> None:
    """A door's lock is kept by its map, and a person's attitude by the journal."""
    key, state, on_map = piece.key, piece.state, on_map or context.campaign.map_key
    if piece.was is None:
        add(context, key, piece.thing, **place(context.campaign, piece.at))
    if key.startswith((DOOR, WALL)):
        site = context.campaign.sites.get(on_map, UNPLAYED)
        held = site.structures | {key: state.model_copy(update={"overcome": False})}
        structures = {name: one for name, one in held.items() if one != UNTOUCHED and not _is_breach(one)}
        context.put("sites", on_map, site.model_copy(update={"structures": structures}))
    elif key.startswith(PERSON):
        _note_attitude(context, key.removeprefix(PERSON), state)
        _put(context, key, state.model_copy(update={"attitude": None, "identified": False}))
    elif key != HERE:
        _put(context, key, state)
    context.worked_on.append((on_map, piece))


def _is_breach(state: ThingState) -> bool:
    return bool(state.damage and state.damage.broken == "total")


def _put(context: CommandContext, key: str, state: ThingState) -> None:
    context.put("thing_states", key, None if state == UNTOUCHED else state)


def _note_attitude(context: CommandContext, entry: str, state: ThingState) -> None:
    if state.identified:
        person = Journal.of(context.campaign).seen_by("")[entry]
        context.put("journal", entry, person.changed(attitude=state.attitude))


def place(campaign: Campaign, at: tuple[int, int] | None) -> dict[str, Any]:
    """The fields of a thing that is left here: on a square of the map in use, or else in the setting."""
    playing = campaign.adventure.id if campaign.adventure else ""
    if at or campaign.laid:
        return {"map": campaign.map_key, "at": at, "adventure": "" if campaign.laid else playing}
    setting = campaign.story.setting if campaign.story else ""
    return {"setting": setting, "adventure": playing if setting else ""}


def add(context: CommandContext, key: str, thing: Thing, **fields: Any) -> None:
    own = context.campaign.own_things
    if key not in own and len(own) >= MAX_THINGS:
        raise RuleError(f"A table keeps at most {MAX_THINGS} things of its own. Remove one first.")
    written = {name: value for name, value in thing if name in OwnThing.model_fields}
    context.put("own_things", key, OwnThing.model_validate(written | fields | {"id": key}))


def forget(context: CommandContext, key: str) -> None:
    context.put("own_things", key, None)
    context.put("thing_states", key, None)


def forget_adventure(context: CommandContext, adventure: str) -> None:
    """Drops the things that were left on its ground."""
    for key, thing in context.campaign.own_things.items():
        if thing.adventure == adventure:
            forget(context, key)
