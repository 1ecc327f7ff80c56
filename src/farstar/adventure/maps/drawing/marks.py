"""Keys, tokens, and the legend below a map."""

from collections.abc import Sequence

from farstar.adventure.maps.drawing.svg import LETTER, MARGIN, Spot, Theme, path, placed, safe, tag, text
from farstar.adventure.maps.model import Key, Token

_SIZE = 16
_LINE = 36


def badge(label: str, theme: Theme) -> str:
    disc = tag("circle", r=13, fill=theme.accent, stroke=theme.paper, stroke_width=2)
    size = (17, 14, 11)[len(label) - 1]
    return disc + text(label, 0, 0, size, theme.paper, text_anchor="middle", font_weight="bold")


def key_mark(key: Key, spot: Spot, theme: Theme, width: int, captioned: bool) -> str:
    """`width` is the drawing's: a caption stays inside it."""
    caption = ""
    if captioned:
        words = _shortened(key.name, 20)
        half = len(words) * 13 * LETTER / 2 + 4
        x = min(max(spot[0], half), width - half) - spot[0]
        caption = tag(
            "rect", x=x - half, y=14, width=2 * half, height=18, rx=3, fill=theme.paper, opacity=0.88
        )
        caption += text(words, x, 23, 13, theme.ink, text_anchor="middle", font_weight="bold")
    mark = tag("title", safe(key.name)) + caption + badge(key.label, theme)
    return tag("g", placed(mark, spot), data_key=key.label)


def token_mark(token: Token, spot: Spot, theme: Theme) -> str:
    """Sides differ in shape as well as colour: a disc, a diamond, a square."""
    words = token.name.split()
    letters = words[0][:2] if len(words) == 1 else words[0][0] + words[-1][0]
    fill = {"party": theme.party, "foe": theme.foe, "other": theme.quiet}[token.side]
    shape = {
        "party": "M-14 0a14 14 0 1 1 28 0a14 14 0 1 1 -28 0",
        "foe": "M0 -17l17 17l-17 17l-17 -17z",
        "other": "M-12 -12h24v24h-24z",
    }[token.side]
    ink = theme.ink if fill == theme.paper else theme.paper
    initials = text(letters, 0, 0, 13, ink, text_anchor="middle", font_weight="bold")
    mark = tag("title", safe(token.name)) + path(shape, fill, theme.ink, 2) + initials
    where = f"translate({spot[0]:.1f} {spot[1]:.1f})"
    return tag("g", mark, transform=where, data_token=token.id, data_x=token.at[0], data_y=token.at[1])


def legend(
    title: str, scale: str, groups: Sequence[Sequence[tuple[str, str]]], width: int, theme: Theme
) -> tuple[str, int]:
    """A heading, then each group of symbols and their meanings in columns; and the height of it all."""
    room = width - 2 * MARGIN
    fits = int((room - len(scale) * _SIZE * LETTER - 20) / (22 * LETTER))
    parts = [
        text(_shortened(title, fits), MARGIN, 14, 22, theme.ink, font_weight="bold") if title else "",
        text(scale, width - MARGIN, 16, _SIZE, theme.quiet, text_anchor="end"),
    ]
    y = 34
    for group in filter(None, groups):
        parts.append(path(f"M{MARGIN} {y}h{room}", stroke=theme.grid))
        longest = min(max(len(words) for _, words in group), 44)
        columns = max(1, int(room // (longest * _SIZE * LETTER + 60)))
        lines = -(-len(group) // columns)
        for number, (symbol, words) in enumerate(group):
            x, middle = MARGIN + number // lines * room / columns, y + 24 + number % lines * _LINE
            parts += [
                placed(symbol, (x + 18, middle)),
                text(_shortened(words, 44), x + 42, middle, _SIZE, theme.ink),
            ]
        y += lines * _LINE + 12
    return "".join(parts), y + 4


def _shortened(words: str, most: int) -> str:
    return words if len(words) <= most else f"{words[: most - 1].rstrip()}…"
