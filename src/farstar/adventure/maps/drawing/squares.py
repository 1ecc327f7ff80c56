"""Drawing an interior, given only the cells that may be shown."""

from collections.abc import Iterable, Iterator, Mapping, Set
from itertools import count

from farstar.adventure.maps.drawing import outlines
from farstar.adventure.maps.drawing.svg import MARGIN, SQUARE, Theme, path, pixel, placed, text
from farstar.adventure.maps.grid import sides
from farstar.adventure.maps.model import CORRIDOR, DOORS, GROUND, VOID, WALL, Cell, Look

# Each is drawn round (0, 0), with its back to a wall above it.
_FURNITURE = {
    "b": "M-8 -14h16v27h-16zM-5 -11h10v5h-10zM-8 -2h16",
    "c": "M-14 -14h28v9l-4 5h-20l-4 -5zM-9 -10h9v5h-9zM4 -10h5M4 -6h5M-4 7a4 4 0 1 0 8 0a4 4 0 1 0 -8 0",
    "e": "M-13 -13h26v26h-26zM-8 0a8 8 0 1 1 16 0a8 8 0 1 1 -16 0M-5.5 -5.5l11 11M5.5 -5.5l-11 11",
    "o": "M-7 0a7 7 0 1 1 14 0a7 7 0 1 1 -14 0",
    "t": "M-12 -7h24v14h-24zM-8 -11h6M2 -11h6M-8 11h6M2 11h6",
    "v": "M-12 0a12 12 0 1 1 24 0a12 12 0 1 1 -24 0M-8 0a8 8 0 1 1 16 0a8 8 0 1 1 -16 0M-4 1q2 -4 4 -1t4 -1",
    "x": "M-11 -12h22v22h-22zM-11 -12l22 22M11 -12l-22 22",
    "^": "M-11 -3l3 -7l6 2l-1 6zM2 3l6 -3l4 6l-7 4zM-7 6l4 -1l1 5l-4 0zM5 -10l4 1l-2 4z",
    ">": "M-13 -12h26M-11 -6h22M-9 0h18M-7 6h14M-5 12h10",
    "~": "M-9 0q3 -4 6 0t6 0t6 0",
}


def symbol(sign: str, theme: Theme) -> str:
    """What stands on a square, drawn round (0, 0). A door lies across it from left to right."""
    if sign in _FURNITURE:
        fill = {"o": theme.wall, "~": "none"}.get(sign, theme.floor)
        return path(_FURNITURE[sign], fill, theme.quiet, 1.3)
    if sign == DOORS["secret"]:
        box = path("M-11 -11h22v22h-22z", theme.paper, theme.accent, 1.3, stroke_dasharray="3 2.5")
        return box + text("S", 0, 0, 17, theme.accent, text_anchor="middle", font_weight="bold")
    jambs = path("M-16 -7h4v14h-4zM16 -7h-4v14h4z", theme.edge)
    if sign == DOORS["locked"]:
        keyhole = path("M-2.5 -1.5a2.5 2.5 0 1 1 5 0l-1.3 2l1 3.5h-4.4l1 -3.5z", theme.paper)
        return jambs + path("M-12 -6h24v12h-24z", theme.accent) + keyhole
    return jambs + (path("M-12 -4h24v8h-24zM0 -4v8", theme.paper, theme.ink, 1.5) if sign == "+" else "")


def has_symbol(sign: str) -> bool:
    return sign in _FURNITURE or sign in DOORS.values()


