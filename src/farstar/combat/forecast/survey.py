"""What the map says of each pair of combatants as a forecast begins."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

import numpy as np

from farstar import space
from farstar.combat.battlefield import Battlefield
from farstar.combat.fighter import REACH, Fighter
from farstar.combat.forecast.lineup import MAX_DISTANCE
from farstar.combat.forecast.results import listed
from farstar.combat.forecast.tables import Ints
from farstar.combat.model.fight import PARTY
from farstar.combat.model.layout import FUSE, SMOKE
from farstar.space import Square

TACTICS = (
    "Everyone starts at their distance on the map, and in the cover that it gives from each enemy.",
    "An enemy in sight comes before a nearer one that is not. Whoever sees none spends the turn going round by "
    "the shortest way, and stops on sighting one unless it is charging.",
    "Whoever moves loses the map's cover for good.",
)
LEFT_OUT = (
    "The map, once people move: they find no new cover, never drop out of sight again, and go straight at an "
    "enemy in sight, whatever is in the way.",
    "Crowding in doorways, the time to open doors, and free attacks on those who pass.",
    "Who else a burst or a grenade would catch, and where a miss would land.",
)
# Most ways round are shorter than so many times the straight line, which spares searching the whole map.
_DETOUR = 2


@dataclass(frozen=True)
class Survey:
    """Each matrix is indexed [one, other], in the order of the fighters. Lengths are in the system's unit.

    Attributes:
        gaps: Straight between those who see each other, and otherwise by the way round.
        to_sight: How far the one must go along that way to see the other. It is 0 if it does already.
        cover: What the other has against the one, as a place in `covers`.
        covers: The ids of the covers that the map gives, after "" for a combatant's own.
        left_out: What the forecast ignores of this map, as sentences.
    """

    gaps: Ints
    to_sight: Ints
    cover: Ints
    covers: tuple[str, ...]
    left_out: tuple[str, ...]

    @property
    def in_the_open(self) -> bool:
        """Whether nothing but distance lies between any of them."""
        return not (self.to_sight.any() or self.cover.any())


def survey(field: Battlefield, fighters: Sequence[Fighter], usual_distance: int) -> Survey:
    """Those who have no way to each other come into sight at the `usual_distance`."""
    return _Surveyor(field, fighters, usual_distance).survey()


class _Surveyor:
    def __init__(self, field: Battlefield, fighters: Sequence[Fighter], usual_distance: int) -> None:
        self.field, self.fighters, self.usual_distance = field, fighters, usual_distance
        self.squares = [one.at for one in fighters if one.at]
        self.party = [one.side == PARTY for one in fighters]
        ground = field.layout.doors_open() if field.layout.doors_open else field.ground
        self.opened = Battlefield(
            replace(field.layout, ground=ground), field.unit, field.areas, lambda shooter, target: []
        )
        self.gaps, self.to_sight, self.cover = np.zeros((3, len(fighters), len(fighters)), int)
        self.covers = [""]
        self.reached: set[int] = set()

    def survey(self) -> Survey:
        everyone = range(len(self.fighters))
        unseen: list[set[int]] = [set() for _ in everyone]
        for a, b in combinations(everyone, 2):
            one, other = self.fighters[a], self.fighters[b]
            # Neighbours are in reach, however large the squares.
            self._set_gap(a, b, min(one.distance(other), REACH if one.reaches(other) else MAX_DISTANCE))
            if not (one.sees(other) or other.sees(one)):
                unseen[a].add(b)
                unseen[b].add(a)
            elif self.party[a] != self.party[b]:
                self.reached |= {a, b}
                self._set_cover(a, b, other.cover_from(one))
                self._set_cover(b, a, one.cover_from(other))
        # One search from each of the smaller side finds the way between every pair of enemies.
        few = sum(self.party) * 2 <= len(self.party)
        searchers = [a for a in everyone if self.party[a] == few]
        for a in searchers:
            self._go_round(a, unseen[a])
        # Friends on the larger side are at least as far apart as those searches imply.
        for a in set(everyone).difference(searchers):
            for b in unseen[a].difference(searchers):
                implied = np.abs(self.gaps[searchers, a] - self.gaps[searchers, b]).max(initial=0)
                self._set_gap(a, b, max(self.gaps[a, b], implied))
        return Survey(self.gaps, self.to_sight, self.cover, tuple(self.covers), tuple(self._left_out()))

    def _set_gap(self, a: int, b: int, gap: int) -> None:
        self.gaps[a, b] = self.gaps[b, a] = min(gap, MAX_DISTANCE)

    def _set_cover(self, shooter: int, target: int, cover: str) -> None:
        if cover != self.fighters[target].state.cover:
            self.covers += [] if cover in self.covers else [cover]
            self.cover[shooter, target] = self.covers.index(cover)

    def _go_round(self, a: int, unseen: set[int]) -> None:
        ways = _ways(self.opened.ground, self.squares[a], {self.squares[b] for b in unseen})
        for b in sorted(unseen):
            if way := ways.get(self.squares[b]):
                self._set_gap(a, b, self._length(way))
            if self.party[a] == self.party[b]:
                continue
            if way:
                self.reached |= {a, b}
                self._sight_along(a, b, way)
                self._sight_along(b, a, way[::-1])
            else:
                self.to_sight[a, b] = self.to_sight[b, a] = max(self.gaps[a, b] - self.usual_distance, 1)

    def _sight_along(self, walker: int, target: int, way: Sequence[Square]) -> None:
        """Finds where the walker first sees the target, and the target's cover from there."""
        view = space.field_of_view(self.field.ground, way[-1])
        steps = next((n for n, (x, y) in enumerate(way) if view[y, x]), len(way) - 1)
        self.to_sight[walker, target] = max(min(self._length(way[: steps + 1]), MAX_DISTANCE), 1)
        shooter = replace(self.fighters[walker], at=way[steps])
        self._set_cover(walker, target, replace(self.fighters[target], field=self.opened).cover_from(shooter))

    def _length(self, way: Sequence[Square]) -> int:
        return self.field.whole(space.length(self.field.ground, way))

    def _left_out(self) -> Iterator[str]:
        yield from LEFT_OUT
        kinds = {one.kind for one in self.field.areas}
        if SMOKE in kinds:
            yield "Smoke spreading or clearing: it gives the cover that it gives now."
        if FUSE in kinds:
            yield "Grenades that have yet to go off."
        if cut_off := [one.name for n, one in enumerate(self.fighters) if n not in self.reached]:
            yield f"The walls, locks or secret doors that shut off {listed(cut_off)}: a straight way is assumed."
        if ruled := [one.name for one in self.fighters if one.state.sight == "unseen"]:
            yield f"The ruling that nobody sees {listed(ruled)}."


def _ways(ground: space.Ground, start: Square, goals: set[Square]) -> dict[Square, tuple[Square, ...]]:
    """The shortest way to each goal that has one."""
    if not goals:
        return {}
    routes = space.routes(ground, start, _DETOUR * max(space.distance(ground, start, at) for at in goals))
    if not goals <= routes.metres.keys():
        routes = space.routes(ground, start, math.inf)
    return {at: routes.path(at) for at in goals if at in routes.metres}
