"""How often something may be done: requests, actions, pings and wrong guesses at a link."""

from collections.abc import Hashable
from functools import lru_cache
from time import monotonic

from farstar.errors import FarstarError

# So many each second, after so many in a burst.
Rate = tuple[float, int]


class TooOften(FarstarError):
    """Refused for now, and welcome again after a wait."""


class Allowance:
    def __init__(self, each_second: float, burst: int) -> None:
        self.each_second, self.burst, self.left, self.at = each_second, burst, float(burst), monotonic()

    def any_left(self) -> bool:
        now = monotonic()
        self.left, self.at = min(self.left + (now - self.at) * self.each_second, self.burst), now
        return self.left >= 1

    def take(self) -> bool:
        if not self.any_left():
            return False
        self.left -= 1
        return True


@lru_cache(maxsize=8192)
def allowance(who: Hashable, rate: Rate) -> Allowance:
    return Allowance(*rate)
