"""Squares, points and masks."""

from enum import IntEnum
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

Square = tuple[int, int]
Point = tuple[float, float]
Segment = tuple[Point, Point]
Mask = NDArray[np.bool_]
# Many points are held as the two rows x and y, and many segments as the four rows x1, y1, x2 and y2.
Floats = NDArray[np.float64]
Integers = NDArray[np.intp]

Array = TypeVar("Array", bound=NDArray[Any])


class Cover(IntEnum):
    """How well something shields a figure. More is better."""

    NONE = 0
    SOFT = 1
    HARD = 2


def centre_of(square: Square) -> Point:
    return square[0] + 0.5, square[1] + 0.5


def centres_of(xs: Integers, ys: Integers) -> Floats:
    return np.array([xs + 0.5, ys + 0.5])


def squares_in(mask: Mask) -> tuple[Integers, Integers]:
    """The x and the y of each square in a mask. This is many times quicker than `nonzero` in two dimensions."""
    ys, xs = np.divmod(np.flatnonzero(mask), mask.shape[1])
    return xs, ys


def widened(mask: Mask) -> Mask:
    """A mask with the squares that touch it, by a side or a corner."""
    wide = mask.copy()
    wide[:, 1:] |= mask[:, :-1]
    wide[:, :-1] |= mask[:, 1:]
    tall = wide.copy()
    tall[1:] |= wide[:-1]
    tall[:-1] |= wide[1:]
    return tall


def read_only(array: Array) -> Array:
    array.flags.writeable = False
    return array


def ranges(starts: Integers, stops: Integers) -> tuple[Integers, Integers]:
    """Many ranges laid end to end: which range each number is from, and the numbers."""
    counts = np.maximum(stops - starts, 0)
    owners = np.repeat(np.arange(len(counts)), counts)
    offsets = starts - (np.cumsum(counts) - counts)
    return owners, np.arange(len(owners)) + offsets[owners]
