"""Moving a token. In a fight that is the tracker's move; outside one, a character walks as far as it likes."""

from collections.abc import Sequence

from farstar import space
from farstar.adventure.maps import Cell, grid
from farstar.campaign.battlefield import fog, tokens
from farstar.campaign.battlefield.board import Board, map_in_use
from farstar.campaign.commands import fight_commands, map_commands
from farstar.campaign.core.context import CommandContext, system_of
from farstar.campaign.core.events import Announcement
from farstar.campaign.core.state import REFEREE, Campaign, NotAllowed
from farstar.campaign.fight import company, fighting
from farstar.campaign.fight.scenes import scene_of, scene_with, set_combatant
from farstar.campaign.things import alarms
from farstar.combat import combat_rules, has_fights, orders
from farstar.combat.battlefield import IN_A_METRE
from farstar.combat.model.fight import CONCEALED, PARTY
from farstar.combat.movement import MOVE
from farstar.combat.scene import Scene
from farstar.combat.ways import Path, clear_part
from farstar.dice import TypedRoller
from farstar.errors import RuleError

NO_WAY = "You can move only onto ground that you can see, and have a way to."
NO_TOKEN = "There is no such token on this map."


def move(context: CommandContext, command: map_commands.MoveToken) -> None:
    campaign, key = context.campaign, command.token
    if context.seat == REFEREE:
        _put(context, key, command.at)
        return
    campaign.must_command(context.seat, key)
    if not (board := Board.of(campaign)):
        map_in_use(campaign)
        raise RuleError(NO_TOKEN)
    if tokens.places(board).get(key) == command.at:
        return
    if campaign.fight and campaign.fight.running:
        if not any(one.id == key for one in campaign.fight.combatants):
            raise NotAllowed("A fight is on. Join it to move.")
        grid.check_cell(board.chart, command.at)
        order = orders.Act(actor=key, manoeuvre=MOVE, at=command.at)
        fighting.fighting(context, fight_commands.Fighting(order=order))
    elif key in tokens.places(board):
        walk(context, key, route(board, key, [command.at]))
    elif key in campaign.party:
        _come_in(context, board, key, command.at)
    else:
        raise RuleError(NO_TOKEN)


def route(board: Board, key: str, goals: Sequence[Cell]) -> Path:
    """A character's way to the nearest of these squares, as the players know the map. Raises NotAllowed."""
    campaign, places = board.campaign, tokens.places(board)
    taken, blocked = _in_the_way(board, key)
    if out := out_of_action(campaign, key):
        raise NotAllowed(f"{campaign.name_of(key)} is {out}.")
    if set(goals) == {places[key]}:
        raise RuleError(f"{campaign.name_of(key)} is there already.")
    if not (free := [at for at in goals if at not in taken]):
        raise RuleError("Someone is standing there.")
    if not (
        path := space.path(board.remembered_ground, places[key], free, blocked, tokens.known_ground(board))
    ):
        raise NotAllowed(NO_WAY if len(free) == len(goals) else "Someone is standing in the way.")
    return path


def _in_the_way(board: Board, key: str) -> tuple[set[Cell], set[Cell]]:
    """The squares of the others who can be seen standing, and those of the enemies among them."""
    campaign = board.campaign
    friends = {at for other, at in tokens.eyes(board).items() if other != key}
    if not (campaign.fight and campaign.fight.opponents):
        return friends, set()
    scene = Scene(*scene_of(campaign), TypedRoller([]))
    enemies = {
        one.at for one in scene.standing if one.at and one.foe and one.side != PARTY and not one.unseen
    }
    return friends | enemies, enemies


def out_of_action(campaign: Campaign, key: str) -> str:
    """What keeps a character from walking, such as being `unconscious`, if anything does."""
    if not has_fights(system_of(campaign)):
        return ""
    scene = Scene(*scene_with(campaign, company.calm(campaign, [key])), TypedRoller([]))
    return scene.out(scene.get(key))


def walk(context: CommandContext, key: str, planned: Path) -> None:
    """It stops at a door that has been shut since the party saw it, and at a foe whom they had not seen."""
    board, name = Board.needed(context.campaign), context.campaign.name_of(key)
    path = planned if board.ground is board.remembered_ground else clear_part(board.ground, planned)
    unknown = context.campaign.fight.combatants if context.campaign.fight else ()
    places = tokens.places(board)
    lurking = {places.get(one.id) for one in unknown if one.unknown}
    path = path[: next((count for count, at in enumerate(path) if count and at in lurking), len(path))]
    stop = "" if path == planned else ", and is stopped short"
    if (unwatched := alarms.short_of_alarms(context.campaign, key, path)) != path:
        path, stop = unwatched, ", and stops short of an alarm"
    if len(path) < 2:
        raise RuleError(f"Something is in {name}'s way.")
    tokens.store(context, {key: path[-1]})
    fog.lift_along(context, path)
    far = f"{length(board, path)} {unit_of(board.campaign)}"
    text = f"{name} walks {far}{stop}."
    context.tell(Announcement(kind="map", who="", text=text))
    context.own = True
    alarms.cross(context, key, path)
    _break_cover(context, key)


def _break_cover(context: CommandContext, key: str) -> None:
    state = company.state_of(context.campaign, key)
    if any(effect.kind == CONCEALED for effect in state.effects):
        effects = tuple(effect for effect in state.effects if effect.kind != CONCEALED)
        set_combatant(context, state.model_copy(update={"effects": effects}))


def length(board: Board, path: Path) -> int:
    """In the system's unit."""
    return int(space.length(board.ground, path) * IN_A_METRE.get(unit_of(board.campaign), 1) + 0.5)


def unit_of(campaign: Campaign) -> str:
    system = system_of(campaign)
    return combat_rules(system).distance_unit if has_fights(system) else "m"


def _come_in(context: CommandContext, board: Board, key: str, at: Cell) -> None:
    """A character who has no token yet may stand anywhere that a friend could walk to, or on any known ground."""
    known, friends = tokens.known_ground(board), tokens.eyes(board).values()
    if not (board.ground.holds(at) and known[at[1], at[0]]):
        raise NotAllowed(NO_WAY)
    if friends and not any(space.path(board.ground, friend, [at], (), known) for friend in friends):
        raise NotAllowed(NO_WAY)
    tokens.store(context, {key: at})
    context.tell(Announcement(kind="map", who="", text=f"{context.campaign.name_of(key)} comes in."))
    context.own = True


def _put(context: CommandContext, key: str, at: Cell) -> None:
    """The referee's hand, which neither walls nor turns hinder."""
    campaign, (name, chart), board = (
        context.campaign,
        map_in_use(context.campaign),
        Board.of(context.campaign),
    )
    fighting_now = {one.id for one in campaign.fight.combatants} if campaign.fight else set()
    if key not in ({*campaign.party, *fighting_now} if board else {tokens.PARTY_ON + name}):
        raise RuleError(NO_TOKEN)
    grid.check_cell(chart, at)
    if board and key in fighting_now:
        fighting.give(context, orders.Place(who=(key,), at=at))
        return
    if board and not board.ground.holds(at):
        raise RuleError("Nobody can stand there.")
    tokens.store(context, {key: at})
    who = campaign.name_of(key) if board else "The party"
    context.tell(Announcement(kind="map", who="", text=f"{who} is placed on the map."))
