"""What a hit does: damage, then the saves against stun, gas, fire and poison."""

from farstar import plugin as fs
from farstar.dice import roll
from farstar.systems.frontier_bx.book import Book
from farstar.systems.frontier_bx.characters.attacks import PERCENT_A_FACE
from farstar.systems.frontier_bx.combat import chances
from farstar.systems.frontier_bx.damage import damage_dice
from farstar.systems.frontier_shared.combat.strikes import Attack, stun_proof
from farstar.systems.frontier_shared.gear_records import Weapon

BURNING = "burning"
SMOKE_ROUNDS, TANGLE_ROUNDS = 60, 180
HUGE = 8  # Hit dice that tear free of a tangler.
GAS_DAMAGE = 1


def saves(book: Book, scene: fs.Scene, target: fs.Fighter, key: str) -> bool:
    """The helpless cannot dive clear of a blast."""
    if key == chances.BLAST and scene.helpless(target):
        return False
    check = chances.save(book, target, key)
    against = f"against {check.name.lower()}"
    texts = f"{target.name} saves {against}.", f"{target.name} fails to save {against}."
    return scene.check(target, check, *texts)


def land(book: Book, attack: Attack, target: fs.Fighter, damage: int, rolled: int | None) -> None:
    """`rolled` is the roll that hit. Nothing here names the attacker, who may be hidden."""
    scene, strike, save = attack.scene, attack.strike, chances.save_against(attack.strike)
    if strike.blast and strike.kind == "smoke" and not scene.field:
        target.affect(fs.Effect(name="In smoke", kind=chances.SMOKE, rounds=SMOKE_ROUNDS))
    if chances.proof(book, target, strike):
        scene.say(f"{target.name} is unaffected.", target)
        return
    saved = bool(strike.blast) and saves(book, scene, target, save)
    if strike.damage:
        scene.hurt(target, fs.hits.damage_taken(target, strike, damage, saved))
    if saved or target.health.down:
        return
    if strike.stuns or (strike.martial_arts and rolled == 20 and chances.of_the_four_races(book, target)):
        if stun_proof(book.frontier, target, strike):
            scene.say(f"{target.name} cannot be stunned that way.", target)
        elif strike.blast or not saves(book, scene, target, save):
            rounds = fs.hits.stun(scene, target, chances.STUN_ROUNDS, "Stunned", chances.STUNNED)
            scene.say_of(target, f"{target.name} is stunned.", f"It lasts {fs.quantity(rounds, 'rounds')}.")
    if strike.blast and strike.payload:
        _grenade(book, scene, target, strike.payload)
    if strike.natural and strike.natural.affliction:
        expose(book, scene, target, strike.natural.affliction)
    fs.hits.latch(scene, attack.actor, target, strike)


def _grenade(book: Book, scene: fs.Scene, target: fs.Fighter, grenade: Weapon) -> None:
    """For a target that has failed its save."""
    lasts = grenade.effect_turns or "1"
    if grenade.poison:
        gas = fs.Affliction(kind="poison", strength=GAS_DAMAGE, duration=grenade.poison[1])
        fs.hits.afflict(scene, target, gas)
    elif grenade.burn_damage:
        rounds, dice = roll(lasts, scene.roller).total, damage_dice(book, grenade.burn_damage)
        target.affect(fs.Effect(name="Burning", kind=BURNING, rounds=rounds, damage=dice))
        scene.say(f"{target.name} is on fire.", target)
    elif grenade.attack == "smoke":
        rounds, penalty = roll(lasts, scene.roller).total, grenade.check_penalty // PERCENT_A_FACE
        target.affect(fs.Effect(name="Choking", kind=chances.CHOKING, rounds=rounds, modifier=penalty))
        scene.say(f"{target.name} chokes.", target)
    elif grenade.attack == "tangle" and target.body.scores.get("hit-dice", 0) < HUGE:
        target.affect(fs.Effect(name="Tangled", kind=chances.TANGLED, rounds=TANGLE_ROUNDS, out=True))
        scene.say(f"{target.name} is tangled.", target)
    elif grenade.attack == "tangle":
        # It loses its next action, but an `out` effect would end the fight.
        rounds = target.rounds_to_next_action
        target.affect(fs.Effect(name="Tearing free", kind=chances.TANGLED, rounds=rounds))
        scene.say(f"{target.name} is tangled, but tearing free.", target)


def expose(book: Book, scene: fs.Scene, target: fs.Fighter, dose: fs.Affliction) -> None:
    if target.immune(dose.kind):
        scene.say(f"{target.name} is unaffected by the {dose.kind}.", target)
    elif not saves(book, scene, target, chances.POISON):
        fs.hits.afflict(scene, target, dose)


def burn(scene: fs.Scene, fighter: fs.Fighter, dice: str) -> None:
    thrown, flames = roll(dice, scene.roller), fs.Strike("fire", "Fire", kind="fire")
    scene.say(f"{fighter.name} burns.", fighter)
    scene.hurt(fighter, fs.hits.damage_taken(fighter, flames, thrown.total), [thrown.working])
