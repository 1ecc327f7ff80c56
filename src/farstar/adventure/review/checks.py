"""Findings on the checks that events call for."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from math import prod

from farstar.adventure.model import Adventure, Challenge, Event
from farstar.adventure.review.finding import Finding, called
from farstar.errors import RuleError
from farstar.rules.character.actions import Enter
from farstar.rules.character.model import Character
from farstar.rules.checks import Check, find_check
from farstar.rules.creation.drafts import entered_character
from farstar.rules.names import either, matches, near_miss
from farstar.rules.records import Named
from farstar.rules.sized_cache import cached_by_size
from farstar.rules.system import RuleSystem


def check_findings(system: RuleSystem, adventure: Adventure, party: Sequence[Character]) -> Iterator[Finding]:
    offered = [(character.name, system.checks(character)) for character in party]

    @cache
    def able(what: str) -> list[tuple[str, Check]]:
        return [(name, check) for name, checks in offered if (check := _found(what, checks))]

    for event in adventure.events:
        for number, challenge in enumerate(event.checks):
            fault = _fault(system, challenge.what, challenge.against)
            # Where skills are freely named, a near miss may yet be a skill that someone has.
            if fault and (system.skills or challenge.against is not None or not able(challenge.what)):
                message = f"{called(event)} calls for a check that cannot be rolled. {fault}"
                yield Finding(
                    "error" if system.skills else "warning", "unknown-check", message, event.id, number
                )
            elif party:
                yield replace(_odds(system, event, challenge, able(challenge.what)), check=number)


def plain_name(system: RuleSystem, what: str) -> str:
    """A file may give a check by its id, which no page should show."""
    check = example_check(system, what)
    return check.name if check else what


def check_name(system: RuleSystem, challenge: Challenge) -> str:
    """As a referee would call for it, such as `Open Locks +10 (lock level 2)`."""
    check = example_check(system, challenge.what)
    name = plain_name(system, challenge.what)
    if challenge.modifier:
        name += f" {challenge.modifier:+}"
    if challenge.against is None:
        return name
    return f"{name} ({check.against.name if check and check.against else 'level'} {challenge.against})"


def percent(chance: float) -> str:
    """Never rounded to a certainty that it is not."""
    return "over 99%" if 0.99 < chance < 1 else "under 1%" if 0 < chance < 0.01 else f"{chance:.0%}"


def _odds(system: RuleSystem, event: Event, challenge: Challenge, able: list[tuple[str, Check]]) -> Finding:
    try:
        checks = [(name, check.modified(challenge.modifier, challenge.against)) for name, check in able]
    except RuleError as error:
        message = f"{called(event)} calls for a check that cannot be rolled. {error}"
        return Finding("error", "unknown-check", message, event.id)
    if not checks:
        name = plain_name(system, challenge.what)
        message = f"Nobody in the party has the skill for the {name} check in “{event.name}”."
        return Finding("warning", "nobody-can", message, event.id, chance=0.0)
    chances = [(name, check.chance) for name, check in checks]
    best, top = max(chances, key=lambda pair: pair[1])
    chance = round(1 - prod(1 - one for _, one in chances), 12)
    if len(chances) == 1:
        odds = f"{percent(top)}. Only {best} can try."
    else:
        odds = f"{percent(chance)} that someone passes, if all {len(chances)} try. {best} has {percent(top)}."
    message = f"{checks[0][1].name} in “{event.name}”: {odds}"
    return Finding("note", "check", message, event.id, chance=chance, best=best, best_chance=top)


def _found(what: str, checks: Sequence[Check]) -> Check | None:
    try:
        return find_check(what, checks)
    except RuleError:
        return None


@cached_by_size(8, lambda checks, system: system.bytes_held + 2000 * len(checks))
def every_check(system: RuleSystem) -> list[Check]:
    """The checks of stand-ins who have every skill and, between them, every race and career."""
    skills = {skill.id: system.skill_bounds[0] for skill in system.skills}
    fields = [field for field in system.paper() if field.choices]
    usual = {field.id: field.choices[0].id for field in fields if field.required}
    checks: dict[str, Check] = {}
    for values in [usual, *({**usual, f.id: one.id} for f in fields for one in f.choices)]:
        try:
            stand_in = entered_character(system, Enter(name="a character", values=values), ())
        except RuleError:
            continue
        stand_in.skills.update(skills)
        for check in system.checks(stand_in):
            if check.id not in checks or checks[check.id].barred:
                checks[check.id] = check
    return list(checks.values())


@cached_by_size(8, lambda found, system, *asked, **named: system.bytes_held + 2000)
def example_check(system: RuleSystem, what: str) -> Check | None:
    """The check of this name as a stand-in character has it, or None if the system has no such check."""
    return _found(what, every_check(system))


@cached_by_size(8, lambda found, system, *asked, **named: system.bytes_held + 2000)
def _fault(system: RuleSystem, what: str, against: int | None) -> str:
    """Why no character could make this check, if none could."""
    checks = every_check(system)
    named = [Named(id=check.id, name=check.name, aliases=check.aliases) for check in checks]
    if not (found := matches(what, named)):
        # A weapon is a check only for one who carries it.
        if matches(what, system.items.values()) or not (system.skills or near_miss(what, named)):
            return ""
    elif len(found) > 1 and not example_check(system, what):
        return f"“{what}” could be {either(one.name for one in found)}. Say which."
    try:
        find_check(what, checks).modified(against=against)
    except RuleError as error:
        return str(error)
    return ""
