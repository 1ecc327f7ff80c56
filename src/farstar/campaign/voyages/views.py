"""The star map as a seat sees it. Nothing on it is secret, so all see the same."""

from farstar.campaign.core.state import Campaign
from farstar.campaign.voyages.booking import arrival_of
from farstar.campaign.voyages.campaign_atlas import atlas_of, party_world
from farstar.errors import RuleError
from farstar.rules.records import Model
from farstar.rules.stars.atlas import Route, Star, Ticket, World
from farstar.rules.stars.passages import PassageReport, passage, passage_report


class StarMapView(Model):
    """`party` is the id of the world that it is on, if the referee has said. `own` are the ids of the referee's."""

    party: str | None
    stars: tuple[Star, ...]
    worlds: tuple[World, ...]
    routes: tuple[Route, ...]
    tickets: tuple[Ticket, ...]
    own: tuple[str, ...]


class Quote(PassageReport):
    """`arrival` is the date on which a party that left now would arrive."""

    arrival: str


def star_map_view(campaign: Campaign) -> StarMapView:
    atlas = atlas_of(campaign)
    world = party_world(campaign, atlas)
    return StarMapView(
        party=world.id if world else None,
        stars=tuple(atlas.stars.values()),
        worlds=tuple(atlas.worlds.values()),
        routes=tuple(atlas.routes.values()),
        tickets=tuple(atlas.tickets.values()),
        own=tuple(
            key for key in (*atlas.worlds, *atlas.routes) if key in campaign.worlds or key in campaign.routes
        ),
    )


def quote(campaign: Campaign, to: str, start: str = "") -> Quote:
    """The passage to a world or system, from the one called `start` or else from where the party is."""
    atlas = atlas_of(campaign)
    if not (origin := atlas.place(start) if start else party_world(campaign, atlas)):
        raise RuleError("The party is not on the star map yet. Say which world to start from.")
    found = passage(atlas, origin, atlas.place(to))
    return Quote(**dict(passage_report(found)), arrival=arrival_of(campaign, found))
