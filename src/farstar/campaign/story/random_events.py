"""Random events: a percentage chance, then one event or a second roll on a table."""

from farstar.adventure.model import Adventure, Event, RandomEvent
from farstar.adventure.tables import draw
from farstar.campaign.commands import story_commands
from farstar.campaign.core.context import CommandContext
from farstar.campaign.core.events import Announcement
from farstar.campaign.core.state import REFEREE
from farstar.dice import roll
from farstar.errors import RuleError
from farstar.rules.timers import HOUR

MAX_ROLLS = 500


def on_entering(context: CommandContext, setting: str) -> None:
    for chance in context.running()[0].random_events:
        if chance.hours is None and setting in (chance.settings or (setting,)):
            _chance(context, chance, 1)


def over_time(context: CommandContext, start: int, end: int) -> bool:
    """Rolls for each interval that ends between these seconds of the clock. True if anything happens."""
    adventure, story = context.running()
    due = [
        (chance, end // interval - start // interval)
        for chance in adventure.random_events
        if chance.hours and story.setting in (chance.settings or (story.setting,))
        for interval in [round(chance.hours * HOUR)]
    ]
    if sum(times for _, times in due) > MAX_ROLLS:
        raise RuleError(
            f"That would take more than {MAX_ROLLS} rolls for random events. Pass less time at once."
        )
    happened = [_chance(context, chance, times) for chance, times in due]
    return any(happened)


def roll_table(context: CommandContext, command: story_commands.RollTable) -> None:
    rolled, text = _drawn(context, command.table)
    context.tell(Announcement(to=REFEREE, kind="roll", who=command.table, text=text, roll=rolled))


def _chance(context: CommandContext, chance: RandomEvent, times: int) -> bool:
    adventure, missed, happened = context.running()[0], [], False
    for _ in range(times):
        if chance.id in (used := context.running()[1].used):
            break
        rolled = roll("1d100", context.roller).total
        if rolled > chance.chance:
            missed.append(str(rolled))
            continue
        happened = True
        if chance.once:
            context.update_story(used=(*used, chance.id))
        second, drawn = _drawn(context, chance.table) if chance.table else (None, "")
        text = " ".join(filter(None, (chance.text, drawn, _event_line(adventure, chance)))) or "It happens."
        detail = f"Needed {chance.chance} or less."
        if second is not None:
            detail += f" Then {second} on {chance.table}."
        context.tell(
            Announcement(to=REFEREE, kind="roll", who=chance.name, text=text, detail=detail, roll=rolled)
        )
    if missed:
        detail = f"Needed {chance.chance} or less, rolled {', '.join(missed)}."
        context.tell(
            Announcement(to=REFEREE, kind="table", who=chance.name, text="nothing happens", detail=detail)
        )
    if happened and isinstance(adventure.parts.get(chance.event), Event):
        context.update_story(sprung=tuple(dict.fromkeys((*context.running()[1].sprung, chance.event))))
    return happened


def _event_line(adventure: Adventure, chance: RandomEvent) -> str:
    event = adventure.parts.get(chance.event)
    return f"Play “{event.name}”." if event else ""


def _drawn(context: CommandContext, name: str) -> tuple[int | None, str]:
    adventure, story = context.running()
    table = next((one for one in adventure.tables if one.name.casefold() == name.casefold()), None)
    if not table:
        return None, f"The adventure has no table called {name!r}."
    drawn = draw(table, context.roller, story.used, adventure.tables)
    context.update_story(used=tuple(sorted(drawn.used)))
    return drawn.roll, f"{table.name} is exhausted." if drawn.exhausted else drawn.text
