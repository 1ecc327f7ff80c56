"""Tables whose rows each cover a range of rolls or scores."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from typing import Generic, TypeVar

from farstar.errors import DiceError

T = TypeVar("T")

_DASHES = str.maketrans(dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212\ufe63\uff0d", "-"))
_RANGE = re.compile(r"(-?[0-9]{1,9})(?:\s*-\s*(-?[0-9]{1,9}))?")


def parse_range(text: str) -> tuple[int, int]:
    """Read the range of a table's row.

    Args:
        text: Such as `7`, `01-15` or `81-00`, with any kind of dash. `00` is 100 and `000` is 1000, but `0`
            is 0.

    Returns:
        Its lowest and highest number. Both are included, unlike those of Python's `range`.

    Raises:
        DiceError: It is no range, or it runs backwards.
    """
    match = _RANGE.fullmatch(text.translate(_DASHES).strip())
    if not match:
        raise DiceError(f"{text[:30]!r} is not a range. Write one like 7, 01-15 or 81-00.")
    low, high = ({"00": 100, "000": 1000}.get(end, int(end)) for end in (match[1], match[2] or match[1]))
    if low > high:
        raise DiceError(f"The range {text.strip()} runs backwards, from {low} down to {high}.")
    return low, high


class RangeTable(Generic[T]):
    """A table whose rows each cover a range of numbers, with no gap or overlap. It rolls nothing itself.

    Given neither `die` nor `bounds`, it runs from its lowest row to its highest, so a row missing at either
    end goes unnoticed.

    Args:
        rows: Pairs of a range, as `parse_range` reads it, and a value, in any order.
        die: The rows must cover 1 to this.
        bounds: Or they must cover these two numbers and all between, as `(3, 18)` for 3d6.

    Attributes:
        rows: Each row as (low, high, value), in rising order.
        low: The lowest number covered.
        high: The highest.

    Raises:
        DiceError: The rows do not cover each number exactly once. The message names every fault.
    """

    def __init__(
        self,
        rows: Iterable[tuple[str | int, T]],
        die: int | None = None,
        bounds: tuple[int, int] | None = None,
    ) -> None:
        if die is not None and bounds is not None:
            raise DiceError("A table takes either a die or bounds, not both.")
        spans = [(*parse_range(str(span)), value) for span, value in rows]
        if not spans:
            raise DiceError("A table needs at least one row.")
        self.rows: tuple[tuple[int, int, T], ...] = tuple(sorted(spans, key=lambda row: row[:2]))
        self._highs = [high for _, high, _ in self.rows]
        self.low, self.high = (1, die) if die is not None else bounds or (self.rows[0][0], max(self._highs))
        check_cover([row[:2] for row in self.rows], range(self.low, self.high + 1))

    def lookup(self, n: int) -> T:
        """The value of the row that covers `n`.

        Raises:
            DiceError: `n` is off the table. For a modified roll, which may be, use `nearest`.
        """
        if not self.low <= n <= self.high:
            raise DiceError(f"{n} is off the table, which covers {span_text(self.low, self.high)}.")
        return self.rows[bisect_left(self._highs, n)][2]

    def nearest(self, n: int) -> T:
        """Like `lookup`, but a number past either end takes the row at that end."""
        return self.lookup(min(max(n, self.low), self.high))


def within(totals: Sequence[int], low: int, high: int) -> Sequence[int]:
    """Those of the rising `totals` from `low` to `high`."""
    return totals[bisect_left(totals, low) : bisect_right(totals, high)]


def check_cover(spans: Iterable[tuple[int, int]], totals: Sequence[int]) -> None:
    """Refuses rows that do not cover each of the rising `totals` exactly once, and names every fault."""
    if not totals:
        raise DiceError("A table needs at least one number to cover.")
    faults = []
    covered = totals[0] - 1
    for low, high in sorted(spans):
        if low < totals[0] or high > totals[-1]:
            faults.append(f"row {span_text(low, high)} goes outside it")
        elif not within(totals, low, high):
            faults.append(f"row {span_text(low, high)} cannot be rolled")
        if not (own := within(totals, low, high)):
            continue
        if gap := within(totals, covered + 1, low - 1):
            faults.append(f"a gap at {span_text(gap[0], gap[-1])}")
        elif overlap := within(own, low, covered):
            faults.append(f"an overlap at {span_text(overlap[0], overlap[-1])}")
        covered = max(covered, own[-1])
    if gap := within(totals, covered + 1, totals[-1]):
        faults.append(f"a gap at {span_text(gap[0], gap[-1])}")
    if faults:
        raise DiceError(f"The table must cover {span_text(totals[0], totals[-1])} once: {'; '.join(faults)}.")


def span_text(low: int, high: int) -> str:
    """A range as a table prints it: `7`, `1-15` or `-3 to 2`."""
    return str(low) if low == high else f"{low}{' to ' if low < 0 else '-'}{high}"
