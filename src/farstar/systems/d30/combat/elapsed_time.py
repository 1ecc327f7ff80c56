"""What time does to a body: poison, shock and rest."""

from collections.abc import Iterator
from functools import partial

from farstar import plugin as fs
from farstar.systems.d30.characters import health, states
from farstar.systems.d30.characters.states import DAY, ROUND


def daily_healing(body: fs.Character) -> int:
    return health.lsp_per_level(body).number + body.scores["level"]


def pass_time(scene: fs.Scene, fighter: fs.Fighter, span: fs.Span) -> None:
    body = fighter.body
    for step in span.steps(partial(_due, fighter)):
        if body.count(states.DEAD):
            return
        healing = _healing(fighter, step)
        states.KIT_WAIT.run(body, step.seconds)
        _rounds(scene, fighter, step.rounds(ROUND))
        if healing and fs.timers.rest(body, step.seconds, DAY):
            _recover(scene, fighter)
        if not (body.count("wounds") or body.count("psi")):
            body.clear(fs.timers.REST)


def _healing(fighter: fs.Fighter, span: fs.Span) -> bool:
    body = fighter.body
    spent = bool(fs.provisions.restorable(body) or body.count("psi"))
    ill = body.count(states.SHOCK) or body.count(states.POISON)
    return span.resting and spent and not ill and fighter.kind != "robot"


def _due(fighter: fs.Fighter, span: fs.Span) -> Iterator[int]:
    for ill in (states.SHOCK, states.POISON):
        if rounds := fighter.body.count(ill):
            yield span.until_round_ends(ROUND) + (rounds - 1) * ROUND
    if _healing(fighter, span):
        yield DAY - fighter.body.count(fs.timers.REST)


def _recover(scene: fs.Scene, fighter: fs.Fighter) -> None:
    body = fighter.body
    body.clear("psi")
    if (points := min(daily_healing(body), fs.provisions.restorable(body))) > 0:
        scene.heal(fighter, points)


def _rounds(scene: fs.Scene, fighter: fs.Fighter, rounds: int) -> None:
    body = fighter.body
    if doses := min(body.count(states.POISON), rounds):
        scene.say(f"{fighter.name} suffers from poison.", fighter)
        scene.hurt(fighter, doses * body.count(states.POISON_STRENGTH))
        body.add(states.POISON, -doses)
        if not body.count(states.POISON):
            body.clear(states.POISON_STRENGTH)
            scene.say(f"{fighter.name}'s poison has run its course.", fighter)
    if body.count(states.SHOCK) > rounds:
        body.add(states.SHOCK, -rounds)
    elif body.count(states.SHOCK):
        body.clear(states.SHOCK, states.POISON, states.POISON_STRENGTH)
        body.add(states.DEAD, 1)
        scene.say(f"{fighter.name} dies of shock.", fighter)
