"""The parts of what a hit does that are alike in any system. A system's own `land` puts them together."""

from functools import partial

from farstar.combat.attacks.strike import Strike
from farstar.combat.fighter import Fighter
from farstar.combat.model.fight import LINGERING, SNARED, Effect
from farstar.combat.model.opponent import Affliction
from farstar.combat.profiles import NOTHING, Spread, changed, spread
from farstar.combat.scene import Scene
from farstar.dice import roll
from farstar.rules import timers

_AFFLICTED = {"poison": "poisoned", "infection": "infected", "disease": "diseased"}


def roll_damage(
    scene: Scene, dice: str, actor: Fighter | None, *targets: Fighter, tell_fixed: bool = True
) -> int:
    """Rolls and reports damage, and hurts nobody. Players do not read a foe's dice.

    Args:
        dice: With none, the result is 0 and nothing is said.
        actor: The attacker, or None for a hazard.
        targets: If one is unseen, players read nothing.
        tell_fixed: Whether to report an amount that has no dice in it.
    """
    if not dice:
        return 0
    thrown = roll(dice, scene.roller)
    if thrown.faces or tell_fixed:
        about = (actor, *targets) if actor else targets
        scene.say(
            f"Damage {thrown.working} = {thrown.total}.", *about, private=bool(actor and actor.stranger)
        )
    return thrown.total


def damage_taken(target: Fighter, strike: Strike, rolled: int, halved: bool = False, least: int = 1) -> int:
    """What is left of the damage `rolled`, if it is `halved` and again if the target has a trait that `halves`."""
    if halved:
        rolled //= 2
    if target.traits("halves", strike.tags):
        rolled //= 2
    return max(rolled, least)


def damage_spread(target: Fighter, strike: Strike, halved: float = 0.0, least: int = 1) -> Spread:
    """For the forecast: every amount that `damage_taken` can come to, where `halved` is a chance."""
    if not strike.damage:
        return NOTHING
    rolled = changed(spread(strike.damage), lambda amount: amount // 2, halved)
    return changed(rolled, partial(damage_taken, target, strike, least=least))


def venom(target: Fighter, strike: Strike) -> tuple[int, int]:
    """For the forecast: the damage a round, and the rounds, of a natural attack's poison on this target."""
    dose = strike.natural and strike.natural.affliction
    if dose and dose.kind == "poison" and not target.immune("poison"):
        return dose.strength, dose.duration
    return 0, 0


def stun(scene: Scene, target: Fighter, dice: str, name: str, kind: str) -> int:
    """Puts the target out for `dice` rounds, with an effect of this name and kind. Nothing is reported.

    Returns:
        The rounds that it lasts. A stun never shortens an earlier one.
    """
    earlier = target.effect(kind)
    rounds = max(roll(dice, scene.roller).total, (earlier and earlier.rounds) or 0)
    target.affect(Effect(name=name, kind=kind, rounds=rounds, out=True))
    return rounds


def afflict(scene: Scene, target: Fighter, affliction: Affliction, scale: int = 1) -> None:
    """Gives a dose that has not been resisted, and reports it. Of two, the one with more harm left in it stays.

    The body's counter named for the kind, such as `poison`, holds the duration times `scale`, and
    `poison-strength` holds the strength. A fatal disease sets `disease-fatal`. The system runs them down.
    """
    body, kind, lasts = target.body, affliction.kind, affliction.duration * scale
    if affliction.strength * lasts >= body.count(f"{kind}-strength") * body.count(kind):
        timers.restart(body, kind, lasts)
        body.put(f"{kind}-strength", affliction.strength)
    if kind == "disease" and affliction.fatal:
        body.put("disease-fatal", 1)
    scene.say(f"{target.name} is {_AFFLICTED[kind]}.", target)


def latch(scene: Scene, actor: Fighter, target: Fighter, strike: Strike) -> None:
    """Starts a natural attack's later damage and its snare, where it has them and the target has none yet."""
    if not (attack := strike.natural):
        return
    if attack.later_damage and not target.effect(LINGERING):
        rounds = max(roll(attack.later_rounds or "1", scene.roller).total, 1)
        drain = Effect(
            name="Being drained",
            kind=LINGERING,
            rounds=rounds,
            source=actor.id,
            damage=attack.later_damage,
            damage_rounds=1,
        )
        target.affect(drain)
    if attack.snares and not target.effect(SNARED):
        target.affect(Effect(name="Trapped", kind=SNARED, source=actor.id, escape_with=attack.snares))
        scene.say(f"{target.name} is trapped.", target)
