"""Ships that are built slice by slice along a keel, and round ones."""

import math
import re
from collections.abc import Sequence
from random import Random

from farstar.adventure.maps.generating.buildings import DOOR, LOCKED, fore_and_aft
from farstar.adventure.maps.generating.floor_plan import FloorPlan, Room
from farstar.adventure.maps.grid import around, sides, spread, within
from farstar.adventure.maps.model import CORRIDOR, WALL, Cell

# The half-breadth of each column of a bow, from aft to fore.
_BOWS = (
    (3, 3, 2, 2, 1, 1, 0),
    (2, 3, 3, 3, 2),
    (1, 1, 6, 6, 6, 5),
    (4, 4, 3, 3, 2, 1),
    (2, 2, 2, 2, 2, 1, 1, 1, 0),
)
_MOST_ROUND = 10


def hull(rng: Random, names: Sequence[str]) -> FloorPlan:
    """Each slice is a hall as wide as the ship, or two cabins with a passage between. Some are joined by a neck."""
    plan, (bow, stern, waiting) = FloorPlan(rng), fore_and_aft(names)
    waiting.insert(0, 0)
    rooms: list[tuple[int, list[Cell]]] = []
    x = _hall(plan, rooms, stern, 0, True) if stern is not None else 0
    while waiting:
        roomy = bool(re.search(r"\b(hold|hall|hangar|cargo|deck|saloon)", names[waiting[0]].lower()))
        if len(waiting) == 1 or (len(names) < 14 and rng.random() < (0.8 if roomy else 0.2)):
            x = _hall(plan, rooms, waiting.pop(0), x, roomy)
        else:
            x = _cabins(plan, rooms, [waiting.pop(0), waiting.pop(0)], x)
        if len(names) < 14 and (waiting or bow is not None) and rng.random() < 0.25:
            x = _passage(plan, x, rng.randint(2, 4))
    if bow is not None:
        rooms.append(
            (bow, [(x + n, y) for n, half in enumerate(rng.choice(_BOWS)) for y in range(-half, half + 1)])
        )
        plan.dig(rooms[-1][1])
        plan.signs[x - 1, 0], plan.places[bow] = LOCKED if bow == len(names) - 1 else DOOR, (x + 2, 0)
    _fit_out(plan, rooms, names)
    return plan


def _hall(plan: FloorPlan, rooms: list[tuple[int, list[Cell]]], number: int, x: int, roomy: bool) -> int:
    half = plan.rng.randint(4, 7) if roomy else plan.rng.randint(2, 3)
    box = Room(x, -half, plan.rng.randint(5, 8), 2 * half + 1, plan.rng.randint(0, half // 2))
    plan.dig(box.cells)
    plan.signs |= {(x - 1, 0): DOOR} if x else {}
    plan.places[number] = box.centre
    rooms.append((number, box.cells))
    return x + box.width + 1


def _passage(plan: FloorPlan, x: int, length: int) -> int:
    joins = plan.signs.get((x - 2, 0)) == CORRIDOR
    plan.dig(Room(x, 0, length, 1).cells, CORRIDOR)
    plan.signs |= {(x - 1, 0): CORRIDOR if joins else DOOR} if x else {}
    return x + length + 1


def _cabins(plan: FloorPlan, rooms: list[tuple[int, list[Cell]]], numbers: list[int], x: int) -> int:
    width, depth = plan.rng.randint(4, 7), plan.rng.randint(3, 6)
    for number, side in zip(numbers, (1, -1), strict=True):
        box = Room(x, 2 if side > 0 else -1 - depth, width, depth)
        plan.dig(box.cells)
        plan.signs[x + plan.rng.randint(1, width - 2), side], plan.places[number] = DOOR, box.centre
        rooms.append((number, box.cells))
    return _passage(plan, x, width)


def _fit_out(plan: FloorPlan, rooms: list[tuple[int, list[Cell]]], names: Sequence[str]) -> None:
    """An outer door for the first room, and furniture for all."""
    first, (middle, _) = next(cells for number, cells in rooms if not number), plan.places[0]
    plan.signs[middle, max(y for x, y in first if x == middle) + 1] = DOOR
    for number, cells in rooms:
        plan.furnish(cells, names[number])


def saucer(rng: Random, names: Sequence[str]) -> FloorPlan:
    """The last room in the middle, a corridor round it, and the others round the rim."""
    if not 4 <= len(names) <= _MOST_ROUND:
        return hull(rng, names)
    plan, count, stretch = FloorPlan(rng), len(names) - 1, rng.uniform(1, 1.35)
    core, rim = rng.uniform(2.6, 3.4), rng.uniform(11.6, 13)
    shares = [rng.uniform(0.8, 1.3) for _ in range(count)]
    edges = [sum(shares[: n + 1]) / sum(shares) for n in range(count)]
    owners: dict[Cell, int] = {}
    for cell in Room(-20, -14, 41, 29).cells:
        far = math.hypot(cell[0] / stretch, cell[1])
        # The first room faces down the page.
        turn = (math.atan2(cell[1], cell[0] / stretch) / math.tau - 0.25 + edges[0] / 2) % 1
        if far <= rim:
            owners[cell] = (
                count if far <= core else -1 if far <= core + 3.9 else sum(turn > edge for edge in edges[:-1])
            )
    # A square that touches one of a higher number is the wall between them.
    floor = {cell: n for cell, n in owners.items() if all(owners.get(near, n) <= n for near in around(cell))}
    ring = [cell for cell, number in floor.items() if number < 0]
    if len(_main_part(ring)) < len(ring):
        return hull(rng, names)
    plan.dig(ring, CORRIDOR)
    rooms = [
        (number, _main_part([cell for cell, n in floor.items() if n == number]))
        for number in range(count + 1)
    ]
    for _, cells in rooms:
        plan.dig(cells)
    for number, cells in rooms:
        middle = tuple(sum(axis) / len(cells) for axis in zip(*cells, strict=True))
        plan.places[number] = min(cells, key=lambda cell: math.dist(cell, middle))
        ways = [
            (x + dx, y + dy)
            for x, y in cells
            for dx, dy in sides((0, 0))
            if plan.signs.get((x + 2 * dx, y + 2 * dy)) == CORRIDOR
            and all(plan.signs[x + dx + side * dy, y + dy + side * dx] == WALL for side in (-1, 0, 1))
        ]
        if not ways:
            return hull(rng, names)
        plan.signs[min(ways, key=lambda cell: math.dist(cell, middle))] = LOCKED if number == count else DOOR
    _fit_out(plan, rooms, names)
    return plan


def _main_part(cells: list[Cell]) -> list[Cell]:
    """Without any square that the walls have cut off."""
    parts = [sorted(spread([cell], within(set(cells)))) for cell in cells[:: len(cells) // 3 or 1]]
    return max(parts, key=len)
