"""Tokens on the map in use, and the distances that they give a fight."""

from collections.abc import Iterable

from farstar.adventure import maps
from farstar.adventure.maps import AnyMap, Cell, Token, Wilderness, grid
from farstar.campaign.core import story_commands
from farstar.campaign.core.context import CommandContext
from farstar.campaign.core.progress import PARTY_TOKEN, Marker, unpacked
from farstar.campaign.core.state import REFEREE, Campaign, NotAllowed
from farstar.combat import Fight, Order, orders
from farstar.errors import RuleError

PARTY_ON = f"{PARTY_TOKEN} on "
IN_A_METRE = {"m": 1, "yd": 1.0936, "ft": 3.2808}
REACH = 2


def map_in_use(campaign: Campaign) -> tuple[str, AnyMap]:
    if not (chart := campaign.chart) or not campaign.story:
        raise RuleError("No map is in use.")
    return campaign.story.map, chart


def revealed(campaign: Campaign) -> set[Cell]:
    name, chart = map_in_use(campaign)
    return unpacked(chart, campaign.revealed.get(name, ""))


def pieces(campaign: Campaign, seat: str) -> dict[str, Token]:
    """Who can stand on the map in use, as far as this seat knows. Outdoors the party is one token."""
    name, chart = map_in_use(campaign)
    if isinstance(chart, Wilderness):
        return {PARTY_ON + name: Token(id=PARTY_ON + name, name="Party", at=(0, 0))}
    found = {key: Token(id=key, name=_label(one.name), at=(0, 0)) for key, one in campaign.party.items()}
    for one in campaign.fight.combatants if campaign.fight else ():
        if one.group and (seat == REFEREE or not one.hidden):
            found[one.id] = Token(
                id=one.id, name=_label(one.name), at=(0, 0), side="other" if one.hidden else "foe"
            )
    return found


def _label(name: str) -> str:
    """A foe's number can take its name past a token's limit, and an old character's name may be blank."""
    return name.strip()[:80] or "?"


def standing(campaign: Campaign) -> dict[str, Cell]:
    chart, story = campaign.chart, campaign.story
    on_it = campaign.tokens.items() if chart and story else ()
    return {
        key: m.at for key, m in on_it if chart and story and m.map == story.map and grid.on_map(chart, m.at)
    }


def seen_by(campaign: Campaign, seat: str) -> list[Token]:
    cells, known = standing(campaign), None if seat == REFEREE else revealed(campaign)
    placed = (
        token.model_copy(update={"at": cells[key]})
        for key, token in pieces(campaign, seat).items()
        if key in cells
    )
    return [token for token in placed if known is None or token.at in known]


def move(context: CommandContext, command: story_commands.MoveToken) -> None:
    campaign, (name, chart) = context.campaign, map_in_use(context.campaign)
    if context.seat != REFEREE:
        context.character(command.token)
        if command.at not in revealed(campaign) or command.at not in _known_ground(campaign, chart):
            raise NotAllowed("You can move only onto ground that you can see.")
    if command.token not in pieces(campaign, context.seat):
        raise RuleError("There is no such token on this map.")
    grid.check_cell(chart, command.at)
    context.put("tokens", command.token, Marker(map=name, at=command.at))


def _known_ground(campaign: Campaign, chart: AnyMap) -> set[Cell]:
    """To a player, a secret door not yet found is as solid as the wall it looks like."""
    found = unpacked(chart, campaign.found.get(map_in_use(campaign)[0], ""))
    return grid.walkable(chart) - (secret_doors(chart) - found)


def secret_doors(chart: AnyMap) -> set[Cell]:
    if isinstance(chart, maps.PictureMap):
        return {door.at for door in chart.doors if door.kind == "secret"}
    return {cell for cell, sign in chart.signs().items() if sign == "S"}


def gather(context: CommandContext, keys: Iterable[str], around: Cell, metres: int = 0) -> None:
    """Stands these on free cells of the room, as near as can be to `metres` from `around`."""
    name, chart = map_in_use(context.campaign)
    keys = list(keys)
    taken = {cell for key, cell in standing(context.campaign).items() if key not in keys}
    room = (maps.area_at(chart, around) & grid.walkable(chart)) - secret_doors(chart) - taken or {around}
    anchor = min(sorted(room), key=lambda cell: abs(maps.distance(chart, around, cell) - metres))
    cells = sorted(room, key=lambda cell: (maps.distance(chart, anchor, cell), cell))
    for place, key in enumerate(keys):
        context.put("tokens", key, Marker(map=name, at=cells[place % len(cells)]))


def measured(campaign: Campaign, fight: Fight, origin: str, unit: str) -> Fight:
    """The tracker keeps everyone on one line. This lays that line out from `origin`, by the tokens."""
    chart, cells = campaign.chart, standing(campaign)
    centre = next((one for one in fight.combatants if one.id == origin), None)
    if not (chart and centre and origin in cells and campaign.fight) or isinstance(chart, Wilderness):
        return fight
    placed = []
    for one in fight.combatants:
        if one.id in cells and one is not centre:
            metres = maps.distance(chart, cells[origin], cells[one.id])
            metres = min(metres, REACH) if cells[one.id] in grid.around(cells[origin]) else metres
            away = round(metres * IN_A_METRE.get(unit, 1))
            one = one.model_copy(
                update={"position": centre.position + (away if one.position >= centre.position else -away)}
            )
        placed.append(one)
    return fight.model_copy(update={"combatants": tuple(placed)})


def follow(context: CommandContext, order: Order, before: Fight, after: Fight) -> None:
    """Keeps tokens with a foe that was revealed under a new id, and with an attacker that closed in."""
    old, new = ({one.id: one for one in fight.combatants} for fight in (before, after))
    cells = standing(context.campaign)
    if isinstance(order, orders.Reveal):
        renamed = zip(
            (key for key in old if key not in new), (key for key in new if key not in old), strict=False
        )
        for was, now in renamed:
            if was in context.campaign.tokens:
                context.put("tokens", now, context.campaign.tokens[was])
    elif (
        isinstance(order, orders.Act)
        and order.targets
        and {order.actor, order.targets[0]} <= cells.keys() & new.keys()
    ):
        actor, target = order.actor, order.targets[0]
        if (
            new[actor].position != old[actor].position
            and abs(new[actor].position - new[target].position) <= REACH
        ):
            name, chart = map_in_use(context.campaign)
            free = (set(grid.around(cells[target])) & _known_ground(context.campaign, chart)) - set(
                cells.values()
            )
            if free:
                nearest = min(sorted(free), key=lambda cell: maps.distance(chart, cells[actor], cell))
                context.put("tokens", actor, Marker(map=name, at=nearest))
