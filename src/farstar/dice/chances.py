"""The chance of each total of an expression."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import fsum
from types import MappingProxyType

from farstar.dice.notation import parse


@dataclass(frozen=True)
class Odds:
    """The chance of each total of an expression. Chances run from 0 to 1, and are not percentages.

    Attributes:
        expression: As it was given.
        outcomes: Each total, in rising order, with its chance. An impossible total is absent rather than 0.
        mean: The average total.
        explosion_depth: The most explosions of one die that were followed, and 0 if no die explodes.
    """

    expression: str
    outcomes: Mapping[int, float] = field(repr=False)
    mean: float
    explosion_depth: int

    def at_least(self, n: int) -> float:
        """The chance of a total of `n` or more, `n` included."""
        return self._share([chance for total, chance in self.outcomes.items() if total >= n])

    def at_most(self, n: int) -> float:
        """The chance of a total of `n` or less, `n` included."""
        return self._share([chance for total, chance in self.outcomes.items() if total <= n])

    @property
    def success(self) -> float | None:
        """The chance of meeting the expression's own target, such as `<=45`. None, not 0, if it has none."""
        target = parse(self.expression).target
        if target is None:
            return None
        return self._share([chance for total, chance in self.outcomes.items() if target.met_by(total)])

    def _share(self, chances: list[float]) -> float:
        # Rounding must not turn a certainty into 0.9999999999999999.
        return 1.0 if len(chances) == len(self.outcomes) else min(1.0, fsum(chances))


def odds(expression: str) -> Odds:
    """Work out the odds of a roll. Nothing is sampled, but the chances are floats rather than exact fractions.

    Args:
        expression: Notation as for `roll`. A target in it does not turn totals into successes: see
            `Odds.success`.

    Raises:
        DiceError: The notation is broken, could divide by zero, or is past a limit. Odds have limits that
            rolls do not.
    """
    tree = parse(expression).tree
    # NumPy takes longer to load than the rest of `farstar roll` takes to run.
    from farstar.dice.solving import explosion_depth, solve

    totals, chances = solve(tree)
    outcomes = dict(zip(totals.tolist(), chances.tolist(), strict=True))
    # Measured from the middle, so that rounding in the chances is not magnified by large totals.
    middle = int(totals[len(totals) // 2])
    mean = round(middle + float(((totals - middle) * chances).sum()), 12)
    return Odds(expression, MappingProxyType(outcomes), mean, explosion_depth(tree))
