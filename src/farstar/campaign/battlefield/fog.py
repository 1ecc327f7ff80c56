"""What the players have seen of the map: by their own eyes, or by the referee's hand."""

from typing import cast

import numpy as np
from numpy.typing import NDArray

from farstar import space
from farstar.adventure import maps
from farstar.adventure.leads import first_key
from farstar.adventure.maps import AnyMap, Cell, Interior, Wilderness, grid
from farstar.adventure.maps.doors import Door, Plan, bytes_held, doors_of
from farstar.adventure.maps.model import DOORS
from farstar.campaign.battlefield import tokens
from farstar.campaign.battlefield.board import Board, map_in_use, revealed
from farstar.campaign.commands import map_commands
from farstar.campaign.core.context import CommandContext
from farstar.campaign.core.events import Announcement
from farstar.campaign.core.sites import packed, packed_mask, unpacked
from farstar.campaign.core.state import REFEREE
from farstar.combat.battlefield import view_from
from farstar.rules.identity_cache import cached_by_identity
from farstar.space import Mask

# The place after a map's last square, which is never shown.
OFF_THE_MAP = -1


def lift(context: CommandContext) -> None:
    """Adds what the party sees now to what it has explored."""
    board = Board.needed(context.campaign)
    # A camera shows its room even where the referee lifts the fog by hand.
    if points := tokens.viewpoints(board) if board.fog == "sight" else tokens.cameras(board):
        _explore(context, board, view_from(board.ground, points))


def lift_along(context: CommandContext, path: tuple[Cell, ...]) -> None:
    """Adds what one of the party has seen on its way. The two ends are seen standing still."""
    board = Board.needed(context.campaign)
    if board.fog == "sight" and path[1:-1]:
        _explore(context, board, space.glimpsed(board.ground, path[1:-1]))


def _explore(context: CommandContext, board: Board, seen: Mask) -> None:
    if (seen & ~board.explored).any():
        context.put("revealed", board.key, packed_mask(board.explored | seen))


def notice_doors(context: CommandContext) -> None:
    """The players learn of each door in their sight that is not as they remember it."""
    board = Board.needed(context.campaign)
    if not (remembered := board.site.remembered):
        return
    sight = tokens.in_sight(board)

    def stale(key: str) -> bool:
        looks_otherwise = (remembered[key] == "open") != (board.state(key) == "open")
        return looks_otherwise and shows(board, sight, board.doors[key])

    kept = {key: state for key, state in remembered.items() if key in board.doors and not stale(key)}
    context.put("sites", board.key, board.site.model_copy(update={"remembered": kept}))


def shows(board: Board, squares: Mask, door: Door) -> bool:
    """Whether a door is on these squares or, on a picture, at the edge of one."""
    return any(squares[y, x] for x, y in sides_of(door) if grid.on_map(board.chart, (x, y)))


def doors_shown(board: Board, squares: Mask) -> list[bool]:
    """`shows` for each of the map's doors in turn. A large one has thousands."""
    return cast(list[bool], np.append(squares, False)[_door_sides(board.chart)].any(axis=1).tolist())


@cached_by_identity(32, lambda sides, chart: sides.nbytes + bytes_held(chart))
def _door_sides(chart: Plan) -> NDArray[np.intp]:
    """For each door, the places of two squares in the map's rows laid end to end."""
    width, height, places = chart.width, chart.height, []
    for door in doors_of(chart).values():
        sides = [y * width + x for x, y in sides_of(door) if 0 <= x < width and 0 <= y < height]
        places.append((sides[0], sides[-1]) if sides else (OFF_THE_MAP, OFF_THE_MAP))
    return np.array(places, dtype=np.intp).reshape(-1, 2)


def sides_of(door: Door) -> list[Cell]:
    """The square that it fills or, on a picture, the squares on both sides of its middle."""
    if not door.ends:
        return [door.at]
    (x, y), ((x1, y1), (x2, y2)) = door.middle, door.ends
    dx, dy = (0, 0.5) if abs(x2 - x1) >= abs(y2 - y1) else (0.5, 0)
    return [(int((x + way * dx * 1.02) // 1), int((y + way * dy * 1.02) // 1)) for way in (-1, 1)]


def set_fog(context: CommandContext, command: map_commands.SetFog) -> None:
    board = Board.needed(context.campaign)
    context.put("sites", board.key, board.site.model_copy(update={"fog": command.fog}))
    how = "by the party's sight" if command.fog == "sight" else "by hand only"
    text = f"let the fog on {board.chart.name} lift {how}"
    context.tell(Announcement(to=REFEREE, kind="table", who=context.speaker, text=text))


def uncover(context: CommandContext, command: map_commands.Uncover) -> None:
    campaign, (key, chart) = context.campaign, map_in_use(context.campaign)
    seen, found = revealed(campaign), unpacked(chart, campaign.found.get(key, ""))
    cells = _area(context, command)
    if command.hide and command.at:
        cells -= _walls_of(chart, seen - cells)
    context.put("revealed", key, packed(chart, seen - cells if command.hide else seen | cells))
    secret = (
        {}
        if isinstance(chart, Wilderness)
        else {door.at: k for k, door in doors_of(chart).items() if door.secret}
    )
    if not command.hide and command.at in secret:
        context.put("found", key, packed(chart, found | {command.at}))
    elif command.hide and (lost := found & secret.keys() & {command.at, *cells}):
        context.put("found", key, packed(chart, found - lost))
        _shut_again(context, {secret[at] for at in lost})
    text = f"{'hid' if command.hide else 'revealed'} {'part' if command.at else 'all'} of {chart.name}"
    context.tell(Announcement(to=REFEREE, kind="table", who=context.speaker, text=text))


def _area(context: CommandContext, command: map_commands.Uncover) -> set[Cell]:
    (key, chart), adventure = map_in_use(context.campaign), context.campaign.adventure
    if command.at:
        return set(maps.area_at(chart, command.at))
    if command.hide:
        return grid.all_cells(chart)
    start = first_key(adventure, key) if adventure and key in adventure.maps else None
    return set(maps.cells_in_plain_view(chart, start.at if start else None))


def _walls_of(chart: AnyMap, cells: set[Cell]) -> set[Cell]:
    """The walls and doors round the floor among these cells."""
    if not isinstance(chart, Interior):
        return set()
    floor = {(x, y) for x, y in grid.walkable(chart) if chart.rows[y][x] not in DOORS.values()}
    return {near for cell in cells & floor for near in grid.around(cell)} - floor


def _shut_again(context: CommandContext, doors: set[str]) -> None:
    """A secret door that is hidden again is wall, and so cannot stand open."""
    board = Board.needed(context.campaign)
    states, remembered = (
        {key: state for key, state in held.items() if key not in doors}
        for held in (board.site.doors, board.site.remembered)
    )
    context.put("sites", board.key, board.site.model_copy(update={"doors": states, "remembered": remembered}))


def reveal_around(context: CommandContext, *cells: Cell) -> None:
    key, chart = map_in_use(context.campaign)
    seen = revealed(context.campaign).union(*(maps.area_at(chart, cell) for cell in cells))
    context.put("revealed", key, packed(chart, seen))
