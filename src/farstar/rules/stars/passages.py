"""The shortest passage between two places, with its days and fares."""

from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import pairwise

from farstar.errors import RuleError
from farstar.rules.records import SIGNS, Model, Provenance
from farstar.rules.stars.atlas import Atlas, Route, Star, World

# Shuttles and boarding are included, and no wait for a ship is.
DAYS_A_LIGHT_YEAR = 1
WITHIN_A_SYSTEM = "The rules give no time or fare for a trip within one star system."


class NoRoute(RuleError):
    """No chain of routes joins two systems."""


class Leg(Model):
    """One route of a passage. `route` is its id, and `start` and `end` are the names of systems."""

    route: str
    start: str
    end: str
    light_years: int
    mark: Provenance


class Fare(Model):
    """What one passenger pays for the whole passage, in the class whose id is `ticket`."""

    ticket: str
    name: str
    about: str
    rate: int
    price: int
    mark: Provenance


@dataclass(frozen=True)
class Passage:
    """`stops` are the systems on the way, with the first and the last."""

    start: Star | World
    end: Star | World
    stops: tuple[Star, ...]
    legs: tuple[Leg, ...]
    fares: tuple[Fare, ...]

    @property
    def light_years(self) -> int:
        return sum(leg.light_years for leg in self.legs)

    @property
    def days(self) -> int:
        return self.light_years * DAYS_A_LIGHT_YEAR

    @property
    def mark(self) -> Provenance:
        """That of its length, and so of its days."""
        return _weakest(*(leg.mark for leg in self.legs))


class PassageReport(Model):
    """A passage for scripts. `fares` is each class's price by its id, and `classes` says more of each."""

    start: str
    end: str
    light_years: int
    days: int
    mark: Provenance
    stops: tuple[str, ...]
    legs: tuple[Leg, ...]
    fares: dict[str, int]
    classes: tuple[Fare, ...]


def passage(atlas: Atlas, start: Star | World, end: Star | World) -> Passage:
    """The way with the fewest light-years, and then the fewest stops. Raises `NoRoute` if there is none."""
    first, last = atlas.star_of(start), atlas.star_of(end)
    routes = {frozenset(route.ends): route for route in atlas.routes.values()}
    # Always searched from the same end, so that the way back is the way out even where two ways tie.
    way = _shortest(atlas, *sorted((first.id, last.id)))
    if not way:
        raise NoRoute(f"No route leads from {first.name} to {last.name}.")
    stops = tuple(atlas.stars[key] for key in (way if way[0] == first.id else reversed(way)))
    legs = tuple(_leg(routes[frozenset((one.id, other.id))], one, other) for one, other in pairwise(stops))
    return Passage(start, end, stops, legs, _fares(atlas, legs))


def passage_report(found: Passage) -> PassageReport:
    return PassageReport(
        start=found.start.name,
        end=found.end.name,
        light_years=found.light_years,
        days=found.days,
        mark=found.mark,
        stops=tuple(star.name for star in found.stops),
        legs=found.legs,
        fares={fare.ticket: fare.price for fare in found.fares},
        classes=found.fares,
    )


def _shortest(atlas: Atlas, first: str, last: str) -> tuple[str, ...]:
    """Dijkstra's search. A tie of length and stops goes by the ids, so the records' order never matters."""
    onward: dict[str, list[tuple[str, int]]] = {key: [] for key in atlas.stars}
    for route in atlas.routes.values():
        one, other = route.ends
        onward[one].append((other, route.light_years))
        onward[other].append((one, route.light_years))
    ways: list[tuple[int, int, tuple[str, ...]]] = [(0, 0, (first,))]
    while ways:
        length, legs, way = heappop(ways)
        if way[-1] == last:
            return way
        for star, light_years in onward.pop(way[-1], ()):
            heappush(ways, (length + light_years, legs + 1, (*way, star)))
    return ()


def _leg(route: Route, start: Star, end: Star) -> Leg:
    mark = route.mark("light_years")
    return Leg(route=route.id, start=start.name, end=end.name, light_years=route.light_years, mark=mark)


def _fares(atlas: Atlas, legs: tuple[Leg, ...]) -> tuple[Fare, ...]:
    return tuple(
        Fare(
            ticket=ticket.id,
            name=ticket.name,
            about=ticket.about,
            rate=ticket.fare,
            price=ticket.fare * sum(leg.light_years for leg in legs),
            mark=_weakest(ticket.mark("fare"), *(leg.mark for leg in legs)),
        )
        for ticket in atlas.tickets.values()
    )


def _weakest(*marks: Provenance) -> Provenance:
    return max(marks, key=list(SIGNS).index, default="book")
