"""Turning a player's picture into a small portrait."""

from base64 import b64decode

from PIL import ImageOps

from farstar.adventure.picture_files import jpeg_text, read_picture
from farstar.errors import FileError

SIDE = 384


def portrait_from(data: bytes) -> str:
    """A square JPEG in base64. Drawing it afresh also drops a photo's location and other metadata."""
    # Read larger than it is kept, since the square is cut from the shorter side.
    picture = read_picture(data, 4 * SIDE)
    return jpeg_text(ImageOps.fit(picture, (SIDE, SIDE), centering=(0.5, 0.3)))


def check_portrait(portrait: str) -> None:
    """One that came in a file or through the API would otherwise stop its whole party from printing."""
    if not (data := b64decode(portrait)).startswith((b"\xff\xd8\xff", b"\x89PNG")):
        raise FileError("A portrait must be a JPEG or PNG picture.")
    read_picture(data, SIDE)
