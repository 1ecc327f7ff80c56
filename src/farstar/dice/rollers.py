"""Where faces come from: chance, a seed, or real dice on the table."""

import random
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Protocol

from farstar.errors import DiceError

# Real dice print their top face as zeros.
_ZEROS = {("0", 10): 10, ("00", 100): 100, ("000", 1000): 1000}


class Roller(Protocol):
    """Anything that can throw dice. Rules are handed one, and never make their own.

    It is a protocol: a class needs only `faces`, and does not inherit from this.
    """

    def faces(self, count: int, sides: int) -> list[int]:
        """Throw `count` dice, and return each one's face, from 1 to `sides`."""
        ...


class SeededRoller:
    """Dice that the same seed repeats, on any machine and any version of Python.

    A roller carries on from its last throw, so to repeat a run, make a new one.

    Args:
        seed: Any number or text. `7` and `"7"` are the same seed.
    """

    def __init__(self, seed: int | str) -> None:
        # Python keeps only random() stable between versions. Seeding with text tells -7 from 7.
        self._random = random.Random(str(seed)).random

    def faces(self, count: int, sides: int) -> list[int]:
        """The next `count` faces of this seed's run, each from 1 to `sides`."""
        draw = self._random
        return [int(draw() * sides) + 1 for _ in range(count)]


class RandomRoller:
    """Unpredictable faces, from the operating system. `random.seed` does not affect them."""

    def faces(self, count: int, sides: int) -> list[int]:
        """Throw `count` dice, each showing 1 to `sides`."""
        source = random.SystemRandom()
        return [source.randint(1, sides) for _ in range(count)]


class TypedRoller:
    """The faces of real dice, handed out in order. Spare ones go unnoticed until you call `finish`.

    Args:
        faces: `[4, 2, 6]`, `"4,2,6"` or `"4 2 6"`. A d100 is one number, not two dice, and the text `00` is
            100. A d10 showing `0` is 10.

    Raises:
        DiceError: One of them is not a whole number.
    """

    def __init__(self, faces: Sequence[int] | str) -> None:
        self._typed = re.findall(r"[^,\s]+", faces) if isinstance(faces, str) else [str(f) for f in faces]
        self._used = 0
        for text in self._typed:
            if not re.fullmatch(r"[0-9]{1,9}", text):
                raise DiceError(f"{text[:20]!r} is not the face of a die. Type whole numbers, such as 4,2,6.")

    def faces(self, count: int, sides: int) -> list[int]:
        """The next `count` faces that were typed.

        Raises:
            DiceError: Too few are left, or one is not a face of a die with this many `sides`. None is then
                used up.
        """
        typed = self._typed[self._used : self._used + count]
        faces = [_ZEROS.get((text, sides), int(text)) for text in typed]
        for text, face in zip(typed, faces, strict=True):
            if not 1 <= face <= sides:
                hint = " Type 00 for 100." if (face, sides) == (0, 100) else ""
                raise DiceError(f"A d{sides} has no face {text}: it shows 1 to {sides}.{hint}")
        if len(faces) < count:
            short = count - len(faces)
            raise DiceError(
                f"Too few dice: {len(self._typed)} typed, and the roll needs {short} more d{sides}."
            )
        self._used += count
        return faces

    def part_digits(self) -> None:
        """Split the next face in two if it has two digits, so that a d66 can be typed as it is read out: 35.

        `roll` calls this itself before a d66.

        Raises:
            DiceError: It has two digits, and one is not 1 to 6.
        """
        for text in self._typed[self._used : self._used + 1]:
            if len(text) == 2:
                if not re.fullmatch("[1-6]{2}", text):
                    raise DiceError(f"A d66 has no {text}: each digit is 1 to 6. For 1 to 66, roll 1d66.")
                self._typed[self._used : self._used + 1] = text

    def finish(self) -> None:
        """Say that the rolling is over.

        Raises:
            DiceError: Some faces were not used, which means that the player rolled something else.
        """
        if spare := self._typed[self._used :]:
            shown = ", ".join(spare[:10]) + (", ..." if len(spare) > 10 else "")
            raise DiceError(
                f"Too many dice: {len(self._typed)} typed, {self._used} used. Left over: {shown}."
            )


class RecordingRoller:
    """Passes on another roller's faces, and keeps them so that a `TypedRoller` can replay them.

    Attributes:
        inner: The roller that really throws.
        rolled: Every face so far, in order. These are single dice, not totals.
    """

    def __init__(self, inner: Roller) -> None:
        self.inner = inner
        self.rolled: list[int] = []

    def faces(self, count: int, sides: int) -> list[int]:
        """The inner roller's faces, which are also added to `rolled`."""
        faces = self.inner.faces(count, sides)
        self.rolled += faces
        return faces


def tens_and_ones(roller: Roller) -> list[int]:
    """The two faces of a d66."""
    source = roller
    while isinstance(source, RecordingRoller):
        source = source.inner
    if isinstance(source, TypedRoller):
        source.part_digits()
    return roller.faces(2, 6)


@contextmanager
def roller_for(seed: int | None, faces: str | None) -> Iterator[Roller]:
    """Pick the roller for a `with` block: seeded, typed or, given neither, random.

    Leaving the block refuses unused faces, so save and print after it, not inside it.

    Args:
        seed: For a `SeededRoller`.
        faces: For a `TypedRoller`. Empty text means that no dice were thrown: for random ones, give None.

    Raises:
        DiceError: Both are given, or faces are left over at the end.
    """
    if faces is None:
        yield RandomRoller() if seed is None else SeededRoller(seed)
    elif seed is not None:
        raise DiceError("Give either a seed or the faces of real dice, not both.")
    else:
        typed = TypedRoller(faces)
        yield typed
        typed.finish()


def percentile(tens: int, ones: int) -> int:
    """Read a pair of percentile dice as 1 to 100. Two zeros are 100, and 00 with 5 is 5.

    Args:
        tens: The face of the tens die, marked either 00-90 or 0-9.
        ones: The face of the ones die, 0 to 9. Its 0 is not 10 here.

    Raises:
        DiceError: A die has no such face.
    """
    if tens not in range(0, 100, 10) and tens not in range(10):
        raise DiceError(f"The tens die has no face {tens}: it shows 00, 10 and so on to 90.")
    if ones not in range(10):
        raise DiceError(f"The ones die has no face {ones}: it shows 0 to 9.")
    return (tens * 10 if tens < 10 else tens) + ones or 100
