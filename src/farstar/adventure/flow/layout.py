"""A layered layout, top to bottom, in time proportional to the number of boxes and arrows."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from statistics import fmean

GAP_ACROSS, GAP_DOWN, LANE = 22, 40, 14
WIDEST = 800
# Longer arrows than this, in layers, and more than this from one box, would only be a tangle.
LONGEST, MOST_ARROWS = 12, 12
_SWEEPS = 6

Point = tuple[float, float]
Arrow = tuple[str, str]


@dataclass(eq=False)
class Box:
    """With no size, it is a lane that takes an arrow past a layer. `x` is its middle, `y` its top."""

    width: float = 0
    height: float = 0
    layer: int = 0
    x: float = 0
    y: float = 0
    above: list["Box"] = field(default_factory=list)
    below: list["Box"] = field(default_factory=list)


@dataclass(frozen=True)
class Layout:
    """`paths` go from source to target by turns of a curve and a straight drop. `rows` are layers' tops."""

    boxes: dict[str, Box]
    paths: dict[Arrow, list[Point]]
    rows: list[float]
    width: float
    height: float


def lay_out(sizes: Mapping[str, tuple[float, float]], arrows: Sequence[Arrow], last: str) -> Layout:
    """The first of `sizes` goes at the top, and `last` at the bottom."""
    boxes = {key: Box(*size) for key, size in sizes.items()}
    order = _order(list(sizes), [arrow for arrow in arrows if arrow[1] != last], last)
    _assign_layers(boxes, order, arrows, last)
    layers: list[list[Box]] = [[] for _ in range(boxes[last].layer + 1)]
    for key in order:
        layers[boxes[key].layer].append(boxes[key])
    chains, drawn = {}, Counter[str]()
    for source, target in arrows:
        top, bottom = sorted((boxes[source], boxes[target]), key=lambda box: box.layer)
        if bottom.layer - top.layer <= LONGEST and drawn[source] < MOST_ARROWS:
            drawn[source] += 1
            chain = chains[source, target] = [top]
            chain += [*(Box(layer=n) for n in range(top.layer + 1, bottom.layer)), bottom]
            for lane in chain[1:-1]:
                layers[lane.layer].append(lane)
            for upper, lower in pairwise(chain):
                upper.below.append(lower)
                lower.above.append(upper)
    width = _arrange(layers)
    heights = [max(box.height for box in layer) for layer in layers]
    rows = [0, *accumulate(height + GAP_DOWN for height in heights)]
    for layer, y, height in zip(layers, rows, heights, strict=False):
        for box in layer:
            box.y = y + (height - box.height) / 2
    paths = {}
    for (source, target), chain in chains.items():
        points = []
        for upper, lower in pairwise(chain):
            leave, enter = _port(upper, upper.below, lower), _port(lower, lower.above, upper)
            points += [(leave, upper.y + upper.height), (leave, rows[lower.layer] - GAP_DOWN)]
            points += [(enter, rows[lower.layer]), (enter, lower.y)]
        paths[source, target] = points if chain[0] is boxes[source] else points[::-1]
    return Layout(boxes, paths, rows[:-1], width, rows[-1] - GAP_DOWN)


def _order(keys: list[str], arrows: Sequence[Arrow], last: str) -> list[str]:
    """Each box after those that point to it. A loop is broken where the party would come to it first."""
    onward, waiting = defaultdict(list), Counter(target for _, target in arrows)
    for source, target in arrows:
        onward[source].append(target)
    met: dict[str, int] = {}
    for root in keys:
        found = [root]
        for key in found:
            if key not in met and key != last:
                met[key] = len(met)
                found += onward[key]
    order: dict[str, None] = {}
    ready = [(place, key) for key, place in met.items() if not waiting[key] or not place]
    earliest = iter(met)
    while len(order) < len(met):
        key = heapq.heappop(ready)[1] if ready else next(earliest)
        if key not in order:
            order[key] = None
            for target in onward[key]:
                waiting[target] -= 1
                if not waiting[target]:
                    heapq.heappush(ready, (met[target], target))
    return [*order, last]


def _assign_layers(boxes: dict[str, Box], order: list[str], arrows: Sequence[Arrow], last: str) -> None:
    place, earlier = {key: n for n, key in enumerate(order)}, defaultdict(list)
    for arrow in arrows:
        first, second = sorted(arrow, key=place.__getitem__)
        earlier[second].append(boxes[first])
    filled: dict[int, float] = defaultdict(float)
    # Where the search for room ended the last time that it began at each layer.
    resume: dict[int, int] = {}
    for key in order:
        wanted = max((box.layer + 1 for box in earlier[key]), default=0)
        layer = len(filled) if key == last else resume.get(wanted, wanted)
        while filled[layer] + boxes[key].width > WIDEST:
            layer += 1
        boxes[key].layer = resume[wanted] = layer
        filled[layer] += boxes[key].width + GAP_ACROSS


def _arrange(layers: list[list[Box]]) -> float:
    """Sweeps down and up, drawing each box towards its neighbours. Returns the width."""
    width = max(_offsets(layer)[-1] + (layer[0].width + layer[-1].width) / 2 for layer in layers) + 2 * LANE
    for layer in layers:
        _spread(layer, [width / 2] * len(layer), width)
    for sweep in range(2 * _SWEEPS + 1):
        for layer in layers[:: -1 if sweep % 2 else 1]:
            wishes = {}
            for box in layer:
                near = box.above + box.below if sweep > _SWEEPS else box.below if sweep % 2 else box.above
                wishes[box] = fmean(one.x for one in near) if near else box.x
            layer.sort(key=wishes.__getitem__)
            _spread(layer, [wishes[box] for box in layer], width)
    left = min(layer[0].x - layer[0].width / 2 for layer in layers)
    for layer in layers:
        for box in layer:
            box.x -= left
    return max(layer[-1].x + layer[-1].width / 2 for layer in layers)


def _offsets(layer: list[Box]) -> list[float]:
    steps = (
        (a.width + b.width) / 2 + (GAP_ACROSS if a.width and b.width else LANE) for a, b in pairwise(layer)
    )
    return [0, *accumulate(steps)]


def _spread(layer: list[Box], wishes: list[float], width: float) -> None:
    """The nearest places to those wished for at which nothing overlaps: boxes that collide move as one."""
    offsets = _offsets(layer)
    runs: list[tuple[float, int]] = []
    for wish, offset in zip(wishes, offsets, strict=True):
        total, count = wish - offset, 1
        while runs and runs[-1][0] / runs[-1][1] > total / count:
            before = runs.pop()
            total, count = total + before[0], count + before[1]
        runs.append((total, count))
    low, high = layer[0].width / 2, width - layer[-1].width / 2 - offsets[-1]
    starts = (max(low, min(high, total / count)) for total, count in runs for _ in range(count))
    for box, start, offset in zip(layer, starts, offsets, strict=True):
        box.x = start + offset


def _port(box: Box, neighbours: list[Box], other: Box) -> float:
    """Arrows meet an edge side by side, in the order of where they come from."""
    if len(neighbours) > 2 * MOST_ARROWS:
        return box.x
    place = sorted(neighbours, key=lambda one: one.x).index(other)
    return box.x + (place - (len(neighbours) - 1) / 2) * min(34, box.width * 0.7 / len(neighbours))
