"""Cutting a picture's walls: at its edge, within a box, or where another line runs beside them."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise

from farstar.adventure.maps.model import Point

Segment = tuple[Point, Point]
# Where a stretch of a segment begins and ends, as shares of the way along it.
Stretch = tuple[float, float]
# Points are kept to so many decimal places of a square, and nothing shorter than `_SPECK` is cut out.
PLACES, _SPECK = 3, 0.005
# The tangent of the widest angle at which two lines still run beside each other.
_SLANT = 0.6


def clipped(line: Sequence[Point], width: float, height: float) -> list[list[Point]]:
    """The stretches of a line of points that lie on a picture of this size."""
    stretches: list[list[Point]] = []
    for segment in pairwise(line):
        if inside := within(segment, ((0, 0), (width, height))):
            _join(stretches, _along(segment, inside[0]), _along(segment, inside[1]))
    return stretches


def without(
    line: Sequence[Point], unwanted: Callable[[Segment], Stretch | None]
) -> tuple[list[list[Point]], list[Segment]]:
    """What is left of a line of points once a stretch of each segment is cut out, and what was cut."""
    kept: list[list[Point]] = []
    cut: list[Segment] = []
    for segment in pairwise(line):
        stretch = unwanted(segment)
        if not stretch or (stretch != (0, 1) and (stretch[1] - stretch[0]) * math.dist(*segment) < _SPECK):
            _join(kept, *segment)
            continue
        start, end = _along(segment, stretch[0]), _along(segment, stretch[1])
        cut.append((start, end))
        for rest in (segment[0], start), (end, segment[1]):
            if rounded(rest[0]) != rounded(rest[1]):
                _join(kept, *rest)
    return kept, cut


def within(segment: Segment, box: Segment) -> Stretch | None:
    """The stretch that lies in a box, which is given by its top left and bottom right."""
    enters, leaves = 0.0, 1.0
    for start, end, least, most in zip(*segment, *box, strict=True):
        if start != end:
            near, far = sorted((edge - start) / (end - start) for edge in (least, most))
            enters, leaves = max(enters, near), min(leaves, far)
        elif not least <= start <= most:
            return None
    return (enters, leaves) if enters < leaves else None


def beside(segment: Segment, other: Segment, reach: float) -> Stretch | None:
    """The stretch that runs the way of `other`, no further than `reach` from it."""
    one, two = (_measured(point, other) for point in segment)
    if abs(two[1] - one[1]) > _SLANT * abs(two[0] - one[0]):
        return None
    return within((one, two), ((0, -reach), (math.dist(*other), reach)))


def nearest(point: Point, segment: Segment) -> Point:
    """The point of the segment that is nearest to this one. Very near an end, it is that end."""
    way, length = _measured(point, segment)[0], math.dist(*segment)
    if way < _SPECK:
        return segment[0]
    return segment[1] if way > length - _SPECK else _along(segment, way / length)


def rounded(point: Point) -> Point:
    return round(point[0], PLACES), round(point[1], PLACES)


def _measured(point: Point, segment: Segment) -> Point:
    """How far along the segment the point is, and how far to its side."""
    ((x1, y1), (x2, y2)), length = segment, math.dist(*segment)
    x, y = point[0] - x1, point[1] - y1
    return (x * (x2 - x1) + y * (y2 - y1)) / length, (y * (x2 - x1) - x * (y2 - y1)) / length


def _along(segment: Segment, share: float) -> Point:
    (x1, y1), (x2, y2) = segment
    return rounded((x1 + (x2 - x1) * share, y1 + (y2 - y1) * share))


def _join(lines: list[list[Point]], start: Point, end: Point) -> None:
    if lines and lines[-1][-1] == start:
        lines[-1].append(end)
    else:
        lines.append([start, end])
