"""Caves: uneven chambers, joined by winding tunnels."""

import math
from collections.abc import Sequence
from random import Random

from farstar.adventure.maps.generating.floor_plan import FloorPlan, lattice
from farstar.adventure.maps.grid import around, sides, spread, within
from farstar.adventure.maps.model import FLOOR, WALL, Cell


def cave(rng: Random, names: Sequence[str]) -> FloorPlan:
    plan = FloorPlan(rng, blank=WALL)
    spots, links = lattice(rng, len(names))
    centres = [(x * 12 + rng.randint(-2, 2), y * 11 + rng.randint(-2, 2)) for x, y in spots]
    floor: set[Cell] = set()
    for number, centre in enumerate(centres):
        plan.places[number] = centre
        floor |= _blob(rng, centre, 4.2 if number == len(names) - 1 else rng.uniform(2.6, 3.7))
    for one, other in links:
        floor |= _tunnel(rng, centres[one], centres[other])
    edge = min(x for x, _ in floor) - 3
    floor |= {(x, y) for x, y in _tunnel(rng, centres[0], (edge, centres[0][1])) if x >= edge}
    floor = set(spread(centres[:1], within(floor)))
    plan.dig(sorted(floor))
    # The mouth runs off the edge of the map.
    plan.signs = {cell: sign for cell, sign in plan.signs.items() if cell[0] >= edge}
    for number, (centre, name) in enumerate(zip(centres, names, strict=True)):
        wet = any(word in name.lower() for word in ("pool", "lake", "spring", "water", "flood", "river"))
        if wet or (number and rng.random() < 0.2):
            pool = _blob(rng, (centre[0] + rng.choice([-2, 2]), centre[1] + rng.choice([-1, 1])), 2.2)
            plan.signs |= dict.fromkeys(pool & floor - {centre}, "~")
        near = [cell for cell in sorted(floor) if 1.5 < math.dist(cell, centre) < 4.5]
        for cell in rng.sample(near, min(len(near), 4)):
            if plan.signs[cell] == FLOOR:
                plan.signs[cell] = "o" if floor.issuperset(around(cell)) else "^"
    return plan


def _blob(rng: Random, centre: Cell, radius: float) -> set[Cell]:
    waves = [(lobes, rng.uniform(0.08, 0.2), rng.uniform(0, math.tau)) for lobes in (2, 3, 5)]

    def reach(angle: float) -> float:
        return radius * (1 + sum(size * math.sin(lobes * angle + turn) for lobes, size, turn in waves))

    span = range(-7, 8)
    return {
        (centre[0] + x, centre[1] + y)
        for x in span
        for y in span
        if math.hypot(x, y) <= reach(math.atan2(y, x))
    }


def _tunnel(rng: Random, start: Cell, end: Cell) -> set[Cell]:
    dx, dy = end[0] - start[0], end[1] - start[1]
    sway, bends, wide = rng.uniform(0.1, 0.17) * rng.choice([-1, 1]), rng.choice([1, 2]), rng.random() < 0.5
    cell, dug = start, {start}
    for step in range(1, 41):
        part = step / 40
        aside = sway * math.sin(part * math.pi * bends)
        aim = round(start[0] + dx * part - dy * aside), round(start[1] + dy * part + dx * aside)
        while cell != aim:
            cell = min((math.dist(near, aim), near) for near in sides(cell))[1]
            dug |= {cell, *sides(cell)[:2]} if wide else {cell}
    return dug
