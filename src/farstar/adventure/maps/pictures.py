"""Pictures under a grid: taking one in, and blanking what the players have not seen."""

import base64
import warnings
from collections.abc import Set
from io import BytesIO

from PIL import Image, ImageOps
from pydantic import ValidationError

from farstar.adventure.maps.model import MOST_IMAGE_LETTERS, MOST_SIDE, Cell, PictureMap
from farstar.errors import FileError
from farstar.rules.limits import plain

MOST_BYTES = 30 * 1024 * 1024
MOST_PIXELS = 50_000_000
KEPT_SIDE = 3000


def picture_map(
    data: bytes, name: str, width: int, height: int | None = None, metres: float = 2
) -> PictureMap:
    """Lays `width` squares across a picture. Without `height`, as many go down as keep them square."""
    if not 1 <= width <= MOST_SIDE:
        raise FileError(f"A map is 1 to {MOST_SIDE} cells each way.")
    picture = _opened(data)
    if height is None:
        height = max(1, round(width * picture.height / picture.width))
    picture.thumbnail((KEPT_SIDE, KEPT_SIDE))
    while len(image := _encoded(picture)) > MOST_IMAGE_LETTERS:
        picture = picture.reduce(2)
    try:
        return PictureMap(name=name, width=width, height=height, metres=metres, image=image)
    except ValidationError as error:
        raise FileError(f"The picture cannot be a map: {plain(error)}.") from None


def data_url(chart: PictureMap, revealed: Set[Cell] | None, blank: str) -> str:
    """The whole picture, or a new one into which only the revealed squares have been copied."""
    if revealed is None:
        # Decoding proves that the text is base64 and nothing else, before it goes into a page.
        kind = "jpeg" if chart.image.startswith("/9j/") else "png"
        _open(data := _bytes(chart))
        return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"
    whole = picture_of(chart)
    shown = Image.new("RGB", whole.size, blank)
    for x, y in revealed:
        left, right = (n * whole.width // chart.width for n in (x, x + 1))
        top, bottom = (n * whole.height // chart.height for n in (y, y + 1))
        shown.paste(whole.crop((left, top, right, bottom)), (left, top))
    return f"data:image/jpeg;base64,{_encoded(shown)}"


def picture_of(chart: PictureMap) -> Image.Image:
    return _opened(_bytes(chart))


def _bytes(chart: PictureMap) -> bytes:
    try:
        return base64.b64decode(chart.image)
    except ValueError:
        raise FileError(f"The picture of {chart.name} is damaged.") from None


def _open(data: bytes) -> Image.Image:
    """Reads only the header, so that a huge picture is refused before it fills the memory."""
    too_large = FileError(
        f"A picture may have {MOST_PIXELS // 10**6} million pixels and {MOST_BYTES >> 20} MB."
    )
    try:
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(BytesIO(data), formats=("PNG", "JPEG", "WEBP", "GIF"))
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError):
        raise FileError("That is not a PNG, JPEG, WebP or GIF picture.") from None
    if len(data) > MOST_BYTES or picture.width * picture.height > MOST_PIXELS:
        raise too_large
    return picture


def _opened(data: bytes) -> Image.Image:
    picture = _open(data)
    try:
        ImageOps.exif_transpose(picture, in_place=True)
        picture = picture.convert("RGBA")
    except (OSError, ValueError, SyntaxError):
        raise FileError("The picture is damaged or cut short.") from None
    flat = Image.new("RGB", picture.size, "white")
    flat.paste(picture, mask=picture)
    return flat


def _encoded(picture: Image.Image) -> str:
    stream = BytesIO()
    picture.save(stream, "JPEG", quality=85, subsampling=0)
    return base64.b64encode(stream.getvalue()).decode()
