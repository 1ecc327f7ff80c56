"""Game time, in seconds. The generator sets its deadlines by the same day as the table's clock."""

from dataclasses import dataclass

from farstar.rules.names import quantity
from farstar.rules.system import RuleSystem

TURN = 6
HOUR = 3600
MARCH = 10 * HOUR


@dataclass(frozen=True)
class Calendar:
    """A system's `day`, and times as it words them."""

    day: int

    @classmethod
    def of(cls, system: RuleSystem) -> "Calendar":
        return cls(system.day_hours * HOUR)

    @property
    def night(self) -> int:
        """What is left of a day after its march."""
        return max(self.day - MARCH, 0)

    def moment(self, seconds: int) -> str:
        """Such as `Day 2, 07:30`."""
        days, rest = divmod(seconds, self.day)
        return f"Day {days + 1}, {rest // HOUR:02}:{rest % HOUR // 60:02}"

    def span(self, seconds: int) -> str:
        """Such as `1 day 3 hours`. Seconds are given only for less than a minute."""
        if seconds < 60:
            return quantity(seconds, "seconds") if seconds else "no time"
        days, rest = divmod(seconds, self.day)
        counts = {"days": days, "hours": rest // HOUR, "minutes": rest % HOUR // 60}
        return " ".join(quantity(count, unit) for unit, count in counts.items() if count)


def nights_within(moving: int) -> int:
    """After ten hours on the move the party sleeps for the rest of the day, unless it has arrived."""
    return max(moving - 1, 0) // MARCH
