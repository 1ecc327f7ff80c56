"""Drawing wilderness, given only the hexes that may be shown."""

import math
from collections.abc import Mapping

from farstar.adventure.maps.drawing.svg import HEX, Theme, hex_middle, path, placed, tag
from farstar.adventure.maps.grid import hex_sides
from farstar.adventure.maps.model import TERRAINS, Cell

_RADIUS = HEX / math.sqrt(3)
# Side n, from corner n to the next, faces the neighbour that `hex_sides` lists nth.
_CORNERS = [(_RADIUS * math.cos(n * math.pi / 3), _RADIUS * math.sin(n * math.pi / 3)) for n in range(-2, 5)]
_OUTLINE = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in _CORNERS[:6]) + "Z"
_GLYPHS = {
    ".": "M-8 -3l-1 -3m3 3l1 -3M6 8l-1 -3m3 3l1 -3",
    "f": "M-14 7l6 -14l6 14zm6 0v5M2 3l6 -15l6 15zm6 0v5",
    "h": "M-16 2q8 -15 16 0M-3 10q9 -16 19 0",
    "d": "M-16 -2q8 -1 12 -7q2 5 8 7M-4 10q8 -1 12 -7q2 5 8 7M-12 6h1M10 -7h1",
    "s": "M-7 -10v12m-5 -9l10 6m0 -6l-10 6M8 2v8m-3.5 -6l7 4m0 -4l-7 4",
    "M": "M-18 11l12 -25l12 25M2 3l6 -9l10 17M-10 -5l3 3l2 -3l3 2",
    "J": "M-6 13q2 -9 0 -18m0 0q-6 -4 -10 3m10 -3q6 -4 10 3m-10 -3q-3 -8 -8 -6m8 6q3 -8 8 -6"
    "M10 12v-8m0 0q-3 -3 -6 2m6 -2q3 -3 6 2",
    "C": "M-16 -7h9l3 8l1 9h6l2 -10l3 -7h8M-12 -3l2 7M12 -3l-2 7",
    "b": "M-14 0h14M-7 0v-8m-2 8l-3 -6m7 6l3 -6M0 10h14M7 10v-8m-2 8l-3 -6m7 6l3 -6",
    "~": "M-13 -4q3 -4 6 0t6 0t6 0M-5 6q3 -4 6 0t6 0t6 0",
    "!": "M-14 10l9 -14h10l9 14M0 -8v-7M-5 -8l-4 -5M5 -8l4 -5M-1 -4l2 6l-3 6",
}


def symbol(sign: str, theme: Theme) -> str:
    """One hex as the legend shows it."""
    road = _road("M-24 0h48", theme) if sign == "=" else ""
    return tag("g", _hex(sign, theme) + road, transform="scale(0.6)")


def wilderness(seen: Mapping[Cell, str], theme: Theme) -> str:
    hexes, coast, roads = [], [], []
    for cell, sign in sorted(seen.items()):
        x, y = hex_middle(cell)
        hexes.append(placed(_hex(sign, theme), (x, y)))
        roads += [f"M{x:.1f} {y:.1f}h0.1"] if sign == "=" else []
        for side, near in enumerate(hex_sides(cell)):
            (x1, y1), (x2, y2) = _CORNERS[side : side + 2]
            if sign == "~" and seen.get(near, "~") != "~":
                coast.append(f"M{x + x1:.1f} {y + y1:.1f}L{x + x2:.1f} {y + y2:.1f}")
            if sign == "=" == seen.get(near):
                roads.append(f"M{x:.1f} {y:.1f}l{(x1 + x2) / 2:.1f} {(y1 + y2) / 2:.1f}")
    shore = path("".join(coast), stroke=theme.edge, width=2, stroke_linecap="round")
    return "".join(hexes) + shore + _road("".join(roads), theme)


def _hex(sign: str, theme: Theme) -> str:
    colour = theme.terrain.split()[list(TERRAINS).index(sign)]
    glyph = path(_GLYPHS.get(sign, ""), stroke=theme.ink, width=1.3, stroke_linecap="round", opacity=0.62)
    return path(_OUTLINE, colour, theme.quiet, stroke_opacity=0.45) + glyph


def _road(steps: str, theme: Theme) -> str:
    edge = path(steps, stroke=theme.ink, width=6, stroke_linecap="round")
    return edge + path(steps, stroke=theme.paper, width=3, stroke_linecap="round")
