"""What follows from any change on the map: everyone has a place, the fog lifts, and foes come into sight."""

from farstar.campaign.battlefield import fog, rooms, tokens
from farstar.campaign.battlefield.board import Board
from farstar.campaign.core.context import CommandContext
from farstar.campaign.core.events import Announcement
from farstar.campaign.core.state import REFEREE, Campaign
from farstar.campaign.fight.scenes import brew, lurkers, report, scene_of, set_fight
from farstar.combat import look, off_the_map
from farstar.rules.names import either

# The parts of a campaign that bear on who stands where, and what they see.
_PARTS = (
    "tokens",
    "sites",
    "fights",
    "owners",
    "maps",
    "laid",
    "adventures",
    "stories",
    "revealed",
    "found",
    "thing_states",
)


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
            rooms.notice(context, before)
    context.settled = context.campaign


def _leave(context: CommandContext, before: Campaign) -> None:
    """A fight that goes on keeps its distances, on the line or on the next map."""
    if (fight := before.fight) and fight.phase != "over" and fight == context.campaign.fight:
        set_fight(context, off_the_map(*scene_of(before)))
        if unmet := [one.name for one in fight.combatants if one.unmet]:
            text = f"Never seen on that map, and so hidden until you reveal them: {either(unmet, 'and')}."
            context.tell(Announcement(to=REFEREE, kind="fight", who="", text=text))


def _look_about(context: CommandContext, was: Board | None) -> None:
    board = Board.needed(context.campaign)
    tokens.store(context, tokens.places(board))
    same_map = was and was.key == board.key and was.key in was.campaign.sites and was.fog == board.fog
    eyes = tokens.viewpoints(board)
    if eyes and not (was and same_map and was.ground is board.ground and tokens.viewpoints(was) == eyes):
        context.put("sites", board.key, Board.needed(context.campaign).site)
        fog.lift(context)
    if board.key in context.campaign.sites:
        fog.notice_doors(context)
    _meet(context)


def _meet(context: CommandContext) -> None:
    board, fight = Board.needed(context.campaign), context.campaign.fight
    if not fight:
        return
    places, over = tokens.places(board), fight.phase == "over"
    unmet = {one.id: places[one.id] for one in fight.combatants if one.unmet and one.id in places}
    sight = tokens.in_sight(board) if unmet else None
    sighted = {key for key, (x, y) in unmet.items() if sight is not None and sight[y, x]}
    if not sighted and (over or all(one.id in places for one in fight.combatants)):
        return
    unfought = lurkers(context.campaign) if over else {}
    outcome = look(*scene_of(context.campaign))
    set_fight(context, outcome.fight)
    report(context, outcome.reports)
    # As when a map is cleared room by room.
    if sighted & unfought.keys():
        brew(context, unfought)
