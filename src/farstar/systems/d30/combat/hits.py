"""What a hit does, and what the rounds after it do: damage, shock, stun and poison."""

from farstar.combat.attacks import naturals
from farstar.combat.model.fight import Effect
from farstar.combat.scene import Fighter, Scene
from farstar.dice import roll
from farstar.systems.d30.book import Book
from farstar.systems.d30.characters import states
from farstar.systems.d30.combat import chances
from farstar.systems.d30.combat.strikes import Strike
from farstar.systems.d30.opponents import stats


def saves(scene: Scene, target: Fighter, key: str, modifier: int = 0) -> bool:
    check = chances.save(target, key).modified(modifier)
    what = check.name.lower()
    return scene.check(target, check, f"{target.name} makes the {what}.", f"{target.name} fails the {what}.")


def land(
    book: Book, scene: Scene, actor: Fighter | None, strike: Strike, target: Fighter, halved: bool = False
) -> None:
    """Nothing here names the attacker, who may be hidden."""
    if stats.immune(target, *strike.tags):
        scene.say(f"{target.name} is unaffected.", target)
        return
    if strike.damage:
        thrown = roll(strike.damage, scene.roller)
        about = (actor, target) if actor else (target,)
        scene.say(f"Damage {thrown.working} = {thrown.total}.", *about, private=bool(actor and actor.foe))
        points, deep = (
            chances.damage_taken(target, strike, thrown.total, halved),
            chances.penetrates_at(book, target, strike),
        )
        scene.rules.hurt(scene, target, points)
        if deep is not None and points >= deep:
            shock(scene, target)
    if not actor or not (attack := strike.natural) or scene.rules.down(target):
        return
    # A mind attack that lands has already beaten its save.
    if (
        attack.stuns
        and not stats.immune(target, "stun")
        and (strike.mind or not saves(scene, target, "shock_save"))
    ):
        rounds, already = roll(chances.STUN_ROUNDS, scene.roller).total, target.effect(chances.STUNNED)
        rounds = max(rounds, (already and already.rounds) or 0)
        target.affect(Effect(name="Stunned", kind=chances.STUNNED, rounds=rounds, out=True))
        scene.say(f"{target.name} is stunned.", target)
    if attack.affliction:
        poison(scene, target, attack.affliction.strength, attack.affliction.duration)
    naturals.latch(scene, actor, target, attack)


def shock(scene: Scene, target: Fighter, modifier: int = 0) -> None:
    if stats.immune(target, "shock"):
        scene.say(f"{target.name} is unaffected.", target)
    elif not target.body.count(states.SHOCK) and not saves(scene, target, "shock_save", modifier):
        target.body.add(states.SHOCK, states.SHOCK_ROUNDS)
        scene.say(f"{target.name} is in shock, and will die in 30 minutes unless treated.", target)


def poison(scene: Scene, target: Fighter, strength: int, rounds: int) -> None:
    """Of two doses, the one with more harm left in it stays."""
    body = target.body
    if stats.immune(target, "poison"):
        scene.say(f"{target.name} is unaffected by the poison.", target)
    elif not saves(scene, target, "shock_save"):
        if strength * rounds >= body.count(states.POISON) * body.count(states.POISON_STRENGTH):
            body.counters |= {states.POISON: rounds, states.POISON_STRENGTH: strength}
        scene.say(f"{target.name} is poisoned.", target)


def pass_rounds(scene: Scene, fighter: Fighter, rounds: int) -> None:
    body = fighter.body
    if doses := min(body.count(states.POISON), rounds):
        scene.say(f"{fighter.name} suffers from poison.", fighter)
        scene.rules.hurt(scene, fighter, doses * body.count(states.POISON_STRENGTH))
        body.add(states.POISON, -doses)
        if not body.count(states.POISON):
            states.clear(body, states.POISON_STRENGTH)
            scene.say(f"{fighter.name}'s poison has run its course.", fighter)
    if body.count(states.SHOCK) > rounds:
        body.add(states.SHOCK, -rounds)
    elif body.count(states.SHOCK):
        states.clear(body, states.SHOCK, states.POISON, states.POISON_STRENGTH)
        body.add(states.DEAD, 1)
        scene.say(f"{fighter.name} dies of shock.", fighter)
