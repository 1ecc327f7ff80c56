"""The shortest ways across a ground."""

import math
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import lru_cache
from heapq import heappop, heappush
from itertools import pairwise

import numpy as np

from farstar.space.clearance import WAYS
from farstar.space.grid import Mask, Square
from farstar.space.ground import Ground

# Costs are whole numbers, so that paths of the same length tie exactly.
STRAIGHT = 2**40
DIAGONAL = round(STRAIGHT * math.sqrt(2))
# A path of exactly the length allowed must not be lost to rounding.
SLACK = 2**12


class _Search:
    """A search outward from one square. For speed, a square is known by its place: y * width + x."""

    def __init__(self, ground: Ground, start: Square, blocked: Iterable[Square], within: Mask | None) -> None:
        self.width = ground.width
        self.start = start
        self.moves = _moves(ground.width)
        self.steps = _steps_avoiding(ground, set(blocked) - {start})
        allowed = np.ones_like(ground.solid) if within is None else np.asarray(within, dtype=bool)
        if allowed.shape != ground.solid.shape:
            raise ValueError("the mask must be the same shape as the ground")
        self.allowed = allowed.tobytes()
        # The least cost of each place that is settled, in the order that they were.
        self.costs: dict[int, int] = {}

    def place(self, square: Square) -> int:
        return square[1] * self.width + square[0]

    def square(self, place: int) -> Square:
        return place % self.width, place // self.width

    def run(
        self, most: float = math.inf, goals: Collection[int] = (), guess: Callable[[int], int] | None = None
    ) -> int | None:
        """Settle places up to a cost, or until one is a goal. With a guess at the cost left, this is A*."""
        moves, steps, allowed, costs = self.moves, self.steps, self.allowed, self.costs
        best = {self.place(self.start): 0}
        queue = [(0, 0, self.place(self.start))]
        while queue:
            _, cost, place = heappop(queue)
            if place in costs:
                continue
            costs[place] = cost
            if place in goals:
                return place
            for offset, price in moves[steps[place]]:
                there = place + offset
                if there in costs:
                    continue
                total = cost + price
                if total < best.get(there, most) and allowed[there]:
                    best[there] = total
                    heappush(queue, (total + guess(there) if guess else total, total, there))
        return None

    def path_to(self, goal: Square) -> tuple[Square, ...]:
        """Walk back from a settled square. Of equally short ways, take that nearest to the straight line."""
        across, down = goal[0] - self.start[0], goal[1] - self.start[1]

        def aside(place: int) -> int:
            x, y = self.square(place)
            return abs(across * (y - goal[1]) - down * (x - goal[0]))

        places = [self.place(goal)]
        while cost := self.costs[places[-1]]:
            here = places[-1]
            moves = self.moves[self.steps[here]]
            before = [
                here + offset for offset, price in moves if self.costs.get(here + offset) == cost - price
            ]
            places.append(min(before, key=aside))
        return tuple(self.square(place) for place in reversed(places))


class Routes:
    """Where a figure can get to. `metres` has each square's distance on foot, nearest first."""

    def __init__(self, metres: dict[Square, float], search: _Search) -> None:
        self.metres = metres
        self._search = search

    def path(self, square: Square) -> tuple[Square, ...]:
        """The shortest way there, start first. Raises KeyError for a square that is not in `metres`."""
        if self.metres[square] == 0:
            return (square,)
        return self._search.path_to(square)


def routes(
    ground: Ground, start: Square, metres: float, blocked: Iterable[Square] = (), within: Mask | None = None
) -> Routes:
    """Every square within so many metres on foot, keeping off the `blocked` squares and `within` a mask.

    The start is exempt from both. From a solid square there is nowhere to go.
    """
    search = _Search(ground, start, blocked, within)
    if not ground.holds(start):
        return Routes({start: 0.0}, search)
    search.run(most=metres / ground.metres * STRAIGHT + SLACK)
    scale = ground.metres / STRAIGHT
    return Routes({search.square(place): cost * scale for place, cost in search.costs.items()}, search)


def path(
    ground: Ground,
    start: Square,
    goals: Iterable[Square],
    blocked: Iterable[Square] = (),
    within: Mask | None = None,
) -> tuple[Square, ...] | None:
    """The shortest way to the nearest goal, start first, by the rules of `routes`. None if there is none."""
    blocked = set(blocked) - {start}
    open_goals = [goal for goal in goals if ground.holds(goal) and goal not in blocked]
    if not (open_goals and ground.holds(start)):
        return None
    search = _Search(ground, start, blocked, within)
    xs, ys = zip(*open_goals, strict=True)
    left, top, right, bottom = min(xs), min(ys), max(xs), max(ys)

    def guess(place: int) -> int:
        """The cost over open ground to the box around the goals, which is never too much."""
        x, y = search.square(place)
        across, down = max(left - x, x - right, 0), max(top - y, y - bottom, 0)
        return STRAIGHT * abs(across - down) + DIAGONAL * min(across, down)

    found = search.run(goals={search.place(goal) for goal in open_goals}, guess=guess)
    return None if found is None else search.path_to(search.square(found))


def length(ground: Ground, path: Sequence[Square]) -> float:
    """Metres along a path."""
    return math.fsum(math.dist(a, b) for a, b in pairwise(path)) * ground.metres


@lru_cache(maxsize=16)
def _moves(width: int) -> list[list[tuple[int, int]]]:
    """For each byte of `Ground.steps`, the change of place and the cost of each step that it allows."""
    moves = [(dy * width + dx, DIAGONAL if dx and dy else STRAIGHT) for dx, dy in WAYS]
    return [[move for way, move in enumerate(moves) if bits & (1 << way)] for bits in range(256)]


def _steps_avoiding(ground: Ground, blocked: set[Square]) -> bytearray:
    """The ground's steps, less those onto a blocked square and those that squeeze between two obstacles."""
    steps, width = bytearray(ground.steps), ground.width

    def forbid(square: Square, dx: int, dy: int) -> None:
        if ground.holds(square):
            steps[square[1] * width + square[0]] &= ~(1 << WAYS.index((dx, dy)))

    for x, y in blocked:
        for dx, dy in WAYS:
            other = (x + dx, y + dy)
            forbid(other, -dx, -dy)
            if dx and dy and (other in blocked or not ground.holds(other)):
                forbid((x + dx, y), -dx, dy)
                forbid((x, y + dy), dx, -dy)
    return steps
