"""Farstar's emblems: one-colour line art that takes the colour of the text around it."""

from functools import cache
from importlib.resources import files

LOGO = "farstar"


def emblem_svg(id: str) -> str:
    """The SVG for a race or category, or the logo if it has none. It is safe to inline in a page."""
    return _drawings().get(id) or _drawings()[LOGO]


@cache
def emblem_symbols() -> str:
    """Every emblem as a `<symbol>` with the id `emblem-ID`, for a page's `<use>`."""
    return "".join(
        drawing.replace("<svg", f'<symbol id="emblem-{id}"', 1).replace("</svg>", "</symbol>")
        for id, drawing in sorted(_drawings().items())
    )


@cache
def _drawings() -> dict[str, str]:
    folder = files("farstar.formats.printing").joinpath("emblem_art")
    return {
        file.name.removesuffix(".svg"): file.read_text("utf-8")
        for file in folder.iterdir()
        if file.name.endswith(".svg")
    }
