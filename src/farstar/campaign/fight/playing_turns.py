"""Playing the turns that were proposed for foes, all as one event."""

import math

from farstar.adventure.maps import Cell
from farstar.campaign.battlefield import doors, settling, tokens
from farstar.campaign.battlefield.board import Board
from farstar.campaign.commands import fight_commands
from farstar.campaign.core.context import CommandContext
from farstar.campaign.fight.fighting import give
from farstar.campaign.fight.scenes import scene_of
from farstar.combat import PlannedTurn, orders, preview, propose, view
from farstar.combat.scene import Scene
from farstar.dice import TypedRoller
from farstar.errors import RuleError

# How often one turn is planned afresh: for further attacks, or for what lies behind a door.
MOST_PLANS = 8


def play_turns(context: CommandContext, command: fight_commands.PlayTurns) -> None:
    if not any(_may_play(context, command.round, turn.actor) for turn in command.turns):
        raise RuleError("Those turns have been played already.")
    was_decided = _decided(context)
    for turn in command.turns:
        if any(act and act.actor != turn.actor for act in (turn.move, turn.action)):
            raise RuleError("A turn holds only what its own actor does.")
        _play(context, command.round, turn)
        if _decided(context) and not was_decided:
            break


def _decided(context: CommandContext) -> bool:
    return view(*scene_of(context.campaign), referee=True).decided


def _may_play(context: CommandContext, number: int, key: str) -> bool:
    scene = Scene(*scene_of(context.campaign), TypedRoller([]))
    one = scene.find(key)
    return bool(
        scene.phase == "fighting" and scene.round == number and one and scene.able(one) and not one.state.done
    )


def _play(context: CommandContext, number: int, turn: PlannedTurn) -> None:
    key = turn.actor
    for _ in range(MOST_PLANS):
        if not _may_play(context, number, key):
            return
        if not _follow(context, number, turn) or not _may_play(context, number, key):
            break
        was_peaceful, turn = not turn.action, propose(*scene_of(context.campaign), [key])[0].turn
        # An attack on what lies behind a door was in no proposal, so the turn stays open for the next.
        if was_peaceful and turn.action:
            return
        # Once it has attacked, all that is left to it is any further attack.
        if not turn.action and _has_acted(context, key):
            break
    if _may_play(context, number, key):
        give(context, orders.EndTurn(who=key))


def _follow(context: CommandContext, number: int, turn: PlannedTurn) -> bool:
    """Does what can still be done of a turn, and says whether it should then be planned afresh."""
    for act in filter(None, (turn.move, turn.action)):
        if not _may_play(context, number, turn.actor):
            return False
        if _overtaken(context, act):
            return True
        give(context, act)
    if turn.opens and _may_play(context, number, turn.actor):
        _open(context, turn.actor, turn.opens)
    return bool(turn.action or turn.opens)


def _overtaken(context: CommandContext, act: orders.Act) -> bool:
    """Whether an earlier turn has felled its target, or made it impossible."""
    rules, fight, characters = scene_of(context.campaign)
    scene = Scene(rules, fight, characters, TypedRoller([]))
    fallen = any((one := scene.find(key)) and scene.out(one) for key in act.targets[:1])
    return fallen or bool(preview(rules, fight, characters, act, referee=True).refusal)


def _has_acted(context: CommandContext, key: str) -> bool:
    return any(one.acted for one in scene_of(context.campaign)[1].combatants if one.id == key)


def _open(context: CommandContext, key: str, beyond: Cell) -> None:
    """Opens the door on the way to this square, unless another has opened it first."""
    board = Board.needed(context.campaign)
    here, aim = tokens.places(board).get(key), (beyond[0] + 0.5, beyond[1] + 0.5)
    closed = {
        k: door for k, door in board.doors.items() if board.state(k) == "closed" and not board.is_wall(door)
    }
    nearest = min(closed, key=lambda k: math.dist(closed[k].middle, aim), default=None)
    if nearest and here in doors.handles(board, closed[nearest]):
        doors.swing(context, nearest, "open", "A door opens.")
        settling.settle(context)
