"""What turns and hours do to a body: poison, sickness, dying and rest."""

from farstar import plugin as fs
from farstar.systems.frontier.characters import derived, states
from farstar.systems.frontier.combat.hits import HOURS_A_PERIOD
from farstar.systems.frontier_shared.book import HOURS_A_DAY
from farstar.systems.frontier_shared.characters import ailments

TURNS_AN_HOUR = 600
_HOURLY = (states.STAYDOSE, states.FROZEN, states.FIRST_AID, ailments.STIMDOSE)


def _dead(body: fs.Character) -> bool:
    return derived.condition(body) == "dead"


def _sicken(body: fs.Character, points: int) -> None:
    body.add("wounds", points)
    body.add(ailments.AILING, points)


def _turn(body: fs.Character) -> bool:
    """One turn, and whether another could change anything."""
    if _dead(body) or states.preserved(body):
        return False
    if poisoned := body.count(ailments.POISON):
        _sicken(body, body.count(ailments.strength(ailments.POISON)))
        body.add(ailments.POISON, -1)
    dying = derived.current_stamina(body).number <= 0
    if dying:
        body.add(states.DYING, 1)
    return dying or bool(poisoned)


def _hour(body: fs.Character, resting: bool) -> None:
    held, ill = states.preserved(body), body.count(ailments.INFECTION)
    running = [key for key in _HOURLY if body.count(key)]
    running += [key for key in (ailments.INFECTION, ailments.DISEASE) if body.count(key) and not held]
    for counter in running:
        body.add(counter, -1)
    if ailments.INFECTION in running and (ill - 1) % HOURS_A_PERIOD == 0:
        _sicken(body, body.count(ailments.strength(ailments.INFECTION)))
    if ailments.DISEASE in running and not body.count(ailments.DISEASE) and body.count(ailments.FATAL):
        body.put("wounds", max(body.count("wounds"), body.score("STA")))
    if derived.current_stamina(body).number <= 0:
        if not states.preserved(body):
            body.put(states.DYING, states.FREEZE_TURNS + 1)
    elif resting and body.count("wounds"):
        body.add(states.RESTED, 1)
        if body.count(states.RESTED) == HOURS_A_DAY:
            body.add(states.RESTED, -HOURS_A_DAY)
            body.add("wounds", -1)


def pass_time(
    scene: fs.Scene, fighter: fs.Fighter, turns: int = 0, hours: int = 0, resting: bool = False
) -> None:
    body = fighter.body
    if fighter.kind == "robot" or _dead(body):
        return
    wounds, ills = fighter.health.lost, [ill for ill in ailments.AFFLICTIONS if body.count(ill)]
    for _ in range(turns + hours * TURNS_AN_HOUR):
        if not _turn(body):
            break
    for _ in range(hours):
        if not _dead(body):
            _hour(body, resting)
    change = body.count("wounds") - wounds
    if change > 0:
        scene.say(f"{fighter.name} suffers from {' and '.join(ills)}.", fighter)
        # Put back and made again, so that it is reported like any other wound.
        body.add("wounds", -change)
        scene.hurt(fighter, change)
    elif change:
        scene.say(f"{fighter.name} heals{'' if fighter.foe else f' {-change}'} by resting.", fighter)
    elif _dead(body):
        scene.say(f"{fighter.name} is dead.", fighter)
    for ill in ills:
        if not body.count(ill) and not _dead(body):
            scene.say(f"{fighter.name}'s {ill} has run its course.", fighter)
    states.settle(body)
