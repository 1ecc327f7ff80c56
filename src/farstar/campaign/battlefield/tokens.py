"""Where the tokens stand, and the layout that they give a fight."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from farstar.adventure import maps
from farstar.adventure.maps import Cell, Wilderness, grid
from farstar.adventure.maps.model import TERRAINS
from farstar.campaign.battlefield.board import UNPLAYED, Board
from farstar.campaign.core.context import CommandContext
from farstar.campaign.core.sites import PARTY_TOKEN, Marker
from farstar.campaign.core.state import REFEREE, Campaign
from farstar.combat import Layout, placing
from farstar.combat.battlefield import view_from
from farstar.combat.model.fight import PARTY
from farstar.rules.character.model import Character
from farstar.rules.identity_cache import cached_by_identity
from farstar.space import Mask
from farstar.systems import system_of

# Outdoors the party is one token, whose key is this and the map's.
PARTY_ON = f"{PARTY_TOKEN} on "


def standing(campaign: Campaign) -> dict[str, Cell]:
    """The tokens that are stored for the map in use."""
    chart, key = campaign.chart, campaign.map_key
    return {
        who: one.at
        for who, one in campaign.tokens.items()
        if chart and one.map == key and grid.on_map(chart, one.at)
    }


def terrain(campaign: Campaign) -> str:
    """The name of what the party stands on, if a map of hexes is in use."""
    chart = campaign.chart
    if isinstance(chart, Wilderness) and (at := standing(campaign).get(PARTY_ON + campaign.map_key)):
        return TERRAINS[chart.rows[at[1]][at[0]]].name
    return ""


def places(board: Board) -> dict[str, Cell]:
    """Where the party and the foes stand. In a fight, and on the table's own maps, every character has a place."""
    campaign, fight = board.campaign, board.campaign.fight
    party, fighting = campaign.party, [one.id for one in fight.combatants] if fight else []
    present = {*party, *fighting}
    stored = {key: at for key, at in board.site.left.items() if key in party} | standing(campaign)
    found = {key: placing.nearest_open(board.ground, at) for key, at in stored.items() if key in present}
    needed = fight.characters if fight and fight.phase != "over" else []
    needed = [*party, *needed] if board.key in campaign.maps else needed
    if missing := [key for key in dict.fromkeys(needed) if key not in found]:
        near = next((at for key, at in found.items() if key in party), None) or way_in(board)
        found |= zip(
            missing, placing.around(board.ground, near, len(missing), set(found.values())), strict=True
        )
    return found


def way_in(board: Board) -> Cell:
    """The map's entrance or, if it has none, a square with room round it."""
    ground = board.doors_open()
    return ground.memo.recall("way in", lambda: maps.entrance(board.chart) or placing.in_the_open(ground))


def lookers(campaign: Campaign) -> tuple[str, ...]:
    """The party shares its sight, and its allies' too. The dead see nothing, unless nobody else is left."""
    party, others = campaign.party, campaign.fight.combatants if campaign.fight else ()
    allies = (
        one.id for one in others if one.group and (one.side == PARTY or one.companion) and not one.hidden
    )
    return (*([key for key, one in party.items() if not _dead(one)] or party), *allies)


@cached_by_identity(8, lambda dead, character: 30_000)
def _dead(character: Character) -> bool:
    return any(pool.beyond_help for pool in system_of(character).pools(character)[:1])


def eyes(board: Board) -> dict[str, Cell]:
    """Where the `lookers` stand."""
    found = places(board)
    return {key: found[key] for key in lookers(board.campaign) if key in found}


def cameras(board: Board) -> tuple[Cell, ...]:
    """The squares of those that the party is looking through."""
    campaign = board.campaign
    if not (watched := [key for key, state in campaign.thing_states.items() if state.watched]):
        return ()
    things = (thing for thing in map(campaign.things.get, watched) if thing)
    squares = (one.at for one in things if one.at and campaign.map_of(one) == board.key)
    return tuple(placing.nearest_open(board.ground, at) for at in squares if grid.on_map(board.chart, at))


def viewpoints(board: Board) -> list[Cell]:
    """Every square from which the players see."""
    return [*eyes(board).values(), *cameras(board)]


def in_sight(board: Board) -> Mask:
    """The squares that the players see now."""
    view = view_from(board.ground, viewpoints(board))
    return view if _yet_to_look(board) else view & board.explored


def _yet_to_look(board: Board) -> bool:
    """The fog of a campaign from an earlier release has not yet been lifted by sight."""
    return board.fog == "sight" and board.key not in board.campaign.sites


def layout(board: Board, seat: str) -> Layout:
    """The map for an order from this seat. A player's routes go by what the players know."""
    found, looking, lenses = places(board), lookers(board.campaign), cameras(board)
    veiled = ~board.explored
    if board.fog == "sight":
        # Whatever comes into view is seen, but for what the referee has hidden from the view that they have now.
        view = view_from(board.ground, (*(found[key] for key in looking if key in found), *lenses))
        veiled &= view & (not _yet_to_look(board))
    whole = Layout(board.ground, found, looking, board.doors_open, veiled, cameras=lenses)
    if seat == REFEREE:
        return whole
    return replace(whole, explored=known_ground(board), remembered=board.remembered_ground)


def known_ground(board: Board) -> Mask:
    """All that the players have seen of the map."""
    is_in_use = board.key == board.campaign.map_key
    return board.explored | in_sight(board) if is_in_use and _yet_to_look(board) else board.explored


def store(context: CommandContext, moved: Mapping[str, Cell]) -> None:
    """Stands these tokens on the map in use. A character's place on another is kept for its return."""
    for key, at in moved.items():
        campaign = context.campaign
        was, now = campaign.tokens.get(key), Marker(map=campaign.map_key, at=at)
        if was == now:
            continue
        if was and was.map != now.map and key in campaign.characters and was.map in campaign.charts:
            site = campaign.sites.get(was.map, UNPLAYED)
            context.put("sites", was.map, site.model_copy(update={"left": site.left | {key: was.at}}))
        context.put("tokens", key, now)


def gather(context: CommandContext, keys: Iterable[str], around: Cell) -> None:
    """Stands these on the free squares nearest to `around`."""
    board, keys = Board.needed(context.campaign), list(keys)
    taken = {at for key, at in standing(context.campaign).items() if key not in keys}
    store(context, dict(zip(keys, placing.around(board.ground, around, len(keys), taken), strict=True)))
