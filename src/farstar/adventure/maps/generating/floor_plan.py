"""An interior while it is being laid out."""

import re
from dataclasses import dataclass, field
from random import Random

from farstar.adventure.maps.editing import lettering
from farstar.adventure.maps.grid import around, sides, spread, within
from farstar.adventure.maps.model import CORRIDOR, DOORS, FLOOR, GROUND, VOID, WALL, Cell

# By words in a room's name: what lines its walls, and what stands out on its floor.
_FURNITURE = {
    "lock|entr|gate|lobby|recept|foyer|decon": ("c", ""),
    "bridge|control|command|comm|comput|radio|secur|cockpit|helm|office|archive|record|guard": ("ccc", "t"),
    "engin|react|power|generat|drive|pump|workshop|machin|robot": ("eec", "e"),
    "quarter|cabin|bunk|barrack|dorm|cell|brig|sick|medic|infirm|ward|berth": ("bb", ""),
    "mess|galley|lounge|canteen|brief|common|dining": ("x", "t"),
    "lab|specimen|vat|contain|hydro|cryo|freez|test|clon|tank": ("vvc", "v"),
    "cargo|hold|stor|suppl|vault|armo|hangar|garage|dock|bay": ("xxx", "x"),
}


@dataclass(frozen=True)
class Room:
    """A room's floor. `cut` takes that many squares off each corner."""

    x: int
    y: int
    width: int
    height: int
    cut: int = 0

    @property
    def centre(self) -> Cell:
        return self.x + self.width // 2, self.y + self.height // 2

    @property
    def cells(self) -> list[Cell]:
        return [
            (self.x + x, self.y + y)
            for x in range(self.width)
            for y in range(self.height)
            if min(x, self.width - 1 - x) + min(y, self.height - 1 - y) >= self.cut
        ]


@dataclass
class FloorPlan:
    """Cells may be negative until `finished`. `places` holds the cell of each key, by its number from 0."""

    rng: Random
    blank: str = VOID
    signs: dict[Cell, str] = field(default_factory=dict)
    places: dict[int, Cell] = field(default_factory=dict)

    def dig(self, cells: list[Cell], sign: str = FLOOR) -> None:
        """Lays floor, and walls it in."""
        for cell in cells:
            self.signs[cell] = sign
            for near in around(cell):
                self.signs.setdefault(near, WALL)

    def furnish(self, cells: list[Cell], name: str) -> None:
        """Leaves the doors and the key clear, so call it once they are placed."""
        kinds = [kit for words, kit in _FURNITURE.items() if re.search(rf"\b(air)?({words})", name.lower())]
        lining, standing = kinds[0] if kinds else self.rng.choice([("cx", "t"), ("xx", ""), ("cc", "t")])
        busy = [cell for cell, sign in self.signs.items() if sign in DOORS.values()]
        clear = {near for cell in [*busy, *self.places.values()] for near in [cell, *sides(cell)]}
        free = [cell for cell in cells if cell not in clear and not self._in_corner(cell)]
        for sign, (dx, dy) in zip(lining, self.rng.sample(sides((0, 0)), 4), strict=False):
            wall = [(x, y) for x, y in free if self.signs[x + dx, y + dy] == WALL]
            first = self.rng.randint(0, len(wall) // 3)
            run = wall[::2] if sign == "b" else wall[first : first + self.rng.randint(2, 3)]
            self._set_down(run, sign, cells)
        middle = [cell for cell in free if all(self.signs[near] == FLOOR for near in around(cell))]
        if standing and middle:
            self._set_down(middle[:1] + middle[-1:], standing, cells)

    def _set_down(self, spots: list[Cell], sign: str, room: list[Cell]) -> None:
        """Unless that would cut off some of the floor, as it may in a room of an odd shape."""
        floor = {cell for cell in room if self.signs[cell] == FLOOR}.difference(spots)
        if len(spread([min(floor)], within(floor))) == len(floor):
            self.signs |= dict.fromkeys(spots, sign)

    def _in_corner(self, cell: Cell) -> bool:
        return sum(self.signs[near] == WALL for near in sides(cell)) > 1

    def lay_ground(self, margin: int = 1) -> None:
        """With one hidden way in from outside, and a door into each yard that the buildings enclose."""
        xs, ys = zip(*self.signs, strict=True)
        left, top = min(xs) - margin - 1, min(ys) - margin
        site = Room(left, top, max(xs) + margin + 1 - left, max(ys) + margin + 1 - top)
        ground = {cell for cell in site.cells if cell not in self.signs}
        self.signs |= dict.fromkeys(sorted(ground), GROUND)
        outside = ground.intersection(spread([(site.x, site.y)], within(ground)))
        self._hatch(outside, DOORS["secret"])
        yards = ground - outside
        while yards:
            yard = set(spread([min(yards)], within(yards)))
            if not self._hatch(yard, DOORS["door"]):
                self.signs |= dict.fromkeys(yard, WALL)
            yards -= yard

    def _hatch(self, ground: set[Cell], sign: str) -> bool:
        """Opens a plain stretch of wall beside `ground`: into a room if it can, or else into a corridor."""
        for inside in (FLOOR, CORRIDOR):
            walls = [
                (x + dx, y + dy)
                for x, y in sorted(ground)
                for dx, dy in sides((0, 0))
                if all(
                    self.signs.get((x + out * dx + along * dy, y + out * dy + along * dx)) == wanted
                    for out, wanted in ((1, WALL), (2, inside))
                    for along in (-1, 0, 1)
                )
            ]
            if walls:
                self.signs[self.rng.choice(walls[len(walls) // 2 :])] = sign
                return True
        return False

    def mirror(self) -> None:
        """Perhaps left for right, and perhaps top for bottom."""
        across, down = self.rng.choice([1, -1]), self.rng.choice([1, -1])
        self.signs = {(x * across, y * down): sign for (x, y), sign in self.signs.items()}
        self.places = {number: (x * across, y * down) for number, (x, y) in self.places.items()}

    def finished(self) -> tuple[str, list[Cell]]:
        """The cells and the keys' places, moved so that the top left is (0, 0)."""
        xs, ys = zip(*self.signs, strict=True)
        left, top = min(xs), min(ys)
        signs = {(x - left, y - top): sign for (x, y), sign in self.signs.items()}
        places = [(x - left, y - top) for _, (x, y) in sorted(self.places.items())]
        return lettering(signs, max(xs) - left + 1, max(ys) - top + 1, self.blank), places


def lattice(rng: Random, count: int) -> tuple[list[Cell], list[tuple[int, int]]]:
    """Spots on a coarse grid, and the pairs to join: a tree from the first spot, then a loop or two.

    No spot is left of the first, which leaves room for a way in. The last is at the end of a branch.
    """
    tall = 2 if count <= 6 else 3 if count <= 14 else 4
    wide = -(-count // tall)
    if count < 15:
        wide += 1
    spots, links = [(0, rng.randrange(tall))], []
    while len(spots) < count:
        free = [
            (n, (x, y))
            for n, spot in enumerate(spots)
            for x, y in sides(spot)
            if 0 <= x < wide and 0 <= y < tall and (x, y) not in spots
        ]
        parent, spot = free[-1] if len(spots) == count - 1 else rng.choice(free[-5:])
        links.append((parent, len(spots)))
        spots.append(spot)
    loops = [
        (a, b) for b in range(count) for a in range(b) if spots[a] in sides(spots[b]) and (a, b) not in links
    ]
    return spots, links + rng.sample(loops, min(len(loops), 1 + count // 8))
