"""Walking into an alarm. One on a map watches its own square and those next to it."""

from collections.abc import Iterator

from farstar import space
from farstar.adventure.maps import Cell, grid
from farstar.campaign.core.context import CommandContext
from farstar.campaign.core.state import Campaign
from farstar.campaign.fight import company
from farstar.campaign.things import keeping
from farstar.campaign.things.around import Around
from farstar.combat.machines.jobs import raise_alarm
from farstar.combat.model.surroundings import Lent
from farstar.combat.ways import Path


def is_armed(alarm: Lent) -> bool:
    broken = alarm.state.damage.broken if alarm.state.damage else alarm.thing.broken
    return not (broken or alarm.state.off or alarm.state.ringing or alarm.state.gone)


def _watching(campaign: Campaign, who: str) -> Iterator[tuple[str, bool, set[Cell]]]:
    """Each alarm that would notice this member of the party, whether it is known, and its squares."""
    around = Around(campaign)
    if not any(one.kind == "alarm" and one.at for one in around.things.values()) or not around.board:
        return
    slipped, ground = (
        {one.unnoticed_by for one in company.state_of(campaign, who).effects},
        around.board.ground,
    )
    for key, one in around.here.items():
        if one.thing.kind == "alarm" and one.at and is_armed(one) and one.thing.name not in slipped:
            # One on a wall or a door watches all round it.
            near = (
                at
                for at in grid.around(one.at)
                if not ground.holds(one.at) or space.neighbours(ground, one.at, at)
            )
            yield key, one.known, {one.at, *near}


def short_of_alarms(campaign: Campaign, who: str, path: Path) -> Path:
    """A walk stops at the edge of an alarm that the party knows of. From there, it goes on regardless."""
    watched = {at for _, known, squares in _watching(campaign, who) if known for at in squares}
    first = next((count for count, at in enumerate(path) if at in watched), len(path))
    return path[:first] if first > 1 else path


def cross(context: CommandContext, who: str, path: Path) -> None:
    if who in company.members(context.campaign):
        for key, _, squares in list(_watching(context.campaign, who)):
            if squares.intersection(path[1:]):
                trip(context, key)


def door_opened(context: CommandContext, at: Cell) -> None:
    """An unlocked door may still be wired."""
    around = Around(context.campaign)
    if (door := around.door_at(at)) and (lock := around.lock_of(door)):
        trip(context, around.things[lock].alarm)


def trip(context: CommandContext, key: str) -> None:
    """Sets off the alarm of this key, if there is one and it is armed."""
    alarm = Around(context.campaign).find(key) if key in context.campaign.things else None
    if alarm and alarm.thing.kind == "alarm" and is_armed(alarm):
        piece = keeping.take_up(context.campaign, key)
        raise_alarm(piece)
        keeping.store(context, piece)
