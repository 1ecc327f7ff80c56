"""The records of a star map."""

from string import capwords
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from farstar.rules.limits import MAX_NAME
from farstar.rules.names import find
from farstar.rules.records import Model, Record, Whole

MAX_STARS = 200
MAX_ROUTES = 500
MAX_LIGHT_YEARS = 1000
# The kinds of record that a pack can touch, and what the reference calls one of each.
ATLAS_NOUNS = {"stars": "star system", "worlds": "world", "routes": "route", "tickets": "ticket class"}

Colour = Literal[
    "blue",
    "white",
    "green-yellow",
    "yellow-green",
    "yellow",
    "yellow-orange",
    "orange-yellow",
    "orange",
    "red-orange",
    "red",
]
Coordinate = Annotated[float, Field(ge=-1_000_000, le=1_000_000)]
LightYears = Annotated[int, Field(ge=1, le=MAX_LIGHT_YEARS)]
Gravity = Annotated[float, Field(ge=0, le=100)]
Moons = Annotated[int, Field(ge=0, le=1000)]
DayHours = Annotated[float, Field(gt=0, le=100_000)]


class Star(Record):
    """A star system. `x` runs east and `y` north, in light-years. Without them, the map finds it a place."""

    colour: Colour | None = None
    x: Coordinate | None = None
    y: Coordinate | None = None

    @model_validator(mode="after")
    def _placed_wholly_or_not(self) -> Self:
        if (self.x is None) != (self.y is None):
            raise ValueError("give both x and y, or neither")
        return self


class World(Record):
    """A planet of the system whose id is `star`. A figure that nobody knows is left out."""

    star: str
    colonisers: str = ""
    population: str = ""
    trade: str = ""
    gravity: Gravity | None = None
    moons: Moons | None = None
    day_hours: DayHours | None = None


class Route(Record):
    """A way that ships take, in both directions, between the two systems whose ids are its `ends`."""

    ends: tuple[str, str]
    light_years: LightYears

    @model_validator(mode="before")
    @classmethod
    def _named_for_its_ends(cls, row: Any) -> Any:
        if isinstance(row, dict) and "name" not in row and isinstance(row.get("ends"), list | tuple):
            name = " – ".join(capwords(str(end).replace("-", " ")) for end in row["ends"])
            return {**row, "name": name[:MAX_NAME]}
        return row


class Ticket(Record):
    """A class of passage. Its `fare` is for one passenger and one light-year."""

    fare: Whole
    cargo_kg: Whole | None = None


class Atlas(Model):
    """A star map's records, by kind and then by id. A book that packs can amend may be built on it."""

    stars: dict[str, Star] = {}
    worlds: dict[str, World] = {}
    routes: dict[str, Route] = {}
    tickets: dict[str, Ticket] = {}

    def worlds_of(self, star: str) -> list[World]:
        """The worlds of the system with this id."""
        return [world for world in self.worlds.values() if world.star == star]

    def routes_of(self, star: str) -> list[tuple[Star, Route]]:
        """Each system that is one route away from the one with this id, and that route."""
        touching = (route for route in self.routes.values() if star in route.ends)
        return [(self.stars[end], route) for route in touching for end in route.ends if end != star]

    def route_between(self, one: str, other: str) -> Route | None:
        """The route that joins the systems with these ids directly, if any does."""
        return next((route for route in self.routes.values() if {one, other} == set(route.ends)), None)

    def place(self, name: str) -> Star | World:
        """The world or system with this id or name, in any case. A name that both have means the world.

        Raises:
            RuleError: There is none.
        """
        if exact := self.worlds.get(name) or self.stars.get(name):
            return exact
        names = {world.name.casefold() for world in self.worlds.values()}
        stars = (star for star in self.stars.values() if star.name.casefold() not in names)
        places: list[Star | World] = [*self.worlds.values(), *stars]
        return find(name, places, "world or star system")

    def star_of(self, place: Star | World) -> Star:
        """A world's system, or the system itself."""
        return self.stars[place.star] if isinstance(place, World) else place

    def full_name(self, place: Star | World) -> str:
        """Such as `Triad (Cassidine)`. A system, or a world that is named for its own, has only the one name."""
        star = self.star_of(place)
        return place.name if place.name == star.name else f"{place.name} ({star.name})"

    @model_validator(mode="after")
    def _map_hangs_together(self) -> Self:
        if len(self.stars) > MAX_STARS or len(self.routes) > MAX_ROUTES:
            raise ValueError(f"a star map has at most {MAX_STARS} star systems and {MAX_ROUTES} routes")
        needs = [(world.id, world.star) for world in self.worlds.values()]
        needs += [(route.id, end) for route in self.routes.values() for end in route.ends]
        for key, star in needs:
            if star not in self.stars:
                raise ValueError(f"{key} needs the star system {star!r}, which does not exist")
        joined: dict[frozenset[str], str] = {}
        for route in self.routes.values():
            if len(ends := frozenset(route.ends)) == 1:
                raise ValueError(f"{route.id} must join two different star systems")
            if (first := joined.setdefault(ends, route.id)) != route.id:
                raise ValueError(f"{route.id} joins the same star systems as {first}. Change that one")
        return self
