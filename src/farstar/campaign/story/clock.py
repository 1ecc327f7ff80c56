"""The clock: time passing, and overland travel."""

from farstar.adventure import maps
from farstar.adventure.hours import MARCH, Calendar, nights_within
from farstar.adventure.maps import Wilderness, grid
from farstar.adventure.model import Setting
from farstar.campaign.battlefield import fog, tokens
from farstar.campaign.battlefield.board import map_in_use
from farstar.campaign.commands import story_commands
from farstar.campaign.core.context import CommandContext, system_of
from farstar.campaign.core.events import Announcement
from farstar.campaign.core.sites import Marker
from farstar.campaign.fight import fighting
from farstar.campaign.fight.scenes import scene_of
from farstar.campaign.story import adventuring, random_events
from farstar.combat import has_fights, manoeuvres, orders
from farstar.errors import RuleError
from farstar.rules.names import fold
from farstar.rules.sheet.reading import sheet_of
from farstar.rules.timers import HOUR

TURN = 6
UNITS = {"turns": TURN, "rounds": 10, "minutes": 60, "hours": HOUR}
# For a system whose sheet gives no overland speed.
USUAL_KM_AN_HOUR = 5


def pass_time(context: CommandContext, command: story_commands.PassTime) -> None:
    _calm(context)
    start, seconds = context.running()[1].seconds, command.hours * HOUR + command.turns * TURN
    if not seconds:
        raise RuleError("Say how much time passes.")
    context.update_story(seconds=start + seconds)
    if command.resting and seconds >= HOUR * 5:
        context.update_story(walked=0)
    text = f"{Calendar.of(context.system).span(seconds)} {'of rest' if command.resting else 'later'}."
    context.tell(Announcement(kind="table", who=_now(context), text=text))
    random_events.over_time(context, start, start + seconds)
    _wear_on(context, seconds, command.resting)


def travel(context: CommandContext, command: story_commands.Travel) -> None:
    _calm(context)
    (adventure, story), (name, chart) = context.running(), map_in_use(context.campaign)
    here = tokens.standing(context.campaign).get(tokens.PARTY_ON + name)
    if not isinstance(chart, Wilderness) or not here:
        raise RuleError("Put the party's token on a wilderness map first.")
    if here == command.at:
        raise RuleError("The party is there already.")
    speed, now, walked, trail = command.riding or pace(context), story.seconds, story.walked, []
    calendar = Calendar.of(context.system)
    for leg in maps.terrain_along(chart, maps.route(chart, here, command.at)):
        walking = round(leg.metres / 1000 / (command.riding or speed * grid.WALKING[leg.kind]) * HOUR)
        nights = nights_within(walked + walking)
        start, now, walked = now, now + walking + nights * calendar.night, walked + walking - nights * MARCH
        trail.append(leg)
        if random_events.over_time(context, start, now):
            break
    context.update_story(seconds=now, walked=walked)
    context.put("tokens", tokens.PARTY_ON + name, Marker(map=name, at=trail[-1].cell))
    fog.reveal_around(context, *(leg.cell for leg in trail))
    ground, km = ", ".join(dict.fromkeys(leg.name for leg in trail)), sum(leg.metres for leg in trail) / 1000
    text = f"The party travels {km:g} km ({ground}) in {calendar.span(now - story.seconds)}."
    detail = f"{speed:g} km an hour {'riding' if command.riding else 'on clear ground'}, for ten hours a day."
    context.told.insert(0, Announcement(kind="story", who=_now(context), text=text, detail=detail))
    _wear_on(context, now - story.seconds, resting=False)
    keys = {fold(text) for key in chart.keys if key.at == trail[-1].cell for text in (key.label, key.name)}
    there = (s for s in adventure.settings if (s.map == name and fold(s.key) in keys) or fold(s.name) in keys)
    arrived: Setting | None = next(there, None)
    if arrived and arrived.id != story.setting:
        adventuring.go_to(context, story_commands.GoTo(setting=arrived.id))


def pace(context: CommandContext) -> float:
    """That of the party's slowest member, load counted."""
    speeds = {}
    for character in context.campaign.party.values():
        value = sheet_of(context.system, character).values.get("travel")
        speeds[character.name] = float(value.value) if value else USUAL_KM_AN_HOUR
    if stuck := [name for name, speed in speeds.items() if speed <= 0]:
        raise RuleError(f"{stuck[0]} carries too much to travel.")
    return min(speeds.values(), default=USUAL_KM_AN_HOUR)


def _now(context: CommandContext) -> str:
    return Calendar.of(context.system).moment(context.running()[1].seconds)


def _calm(context: CommandContext) -> None:
    if context.campaign.fight and context.campaign.fight.phase != "over":
        raise RuleError("End the fight before time moves on.")


def _wear_on(context: CommandContext, seconds: int, resting: bool) -> None:
    """Lets the system heal the party and work its poisons, by the referee's manoeuvre that best fits the span."""
    if not (context.campaign.party and has_fights(system_of(context.campaign))):
        return
    offered = manoeuvres(*scene_of(context.campaign), "", referee=True)
    timed = [one for one in offered if not (one.most or one.barred) and len(one.settings) == 1]
    units = UNITS | {"days": Calendar.of(context.system).day}
    fitting = [
        one
        for one in timed
        if units.get(one.settings[0].id, seconds + 1) <= seconds and (resting or one.id != "rest")
    ]
    if best := max(fitting, key=lambda one: (one.id == "rest", units[one.settings[0].id]), default=None):
        unit, before = best.settings[0], len(context.told)
        amount = min(seconds // units[unit.id], unit.high)
        fighting.give(context, orders.Act(manoeuvre=best.id, settings={unit.id: amount}))
        # Its first line only repeats that time has passed.
        del context.told[before : before + 1]
