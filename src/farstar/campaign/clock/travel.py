"""Overland travel, on a map of hexes."""

from collections.abc import Container

from farstar.adventure import maps
from farstar.adventure.hours import MARCH, USUAL_KM_AN_HOUR, km_an_hour
from farstar.adventure.maps import Cell, Wilderness, grid
from farstar.adventure.maps.model import TERRAINS
from farstar.adventure.model import Adventure, Setting
from farstar.adventure.places import is_site_of
from farstar.campaign.battlefield import fog, tokens
from farstar.campaign.battlefield.board import map_in_use
from farstar.campaign.clock import passing, woodcraft
from farstar.campaign.clock.convoy import Convoy
from farstar.campaign.commands import clock_commands, story_commands
from farstar.campaign.core.context import CommandContext, calendar_of, date_of
from farstar.campaign.core.events import Announcement
from farstar.campaign.core.sites import Marker
from farstar.campaign.fight import scenes
from farstar.campaign.story import adventuring, random_events
from farstar.combat import Takes, combat_rules, has_fights
from farstar.dice import roll
from farstar.errors import RuleError
from farstar.rules.names import either
from farstar.rules.timers import HOUR

CARRYING_SHARE = 0.5


def travel(context: CommandContext, command: clock_commands.Travel) -> None:
    passing.must_be_calm(context)
    (adventure, story), (name, chart) = context.running(), map_in_use(context.campaign)
    here = tokens.standing(context.campaign).get(tokens.PARTY_ON + name)
    if not isinstance(chart, Wilderness) or not here:
        raise RuleError("Put the party's token on a wilderness map first.")
    goal = _setting_at(adventure, name, command.at)
    if here != command.at:
        here = _journey(context, command, chart, here)
    elif not goal or goal.id == story.setting:
        raise RuleError("The party is there already.")
    if goal and here == command.at:
        adventuring.go_to(context, story_commands.GoTo(setting=goal.id))


def _journey(context: CommandContext, command: clock_commands.Travel, chart: Wilderness, here: Cell) -> Cell:
    """Goes hex by hex until something happens, and returns where the party has got to."""
    convoy = Convoy.of(context.campaign, command.vehicles) if command.vehicles else None
    speeds, how = _speeds(context, command, convoy)
    way = maps.route(chart, here, command.at, convoy.speeds if convoy else None)
    route, start = maps.terrain_along(chart, way), context.campaign.seconds
    _set_out(context)
    trail: list[grid.Leg] = []
    moving, flat = 0, ""
    with passing.guarded(context, command.regardless):
        for planned in route:
            if convoy and (flat := convoy.short_of(context.campaign, planned.metres)):
                break
            leg = _astray(context, chart, here, planned, speeds)
            here, seconds = leg.cell, round(leg.metres / 1000 / speeds[leg.kind] * HOUR)
            trail.append(leg)
            moving += seconds
            if convoy:
                convoy.drive(context, leg.metres)
            if _cross(context, leg, seconds) or leg != planned:
                break
    if not trail:
        raise RuleError(f"{flat} has too little power left for the next hex. Recharge it, or go on foot.")
    fog.reveal_around(context, *(leg.cell for leg in trail))
    kinds, km = ", ".join(dict.fromkeys(leg.name for leg in trail)), sum(leg.metres for leg in trail) / 1000
    taken = calendar_of(context.campaign).span(context.campaign.seconds - start)
    text = f"The party travels {km:g} km ({kinds}) in {taken}."
    if trail[-1] != route[len(trail) - 1]:
        text += " It has lost its way."
    if flat:
        text += f" {flat} has no power left to go further."
    detail = f"{how}, for ten hours a day."
    if camped := context.campaign.seconds - start - moving:
        detail += f" It spent {calendar_of(context.campaign).span(camped)} in camp."
    context.told.insert(
        0, Announcement(kind="story", who=date_of(context.campaign), text=text, detail=detail)
    )
    return here


