"""A star map's pages in the rules reference."""

from farstar.rules.names import quantity
from farstar.rules.records import SIGNS, Record
from farstar.rules.reference.articles import Article, Fact, article
from farstar.rules.stars.atlas import ATLAS_NOUNS, Atlas, Route, Star, Ticket, World
from farstar.rules.stars.passages import DAYS_A_LIGHT_YEAR


def atlas_articles(atlas: Atlas, money: str = "Cr") -> list[Article]:
    """A page for each star system, world, route and ticket class. `money` is the unit of the fares."""
    return [
        *(_star(atlas, star) for star in atlas.stars.values()),
        *(_world(atlas, world) for world in atlas.worlds.values()),
        *(_route(atlas, route) for route in atlas.routes.values()),
        *(_ticket(ticket, money) for ticket in atlas.tickets.values()),
    ]


def star_facts(star: Star) -> list[Fact]:
    return _fact(star, "colour", "Star")


def world_facts(world: World) -> list[Fact]:
    """Those of its figures that are known."""
    return [
        *_fact(world, "colonisers", "Colonisers"),
        *_fact(world, "population", "Population"),
        *_fact(world, "trade", "Trade"),
        *_fact(world, "gravity", "Gravity", "{:g} g"),
        *_fact(world, "moons", "Moons"),
        *_fact(world, "day_hours", "Day", "{:g} hours"),
    ]


def _fact(record: Record, field: str, label: str, style: str = "{}") -> list[Fact]:
    value = getattr(record, field)
    return (
        [] if value in (None, "") else [Fact(label=label, text=style.format(value), mark=record.mark(field))]
    )


def _star(atlas: Atlas, star: Star) -> Article:
    facts = star_facts(star)
    if worlds := atlas.worlds_of(star.id):
        facts.append(Fact(label="Worlds", text=", ".join(world.name for world in worlds)))
    rows = [
        (other.name, f"{route.light_years}{SIGNS[route.mark('light_years')]}")
        for other, route in atlas.routes_of(star.id)
    ]
    return article(star, ATLAS_NOUNS["stars"], facts, ("Route to", "Light-years") if rows else (), rows)


def _world(atlas: Atlas, world: World) -> Article:
    system = Fact(label="System", text=atlas.star_of(world).name, mark=world.mark("star"))
    return article(world, ATLAS_NOUNS["worlds"], [system, *world_facts(world)])


def _route(atlas: Atlas, route: Route) -> Article:
    mark, names = route.mark("light_years"), (atlas.stars[end].name for end in route.ends)
    facts = [
        Fact(label="Between", text=" and ".join(names), mark=route.mark("ends")),
        Fact(label="Length", text=quantity(route.light_years, "light-years"), mark=mark),
        Fact(label="Passage", text=quantity(route.light_years * DAYS_A_LIGHT_YEAR, "days"), mark=mark),
    ]
    return article(route, ATLAS_NOUNS["routes"], facts)


def _ticket(ticket: Ticket, money: str) -> Article:
    fare = Fact(label="Fare", text=f"{ticket.fare} {money} a light-year", mark=ticket.mark("fare"))
    return article(ticket, ATLAS_NOUNS["tickets"], [fare, *_fact(ticket, "cargo_kg", "Free cargo", "{} kg")])
