"""The ways that a fighter can take across a map. Nothing here moves anyone."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from farstar import space
from farstar.combat.battlefield import Battlefield
from farstar.combat.fighter import Fighter
from farstar.combat.scene import Scene
from farstar.space import Square

Path = tuple[Square, ...]
# Lengths are stored to the centimetre, and a route of just the length allowed must not be lost to that.
SLACK = 0.02


@dataclass(frozen=True)
class Ways:
    """Routes of up to `metres` from `start`. Friends can be passed, enemies cannot, and no two share a square.

    A character plans by what the players know, so that no route hints at a foe or a door that they have not seen.
    """

    scene: Scene
    field: Battlefield
    actor: Fighter
    start: Square
    metres: float
    # A ground to plan on in place of the map's own, such as one with its doors open.
    as_if: space.Ground | None = None

    @cached_property
    def _others(self) -> list[Fighter]:
        return [one for one in self.scene.standing if one is not self.actor and one.at]

    @cached_property
    def _known(self) -> list[Fighter]:
        return [one for one in self._others if self.actor.stranger or not one.unseen]

    @cached_property
    def taken(self) -> set[Square]:
        return {one.at for one in self._known if one.at}

    @cached_property
    def _blocked(self) -> set[Square]:
        return {one.at for one in self._known if one.at and one.side != self.actor.side}

    @property
    def _ground(self) -> space.Ground:
        return self.as_if or self.field.layout.remembered or self.field.ground

    @cached_property
    def _routes(self) -> space.Routes:
        explored = self.field.layout.explored
        return space.routes(self._ground, self.start, self.metres + SLACK, self._blocked, explored)

    @cached_property
    def ends(self) -> dict[Square, float]:
        """Each square where it can stop, with the metres to it, nearest first."""
        return {at: far for at, far in self._routes.metres.items() if at not in self.taken and far}

    def length(self, path: Path) -> float:
        return space.length(self.field.ground, path)

    def to(self, goals: Sequence[Square]) -> Path:
        """The way to the nearest of these, however long it is. Empty if there is none."""
        return space.path(self._ground, self.start, goals, self._blocked, self.field.layout.explored) or ()

    def nearest(self, suits: Callable[[Square], bool]) -> Path:
        """The way to the nearest of the `ends` that suits. Empty if none does."""
        return next((self._routes.path(at) for at in self.ends if suits(at)), ())

    def beside(self, target: Square, reach: int) -> Path:
        """The way to within reach of a square, if it is short enough."""
        radius = max(self.field.metres(reach + 0.5) / self.field.ground.metres, 1.5)
        if (math.dist(self.start, target) - radius) * self.field.ground.metres > self.metres + SLACK:
            return ()
        return self.nearest(
            lambda at: math.dist(at, target) <= radius and self.field.within(at, target, reach)
        )

    def toward(self, targets: Sequence[Square]) -> Path:
        """The whole way to the side of whichever is nearest on foot."""
        ground = self.field.ground
        near = [((x + dx, y + dy), (x, y)) for x, y in targets for dx in (-1, 0, 1) for dy in (-1, 0, 1)]
        sides = [at for at, target in near if at != target and space.neighbours(ground, at, target)]
        # Where a crowd is at the target already, it queues behind them.
        return self.to([at for at in sides if at not in self.taken]) or self.to(sides)

    def away(self, enemies: Sequence[Square], metres: float) -> Path:
        """The way to the square that is furthest from the nearest of these."""

        def gap(at: Square) -> float:
            return min(math.dist(at, enemy) for enemy in enemies)

        near = (at for at, far in self.ends.items() if far <= metres + SLACK)
        best = max(near, key=gap, default=self.start)
        return self._routes.path(best) if gap(best) > gap(self.start) else ()

    def cut(self, path: Path, metres: float) -> Path:
        """As much of a path as is no longer than this, and ends on a free square."""
        steps, walked = 0, 0.0
        for step in pairwise(path):
            if (walked := walked + self.length(step)) > metres + SLACK:
                break
            steps += 1
        return _ending_free(path[: steps + 1], self.taken)

    def as_it_proves(self, path: Path) -> Path:
        """A planned path, as far as the first enemy or shut door that the plan did not know of."""
        enemies = {one.at for one in self._others if one.side != self.actor.side}
        open_way = clear_part(self.field.ground, path) if self._ground is not self.field.ground else path
        stop = next((n for n, at in enumerate(open_way) if n and at in enemies), len(open_way))
        return _ending_free(open_way[:stop], {one.at for one in self._others if one.at})


def clear_part(ground: space.Ground, path: Path) -> Path:
    """A path as far as this ground lets it go."""
    for count, (here, there) in enumerate(pairwise(path), 1):
        if space.path(ground, here, [there]) != (here, there):
            return path[:count]
    return path


def _ending_free(path: Path, taken: set[Square]) -> Path:
    while len(path) > 1 and path[-1] in taken:
        path = path[:-1]
    return path if len(path) > 1 else ()
