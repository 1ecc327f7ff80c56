"""Maps as SVG. Nothing is styled by CSS, so a page with a strict content policy can hold them inline.

For scripts in the page, the root has `data-grid`, `data-cell` (a cell's size), `data-margin`, `data-columns` and
`data-rows`. A point belongs to the cell with the nearest centre, as `svg.centre_of` places them. A token is a group
with `data-token`, `data-x` and `data-y`, and a key has `data-key`.
"""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence, Set

from farstar.adventure.maps import grid, pictures
from farstar.adventure.maps.drawing import hexes, squares
from farstar.adventure.maps.drawing.marks import badge, key_mark, legend, token_mark
from farstar.adventure.maps.drawing.svg import (
    FONT,
    HEX,
    LETTER,
    MARGIN,
    SQUARE,
    THEMES,
    Theme,
    centre_of,
    extent,
    path,
    pixel,
    placed,
    tag,
    text,
)
from farstar.adventure.maps.model import (
    DOORS,
    SQUARES,
    TERRAINS,
    WALL,
    AnyMap,
    Cell,
    Interior,
    Key,
    PictureMap,
    Portal,
    Token,
    Wilderness,
)
from farstar.errors import FileError, RuleError

_LEAST_LEGEND_WIDTH = 520
_DAMAGED = "This map's picture is damaged"

# The drawing itself, and its symbols with their meanings.
Drawn = tuple[str, list[tuple[str, str]]]


def referee_svg(
    chart: AnyMap, theme: str = "console", tokens: Iterable[Token] = (), legend: bool = True
) -> str:
    """The whole map, with its keys and its locked and secret doors."""
    colours = _theme(theme)
    if isinstance(chart, PictureMap):
        drawn = _picture(chart, None, chart.doors, colours)
    else:
        drawn = _lettered(chart, chart.signs(), colours)
    return _sheet(chart, drawn, chart.name if legend else None, chart.keys, list(tokens), colours)


def player_svg(
    chart: AnyMap,
    revealed: Iterable[Cell],
    theme: str = "console",
    tokens: Iterable[Token] = (),
    legend: bool = True,
    *,
    keys: Iterable[str] = (),
    found: Iterable[Cell] = (),
) -> str:
    """Only the revealed cells, and the tokens on them. Of the rest, only the map's size and scale show.

    A locked door is a door, and a secret one is wall unless its cell is among `found`. No key shows unless its
    cell is revealed and its label is among `keys`.
    """
    colours, labels, found = _theme(theme), set(keys), set(found)
    shown = {cell for cell in revealed if grid.on_map(chart, cell)}
    if isinstance(chart, PictureMap):
        doors = [Portal(ends=d.ends) for d in chart.doors if d.kind == "secret" and d.at in found & shown]
        drawn = _picture(chart, shown, doors, colours)
    else:
        seen = {(x, y): chart.rows[y][x] for x, y in shown}
        if isinstance(chart, Interior):
            seen = {cell: _as_players_see(sign, cell in found) for cell, sign in seen.items()}
        drawn = _lettered(chart, seen, colours)
    known = [key for key in chart.keys if key.label in labels and key.at in shown]
    return _sheet(chart, drawn, "" if legend else None, known, [t for t in tokens if t.at in shown], colours)


def _as_players_see(sign: str, found: bool) -> str:
    if sign == DOORS["secret"] and not found:
        return WALL
    return DOORS["door"] if sign in (DOORS["secret"], DOORS["locked"]) else sign


def _theme(name: str) -> Theme:
    if name not in THEMES:
        raise RuleError(f"A map's theme is one of: {', '.join(THEMES)}.")
    return THEMES[name]


def _lettered(chart: Interior | Wilderness, seen: Mapping[Cell, str], theme: Theme) -> Drawn:
    used = set(seen.values())
    if isinstance(chart, Wilderness):
        meanings = [
            (hexes.symbol(sign, theme), name if name == kind else f"{name} ({kind})")
            for sign, (name, kind) in TERRAINS.items()
            if sign in used
        ]
        return hexes.wilderness(seen, theme), meanings
    meanings = [
        (squares.symbol(s, theme), name) for s, name in SQUARES.items() if s in used and squares.has_symbol(s)
    ]
    return squares.interior(seen, chart.look, theme), meanings


