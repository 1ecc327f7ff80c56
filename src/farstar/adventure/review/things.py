"""Findings on things: those that could not be used, and a party's odds with the rest."""

from collections.abc import Iterator, Sequence
from math import prod

from farstar.adventure.leads import Routes, takes_a_roll
from farstar.adventure.maps import Wilderness, grid
from farstar.adventure.model import Adventure, AdventureThing
from farstar.adventure.review.checks import percent
from farstar.adventure.review.finding import Finding, called
from farstar.combat import CombatRules, combat_rules, has_fights
from farstar.combat.model.fight import PARTY, Combatant
from farstar.errors import RuleError
from farstar.rules.character.model import Character
from farstar.rules.names import find, matches
from farstar.rules.system import RuleSystem

_JOBS = {
    "lock": "open-locks",
    "container": "open-locks",
    "alarm": "deactivate-alarm",
    "machinery": "operate-machinery",
    "vehicle": "operate-machinery",
    "charge": "defuse-charge",
    "tracks": "tracking",
    "sample": "analyze-samples",
    "robot": "alter-mission",
}
_VERBS = {"computer": "Reading", "alarm": "Deactivating", "charge": "Defusing", "tracks": "Following"}
_VERBS |= {"lock": "Opening", "container": "Opening", "sample": "Analyzing", "robot": "Reprogramming"}


def thing_findings(system: RuleSystem, adventure: Adventure, party: Sequence[Character]) -> Iterator[Finding]:
    if not has_fights(system):
        return
    rules = combat_rules(system)
    needed = {need.part for need in Routes(adventure).needs()} if party else set()
    for thing in adventure.things:
        yield from _faults(rules, adventure, thing)
        if party and takes_a_roll(thing):
            yield _odds(rules, thing, party, thing.id in needed)
    vehicles = {one.id for one in adventure.things if one.kind == "vehicle"}
    for event in (one for one in adventure.events if one.chase and one.foes_ride not in {"", *vehicles}):
        if rules.machines.vehicles and not matches(event.foes_ride, rules.machines.vehicles.values()):
            message = f"{called(event)} has its foes ride “{event.foes_ride}”, but there is no such vehicle."
            yield Finding("error", "unknown-vehicle", message, event.id)


def _faults(rules: CombatRules, adventure: Adventure, thing: AdventureThing) -> Iterator[Finding]:
    chart = adventure.maps.get(adventure.map_of(thing))
    if thing.at and (not chart or isinstance(chart, Wilderness) or not grid.on_map(chart, thing.at)):
        message = f"{called(thing)} is at {thing.at[0]}, {thing.at[1]}, which is no square of its map."
        yield Finding("error", "misplaced-thing", message, thing.id)
    elif not (thing.setting or thing.map):
        message = f"{called(thing)} is in no setting, so it is found only if you reveal it."
        yield Finding("warning", "misplaced-thing", message, thing.id)
    if len({file.name for file in thing.files}) < len(thing.files):
        yield Finding("warning", "broken-thing", f"{called(thing)} has two files of one name.", thing.id)
    try:
        if thing.kind == "robot":
            rules.verify(rules.machines.robot(thing))
        elif thing.kind == "vehicle" and thing.model and rules.machines.vehicles:
            find(thing.model, rules.machines.vehicles.values(), "vehicle")
    except RuleError as error:
        yield Finding("error", "broken-thing", f"{called(thing)} cannot be used. {error}", thing.id)


def _steps(rules: CombatRules, thing: AdventureThing) -> list[tuple[str, int]]:
    """The rolls that one character must pass in turn, each with the level against it."""
    if thing.kind != "computer":
        return [(_JOBS[thing.kind], thing.level)]
    security = rules.machines.security(thing)
    break_in = [("defeat-security", security)] if security else []
    return [("operate-computer", thing.level), *break_in, ("display-information", thing.level)]


def chance_with(rules: CombatRules, thing: AdventureThing, character: Character) -> float | None:
    """That of opening, reading or reprogramming it at the first try. None without the skill or the toolkit."""
    one = rules.fighter(Combatant(id=character.id, side=PARTY), character)
    checks = [rules.machines.terms(one, job, thing, level).check for job, level in _steps(rules, thing)]
    return round(prod(check.chance for check in checks if check), 12) if all(checks) else None


def _odds(rules: CombatRules, thing: AdventureThing, party: Sequence[Character], needed: bool) -> Finding:
    what = f"{_VERBS.get(thing.kind, 'Starting')} “{thing.name}”"
    chances = {one.name: chance for one in party if (chance := chance_with(rules, thing, one)) is not None}
    if not chances:
        message = f"{what}: nobody in the party has the skill and the toolkit."
        return Finding("warning" if needed else "note", "nobody-can", message, thing.id, chance=0.0)
    best, top = max(chances.items(), key=lambda pair: pair[1])
    chance = round(1 - prod(1 - one for one in chances.values()), 12)
    message = f"{what}: {best} has {percent(top)}" + (", at the first try." if thing.kind == "lock" else ".")
    return Finding("note", "check", message, thing.id, chance=chance, best=best, best_chance=top)
