"""Findings on countdowns and counters, and on supplies."""

from collections.abc import Iterator

from farstar.adventure.model import Adventure, Countdown
from farstar.adventure.review.finding import Finding, called
from farstar.rules.system import RuleSystem


def countdown_findings(system: RuleSystem, adventure: Adventure) -> Iterator[Finding]:
    parts = adventure.parts
    for one in adventure.countdowns:
        yield from _counter(one) if one.is_counter else _timed(system, one)
        if not (one.event or one.text.strip()):
            message = f"{called(one)} does not say what happens when it runs out."
            yield Finding("warning", "empty-countdown", message, one.id)
        for key in dict.fromkeys(one.started_by):
            if key in one.stopped_by and key in parts:
                message = f"{called(one)} is both started and stopped by “{parts[key].name}”."
                yield Finding("warning", "muddled-countdown", message, one.id)
    if adventure.stores and adventure.supplies == "uncounted":
        message = "The party is to be given food and water, but supplies are not counted."
        yield Finding("warning", "uncounted-stores", message)


def _counter(one: Countdown) -> Iterator[Finding]:
    if not one.amount:
        yield Finding("error", "no-length", f"{called(one)} does not say how many times it counts.", one.id)
    if one.at:
        message = f"{called(one)} has a time of day, {one.at}, but the clock does not move a counter."
        yield Finding("warning", "muddled-countdown", message, one.id)


def _timed(system: RuleSystem, one: Countdown) -> Iterator[Finding]:
    if not (one.amount or one.at):
        message = f"{called(one)} has no length. Say how long it lasts, or until what time of day."
        yield Finding("error", "no-length", message, one.id)
    if one.at and int(one.at[:2]) >= system.day_hours:
        message = (
            f"{called(one)} runs until {one.at}, but a day in {system.name} runs from 00:00 to "
            f"{system.day_hours - 1}:59."
        )
        yield Finding("error", "no-such-time", message, one.id)
    if one.stepped_by:
        message = f"{called(one)} is moved by the clock, so nothing steps it. Only a counter is stepped."
        yield Finding("warning", "muddled-countdown", message, one.id)
