"""Which map is in use: one of the adventure's, or one of the table's own."""

from collections.abc import Iterable
from itertools import chain, count

from farstar.adventure import maps
from farstar.adventure.maps import AnyMap, Wilderness
from farstar.campaign.commands import map_commands
from farstar.campaign.core.context import CommandContext
from farstar.campaign.core.events import Announcement
from farstar.campaign.core.sites import Site
from farstar.campaign.core.state import MAX_MAPS, NOW, REFEREE
from farstar.campaign.things import keeping
from farstar.errors import RuleError

# So much of a name leaves room for a number after it.
_STEM = 76


def show_map(context: CommandContext, command: map_commands.ShowMap) -> None:
    campaign = context.campaign
    if not command.map and not campaign.story and not campaign.laid:
        raise RuleError("No map is in use.")
    if command.map and command.map not in campaign.charts:
        raise RuleError(f"The {'adventure' if campaign.story else 'table'} has no such map.")
    own = command.map in campaign.maps
    context.put("laid", NOW, command.map if own else None)
    if campaign.story and not own:
        context.update_story(map=command.map)
    chart = context.campaign.chart
    _tell(context, f"used the map {chart.name}" if chart else "took the map off the table")


def lay_map(context: CommandContext, command: map_commands.LayMap) -> None:
    chart, held = command.map, context.campaign.maps
    if isinstance(chart, Wilderness):
        raise RuleError("A fight needs a map with squares, and a wilderness has hexes.")
    if not (key := next((key for key, one in held.items() if _is_copy(one, chart)), "")):
        if len(held) >= MAX_MAPS:
            raise RuleError(f"The table keeps at most {MAX_MAPS} maps of its own. Delete one first.")
        maps.check_pictures([chart])
        key = f"table-map-{context.number}"
        context.put("maps", key, chart.model_copy(update={"name": _free_name(chart.name, held.values())}))
        if command.fog:
            context.put("sites", key, Site(fog=command.fog))
    context.put("laid", NOW, key)
    _tell(context, f"used the map {context.campaign.maps[key].name}")


def _is_copy(held: AnyMap, chart: AnyMap) -> bool:
    """The table may have numbered its name."""
    return held.name.startswith(chart.name[:_STEM]) and held.model_copy(update={"name": chart.name}) == chart


def _free_name(name: str, held: Iterable[AnyMap]) -> str:
    taken = {one.name for one in held}
    numbered = (f"{name[:_STEM]} {number}" for number in count(2))
    return next(one for one in chain([name], numbered) if one not in taken)


def forget_map(context: CommandContext, command: map_commands.ForgetMap) -> None:
    if not (chart := context.campaign.maps.get(command.map)):
        raise RuleError("The table has no such map of its own.")
    if context.campaign.map_key == command.map:
        back_to_the_story(context)
    clear(context, command.map)
    for key, thing in context.campaign.own_things.items():
        if thing.map == command.map:
            keeping.forget(context, key)
    context.put("maps", command.map, None)
    _tell(context, f"deleted the map {chart.name}")


def back_to_the_story(context: CommandContext) -> None:
    """Lifts the table's own map, if one lies over the adventure's."""
    context.put("laid", NOW, None)


def clear(context: CommandContext, key: str) -> None:
    """Drops all that play has done to a map."""
    for who, marker in context.campaign.tokens.items():
        if marker.map == key:
            context.put("tokens", who, None)
    for shelf in ("revealed", "found", "sites"):
        context.put(shelf, key, None)


def _tell(context: CommandContext, text: str) -> None:
    context.tell(Announcement(to=REFEREE, kind="table", who=context.speaker, text=text))
