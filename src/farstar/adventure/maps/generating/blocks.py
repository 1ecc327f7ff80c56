"""Buildings that grow a room at a time, and forts whose buildings stand inside a wall."""

import math
from collections.abc import Sequence
from random import Random

from farstar.adventure.maps.generating.buildings import DOOR, LOCKED
from farstar.adventure.maps.generating.floor_plan import FloorPlan, Room
from farstar.adventure.maps.grid import around, sides
from farstar.adventure.maps.model import CORRIDOR, DOORS, FLOOR, GROUND, WALL, Cell

# Places tried for each room. The more there are, the more compact the building.
_TRIES = 6
# The open ground round a fort, for whoever attacks it.
_FIELD = 6


def building(rng: Random, names: Sequence[str]) -> FloorPlan:
    """Under one roof: an entrance, one or more corridors, and rooms off those and off each other."""
    plan = FloorPlan(rng)
    boxes = [Room(0, 0, rng.randint(4, 6), rng.randint(4, 5))]
    plan.dig(boxes[0].cells)
    plan.signs[-1, 2] = DOOR
    hubs = [boxes[0]]
    for number in range(1, len(names)):
        if number % 4 == 1 and len(names) > 3:
            length = rng.randint(7, 13)
            hubs.append(
                _annex(plan, hubs[-1:], [*hubs, *boxes], [(length, 1), (length, 2), (1, length)], CORRIDOR)
            )
        last = number == len(names) - 1
        sizes = [(rng.randint(6, 8), rng.randint(5, 7))] if last else [(rng.randint(3, 7), rng.randint(3, 5))]
        hosts = hubs[-1:] if last or rng.random() < 0.75 else boxes[-1:]
        boxes.append(_annex(plan, hosts, [*hubs, *boxes], sizes, FLOOR, LOCKED if last else DOOR))
    _join_neighbours(plan, boxes[:-1], 1 + len(names) // 8)
    plan.places = {number: box.centre for number, box in enumerate(boxes)}
    plan.lay_ground()
    for box, name in zip(boxes, names, strict=True):
        plan.furnish(box.cells, name)
    return plan


def _annex(
    plan: FloorPlan, hosts: list[Room], others: list[Room], sizes: list[Cell], floor: str, door: str = DOOR
) -> Room:
    """Digs a room beside one of the `hosts` or, where they have no wall to spare, beside any of the `others`."""
    places = _places_beside(plan, hosts, sizes) or _places_beside(plan, others, sizes)
    tried = plan.rng.sample(places, min(len(places), _TRIES))
    # Screens are wider than they are tall.
    box, doorway = min(tried, key=lambda place: math.hypot(place[0].centre[0] - 10, 1.6 * place[0].centre[1]))
    plan.dig(box.cells, floor)
    plan.signs[doorway] = door
    return box


def _places_beside(plan: FloorPlan, hosts: list[Room], sizes: list[Cell]) -> list[tuple[Room, Cell]]:
    """Each with its doorway. None is left of the entrance, which must face open ground."""
    places = []
    for host in hosts:
        for x, y in host.cells:
            for dx, dy in sides((0, 0)):
                doorway, (width, height) = (x + dx, y + dy), plan.rng.choice(sizes)
                if plan.signs[doorway] != WALL or (x + 2 * dx, y + 2 * dy) in plan.signs:
                    continue
                left = {1: x + 2, -1: x - 1 - width, 0: x - plan.rng.randrange(width)}[dx]
                top = {1: y + 2, -1: y - 1 - height, 0: y - plan.rng.randrange(height)}[dy]
                box = Room(left, top, width, height)
                if (
                    left >= 0
                    and _has_no_door_by(plan, doorway)
                    and not any(one in plan.signs for one in box.cells)
                ):
                    places.append((box, doorway))
    return places


def _has_no_door_by(plan: FloorPlan, cell: Cell) -> bool:
    return not any(plan.signs.get(near) in DOORS.values() for near in around(cell))


def _join_neighbours(plan: FloorPlan, boxes: list[Room], most: int) -> None:
    """Doors between rooms that share a wall, so that there is more than one way round."""
    owners = {cell: number for number, box in enumerate(boxes) for cell in box.cells}
    walls: dict[tuple[int, int], list[Cell]] = {}
    for (x, y), number in owners.items():
        for dx, dy in ((1, 0), (0, 1)):
            if (other := owners.get((x + 2 * dx, y + 2 * dy), number)) != number:
                walls.setdefault((number, other), []).append((x + dx, y + dy))
    unbroken = [wall for wall in walls.values() if all(_has_no_door_by(plan, cell) for cell in wall)]
    for wall in plan.rng.sample(unbroken, min(len(unbroken), most)):
        plan.signs[wall[len(wall) // 2]] = DOOR


def fort(rng: Random, names: Sequence[str]) -> FloorPlan:
    """A yard, which is the first key, inside a wall with a gate. The rest are built against the wall."""
    plan = FloorPlan(rng, blank=GROUND)
    rest = list(range(1, len(names) - 1))
    half = (len(rest) + rng.randint(0, 1)) // 2
    rows, depth, yard = (rest[:half], rest[half:]), rng.randint(3, 5), rng.randint(6, 9)
    boxes, width = {}, 12
    for row, top, doors in zip(rows, (-1 - depth, yard + 1), (-1, yard), strict=True):
        left = rng.randint(0, 3)
        for number in row:
            boxes[number] = box = Room(left, top, rng.randint(4, 6), depth), (left + rng.randint(1, 2), doors)
            left += box[0].width + rng.choice([1, 1, 4])
        width = max(width, left - 1)
    plan.dig(Room(0, 0, width, yard).cells, GROUND)
    if len(names) > 1:
        keep = Room(width + 1, -1, rng.randint(6, 7), yard + 2, rng.randint(0, 2))
        boxes[len(names) - 1] = keep, (width, yard // 2)
    plan.places[0] = 2, yard // 2
    for number, (room, doorway) in boxes.items():
        plan.dig(room.cells)
        plan.signs[doorway], plan.places[number] = DOOR, room.centre
    plan.signs[-1, yard // 2] = DOOR
    for number, (room, _) in boxes.items():
        plan.furnish(room.cells, names[number])
    plan.signs |= {(x, rng.choice([1, yard - 2])): "x" for x in range(4, width - 2, 4)}
    plan.lay_ground(_FIELD)
    return plan
