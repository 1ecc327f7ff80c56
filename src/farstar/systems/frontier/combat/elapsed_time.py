"""What time does to a body: poison, sickness, dying and rest."""

from collections.abc import Iterator
from functools import partial

from farstar import plugin as fs
from farstar.systems.frontier.characters import derived, states
from farstar.systems.frontier.combat.hits import HOURS_A_PERIOD
from farstar.systems.frontier_shared.book import HOURS_A_DAY
from farstar.systems.frontier_shared.characters import ailments

TURN, HOUR = 6, fs.timers.HOUR
DAY, PERIOD = HOURS_A_DAY * HOUR, HOURS_A_PERIOD * HOUR
INFECTION, DISEASE = fs.Timer(ailments.INFECTION, HOUR), fs.Timer(ailments.DISEASE, HOUR)
DOSES = [fs.Timer(key, HOUR) for key in (states.STAYDOSE, states.FROZEN, states.FIRST_AID, ailments.STIMDOSE)]


def pass_time(scene: fs.Scene, fighter: fs.Fighter, span: fs.Span) -> None:
    body = fighter.body
    if fighter.kind == "robot" or not body.counters.keys() - {"credits", "xp"} or _dead(body):
        return
    if hours := body.counters.pop(states.RESTED, 0):
        body.add(fs.timers.REST, hours * HOUR)
    wounds, ills = fighter.health.lost, [ill for ill in ailments.AFFLICTIONS if body.count(ill)]
    harm = 0
    for step in span.steps(partial(_due, body)):
        harm += _live(body, step)
        states.settle(body)
        if _dead(body):
            break
    if healed := wounds + harm - body.count("wounds"):
        scene.say(f"{fighter.name} heals{'' if fighter.stranger else f' {healed}'} by resting.", fighter)
    if harm:
        scene.say(f"{fighter.name} suffers from {' and '.join(ills)}.", fighter)
        # Put back and made again, so that it is reported like any other wound.
        body.add("wounds", -harm)
        scene.hurt(fighter, harm)
    elif _dead(body):
        scene.say(f"{fighter.name} is dead.", fighter)
    for ill in ills:
        if not body.count(ill) and not _dead(body):
            scene.say(f"{fighter.name}'s {ill} has run its course.", fighter)


def _dead(body: fs.Character) -> bool:
    return derived.condition(body) == "dead"


def _dying(body: fs.Character) -> bool:
    return derived.current_stamina(body).number <= 0


def _healing(body: fs.Character, span: fs.Span) -> bool:
    return span.resting and bool(fs.provisions.restorable(body)) and not _dying(body)


def _due(body: fs.Character, span: fs.Span) -> Iterator[int]:
    yield from (dose.left(body) for dose in DOSES)
    if states.preserved(body):
        return
    yield from (INFECTION.until_every(body, PERIOD), DISEASE.left(body))
    if body.count(ailments.POISON) or _dying(body):
        yield span.until_round_ends(TURN)
    if _healing(body, span):
        yield DAY - body.count(fs.timers.REST)


def _live(body: fs.Character, step: fs.Span) -> int:
    """One step. Returns the damage that it did."""
    held, healing = states.preserved(body), _healing(body, step)
    for dose in DOSES:
        dose.run(body, step.seconds)
    if held:
        if _dying(body) and not states.preserved(body):
            _die(body)
        return 0
    harm = _turn(body) if step.rounds(TURN) else 0
    harm += _sickness(body, step.seconds)
    if healing and fs.timers.rest(body, step.seconds, DAY) and not _dying(body):
        body.add("wounds", -1)
    return harm


def _turn(body: fs.Character) -> int:
    harm = 0
    if body.count(ailments.POISON):
        harm = _sicken(body, ailments.POISON)
        body.add(ailments.POISON, -1)
    if _dying(body):
        body.add(states.DYING, 1)
    return harm


def _sickness(body: fs.Character, seconds: int) -> int:
    harm = _sicken(body, ailments.INFECTION) if INFECTION.until_every(body, PERIOD) == seconds else 0
    INFECTION.run(body, seconds)
    if DISEASE.run(body, seconds) and body.count(ailments.FATAL):
        last = max(body.score("STA") - body.count("wounds"), 0)
        body.add("wounds", last)
        _die(body)
        return harm + last
    return harm


def _sicken(body: fs.Character, affliction: str) -> int:
    points = body.count(ailments.strength(affliction))
    body.add("wounds", points)
    body.add(ailments.AILING, points)
    return points


def _die(body: fs.Character) -> None:
    body.put(states.DYING, states.FREEZE_TURNS + 1)
