"""What a hit does: damage, then the saves against stun, gas, fire and poison."""

from farstar.combat.attacks import naturals
from farstar.combat.model.fight import Effect
from farstar.combat.model.opponent import Affliction
from farstar.combat.scene import Fighter, Scene
from farstar.dice import roll
from farstar.systems.frontier_bx.book import Book
from farstar.systems.frontier_bx.characters import states
from farstar.systems.frontier_bx.characters.attacks import PERCENT_A_FACE
from farstar.systems.frontier_bx.combat import chances
from farstar.systems.frontier_bx.combat.strikes import Strike
from farstar.systems.frontier_bx.damage import damage_dice
from farstar.systems.frontier_bx.opponents import stats
from farstar.systems.frontier_shared.characters import supplies
from farstar.systems.frontier_shared.gear_records import Weapon

BURNING = "burning"
SMOKE_ROUNDS, TANGLE_ROUNDS = 60, 180
HUGE = 8  # Hit dice that tear free of a tangler.
GAS_DAMAGE = 1


def strike_home(
    book: Book, scene: Scene, actor: Fighter, strike: Strike, targets: list[Fighter], face: int
) -> None:
    """`face` is the roll that hit. One roll of damage serves everyone in a blast."""
    damage = 0
    if strike.damage:
        thrown = roll(strike.damage, scene.roller)
        damage = thrown.total
        scene.say(f"Damage {thrown.working} = {damage}.", actor, targets[0], private=bool(actor.foe))
    for target in targets:
        _land(book, scene, actor, strike, target, damage, face)


def saves(book: Book, scene: Scene, target: Fighter, key: str) -> bool:
    """The helpless cannot dive clear of a blast."""
    if key == chances.BLAST and scene.helpless(target):
        return False
    check = chances.save(book, target, key)
    what = check.name.lower()
    return scene.check(
        target, check, f"{target.name} saves against {what}.", f"{target.name} fails to save against {what}."
    )


def _land(
    book: Book, scene: Scene, actor: Fighter, strike: Strike, target: Fighter, damage: int, face: int
) -> None:
    """Nothing here names the attacker, who may be hidden."""
    if strike.blast and strike.kind == "smoke":
        target.affect(Effect(name="In smoke", kind=chances.SMOKE, rounds=SMOKE_ROUNDS))
    if chances.proof(book, target, strike):
        scene.say(f"{target.name} is unaffected.", target)
        return
    saved = bool(strike.blast) and saves(book, scene, target, chances.save_against(strike))
    if strike.damage:
        scene.rules.hurt(scene, target, chances.damage_taken(target, strike, damage, saved))
    if saved or scene.rules.down(target):
        return
    if strike.stuns or (strike.nerve and face == 20 and chances.has_nerves(book, target)):
        if chances.stun_proof(book, target, strike):
            scene.say(f"{target.name} cannot be stunned that way.", target)
        elif strike.blast or not saves(book, scene, target, chances.save_against(strike)):
            _stun(scene, target)
    if strike.blast and strike.effects:
        _grenade(book, scene, target, strike.effects)
    if attack := strike.natural:
        if attack.affliction:
            expose(book, scene, target, attack.affliction)
        naturals.latch(scene, actor, target, attack)


def _stun(scene: Scene, target: Fighter) -> None:
    rounds, already = roll(chances.STUN_ROUNDS, scene.roller).total, target.effect(chances.STUNNED)
    rounds = max(rounds, (already and already.rounds) or 0)
    target.affect(Effect(name="Stunned", kind=chances.STUNNED, rounds=rounds, out=True))
    lasts = f"It lasts {rounds} round{'s' * (rounds != 1)}."
    text = f"{target.name} is stunned."
    scene.say(text if target.foe else f"{text} {lasts}", target, secret=lasts * bool(target.foe))


def _grenade(book: Book, scene: Scene, target: Fighter, grenade: Weapon) -> None:
    """For a target that has failed its save."""
    lasts = grenade.effect_turns or "1"
    if grenade.poison:
        afflict(scene, target, Affliction(kind="poison", strength=GAS_DAMAGE, duration=grenade.poison[1]))
    elif grenade.burn_damage:
        rounds, dice = roll(lasts, scene.roller).total, damage_dice(book, grenade.burn_damage)
        target.affect(Effect(name="Burning", kind=BURNING, rounds=rounds, detail=dice))
        scene.say(f"{target.name} is on fire.", target)
    elif grenade.attack == "smoke":
        rounds, penalty = roll(lasts, scene.roller).total, grenade.check_penalty // PERCENT_A_FACE
        target.affect(Effect(name="Choking", kind=chances.CHOKING, rounds=rounds, modifier=penalty))
        scene.say(f"{target.name} chokes.", target)
    elif grenade.attack == "tangle":
        if target.body.scores.get("hit-dice", 0) < HUGE:
            target.affect(Effect(name="Tangled", kind=chances.TANGLED, rounds=TANGLE_ROUNDS, out=True))
            scene.say(f"{target.name} is tangled.", target)
        else:
            # It loses its next action, but an `out` effect would end the fight.
            target.affect(Effect(name="Tearing free", kind=chances.TANGLED, rounds=1 + target.state.done))
            scene.say(f"{target.name} is tangled, but tearing free.", target)


def expose(book: Book, scene: Scene, target: Fighter, affliction: Affliction) -> None:
    if stats.immune(target, affliction.kind):
        scene.say(f"{target.name} is unaffected by the {affliction.kind}.", target)
    elif not saves(book, scene, target, chances.POISON):
        afflict(scene, target, affliction)


def afflict(scene: Scene, target: Fighter, affliction: Affliction) -> None:
    """Of two doses, the one with more harm left in it stays."""
    body, kind = target.body, affliction.kind
    if affliction.strength * affliction.duration >= body.count(states.strength(kind)) * body.count(kind):
        supplies.put(body, kind, affliction.duration)
        supplies.put(body, states.strength(kind), affliction.strength)
    if kind == "disease" and affliction.fatal:
        supplies.put(body, states.FATAL, 1)
    word = {"poison": "poisoned", "infection": "infected", "disease": "diseased"}[kind]
    scene.say(f"{target.name} is {word}.", target)


def burn(scene: Scene, fighter: Fighter, effect: Effect) -> None:
    if effect.kind == BURNING and not scene.rules.health(fighter).beyond_help:
        thrown = roll(effect.detail, scene.roller)
        scene.say(f"{fighter.name} burns.", fighter)
        flames = Strike("fire", "Fire", (), False, effect.detail, "fire")
        scene.rules.hurt(
            scene, fighter, chances.damage_taken(fighter, flames, thrown.total), [thrown.working]
        )
