"""Where a star map's stars, names and lengths go, in pixels, so that nothing covers anything else."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import count, product
from textwrap import wrap
from unicodedata import combining, east_asian_width

import numpy as np
from numpy.typing import NDArray

from farstar.campaign.voyages.placing import FARTHEST, position
from farstar.rules.stars.atlas import Atlas

Array = NDArray[np.float64]

# Names are set in a fixed-width font, so that their sizes are known here.
LETTER, LINE, DIGIT = 6.9, 13, 6
LETTERS_A_LINE = 15
# Half the side of the square that a star's rings and brackets take.
STAR = 10
# Between two stars at the least, so that a finger can tell them apart.
GAP = 30
MARGIN = 28
LEAST_HEIGHT = 220
MOST_PIXELS_A_LIGHT_YEAR = 16
# The height of a map that fills its frame, against its width.
_USUAL_SHAPE = 0.85
# What it costs a name to cover something, beside 1 for each point of a route that it hides.
_COLLISION = 10_000
_BESIDE_ANOTHER_STAR = 3
_AT_A_CORNER = 3
# Where a name may stand from its star, the best first.
_SIDES = np.array([(0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1)])
# So that two names side by side do not read as one.
_PADDING = np.array([-5, -1, 5, 1])
_SHARES_OF_A_ROUTE = (0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74)


@dataclass(frozen=True)
class Frame:
    """The room on a screen. A crowded map may grow `taller` by so much before it grows wider too."""

    name: str
    width: int
    height: int
    taller: float = 1


FRAMES = (Frame("narrow", 340, 390, taller=2.1), Frame("wide", 560, 500, taller=1.5))


@dataclass(frozen=True)
class Box:
    left: float
    top: float
    right: float
    bottom: float


@dataclass(frozen=True)
class Spot:
    """A star's place, how far round it a tap counts, and its name's `lines` and `label`."""

    x: float
    y: float
    reach: float
    lines: tuple[str, ...]
    label: Box


@dataclass(frozen=True)
class Layout:
    """`spots` and `lengths` are in the order of the atlas's stars and routes. A length with no room is None."""

    width: int
    height: int
    spots: tuple[Spot, ...]
    lengths: tuple[Box | None, ...]


def layout_of(atlas: Atlas, frame: Frame) -> Layout:
    """The atlas must have a star."""
    numbers = {key: number for number, key in enumerate(atlas.stars)}
    stars = tuple((star.name, position(star)) for star in atlas.stars.values())
    routes = tuple(
        (numbers[one.ends[0]], numbers[one.ends[1]], one.light_years) for one in atlas.routes.values()
    )
    return _layout(stars, routes, frame)


def text_width(text: str) -> float:
    wide = sum(east_asian_width(letter) in "WF" for letter in text)
    return round(LETTER * max(sum(not combining(letter) for letter in text) + wide, 1), 1)


@lru_cache(maxsize=32)
def _layout(
    stars: tuple[tuple[str, tuple[float, float]], ...], routes: tuple[tuple[int, int, int], ...], frame: Frame
) -> Layout:
    """Tries ever larger maps, with the stars ever farther apart, until every name has room."""
    places = np.array([place for _, place in stars], dtype=float)
    places = np.stack([_closed_up(places[:, 0]), _closed_up(-places[:, 1])], axis=1)
    wordings = [_wordings(name) for name, _ in stars]
    ends = np.array([route[:2] for route in routes], dtype=int).reshape(-1, 2)
    # A map that reaches far to the north or south starts taller.
    across, down = places.max(axis=0)
    height = frame.height * np.clip(down / max(across, 1) / _USUAL_SHAPE, 1, 1.25)
    for attempt in count():
        growth = 1.2**attempt
        size = np.array([frame.width * max(growth / frame.taller, 1), height * growth]).round()
        dots, size = _projected(places, size, MOST_PIXELS_A_LIGHT_YEAR * growth)
        spread = _spread(dots, size, GAP * np.sqrt(size[0] / frame.width))
        if spread is not None and (labels := _labels(spread, wordings, ends, size)):
            break
    assert spread is not None and labels
    apart = np.linalg.norm(spread[:, None] - spread, axis=2) + np.diag([np.inf] * len(stars))
    reaches = np.minimum(apart.min(axis=1) / 2, 26)
    spots = tuple(
        Spot(x, y, round(reach, 1), lines, _box(label))
        for (x, y), reach, (lines, label) in zip(spread.tolist(), reaches.tolist(), labels, strict=True)
    )
    taken = np.concatenate([_around(spread, STAR), [label + _PADDING / 2 for _, label in labels]])
    return Layout(int(size[0]), int(size[1]), spots, _lengths(spread, routes, taken))


def _closed_up(values: Array) -> Array:
    """From 0, with any great void narrowed, so that one far star does not squeeze the others together."""
    steps, places = np.unique(values, return_inverse=True)
    return np.concatenate([[0], np.minimum(np.diff(steps), FARTHEST).cumsum()])[places]


def _projected(places: Array, size: Array, most_scale: float) -> tuple[Array, Array]:
    """Stretched to fill the size, within reason, and the size without the height that is left over."""
    span = places.max(axis=0)
    scale = np.minimum((size - 2 * MARGIN) / np.maximum(span, 1e-6), most_scale)
    scale = np.minimum(scale, 2 * scale.min())
    least = LEAST_HEIGHT * most_scale / MOST_PIXELS_A_LIGHT_YEAR
    size = np.array([size[0], max(span[1] * scale[1] + 2 * MARGIN, least)]).round()
    return (places * scale + (size - span * scale) / 2).round(1), size


