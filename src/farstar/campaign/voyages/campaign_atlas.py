"""A campaign's star map: the rule system's, with the referee's own worlds and routes."""

from itertools import islice

from farstar.campaign.core.context import system_of
from farstar.campaign.core.star_map import MAX_OWN_ROUTES, MAX_OWN_WORLDS, OwnWorld
from farstar.campaign.core.state import NOW, Campaign
from farstar.campaign.voyages.placing import placed_stars
from farstar.errors import RuleError
from farstar.rules.stars.atlas import Atlas, Route, Star, World


def atlas_of(campaign: Campaign) -> Atlas:
    """Every star in it has a position. A route whose star has gone, as with its pack, is left out."""
    listed = system_of(campaign).atlas()
    stars, worlds = dict(placed_stars(listed)), dict(listed.worlds)
    # A campaign from a file may hold more than the commands allow.
    for key, own in islice(campaign.worlds.items(), MAX_OWN_WORLDS):
        stars.setdefault(own.star, _star(own))
        figures = own.model_dump(include=set(World.model_fields))
        worlds[key] = World(id=key, provenance="house", **figures)
    routes = {frozenset(route.ends): route for route in listed.routes.values()}
    for key, way in islice(campaign.routes.items(), MAX_OWN_ROUTES):
        if len(ends := frozenset(way.ends)) == 2 and ends <= stars.keys():
            name = " – ".join(stars[end].name for end in way.ends)
            routes[ends] = Route(id=key, name=name, provenance="house", **dict(way))
    by_id = {route.id: route for route in routes.values()}
    # Not validated, since the limits of an atlas leave out what the referee adds.
    return Atlas.model_construct(stars=stars, worlds=worlds, routes=by_id, tickets=listed.tickets)


def party_world(campaign: Campaign, atlas: Atlas) -> World | None:
    """None until the referee says where the party is, and once that world has gone."""
    whereabouts = campaign.whereabouts.get(NOW)
    return atlas.worlds.get(whereabouts.world) if whereabouts else None


def world_called(atlas: Atlas, name: str) -> World:
    """A system's name means its first world."""
    place = atlas.place(name)
    if isinstance(place, World):
        return place
    if not (worlds := atlas.worlds_of(place.id)):
        raise RuleError(f"{place.name} has no world to land on.")
    return worlds[0]


def star_called(atlas: Atlas, name: str) -> Star:
    """A world's name means its system."""
    return atlas.stars.get(name) or atlas.star_of(atlas.place(name))


def is_own_star(campaign: Campaign, star: str) -> bool:
    return star not in system_of(campaign).atlas().stars


def _star(own: OwnWorld) -> Star:
    name = own.star_name or own.name
    return Star(id=own.star, name=name, colour=own.colour, x=own.x, y=own.y, provenance="house")
