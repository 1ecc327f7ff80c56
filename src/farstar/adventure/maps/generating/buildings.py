"""Outposts, ships and laboratories."""

import re
from collections.abc import Sequence
from random import Random

from farstar.adventure.maps.generating.floor_plan import FloorPlan, Room, lattice
from farstar.adventure.maps.model import CORRIDOR, DOORS, WALL, Cell

DOOR, LOCKED, SECRET = DOORS["door"], DOORS["locked"], DOORS["secret"]


def outpost(rng: Random, names: Sequence[str]) -> FloorPlan:
    """Huts and domes on open ground, joined by covered ways."""
    plan = FloorPlan(rng)
    spots, links = lattice(rng, len(names))
    boxes = []
    for number, (column, row) in enumerate(spots):
        width, height, cut = rng.choice([(7, 7, 2), (7, 5, 0), (5, 5, 0), (7, 3, 0), (5, 5, 1), (5, 7, 0)])
        boxes.append(box := Room(column * 12 - width // 2, row * 12 - height // 2, width, height, cut))
        plan.dig(box.cells)
        plan.places[number] = box.centre
    for count, (one, other) in enumerate(links, 1):
        (x1, y1), (x2, y2) = sorted((boxes[one].centre, boxes[other].centre))
        indoors = {*boxes[one].cells, *boxes[other].cells}
        way = [cell for cell in Room(x1, y1, x2 - x1 + 1, y2 - y1 + 1).cells if cell not in indoors]
        plan.dig(way, CORRIDOR)
        near, far = way[:: 1 if boxes[one].centre == (x1, y1) else -1][:: len(way) - 1]
        plan.signs[near] = DOOR
        plan.signs[far] = LOCKED if other == len(names) - 1 or count >= len(names) else DOOR
    plan.signs[boxes[0].x - 1, boxes[0].centre[1]] = DOOR
    plan.lay_ground()
    for box, name in zip(boxes, names, strict=True):
        plan.furnish(box.cells, name)
    return plan


def ship(rng: Random, names: Sequence[str]) -> FloorPlan:
    """A hull pointing right: engines astern, cabins along a spine, and the bridge in the nose."""
    plan = FloorPlan(rng)
    nose, stern, waiting = fore_and_aft(names)
    if stern is None and len(waiting) % 2 == 0 and waiting:
        stern = waiting.pop()
    amidships: list[int | None] = [0, *waiting]
    if len(amidships) % 2:
        amidships.append(None)
    pairs, widest = len(amidships) // 2, rng.randint(4, 5)
    rooms: list[tuple[int | None, list[Cell], Cell, Cell]] = []
    x, bulkheads = 0, []
    for pair in range(pairs):
        width, depth = rng.randint(4, 6), max(3, widest - abs(pair - (pairs - 1) // 3))
        for number, side in zip(amidships[2 * pair : 2 * pair + 2], (1, -1), strict=True):
            box = Room(x, 2 if side > 0 else -1 - depth, width, depth)
            rooms.append((number, box.cells, box.centre, (x + rng.randint(1, width - 2), side)))
            bulkheads += [(x - 1, 3 * side)] if pair else []
        if pair == 0:
            plan.signs[x + width // 2, depth + 2] = DOOR
        x += width + 1
    plan.dig(Room(0, 0, x - 1, 1).cells, CORRIDOR)
    bridge = [(x + n, y) for n, half in enumerate((3, 3, 3, 2, 2, 1, 0)) for y in range(-half, half + 1)]
    engines = Room(-6, -3, 5, 7)
    rooms += [(nose, bridge, (x + 2, 0), (x - 1, 0)), (stern, engines.cells, engines.centre, (-1, 0))]
    for number, cells, centre, door in rooms:
        plan.dig(cells)
        plan.signs[door] = LOCKED if number and number == len(names) - 1 else DOOR
        if number is not None:
            plan.places[number] = centre
    if bulkheads:
        plan.signs[rng.choice(bulkheads)] = SECRET
    _add_drives(plan, rng.randint(2, 4))
    spare = {len(rooms) - 2: "bridge", len(rooms) - 1: "engines"}
    for place, (number, cells, _, _) in enumerate(rooms):
        plan.furnish(cells, spare.get(place, "store") if number is None else names[number])
    return plan


def _add_drives(plan: FloorPlan, length: int) -> None:
    """Two pods that trail behind the engine room, each a crawlway with its drive."""
    for side in (1, -1):
        plan.dig([(x, 5 * side) for x in range(-6 - length, -2)], CORRIDOR)
        plan.signs |= {(x, 5 * side): "e" for x in range(-6 - length, -6)}
        plan.signs[-4, 4 * side] = DOOR
        plan.signs.setdefault((-1, 5 * side), WALL)


def fore_and_aft(names: Sequence[str]) -> tuple[int | None, int | None, list[int]]:
    """By their places among the names: the room in a ship's bow, that in its stern, and the rest but the first."""
    waiting = list(range(1, len(names)))
    bow = _take(waiting, names, r"\b(bridge|cockpit|helm|flight deck)")
    stern = _take(waiting, names, r"\b(engin|reactor|drive)")
    if bow is None and waiting:
        bow = waiting.pop()
    return bow, stern, waiting


def _take(waiting: list[int], names: Sequence[str], words: str) -> int | None:
    """Removes the first of those waiting whose name matches, and gives it."""
    for number in waiting:
        if re.search(words, names[number].lower()):
            waiting.remove(number)
            return number
    return None


def laboratory(rng: Random, names: Sequence[str]) -> FloorPlan:
    """One block: a sealed chamber in the middle, a corridor round it, and work rooms round that."""
    plan = FloorPlan(rng)
    outer = list(range(1, len(names) - 1))
    east = outer.pop() if len(outer) % 2 else None
    wings = [outer[: len(outer) // 2], outer[len(outer) // 2 :][::-1]]
    width, height = max(13, 6 * len(wings[0]) - 1), 11
    plan.dig(Room(0, 0, width, height).cells, CORRIDOR)
    plan.signs |= dict.fromkeys(Room(1, 1, width - 2, height - 2).cells, WALL)
    core = Room(2, 2, width - 4, height - 4, 2)
    lobby = Room(-5, 3, 4, 5)
    rooms = [(len(names) - 1, core, (width - 2, 5)), (0, lobby, (-1, 5))]
    if east is not None:
        rooms.append((east, Room(width + 1, 2, rng.randint(4, 5), 7, 1), (width, 5)))
    partitions = []
    for wing, north in zip(wings, (True, False), strict=True):
        depth = rng.randint(3, 4)
        cuts = [(width + 1) * n // len(wing) + rng.randint(-1, 0) for n in range(1, len(wing))]
        for number, left, right in zip(wing, [0, *cuts], [*cuts, width + 1], strict=False):
            box = Room(left, -1 - depth if north else height + 1, right - left - 1, depth)
            rooms.append((number, box, (rng.randint(left + 1, right - 3), -1 if north else height)))
            partitions += [(left - 1, box.y + 1)] if left else []
    for number, box, door in rooms:
        plan.dig(box.cells)
        plan.signs[door] = LOCKED if box is core else DOOR
        plan.places[number] = box.centre
    plan.signs[lobby.x - 1, 5] = DOOR
    plan.signs[core.centre[0], rng.choice([1, height - 2])] = SECRET
    if partitions:
        plan.signs[rng.choice(partitions)] = DOOR
    x, y = core.centre
    plan.signs |= {(x + dx, y + dy): "v" for dx in (-2, 2) for dy in (-1, 1)}
    for number, box, _ in rooms:
        plan.furnish(box.cells, "control" if box is core else names[number])
    return plan
