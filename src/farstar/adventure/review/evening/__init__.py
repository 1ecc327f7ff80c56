"""The forecast of a whole adventure: the chance that a party reaches the goal, and where it goes wrong."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from farstar.adventure.leads import Routes
from farstar.adventure.model import GOAL, Adventure
from farstar.adventure.review.checks import percent
from farstar.adventure.review.evening.playing import SCENE, Playing
from farstar.adventure.review.finding import Finding
from farstar.combat import MAX_COMBATANTS, combat_rules, has_fights
from farstar.rules.character.model import Character
from farstar.rules.names import either
from farstar.rules.system import RuleSystem
from farstar.rules.timers import HOUR, MINUTE

__all__ = ["Evening", "evening_findings", "forecast_evening"]

RUNS = 2000
# Rarer trouble is not worth a line, and neither is more than so much of it.
_LEAST_TROUBLE, _MOST_TROUBLES, _MOST_NAMED = 0.01, 3, 8
_TROUBLES = {
    "beaten": "the party loses the fight in “{}”",
    "worn out": "nobody is left standing by “{}”",
    "stuck": "the party finds no way on from “{}”",
}


@dataclass(frozen=True)
class Evening:
    """Each figure is a share of the `runs`, and `troubles` are by the id of a part and by how it goes wrong there.

    `in_time` is None without a deadline. `hours`, `wounds` and `losses` are of the runs that reach the goal: the usual
    time, each character's mean wounds, and the share in which someone is down.
    """

    runs: int
    goal: float
    in_time: float | None
    hours: float
    wounds: tuple[float, ...]
    losses: float
    thirst: float
    route: tuple[str, ...]
    troubles: dict[tuple[str, str], float]
    assumes: tuple[str, ...]


def forecast_evening(
    system: RuleSystem, adventure: Adventure, party: Sequence[Character], runs: int = RUNS
) -> Evening:
    """The adventure must have a start, and the system fights."""
    played = Playing(combat_rules(system), adventure, party, runs)
    played.play()
    won, clock, company = played.opened[GOAL], played.days.clock, played.company
    winners = np.flatnonzero(won) if won.any() else np.arange(runs)
    return Evening(
        runs=runs,
        goal=float(won.mean()),
        in_time=float((won & (clock < played.length(played.deadline))).mean()) if played.deadline else None,
        hours=float(np.median(clock[winners])) / HOUR,
        wounds=tuple(company.wounds[winners].mean(axis=0).tolist()),
        losses=float((~company.standing(winners)).any(axis=1).mean()),
        thirst=float(played.days.went_dry.mean()),
        route=tuple(one.name for one in played.route if played.played[one.id].any()),
        troubles={where: count / runs for where, count in played.ended.most_common() if count},
        assumes=tuple(_assumptions(played)),
    )


def _assumptions(played: Playing) -> Iterator[str]:
    yield "The party visits each setting that is open to it, and plays the events as listed, until the goal."
    if played.holds_out:
        yield "It waits for the countdown that brings the goal, and does not go out after it."
    yield "The likeliest character makes each check once. A failure costs the damage and hours set on it."
    yield "Every fight is fought, unless a check avoids it or its way is open already. To lose one is the end."
    yield "Fights go as in their own forecasts, but with the wounds and ammunition that are left."
    yield "After each event a medic treats whoever needs it, once a day. Anyone still down takes no further part."
    yield f"Each event takes {SCENE // MINUTE} minutes, and journeys take what the wilderness map says."
    if played.days.provisions:
        yield "Food and water come from the stores, the packs and any container that is opened. Nobody forages."
    yield "Left out: whatever only the text says, random events, counters, alarms, locks, loot and getting lost."
    if played.unfought:
        names = either([f"“{name}”" for name in played.unfought][:_MOST_NAMED], "and")
        yield f"There is no forecast for the fight in {names}, so it is taken as won without harm."


def evening_findings(
    system: RuleSystem, adventure: Adventure, party: Sequence[Character]
) -> Iterator[Finding]:
    if not (0 < len(party) < MAX_COMBATANTS and has_fights(system) and GOAL in Routes(adventure).reached):
        return
    seen, parts = forecast_evening(system, adventure, party), adventure.parts
    route = [*seen.route[: _MOST_NAMED - 1], "and so on"] if len(seen.route) > _MOST_NAMED else seen.route
    message = f"The whole adventure: {percent(seen.goal)} to reach the goal"
    if seen.in_time is not None and seen.goal:
        message += f", and {percent(seen.in_time)} to do so in time"
    message += f". The route is {' → '.join(route)}"
    message += (
        f", and takes about {seen.hours:.0f} hours of game time." if seen.hours >= 1.5 and seen.goal else "."
    )
    if seen.goal and seen.losses >= _LEAST_TROUBLE:
        message += f" Even in success, someone is down {percent(seen.losses)} of the time."
    if seen.thirst >= _LEAST_TROUBLE:
        message += f" The water runs out {percent(seen.thirst)} of the time."
    yield Finding(
        "note",
        "evening",
        message,
        GOAL,
        chance=seen.goal,
        in_time=seen.in_time,
        fights=seen.runs,
        assumes=seen.assumes,
    )
    for number, ((key, how), chance) in enumerate(list(seen.troubles.items())[:_MOST_TROUBLES]):
        if chance >= _LEAST_TROUBLE:
            opening = "Then" if number else "Where it most often goes wrong"
            message = f"{opening}: {_TROUBLES[how].format(parts[key].name)}, {percent(chance)} of the time."
            yield Finding("note", "evening-trouble", message, key, chance=chance)
