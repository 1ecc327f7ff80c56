"""A map as the rules read it during one order: `space`, in the system's own unit of distance."""

import math
from collections.abc import Callable, Iterable, Mapping
from functools import reduce

import numpy as np

from farstar import space
from farstar.combat.model.layout import SMOKE, Area, Layout
from farstar.space import Mask, Shelter, Square

IN_A_METRE = {"m": 1, "yd": 1 / 0.9144, "ft": 1 / 0.3048}


class Battlefield:
    """`figures` gives the squares of those who stand in the way of a shot from one square to another.

    Attributes:
        areas: The smoke and the live grenades. Replace the tuple to change them.
        walked: The squares that each fighter has crossed in this order, by its id.
    """

    def __init__(
        self,
        layout: Layout,
        unit: str,
        areas: tuple[Area, ...],
        figures: Callable[[Square, Square], list[Square]],
    ) -> None:
        self.layout, self.ground, self.unit, self.areas = layout, layout.ground, unit, areas
        self.walked: dict[str, tuple[Square, ...]] = {}
        self._figures = figures
        self._eyes = {key: layout.places[key] for key in layout.lookers if key in layout.places}
        self._view: Mask | None = None
        self._smoke: tuple[tuple[Area, ...], frozenset[Square]] = (), frozenset()

    def units(self, metres: float) -> float:
        return metres * IN_A_METRE.get(self.unit, 1)

    def metres(self, units: float) -> float:
        return units / IN_A_METRE.get(self.unit, 1)

    def whole(self, metres: float) -> int:
        """In the system's unit, to the nearest whole number."""
        return math.floor(self.units(metres) + 0.5)

    def distance(self, a: Square, b: Square) -> int:
        return self.whole(space.distance(self.ground, a, b))

    def within(self, a: Square, b: Square, reach: int) -> bool:
        """Whether a blow carries. It always does to a neighbour, however large the squares are."""
        if space.neighbours(self.ground, a, b):
            return True
        return self.distance(a, b) <= reach and space.unbarred(self.ground, a, b)

    def shelter(self, shooter: Square, target: Square) -> Shelter:
        return space.cover(self.ground, shooter, target, self._figures(shooter, target), self.smoke)

    def blast(self, at: Square, radius: int) -> frozenset[Square]:
        return space.blast(self.ground, at, self.metres(radius))

    @property
    def smoke(self) -> frozenset[Square]:
        if self._smoke[0] is not self.areas:
            clouds = (space.blast(self.ground, one.at, one.metres) for one in self.areas if one.kind == SMOKE)
            self._smoke = self.areas, frozenset().union(*clouds)
        return self._smoke[1]

    @property
    def eyes(self) -> Mapping[str, Square]:
        """Where those stand through whom the players see."""
        return self._eyes

    def moved(self, key: str, to: Square) -> None:
        if key in self.layout.lookers:
            self._eyes[key], self._view = to, None

    @property
    def view(self) -> Mask:
        """The squares that the players see."""
        if self._view is None:
            eyes = (*self._eyes.values(), *self.layout.cameras)
            self._view = view_from(self.ground, eyes, self.layout.veiled)
        return self._view

    def shows(self, square: Square) -> bool:
        return self.ground.holds(square) and bool(self.view[square[1], square[0]])


def view_from(ground: space.Ground, eyes: Iterable[Square], veiled: Mask | None = None) -> Mask:
    """All that any of these sees, but for what is `veiled`."""
    views = (space.field_of_view(ground, square) for square in set(eyes))
    view: Mask = reduce(np.logical_or, views, np.zeros_like(ground.solid))
    return view if veiled is None else view & ~veiled
