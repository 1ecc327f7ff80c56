"""Keeping a map's doors and walls in step with the things that stand for them."""

from farstar.adventure.maps.doors import DoorState
from farstar.adventure.model import PlacedThing
from farstar.campaign.battlefield import doors
from farstar.campaign.battlefield.board import Board
from farstar.campaign.core.context import CommandContext
from farstar.campaign.things.around import Around
from farstar.combat.workpiece import Workpiece


def fit(context: CommandContext) -> None:
    """A lock that is newly put on a door locks it."""
    before, now = context.before, context.campaign
    if before.adventures is now.adventures and before.own_things is now.own_things:
        return
    resumed = any(now.adventure and one.adventure == now.adventure.id for one in before.pauses.values())
    had = before.things if _same_adventure(context) else before.own_things
    for key, thing in now.things.items():
        was = had.get(key)
        if (
            thing.kind != "lock"
            or not thing.at
            or resumed
            or (was and (was.kind, was.at) == ("lock", thing.at))
        ):
            continue
        around = Around(context.campaign, now.map_of(thing))
        board, door = around.board, around.door_at(thing.at)
        if board and door and around.square_of(thing) and board.state(door.id) == "closed":
            _set(context, board, door.id, "locked")


def _same_adventure(context: CommandContext) -> bool:
    before, now = context.before.adventure, context.campaign.adventure
    return (before and before.id) == (now and now.id)


def follow(context: CommandContext, on_map: str, piece: Workpiece) -> None:
    """Opens, locks or blasts the door or wall that this piece is, if it is one."""
    thing, was = piece.thing, piece.was
    if thing.kind not in ("lock", "wall") or not was:
        return
    at = thing.at if isinstance(thing, PlacedThing) else piece.at
    key = context.campaign.map_of(thing) if isinstance(thing, PlacedThing) else on_map
    around = Around(context.campaign, key)
    if not (at and key and (board := around.board)):
        return
    door, site = around.door_at(at), board.site
    if piece.dead == "wrecked" and not (was.damage and was.damage.broken == "total"):
        if thing.kind == "wall":
            context.put("sites", key, site.model_copy(update={"breaches": (*site.breaches, at)}))
        elif door:
            context.put("sites", key, site.model_copy(update={"blown": (*site.blown, door.id)}))
    elif door and piece.state.overcome != was.overcome:
        state: DoorState = "open" if piece.state.overcome else "locked"
        if key == context.campaign.map_key and "open" in (state, board.state(door.id)):
            doors.swing(context, door.id, state, f"A door {'opens' if state == 'open' else 'closes'}.")
        else:
            _set(context, board, door.id, state)
        if key == context.campaign.map_key:
            doors.learn(context, door.id)


def _set(context: CommandContext, board: Board, door: str, state: DoorState) -> None:
    context.put("sites", board.key, board.site.model_copy(update={"doors": board.site.doors | {door: state}}))
