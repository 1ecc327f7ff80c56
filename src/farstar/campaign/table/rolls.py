"""Chat, dice, checks, calls and contests."""

import re
from dataclasses import replace

from farstar.campaign.core import commands
from farstar.campaign.core.context import Ruling, at_table, system_of
from farstar.campaign.core.events import EVERYONE, Told
from farstar.campaign.core.state import REFEREE, Call, Campaign, NotAllowed
from farstar.campaign.table import notes
from farstar.dice import roll
from farstar.errors import RuleError
from farstar.rules.checks import Check, Result, winner
from farstar.rules.sheet.reading import check_for
from farstar.rules.values import Term, total

# As in other tools. The secret kinds are caught too, so that they are refused rather than said aloud.
ROLL_IN_CHAT = re.compile(r"\s*/(r|roll|gmr|gmroll|br|blindroll|sr|selfroll)\s", re.IGNORECASE)
WHISPER_IN_CHAT = re.compile(r"\s*/(w|whisper|gm)\s", re.IGNORECASE)


def say(ruling: Ruling, command: commands.Say) -> None:
    if not command.text.strip():
        raise RuleError("Type something to say.")
    if not command.to and WHISPER_IN_CHAT.match(command.text):
        raise RuleError("Everyone would read that. To whisper, use the Whisper button.")
    if not command.to and ROLL_IN_CHAT.match(command.text):
        roll_dice(ruling, commands.Roll(dice=command.text.strip()))
        return
    to, who = EVERYONE, ruling.speaker
    if ruling.campaign.settings.solo:
        # With nobody to hear it, this is a note, and belongs in the character's file.
        notes.jot(ruling, next(iter(ruling.campaign.party), ""), command.text.strip())
    if command.to:
        to = command.to if ruling.seat == REFEREE else ruling.seat
        if command.to not in (ruling.campaign.seats if ruling.seat == REFEREE else (REFEREE,)):
            raise NotAllowed(f"Whispers pass only between a player and the {ruling.system.referee}.")
        who += f" to {ruling.campaign.seat_name(command.to)}"
    ruling.tell(Told(to=to, kind="chat", who=who, text=command.text.strip()))


def roll_dice(ruling: Ruling, command: commands.Roll) -> None:
    rolled, to = roll(command.dice, ruling.roller), _audience(ruling, command.secret)
    text = f"rolled {rolled.notation}"
    if rolled.comment:
        text += f" for {rolled.comment}"
    if rolled.verdict:
        text += f": {rolled.verdict}"
    detail = rolled.working[:5000]
    ruling.tell(
        Told(
            to=to,
            kind="roll",
            who=ruling.speaker,
            text=text,
            detail=detail,
            roll=rolled.total,
            success=rolled.success,
        )
    )


def ready_check(campaign: Campaign, seat: str, asked: commands.RollCheck) -> Check:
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
    asked = commands.RollCheck(
        character=call.character, what=call.what, modifier=call.modifier, against=call.against
    )
    return ready_check(campaign, seat, asked)


def check(ruling: Ruling, command: commands.RollCheck) -> None:
    result = ready_check(ruling.campaign, ruling.seat, command).roll(ruling.roller)
    _report(ruling, ruling.character(command.character).name, result, _audience(ruling, command.secret))


def call_for(ruling: Ruling, command: commands.CallFor) -> None:
    able: dict[str, tuple[Call, Check]] = {}
    refusals = []
    for key in ruling.chosen(command.characters):
        call = Call(character=key, **command.model_dump(include={"what", "modifier", "against", "reason"}))
        try:
            able[key] = call, called_check(ruling.campaign, REFEREE, call)
        except RuleError as error:
            refusals.append(error)
    # A call to everyone for a skill goes to those who have it.
    if refusals and (command.characters or not able):
        raise refusals[0]
    for key, (call, ready) in able.items():
        if command.secret:
            _report(ruling, ruling.character(key).name, ready.roll(ruling.roller), REFEREE, call.reason)
        else:
            ruling.put("calls", f"{ruling.number}-{len(ruling.patches)}", call)
    if not command.secret:
        names = ", ".join(ruling.character(key).name for key in able)
        what = next(iter(able.values()))[1].name + f" {command.modifier:+}" * bool(command.modifier)
        ruling.tell(
            Told(
                kind="call", who=ruling.speaker, text=f"called for {what} from {names}", detail=command.reason
            )
        )


def answer(ruling: Ruling, command: commands.AnswerCall) -> None:
    call = _open_call(ruling, command.call)
    result = called_check(ruling.campaign, ruling.seat, call).roll(ruling.roller)
    ruling.put("calls", command.call, None)
    _report(ruling, ruling.character(call.character).name, result, EVERYONE, call.reason)


def withdraw(ruling: Ruling, command: commands.Withdraw) -> None:
    name = ruling.campaign.characters[_open_call(ruling, command.call).character].name
    ruling.put("calls", command.call, None)
    ruling.tell(Told(kind="call", who=ruling.speaker, text=f"took back the call to {name}"))


def contest(ruling: Ruling, command: commands.Contest) -> None:
    first, second, to = command.first, command.second, _audience(ruling, command.secret)
    if not (first.character and first.what):
        raise RuleError("Choose a character and a check for the first side.")
    one = commands.RollCheck(character=first.character, what=first.what, modifier=first.modifier)
    checks, names = [ready_check(ruling.campaign, REFEREE, one)], [ruling.character(one.character).name]
    if second.character:
        other = commands.RollCheck(
            character=second.character, what=second.what or first.what, modifier=second.modifier
        )
        checks.append(ready_check(ruling.campaign, REFEREE, other))
        names.append(ruling.character(second.character).name)
    elif second.target is not None:
        target = total("contest", "Contest", [Term(second.target, "to roll against")])
        checks.append(replace(checks[0], target=target, outcomes=()).modified(second.modifier))
        names.append(second.name)
    else:
        raise RuleError("Choose a character for the second side, or give the number it rolls against.")
    results = [ready.roll(ruling.roller) for ready in checks]
    for name, result in zip(names, results, strict=True):
        _report(ruling, name, result, to)
    verdicts = {"first": f"{names[0]} wins", "second": f"{names[1]} wins", "tie": "A tie"}
    ruling.tell(
        Told(to=to, kind="call", who="Contest", text=verdicts.get(winner(*results), "Both fail: no winner"))
    )


def _open_call(ruling: Ruling, key: str) -> Call:
    if key not in ruling.campaign.calls:
        raise RuleError("That check has been rolled or taken back already.")
    return ruling.campaign.calls[key]


def _audience(ruling: Ruling, secret: bool) -> str:
    return ruling.seat if secret else EVERYONE


def _report(ruling: Ruling, who: str, result: Result, to: str, reason: str = "") -> None:
    ready = result.check
    text = ready.name + f" ({reason})" * bool(reason) + f": {result.verdict}"
    detail = f"Needed {ready.needs}" + f"\n{ready.target.working}" * (len(ready.target.terms) > 1)
    ruling.tell(
        Told(to=to, kind="roll", who=who, text=text, detail=detail, roll=result.roll, success=result.success)
    )
