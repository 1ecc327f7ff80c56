"""Game time, in seconds. The generator sets its deadlines by the same day as the table's clock."""

from dataclasses import dataclass

from farstar.rules.character.model import Character
from farstar.rules.names import quantity
from farstar.rules.sheet.reading import sheet_of
from farstar.rules.system import RuleSystem
from farstar.rules.timers import HOUR, MINUTE

MARCH = 10 * HOUR
# For a system whose sheet gives no overland speed.
USUAL_KM_AN_HOUR = 5


@dataclass(frozen=True)
class Calendar:
    """A system's `day` and `turn` in seconds, its `year` in days, and times as it words them.

    A campaign begins at 00:00 on its `first_day`, which is counted from 0 for the first day of year 1.
    """

    day: int
    turn: int
    year: int
    first_day: int = 0

    @classmethod
    def of(cls, system: RuleSystem, first_day: int = 0) -> "Calendar":
        return cls(system.day_hours * HOUR, system.round_seconds, system.year_days, first_day)

    @property
    def night(self) -> int:
        """What is left of a day after its march."""
        return max(self.day - MARCH, 0)

    def year_and_day(self, seconds: int) -> tuple[int, int]:
        years, days = divmod(self.first_day + seconds // self.day, self.year)
        return years + 1, days + 1

    def date(self, seconds: int) -> str:
        """Such as `Year 1, Day 2`."""
        return "Year {}, Day {}".format(*self.year_and_day(seconds))

    def time(self, seconds: int) -> str:
        """Such as `07:30`."""
        return f"{seconds % self.day // HOUR:02}:{seconds % HOUR // MINUTE:02}"

    def moment(self, seconds: int) -> str:
        """Such as `Year 1, Day 2, 07:30`."""
        return f"{self.date(seconds)}, {self.time(seconds)}"

    def span(self, seconds: int) -> str:
        """Such as `1 day 3 hours`. Seconds are given only for less than a minute."""
        if seconds < MINUTE:
            return quantity(seconds, "seconds") if seconds else "no time"
        days, rest = divmod(seconds, self.day)
        counts = {"days": days, "hours": rest // HOUR, "minutes": rest % HOUR // MINUTE}
        return " ".join(quantity(count, unit) for unit, count in counts.items() if count)


def km_an_hour(system: RuleSystem, character: Character) -> float:
    """On foot over clear ground, with its load."""
    value = sheet_of(system, character).values.get("travel")
    return float(value.value) if value else USUAL_KM_AN_HOUR


def nights_within(moving: int) -> int:
    """After ten hours on the move the party sleeps for the rest of the day, unless it has arrived."""
    return max(moving - 1, 0) // MARCH