def _spread(dots: Array, size: Array, gap: float) -> Array | None:
    """A star too near an earlier one moves to the nearest free place. None if there is no such place."""
    grid = np.meshgrid(*(np.arange(MARGIN, side - MARGIN + 1, gap / 3) for side in size))
    free, dots = np.stack(grid, axis=2).reshape(-1, 2).round(1), dots.copy()
    for number, dot in enumerate(dots):
        if (np.linalg.norm(dots[:number] - dot, axis=1) < gap).any():
            if not len(free):
                return None
            dots[number] = free[np.linalg.norm(free - dot, axis=1).argmin()]
        free = free[np.linalg.norm(free - dots[number], axis=1) >= gap]
    return dots


def _wordings(name: str) -> list[tuple[str, ...]]:
    """On one line if it is short enough, and on two if it has a place to break."""
    widths = (LETTERS_A_LINE, min(max(map(len, name.split()), default=1), LETTERS_A_LINE))
    wrapped = [wrap(name, width, break_on_hyphens=False) or ["?"] for width in widths]
    fitting = [tuple(lines) for lines in wrapped if len(lines) <= 2]
    return list(dict.fromkeys(fitting)) or [(wrapped[0][0], wrapped[0][1][: LETTERS_A_LINE - 1] + "…")]


def _labels(
    dots: Array, wordings: list[list[tuple[str, ...]]], ends: NDArray[np.int_], size: Array
) -> list[tuple[tuple[str, ...], Array]] | None:
    """Each name takes its cheapest side in turn, a few times over. None if any still covers something."""
    along = [dots[ends[:, 0]] * share + dots[ends[:, 1]] * (1 - share) for share in np.linspace(0, 1, 25)]
    lines, stars = _around(np.concatenate(along), 1), _around(dots, STAR)
    options, costs = [], []
    for number, (dot, ways) in enumerate(zip(dots, wordings, strict=True)):
        boxes = np.concatenate([_sides(dot, way) for way in ways])
        others = np.delete(dots, number, axis=0)
        outside = (boxes[:, :2] < 2).any(axis=1) | (boxes[:, 2:] > size - 2).any(axis=1)
        cost = _COLLISION * (outside + _covered(boxes, stars)) + _covered(boxes, lines)
        cost += _BESIDE_ANOTHER_STAR * _covered(boxes, _around(others, STAR + 8))
        cost += _AT_A_CORNER * np.tile(_SIDES.all(axis=1), len(ways))
        if cost.min() >= _COLLISION:
            return None
        options.append(boxes)
        costs.append(cost + np.arange(len(boxes)) / 20)
    chosen = [int(cost.argmin()) for cost in costs]
    labels = np.array([boxes[choice] for boxes, choice in zip(options, chosen, strict=True)])
    for _, number in product(range(3), range(len(dots))):
        others = np.delete(labels, number, axis=0) + _PADDING
        chosen[number] = int((costs[number] + _COLLISION / 2 * _covered(options[number], others)).argmin())
        labels[number] = options[number][chosen[number]]
    if (_covered(labels, labels) > 1).any() or any(
        cost[choice] >= _COLLISION for cost, choice in zip(costs, chosen, strict=True)
    ):
        return None
    return [
        (ways[choice // len(_SIDES)], box) for ways, choice, box in zip(wordings, chosen, labels, strict=True)
    ]


def _sides(dot: Array, lines: tuple[str, ...]) -> Array:
    """A name's box on each side of its star. At a corner it is tucked in sideways, to stay close."""
    half = np.array([max(map(text_width, lines)), LINE * len(lines)]) / 2
    offsets = _SIDES * (half + STAR + np.array([3, 2]))
    offsets[_SIDES.all(axis=1), 0] *= (half[0] - 4) / (half[0] + STAR + 3)
    return _around(dot + offsets, half)


def _lengths(dots: Array, routes: tuple[tuple[int, int, int], ...], taken: Array) -> tuple[Box | None, ...]:
    """Each as near the middle of its route as is free."""
    lengths: list[Box | None] = []
    for start, end, light_years in routes:
        middles = dots[start] + np.outer(_SHARES_OF_A_ROUTE, dots[end] - dots[start])
        boxes = _around(middles, np.array([DIGIT * len(str(light_years)) / 2 + 1, 5]))
        free = boxes[_covered(boxes, taken) == 0][:1]
        lengths.append(_box(free[0]) if len(free) else None)
        taken = np.concatenate([taken, free])
    return tuple(lengths)


def _around(middles: Array, half: Array | float) -> Array:
    """Boxes, as rows of left, top, right and bottom."""
    return np.concatenate([middles - half, middles + half], axis=1)


def _covered(boxes: Array, others: Array) -> NDArray[np.int_]:
    """How many of the others each box overlaps."""
    left, top, right, bottom = boxes.T[:, :, None]
    overlaps = (left < others[:, 2]) & (right > others[:, 0]) & (top < others[:, 3]) & (bottom > others[:, 1])
    counts: NDArray[np.int_] = overlaps.sum(axis=1)
    return counts


def _box(sides: Array) -> Box:
    return Box(*sides.round(1).tolist())
