"""Random events: a percentage chance, then one event or a second roll on a table."""

from farstar.adventure.model import Adventure, Event, RandomEvent
from farstar.adventure.tables import RandomTable, draw
from farstar.campaign.battlefield import tokens
from farstar.campaign.clock import countdowns
from farstar.campaign.commands import story_commands
from farstar.campaign.core.context import CommandContext
from farstar.campaign.core.events import Announcement
from farstar.campaign.core.state import REFEREE
from farstar.dice import SeededRoller, roll
from farstar.errors import RuleError
from farstar.rules.timers import HOUR, Span

MAX_ROLLS = 500


def on_entering(context: CommandContext, setting: str) -> None:
    for chance in context.running()[0].random_events:
        if chance.hours is None and _holds(chance, setting, ""):
            _chance(context, chance, 1)


def on_entering_hex(context: CommandContext, terrain: str) -> bool:
    """True if anything happens."""
    chances = (
        one for one in context.running()[0].random_events if one.hours is None and terrain in one.terrains
    )
    happened = [_chance(context, chance, 1) for chance in chances]
    return any(happened)


def over_time(context: CommandContext, span: Span) -> bool:
    """Rolls for each interval that ends in the span, until the adventure is over. True if anything happens."""
    adventure, story = context.campaign.adventure, context.campaign.story
    if not (adventure and story and adventure.random_events) or story.awarded:
        return False
    terrain = tokens.terrain(context.campaign)
    due = [
        (chance, span.rounds(round(chance.hours * HOUR)))
        for chance in adventure.random_events
        if chance.hours and _holds(chance, story.setting, terrain)
    ]
    if sum(times for _, times in due) > MAX_ROLLS:
        raise RuleError(
            f"That would take more than {MAX_ROLLS} rolls for random events. Pass less time at once."
        )
    happened = [_chance(context, chance, times) for chance, times in due]
    return any(happened)


def _holds(chance: RandomEvent, setting: str, terrain: str) -> bool:
    everywhere = not (chance.settings or chance.terrains)
    return everywhere or setting in chance.settings or terrain in chance.terrains


def roll_table(context: CommandContext, command: story_commands.RollTable) -> None:
    rolled, text = _drawn(context, command.table)
    context.tell(Announcement(to=REFEREE, kind="roll", who=command.table, text=text, roll=rolled))


def _chance(context: CommandContext, chance: RandomEvent, times: int) -> bool:
    adventure, missed, happened = context.running()[0], [], False
    for _ in range(times):
        if chance.id in (used := context.running()[1].used) or _spent(context, chance):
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
        countdowns.follow_the_story(context, chance.id)
    if missed:
        detail = f"Needed {chance.chance} or less, rolled {', '.join(missed)}."
        context.tell(
            Announcement(to=REFEREE, kind="table", who=chance.name, text="nothing happens", detail=detail)
        )
    if happened and isinstance(adventure.parts.get(chance.event), Event):
        context.update_story(sprung=tuple(dict.fromkeys((*context.running()[1].sprung, chance.event))))
    return happened


def _spent(context: CommandContext, chance: RandomEvent) -> bool:
    """Whether it is only a second roll on a table that has nothing left."""
    adventure, story = context.running()
    table = _table(adventure, chance.table)
    if not table or chance.event:
        return False
    return draw(table, SeededRoller(0), story.used, adventure.tables).exhausted


def _table(adventure: Adventure, name: str) -> RandomTable | None:
    return next((one for one in adventure.tables if one.name.casefold() == name.casefold()), None)


def _event_line(adventure: Adventure, chance: RandomEvent) -> str:
    event = adventure.parts.get(chance.event)
    return f"Play “{event.name}”." if event else ""


def _drawn(context: CommandContext, name: str) -> tuple[int | None, str]:
    adventure, story = context.running()
    if not (table := _table(adventure, name)):
        return None, f"The adventure has no table called {name!r}."
    drawn = draw(table, context.roller, story.used, adventure.tables)
    context.update_story(used=tuple(sorted(drawn.used)))
    return drawn.roll, f"{table.name} is exhausted." if drawn.exhausted else drawn.text