def _speeds(
    context: CommandContext, command: clock_commands.Travel, convoy: Convoy | None
) -> tuple[dict[str, float], str]:
    """The km an hour in each class of terrain, and a few words on it."""
    if convoy:
        return (
            convoy.speeds,
            f"{convoy.speeds.get('clear', 0):g} km an hour on clear ground, in {convoy.name}",
        )
    if command.riding:
        return dict.fromkeys(grid.WALKING, command.riding), f"{command.riding:g} km an hour riding"
    speed, how = pace(context)
    return {kind: speed * share for kind, share in grid.WALKING.items()}, f"{speed:g} km an hour {how}"


def _set_out(context: CommandContext) -> None:
    """The party leaves its setting, unless that is the whole region."""
    (adventure, story), campaign = context.running(), context.campaign
    scenes.move_on(context)
    setting, keys = adventure.parts.get(story.setting), campaign.chart.keys if campaign.chart else ()
    if not isinstance(setting, Setting):
        return
    if setting.map != campaign.map_key or any(is_site_of(key, setting, campaign.map_key) for key in keys):
        context.update_story(setting="", left=setting.id)


def _astray(
    context: CommandContext, chart: Wilderness, here: Cell, planned: grid.Leg, passable: Container[str]
) -> grid.Leg:
    """The hex that the party comes to, which is another beside it if it loses its way. Nobody loses a highway."""
    if planned.kind == "highway" or not woodcraft.loses_its_way(context):
        return planned
    both = (
        at
        for at in sorted({*grid.hex_sides(here)} & {*grid.hex_sides(planned.cell)})
        if grid.on_map(chart, at)
    )
    beside = [(x, y) for x, y in both if TERRAINS[chart.rows[y][x]].kind in passable]
    if not beside:
        return planned
    wrong = beside[roll(f"1d{len(beside)}", context.upkeep).total - 1]
    return maps.terrain_along(chart, [here, wrong])[0]


def _cross(context: CommandContext, leg: grid.Leg, seconds: int) -> bool:
    """Crosses one hex, with a night in camp after each ten hours. Says whether anything came up."""
    name, night = context.campaign.map_key, calendar_of(context.campaign).night
    context.put("tokens", tokens.PARTY_ON + name, Marker(map=name, at=leg.cell))
    eventful = random_events.on_entering_hex(context, leg.name)
    while seconds:
        if context.campaign.clock.walked >= MARCH:
            eventful |= passing.advance(context, Takes(night, resting=True))
            context.update_clock(walked=0)
        walked = context.campaign.clock.walked
        stretch = min(seconds, MARCH - walked)
        eventful |= passing.advance(context, Takes(stretch))
        context.update_clock(walked=walked + stretch)
        seconds -= stretch
    return eventful


def _setting_at(adventure: Adventure, name: str, cell: Cell) -> Setting | None:
    keys = [key for key in adventure.maps[name].keys if key.at == cell]
    return next((one for one in adventure.settings if any(is_site_of(key, one, name) for key in keys)), None)


def pace(context: CommandContext) -> tuple[float, str]:
    """The km an hour of the slowest who walks, with load and injuries, and a few words on it.

    Carrying those who cannot walk halves it. The dead make no difference.
    """
    shares, carried = dict.fromkeys(context.living(), 1.0), []
    if has_fights(context.system):
        scene, rules = scenes.everyone(context.campaign), combat_rules(context.system)
        walking = {one: 0 if scene.out(one) else rules.walking_share(one) for one in scene.living}
        shares = {one.id: share for one, share in walking.items() if share and not one.foe}
        carried = [one.name for one, share in walking.items() if not share]
    if context.campaign.party and not shares:
        raise RuleError("Nobody in the party can walk.")
    speeds = []
    for key, share in shares.items():
        character = context.campaign.characters[key]
        speeds.append(share * km_an_hour(context.system, character))
        if speeds[-1] <= 0:
            raise RuleError(f"{character.name} carries too much to travel.")
    slowest = min(speeds, default=USUAL_KM_AN_HOUR)
    if carried:
        return slowest * CARRYING_SHARE, f"on clear ground, carrying {either(carried, 'and')}"
    return slowest, "on clear ground"
