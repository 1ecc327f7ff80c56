"""Game time, in seconds: a span of it, and the counters of a character that it runs down."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from math import ceil

from farstar.rules.character.model import Character
from farstar.rules.names import quantity

MINUTE = 60
HOUR = 60 * MINUTE
# The counter of the seconds rested toward the next day's healing.
REST = "rest"
# How the counter of the seconds gone of a timer's present unit begins.
_INTO = "into:"


@dataclass(frozen=True)
class Span:
    """So many `seconds`, from the second `start` of the table's clock, spent `resting` or not.

    Rounds end at the same seconds of the clock however a wait is cut up, so two short spans hold as many as one long.
    """

    seconds: int
    start: int = 0
    resting: bool = False

    def rounds(self, length: int) -> int:
        """How many rounds of this many seconds end within it."""
        return (self.start + self.seconds) // length - self.start // length

    def steps(self, due: Callable[["Span"], Iterable[int]]) -> Iterator["Span"]:
        """Its parts, in each of which nothing changes until the very end.

        Args:
            due: Given what is left of the span, the seconds until each thing that is running falls due. It is asked
                afresh after each step.
        """
        left = self
        while left.seconds:
            step = min([left.seconds, *(seconds for seconds in due(left) if seconds > 0)])
            yield Span(step, left.start, self.resting)
            left = Span(left.seconds - step, left.start + step, self.resting)

    def until_round_ends(self, length: int) -> int:
        """The seconds from its start to the next end of a round of this length."""
        return length - self.start % length


@dataclass(frozen=True)
class Timer:
    """A character's `counter` that holds the whole units left of something, each of `unit` seconds.

    The seconds gone of the present unit are kept beside it, so that short waits add up.
    """

    counter: str
    unit: int

    def left(self, character: Character) -> int:
        """In seconds. 0 if it is not running."""
        return max(character.count(self.counter) * self.unit - character.count(_INTO + self.counter), 0)

    def hours_left(self, character: Character) -> str:
        """Such as `3 hours`, rounded up."""
        return quantity(ceil(self.left(character) / HOUR), "hours")

    def until_every(self, character: Character, seconds: int) -> int:
        """The time until what is `left` next comes to a multiple of these seconds. 0 if it is not running."""
        left = self.left(character)
        return left % seconds or min(left, seconds)

    def run(self, character: Character, seconds: int) -> bool:
        """Runs it down, and says whether it has just run out."""
        if not character.count(self.counter):
            return False
        left = max(self.left(character) - seconds, 0)
        units = ceil(left / self.unit)
        character.put(self.counter, units)
        character.put(_INTO + self.counter, units * self.unit - left)
        return not left


def restart(character: Character, counter: str, units: int) -> None:
    """Sets a timer's counter afresh, even if it was running."""
    character.put(counter, units)
    character.clear(_INTO + counter)


def rest(character: Character, seconds: int, day: int) -> bool:
    """Adds to the time rested, and says whether that completes a day of it."""
    rested = character.count(REST) + seconds
    character.put(REST, rested % day)
    return rested >= day


def settle(character: Character) -> None:
    """Forgets the seconds of timers that have been stopped."""
    parts = [key for key in character.counters if key.startswith(_INTO)]
    character.clear(*(key for key in parts if not character.count(key.removeprefix(_INTO))))


def only_time(counters: Iterable[str]) -> bool:
    """Whether a change to these counters is no more than seconds going by."""
    return all(key == REST or key.startswith(_INTO) for key in counters)
