"""The routes that the referee adds to the star map."""

from farstar.campaign.commands import voyage_commands
from farstar.campaign.core.context import CommandContext
from farstar.campaign.core.events import Announcement
from farstar.campaign.core.star_map import MAX_OWN_ROUTES, OwnRoute
from farstar.campaign.voyages.campaign_atlas import atlas_of, star_called
from farstar.errors import RuleError
from farstar.rules.names import quantity
from farstar.rules.stars.atlas import Route


def add(context: CommandContext, command: voyage_commands.AddRoute) -> None:
    atlas = atlas_of(context.campaign)
    start, end = star_called(atlas, command.start), star_called(atlas, command.end)
    if start == end:
        raise RuleError("A route joins two different star systems.")
    if known := atlas.route_between(start.id, end.id):
        raise RuleError(f"A route of {_length(known.light_years)} joins {start.name} and {end.name} already.")
    if len(context.campaign.routes) >= MAX_OWN_ROUTES:
        raise RuleError(f"A campaign has at most {MAX_OWN_ROUTES} routes of its own.")
    # No pack's id has a space. The key is the same from either end, so an undo cannot make a second route.
    key = " ".join(sorted((start.id, end.id)))
    context.put("routes", key, OwnRoute(ends=(start.id, end.id), light_years=command.light_years))
    _tell(context, f"added the route {start.name} – {end.name}, of {_length(command.light_years)}")


def edit(context: CommandContext, command: voyage_commands.EditRoute) -> None:
    route = _own_route(context, command.start, command.end)
    if route.light_years == command.light_years:
        raise RuleError(f"That route is {_length(route.light_years)} long already.")
    if command.began not in (None, route.light_years):
        raise RuleError(
            f"That route has since been made {_length(route.light_years)} long. Close this, and open it again."
        )
    context.put("routes", route.id, OwnRoute(ends=route.ends, light_years=command.light_years))
    _tell(
        context, f"changed the route {route.name} from {route.light_years} to {_length(command.light_years)}"
    )


def remove(context: CommandContext, command: voyage_commands.RemoveRoute) -> None:
    route = _own_route(context, command.start, command.end)
    context.put("routes", route.id, None)
    _tell(context, f"removed the route {route.name}")


def _own_route(context: CommandContext, start: str, end: str) -> Route:
    atlas = atlas_of(context.campaign)
    one, other = star_called(atlas, start), star_called(atlas, end)
    if not (route := atlas.route_between(one.id, other.id)):
        raise RuleError(f"No route joins {one.name} and {other.name}.")
    if route.id not in context.campaign.routes:
        raise RuleError(f"The route {route.name} is part of the rules. To change it, correct it under Rules.")
    return route


def _length(light_years: int) -> str:
    return quantity(light_years, "light-years")


def _tell(context: CommandContext, text: str) -> None:
    context.tell(Announcement(kind="table", who=context.speaker, text=text))
