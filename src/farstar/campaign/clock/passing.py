"""Moving the clock. Whatever takes time comes through here.

A manoeuvre only says how long it `Takes`. What is part done, such as six hours of a day's rest, is a counter on the
body, so any slicing of a span comes to the same. To learn whether someone would die, the time is passed and the
command is then refused.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from farstar.campaign.clock import countdowns, supplies, wages
from farstar.campaign.commands import clock_commands
from farstar.campaign.core.context import CommandContext, calendar_of, date_of
from farstar.campaign.core.events import Announcement
from farstar.campaign.core.state import NOW, REFEREE
from farstar.campaign.fight import company, scenes
from farstar.campaign.story import random_events
from farstar.campaign.things import blasting
from farstar.combat import Takes, befall, combat_rules, has_fights, wait
from farstar.errors import RuleError
from farstar.rules.names import either
from farstar.rules.provisions import PRIVATION
from farstar.rules.timers import HOUR, MINUTE, Span

# The `turns` of a command, in any system.
TURN = 6
# An hour's rest makes up for so many on the move.
MARCHING_RESTED = 2


class Peril(RuleError):
    """The time asked for would be the death of one of the party. The referee may insist."""


def pass_time(context: CommandContext, command: clock_commands.PassTime) -> None:
    must_be_calm(context)
    calendar = calendar_of(context.campaign)
    lengths = {"days": calendar.day, "hours": HOUR, "minutes": MINUTE, "turns": TURN, "rounds": calendar.turn}
    if not (seconds := sum(getattr(command, unit) * length for unit, length in lengths.items())):
        raise RuleError("Say how much time passes.")
    spend(context, Takes(seconds, resting=command.resting, idle=True), command.regardless)


def set_date(context: CommandContext, command: clock_commands.SetDate) -> None:
    calendar = calendar_of(context.campaign)
    if command.day > calendar.year:
        raise RuleError(f"A year has {calendar.year} days.")
    today = (command.year - 1) * calendar.year + command.day - 1
    context.update_clock(first_day=today - context.campaign.seconds // calendar.day)
    context.tell(
        Announcement(kind="table", who=context.speaker, text=f"set the date to {date_of(context.campaign)}")
    )


def take_passage(context: CommandContext, seconds: int, regardless: bool = False) -> None:
    """The party leaves the scene for a journey that nothing cuts short, with meals provided and time to rest.

    Raises RuleError in a fight and, unless `regardless`, if someone would die on the way.
    """
    must_be_calm(context)
    scenes.move_on(context)
    context.put("laid", NOW, None)
    if story := context.campaign.story:
        context.update_story(setting="", left=story.setting or story.left, map="")
    with guarded(context, regardless):
        advance(context, Takes(seconds, resting=True, lodged=True))


def spend(context: CommandContext, takes: Takes, regardless: bool) -> None:
    """Passes the time that something takes, and tells of it."""
    start, first = context.campaign.seconds, len(context.told)
    with guarded(context, regardless):
        advance(context, takes)
    calendar, passed = calendar_of(context.campaign), context.campaign.seconds - start
    text = f"{calendar.span(passed)} {'of rest' if takes.resting else 'later'}."
    context.told.insert(first, Announcement(kind="table", who=date_of(context.campaign), text=text))
    if passed < takes.seconds:
        text = f"Time stops here, with {calendar.span(takes.seconds - passed)} still to go."
        context.tell(Announcement(to=REFEREE, kind="table", who="", text=text))


def must_be_calm(context: CommandContext) -> None:
    if context.campaign.fight and context.campaign.fight.phase != "over":
        raise RuleError("End the fight before time moves on.")


@contextmanager
def guarded(context: CommandContext, regardless: bool) -> Iterator[None]:
    """Raises Peril, unless `regardless`, if one of the party dies or is blown up within this.

    That throws the command away.
    """
    watching = not regardless and has_fights(context.system)
    alive = {one.id for one in scenes.everyone(context.campaign).living} if watching else set()
    yield
    after = scenes.everyone(context.campaign).fighters if watching else []
    if dead := [one for one in after if one.id in alive and one.health.beyond_help]:
        cause = ", for want of food or water" if all(one.body.count(PRIVATION) for one in dead) else ""
        raise Peril(f"{either((one.name for one in dead), 'and')} would die in that time{cause}.")
    blast = blasting.about_to_be_caught(context) if watching else set()
    if caught := [one.name for one in after if one.id in alive & blast]:
        raise Peril(f"A charge would go off in that time, and catch {either(caught, 'and')}.")


def advance(context: CommandContext, takes: Takes) -> bool:
    """Moves the clock, with all that runs by it, and says whether anything has come up for the referee.

    It goes from one moment to the next at which a countdown or a meal falls due, so that things happen in order.
    """
    end, eventful = context.campaign.seconds + takes.seconds, False
    while (now := context.campaign.seconds) < end:
        supplies.relieve(context, takes.lodged)
        due = (
            countdowns.next_due(context.campaign),
            None if takes.lodged else supplies.next_meal(context.campaign),
        )
        span = Span(
            min(moment for moment in (end, *due) if moment and moment > now) - now, now, takes.resting
        )
        if has_fights(context.system):
            scenes.befall_all(context, partial(wait, combat_rules(context.system), span, takes.patients))
        chanced, pressing = _tick(context, span, takes.lodged)
        eventful = eventful or chanced or pressing
        if pressing and takes.idle:
            break
    return eventful


def count_round(context: CommandContext) -> None:
    """A round of the fight has ended. The tracker has seen to those who are in it."""
    campaign, rules = context.campaign, combat_rules(context.system)
    span = Span(context.system.round_seconds, campaign.seconds)
    with context.as_upkeep():
        if (away := company.absent(campaign)).combatants and campaign.fight and campaign.fight.running:
            work = partial(wait, rules, span, ())
            scenes.take_in(context, befall(*scenes.scene_with(campaign, away), context.roller, work))
        _tick(context, span, lodged=False)


def _tick(context: CommandContext, span: Span, lodged: bool) -> tuple[bool, bool]:
    """All but what time does to bodies. Says if a random event happened, and if a countdown or supplies ran out."""
    walked = context.campaign.clock.walked - (span.seconds * MARCHING_RESTED if span.resting else 0)
    context.update_clock(seconds=span.start + span.seconds, walked=max(walked, 0))
    # A random event may be the first to notice that a countdown is due, or may fill a counter.
    over = countdowns.over(context.campaign)
    chanced = not lodged and random_events.over_time(context, span)
    wages.pay(context)
    short = not lodged and supplies.count(context, span.seconds)
    countdowns.run_out(context)
    return chanced, short or bool(countdowns.over(context.campaign) - over)
