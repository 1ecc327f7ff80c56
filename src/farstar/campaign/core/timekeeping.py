"""The campaign's clock, and what runs by it."""

from typing import Annotated

from pydantic import Field

from farstar.rules.records import Model
from farstar.rules.timers import HOUR

Seconds = Annotated[int, Field(ge=0, le=10**12)]


class Clock(Model):
    """`seconds` have passed since the campaign began, on the calendar's `first_day`.

    `walked` is the time on the move that the party has yet to sleep off.
    """

    seconds: Seconds = 0
    first_day: int = Field(default=0, ge=-(10**9), le=10**9)
    walked: int = Field(default=0, ge=0, le=24 * HOUR)
