"""Wilderness: height and rainfall vary smoothly, and between them decide the terrain."""

import math
from itertools import pairwise
from random import Random
from typing import Literal

from farstar.adventure.maps.editing import lettering
from farstar.adventure.maps.grid import hex_centre, hex_sides, hexes_between, route, spread, walkable, within
from farstar.adventure.maps.model import Cell, Wilderness

# The share of the map that is sea; then the terrain of the shore, lowland, upland and peaks, each from dry to wet.
CLIMATES = {
    "temperate": (0.13, "..bb", "...ff", "hhhf", "M"),
    "desert": (0, "..dd", "ddd..", "CChh", "M"),
    "jungle": (0.12, ".bbb", ".ffJJ", "hhJJ", "M"),
    "ice": (0.14, "..ss", ".ssss", "hhsf", "M"),
    "volcanic": (0, "d...", "dd...", "CChh", "!MM"),
}


# Sites lie anywhere, or in their order across the map: in trackless country, or along a road.
Way = Literal["scattered", "trackless", "road"]
# Where scattered sites may have a stretch of highway.
_SETTLED = ("temperate",)


def land(rng: Random, sites: int, climate: str, way: Way = "scattered") -> tuple[str, list[Cell]]:
    """The cells, and a place for each site."""
    width, height = 18 + sites // 2, 12 + sites // 3
    sea, shore, lowland, upland, peaks = CLIMATES[climate]
    cells = [(x, y) for x in range(width) for y in range(height)]
    heights, rains = _field(rng, cells, 0.12), _field(rng, cells, 0.04)
    signs = {}
    for cell in cells:
        bands = [(sea, "~"), (sea + 0.1, shore), (0.7, lowland), (0.87, upland), (1, peaks)]
        band = next(band for top, band in bands if heights[cell] < top)
        signs[cell] = band[int(rains[cell] * len(band))]
    chart = Wilderness(name=climate, cells=lettering(signs, width, height, "."))
    inland = [(x, y) for x, y in _mainland(chart) if 1 < x < width - 2 and 0 < y < height - 1]
    places = _scattered(rng, inland, sites, signs) if way == "scattered" else _strung(rng, inland, sites)
    stretch = way == "scattered" and climate in _SETTLED and sites > 2 and rng.random() < 0.6
    for one, other in pairwise(places if way == "road" else places[:2] if stretch else ()):
        signs |= dict.fromkeys(route(chart, one, other), "=")
    return lettering(signs, width, height, "."), places


def _scattered(rng: Random, inland: list[Cell], sites: int, signs: dict[Cell, str]) -> list[Cell]:
    places = [min(inland, key=lambda cell: (signs[cell] != ".", cell[0] + rng.random() * 6))]
    while len(places) < sites:
        inland.sort(key=lambda cell: min(hexes_between(cell, place) for place in places))
        places.append(rng.choice(inland[-max(1, len(inland) // (sites + 2)) :]))
    return sorted(places, key=lambda cell: hexes_between(cell, places[0]))


def _strung(rng: Random, inland: list[Cell], sites: int) -> list[Cell]:
    """Evenly from one side to the other, each from a narrow band of its own."""
    across = sorted(inland, reverse=rng.random() < 0.5)
    band = max(len(across) // (3 * sites), 1)
    starts = (n * (len(across) - band) // max(sites - 1, 1) for n in range(sites))
    return [rng.choice(across[start : start + band]) for start in starts]


def _field(rng: Random, cells: list[Cell], tilt: float) -> dict[Cell, float]:
    """Each cell's rank, from 0 up to 1, in a sum of waves on a slope."""
    waves = [(n, rng.uniform(0, math.tau), rng.uniform(0, math.tau)) for n in (0.3, 0.4, 0.55, 0.7, 1.0, 1.4)]
    slope = rng.uniform(0, math.tau)

    def level(cell: Cell) -> float:
        x, y = hex_centre(cell)
        ripples = sum(0.3 / n * math.sin(n * (x * math.cos(a) + y * math.sin(a)) + b) for n, a, b in waves)
        return ripples + tilt * (x * math.cos(slope) + y * math.sin(slope))

    return {cell: rank / len(cells) for rank, cell in enumerate(sorted(cells, key=level))}


def _mainland(chart: Wilderness) -> list[Cell]:
    left, parts = walkable(chart), []
    while left:
        parts.append(sorted(spread([min(left)], within(left, hex_sides))))
        left = left.difference(parts[-1])
    return max(parts, key=len)
