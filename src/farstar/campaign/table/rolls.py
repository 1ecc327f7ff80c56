"""Chat, dice, checks, calls and contests."""

import re
from dataclasses import replace

from farstar.campaign.commands import table_commands
from farstar.campaign.core.context import CommandContext, at_table, system_of
from farstar.campaign.core.events import EVERYONE, Announcement
from farstar.campaign.core.state import REFEREE, Call, Campaign, NotAllowed
from farstar.campaign.table import notes, spares
from farstar.dice import roll
from farstar.errors import RuleError
from farstar.rules.checks import Check, Result, winner
from farstar.rules.sheet.reading import check_for
from farstar.rules.values import Term, total

# As in other tools. The secret kinds are caught too, so that they are refused rather than said aloud.
ROLL_IN_CHAT = re.compile(r"\s*/(r|roll|gmr|gmroll|br|blindroll|sr|selfroll)\s", re.IGNORECASE)
WHISPER_IN_CHAT = re.compile(r"\s*/(w|whisper|gm)\s", re.IGNORECASE)
MOST_CALLS = 200


def say(context: CommandContext, command: table_commands.Say) -> None:
    if not command.text.strip():
        raise RuleError("Type something to say.")
    if not command.to and WHISPER_IN_CHAT.match(command.text):
        raise RuleError("Everyone would read that. To whisper, use the Whisper button.")
    if not command.to and ROLL_IN_CHAT.match(command.text):
        roll_dice(context, table_commands.Roll(dice=command.text.strip()))
        return
    to, who = EVERYONE, context.speaker
    if context.campaign.settings.solo:
        # With nobody to hear it, this is a note, and belongs in the character's file.
        notes.jot(context, next(iter(context.campaign.party), ""), command.text.strip())
    if command.to:
        to = command.to if context.seat == REFEREE else context.seat
        if command.to not in (context.campaign.seats if context.seat == REFEREE else (REFEREE,)):
            raise NotAllowed(f"Whispers pass only between a player and the {context.system.referee}.")
        who += f" to {context.campaign.seat_name(command.to)}"
    context.tell(Announcement(to=to, kind="chat", who=who, text=command.text.strip()))


def roll_dice(context: CommandContext, command: table_commands.Roll) -> None:
    rolled, to = roll(command.dice, context.roller), _audience(context, command.secret)
    text = f"rolled {rolled.notation}"
    if rolled.comment:
        text += f" for {rolled.comment}"
    if rolled.verdict:
        text += f": {rolled.verdict}"
    detail = rolled.working[:5000]
    context.tell(
        Announcement(
            to=to,
            kind="roll",
            who=context.speaker,
            text=text,
            detail=detail,
            roll=rolled.total,
            success=rolled.success,
        )
    )


def ready_check(campaign: Campaign, seat: str, asked: table_commands.RollCheck) -> Check:
    character = at_table(campaign, campaign.controlled(seat, asked.character))
    system = system_of(campaign)
    return check_for(
        system,
        character,
        asked.what,
        asked.modifier,
        against=asked.against,
        when=asked.when,
        skill=asked.skill,
    )


def called_check(campaign: Campaign, seat: str, call: Call) -> Check:
    asked = table_commands.RollCheck(
        character=call.character, what=call.what, modifier=call.modifier, against=call.against
    )
    return ready_check(campaign, seat, asked)


def check(context: CommandContext, command: table_commands.RollCheck) -> None:
    result = ready_check(context.campaign, context.seat, command).roll(context.roller)
    report(context, context.character(command.character).name, result, _audience(context, command.secret))


