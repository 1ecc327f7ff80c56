"""The ground, cut into pieces. Each is named by a digest of what it shows, so a screen fetches it only once."""

from base64 import b64decode
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from hashlib import blake2b, sha256
from io import BytesIO
from typing import Literal, Protocol

import numpy as np
from django.conf import settings
from numpy.typing import NDArray
from PIL import Image

from farstar.adventure.maps import AnyMap, Cell, Interior, PictureMap, Wilderness, drawing, pictures
from farstar.adventure.maps.drawing import hexes, squares
from farstar.adventure.maps.drawing.svg import HEX, MARGIN, SQUARE, THEMES, tag
from farstar.adventure.maps.grid import hex_centre
from farstar.adventure.maps.model import DOORS, WALL, Look
from farstar.campaign.core.sites import cells_in
from farstar.errors import FileError
from farstar.rules.identity_cache import cached_by_identity
from farstar.space import Mask

THEME = THEMES["console"]
# In squares. The players' pieces are small, since one is drawn again whenever more of it is seen.
PLAYERS_SIDE, REFEREE_SIDE = 12, 40
# The shape of a wall depends on the squares up to this far away.
BORDER = 2
# Neighbouring pieces overlap by this much, so that no seam shows between them.
BLEED = 0.5
# In pixels: about the side of a piece of a picture.
PICTURE_SIDE = 320
UNSEEN = 0

# Left, top, width and height, in squares.
Box = tuple[float, float, float, float]
Signs = NDArray[np.uint8]
Style = Look | Literal["hexes"]


