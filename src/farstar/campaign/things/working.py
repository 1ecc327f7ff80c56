"""A job on a thing at the table: who may know of the thing, and getting to it."""

from farstar import space
from farstar.adventure.maps import Cell, PictureMap, grid
from farstar.campaign.battlefield import doors, tokens
from farstar.campaign.battlefield.board import Board
from farstar.campaign.commands import fight_commands
from farstar.campaign.core.context import CommandContext, system_of
from farstar.campaign.core.state import REFEREE, Campaign
from farstar.campaign.fight import fighting
from farstar.campaign.fight.scenes import scene_of
from farstar.campaign.things import keeping
from farstar.campaign.things.around import Around
from farstar.combat import combat_rules, manoeuvres, orders
from farstar.combat.fighter import Fighter
from farstar.combat.machines.workpieces import NO_THING, of_robot
from farstar.combat.model.surroundings import FOE, Lent
from farstar.combat.scene import Scene
from farstar.combat.workpiece import Workpiece
from farstar.dice import TypedRoller
from farstar.errors import RuleError


def robots(campaign: Campaign, seat: str) -> dict[str, Fighter]:
    """Those among the combatants and companions that this seat can see, by their keys as things."""
    if not (campaign.fight or campaign.companions):
        return {}
    fighters = Scene(*scene_of(campaign), TypedRoller([])).fighters
    return {
        FOE + one.id: one for one in fighters if one.kind == "robot" and (seat == REFEREE or not one.unseen)
    }


def piece_of(campaign: Campaign, seat: str, key: str) -> Workpiece:
    """A robot in the fight, or else the thing of this key."""
    if robot := robots(campaign, seat).get(key):
        return of_robot(combat_rules(system_of(campaign)).machines, robot)
    return keeping.take_up(campaign, key)


def must_know(campaign: Campaign, seat: str, key: str) -> None:
    """One that is unfound, or elsewhere, gets the same refusal as none at all."""
    if key.startswith(FOE):
        known = key in robots(campaign, seat)
    else:
        around = Around(campaign)
        lent = around.find(key)
        known = bool(lent and not lent.state.gone and around.is_here(key) and (lent.known or seat == REFEREE))
    if not known:
        raise RuleError(NO_THING)


def give_order(context: CommandContext, command: fight_commands.Fighting) -> None:
    """Any order to the tracker. For a job on a map, the actor first goes to the thing."""
    order = command.order
    if isinstance(order, orders.Act) and order.thing:
        context.campaign.must_command(context.seat, order.actor)
        must_know(context.campaign, context.seat, order.thing)
        if not _get_there(context, order):
            return
    fighting.fighting(context, command)


def _get_there(context: CommandContext, order: orders.Act) -> bool:
    """False if it is stopped on the way. The referee's characters need no way there."""
    campaign, referee = context.campaign, context.seat == REFEREE
    around = Around(campaign)
    board, lent = around.board, around.find(order.thing)
    if not (board and lent and lent.at) or lent.state.linked:
        return True
    offered = manoeuvres(*scene_of(campaign, context.seat), order.actor, referee, order.thing)
    if not any(one.id == order.manoeuvre and one.beside and not one.barred for one in offered):
        return True
    stand, squares = tokens.places(board).get(order.actor), handles(around, board, lent, lent.at)
    if stand in squares or (not stand and (referee or order.actor not in campaign.party)):
        return True
    if referee and not (order.actor in campaign.party and _has_a_way(board, stand, squares)):
        return True
    return doors.go_to(context, order.actor, squares)


def _has_a_way(board: Board, start: Cell | None, squares: list[Cell]) -> bool:
    fight = board.campaign.fight
    known = tokens.known_ground(board)
    return bool(
        start and not (fight and fight.running) and space.path(board.ground, start, squares, (), known)
    )


def handles(around: Around, board: Board, lent: Lent, at: Cell) -> list[Cell]:
    """The squares from which a thing can be worked on. For an alarm, those include some that it does not watch."""
    ground, (x, y) = board.ground, at
    if lent.thing.kind == "lock" and (door := around.door_at(at)):
        return doors.handles(board, door)
    if lent.thing.kind == "alarm":
        near = ((x + dx, y + dy) for dx in range(-2, 3) for dy in range(-2, 3))
        return [one for one in near if ground.holds(one) and space.field_of_view(ground, one)[y, x]]
    parted = isinstance(board.chart, PictureMap) and lent.thing.kind != "wall"
    beside = (one for one in (at, *grid.around(at)) if ground.holds(one))
    return [one for one in beside if not parted or space.neighbours(ground, one, at)]
