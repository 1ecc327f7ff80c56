"""SVG elements, themes, and where each cell lies in the drawing."""

import math
from dataclasses import dataclass
from html import escape

from farstar.adventure.maps.grid import hex_centre, hex_sides, on_map
from farstar.adventure.maps.model import AnyMap, Cell, Wilderness

SQUARE = 32
HEX = 52
MARGIN = 16
FONT = "DejaVu Sans Mono, Menlo, Consolas, monospace"
# The width of a letter in that font, as a share of its size.
LETTER = 0.61

Spot = tuple[float, float]


@dataclass(frozen=True)
class Theme:
    """`terrain` holds a colour for each character of `TERRAINS`, in order."""

    paper: str
    ink: str
    quiet: str
    grid: str
    floor: str
    corridor: str
    ground: str
    wall: str
    edge: str
    water: str
    accent: str
    party: str
    foe: str
    terrain: str


THEMES = {
    "console": Theme(
        paper="#0a0f1a",
        ink="#e3ebf5",
        quiet="#93a7bf",
        grid="#2f4563",
        floor="#142238",
        corridor="#0f1a2c",
        ground="#171b1d",
        wall="#1d4658",
        edge="#3cc3d8",
        water="#14497a",
        accent="#f2a922",
        party="#3cc3d8",
        foe="#ff7262",
        terrain="#26331f #17452f #453d27 #5a4726 #47586b #3f3a47 "
        "#0e3524 #56321f #1f3f40 #10345c #26331f #7a2415",
    ),
    "print": Theme(
        paper="#ffffff",
        ink="#000000",
        quiet="#444444",
        grid="#bbbbbb",
        floor="#ffffff",
        corridor="#f1f1f1",
        ground="#ffffff",
        wall="#c4c4c4",
        edge="#000000",
        water="#dddddd",
        accent="#000000",
        party="#ffffff",
        foe="#000000",
        terrain="#ffffff #ececec #f6f6f6 #ffffff #ffffff #d6d6d6 "
        "#dadada #e4e4e4 #f0f0f0 #c6c6c6 #ffffff #999999",
    ),
}


def tag(name: str, inside: str = "", /, **attributes: object) -> str:
    """An element. `inside` must be markup already; the attributes are escaped here."""
    written = "".join(
        f' {key.replace("_", "-")}="{round(value, 2) if isinstance(value, float) else safe(str(value))}"'
        for key, value in attributes.items()
    )
    return f"<{name}{written}>{inside}</{name}>" if inside else f"<{name}{written}/>"


def safe(words: str) -> str:
    # XML forbids these two even when escaped.
    return escape(words.replace("\ufffe", "").replace("\uffff", ""))


def text(words: str, x: float, y: float, size: int, fill: str, **attributes: object) -> str:
    """Text whose middle, not its baseline, is at `y`."""
    return tag("text", safe(words), x=x, y=y + size * 0.36, font_size=size, fill=fill, **attributes)


def path(steps: str, fill: str = "none", stroke: str = "none", width: float = 1, **attributes: object) -> str:
    return tag("path", d=steps, fill=fill, stroke=stroke, stroke_width=width, **attributes) if steps else ""


def placed(inside: str, spot: Spot, turn: int = 0) -> str:
    turned = f" rotate({turn})" if turn else ""
    return tag("g", inside, transform=f"translate({spot[0]:.1f} {spot[1]:.1f}){turned}")


def pixel(x: float, y: float) -> str:
    """A point measured in squares, as a path writes it."""
    return f"{round(MARGIN + x * SQUARE, 1):g} {round(MARGIN + y * SQUARE, 1):g}"


def centre_of(chart: AnyMap, cell: Cell) -> Spot:
    """The middle of a cell, in the units of the SVG's `viewBox`."""
    if isinstance(chart, Wilderness):
        return hex_middle(cell)
    return MARGIN + (cell[0] + 0.5) * SQUARE, MARGIN + (cell[1] + 0.5) * SQUARE


def hex_middle(cell: Cell) -> Spot:
    x, y = hex_centre(cell)
    return MARGIN + (x + 1 / math.sqrt(3)) * HEX, MARGIN + (y + 0.5) * HEX


def cell_at(chart: AnyMap, x: float, y: float) -> Cell | None:
    """The cell under a point of the SVG's `viewBox`, or None if that is off the map."""
    if not math.isfinite(x + y):
        return None
    if isinstance(chart, Wilderness):
        rough = math.floor((x - MARGIN) / (HEX * math.sqrt(3) / 2)), math.floor((y - MARGIN) / HEX)
        cell = min([rough, *hex_sides(rough)], key=lambda near: math.dist(centre_of(chart, near), (x, y)))
    else:
        cell = math.floor((x - MARGIN) / SQUARE), math.floor((y - MARGIN) / SQUARE)
    return cell if on_map(chart, cell) else None


def extent(chart: AnyMap) -> tuple[int, int]:
    """The size of the drawing with its margins, and without the legend below it."""
    x, y = centre_of(chart, (chart.width - 1, chart.height - 1))
    if isinstance(chart, Wilderness):
        return math.ceil(x + HEX / math.sqrt(3)) + MARGIN, chart.height * HEX + HEX // 2 + 2 * MARGIN
    return int(x) + SQUARE // 2 + MARGIN, int(y) + SQUARE // 2 + MARGIN
