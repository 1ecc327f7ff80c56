"""Drawing walls, windows and doors on a picture, and correcting its grid."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Annotated, Literal, NamedTuple, TypeVar

from pydantic import Field

from farstar.adventure.maps import clipping, pictures
from farstar.adventure.maps.clipping import Segment, Stretch
from farstar.adventure.maps.editing import changed
from farstar.adventure.maps.model import (
    DOORS,
    MOST_OPENINGS,
    MOST_SIDE,
    MOST_WALL_POINTS,
    AnyMap,
    DoorKind,
    Key,
    PictureMap,
    Point,
    Portal,
    Side,
)
from farstar.errors import RuleError
from farstar.rules.records import Model

MOST_STROKES = 500
# In squares: a door cuts a wall that runs this near it, and lines as near as `_TOUCHING` are the same line.
_NEAR, _TOUCHING = 0.25, 0.02
# In squares: what is left of a door is wall if it is narrower than this.
_NARROWEST = 0.2

Kind = Literal["wall", "window"] | DoorKind
T = TypeVar("T")


class Stroke(Model):
    """A line between two points, measured in squares. For `room` and `clear` they are a box's corners.

    A window or a door takes the place of whatever it is drawn along. A wall leaves windows and doors as they are.
    `erase` removes what lies along its line, and `clear` all that is in its box.
    """

    tool: Kind | Literal["room", "erase", "clear"]
    ends: tuple[Point, Point]


class Tracing(Model):
    """Strokes, in the order drawn. With `columns`, a grid of so many squares across is laid first.

    `seen_columns` is how many the picture had when the drawing began. If that has changed, it is refused.
    """

    columns: Side | None = None
    seen_columns: Side | None = None
    strokes: Annotated[tuple[Stroke, ...], Field(max_length=MOST_STROKES)] = ()


class _Line(NamedTuple):
    """Its `box` spares most lines of a large map a closer look."""

    kind: Kind
    points: tuple[Point, ...]
    box: Segment


def as_picture(chart: AnyMap) -> PictureMap:
    if not isinstance(chart, PictureMap):
        raise RuleError(f"Walls are drawn only on a picture, and {chart.name} is not one.")
    return chart


def traced(chart: PictureMap, tracing: Tracing) -> PictureMap:
    """The map after this drawing. The same drawing again changes nothing more."""
    drawn = previewed(chart, tracing)
    if (rows := chart.height * drawn.width / chart.width) == drawn.height:
        return drawn
    return changed(drawn, image=pictures.filled_out(pictures.picture_of(chart), drawn.width, rows))


def previewed(chart: PictureMap, tracing: Tracing) -> PictureMap:
    """As `traced`, but quick, since the picture is not filled out to a new grid's last row."""
    if tracing.seen_columns and chart.width not in (tracing.seen_columns, tracing.columns):
        raise RuleError(
            f"{chart.name} has been given another grid meanwhile. Reload the page: your drawing is kept."
        )
    chart = _with_grid(chart, tracing.columns or chart.width)
    lines = [_line(kind, points) for kind, points in lines_of(chart)]
    for stroke in tracing.strokes:
        lines = _after(stroke, lines, chart)
    walls = [line.points for line in lines if line.kind == "wall"]
    windows = [line.points for line in lines if line.kind == "window"]
    doors = [
        Portal(ends=line.points, kind=line.kind) for line in lines if line.kind not in ("wall", "window")
    ]
    if sum(map(len, walls)) > MOST_WALL_POINTS:
        raise RuleError(f"A picture's walls have at most {MOST_WALL_POINTS:,} points. Erase some first.")
    if max(len(doors), len(windows)) > MOST_OPENINGS:
        raise RuleError(
            f"A picture has at most {MOST_OPENINGS:,} doors, and as many windows. Erase some first."
        )
    return changed(
        chart,
        walls=_in_place(chart.walls, walls),
        windows=_in_place(chart.windows, windows),
        doors=_in_place(chart.doors, doors),
    )


def lines_of(chart: PictureMap) -> list[tuple[Kind, Sequence[Point]]]:
    """All that is drawn on a picture."""
    return [
        *(("wall", wall) for wall in chart.walls if wall),
        *(("window", ends) for ends in chart.windows),
        *((door.kind, door.ends) for door in chart.doors),
    ]


def scaled_keys(keys: Iterable[Key], scale: float, rows: int) -> tuple[Key, ...]:
    """On the same ground, under a grid that is finer by this much."""

    def moved(x: int, y: int) -> tuple[int, int]:
        return int((x + 0.5) * scale), min(int((y + 0.5) * scale), rows - 1)

    return tuple(key.model_copy(update={"at": moved(*key.at)}) for key in keys)


