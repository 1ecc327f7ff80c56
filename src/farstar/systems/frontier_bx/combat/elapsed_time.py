"""What time does to a body: bleeding, poison, sickness and rest."""

from collections.abc import Iterator
from functools import partial

from farstar import plugin as fs
from farstar.dice import roll
from farstar.systems.frontier_bx.characters import states
from farstar.systems.frontier_bx.characters.health import DEAD_AT
from farstar.systems.frontier_bx.characters.states import DAY, ROUND
from farstar.systems.frontier_shared.characters import ailments

DAILY_HEALING = "1d3"
INFECTION, DISEASE = fs.Timer(ailments.INFECTION, DAY), fs.Timer(ailments.DISEASE, DAY)


def dying(fighter: fs.Fighter) -> bool:
    return fighter.health.down == "unconscious" and not fighter.body.count(states.STABLE)


def pass_time(scene: fs.Scene, fighter: fs.Fighter, span: fs.Span) -> None:
    body = fighter.body
    if not body.counters.keys() - {"credits", "xp"}:
        return
    for step in span.steps(partial(_due, fighter)):
        if fighter.health.beyond_help:
            return
        healing = _healing(fighter, step)
        for wait in (states.FIRST_AID_WAIT, states.STIMDOSE_WAIT):
            wait.run(body, step.seconds)
        if step.rounds(ROUND):
            _round(scene, fighter)
        if healing and fs.timers.rest(body, step.seconds, DAY) and not fighter.health.beyond_help:
            scene.heal(fighter, min(roll(DAILY_HEALING, scene.roller).total, fs.provisions.restorable(body)))
        _sickness(scene, fighter, step.seconds)
        states.settle(body, fighter.health.pool.current)


def _healing(fighter: fs.Fighter, span: fs.Span) -> bool:
    hurt = fighter.kind != "robot" and fs.provisions.restorable(fighter.body) > 0
    return span.resting and hurt and not dying(fighter)


def _due(fighter: fs.Fighter, span: fs.Span) -> Iterator[int]:
    body = fighter.body
    yield from (INFECTION.until_every(body, DAY), DISEASE.left(body))
    if dying(fighter) or body.count(ailments.POISON):
        yield span.until_round_ends(ROUND)
    if _healing(fighter, span):
        yield DAY - body.count(fs.timers.REST)


def _round(scene: fs.Scene, fighter: fs.Fighter) -> None:
    """The loss of 1 comes before poison, so that whoever poison fells starts to bleed a round later."""
    if dying(fighter):
        scene.say(f"{fighter.name} is dying, and bleeds.", fighter)
        scene.hurt(fighter, 1)
    if fighter.body.count(ailments.POISON) and not fighter.health.beyond_help:
        _sicken(scene, fighter, ailments.POISON)
        fighter.body.add(ailments.POISON, -1)
        if not fighter.body.count(ailments.POISON):
            _recover(scene, fighter, ailments.POISON)


def _sickness(scene: fs.Scene, fighter: fs.Fighter, seconds: int) -> None:
    body = fighter.body
    if INFECTION.until_every(body, DAY) == seconds:
        _sicken(scene, fighter, ailments.INFECTION)
    if INFECTION.run(body, seconds):
        _recover(scene, fighter, ailments.INFECTION)
    if DISEASE.run(body, seconds):
        if body.count(ailments.FATAL):
            scene.say(f"{fighter.name} succumbs to disease.", fighter)
            scene.hurt(fighter, max(fighter.health.pool.current - DEAD_AT, 0))
        _recover(scene, fighter, ailments.DISEASE)


def _sicken(scene: fs.Scene, fighter: fs.Fighter, affliction: str) -> None:
    points = fighter.body.count(ailments.strength(affliction))
    scene.say(f"{fighter.name} suffers from {affliction}.", fighter)
    scene.hurt(fighter, points)
    fighter.body.add(ailments.AILING, points)


def _recover(scene: fs.Scene, fighter: fs.Fighter, affliction: str) -> None:
    if not fighter.health.beyond_help:
        scene.say(f"{fighter.name}'s {affliction} has run its course.", fighter)
