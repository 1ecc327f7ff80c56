"""What runs by the clock or by chance: the deadline, the villain's strike, random events and their table."""

from collections.abc import Iterator

from farstar.adventure.generator.material import Timer, phrases
from farstar.adventure.generator.story import Story
from farstar.adventure.generator.writing.draft import STRIKE, TOO_LATE, WARNED, Draft, Scope
from farstar.adventure.generator.writing.events import add_event, add_timer
from farstar.adventure.model import GOAL, RandomEvent
from farstar.adventure.tables import RandomTable, Row

# The share of the time that has passed when the villain strikes.
_STRIKE_AFTER = 0.35
_WARNINGS = 3


def add_countdowns(draft: Draft) -> None:
    """Those that begin with the adventure, or that belong to no one event."""
    story, plot, scope = draft.story, draft.story.plot, Scope(draft.story.tell)
    timers = (
        Timer(
            id="deadline",
            name=plot.countdown,
            amount=story.hours,
            unit="hours",
            text=plot.deadline,
            event=TOO_LATE,
        ),
        Timer(
            id="villain-strikes",
            name=phrases()["strike-name"],
            amount=max(round(story.hours * _STRIKE_AFTER), 1),
            unit="hours",
            secret=True,
            text=phrases()["strike"],
            event=STRIKE,
        ),
    )
    for timer in timers:
        add_timer(draft, timer.id, timer.model_copy(update={"stopped_by": (GOAL,)}), scope)
    warned = Timer(
        name=phrases()["warned-name"], amount=_WARNINGS, unit="times", secret=True, text=phrases()["warned"]
    )
    add_timer(draft, WARNED, warned, scope)
    for timer in plot.timers:
        add_timer(draft, timer.id, timer, scope)


def add_their_events(draft: Draft) -> None:
    scope = Scope(draft.story.tell)
    add_event(draft, STRIKE, draft.story.plot.strike, scope)
    add_event(draft, TOO_LATE, draft.story.plot.late, scope)


def meets_the_country(story: Story) -> bool:
    """Whether a journey by vehicle meets its climate's beast and mishaps, which it does unless an earlier one has."""
    return bool(story.shape.rides and story.facts.if_fresh("world/use", [f"{story.climate_id}-country"]))


def random_events(story: Story) -> Iterator[RandomEvent]:
    facts, table = story.facts, story.shape.table
    chance = facts.choose("on-the-way/chance", (30, 35, 40, 50))
    yield RandomEvent(id="on-the-way", name=table, chance=chance, hours=story.shape.hours_a_roll, table=table)
    # Each is rolled for every such hex, of which a journey may cross a dozen.
    for number, one in enumerate(story.climate.terrain_events if meets_the_country(story) else (), 1):
        chance = facts.choose(f"terrain-{number}/chance", (10, 15, 20))
        yield RandomEvent(
            id=f"terrain-{number}",
            name=one.name,
            chance=chance,
            terrains=one.terrains,
            text=story.tell(one.text),
            once=True,
        )


def table_of(story: Story) -> RandomTable:
    rows = [*story.plot.rumours, *(story.climate.rows if meets_the_country(story) else ())]
    story.facts.chooser("tables/rows").shuffle(rows)
    return RandomTable(
        name=story.shape.table, once=True, rows=tuple(Row(text=story.tell(row)) for row in rows)
    )
