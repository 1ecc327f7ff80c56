"""What a hit does, and what the rounds after it do: damage, shock, stun and poison."""

from farstar import plugin as fs
from farstar.systems.d30.characters import states
from farstar.systems.d30.combat import chances


def saves(scene: fs.Scene, target: fs.Fighter, key: str, modifier: int = 0) -> bool:
    check = chances.save(target, key).modified(modifier)
    what = check.name.lower()
    return scene.check(target, check, f"{target.name} makes the {what}.", f"{target.name} fails the {what}.")


def land(
    scene: fs.Scene, actor: fs.Fighter | None, strike: fs.Strike, target: fs.Fighter, halved: bool = False
) -> None:
    """Nothing here names the attacker, who may be hidden."""
    if target.immune(*strike.tags):
        scene.say(f"{target.name} is unaffected.", target)
        return
    if strike.damage:
        rolled = fs.hits.roll_damage(scene, strike.damage, actor, target)
        points = fs.hits.damage_taken(target, strike, rolled, halved)
        scene.hurt(target, points)
        if (deep := chances.penetrates_at(target, strike)) is not None and points >= deep:
            shock(scene, target)
    if not actor or not strike.natural or target.health.down:
        return
    # A mind attack that lands has already beaten its save.
    stuns = strike.stuns and not target.immune("stun")
    if stuns and (strike.kind == "mind" or not saves(scene, target, "shock_save")):
        fs.hits.stun(scene, target, chances.STUN_ROUNDS, "Stunned", chances.STUNNED)
        scene.say(f"{target.name} is stunned.", target)
    if strike.natural.affliction:
        poison(scene, target, strike.natural.affliction)
    fs.hits.latch(scene, actor, target, strike)


def shock(scene: fs.Scene, target: fs.Fighter, modifier: int = 0) -> None:
    if target.immune("shock"):
        scene.say(f"{target.name} is unaffected.", target)
    elif not target.body.count(states.SHOCK) and not saves(scene, target, "shock_save", modifier):
        target.body.add(states.SHOCK, states.SHOCK_ROUNDS)
        scene.say(f"{target.name} is in shock, and will die in 30 minutes unless treated.", target)


def poison(scene: fs.Scene, target: fs.Fighter, dose: fs.Affliction) -> None:
    if target.immune("poison"):
        scene.say(f"{target.name} is unaffected by the poison.", target)
    elif not saves(scene, target, "shock_save"):
        fs.hits.afflict(scene, target, dose)