class Piece(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def box(self) -> Box: ...

    @property
    def kind(self) -> Literal["drawing", "picture"]: ...

    def content(self) -> tuple[bytes, str]:
        """With its media type."""


def secret_name(*parts: object) -> str:
    """Keyed, so that nobody can test a guess at what it stands for."""
    key = settings.SECRET_KEY.encode()[:64]
    return blake2b(repr(parts).encode(), digest_size=9, key=key).hexdigest()


@dataclass(frozen=True)
class Lettered:
    """Part of a drawn map. It is drawn from `signs` alone, which hold only what has been seen.

    They run by rows from the cell `corner`, and take in a `BORDER` all round.
    """

    name: str
    box: Box
    style: Style
    corner: Cell
    width: int
    signs: bytes
    kind: Literal["drawing"] = "drawing"

    def content(self) -> tuple[bytes, str]:
        left, top = self.corner
        seen = {
            (left + place % self.width, top + place // self.width): chr(sign)
            for place, sign in enumerate(self.signs)
            if sign != UNSEEN
        }
        if self.style == "hexes":
            return _svg(hexes.wilderness(seen, THEME), self.box, HEX, THEME.paper)
        return _svg(squares.interior(seen, self.style, THEME), self.box, SQUARE, THEME.paper)


@dataclass(frozen=True)
class Cutting:
    """Part of a picture, from the square `corner`. Only the squares that are `shown` are copied into it."""

    name: str
    box: Box
    chart: PictureMap
    corner: Cell
    shown: Mask
    kind: Literal["picture"] = "picture"

    def content(self) -> tuple[bytes, str]:
        (left, top), (height, width) = self.corner, self.shown.shape
        cells = [(left + x, top + y) for x, y in cells_in(self.shown)]
        lines = left, top, left + width, top + height
        part = pictures.only(self.chart, _decoded(self.chart), cells, THEME.paper, lines)
        part.save(file := BytesIO(), "JPEG", quality=78, optimize=True)
        return file.getvalue(), "image/jpeg"


@dataclass(frozen=True)
class WholePicture:
    name: str
    box: Box
    chart: PictureMap
    kind: Literal["picture"] = "picture"

    def content(self) -> tuple[bytes, str]:
        return b64decode(self.chart.image), self.chart.media_type


@dataclass(frozen=True)
class Overlay:
    """What is laid over a picture or, if that is damaged, stands in for it."""

    name: str
    box: Box
    markup: str
    kind: Literal["drawing"] = "drawing"

    def content(self) -> tuple[bytes, str]:
        return _svg(self.markup, self.box, SQUARE, "none")


def _svg(markup: str, box: Box, cell: int, paper: str) -> tuple[bytes, str]:
    x, y, width, height = (round(n * cell, 2) for n in box)
    x, y = round(x + MARGIN, 2), round(y + MARGIN, 2)
    # Paper right up to the edge would show through the blended pixels there, as a dark seam.
    rim = cell * BLEED / 2
    sheet = tag("rect", x=x + rim, y=y + rim, width=width - 2 * rim, height=height - 2 * rim, fill=paper)
    space = {"xmlns": "http://www.w3.org/2000/svg", "viewBox": f"{x:g} {y:g} {width:g} {height:g}"}
    return tag("svg", sheet + markup, **space, stroke_linejoin="round").encode(), "image/svg+xml"


def cut(chart: AnyMap, explored: Mask | None, found: Mask) -> list[Piece]:
    """The pieces that show the `explored` cells or, with None, the referee's whole map.

    No door is in them. A secret one is wall unless its square is `found`, and any other is an empty doorway.
    """
    if isinstance(chart, PictureMap):
        return _whole_picture(chart) if explored is None else list(_cuttings(chart, explored))
    signs = _signs(chart)
    if isinstance(chart, Interior):
        secret = signs == ord(DOORS["secret"])
        signs = np.where(secret, np.where(found, ord(DOORS["open"]), ord(WALL)), signs).astype(np.uint8)
    if explored is None:
        return list(_lettered(chart, signs, REFEREE_SIDE))
    return list(_lettered(chart, signs * explored, PLAYERS_SIDE))


@cached_by_identity(4, lambda signs, chart: 2 * len(chart.cells))
def _signs(chart: Interior | Wilderness) -> Signs:
    text = "".join(chart.rows)
    if isinstance(chart, Interior):
        text = text.replace(DOORS["door"], DOORS["open"]).replace(DOORS["locked"], DOORS["open"])
    return np.frombuffer(text.encode(), dtype=np.uint8).reshape(chart.height, chart.width)


def _corners(seen: Mask, side: int) -> list[Cell]:
    """The first cell of each piece of which anything is seen."""
    rows = np.logical_or.reduceat(seen, range(0, seen.shape[0], side), axis=0)
    touched = np.logical_or.reduceat(rows, range(0, seen.shape[1], side), axis=1)
    return [(x * side, y * side) for x, y in cells_in(touched)]


def _lettered(chart: Interior | Wilderness, signs: Signs, side: int) -> Iterator[Piece]:
    outdoors = isinstance(chart, Wilderness)
    style: Style = chart.look if isinstance(chart, Interior) else "hexes"
    across = hex_centre((1, 0))[0] if outdoors else 1
    # Every other hex sits half a hex lower.
    below = 0.75 if outdoors else BLEED
    bordered = np.pad(signs, BORDER)
    for x, y in _corners(signs != UNSEEN, side):
        part = bordered[y : y + side + 2 * BORDER, x : x + side + 2 * BORDER]
        height, width = (n - 2 * BORDER for n in part.shape)
        box = x * across - BLEED, y - BLEED, width * across + 2 * BLEED, height + BLEED + below
        yield _lettered_piece(style, box, (x - BORDER, y - BORDER), part.shape[1], part.tobytes())


@lru_cache(maxsize=2048)
def _lettered_piece(style: Style, box: Box, corner: Cell, width: int, signs: bytes) -> Piece:
    """A move leaves nearly all the pieces of a large map as they were."""
    return Lettered(secret_name(style, box, signs), box, style, corner, width, signs)


@cached_by_identity(96, lambda picture, chart: 4 * picture.width * picture.height + chart.bytes_held)
def _decoded(chart: PictureMap) -> Image.Image:
    return pictures.picture_of(chart)


@cached_by_identity(32, lambda digest, chart: chart.bytes_held)
def _digest(chart: PictureMap) -> str:
    """Of the picture, or empty if that is damaged."""
    try:
        _decoded(chart)
    except FileError:
        return ""
    return sha256(chart.image.encode()).hexdigest()


def _cuttings(chart: PictureMap, explored: Mask) -> Iterator[Piece]:
    if not (digest := _digest(chart)):
        yield _overlay(chart, drawing.damaged_notice(chart, THEME))
        return
    side = max(1, PICTURE_SIDE * chart.width // _decoded(chart).width, max(explored.shape) // 16)
    for x, y in _corners(explored, side):
        shown = explored[y : y + side, x : x + side]
        box = x, y, shown.shape[1], shown.shape[0]
        yield Cutting(secret_name(digest, explored.shape, box, shown.tobytes()), box, chart, (x, y), shown)


@cached_by_identity(32, lambda pieces, chart: 2 * chart.bytes_held)
def _whole_picture(chart: PictureMap) -> list[Piece]:
    walls = _overlay(chart, drawing.walls_and_windows(chart, THEME))
    if not (digest := _digest(chart)):
        return [_overlay(chart, drawing.damaged_notice(chart, THEME)), walls]
    box = 0, 0, chart.width, chart.height
    return [WholePicture(secret_name(digest, box), box, chart), walls]


def _overlay(chart: PictureMap, markup: str) -> Piece:
    box = -BLEED, -BLEED, chart.width + 2 * BLEED, chart.height + 2 * BLEED
    return Overlay(secret_name(box, markup), box, markup)
