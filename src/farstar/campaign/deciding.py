"""The one door for commands: who may give it, and the event that it yields."""

from collections.abc import Callable
from datetime import datetime

from pydantic import ValidationError

from farstar.campaign.battlefield import handlers as battlefield
from farstar.campaign.battlefield import settling
from farstar.campaign.clock import countdowns
from farstar.campaign.clock import handlers as clock
from farstar.campaign.commands import Command
from farstar.campaign.core.context import CommandContext, Handlers
from farstar.campaign.core.events import Event
from farstar.campaign.core.pictures import Pictures
from farstar.campaign.core.state import REFEREE, Campaign, NotAllowed
from farstar.campaign.fight import handlers as fight
from farstar.campaign.goods import handlers as goods
from farstar.campaign.journal import handlers as journal
from farstar.campaign.journal import noting
from farstar.campaign.story import handlers as story
from farstar.campaign.table import handlers as table
from farstar.campaign.table import house_rules, seats
from farstar.campaign.things import consequences
from farstar.campaign.things import handlers as things
from farstar.campaign.voyages import handlers as voyages
from farstar.dice import Roller, TypedRoller
from farstar.errors import RuleError
from farstar.rules.limits import first_problem

HANDLERS: Handlers = {
    **battlefield.HANDLERS,
    **clock.HANDLERS,
    **fight.HANDLERS,
    **goods.HANDLERS,
    **journal.HANDLERS,
    **story.HANDLERS,
    **table.HANDLERS,
    **things.HANDLERS,
    **voyages.HANDLERS,
}


def seated(campaign: Campaign, seat: str) -> bool:
    return seat == REFEREE or (seat in campaign.seats and not campaign.seats[seat].revoked)


def decide(
    campaign: Campaign,
    seat: str,
    command: Command,
    roller: Roller,
    at: datetime,
    recall: Callable[[int], Event | None],
) -> Event:
    """Checks a command and works out its outcome.

    Args:
        campaign: As it stands.
        seat: Who gives the command: `REFEREE`, or a key of `campaign.seats`.
        command: What they ask for.
        roller: The dice.
        at: The time to record.
        recall: Fetches an earlier event by its number, with its pictures attached. An undo asks, and so does a resume.

    Returns:
        The event. Nothing has happened yet: `after` gives the campaign that follows from it.

    Raises:
        RuleError: With the reason, if the command is refused.
    """
    if not seated(campaign, seat):
        raise NotAllowed("You no longer have a seat at this table.")
    context = CommandContext(campaign, seat, roller, recall, at)
    if command.referee_only:
        context.referee_only()
    try:
        HANDLERS[type(command)](context, command)
        consequences.catch_up(context)
        house_rules.align(context)
        seats.check_seats(context)
        story = context.campaign.story
        settling.settle(context)
        if context.campaign.story is not story:
            # Walking into a room may start a countdown.
            countdowns.catch_up(context)
        noting.catch_up(context)
    except ValidationError as error:
        raise RuleError(f"That is out of bounds. {first_problem(error)}") from None
    pictures: Pictures = {}
    patches = context.patches(pictures)
    return Event(
        number=context.number,
        at=at,
        seat=seat,
        told=tuple(context.told),
        patches=patches,
        undoes=context.undoes,
        redoes=context.redoes,
        own=context.own,
        real_dice=isinstance(roller, TypedRoller),
        pictures=tuple(sorted(pictures)),
        attached=pictures,
    )
