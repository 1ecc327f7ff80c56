"""Ability scores, matched by their percentile on each system's creation roll."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate, pairwise, product
from math import floor

from farstar.rules.system import RuleSystem
from farstar.systems.conversion.worksheet import Worksheet, equivalents
from farstar.systems.d30 import D30
from farstar.systems.frontier import Frontier

HALF = Fraction(1, 2)


@dataclass(frozen=True)
class Scale:
    """`ways` counts the equally likely throws that give each score. Play can take one from `least` to `most`."""

    ways: Counter[int]
    least: int
    most: int

    @property
    def shares(self) -> list[tuple[int, Fraction, Fraction]]:
        """Each score that can be rolled, with the percentiles at which its share begins and ends."""
        scores, throws = sorted(self.ways), self.ways.total()
        edges = accumulate((Fraction(self.ways[score], throws) for score in scores), initial=Fraction(0))
        return [(score, *share) for score, share in zip(scores, pairwise(edges), strict=True)]

    def percentile(self, score: int) -> Fraction:
        """The middle of its share. A score between two that can be rolled lies in proportion between them."""
        return _along([(rolled, (start + end) / 2) for rolled, start, end in self.shares], score)

    def at(self, percentile: Fraction) -> int:
        return next(score for score, _, end in self.shares if percentile <= end)


def scale_of(system: RuleSystem) -> Scale:
    if isinstance(system, Frontier):
        table = system.book.tables["base-score"]
        return Scale(Counter(int(table.lookup(face)) for face in range(1, (table.die or 100) + 1)), 1, 100)
    if isinstance(system, D30):
        throws = product(map(sum, product(range(1, 9), repeat=3)), range(1, 7))
        return Scale(Counter(three + extra if three == 24 else three for three, extra in throws), 3, 30)
    return Scale(Counter(map(sum, product(range(1, 7), repeat=3))), 3, 18)


def converted(score: int, old: Scale, new: Scale) -> int:
    lowest, highest = min(old.ways), max(old.ways)
    if lowest <= score <= highest:
        return new.at(old.percentile(score))
    if score > highest:
        edge, end, new_end = highest, old.most, new.most
    else:
        edge, end, new_end = lowest, old.least, new.least
    start = converted(edge, old, new)
    # Where the roll already reaches the limit, only an override goes beyond, and the plain ratio serves.
    step = Fraction(new_end - start, end - edge) if end != edge else Fraction(start, edge)
    return min(max(floor(start + step * (score - edge) + HALF), new.least), new.most)


def _along(points: list[tuple[int, Fraction]], score: int) -> Fraction:
    for (left, low), (right, high) in pairwise(points):
        if score <= right:
            return low + (high - low) * Fraction(score - left, right - left)
    return points[-1][1]


def carry_abilities(worksheet: Worksheet) -> None:
    source, target, columns = worksheet.source, worksheet.target, equivalents().abilities
    old, new = scale_of(source), scale_of(target)
    names = {ability.id: ability.name for ability in source.abilities}
    for ability in target.abilities:
        if ability.id not in columns[target.id]:
            worksheet.assumed.append(f"{ability.name} {worksheet.put(ability.id, new.at(HALF))}, the median")
            continue
        feeder = columns[source.id][columns[target.id].index(ability.id)]
        score = worksheet.character.scores[feeder]
        result = worksheet.put(ability.id, converted(score, old, new))
        worksheet.used.add(feeder)
        worksheet.mapped.append(f"{names[feeder]} {score} becomes {ability.name} {result}")
