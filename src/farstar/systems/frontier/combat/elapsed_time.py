"""What turns and hours do to a body: poison, sickness, dying and rest."""

from farstar.combat.scene import Fighter, Scene
from farstar.rules.character.model import Character
from farstar.systems.frontier.characters import derived, states
from farstar.systems.frontier.combat.hits import HOURS_A_PERIOD
from farstar.systems.frontier.opponents import stats
from farstar.systems.frontier_shared.characters import supplies

TURNS_AN_HOUR = 600
HOURS_A_DAY = 20


def _dead(body: Character) -> bool:
    return derived.condition(body) == "dead"


def _sicken(body: Character, points: int) -> None:
    body.add("wounds", points)
    body.add(states.AILING, points)


def _turn(body: Character) -> bool:
    """One turn, and whether another could change anything."""
    if _dead(body) or states.preserved(body):
        return False
    if poisoned := body.count(states.POISON):
        _sicken(body, body.count(states.strength(states.POISON)))
        body.add(states.POISON, -1)
    dying = derived.current_stamina(body).number <= 0
    body.add(states.DYING, int(dying))
    return dying or bool(poisoned)


def _hour(body: Character, resting: bool) -> None:
    held, ill = states.preserved(body), body.count(states.INFECTION)
    running = [
        key for key in (states.STAYDOSE, states.FROZEN, states.FIRST_AID, states.STIMDOSE) if body.count(key)
    ]
    running += [key for key in (states.INFECTION, states.DISEASE) if body.count(key) and not held]
    for counter in running:
        body.add(counter, -1)
    if states.INFECTION in running and (ill - 1) % HOURS_A_PERIOD == 0:
        _sicken(body, body.count(states.strength(states.INFECTION)))
    if states.DISEASE in running and not body.count(states.DISEASE) and body.count(states.FATAL):
        supplies.put(body, "wounds", max(body.count("wounds"), body.score("STA")))
    if derived.current_stamina(body).number <= 0:
        if not states.preserved(body):
            supplies.put(body, states.DYING, states.FREEZE_TURNS + 1)
    elif resting and body.count("wounds"):
        body.add(states.RESTED, 1)
        if body.count(states.RESTED) == HOURS_A_DAY:
            body.add(states.RESTED, -HOURS_A_DAY)
            body.add("wounds", -1)


def pass_time(scene: Scene, fighter: Fighter, turns: int = 0, hours: int = 0, resting: bool = False) -> None:
    body = fighter.body
    if stats.kind(fighter) == "robot" or _dead(body):
        return
    wounds, ills = (
        body.count("wounds"),
        [k for k in (states.POISON, states.INFECTION, states.DISEASE) if body.count(k)],
    )
    for _ in range(turns + hours * TURNS_AN_HOUR):
        if not _turn(body):
            break
    for _ in range(hours):
        if not _dead(body):
            _hour(body, resting)
    change = body.count("wounds") - wounds
    if change > 0:
        scene.say(f"{fighter.name} suffers from {' and '.join(ills)}.", fighter)
    # Put back and made again, so that it is reported like any other wound or cure.
    body.add("wounds", -change)
    if change > 0:
        scene.rules.hurt(scene, fighter, change)
    elif change:
        body.add("wounds", change)
        scene.say(f"{fighter.name} heals{f' {-change}' * (not fighter.foe)} by resting.", fighter)
    elif _dead(body):
        scene.say(f"{fighter.name} is dead.", fighter)
    for ill in ills:
        if not body.count(ill) and not _dead(body):
            scene.say(f"{fighter.name}'s {ill} has run its course.", fighter)
    states.settle(body)
