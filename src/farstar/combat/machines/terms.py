"""What a system answers with, when it is asked about a job or a crash."""

from dataclasses import dataclass
from typing import Literal

from farstar.dice import odds
from farstar.rules.checks import Check
from farstar.rules.names import quantity
from farstar.rules.records import SIGNS, Provenance
from farstar.rules.timers import HOUR, MINUTE

MEAN_D10 = 5.5


@dataclass(frozen=True)
class Duration:
    """How long a job takes: `dice` of `unit`."""

    dice: str = "1"
    unit: Literal["turns", "minutes", "hours"] = "turns"
    mark: Provenance = "default"

    @property
    def text(self) -> str:
        """Such as `1d10 minutes`, with the sign of its provenance."""
        if self.dice.isdigit():
            return quantity(int(self.dice), self.unit) + SIGNS[self.mark]
        return f"{self.dice.replace('*', ' × ')} {self.unit}{SIGNS[self.mark]}"

    @property
    def most(self) -> int:
        """Of its unit."""
        return max(odds(self.dice).outcomes)

    def seconds(self, count: int, turn: int) -> int:
        """So many of its unit, where a turn has `turn` seconds."""
        return count * {"turns": turn, "minutes": MINUTE, "hours": HOUR}[self.unit]


@dataclass(frozen=True)
class JobTerms:
    """On what terms someone can do a job.

    Attributes:
        check: The roll, with the thing's level in it. It is None if the job is `barred`.
        barred: Why they cannot, such as the skill that they lack.
        lacks: The name of that skill, if so. The job is then not shown to them at all.
        toolkit: The name of what it needs.
        once: Whether each may try only once on one thing. Otherwise they wait for `retry_hours`.
    """

    check: Check | None = None
    barred: str = ""
    lacks: str = ""
    toolkit: str = ""
    time: Duration = Duration()
    once: bool = False
    retry_hours: int = 0


@dataclass(frozen=True)
class Harm:
    """Damage from a crash, a fire or a blast, in ten-sided dice. A system may turn it into dice of its own.

    `each` is added to every die, which never goes below 0. With `bonus` added, the sum is multiplied by `times`.
    """

    dice: int
    each: int = 0
    bonus: int = 0
    times: float = 1
    kind: Literal["inertia", "fire"] = "inertia"

    @property
    def equivalent_dice(self) -> int:
        """How many plain d10s do about as much."""
        return round((self.dice * max(MEAN_D10 + self.each, 0) + self.bonus) * self.times / MEAN_D10)
