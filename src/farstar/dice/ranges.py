"""Tables whose rows each cover a range of rolls or scores."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from typing import Generic, TypeVar

from farstar.errors import DiceError

T = TypeVar("T")

_DASHES = str.maketrans(dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212\ufe63\uff0d", "-"))
_RANGE = re.compile(r"(-?[0-9]{1,9})(?:\s*-\s*(-?[0-9]{1,9}))?")


def parse_range(text: str) -> tuple[int, int]:
    """The lowest and highest number of `"7"`, `"01-15"` or `"81-00"`, where `00` is 100."""
    match = _RANGE.fullmatch(text.translate(_DASHES).strip())
    if not match:
        raise DiceError(f"{text[:30]!r} is not a range. Write one like 7, 01-15 or 81-00.")
    low, high = ({"00": 100, "000": 1000}.get(end, int(end)) for end in (match[1], match[2] or match[1]))
    if low > high:
        raise DiceError(f"The range {text.strip()} runs backwards, from {low} down to {high}.")
    return low, high


class RangeTable(Generic[T]):
    """Rows that cover 1 to `die`, or `bounds`, exactly once.

    Given neither, the table runs from its lowest row to its highest, still with no gap or overlap.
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
        if faults := self._faults():
            raise DiceError(f"The table must cover {_span(self.low, self.high)} once: {'; '.join(faults)}.")

    def lookup(self, n: int) -> T:
        """The value of the row that covers `n`."""
        if not self.low <= n <= self.high:
            raise DiceError(f"{n} is off the table, which covers {_span(self.low, self.high)}.")
        return self.rows[bisect_left(self._highs, n)][2]

    def nearest(self, n: int) -> T:
        """Like `lookup`, but a number past either end takes the row at that end."""
        return self.lookup(min(max(n, self.low), self.high))

    def _faults(self) -> list[str]:
        faults = []
        covered = self.low - 1
        for low, high, _ in self.rows:
            if low < self.low or high > self.high:
                faults.append(f"row {_span(low, high)} goes outside it")
            low, high = max(low, self.low), min(high, self.high)
            if low > high:
                continue
            if low > covered + 1:
                faults.append(f"a gap at {_span(covered + 1, low - 1)}")
            elif low <= covered:
                faults.append(f"an overlap at {_span(low, min(high, covered))}")
            covered = max(covered, high)
        if covered < self.high:
            faults.append(f"a gap at {_span(covered + 1, self.high)}")
        return faults


def _span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}{' to ' if low < 0 else '-'}{high}"
