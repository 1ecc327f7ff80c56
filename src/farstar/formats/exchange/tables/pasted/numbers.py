"""Deciding what a table's numbers are: its rolls, and on which dice, or its weights."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from math import gcd, lcm

from farstar.adventure.tables import implied_dice
from farstar.dice import totals
from farstar.dice.ranges import check_cover
from farstar.errors import DiceError
from farstar.formats.exchange.tables.foundry_dice import without_fudge
from farstar.formats.exchange.tables.pasted.headers import TOTAL
from farstar.formats.exchange.tables.pasted.lines import ImportReport, Line
from farstar.formats.exchange.tables.pasted.rolls import RollSpan


@dataclass(frozen=True)
class NumberedRow:
    line: Line
    number: RollSpan
    words: str
    once: bool


# What each row is to be built from.
Fields = list[tuple[NumberedRow, dict[str, object]]]


def are_weights(entries: list[NumberedRow], named: str, dice: str, report: ImportReport) -> bool:
    """`named` is what the header calls the numbers: "rolls", "weights" or nothing."""
    spans = [entry.number for entry in entries]
    if any(one.amount is None for one in spans):
        return False
    if named == "weights" or all(one.percent for one in spans):
        return True
    numbers = [one.amount or 0 for one in spans]
    if named or dice:
        return False
    # Rolls are listed in order, so numbers that both repeat and jump about are weights.
    jumbled = len(set(numbers)) < len(numbers) and numbers != sorted(numbers)
    if jumbled or _is_total(entries) or any(number % 1 for number in numbers):
        report.assume(entries[0].line, "the numbers do not count up, so they are weights")
        return True
    return False


def _is_total(entries: list[NumberedRow]) -> bool:
    *rows, last = entries
    adds_up = last.number.amount == sum(entry.number.amount or 0 for entry in rows)
    return len(rows) > 1 and adds_up and (not last.words or bool(TOTAL.fullmatch(last.words)))


def weights(entries: list[NumberedRow], report: ImportReport) -> Fields:
    if len(entries) > 1 and (_is_total(entries) or TOTAL.fullmatch(entries[-1].words)):
        report.leave_out(entries[-1].line)
        entries = entries[:-1]
    report.leave_out(*(entry.line for entry in entries if not entry.number.amount))
    amounts = [(entry, entry.number.amount) for entry in entries if entry.number.amount]
    whole = sum(amount for _, amount in amounts)
    if amounts and entries[0].number.percent and whole != 100:
        report.assume(
            entries[0].line, f"the chances add up to {float(whole):g}%, so they are taken as shares"
        )
    scale = lcm(*(amount.denominator for _, amount in amounts))
    common = gcd(*(int(amount * scale) for _, amount in amounts)) if scale > 1 else 1
    return [(entry, {"weight": int(amount * scale) // common}) for entry, amount in amounts]


def rolls(
    entries: list[NumberedRow], named: str, hinted: Sequence[str], report: ImportReport
) -> tuple[str, Fields]:
    """The dice and the rows. `named` dice must fit; `hinted` ones, from a description, are used if they do."""
    if len(entries) > 1 and all(entry.number.amount == 1 for entry in entries):
        return named, [(entry, {}) for entry in entries]  # Markdown's 1. 1. 1.
    for entry in entries:
        low, high = entry.number.low, entry.number.high
        if low > high:
            raise report.fault(
                entry.line, f"The range {low}-{high} runs backwards, from {low} down to {high}"
            )
        if (entry.number.amount or 0) % 1:
            raise report.fault(
                entry.line, "a roll must be a whole number. For chances, head the column Weight"
            )
    spans = _with_noughts_read([entry.number for entry in entries])
    fitting = (dice for dice in hinted if _fits(spans, _as_meant(dice, spans)))
    dice = _as_meant(named or next(fitting, ""), spans)
    guessed = "" if dice else implied_dice(spans)
    if guessed and not guessed.startswith("1d"):
        report.assume(entries[0].line, f"no dice are named, so the rows are rolled with {guessed}")
    possible = totals(dice or guessed)
    open_ended = dice and any(entry.number.open_end for entry in entries)
    fields: Fields = []
    for entry, (low, high) in zip(entries, spans, strict=True):
        low = min(low, possible[0]) if entry.number.open_end < 0 else low
        high = max(high, possible[-1]) if entry.number.open_end > 0 else high
        if open_ended:
            # Such a table allows for modifiers, and Farstar rolls it with none.
            low, high = max(low, possible[0]), min(high, possible[-1])
        if low > high:
            report.leave_out(entry.line)
        else:
            fields.append((entry, {"roll": str(low) if low == high else f"{low}-{high}"}))
    return dice, fields


def _with_noughts_read(spans: list[RollSpan]) -> list[tuple[int, int]]:
    """Noughts are the top face, except in a table that counts from them."""
    ends = [(one.low, one.high) for one in spans]
    if spans[0].noughts and len(spans) > 1 and spans[1].low == 1:
        ends[0] = (0, 0)
    if len(spans) > 1 and ends[-1] == (0, 0) and ends[-2][1] == 9:
        ends[-1] = (10, 10)
    return ends


def _as_meant(dice: str, spans: list[tuple[int, int]]) -> str:
    """Dice as the rows show them to be read: a d10 from 0 to 9, or a d666 as three digits."""
    dice, lowest = without_fudge(dice), min(spans)[0]
    one_die = re.fullmatch(r"1?d(?:[0-9]+|%)", dice, re.IGNORECASE)
    if lowest == 0 and one_die and max(high for _, high in spans) < totals(dice)[-1]:
        return f"{dice}-1"
    if (digits := re.fullmatch(r"1?d(([2-9])\2{1,2})", dice, re.IGNORECASE)) and lowest in (11, 111):
        places = ("*100", "*10", "")[-len(digits[1]) :]
        return "d66" if digits[1] == "66" else "+".join(f"d{digits[2]}{place}" for place in places)
    if dice.lower() == "2d6" and implied_dice(spans) == "d66":
        return "d66"
    return dice


def _fits(spans: list[tuple[int, int]], dice: str) -> bool:
    try:
        check_cover(spans, totals(dice))
    except DiceError:
        return False
    return True