def _picture(chart: PictureMap, shown: Set[Cell] | None, doors: Sequence[Portal], theme: Theme) -> Drawn:
    parts = [_backdrop(chart, shown, theme)]
    lines = squares.grid_lines(grid.all_cells(chart) if shown is None else shown, "#808080")
    parts.append(tag("g", lines, opacity=0.55))
    if shown is None:
        parts.append(walls_and_windows(chart, theme))
    for door in doors:
        (x1, y1), (x2, y2) = door.ends
        middle = MARGIN + (x1 + x2) / 2 * SQUARE, MARGIN + (y1 + y2) / 2 * SQUARE
        turn = 0 if door.kind == "secret" else round(math.degrees(math.atan2(y2 - y1, x2 - x1)))
        parts.append(placed(squares.symbol(DOORS[door.kind], theme), middle, turn))
    used = {door.kind for door in doors}
    meanings = [(squares.symbol(s, theme), SQUARES[s]) for kind, s in DOORS.items() if kind in used]
    if shown is None and chart.windows:
        meanings.append((_window("M-14 0h28", theme), "window"))
    return "".join(parts), meanings


def walls_and_windows(chart: PictureMap, theme: Theme) -> str:
    """Those that are traced on a picture."""
    walls = "".join("M" + "L".join(pixel(*point) for point in wall) for wall in chart.walls if wall)
    windows = "".join(f"M{pixel(*one)}L{pixel(*other)}" for one, other in chart.windows)
    return path(walls, stroke=theme.edge, width=2) + _window(windows, theme)


def damaged_notice(chart: PictureMap, theme: Theme) -> str:
    """Stands in for a stored picture that cannot be read."""
    width, height = chart.width * SQUARE, chart.height * SQUARE
    size = max(2, min(24, int(width / (len(_DAMAGED) * LETTER))))
    return text(_DAMAGED, MARGIN + width / 2, MARGIN + height / 2, size, theme.quiet, text_anchor="middle")


def _backdrop(chart: PictureMap, shown: Set[Cell] | None, theme: Theme) -> str:
    """The picture or, if a stored one cannot be read, a notice: the grid and tokens work without it."""
    width, height = chart.width * SQUARE, chart.height * SQUARE
    try:
        address = pictures.data_url(chart, shown, theme.paper)
    except FileError:
        return damaged_notice(chart, theme)
    return tag(
        "image", "", x=MARGIN, y=MARGIN, preserveAspectRatio="none", href=address, width=width, height=height
    )


def _window(steps: str, theme: Theme) -> str:
    return path(steps, stroke=theme.edge, width=6) + path(steps, stroke=theme.paper, width=3)


def _sheet(
    chart: AnyMap, drawn: Drawn, title: str | None, keys: Sequence[Key], tokens: list[Token], theme: Theme
) -> str:
    """With no `title`, not even an empty one, there is no legend."""
    (width, height), outdoors = extent(chart), isinstance(chart, Wilderness)
    parts = [drawn[0], *(key_mark(key, centre_of(chart, key.at), theme, width, outdoors) for key in keys)]
    crowd: Counter[Cell] = Counter()
    for token in tokens:
        grid.check_cell(chart, token.at)
        x, y = centre_of(chart, token.at)
        # Tokens that share a cell fan out, so that each can be picked up.
        shift = min(crowd[token.at], 3) * 5
        parts.append(token_mark(token, (x + shift, y - shift), theme))
        crowd[token.at] += 1
    if title is not None:
        width = max(width, _LEAST_LEGEND_WIDTH)
        length = f"{chart.metres / 1000:g} km" if chart.metres >= 1000 else f"{chart.metres:g} m"
        named = [(badge(key.label, theme), key.name) for key in keys]
        below, tall = legend(
            title, f"1 {'hex' if outdoors else 'square'} = {length}", [named, drawn[1]], width, theme
        )
        parts.append(placed(below, (0, height)))
        height += tall
    return tag(
        "svg",
        tag("rect", width=width, height=height, fill=theme.paper) + "".join(parts),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width} {height}",
        width=width,
        height=height,
        role="img",
        aria_label=title or "Map",
        font_family=FONT,
        stroke_linejoin="round",
        data_grid="hex" if outdoors else "square",
        data_cell=HEX if outdoors else SQUARE,
        data_margin=MARGIN,
        data_columns=chart.width,
        data_rows=chart.height,
    )
