"""What a hit does: damage through the defences, then knockout, stun, poison and the rest."""

from farstar.combat.model.fight import Effect
from farstar.combat.model.opponent import Affliction
from farstar.combat.scene import Fighter, Scene
from farstar.dice import roll
from farstar.rules.names import quantity
from farstar.systems.frontier.characters import derived, states
from farstar.systems.frontier.combat import chances
from farstar.systems.frontier.combat.guards import guards, stun_proof
from farstar.systems.frontier.combat.strikes import STUN_TURNS, Strike
from farstar.systems.frontier.opponents import stats
from farstar.systems.frontier_shared.book import Book
from farstar.systems.frontier_shared.characters import supplies
from farstar.systems.frontier_shared.characters.item_kinds import with_own

BURNING, LINGERING, SNARED, FUSE = "burning", "lingering", "snared", "fuse"
SMOKE_TURNS = 100
TOO_STRONG_TO_TANGLE = 100
HOURS_A_PERIOD = 10


def roll_damage(scene: Scene, actor: Fighter | None, dice: str, *targets: Fighter) -> int:
    if not dice:
        return 0
    thrown = roll(dice, scene.roller)
    if thrown.faces:
        about = (actor, *targets) if actor else targets
        line = f"Damage {thrown.working} = {thrown.total}."
        scene.say(line, *about, private=bool(actor and actor.foe))
    return max(thrown.total, 0)


def land(
    book: Book,
    scene: Scene,
    actor: Fighter | None,
    strike: Strike,
    target: Fighter,
    damage: int,
    face: int = 0,
) -> None:
    """`face` is the roll that hit. Nothing here names the attacker, who may be hidden."""
    record, name = strike.effects, target.name
    if (
        record
        and record.avoid_halves
        and _avoids(scene, target, strike, "dives clear of the worst", "is caught")
    ):
        damage //= 2
    through, stopped = _defend(book, scene, target, strike, damage)
    if through:
        target.body.add(states.BURNS, through * ("fire" in strike.tags and stats.kind(target) != "robot"))
        scene.rules.hurt(scene, target, through)
    if stopped or derived.current_stamina(target.body).number <= 0:
        return
    proof = strike.stuns and stun_proof(book, target, strike)
    if proof:
        scene.say(f"{name} cannot be stunned that way.", target)
    elif face in chances.knockout_rolls(book, strike, target):
        knock_out(scene, target, STUN_TURNS, "is knocked out")
    elif strike.stuns and not _avoids(scene, target, strike, "shakes it off", "succumbs"):
        knock_out(scene, target, (record and record.effect_turns) or STUN_TURNS, "falls unconscious")
    if record and record.grenade:
        _grenade(scene, target, strike)
    if strike.natural and actor:
        _natural(scene, actor, target, strike)


def knock_out(scene: Scene, target: Fighter, dice: str, how: str) -> None:
    turns, already = roll(dice, scene.roller).total, target.effect(chances.UNCONSCIOUS)
    turns = max(turns, (already and already.rounds) or 0)
    target.affect(Effect(name="Unconscious", kind=chances.UNCONSCIOUS, rounds=turns, out=True))
    if target.foe:
        scene.say(f"{target.name} {how}.", target, secret=f"It lasts {quantity(turns, 'turns')}.")
    else:
        scene.say(f"{target.name} {how} for {quantity(turns, 'turns')}.", target)


def afflict(scene: Scene, target: Fighter, affliction: Affliction) -> None:
    """Of two doses, the one with more harm left in it stays."""
    body, kind = target.body, affliction.kind
    if stats.immune(target, kind):
        scene.say(f"{target.name} is unaffected.", target)
        return
    lasts = affliction.duration * (1 if kind == "poison" else HOURS_A_PERIOD)
    if affliction.strength * lasts >= body.count(states.strength(kind)) * body.count(kind):
        supplies.put(body, kind, lasts)
        supplies.put(body, states.strength(kind), affliction.strength)
    if kind == "disease" and affliction.fatal:
        supplies.put(body, states.FATAL, 1)
    word = {"poison": "poisoned", "infection": "infected", "disease": "diseased"}[kind]
    scene.say(f"{target.name} is {word}.", target)


def _avoids(scene: Scene, target: Fighter, strike: Strike, passed: str, failed: str) -> bool:
    ability = chances.avoid_with(strike)
    if ability == "RS" and not scene.able(target):
        return False
    check = chances.ability_check(target, ability)
    return scene.check(target, check, f"{target.name} {passed}.", f"{target.name} {failed}.")


