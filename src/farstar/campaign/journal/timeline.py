"""What evenings are worked out from: when the table played, what it was told, and what the clock said."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from pydantic import JsonValue

from farstar.campaign.core.events import EVERYONE, Event
from farstar.campaign.core.patches import Edit, Put
from farstar.campaign.core.shelves import Shelf

# The kinds of line that mean play, when the players hear one. Chat and shopping go on between evenings too.
PLAY = ("story", "fight", "call", "roll")
# Earlier releases kept the time in the story.
TIMED = ("clocks", "stories")


class Played(NamedTuple):
    number: int
    at: datetime


class StoryLine(NamedTuple):
    number: int
    heading: str
    text: str


class Reading(NamedTuple):
    """The clock after an event, and the shelf that it was kept on."""

    number: int
    seconds: int
    shelf: str


@dataclass(frozen=True)
class Timeline:
    """Of a campaign's first so many `events`. It holds nothing secret, and an undo only adds to it."""

    events: int = 0
    played: tuple[Played, ...] = ()
    story: tuple[StoryLine, ...] = ()
    clock: tuple[Reading, ...] = ()

    def extended(self, events: int, played: Iterable[Played], later: Iterable[Event]) -> "Timeline":
        """`later` needs only the events that have a line of the story, or change one of the `TIMED` shelves."""
        story, clock = list(self.story), list(self.clock)
        for event in later:
            lines = (told for told in event.told if told.kind == "story" and told.to == EVERYONE)
            story += (StoryLine(event.number, told.who, told.text) for told in lines)
            if reading := _reading(event, clock[-1] if clock else None):
                clock.append(reading)
        return Timeline(events, (*self.played, *played), tuple(story), tuple(clock))

    @property
    def bytes_held(self) -> int:
        return 200 * (len(self.played) + len(self.clock)) + sum(300 + len(line.text) for line in self.story)


def _reading(event: Event, last: Reading | None) -> Reading | None:
    """The story's time counts only while the campaign has no clock, as in an earlier release."""
    patches = {one.shelf: one for one in event.patches if isinstance(one, Put | Edit) and one.shelf in TIMED}
    clock = patches.get("clocks")
    taken_away = isinstance(clock, Put) and clock.after is None
    shelf: Shelf = "clocks" if (clock or (last and last.shelf == "clocks")) and not taken_away else "stories"
    seconds = _seconds_after(patches[shelf]) if shelf in patches else None
    if seconds is None and taken_away:
        seconds = 0
    return None if seconds is None else Reading(event.number, seconds, shelf)


def _seconds_after(patch: Put | Edit) -> int | None:
    """None if the patch does not say. A stored form leaves out a time of 0."""
    said: list[JsonValue] = []
    if isinstance(patch, Put):
        said.append(patch.after.get("seconds") if isinstance(patch.after, dict) else 0)
    else:
        for step in patch.delta.forward:
            if step.path == "/seconds":
                said.append(step.value)
            elif not step.path and isinstance(step.value, dict) and "seconds" in step.value:
                said.append(step.value["seconds"])
    return (said[-1] if isinstance(said[-1], int) else 0) if said else None
