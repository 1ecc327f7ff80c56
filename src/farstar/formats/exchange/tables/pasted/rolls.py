"""The ways that a row's roll or weight is written."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise

_NUMBER = "[0-9]{1,6}"
_SIGNED = f"[-+]?{_NUMBER}"
_MORE = r"\+|(?:or|and|&) (?:more|higher|above|over|up|greater)"
_LESS = r"(?:or|and|&) (?:less|lower|below|under|fewer)"
# 1-5, 1,2, 96+, 6 or less, <3, -5 to -1 and 7, with any dash made a hyphen.
ROLL = (
    rf"(?:[<>]=?|[≤≥]) ?{_SIGNED}"
    rf"|{_SIGNED} ?(?:--?|to|\.\.|~) ?{_SIGNED}"
    rf"|{_NUMBER}(?: ?(?:,|/|&|or) ?{_NUMBER}){{1,19}}"
    rf"|{_SIGNED} ?(?:{_MORE}|{_LESS})"
    rf"|{_SIGNED}(?:\.[0-9]{{1,6}})?"
)
_CELL = re.compile(rf"[(\[#]?({ROLL}|{_NUMBER}-)( ?%)?[.:)\]]{{0,2}}[*†‡]{{0,3}}", re.IGNORECASE)
_SPELLINGS = {
    **dict.fromkeys([*range(0x2010, 0x2016), 0x2212, 0xFE63, 0xFF0D], "-"),
    **{0xFF10 + digit: str(digit) for digit in range(10)},
}
# What a spreadsheet makes of 1-5.
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
DATE = re.compile(
    rf"[0-9]{{1,2}}[-/. ]{_MONTH}|{_MONTH}-[0-9]{{1,2}}|[0-9]+([-/.])[0-9]+\1[0-9]+(?: [0:]+)?", re.IGNORECASE
)


@dataclass(frozen=True)
class RollSpan:
    """`open_end` is -1 for "or less" and 1 for "or more". `amount` is a lone number, which could be a weight."""

    low: int
    high: int
    open_end: int = 0
    amount: Fraction | None = None
    percent: bool = False
    noughts: bool = False

    def follows(self, other: "RollSpan") -> bool:
        """After 16, a d66 goes on to 21. After 9, a d10 may show 0."""
        after = {other.high + 1, 0 if other.high == 9 else other.high + 1}
        if other.high in (16, 26, 36, 46, 56):
            after.add(other.high + 5)
        return self.low in after or (other.noughts and self.low == 1)


def plainly(text: str) -> str:
    """With one kind of dash and of digit. Every letter keeps its place."""
    return text.translate(_SPELLINGS)


@lru_cache(maxsize=4096)
def span(cell: str) -> RollSpan | None:
    """What a cell that holds only a roll or weight covers. `00` is 100, unless a range starts with it."""
    found = _CELL.fullmatch(plainly(cell)) if len(cell) <= 80 else None
    if not found:
        return None
    written, percent = found[1].lower(), bool(found[2])
    # A comma is a decimal point where it cannot list faces.
    decimals = r"[.,][0-9]+" if percent or written.startswith("0,") else r"\.[0-9]+|,(?:0|00|25|75)|(?<!4),5"
    if lone := re.fullmatch(rf"({_SIGNED})(?:{decimals})?", written):
        number, noughts = _face(lone[1]), lone[1] in ("00", "000")
        return RollSpan(number, number, 0, Fraction(written.replace(",", ".")), percent, noughts)
    if ends := re.fullmatch(rf"({_SIGNED}) ?(?:-|to|\.\.|~) ?({_SIGNED})", written):
        return _range(ends[1], ends[2], percent)
    numbers = [_face(number) for number in re.findall(_SIGNED, written)]
    if len(numbers) > 1:
        return RollSpan(numbers[0], numbers[-1]) if all(b == a + 1 for a, b in pairwise(numbers)) else None
    open_end = -1 if re.search(f"[<≤]|{_LESS}|-$", written) else 1
    edge = numbers[0] + open_end if re.match("[<>](?!=)", written) else numbers[0]
    return RollSpan(edge, edge, open_end)


def _face(digits: str) -> int:
    return {"00": 100, "000": 1000}.get(digits, int(digits))


def _range(first: str, last: str, percent: bool) -> RollSpan:
    low, high = int(first), _face(last)
    if low >= 0 > high:
        high = _face(last[1:])  # 1--5 is a long dash.
    elif low > 0 and last == "0":
        high = 10
    elif 0 >= low > high:
        low, high = high, low
    return RollSpan(low, high, percent=percent)


def tiles(spans: Iterable[RollSpan]) -> bool:
    """Whether the rolls, in some order, leave no gap and do not overlap."""
    ordered = sorted(spans, key=lambda one: (one.low, one.high))
    return all(after.follows(before) for before, after in pairwise(ordered))
