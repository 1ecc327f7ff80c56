"""Countdowns and counters: the adventure's, and those that the referee adds."""

from math import ceil
from typing import Any

from farstar.adventure.model import Countdown, Event
from farstar.campaign.commands import clock_commands
from farstar.campaign.core.context import CommandContext, calendar_of
from farstar.campaign.core.events import EVERYONE, PLAYERS, Announcement
from farstar.campaign.core.state import REFEREE, Campaign
from farstar.campaign.core.timekeeping import MAX_COUNTDOWNS, RunningCountdown
from farstar.errors import RuleError
from farstar.rules.names import quantity
from farstar.rules.timers import HOUR, MINUTE

# No id of an adventure's part has a colon.
_OWN = "own:"


def add(context: CommandContext, command: clock_commands.AddCountdown) -> None:
    parts = context.campaign.adventure.parts if context.campaign.adventure else {}
    if command.event and not isinstance(parts.get(command.event), Event):
        raise RuleError(f"The adventure has no event {command.event!r}.")
    if not command.amount and (command.unit == "times" or not command.at):
        raise RuleError(
            "Say how many times it takes." if command.unit == "times" else "Say how long it lasts."
        )
    if command.at and int(command.at[:2]) >= context.system.day_hours:
        raise RuleError(f"A day has {context.system.day_hours} hours, so it is never {command.at}.")
    if sum(not one.part for one in context.campaign.countdowns.values()) >= MAX_COUNTDOWNS:
        raise RuleError(f"At most {MAX_COUNTDOWNS} of your own countdowns can run. Stop one first.")
    written = Countdown(id="own", **command.model_dump(exclude={"do"}))
    _begin(context, f"{_OWN}{context.number}", written)


def start(context: CommandContext, command: clock_commands.StartCountdown) -> None:
    written = context.running()[0].parts.get(command.part)
    if not isinstance(written, Countdown):
        raise RuleError(f"The adventure has no countdown {command.part!r}.")
    if written not in startable(context.campaign):
        raise RuleError(f"{written.name} is running already, or the party has come to what stops it.")
    _begin(context, written.id, written)


def startable(campaign: Campaign) -> list[Countdown]:
    """Those of the adventure's that are not running, and that nothing would stop at once."""
    if not (campaign.adventure and campaign.story) or campaign.story.awarded:
        return []
    reached = campaign.story.reached
    idle = (one for one in campaign.adventure.countdowns if one.id not in campaign.countdowns)
    return [one for one in idle if reached.isdisjoint(one.stopped_by)]


def set_timer(context: CommandContext, key: str, name: str, ends: int) -> None:
    """Starts one of the table's own, which runs out at this second of the clock."""
    _store(context, key, RunningCountdown(name=name, began=min(context.campaign.seconds, ends), ends=ends))
    run_out(context)


def push(context: CommandContext, key: str) -> None:
    """What an alarm does to one: it starts the adventure's if that is idle, and steps a counter."""
    for written in startable(context.campaign):
        if written.id == key:
            _begin(context, key, written)
    running = context.campaign.countdowns.get(key)
    if running and running.ends is None and not running.over:
        _store(context, key, running.model_copy(update={"steps": running.steps + 1}))
    run_out(context)


def change(context: CommandContext, command: clock_commands.ChangeCountdown) -> None:
    was = _running(context, command.countdown)
    if command.minutes if was.ends is None else command.steps:
        raise RuleError(f"{was.name} counts {'steps' if was.ends is None else 'time'}.")
    if was.over and (command.steps or command.minutes):
        raise RuleError(f"{was.name} has run out. Undo that in the log to go back.")
    ends = was.ends and max(was.ends + command.minutes * MINUTE, context.campaign.seconds)
    steps = min(max(was.steps + command.steps, 0), was.times)
    secret = was.secret if command.secret is None else command.secret
    now = was.model_copy(update={"ends": ends, "steps": steps, "secret": secret})
    if now == was:
        raise RuleError(f"That would leave {was.name} as it is.")
    _store(context, command.countdown, now)
    run_out(context)


def stop(context: CommandContext, command: clock_commands.StopCountdown) -> None:
    _running(context, command.countdown)
    _end(context, command.countdown)


def _running(context: CommandContext, key: str) -> RunningCountdown:
    if key not in context.campaign.countdowns:
        raise RuleError("That countdown is no longer running.")
    return context.campaign.countdowns[key]


def next_due(campaign: Campaign) -> int | None:
    """The second of the clock at which the next runs out."""
    return min((one.ends for one in campaign.countdowns.values() if one.ends and not one.over), default=None)


def left_of(campaign: Campaign, countdown: RunningCountdown) -> str:
    """Such as `20 turns left` or `1 of 3`."""
    if countdown.over:
        return "reached" if countdown.ends is None else "run out"
    if countdown.ends is None:
        return f"{countdown.steps} of {countdown.times}"
    calendar, seconds = calendar_of(campaign), max(countdown.ends - campaign.seconds, 0)
    if seconds < 10 * MINUTE:
        return f"{quantity(ceil(seconds / calendar.turn), 'turns')} left"
    return f"{calendar.span(seconds)} left"


def over(campaign: Campaign) -> set[str]:
    """The keys of those that have run out."""
    return {key for key, one in campaign.countdowns.items() if one.over}


