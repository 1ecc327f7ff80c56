"""A field to fight on, bare or with things to hide behind."""

from random import Random

from farstar.adventure.maps.editing import lettering
from farstar.adventure.maps.grid import around
from farstar.adventure.maps.model import GROUND, Cell

# Squares of ground to each piece of cover.
_SPARSENESS = 45
# Crates, pillars and rubble, by the squares that each piece covers.
_PIECES = (
    {(0, 0): "x"},
    {(0, 0): "x", (0, 1): "x"},
    {(0, 0): "x", (1, 0): "x", (0, 1): "x"},
    {(0, 0): "o"},
    {(0, 0): "o", (0, 1): "o", (1, 1): "^"},
)


def field(rng: Random, width: int, height: int, cover: bool) -> str:
    """The `cells`. No piece touches another or the edge, so none can close off any ground."""
    signs: dict[Cell, str] = {}
    for _ in range(width * height // _SPARSENESS if cover else 0):
        left, top = rng.randrange(width), rng.randrange(height)
        piece = {(left + x, top + y): sign for (x, y), sign in rng.choice(_PIECES).items()}
        inside = all(0 < x < width - 1 and 0 < y < height - 1 for x, y in piece)
        if inside and not any(near in signs for cell in piece for near in [cell, *around(cell)]):
            signs |= piece
    return lettering(signs, width, height, GROUND)
