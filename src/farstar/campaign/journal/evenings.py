"""A campaign's evenings, each with its dates and its recap. All seats see the same.

They are worked out from the log, so that older campaigns have them and nobody has to press anything.
"""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from operator import attrgetter
from textwrap import shorten

from farstar.campaign.core.context import calendar_of
from farstar.campaign.core.memory import Evening
from farstar.campaign.core.state import Campaign
from farstar.campaign.journal.timeline import Played, StoryLine, Timeline
from farstar.rules.limits import MAX_TEXT
from farstar.rules.records import Model

# So long without play ends an evening.
GAP = timedelta(hours=6)
# With nothing told, fewer rolls and orders than this are only someone trying the dice.
FEWEST_PLAYED = 5
LONGEST_DRAFTED_LINE = 240
_NUMBER = attrgetter("number")
# The stop after an initial is none.
_SENTENCE_END = re.compile(r"(?<!\b\w)[.!?…][”\"’']?(?= )")


class EveningView(Model):
    """`start` is the number of its first event, and names it in a command. `number` counts from 1.

    `recap` is what the referee has `written`, followed by a draft of whatever that does not cover.
    """

    number: int
    start: int
    title: str
    began: datetime
    game_date: str
    recap: str
    written: str
    over: bool


@dataclass
class _Sitting:
    """The events from number `start` on, and those of them that were play."""

    start: int
    said: Evening | None = None
    played: list[Played] = field(default_factory=list)


def evenings(campaign: Campaign, timeline: Timeline, now: datetime) -> list[EveningView]:
    """Oldest first."""
    sittings, views = [] if campaign.settings.solo else _sittings(campaign, timeline), list[EveningView]()
    for place, sitting in enumerate(sittings, 1):
        last = place == len(sittings)
        end = campaign.events + 1 if last else sittings[place].start
        lines = [
            one for one in _between(timeline.story, sitting.start, end) if one.number not in campaign.undone
        ]
        said, played = sitting.said or Evening(), sitting.played
        began = played[0].at if played else said.begun
        marked = said.recap or said.title or (said.begun and (played or last))
        if not began or not (marked or lines or len(played) >= FEWEST_PLAYED):
            continue
        draft = drafted((one for one in lines if one.number > said.through), MAX_TEXT - len(said.recap) - 2)
        views.append(
            EveningView(
                number=len(views) + 1,
                start=sitting.start,
                title=said.title,
                began=began,
                game_date=_game_date(campaign, timeline, played[0].number if played else end, end),
                recap=f"{said.recap}\n\n{draft}".strip(),
                written=said.recap,
                over=not last or bool(played and now - played[-1].at >= GAP),
            )
        )
    return views


def previous(all_evenings: Sequence[EveningView]) -> EveningView | None:
    """The one to show as "Previously": the latest that is over and has a recap."""
    return next((one for one in reversed(all_evenings) if one.over and one.recap), None)


def _sittings(campaign: Campaign, timeline: Timeline) -> list[_Sitting]:
    """One starts after each gap, and wherever the referee has begun an evening or written of one."""
    stored = {int(key): one for key, one in campaign.evenings.items() if key.isdecimal()}
    waiting = sorted((start for start in stored if start <= campaign.events), reverse=True)
    sittings: list[_Sitting] = []
    for one in timeline.played:
        while waiting and waiting[-1] <= one.number:
            sittings.append(_Sitting(start := waiting.pop(), stored[start]))
        if not sittings or (sittings[-1].played and one.at - sittings[-1].played[-1].at >= GAP):
            sittings.append(_Sitting(one.number))
        sittings[-1].played.append(one)
    return [*sittings, *(_Sitting(start, stored[start]) for start in reversed(waiting))]


def _between(lines: Sequence[StoryLine], start: int, end: int) -> Sequence[StoryLine]:
    return lines[bisect_left(lines, start, key=_NUMBER) : bisect_left(lines, end, key=_NUMBER)]


def _game_date(campaign: Campaign, timeline: Timeline, start: int, end: int) -> str:
    """The day on which it began and, if that is another, the day on which it ended."""
    calendar, dates = calendar_of(campaign), []
    for number in start, end:
        earlier = bisect_left(timeline.clock, number, key=_NUMBER)
        dates.append(calendar.date(timeline.clock[earlier - 1].seconds if earlier else 0))
    first, last = dates
    year = first.partition("Day")[0]
    return first if first == last else f"{first} to {last.removeprefix(year)}"


def drafted(lines: Iterable[StoryLine], room: int) -> str:
    """A short paragraph for each line, once. If they need more than `room` characters, the earliest go."""
    paragraphs = list(dict.fromkeys(_paragraphs(lines)))
    length = sum(len(one) + 2 for one in paragraphs)
    while paragraphs and length > room:
        length -= len(paragraphs.pop(0)) + 2
    return "\n\n".join(paragraphs)


def _paragraphs(lines: Iterable[StoryLine]) -> Iterator[str]:
    for line in lines:
        heading = re.sub(r"([*_`\[\]\\])", r"\\\1", line.heading.strip())
        text = " ".join(line.text.split())
        if len(text) > LONGEST_DRAFTED_LINE:
            ends = [found.end() for found in _SENTENCE_END.finditer(text, 40, LONGEST_DRAFTED_LINE)]
            ends = [end for end in ends if not _in_quotes(text[:end])]
            text = text[: ends[-1]] if ends else shorten(text, LONGEST_DRAFTED_LINE, placeholder=" …")
        # As in the log, a text in lower case carries on from its heading.
        joined = f"{heading} {text}" if text[:1].islower() else f"**{heading}:** {text}"
        if paragraph := (joined if heading else text).strip():
            yield paragraph


def _in_quotes(opening: str) -> bool:
    return opening.count("“") > opening.count("”") or opening.count('"') % 2 == 1
