"""What each seat sees of the clock: the date, countdowns and supplies."""

from farstar.adventure.model import Supplies
from farstar.campaign.clock import countdowns, supplies
from farstar.campaign.core.context import calendar_of
from farstar.campaign.core.state import REFEREE, Campaign
from farstar.campaign.core.timekeeping import RunningCountdown
from farstar.rules.records import Model


class CountdownView(Model):
    """One that counts time has `seconds` left, until it `ends`. A counter has taken `steps` of its `times`.

    `left` words either, and `share` is how much of it has gone, from 0 to 1. Only the referee gets `text`.
    """

    key: str
    name: str
    left: str
    share: float
    over: bool
    secret: bool
    seconds: int | None = None
    ends: str = ""
    steps: int | None = None
    times: int | None = None
    text: str = ""


class SuppliesView(Model):
    """All the party's `rations` and `litres`, and the days for which they will last everyone."""

    rule: Supplies
    rations: int
    litres: int
    days_of_food: int
    days_of_water: int


class ClockView(Model):
    """`seconds` have passed since the campaign began. `date` is for reading. `supplies` is None if not counted."""

    seconds: int
    year: int
    day: int
    time: str
    date: str
    countdowns: tuple[CountdownView, ...]
    supplies: SuppliesView | None


def clock_view(campaign: Campaign, seat: str) -> ClockView:
    calendar, now = calendar_of(campaign), campaign.seconds
    year, day = calendar.year_and_day(now)
    shown = {key: one for key, one in campaign.countdowns.items() if seat == REFEREE or not one.secret}
    # In an order that does not depend on how the campaign was stored.
    order = sorted(shown, key=lambda key: (shown[key].ends is None, shown[key].ends, shown[key].name))
    return ClockView(
        seconds=now,
        year=year,
        day=day,
        time=calendar.time(now),
        date=calendar.moment(now),
        countdowns=tuple(_countdown(campaign, seat, key, shown[key]) for key in order),
        supplies=_supplies(campaign),
    )


def _countdown(campaign: Campaign, seat: str, key: str, one: RunningCountdown) -> CountdownView:
    """A player gets no key, since the id of an adventure's part can give a secret away."""
    view = CountdownView(
        key=key if seat == REFEREE else "",
        name=one.name,
        left=countdowns.left_of(campaign, one),
        share=1,
        over=one.over,
        secret=one.secret,
        text=one.text if seat == REFEREE else "",
    )
    if one.ends is None:
        counted = {"steps": one.steps, "times": one.times, "share": one.steps / max(one.times, 1)}
        return view.model_copy(update=counted)
    left, ends = max(one.ends - campaign.seconds, 0), calendar_of(campaign).moment(one.ends)
    return view.model_copy(
        update={"seconds": left, "ends": ends, "share": 1 - left / max(one.ends - one.began, 1)}
    )


def _supplies(campaign: Campaign) -> SuppliesView | None:
    if not (stock := supplies.stock(campaign)):
        return None
    return SuppliesView(
        rule=supplies.rule_of(campaign),
        rations=stock.rations,
        litres=stock.litres,
        days_of_food=stock.days["food"],
        days_of_water=stock.days["water"],
    )
