"""The worlds that the referee adds to the star map."""

from typing import Any

from farstar.campaign.commands import voyage_commands
from farstar.campaign.core.context import CommandContext
from farstar.campaign.core.events import Announcement
from farstar.campaign.core.star_map import MAX_OWN_WORLDS, OwnWorld, WorldDetails
from farstar.campaign.core.state import NOW
from farstar.campaign.table.notes import merged
from farstar.campaign.voyages import own_routes
from farstar.campaign.voyages.campaign_atlas import atlas_of, is_own_star, party_world, star_called
from farstar.campaign.voyages.placing import position, spot_beside
from farstar.errors import RuleError
from farstar.rules.limits import visible
from farstar.rules.names import same_name
from farstar.rules.stars.atlas import Atlas, Star, World

# What every world of a system holds alike.
_OF_THE_STAR = {"star_name", "colour", "x", "y"}
_LABELS = {"star_name": "System", "colour": "Star", "day_hours": "Day"}


def add(context: CommandContext, command: voyage_commands.AddWorld) -> None:
    if len(context.campaign.worlds) >= MAX_OWN_WORLDS:
        raise RuleError(f"A campaign has at most {MAX_OWN_WORLDS} worlds of its own.")
    atlas, details = atlas_of(context.campaign), command.details
    star = star_called(atlas, command.star) if command.star else _new_star(context, atlas, command)
    # No pack's id has a dot, and no entry's number is used twice.
    key, (x, y) = f"world.{context.number}", position(star)
    of_the_star = {"star": star.id, "star_name": star.name, "colour": star.colour, "x": x, "y": y}
    world = OwnWorld.model_validate(dict(details) | of_the_star)
    _check_name(atlas, world.name, key, star.id)
    context.put("worlds", key, world)
    system = "" if star.name == world.name else f", in the {star.name} system"
    _tell(context, f"added the world {world.name}{system}")
    if command.near and command.light_years and not command.star:
        route = voyage_commands.AddRoute(start=command.near, end=star.id, light_years=command.light_years)
        own_routes.add(context, route)


def edit(context: CommandContext, command: voyage_commands.EditWorld) -> None:
    atlas = atlas_of(context.campaign)
    key = _own_world(context, atlas, command.world).id
    was = context.campaign.worlds[key]
    changes = _changes(was, command.details, command.began)
    if not is_own_star(context.campaign, was.star):
        changes = {field: value for field, value in changes.items() if field not in _OF_THE_STAR}
    elif command.near:
        changes["x"], changes["y"] = _moved(atlas, was.star, command.near, command.direction)
    world = OwnWorld.model_validate(dict(was) | changes)
    if world == was:
        raise RuleError("Nothing is changed.")
    if "name" in changes:
        _check_name(atlas, world.name, key, world.star)
    if "star_name" in changes:
        _check_name(atlas, world.star_name or world.name, world.star, world.star)
    context.put("worlds", key, world)
    for other, neighbour in context.campaign.worlds.items():
        if neighbour.star == world.star and changes.keys() & _OF_THE_STAR:
            context.put("worlds", other, neighbour.model_copy(update=world.model_dump(include=_OF_THE_STAR)))
    _tell(context, f"changed the world {world.name}", _differences(was, world))


def remove(context: CommandContext, command: voyage_commands.RemoveWorld) -> None:
    atlas = atlas_of(context.campaign)
    world = _own_world(context, atlas, command.world)
    if party_world(context.campaign, atlas) == world:
        context.put("whereabouts", NOW, None)
    context.put("worlds", world.id, None)
    text = f"removed the world {world.name}"
    if world.star not in atlas_of(context.campaign).stars:
        routes = [key for key, route in context.campaign.routes.items() if world.star in route.ends]
        for key in routes:
            context.put("routes", key, None)
        text += ", and the routes to it" if routes else ""
    _tell(context, text)


def _new_star(context: CommandContext, atlas: Atlas, command: voyage_commands.AddWorld) -> Star:
    key, name = f"star.{context.number}", command.details.star_name or command.details.name
    _check_name(atlas, name, key, key)
    near = star_called(atlas, command.near) if command.near else None
    x, y = spot_beside(atlas.stars, atlas.routes.values(), near, command.light_years, command.direction)
    return Star(id=key, name=name, colour=command.details.colour, x=x, y=y, provenance="house")


def _moved(
    atlas: Atlas, star: str, beside: str, direction: voyage_commands.Direction | None
) -> tuple[float, float]:
    near = star_called(atlas, beside)
    if near.id == star:
        raise RuleError("Choose another star system to draw it beside.")
    others = {key: one for key, one in atlas.stars.items() if key != star}
    route = atlas.route_between(star, near.id)
    return spot_beside(others, atlas.routes.values(), near, route.light_years if route else None, direction)


def _own_world(context: CommandContext, atlas: Atlas, name: str) -> World:
    place = atlas.place(name)
    if isinstance(place, Star):
        raise RuleError(f"{place.name} is a star system. Name one of its worlds.")
    if place.id not in context.campaign.worlds:
        raise RuleError(f"{place.name} is part of the rules. To change it, correct it under Rules.")
    return place


def _check_name(atlas: Atlas, name: str, key: str, star: str) -> None:
    """The world or system with this `key` may share its name only with its own system, or that one's worlds."""
    if not visible(name):
        raise RuleError("Give it a name.")
    worlds = [one for one in atlas.worlds.values() if one.id != key and one.star != key]
    stars = [one for one in atlas.stars.values() if one.id != star]
    for other in (*worlds, *stars):
        if same_name(name, other.name):
            raise RuleError(f"{other.name} is on the map already. Choose another name.")


def _changes(now: OwnWorld, details: WorldDetails, began: WorldDetails | None) -> dict[str, Any]:
    """Only what this edit changed. A system whose name is cleared takes its world's."""
    changes = {field: value for field, value in details if value != getattr(began or now, field)}
    if began and "about" in changes:
        changes["about"] = merged(now.about, began.about, details.about)
    if "star_name" in changes:
        changes["star_name"] = details.star_name or details.name
    return changes


def _differences(was: OwnWorld, now: OwnWorld) -> str:
    """A figure that was written over can still be read in the log."""
    lines = []
    for field in WorldDetails.model_fields:
        before, after = getattr(was, field), getattr(now, field)
        if before != after and field != "about":
            label = _LABELS.get(field, field.capitalize())
            lines.append(f"{label}: {_shown(before)}, now {_shown(after)}")
    if was.about != now.about:
        lines.append("Its description is rewritten")
    if (was.x, was.y) != (now.x, now.y):
        lines.append("It is moved on the map")
    return "\n".join(lines)


def _shown(value: str | float | None) -> str:
    if value is None or value == "":
        return "not given"
    return value if isinstance(value, str) else f"{value:g}"


def _tell(context: CommandContext, text: str, detail: str = "") -> None:
    context.tell(Announcement(kind="table", who=context.speaker, text=text, detail=detail))
