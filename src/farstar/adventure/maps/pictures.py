"""Pictures under a grid: taking one in, and blanking what the players have not seen."""

import base64
import math
from collections.abc import Iterable, Set

from PIL import Image
from pydantic import ValidationError

from farstar.adventure.maps.model import MOST_IMAGE_LETTERS, MOST_SIDE, AnyMap, Cell, PictureMap
from farstar.adventure.picture_files import jpeg_text, read_picture
from farstar.errors import FileError
from farstar.rules.limits import first_problem

KEPT_SIDE = 3000
# A strip thinner than this share of a square is a rough crop, and not one more row.
_SLIVER = 0.03
# Small, so that a JPEG is checked at an eighth of its size.
_CHECKED_SIDE = 64


def picture_map(
    data: bytes, name: str, width: float, height: float | None = None, metres: float = 2
) -> PictureMap:
    """Lays `width` squares across a picture. Without `height`, as many go down as keep them square."""
    if not (1 <= width <= MOST_SIDE and (height is None or 0 < height <= MOST_SIDE)):
        raise FileError(f"A map is 1 to {MOST_SIDE} cells each way.")
    picture = read_picture(data, KEPT_SIDE)
    height = height or squares_down(picture, width)
    columns, rows = whole_squares(width), whole_squares(height)
    if rows > MOST_SIDE:
        raise FileError(
            f"With {width:g} squares across, the picture would have {rows:,} down. "
            f"A map is at most {MOST_SIDE} each way, so lay fewer across."
        )
    try:
        return PictureMap(
            name=name, width=columns, height=rows, metres=metres, image=filled_out(picture, width, height)
        )
    except ValidationError as error:
        raise FileError(f"The picture cannot be a map: {first_problem(error)}.") from None


def squares_down(picture: Image.Image, across: float) -> float:
    return across * picture.height / picture.width


def whole_squares(squares: float) -> int:
    return max(1, math.ceil(squares - _SLIVER))


def filled_out(picture: Image.Image, across: float, down: float) -> str:
    """The `image` of a map. Where the picture ends part way through a square, the rest is left white."""
    width = round(picture.width * whole_squares(across) / across)
    height = round(picture.height * whole_squares(down) / down)
    shrunk = min(1, KEPT_SIDE / max(width, height))
    sheet = Image.new("RGB", _scaled((width, height), shrunk), "white")
    sheet.paste(picture.resize(_scaled(picture.size, shrunk)))
    while len(image := jpeg_text(sheet)) > MOST_IMAGE_LETTERS:
        sheet = sheet.reduce(2)
    return image


def check_pictures(maps: Iterable[AnyMap]) -> None:
    """Refuses a map whose picture cannot be drawn. Call it where a file comes in: loading does not check."""
    for chart in maps:
        if isinstance(chart, PictureMap):
            picture_of(chart, _CHECKED_SIDE)


def picture_of(chart: PictureMap, side: int = KEPT_SIDE) -> Image.Image:
    """The map's picture, at most `side` pixels each way. A damaged one is refused with the map's name."""
    try:
        return read_picture(base64.b64decode(chart.image), side)
    except ValueError:
        cause = "The picture is damaged or cut short."
    except FileError as error:
        cause = str(error)
    raise FileError(f"The map {chart.name} cannot be used. {cause}")


def data_url(chart: PictureMap, revealed: Set[Cell] | None, blank: str) -> str:
    """The whole picture, or a new one into which only the revealed squares have been copied."""
    if revealed is None:
        check_pictures([chart])
        # Decoding proves that the text is base64 and nothing else, before it goes into a page.
        return f"data:{chart.media_type};base64,{base64.b64encode(base64.b64decode(chart.image)).decode()}"
    shown = only(chart, picture_of(chart), revealed, blank, (0, 0, chart.width, chart.height))
    return f"data:image/jpeg;base64,{jpeg_text(shown)}"


def only(
    chart: PictureMap, whole: Image.Image, cells: Iterable[Cell], blank: str, lines: tuple[int, int, int, int]
) -> Image.Image:
    """A new picture of what lies between these `lines` of the grid, into which only the cells have been copied."""
    left, top, right, bottom = _pixels(chart, whole, *lines)
    shown = Image.new("RGB", (max(1, right - left), max(1, bottom - top)), blank)
    for x, y in cells:
        box = _pixels(chart, whole, x, y, x + 1, y + 1)
        shown.paste(whole.crop(box), (box[0] - left, box[1] - top))
    return shown


def part_of(chart: PictureMap, left: int, top: int, right: int, bottom: int) -> PictureMap:
    """The picture between these lines of the grid, as a map without keys, walls or doors."""
    whole = picture_of(chart)
    part = whole.crop(_pixels(chart, whole, left, top, right, bottom))
    if not (part.width and part.height):
        raise FileError(f"The picture of {chart.name} has fewer pixels than squares.")
    width, height = right - left, bottom - top
    image = filled_out(part, width, height)
    return PictureMap(name=chart.name, metres=chart.metres, width=width, height=height, image=image)


def _pixels(
    chart: PictureMap, whole: Image.Image, left: int, top: int, right: int, bottom: int
) -> tuple[int, int, int, int]:
    x1, x2 = (n * whole.width // chart.width for n in (left, right))
    y1, y2 = (n * whole.height // chart.height for n in (top, bottom))
    return x1, y1, x2, y2


def _scaled(size: tuple[int, int], scale: float) -> tuple[int, int]:
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))
