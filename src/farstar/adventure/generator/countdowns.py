"""A story's deadline, its counters, and the short countdowns of single events."""

from collections.abc import Iterator, Sequence

from farstar.adventure.generator.slots import SlotFiller
from farstar.adventure.generator.story import Story
from farstar.adventure.generator.story_data import Timer, common
from farstar.adventure.model import GOAL, Countdown
from farstar.rules.limits import MAX_NAME

TOO_LATE, FOREWARNED = "too-late", "forewarned"


def lasting_countdowns(story: Story) -> Iterator[Countdown]:
    """Those that begin with the adventure."""
    plot, tell = story.plot, story.tell
    yield Countdown(
        id="deadline",
        name=tell(plot.countdown)[:MAX_NAME],
        amount=story.hours,
        text=tell.given({"deadline": plot.deadline})("<deadline>"),
        event=TOO_LATE,
        stopped_by=(GOAL,),
    )
    yield countdown_of("villain-warned", common().warnings, tell, event=FOREWARNED)
    if plot.counter:
        yield countdown_of("story-counter", plot.counter, tell)


def countdown_of(
    key: str,
    timer: Timer,
    tell: SlotFiller,
    started_by: Sequence[str] = (),
    stopped_by: Sequence[str] = (),
    event: str = "",
) -> Countdown:
    return Countdown(
        id=key,
        name=tell(timer.name)[:MAX_NAME],
        amount=timer.amount,
        unit=timer.unit,
        secret=timer.secret,
        text=tell(timer.text),
        event=event,
        started_by=tuple(started_by),
        stopped_by=tuple(stopped_by),
    )
