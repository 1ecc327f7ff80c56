"""Reading a picture as a camera or a paint program saved it, for maps and portraits alike."""

import base64
import re
import warnings
from io import BytesIO

from PIL import Image, ImageOps

from farstar.errors import FileError
from farstar.rules.limits import MAX_ILLUSTRATION

ILLUSTRATION_SIDE = 1400
MOST_BYTES = 40 * 1024 * 1024
MOST_PIXELS = 50_000_000
# A JPEG can be decoded straight to a smaller size, so a larger one needs no more memory.
MOST_JPEG_PIXELS = 120_000_000

_READABLE = rb"\x89PNG|\xff\xd8\xff|RIFF....WEBP|GIF8"
_SAVE_AGAIN = "Save or export it as a JPEG or PNG, and use that."
# By how the file starts: what it is, and what to do about it.
_UNREADABLE = {
    rb"....ftypavi[fs]": ("an AVIF picture", _SAVE_AGAIN),
    rb"....ftyp(hei[cxms]|hev[cx]|m[is]f1)": (
        "a HEIC photo",
        "Export it as a JPEG, or take a screenshot of it, and use that.",
    ),
    rb"(\xef\xbb\xbf)?\s*(<[?!].*)?<svg\b": ("an SVG drawing", "Export it as a PNG, and use that."),
    rb"%PDF-": ("a PDF", "Export the page as a PNG, or take a screenshot of it, and use that."),
    rb"II\*\x00|MM\x00\*": ("a TIFF picture", _SAVE_AGAIN),
    rb"BM....\x00\x00\x00\x00": ("a BMP picture", _SAVE_AGAIN),
    rb"8BPS": ("a Photoshop picture", _SAVE_AGAIN),
    rb"\xff\x0a|\x00\x00\x00\x0cJXL ": ("a JPEG XL picture", _SAVE_AGAIN),
}


def is_picture(data: bytes) -> bool:
    """Whether the file starts like one of the kinds that can be read."""
    return _starts(data, _READABLE)


def refuse_other_pictures(data: bytes, source: str) -> None:
    """Names the kind, if this is a picture that Farstar cannot read."""
    for start, (kind, advice) in _UNREADABLE.items():
        if _starts(data, start):
            raise FileError(f"{source} is {kind}, not a PNG, JPEG, WebP or GIF picture. {advice}")


def read_picture(data: bytes, side: int, source: str = "That") -> Image.Image:
    """The picture upright, in RGB on white, and at most `side` pixels each way."""
    picture = _header(data, source)
    try:
        with warnings.catch_warnings(action="ignore"):
            shrunk = min(1, side / max(picture.size))
            picture.draft(None, (max(1, int(picture.width * shrunk)), max(1, int(picture.height * shrunk))))
            picture.load()
            picture = _in_plain_colours(picture)
            picture.thumbnail((side, side))
            ImageOps.exif_transpose(picture, in_place=True)
    except (OSError, ValueError, SyntaxError):
        raise FileError("The picture is damaged or cut short.") from None
    flat = Image.new("RGB", picture.size, "white")
    flat.paste(picture, mask=picture if picture.mode == "RGBA" else None)
    return flat


def illustration_from(data: bytes, source: str = "That") -> str:
    """A picture for a setting, person, clue or journal entry. Drawing it afresh drops a photo's metadata."""
    picture = read_picture(data, ILLUSTRATION_SIDE, source)
    while len(text := jpeg_text(picture)) > MAX_ILLUSTRATION:
        picture = ImageOps.scale(picture, 0.8)
    return text


def check_illustration(text: str, source: str = "That") -> None:
    """One that came in a file or through the API would otherwise stop a booklet from printing."""
    if not (data := base64.b64decode(text)).startswith((b"\xff\xd8\xff", b"\x89PNG")):
        raise FileError(f"{source} is not a JPEG or PNG picture.")
    read_picture(data, ILLUSTRATION_SIDE, source)


def jpeg_text(picture: Image.Image) -> str:
    """A JPEG in base64, with its colours kept at full detail for the sake of thin lines."""
    stream = BytesIO()
    picture.save(stream, "JPEG", quality=85, subsampling=0)
    return base64.b64encode(stream.getvalue()).decode()


def _starts(data: bytes, pattern: bytes) -> bool:
    return bool(re.match(pattern, data[:4000], re.DOTALL))


def _header(data: bytes, source: str) -> Image.Image:
    """Reads no pixels, so that a huge picture is refused before it fills the memory."""
    refuse_other_pictures(data, source)
    if not is_picture(data):
        raise FileError(f"{source} is not a PNG, JPEG, WebP or GIF picture.")
    too_large = FileError(
        f"A picture may have {MOST_BYTES >> 20} MB and {MOST_PIXELS // 10**6} million pixels, or "
        f"{MOST_JPEG_PIXELS // 10**6} million as a JPEG. Save a smaller copy, and use that."
    )
    try:
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(BytesIO(data), formats=("PNG", "JPEG", "WEBP", "GIF"))
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError):
        raise FileError("The picture is damaged or cut short.") from None
    most = MOST_JPEG_PIXELS if picture.format in ("JPEG", "MPO") else MOST_PIXELS
    if len(data) > MOST_BYTES or picture.width * picture.height > most:
        raise too_large
    return picture


def _in_plain_colours(picture: Image.Image) -> Image.Image:
    """As RGB, or RGBA if some of it is transparent."""
    if picture.mode.startswith("I"):
        # Converting 16-bit grey would turn all but its darkest 256 shades white, so it is scaled first.
        picture = picture.point(lambda shade: shade / 257)
        if "transparency" in picture.info:
            picture.info["transparency"] //= 257
        picture = picture.convert("L")
    mode = "RGBA" if picture.has_transparency_data else "RGB"
    return picture if picture.mode == mode else picture.convert(mode)
