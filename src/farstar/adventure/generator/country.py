"""The wilderness that a story crosses, and the time that crossing it takes."""

import math
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from random import Random

from farstar.adventure.generator.material import Shape
from farstar.adventure.hours import Calendar, nights_within
from farstar.adventure.maps import Leg, Wilderness, distance, generate_wilderness, route, terrain_along
from farstar.adventure.maps.generating.wilderness import Way
from farstar.adventure.maps.grid import WALKING, hex_centre
from farstar.rules.timers import HOUR

HEXES_AN_HOUR = 2
# That of the slowest who are likely to walk it.
KM_AN_HOUR = 3
# A hex off the route, a hex back, and an hour in which to see the mistake.
LOST_HOURS = 2
BEARINGS = ("east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east")


@dataclass(frozen=True)
class Country:
    """A visit to every site is `needed` hours, and the deadline allows `hours`."""

    chart: Wilderness
    needed: int
    hours: int

    def way_to(self, number: int) -> dict[str, str]:
        """The `km` and `bearing` of a site from the first."""
        first, there = self.chart.keys[0].at, self.chart.keys[number].at
        (x1, y1), (x2, y2) = hex_centre(first), hex_centre(there)
        bearing = BEARINGS[round(math.atan2(y2 - y1, x2 - x1) / math.tau * 8) % 8]
        return {"km": str(distance(self.chart, first, there) // 1000), "bearing": bearing}


def surveyed(shape: Shape, way: Way, climate: str, sites: int, salt: str, calendar: Calendar) -> Country:
    chart, legs = _drawn(salt, sites, climate, way, shape.metres)
    walking = sum(leg.metres / 1000 / (KM_AN_HOUR * WALKING[leg.kind]) for leg in legs)
    moving = math.ceil(len(legs) / HEXES_AN_HOUR if shape.rides else walking)

    def journey(hours: int) -> int:
        return hours + nights_within(hours * HOUR) * calendar.night // HOUR + shape.hours_a_site * sites

    riding = shape.metres * HEXES_AN_HOUR // 1000 if shape.rides else None
    hours = math.ceil((journey(moving + LOST_HOURS) + shape.spare_hours) / 5) * 5
    return Country(chart.model_copy(update={"riding": riding}), journey(moving), hours)


@lru_cache(maxsize=32)
def _drawn(salt: str, sites: int, climate: str, way: Way, metres: int) -> tuple[Wilderness, list[Leg]]:
    """The region, and the hexes on a journey through all its sites."""
    names = [str(number) for number in range(sites)]
    chart = generate_wilderness(Random(salt), names, metres=metres, climate=climate, way=way)
    ways = (route(chart, one.at, other.at) for one, other in pairwise(chart.keys))
    return chart, [leg for cells in ways for leg in terrain_along(chart, cells)]
