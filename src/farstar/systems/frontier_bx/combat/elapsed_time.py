"""What rounds and days do to a body: bleeding, poison, sickness and rest."""

from farstar.combat.scene import Fighter, Scene
from farstar.dice import roll
from farstar.systems.frontier_bx.characters import states
from farstar.systems.frontier_bx.characters.health import DEAD_AT

ROUNDS_A_DAY = 20 * 360
DAILY_HEALING = "1d3"


def dying(scene: Scene, fighter: Fighter) -> bool:
    return scene.rules.down(fighter) == "unconscious" and not fighter.body.count(states.STABLE)


def _sicken(scene: Scene, fighter: Fighter, affliction: str) -> None:
    points = fighter.body.count(states.strength(affliction))
    scene.say(f"{fighter.name} suffers from {affliction}.", fighter)
    scene.rules.hurt(scene, fighter, points)
    fighter.body.add(states.AILING, points)


def _run_down(scene: Scene, fighter: Fighter, affliction: str) -> None:
    fighter.body.add(affliction, -1)
    if not fighter.body.count(affliction) and scene.rules.down(fighter) != "dead":
        scene.say(f"{fighter.name}'s {affliction} has run its course.", fighter)


def rounds(scene: Scene, fighter: Fighter, count: int) -> None:
    """The loss of 1 comes before poison, so that whoever poison fells starts to bleed a round later."""
    for _ in range(count):
        if bleeding := dying(scene, fighter):
            scene.say(f"{fighter.name} is dying.", fighter)
            scene.rules.hurt(scene, fighter, 1)
        if fighter.body.count(states.POISON) and scene.rules.down(fighter) != "dead":
            _sicken(scene, fighter, states.POISON)
            _run_down(scene, fighter, states.POISON)
        elif not bleeding:
            break


def day(scene: Scene, fighter: Fighter, resting: bool) -> None:
    """For someone who is not dying. An infection can leave them so."""
    body, rules = fighter.body, scene.rules
    states.clear(body, states.TREATED, states.STIMMED)
    if resting and body.count("wounds"):
        rules.heal(scene, fighter, roll(DAILY_HEALING, scene.roller).total)
    if body.count(states.INFECTION):
        _sicken(scene, fighter, states.INFECTION)
        _run_down(scene, fighter, states.INFECTION)
    if body.count(states.DISEASE):
        if body.count(states.DISEASE) == 1 and body.count(states.FATAL):
            scene.say(f"{fighter.name} succumbs to disease.", fighter)
            rules.hurt(scene, fighter, max(rules.health(fighter).current - DEAD_AT, 0))
        _run_down(scene, fighter, states.DISEASE)
