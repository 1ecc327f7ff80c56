"""Findings on opponents, and the forecast for each fight."""

from collections.abc import Iterator, Sequence

from farstar.adventure.model import Adventure, Event
from farstar.adventure.review.checks import percent
from farstar.adventure.review.finding import Finding, called
from farstar.combat import MAX_COMBATANTS, combat_rules
from farstar.combat.forecast import Foe, forecast
from farstar.errors import RuleError
from farstar.rules.character.model import Character
from farstar.rules.system import RuleSystem

# Enough to be within about two points either way, and quick enough to follow typing.
FIGHTS = 2000
LEAST_FAIR = 0.35


def fight_findings(system: RuleSystem, adventure: Adventure, party: Sequence[Character]) -> Iterator[Finding]:
    cast, usable = {figure.id: figure for figure in adventure.cast}, {}
    for figure in adventure.cast:
        if foe := figure.foe:
            try:
                combat_rules(system).verify(foe)
                usable[figure.id] = foe
            except RuleError as error:
                message = f"The statistics of “{figure.name}” cannot be used. {error}"
                yield Finding("error", "unusable-opponent", message, figure.id)
    for event in adventure.events:
        for who in dict.fromkeys(foes.who for foes in event.foes):
            if who in cast and not cast[who].statistics:
                message = f"{called(event)} is a fight with “{cast[who].name}”, who has no statistics."
                yield Finding("error", "unusable-opponent", message, event.id)
        if (count := sum(foes.count for foes in event.foes)) + max(len(party), 1) > MAX_COMBATANTS:
            message = f"{called(event)} has {count} foes. A fight holds {MAX_COMBATANTS}, the party included."
            yield Finding("error", "unusable-opponent", message, event.id)
        elif party and event.foes and event.chase:
            yield Finding(
                "note", "no-forecast", f"“{event.name}” is a chase, which has no forecast.", event.id
            )
        elif party and event.foes and all(foes.who in usable for foes in event.foes):
            met = [Foe(usable[foes.who], foes.distance) for foes in event.foes for _ in range(foes.count)]
            yield from _forecast(system, event, party, met)


def _forecast(
    system: RuleSystem, event: Event, party: Sequence[Character], foes: list[Foe]
) -> Iterator[Finding]:
    try:
        # One seed, so that the figures change only when the adventure or the party does.
        seen = forecast(combat_rules(system), party, foes, fights=FIGHTS, seed=0)
    except RuleError as error:
        yield Finding(
            "note", "no-forecast", f"The fight in “{event.name}” has no forecast. {error}", event.id
        )
        return
    frailest = max(seen.characters, key=lambda fate: fate.fall)
    rounds = "rounds" if seen.rounds >= 1.5 else "round"
    message = (
        f"The fight in “{event.name}”: {percent(seen.win)} to win when fresh, in about {max(seen.rounds, 1):.0f} "
        f"{rounds}. {seen.verdict}."
    )
    if frailest.fall >= 0.05:
        message += f" {frailest.name} is likeliest to fall, at {percent(frailest.fall)}."
    yield Finding("note", "fight", message, event.id, chance=seen.win, rounds=seen.rounds, fights=seen.fights)
    if seen.win < LEAST_FAIR:
        message = (
            f"The party will probably not win the fight in “{event.name}”. Thin the foes, or offer a way out."
        )
        yield Finding("warning", "deadly-fight", message, event.id, chance=seen.win)