def interior(seen: Mapping[Cell, str], look: Look, theme: Theme) -> str:
    def showing(signs: str) -> set[Cell]:
        return {cell for cell, sign in seen.items() if sign in signs}

    walls, ground = showing(WALL + DOORS["secret"]), showing(GROUND)
    built = seen.keys() - ground - showing(VOID)
    floor = built - walls
    water = path(outlines.rough(showing("~"))[0], theme.water, theme.quiet, 0.8, fill_rule="evenodd")
    if look == "cave":
        outline, rock = outlines.rough(floor | ground, walls)
        layers = [
            path(rock, stroke=theme.wall, width=20, opacity=0.55),
            path(rock, stroke=theme.edge, width=26, stroke_dasharray="1 5 1 3 1 7", opacity=0.7),
            path(outline, theme.floor, fill_rule="evenodd"),
            water,
            grid_lines(floor | ground, theme.grid),
            path(rock, stroke=theme.edge, width=2.6, stroke_linecap="round"),
        ]
    else:
        bevel = 0.22 if look == "ship" else 0
        # Doors are cut out of a finished wall, or one beside a corner would be taken for a diagonal.
        # So are stairs that are set in a wall.
        doors = showing("+L/") | {cell for cell in showing(">") if _between(cell, walls)}
        layers = [
            path(_filled(ground | _beside(ground, built)), theme.ground),
            grid_lines(ground, theme.grid, dashes="2 6"),
            path("".join(_tuft(cell) for cell in sorted(ground)), stroke=theme.quiet, opacity=0.6),
            path(outlines.straight(built, bevel), theme.floor, fill_rule="evenodd"),
            path(_filled(showing(CORRIDOR)), theme.corridor),
            water,
            grid_lines(floor, theme.grid),
            path(outlines.straight(walls | doors, bevel), theme.wall, theme.edge, 2, fill_rule="evenodd"),
            *(placed(_opening(theme), _middle(cell), _turn(cell, "+", walls)) for cell in sorted(doors)),
        ]
    for (x, y), sign in sorted(seen.items()):
        if has_symbol(sign) and (sign != "~" or (x + y) % 2):
            layers.append(placed(symbol(sign, theme), _middle((x, y)), _turn((x, y), sign, walls)))
    return "".join(layers)


def grid_lines(cells: Set[Cell], colour: str, dashes: str = "none") -> str:
    """The lines between neighbouring cells."""
    upright = _runs((x + 1, y) for x, y in cells if (x + 1, y) in cells)
    level = _runs((y + 1, x) for x, y in cells if (x, y + 1) in cells)
    steps = [f"M{pixel(x, y)}v{length * SQUARE}" for x, y, length in upright]
    steps += [f"M{pixel(x, y)}h{length * SQUARE}" for y, x, length in level]
    return path("".join(steps), stroke=colour, stroke_dasharray=dashes)


def _runs(places: Iterable[Cell]) -> Iterator[tuple[int, int, int]]:
    """Joins up places, each a line and how far along it. A run is its line, its start and its length."""
    held = set(places)
    for line, start in sorted(held):
        if (line, start - 1) not in held:
            yield line, start, next(length for length in count(1) if (line, start + length) not in held)


def _middle(cell: Cell) -> tuple[float, float]:
    return MARGIN + (cell[0] + 0.5) * SQUARE, MARGIN + (cell[1] + 0.5) * SQUARE


def _between(cell: Cell, walls: Set[Cell]) -> bool:
    east, south, west, north = (near in walls for near in sides(cell))
    return (east and west) or (north and south)


def _opening(theme: Theme) -> str:
    return path("M-16 -18h32v36h-32z", theme.floor) + path(
        "M-16 -17v34M16 -17v34", stroke=theme.edge, width=2
    )


def _filled(cells: Set[Cell]) -> str:
    rows = _runs((y, x) for x, y in cells)
    return "".join(f"M{pixel(x, y)}h{n * SQUARE}v{SQUARE}h-{n * SQUARE}z" for y, x, n in rows)


def _beside(cells: Set[Cell], among: Set[Cell]) -> set[Cell]:
    return {near for cell in cells for near in sides(cell) if near in among}


def _tuft(cell: Cell) -> str:
    x, y = cell
    mix = (x * x * 31 + y * y * 17 + x * y * 7 + x) % 23
    return f"M{pixel(x + 0.3 + mix / 9, y + 0.6)}l-3 -5m5 5v-7m2 7l3 -5" if mix < 2 else ""


def _turn(cell: Cell, sign: str, walls: Set[Cell]) -> int:
    east, south, west, north = (near in walls for near in sides(cell))
    if sign in "+L/>":
        return 90 if sum((north, south)) > sum((east, west)) else 0
    if sign in "bc" and not north:
        return 180 if south else 90 if east else 270 if west else 0
    return 0
