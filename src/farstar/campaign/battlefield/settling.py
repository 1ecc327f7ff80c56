"""What follows from any change on the map: everyone has a place, the fog lifts, and foes come into sight."""

from farstar.campaign.battlefield import fog, tokens
from farstar.campaign.battlefield.board import Board
from farstar.campaign.core.context import CommandContext
from farstar.campaign.core.state import Campaign
from farstar.campaign.fight.scenes import report, scene_of, set_fight
from farstar.combat import look, off_the_map

# The parts of a campaign that bear on who stands where, and what they see.
_PARTS = ("tokens", "sites", "fights", "owners", "maps", "laid", "adventures", "stories", "revealed", "found")


def settle(context: CommandContext) -> None:
    """Catches up with whatever the command has changed since this was last called."""
    before, now = context.settled, context.campaign
    if all(getattr(before, part) is getattr(now, part) for part in _PARTS):
        return
    was, board = Board.of(before), Board.of(now)
    if context.undoes:
        # An undo puts back a state that was settled. Only a door that has changed since shows anything new.
        if was and board and was.key == board.key and was.ground is not board.ground:
            _look_about(context, was)
    else:
        if was and was.key != now.map_key:
            _leave(context, before)
        if board:
            _look_about(context, was)
    context.settled = context.campaign


def _leave(context: CommandContext, before: Campaign) -> None:
    """A fight that goes on keeps its distances, on the line or on the next map."""
    if (fight := before.fight) and fight.phase != "over" and fight == context.campaign.fight:
        flat = off_the_map(*scene_of(before))
        if not Board.of(context.campaign):
            # With no walls, nothing keeps a foe out of sight.
            states = tuple(one.model_copy(update={"unmet": False}) for one in flat.combatants)
            flat = flat.model_copy(update={"combatants": states})
        set_fight(context, flat)


def _look_about(context: CommandContext, was: Board | None) -> None:
    board = Board.needed(context.campaign)
    tokens.store(context, tokens.places(board))
    same_map = was and was.key == board.key and was.key in was.campaign.sites and was.fog == board.fog
    eyes = tokens.eyes(board)
    if eyes and not (was and same_map and was.ground is board.ground and tokens.eyes(was) == eyes):
        context.put("sites", board.key, Board.needed(context.campaign).site)
        fog.lift(context)
    if board.key in context.campaign.sites:
        fog.notice_doors(context)
    _meet(context)


def _meet(context: CommandContext) -> None:
    board, fight = Board.needed(context.campaign), context.campaign.fight
    if not fight or fight.phase == "over":
        return
    places, unmet = tokens.places(board), [one.id for one in fight.combatants if one.unmet]
    if all(one.id in places for one in fight.combatants):
        sight = tokens.in_sight(board) if unmet else None
        if sight is None or not any(sight[places[key][1], places[key][0]] for key in unmet):
            return
    outcome = look(*scene_of(context.campaign))
    set_fight(context, outcome.fight)
    report(context, outcome.reports)
