"""The one door for commands: who may give it, and the event that it yields."""

from collections.abc import Callable
from datetime import datetime
from typing import Any

from pydantic import ValidationError

from farstar.campaign.battlefield import choosing, doors, fog, settling, tracing, walking
from farstar.campaign.core import commands, fight_commands, map_commands, story_commands
from farstar.campaign.core.context import CommandContext
from farstar.campaign.core.events import Event
from farstar.campaign.core.pictures import Pictures
from farstar.campaign.core.state import REFEREE, Campaign, NotAllowed
from farstar.campaign.fight import fighting, playing_turns
from farstar.campaign.story import adventuring, clock, random_events
from farstar.campaign.table import arrivals, house_rules, notes, party, rolls, seats, undo
from farstar.dice import Roller, TypedRoller
from farstar.errors import RuleError
from farstar.rules.limits import first_problem

HANDLERS: dict[type, Callable[[CommandContext, Any], None]] = {
    commands.Say: rolls.say,
    commands.Roll: rolls.roll_dice,
    commands.RollCheck: rolls.check,
    commands.CallFor: rolls.call_for,
    commands.AnswerCall: rolls.answer,
    commands.Withdraw: rolls.withdraw,
    commands.Contest: rolls.contest,
    commands.ChangeCharacter: party.change,
    commands.Reward: party.reward,
    commands.Bring: arrivals.bring,
    commands.Retire: party.retire,
    commands.Assign: party.assign,
    commands.SetPortrait: party.set_portrait,
    commands.AddSeat: seats.add_seat,
    commands.Revoke: seats.revoke,
    commands.Configure: seats.configure,
    commands.SetPacks: house_rules.set_packs,
    commands.WriteNotes: notes.write_private,
    commands.WriteDetails: notes.write_details,
    commands.Undo: undo.undo,
    fight_commands.NewFight: fighting.new_fight,
    fight_commands.Fighting: fighting.fighting,
    fight_commands.PlayTurns: playing_turns.play_turns,
    fight_commands.ClearFight: fighting.clear_fight,
    story_commands.Run: adventuring.run,
    story_commands.GoTo: adventuring.go_to,
    story_commands.Tell: adventuring.tell,
    story_commands.Tick: adventuring.tick,
    story_commands.Stage: adventuring.stage,
    story_commands.Conclude: adventuring.conclude,
    story_commands.PassTime: clock.pass_time,
    story_commands.Travel: clock.travel,
    story_commands.RollTable: random_events.roll_table,
    map_commands.ShowMap: choosing.show_map,
    map_commands.LayMap: choosing.lay_map,
    map_commands.TraceMap: tracing.trace_map,
    map_commands.ForgetMap: choosing.forget_map,
    map_commands.Uncover: fog.uncover,
    map_commands.SetFog: fog.set_fog,
    map_commands.MoveToken: walking.move,
    map_commands.SetDoor: doors.set_door,
}


def seated(campaign: Campaign, seat: str) -> bool:
    return seat == REFEREE or (seat in campaign.seats and not campaign.seats[seat].revoked)


def decide(
    campaign: Campaign,
    seat: str,
    command: commands.Command,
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
        recall: Fetches an earlier event by its number, with its pictures attached. Only an undo asks.

    Returns:
        The event. Nothing has happened yet: `after` gives the campaign that follows from it.

    Raises:
        RuleError: With the reason, if the command is refused.
    """
    if not seated(campaign, seat):
        raise NotAllowed("You no longer have a seat at this table.")
    context = CommandContext(campaign, seat, roller, recall)
    if command.referee_only:
        context.referee_only()
    try:
        HANDLERS[type(command)](context, command)
        house_rules.align(context)
        seats.check_seats(context)
        settling.settle(context)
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
