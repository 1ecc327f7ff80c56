"""Findings on how the story hangs together."""

from collections.abc import Iterator

from farstar.adventure.leads import Need, Routes, leads_of
from farstar.adventure.model import GOAL, Adventure, AdventureThing, Clue, Event, Part
from farstar.adventure.review.checks import plain_name
from farstar.adventure.review.finding import Finding, called
from farstar.rules.system import RuleSystem


def story_findings(system: RuleSystem, adventure: Adventure) -> Iterator[Finding]:
    if not adventure.goal.strip():
        yield Finding("warning", "no-goal", "The goal is not written. Say what the party must do.", GOAL)
    if not adventure.settings:
        yield Finding("error", "no-settings", "There are no settings, so the party has nowhere to start.")
    roomy = {room.setting for room in adventure.rooms}
    for setting in adventure.settings:
        if not setting.purpose.strip() and setting.id not in roomy:
            message = f"{called(setting)} has no purpose. Say what the party can achieve or learn there."
            yield Finding("warning", "no-purpose", message, setting.id)
    # What a random event or a countdown starts happens wherever the party is.
    roaming = {lead.target for lead in leads_of(adventure) if lead.how in ("random", "countdown")}
    for event in adventure.events:
        if not event.setting and event.id not in roaming:
            message = f"{called(event)} has no setting. Say where it happens."
            yield Finding("error", "no-setting", message, event.id)
    for clue in adventure.clues:
        if not clue.leads_to and not clue.text.strip():
            yield Finding("warning", "empty-clue", f"{called(clue)} says nothing and leads nowhere.", clue.id)
    # Without a start, everything is out of reach, and one finding has said why.
    if any(setting.id == adventure.first_setting for setting in adventure.settings):
        routes = Routes(adventure)
        yield from _out_of_reach(adventure, routes)
        parts = adventure.parts
        yield from (_hangs_on(system, need, parts[need.part]) for need in routes.needs())


def _out_of_reach(adventure: Adventure, routes: Routes) -> Iterator[Finding]:
    led_to = {lead.target for lead in leads_of(adventure)}

    def why(key: str) -> str:
        return "whatever leads to it is out of reach too" if key in led_to else "nothing leads to it"

    if GOAL not in routes.reached:
        yield Finding("error", "unreachable-goal", f"The goal cannot be reached: {why(GOAL)}.", GOAL)
    for setting in adventure.settings:
        if setting.id not in routes.reached:
            message = f"{called(setting)} cannot be reached: {why(setting.id)}."
            yield Finding("error", "unreachable-setting", message, setting.id)
    for event in adventure.events:
        if event.id not in routes.reached and event.setting in routes.reached and event.id in led_to:
            message = f"{called(event)} can never happen: {why(event.id)}."
            yield Finding("warning", "unreachable-event", message, event.id)
    for clue in adventure.clues:
        if clue.id not in routes.reached:
            message = f"{called(clue)} can never be found: {why(clue.id)}."
            yield Finding("warning", "unreachable-clue", message, clue.id)
    for one in adventure.countdowns:
        if one.id not in routes.reached:
            message = f"{called(one)} never begins: whatever starts it is out of reach."
            yield Finding("warning", "unreachable-countdown", message, one.id)


def _hangs_on(system: RuleSystem, need: Need, part: Part) -> Finding:
    if isinstance(part, Clue):
        message = (
            f"The goal hangs on a single clue, “{part.name}”. If the players miss or misread it they are "
            "stuck, so give them another way."
        )
        return Finding("warning", "single-clue", message, part.id)
    if isinstance(part, AdventureThing):
        must = "be got past" if need.how == "success" else "raise the alarm"
        message = (
            f"The goal hangs on a single check: the {part.kind} “{part.name}” must {must}. Add another way."
        )
        return Finding("warning", "single-roll", message, part.id)
    if not isinstance(part, Event):
        message = f"The goal hangs on a single roll: the random event “{part.name}” must come up."
        return Finding("warning", "single-roll", message, part.id)
    must, other = ("succeed", "failure") if need.how == "success" else ("fail", "success")
    check = plain_name(system, part.checks[need.check].what)
    message = (
        f"The goal hangs on a single roll: the {check} check in “{part.name}” must "
        f"{must}. Let {other} lead somewhere too, or add another way."
    )
    return Finding("warning", "single-roll", message, part.id, need.check)
