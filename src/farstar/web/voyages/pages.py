"""The star map's page."""

from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponse

from farstar.campaign.voyages.booking import arrival_of
from farstar.campaign.voyages.campaign_atlas import atlas_of, party_world
from farstar.rules.records import Provenance
from farstar.rules.stars.articles import star_facts, world_facts
from farstar.rules.stars.atlas import Atlas, Star, World
from farstar.rules.stars.passages import WITHIN_A_SYSTEM, NoRoute, Passage, passage
from farstar.web.server.access import Missing, Seated
from farstar.web.server.replies import show, table_page
from farstar.web.table.panels import live_page
from farstar.web.voyages.drawing import drawing
from farstar.web.voyages.layout import FRAMES

Place = Star | World


@dataclass(frozen=True)
class RouteLine:
    """A route from the system on show. The referee can change one that is their `own`."""

    to: Star
    light_years: int
    mark: Provenance
    own: bool


@table_page("GET")
def stars(request: HttpRequest, here: Seated) -> HttpResponse:
    if here.table.solo:
        raise Missing("Only a campaign has a star map.")
    return show(request, "voyages/stars", **_chart(request, here) | live_page(here, ["whereabouts"]))


@table_page("GET")
def chart(request: HttpRequest, here: Seated) -> HttpResponse:
    """The map and the card beside it, for the query's `to` and `start`."""
    return show(request, "voyages/parts/chart", **_chart(request, here))


def _chart(request: HttpRequest, here: Seated) -> dict[str, Any]:
    atlas = atlas_of(here.campaign)
    if not atlas.stars:
        return {"here": here}
    to, start = (_place(atlas, request.GET.get(name, "")) for name in ("to", "start"))
    party = party_world(here.campaign, atlas)
    way, no_way = _way(atlas, start or party, to)
    shown = to or party
    star = atlas.star_of(shown) if shown else None
    return {
        "here": here,
        "drawings": [drawing(atlas, frame, party, star if to else None, way) for frame in FRAMES],
        "places": _places(atlas),
        "to": to.id if to else "",
        "start": start.id if start else "",
        "party": party,
        "way": way,
        "no_way": no_way,
        "within_a_system": WITHIN_A_SYSTEM,
        "arrival": arrival_of(here.campaign, way) if way else "",
        "may_book": here.referee and way and way.start == party and isinstance(way.end, World),
        "may_add_route": len(atlas.stars) > 1,
        **(_card(here, atlas, shown, party) if shown else {}),
    }


def _place(atlas: Atlas, key: str) -> Place | None:
    """A place that has been removed since it was chosen counts as no choice."""
    return atlas.worlds.get(key) or atlas.stars.get(key)


def _way(atlas: Atlas, start: Place | None, end: Place | None) -> tuple[Passage | None, str]:
    """The passage, or the reason that there is none."""
    if not (start and end) or start == end:
        return None, ""
    try:
        return passage(atlas, start, end), ""
    except NoRoute as error:
        return None, str(error)


def _places(atlas: Atlas) -> dict[str, str]:
    """Every world, and every system that has none, by id."""
    places: list[Place] = [*atlas.worlds.values()]
    places += [star for star in atlas.stars.values() if not atlas.worlds_of(star.id)]
    return {one.id: atlas.full_name(one) for one in sorted(places, key=lambda one: one.name.casefold())}


def _card(here: Seated, atlas: Atlas, shown: Place, party: World | None) -> dict[str, Any]:
    star, world = atlas.star_of(shown), shown if isinstance(shown, World) else None
    own = world is not None and world.id in here.campaign.worlds
    facts = [*(world_facts(world) if world else ()), *star_facts(star)]
    routes = []
    for other, route in atlas.routes_of(star.id):
        own_route = route.id in here.campaign.routes
        mark = "book" if own_route else route.mark("light_years")
        routes.append(RouteLine(other, route.light_years, mark, own_route))
    neighbours = atlas.worlds_of(star.id)
    return {
        "shown": shown,
        "star": star,
        "neighbours": neighbours if len(neighbours) > 1 else [],
        # The card says once that a world is the referee's own, rather than marking each figure.
        "facts": [fact.model_copy(update={"mark": "book"}) for fact in facts] if own else facts,
        "own": own,
        "routes": routes,
        "party_is_here": shown == party,
        "may_locate": here.referee and world and world != party,
    }
