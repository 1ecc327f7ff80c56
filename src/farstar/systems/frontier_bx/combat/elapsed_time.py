"""What rounds and days do to a body: bleeding, poison, sickness and rest."""

from farstar import plugin as fs
from farstar.dice import roll
from farstar.systems.frontier_bx.characters import states
from farstar.systems.frontier_bx.characters.health import DEAD_AT
from farstar.systems.frontier_shared.book import HOURS_A_DAY
from farstar.systems.frontier_shared.characters import ailments

ROUNDS_A_DAY = HOURS_A_DAY * 360
DAILY_HEALING = "1d3"


def dying(fighter: fs.Fighter) -> bool:
    return fighter.health.down == "unconscious" and not fighter.body.count(states.STABLE)


def _sicken(scene: fs.Scene, fighter: fs.Fighter, affliction: str) -> None:
    points = fighter.body.count(ailments.strength(affliction))
    scene.say(f"{fighter.name} suffers from {affliction}.", fighter)
    scene.hurt(fighter, points)
    fighter.body.add(ailments.AILING, points)


def _run_down(scene: fs.Scene, fighter: fs.Fighter, affliction: str) -> None:
    fighter.body.add(affliction, -1)
    if not fighter.body.count(affliction) and fighter.health.down != "dead":
        scene.say(f"{fighter.name}'s {affliction} has run its course.", fighter)


def rounds(scene: fs.Scene, fighter: fs.Fighter, count: int) -> None:
    """The loss of 1 comes before poison, so that whoever poison fells starts to bleed a round later."""
    for _ in range(count):
        if bleeding := dying(fighter):
            scene.say(f"{fighter.name} is dying.", fighter)
            scene.hurt(fighter, 1)
        if fighter.body.count(ailments.POISON) and fighter.health.down != "dead":
            _sicken(scene, fighter, ailments.POISON)
            _run_down(scene, fighter, ailments.POISON)
        elif not bleeding:
            break


def day(scene: fs.Scene, fighter: fs.Fighter, resting: bool) -> None:
    """For someone who is not dying. An infection can leave them so."""
    body = fighter.body
    body.clear(states.TREATED, ailments.STIMDOSE)
    if resting and body.count("wounds"):
        scene.heal(fighter, roll(DAILY_HEALING, scene.roller).total)
    if body.count(ailments.INFECTION):
        _sicken(scene, fighter, ailments.INFECTION)
        _run_down(scene, fighter, ailments.INFECTION)
    if body.count(ailments.DISEASE):
        if body.count(ailments.DISEASE) == 1 and body.count(ailments.FATAL):
            scene.say(f"{fighter.name} succumbs to disease.", fighter)
            scene.hurt(fighter, max(fighter.health.pool.current - DEAD_AT, 0))
        _run_down(scene, fighter, ailments.DISEASE)