def call_for(context: CommandContext, command: table_commands.CallFor, again: bool = True) -> None:
    """Without `again`, it passes over anyone for whom the same call is waiting."""
    able: dict[str, tuple[Call, Check]] = {}
    refusals = []
    for key in context.chosen(command.characters):
        call = Call(character=key, **command.model_dump(include={"what", "modifier", "against", "reason"}))
        try:
            able[key] = call, called_check(context.campaign, REFEREE, call)
        except RuleError as error:
            refusals.append(error)
    # A call to everyone for a skill goes to those who have it.
    if refusals and (command.characters or not able):
        raise refusals[0]
    if not command.characters and not command.secret:
        # Nobody is there to roll for a spare character.
        able = {
            key: one for key, one in able.items() if not spares.is_on_offer(context.campaign, key)
        } or able
    if not again:
        able = {key: one for key, one in able.items() if one[0] not in context.campaign.calls.values()}
        if not able:
            raise RuleError("That check has been called, and is waiting to be rolled.")
    if not command.secret and len(context.campaign.calls) + len(able) > MOST_CALLS:
        raise RuleError(f"At most {MOST_CALLS} called checks can wait. Roll some, or cancel them.")
    for key, (call, ready) in able.items():
        if command.secret:
            report(context, context.character(key).name, ready.roll(context.roller), REFEREE, call.reason)
        else:
            context.put("calls", f"{context.number}-{len(context.changed_keys('calls'))}", call)
    if not command.secret:
        names = ", ".join(context.character(key).name for key in able)
        what = next(iter(able.values()))[1].name
        if command.modifier:
            what += f" {command.modifier:+}"
        context.tell(
            Announcement(
                kind="call",
                who=context.speaker,
                text=f"called for {what} from {names}",
                detail=command.reason,
            )
        )


def answer(context: CommandContext, command: table_commands.AnswerCall) -> None:
    call = _open_call(context, command.call)
    result = called_check(context.campaign, context.seat, call).roll(context.roller)
    context.put("calls", command.call, None)
    report(context, context.character(call.character).name, result, EVERYONE, call.reason)


def withdraw(context: CommandContext, command: table_commands.Withdraw) -> None:
    if command.call == table_commands.ALL_CALLS and context.campaign.calls:
        for key in context.campaign.calls:
            context.put("calls", key, None)
        context.tell(Announcement(kind="call", who=context.speaker, text="took back all the calls"))
        return
    name = context.campaign.characters[_open_call(context, command.call).character].name
    context.put("calls", command.call, None)
    context.tell(Announcement(kind="call", who=context.speaker, text=f"took back the call to {name}"))


def contest(context: CommandContext, command: table_commands.Contest) -> None:
    first, second, to = command.first, command.second, _audience(context, command.secret)
    if not (first.character and first.what):
        raise RuleError("Choose a character and a check for the first side.")
    one = table_commands.RollCheck(character=first.character, what=first.what, modifier=first.modifier)
    checks, names = [ready_check(context.campaign, REFEREE, one)], [context.character(one.character).name]
    if second.character:
        other = table_commands.RollCheck(
            character=second.character, what=second.what or first.what, modifier=second.modifier
        )
        checks.append(ready_check(context.campaign, REFEREE, other))
        names.append(context.character(second.character).name)
    elif second.target is not None:
        target = total("contest", "Contest", [Term(second.target, "to roll against")])
        checks.append(replace(checks[0], target=target, outcomes=()).modified(second.modifier))
        names.append(second.name)
    else:
        raise RuleError("Choose a character for the second side, or give the number it rolls against.")
    results = [ready.roll(context.roller) for ready in checks]
    for name, result in zip(names, results, strict=True):
        report(context, name, result, to)
    verdicts = {"first": f"{names[0]} wins", "second": f"{names[1]} wins", "tie": "A tie"}
    context.tell(
        Announcement(
            to=to, kind="call", who="Contest", text=verdicts.get(winner(*results), "Both fail: no winner")
        )
    )


def _open_call(context: CommandContext, key: str) -> Call:
    if key not in context.campaign.calls:
        raise RuleError("That check has been rolled or taken back already.")
    return context.campaign.calls[key]


def _audience(context: CommandContext, secret: bool) -> str:
    return context.seat if secret else EVERYONE


def report(context: CommandContext, who: str, result: Result, to: str, reason: str = "") -> None:
    ready = result.check
    what = f"{ready.name} ({reason})" if reason else ready.name
    text, detail = f"{what}: {result.verdict}", f"Needed {ready.needs}"
    if len(ready.target.terms) > 1:
        detail += f"\n{ready.target.working}"
    context.tell(
        Announcement(
            to=to, kind="roll", who=who, text=text, detail=detail, roll=result.roll, success=result.success
        )
    )