def _defend(book: Book, scene: Scene, target: Fighter, strike: Strike, damage: int) -> tuple[int, bool]:
    for guard in guards(book, target, strike):
        through, cost, stopped = guard.soak(damage, guard.reserve)
        if not stopped and through == damage and not cost:
            continue
        text = f"{target.name}'s {guard.name} {'stops it' if stopped else 'takes part of it'}."
        numbers = f"Absorbed: {damage - through}." * bool(damage)
        if guard.defense:
            supplies.drain(book, target.body, guard.defense, cost)
            screen = guard.defense.slot == "screen"
            numbers += f" Left: {quantity(guard.reserve - cost, 'SEU' if screen else 'points')}."
            text += " It is ruined." * (not screen and cost == guard.reserve)
        numbers = numbers.strip()
        scene.say(
            text if target.foe else f"{text} {numbers}".strip(), target, secret=numbers * bool(target.foe)
        )
        if stopped:
            return 0, True
        damage = through
    return damage, False


def _grenade(scene: Scene, target: Fighter, strike: Strike) -> None:
    if not (record := strike.effects):
        return
    lasts = record.effect_turns or "1"
    if record.poison and not _avoids(scene, target, strike, "resists the gas", "breathes the gas"):
        afflict(
            scene, target, Affliction(kind="poison", strength=record.poison[0], duration=record.poison[1])
        )
    elif record.burn_damage:
        # One more than it burns for, since the first count falls in the turn of the blast.
        turns = roll(lasts, scene.roller).total + 1
        target.affect(
            Effect(name="Burning", kind=BURNING, rounds=turns, detail=f"{turns - 1} {record.burn_damage}")
        )
        scene.say(f"{target.name} is on fire.", target)
    elif record.attack == "smoke":
        if not _avoids(scene, target, strike, "holds its breath", "chokes"):
            turns, penalty = roll(lasts, scene.roller).total, str(record.check_penalty)
            target.affect(Effect(name="Choking", kind=chances.CHOKING, rounds=turns, detail=penalty))
    elif record.attack == "tangle" and not _avoids(scene, target, strike, "leaps clear", "is tangled"):
        strong = derived.current_stamina(target.body).number > TOO_STRONG_TO_TANGLE
        turns = 1 if strong else roll(lasts, scene.roller).total
        # One that will tear free is not out of the fight: it loses its next action.
        effect = Effect(name="Tangled", kind=chances.TANGLED, rounds=turns, out=not strong)
        target.affect(effect.model_copy(update={"rounds": 1 + target.state.done}) if strong else effect)


def explode(book: Book, scene: Scene, actor: Fighter | None, strike: Strike, caught: list[Fighter]) -> None:
    """One roll of damage serves everyone in the blast."""
    damage = roll_damage(scene, actor, strike.damage)
    for target in caught:
        if "smoke" in strike.tags:
            target.affect(Effect(name="In smoke", kind=chances.SMOKE, rounds=SMOKE_TURNS))
        land(book, scene, actor, strike, target, damage)


def _natural(scene: Scene, actor: Fighter, target: Fighter, strike: Strike) -> None:
    if not (attack := strike.natural):
        return
    sickens = attack.affliction and not stats.immune(target, attack.affliction.kind)
    if attack.affliction and sickens and not _avoids(scene, target, strike, "resists", "fails to resist"):
        afflict(scene, target, attack.affliction)
    if attack.later_damage and not target.effect(LINGERING):
        turns = max(roll(attack.later_rounds or "1", scene.roller).total, 1)
        target.affect(
            Effect(
                name="Being drained",
                kind=LINGERING,
                rounds=turns,
                source=actor.id,
                detail=attack.later_damage,
            )
        )
    if attack.snares:
        target.affect(Effect(name="Trapped", kind=SNARED, source=actor.id, detail=attack.snares))
        scene.say(f"{target.name} is trapped.", target)


def tick(book: Book, scene: Scene, fighter: Fighter, effect: Effect) -> None:
    if scene.rules.health(fighter).beyond_help:
        return
    if effect.kind == BURNING:
        turns, dice = effect.detail.split(maxsplit=1)
        if (effect.rounds or 0) < int(turns):
            scene.say(f"{fighter.name} burns.", fighter)
            flames = Strike("fire", "Fire", (), False, dice, frozenset({"fire"}))
            land(book, scene, None, flames, fighter, roll_damage(scene, None, dice, fighter))
    elif effect.kind == LINGERING and not effect.rounds:
        scene.rules.hurt(scene, fighter, max(roll(effect.detail, scene.roller).total, 0))
    elif effect.kind == FUSE and not effect.rounds:
        thrower = scene.characters.get(effect.source)
        # An own grenade's description is lost with its thrower.
        if not (grenade := (with_own(book, thrower) if thrower else book).weapons.get(effect.detail)):
            scene.say(f"The grenade beside {fighter.name} fails to go off.", fighter)
            return
        scene.say(f"The {grenade.name.lower()} goes off beside {fighter.name}.", fighter)
        blast = Strike(grenade.id, grenade.name, (), False, "", frozenset()).launching(grenade)
        land(book, scene, None, blast, fighter, roll_damage(scene, None, blast.damage, fighter))
