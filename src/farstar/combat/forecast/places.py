"""Where everyone stands in a batch of fights: on the line, or at the distances that a map gave them.

As in `battle`, combatant `c` of fight `f` is cell `f * size + c`, and no call names a fight twice.
"""

from collections.abc import Sequence

import numpy as np

from farstar.combat.fighter import REACH
from farstar.combat.forecast.survey import Survey
from farstar.combat.forecast.tables import Flags, Ints


class OnLine:
    def __init__(self, positions: Sequence[int], fights: int) -> None:
        self.size = len(positions)
        self.position = np.tile(np.array(positions, np.int32), fights)

    def gaps(self, fight: Ints, cell: Ints) -> Ints:
        """From each of these to everyone in its fight."""
        gaps: Ints = np.abs(
            self.position.reshape(-1, self.size).take(fight, 0) - self.position[cell][:, None]
        )
        return gaps

    def gap(self, cell: Ints, other: Ints) -> Ints:
        gap: Ints = np.abs(self.position[other] - self.position[cell])
        return gap

    def approach(self, cell: Ints, other: Ints, step: Ints) -> None:
        self.position[cell] += step * np.sign(self.position[other] - self.position[cell])


class OnMap:
    """Nobody has a square, only a distance to each of the others, which may be round corners.

    `apart` and `to_sight` have a row for each cell, and a column for each combatant of its fight.
    """

    def __init__(self, survey: Survey, fights: int) -> None:
        self.survey, self.size = survey, len(survey.gaps)
        self.apart = np.tile(survey.gaps.astype(np.float32), (fights, 1))
        self.to_sight = np.tile(survey.to_sight.astype(np.float32), (fights, 1))
        # Two who both move see each other, at the latest, as far apart as either would have alone.
        alone = survey.gaps - survey.to_sight
        self.sighted_at = np.maximum(np.minimum(alone, alone.T), REACH)
        self.has_moved = np.zeros(fights * self.size, bool)

    def gaps(self, fight: Ints, cell: Ints) -> Ints:
        """From each of these to everyone in its fight."""
        return _whole(self.apart.take(cell, 0))

    def gap(self, cell: Ints, other: Ints) -> Ints:
        return _whole(self.apart[cell, other % self.size])

    def unseen(self, cell: Ints) -> Flags:
        """For each of these, who in its fight it cannot see."""
        return self.to_sight.take(cell, 0) > 0

    def walk_to_sight(self, cell: Ints, other: Ints) -> Ints:
        one, column = cell % self.size, other % self.size
        left = np.minimum(
            self.to_sight[cell, column], self.apart[cell, column] - self.sighted_at[one, column]
        )
        return _whole(np.maximum(left, 1))

    def cover(self, cell: Ints, other: Ints) -> Ints:
        """What the other has against each of these, as a place in the survey's `covers`. Neighbours have none."""
        exposed = self.has_moved[other] | (self.gap(cell, other) <= REACH)
        return np.where(exposed, 0, self.survey.cover[cell % self.size, other % self.size])

    def approach(self, cell: Ints, other: Ints, step: Ints) -> None:
        one, each = cell % self.size, np.arange(len(cell))
        before, theirs = self.apart[cell].astype(float), self.apart[other].astype(float)
        way = before[each, other % self.size][:, None]
        share = step[:, None] / np.maximum(way, step[:, None])
        # Stewart's theorem gives the distance from a point on one side of a triangle to the opposite corner.
        squared = (1 - share) * before**2 + share * theirs**2 - share * (1 - share) * way**2
        after = np.sqrt(np.maximum(squared, 0))
        after[each, one] = 0
        everyone, column = (cell - one)[:, None] + np.arange(self.size), one[:, None]
        self.apart[cell] = self.apart[everyone, column] = after
        left = self.to_sight[cell] - (before - after)
        unseen = self.unseen(cell) & (_whole(left) > 0) & (_whole(after) > self.sighted_at[one])
        self.to_sight[cell] = np.where(unseen, left, 0)
        self.to_sight[everyone, column] = np.where(unseen, self.to_sight[everyone, column], 0)
        self.has_moved[cell] = True


def _whole(lengths: Ints) -> Ints:
    """To the nearest whole number, as the tracker measures."""
    return np.floor(lengths + 0.5).astype(np.int32)
