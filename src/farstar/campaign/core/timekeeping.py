"""The campaign's clock, and what runs by it."""

from typing import Annotated, Literal

from pydantic import Field

from farstar.adventure.model import Supplies
from farstar.rules.limits import Amount, Line, Name, Text
from farstar.rules.records import Model
from farstar.rules.timers import HOUR

MAX_COUNTDOWNS = 100
Seconds = Annotated[int, Field(ge=0, le=10**12)]
# What the referee says of supplies, which may be to leave it to the adventure.
SupplyRule = Literal["adventure"] | Supplies


class Rationing(Model):
    """How far the party is through its day in the wilds.

    `unfed` is the time counted since it last ate, and `parched` is whether any of that was in a desert. It need
    not find its way again before `on_course_until`. `foraged` holds when each character last looked for food.
    """

    rule: SupplyRule = "adventure"
    unfed: Seconds = 0
    parched: bool = False
    on_course_until: Seconds = 0
    foraged: dict[Name, Seconds] = {}


class Clock(Model):
    """`seconds` have passed since the campaign began, on the calendar's `first_day`.

    `walked` is the time on the move that the party has yet to sleep off.
    """

    seconds: Seconds = 0
    first_day: int = Field(default=0, ge=-(10**9), le=10**9)
    walked: int = Field(default=0, ge=0, le=24 * HOUR)
    rationing: Rationing = Rationing()


class RunningCountdown(Model):
    """A countdown in play, which `began` and `ends` at these seconds of the clock.

    One that has no end is a counter, which has taken `steps` of its `times`. `part` is its id in the adventure,
    unless the referee added it, and `stepped_by` holds the ids of the parts that have moved it. One that is
    `over` has run out, and stays in view until it is stopped.
    """

    name: Name
    secret: bool = False
    text: Text = ""
    event: Line = ""
    part: Line = ""
    began: Seconds = 0
    ends: Seconds | None = None
    times: Amount = 0
    steps: Amount = 0
    stepped_by: tuple[Line, ...] = ()
    over: bool = False