def overrun(campaign: Campaign, seconds: int, seat: str = REFEREE, sure: bool = True) -> list[str]:
    """A warning of each that this seat knows of, and that runs out within so long. It may be less, unless `sure`."""
    running = (
        one for one in campaign.countdowns.values() if not one.over and (seat == REFEREE or not one.secret)
    )
    passed = (one for one in running if one.ends is not None and one.ends < campaign.seconds + seconds)
    return [
        f"“{one.name}” {'runs' if sure else 'may run'} out meanwhile: {left_of(campaign, one)}"
        for one in passed
    ]


def run_out(context: CommandContext) -> None:
    """Sets off all that are due."""
    campaign = context.campaign
    due = [key for key, one in campaign.countdowns.items() if not one.over and _is_due(one, campaign.seconds)]
    for key in due:
        _set_off(context, key)
    if due:
        follow_the_story(context)


def _is_due(countdown: RunningCountdown, now: int) -> bool:
    return countdown.steps >= countdown.times if countdown.ends is None else countdown.ends <= now


def _set_off(context: CommandContext, key: str) -> None:
    campaign, countdown = context.campaign, context.campaign.countdowns[key]
    context.put("countdowns", key, countdown.model_copy(update={"over": True}))
    event = campaign.adventure.parts.get(countdown.event) if campaign.adventure else None
    news = ["The count is reached." if countdown.ends is None else "Time is up."]
    if not countdown.secret:
        context.tell(Announcement(to=PLAYERS, kind="call", who=countdown.name, text=news[0]))
    if isinstance(event, Event):
        context.update_story(sprung=tuple(dict.fromkeys((*context.running()[1].sprung, event.id))))
        news.append(f"Play “{event.name}”.")
    context.tell(
        Announcement(to=REFEREE, kind="call", who=countdown.name, text=" ".join(news), detail=countdown.text)
    )


def follow_the_story(context: CommandContext, happened: str = "") -> None:
    """Starts, steps and stops the adventure's countdowns by what the party has reached.

    `happened` is the id of a random event, which counts again each time.
    """
    adventure, story = context.campaign.adventure, context.campaign.story
    if not (adventure and story and adventure.countdowns):
        return
    reached = story.reached
    for written in adventure.countdowns:
        stopped = story.awarded or not {*reached, happened}.isdisjoint(written.stopped_by)
        at_once = not written.started_by and (written.is_counter or written.id not in adventure.triggered)
        called_for = at_once or not {*reached, happened}.isdisjoint(written.started_by)
        if called_for and not stopped and written.id not in story.counted:
            _begin(context, written.id, written)
        if not (running := context.campaign.countdowns.get(written.id)):
            continue
        if story.awarded or (stopped and not running.over):
            _end(context, written.id)
        elif running.ends is None and not running.over:
            new = [key for key in written.stepped_by if key in reached and key not in running.stepped_by]
            if steps := len(new) + (happened in written.stepped_by):
                moved = {
                    "steps": min(running.steps + steps, running.times),
                    "stepped_by": (*running.stepped_by, *new),
                }
                _store(context, written.id, running.model_copy(update=moved))
    run_out(context)


def catch_up(context: CommandContext) -> None:
    """Ends every command. An undo puts back a state that had been caught up with."""
    before, now = context.before, context.campaign
    if not context.undoes and (before.stories is not now.stories or before.adventures is not now.adventures):
        follow_the_story(context)


def _begin(context: CommandContext, key: str, written: Countdown) -> None:
    part = "" if key.startswith(_OWN) else written.id
    if part:
        context.update_story(counted=tuple(dict.fromkeys((*context.running()[1].counted, part))))
    running = RunningCountdown(
        **words_of(written),
        secret=written.secret,
        part=part,
        began=context.campaign.seconds,
        ends=None if written.is_counter else _end_of(context.campaign, written),
        times=max(written.amount, 1) if written.is_counter else 0,
    )
    _store(context, key, running)


def words_of(written: Countdown) -> dict[str, Any]:
    """What a running countdown copies from the one in the adventure, and takes afresh from a newer copy of that."""
    return written.model_dump(include={"name", "text", "event"})


def _end_of(campaign: Campaign, written: Countdown) -> int:
    calendar = calendar_of(campaign)
    units = {"turns": calendar.turn, "minutes": MINUTE, "hours": HOUR, "days": calendar.day}
    ends = campaign.seconds + written.amount * units[written.unit]
    if written.at:
        hours, minutes = map(int, written.at.split(":"))
        ends += (hours * HOUR + minutes * MINUTE - ends) % calendar.day
    return ends + calendar.day if written.at and ends == campaign.seconds else ends


def _store(context: CommandContext, key: str, countdown: RunningCountdown) -> None:
    context.put("countdowns", key, countdown)
    _tell(context, countdown, left_of(context.campaign, countdown))


def _end(context: CommandContext, key: str) -> None:
    countdown = context.campaign.countdowns[key]
    context.put("countdowns", key, None)
    _tell(context, countdown, "The countdown is over." if countdown.over else "The countdown is stopped.")


def _tell(context: CommandContext, countdown: RunningCountdown, text: str) -> None:
    to = REFEREE if countdown.secret else EVERYONE
    context.tell(Announcement(to=to, kind="table", who=countdown.name, text=text))
