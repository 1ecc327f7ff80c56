"""Turning a player's picture into a small portrait."""

from base64 import b64decode, b64encode
from io import BytesIO

from PIL import Image, ImageOps

from farstar.errors import FileError

SIDE = 384
MAX_PIXELS = 50_000_000


def portrait_from(data: bytes) -> str:
    """A square JPEG in base64. Drawing it afresh also drops a photo's location and other metadata."""
    try:
        picture = Image.open(BytesIO(data), formats=("PNG", "JPEG", "WEBP", "GIF"))
        if picture.width * picture.height > MAX_PIXELS:
            raise Image.DecompressionBombError
        picture.draft("RGB", (2 * SIDE, 2 * SIDE))
        square = ImageOps.fit(
            ImageOps.exif_transpose(picture).convert("RGBA"), (SIDE, SIDE), centering=(0.5, 0.3)
        )
    except Image.DecompressionBombError:
        raise FileError(f"A portrait may have at most {MAX_PIXELS // 1_000_000} million pixels.") from None
    except (OSError, ValueError, SyntaxError):
        raise FileError("That is not a whole PNG, JPEG, WebP or GIF picture.") from None
    flat, saved = Image.new("RGB", square.size, "white"), BytesIO()
    flat.paste(square, mask=square)
    flat.save(saved, "JPEG", quality=85)
    return b64encode(saved.getvalue()).decode()


def check_portrait(portrait: str) -> None:
    """One that came in a file or through the API would otherwise stop its whole party from printing."""
    if not (data := b64decode(portrait)).startswith((b"\xff\xd8\xff", b"\x89PNG")):
        raise FileError("A portrait must be a JPEG or PNG picture.")
    portrait_from(data)
