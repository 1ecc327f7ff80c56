"""Dice notation, rollers, odds and range tables.

Odds use NumPy alone. icepool is the tests' oracle, but is too slow for large pools.
"""

from farstar.dice.chances import Odds, odds
from farstar.dice.notation import parse, parse_amount
from farstar.dice.ranges import RangeTable, parse_range
from farstar.dice.rollers import (
    RandomRoller,
    RecordingRoller,
    Roller,
    SeededRoller,
    TypedRoller,
    percentile,
    roller_for,
)
from farstar.dice.rolling import Roll, roll
from farstar.dice.totals import totals

__all__ = [
    "Odds",
    "RandomRoller",
    "RangeTable",
    "RecordingRoller",
    "Roll",
    "Roller",
    "SeededRoller",
    "TypedRoller",
    "odds",
    "parse",
    "parse_amount",
    "parse_range",
    "percentile",
    "roll",
    "roller_for",
    "totals",
]
