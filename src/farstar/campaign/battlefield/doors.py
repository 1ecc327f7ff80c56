"""Opening, closing and locking doors."""

import math
from itertools import compress

from farstar.adventure.maps import Cell, grid
from farstar.adventure.maps.doors import Door, DoorState
from farstar.adventure.maps.ground import ground_of
from farstar.campaign.battlefield import fog, tokens, walking
from farstar.campaign.battlefield.board import Board
from farstar.campaign.commands import fight_commands, map_commands
from farstar.campaign.core.context import CommandContext
from farstar.campaign.core.events import EVERYONE, Announcement
from farstar.campaign.core.sites import packed
from farstar.campaign.core.state import REFEREE, NotAllowed
from farstar.campaign.fight import fighting
from farstar.campaign.fight.scenes import scene_of
from farstar.campaign.things import alarms
from farstar.combat import forbidden, orders
from farstar.combat.movement import MOVE
from farstar.errors import RuleError
from farstar.space import neighbours

NO_DOOR = "There is no such door."
# In squares: one must stand nearer than this to its middle to work a door.
ARM = 1.5


def known_doors(board: Board) -> dict[str, Door]:
    """Those that the players know of."""
    shown = fog.doors_shown(board, tokens.known_ground(board))
    return {key: door for key, door in compress(board.doors.items(), shown) if not board.is_wall(door)}


def handles(board: Board, door: Door) -> list[Cell]:
    """The squares from which it can be worked: those next to it, with no wall between."""
    bare, sides = ground_of(board.chart, frozenset()), fog.sides_of(door)
    near = {at for side in sides for at in (side, *grid.around(side)) if board.ground.holds(at)}
    close = (at for at in near if math.dist((at[0] + 0.5, at[1] + 0.5), door.middle) < ARM)
    beside = (at for at in close if door.ends or at != door.at)
    return sorted(at for at in beside if any(neighbours(bare, at, side) for side in sides))


def set_door(context: CommandContext, command: map_commands.SetDoor) -> None:
    board = Board.needed(context.campaign)
    if context.seat != REFEREE:
        _by_a_player(context, board, command)
        return
    if command.door not in board.doors:
        raise RuleError(NO_DOOR)
    if (was := board.state(command.door)) == command.state:
        raise RuleError(f"That door is {was} already.")
    # A lock is turned out of anyone's sight.
    if "open" in (was, command.state):
        swing(context, command.door, command.state, f"A door {'opens' if was != 'open' else 'closes'}.")
    else:
        _change(context, command.door, command.state)
    if "locked" in (was, command.state):
        text = "locked a door" if command.state == "locked" else "unlocked a door"
        context.tell(Announcement(to=REFEREE, kind="map", who=context.speaker, text=text))


def swing(context: CommandContext, key: str, state: DoorState, text: str) -> None:
    """Opens or shuts a door. Players read `text` only if they see it happen."""
    before = Board.needed(context.campaign)
    door = before.doors[key]
    _change(context, key, state)
    board = Board.needed(context.campaign)
    if any(before.ground.holds(at) and not board.ground.holds(at) for at in tokens.places(before).values()):
        raise RuleError("Someone is standing in the doorway.")
    if before.is_wall(door) and state == "open":
        context.put("found", board.key, packed(board.chart, board.found | {door.at}))
    seen = fog.shows(before, tokens.in_sight(before), door)
    context.tell(Announcement(to=EVERYONE if seen else REFEREE, kind="map", who="", text=text))


def learn(context: CommandContext, key: str) -> None:
    """The players know a door to be as it is, since they have worked its lock."""
    _change(context, key, Board.needed(context.campaign).state(key), tried=True)


def _change(context: CommandContext, key: str, state: DoorState, tried: bool = False) -> None:
    """The players go on remembering it as it was, until they see or have `tried` it."""
    board = Board.needed(context.campaign)
    thought, looks = state if tried else board.remembered(key), "closed" if state == "locked" else state
    # A door that was known to be locked is no longer, so that it gets another try.
    thought = "closed" if thought == "locked" and state != "locked" else thought
    doors = {
        k: v for k, v in (board.site.doors | {key: state}).items() if k != key or v != board.doors[key].state
    }
    remembered = {k: v for k, v in (board.site.remembered | {key: thought}).items() if k != key or v != looks}
    context.put("sites", board.key, board.site.model_copy(update={"doors": doors, "remembered": remembered}))


def _by_a_player(context: CommandContext, board: Board, command: map_commands.SetDoor) -> None:
    if not (door := known_doors(board).get(command.door)):
        raise RuleError(NO_DOOR)
    if command.state == "locked":
        raise NotAllowed(f"Only the {context.system.referee} can lock a door.")
    if (board.remembered(command.door) == "open") == (command.state == "open"):
        raise RuleError(f"That door is {command.state} already.")
    key = command.by or _nearest_own(context, board, door)
    name = context.character(key).name
    arrived = go_to(context, key, handles(board, door))
    board = Board.needed(context.campaign)
    if not arrived or (board.state(command.door) == "open") == (command.state == "open"):
        if not context.told:
            raise RuleError(f"That door is {command.state} already.")
    elif board.state(command.door) == "locked":
        _change(context, command.door, "locked", tried=True)
        context.tell(Announcement(kind="map", who="", text=f"{name} tries a door. It is locked."))
    else:
        verb = "opens" if command.state == "open" else "closes"
        swing(context, command.door, command.state, f"{name} {verb} a door.")
        if command.state == "open":
            alarms.door_opened(context, door.at)


def _nearest_own(context: CommandContext, board: Board, door: Door) -> str:
    places, own = tokens.places(board), context.campaign.commanded_by(context.seat)
    if not (placed := [key for key in own if key in places]):
        raise RuleError("You have no character on this map.")
    return min(placed, key=lambda key: (bool(_not_now(context, key)), math.dist(places[key], door.at)))


def _not_now(context: CommandContext, key: str) -> str:
    campaign = context.campaign
    if out := walking.out_of_action(campaign, key):
        return f"{campaign.name_of(key)} is {out}."
    if not (campaign.fight and campaign.fight.running):
        return ""
    return forbidden(*scene_of(campaign), orders.EndTurn(who=key), [key])


def go_to(context: CommandContext, key: str, squares: list[Cell]) -> bool:
    """Takes a character to one of these squares, if it is not on one yet, and says whether it arrived."""
    campaign, board = context.campaign, Board.needed(context.campaign)
    if why := _not_now(context, key):
        raise NotAllowed(why)
    if key not in tokens.places(board):
        raise RuleError(walking.NO_TOKEN)
    context.own = True
    if tokens.places(board)[key] in squares:
        return True
    path = walking.route(board, key, squares)
    if campaign.fight and campaign.fight.running:
        fighting.fighting(
            context, fight_commands.Fighting(order=orders.Act(actor=key, manoeuvre=MOVE, at=path[-1]))
        )
    else:
        walking.walk(context, key, path)
    return tokens.standing(context.campaign)[key] in squares
