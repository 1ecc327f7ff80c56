"""The parts of an opponent's own attacks and traits that work alike in any system."""

from collections.abc import Callable, Collection, Iterable

from farstar.combat.model.fight import Effect
from farstar.combat.model.opponent import NaturalAttack, Trait
from farstar.combat.scene import Fighter, Scene
from farstar.dice import roll
from farstar.rules.names import slug

LINGERING, SNARED = "lingering", "snared"


def attacks(fighter: Fighter) -> dict[str, NaturalAttack]:
    """By the id of the manoeuvre."""
    found: dict[str, NaturalAttack] = {}
    for place, attack in enumerate(fighter.foe.attacks if fighter.foe else (), 1):
        key = f"natural:{slug(attack.name)}"
        found[f"{key}-{place}" if key in found else key] = attack
    return found


def traits(fighter: Fighter, effect: str, tags: Collection[str]) -> list[Trait]:
    own = fighter.foe.traits if fighter.foe else ()
    return [trait for trait in own if trait.effect == effect and any(tag in tags for tag in trait.against)]


def notes(fighter: Fighter) -> list[str]:
    return [trait.about for trait in fighter.foe.traits if trait.about] if fighter.foe else []


def shots_left(fighter: Fighter, key: str, attack: NaturalAttack) -> int | None:
    return attack.shots - fighter.state.memo.get(f"shots:{key}", 0) if attack.shots else None


def barred(scene: Scene, actor: Fighter, key: str, attack: NaturalAttack) -> str:
    name, ready = attack.name.lower(), actor.state.memo.get(f"ready:{key}", 0)
    if actor.used(key) >= attack.rate:
        return f"{actor.name} has used the {name} as often as a round allows."
    if shots_left(actor, key, attack) == 0:
        return f"{actor.name} has used up the {name}."
    return f"The {name} is not ready again until round {ready}." * (
        not actor.used(key) and scene.round < ready
    )


def spend(scene: Scene, actor: Fighter, key: str, attack: NaturalAttack) -> None:
    actor.use(key)
    if attack.shots:
        actor.remember(f"shots:{key}", actor.state.memo.get(f"shots:{key}", 0) + 1)
    if attack.every > 1:
        actor.remember(f"ready:{key}", scene.round + attack.every)


def more(scene: Scene, actor: Fighter) -> bool:
    """Whether the turn has natural attacks left in it, and anyone to use them on."""
    if all(one.side == actor.side or scene.out(one) or one.state.hidden for one in scene.fighters):
        return False
    return any(
        (attack.extra or actor.used(key)) and not barred(scene, actor, key, attack)
        for key, attack in attacks(actor).items()
    )


def volley(scene: Scene, target: Fighter, count: int, attack: Callable[[], None]) -> None:
    """Several attacks, which stop when the target falls."""
    was = scene.out(target)
    for _ in range(count):
        attack()
        if scene.out(target) not in ("", was):
            break


def latch(scene: Scene, actor: Fighter, target: Fighter, attack: NaturalAttack) -> None:
    """Starts what follows a hit: delayed damage, or a snare."""
    if attack.later_damage and not target.effect(LINGERING):
        rounds = max(roll(attack.later_rounds or "1", scene.roller).total, 1)
        drain = Effect(
            name="Being drained", kind=LINGERING, rounds=rounds, source=actor.id, detail=attack.later_damage
        )
        target.affect(drain)
    if attack.snares and not target.effect(SNARED):
        target.affect(Effect(name="Trapped", kind=SNARED, source=actor.id, detail=attack.snares))
        scene.say(f"{target.name} is trapped.", target)


def holds(actor: Fighter, target: Fighter) -> bool:
    return bool((trap := target.effect(SNARED)) and trap.source == actor.id)


def tick(scene: Scene, fighter: Fighter, effect: Effect) -> None:
    if effect.kind == LINGERING and not effect.rounds and not scene.rules.health(fighter).beyond_help:
        scene.rules.hurt(scene, fighter, max(roll(effect.detail, scene.roller).total, 1))


def release(scene: Scene) -> None:
    """Ends the holds of attackers who have fallen or left."""
    for one in scene.fighters:
        for effect in one.state.effects:
            if effect.kind in (SNARED, LINGERING):
                source = scene.find(effect.source)
                if not source or scene.out(source) or not scene.running:
                    one.relieve(effect.kind)
                    scene.say(f"{one.name}: {effect.name} ends.", one)


def unknown_snare(own: Iterable[NaturalAttack], scores: Collection[str]) -> NaturalAttack | None:
    return next((attack for attack in own if attack.snares and attack.snares not in scores), None)