def _with_grid(chart: PictureMap, columns: int) -> PictureMap:
    if columns == chart.width:
        return chart
    scale = columns / chart.width
    if (rows := pictures.whole_squares(chart.height * scale)) > MOST_SIDE:
        raise RuleError(
            f"With {columns} squares across, the picture would have {rows:,} down. "
            f"A map is at most {MOST_SIDE} each way, so lay fewer across."
        )

    def scaled(points: Iterable[Point]) -> list[Point]:
        # A wall that met the foot still does, or sight would pass round its end in the filled-out row.
        return [clipping.rounded((x * scale, rows if y == chart.height else y * scale)) for x, y in points]

    return changed(
        chart,
        width=columns,
        height=rows,
        keys=scaled_keys(chart.keys, scale, rows),
        walls=[scaled(wall) for wall in chart.walls],
        windows=[scaled(ends) for ends in chart.windows],
        doors=[{"kind": door.kind, "ends": scaled(door.ends)} for door in chart.doors],
    )


def _after(stroke: Stroke, lines: list[_Line], chart: PictureMap) -> list[_Line]:
    ends = clipping.rounded(stroke.ends[0]), clipping.rounded(stroke.ends[1])
    (left, top), (right, bottom) = box = _box(ends)
    if stroke.tool == "clear":
        return _cut(lines, box, partial(clipping.within, box=box))[0]
    if ends[0] == ends[1]:
        raise RuleError("A line needs two different ends.")
    if stroke.tool == "erase":
        return _cut(lines, box, partial(clipping.beside, other=ends, reach=_TOUCHING))[0]
    if min(left, top) < 0 or right > chart.width + _NEAR or bottom > chart.height + _NEAR:
        raise RuleError(f"That line leaves the picture, which is {chart.width} by {chart.height} squares.")
    if stroke.tool == "wall":
        return _walled(lines, ends)
    if stroke.tool == "room":
        corners = (left, top), (right, top), (right, bottom), (left, bottom), (left, top)
        return _walled(lines, corners if left < right and top < bottom else ends)
    lines, cut = _cut(lines, box, partial(clipping.beside, other=ends, reach=_NEAR))
    # A door is known by its middle.
    middles = (_middle(line.points) for line in lines if line.kind in DOORS)
    if stroke.tool in DOORS and _middle(ends) in middles:
        raise RuleError("Two doors cannot cross at their middles. Undo that one.")
    return [*lines, *_jambs(cut, ends), _line(stroke.tool, ends)]


def _walled(lines: list[_Line], points: Sequence[Point]) -> list[_Line]:
    """Adds only the stretches where there is nothing yet."""
    new, jambs = [_line("wall", points)], []
    for line in filter(partial(_is_near, box=_box(points)), lines):
        for one, other in zip(line.points, line.points[1:], strict=False):
            if one != other:
                reach = _TOUCHING if line.kind == "wall" else _NEAR
                covered = partial(clipping.beside, other=(one, other), reach=reach)
                new, cut = _cut(new, _box((one, other)), covered)
                jambs += _jambs(cut, (one, other))
    known = {line.points for line in lines} if jambs else set()
    return [*lines, *new, *(jamb for jamb in jambs if jamb.points not in known)]


def _cut(
    lines: list[_Line], box: Segment, unwanted: Callable[[Segment], Stretch | None]
) -> tuple[list[_Line], list[Segment]]:
    """What is left of the lines, and what was cut out of them. Only those near the box are looked at."""
    kept, gone = [], []
    for line in lines:
        rests, cut = clipping.without(line.points, unwanted) if _is_near(line, box) else ([], [])
        if not cut:
            kept.append(line)
            continue
        gone += cut
        kept += [_line(line.kind if math.dist(*rest[:2]) >= _NARROWEST else "wall", rest) for rest in rests]
    return kept, gone


def _jambs(cut: list[Segment], opening: Segment) -> list[_Line]:
    """Short walls from the ends of a cut to an opening that is not quite on it, so that no slit is left."""
    loose = (end for end, count in Counter(end for ends in cut for end in ends).items() if count == 1)
    joins = ((end, clipping.nearest(end, opening)) for end in loose)
    return [_line("wall", join) for join in joins if join[0] != join[1]]


def _line(kind: Kind, points: Sequence[Point]) -> _Line:
    return _Line(kind, tuple(points), _box(points))


def _box(points: Sequence[Point]) -> Segment:
    xs, ys = zip(*points, strict=True)
    return (min(xs), min(ys)), (max(xs), max(ys))


def _is_near(line: _Line, box: Segment) -> bool:
    ((left, top), (right, bottom)), ((x1, y1), (x2, y2)) = line.box, box
    return left - _NEAR <= x2 and x1 <= right + _NEAR and top - _NEAR <= y2 and y1 <= bottom + _NEAR


def _middle(ends: Sequence[Point]) -> Point:
    return round((ends[0][0] + ends[1][0]) / 2, 2), round((ends[0][1] + ends[1][1]) / 2, 2)


def _in_place(old: Sequence[T], new: Sequence[T]) -> list[T]:
    """`new`, with what was there before at its old place in the list, so that the stored difference is small."""
    spare, staying = Counter(new), {}
    for place, thing in enumerate(old[: len(new)]):
        if spare[thing]:
            spare[thing] -= 1
            staying[place] = thing
    rest = spare.elements()
    return [staying[place] if place in staying else next(rest) for place in range(len(new))]
