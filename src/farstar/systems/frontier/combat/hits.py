"""What a hit does: damage through the defences, then knockout, stun, poison and the rest."""

from functools import partial

from farstar import plugin as fs
from farstar.combat.attacks import blasts
from farstar.combat.model.fight import SNARED
from farstar.dice import roll
from farstar.systems.frontier.characters import derived, states
from farstar.systems.frontier.combat import chances, defences, stances
from farstar.systems.frontier_shared.book import Book
from farstar.systems.frontier_shared.characters.item_kinds import with_own
from farstar.systems.frontier_shared.combat.strikes import WeaponStrike, stun_proof
from farstar.systems.frontier_shared.combat.weapons import WeaponAttacks
from farstar.systems.frontier_shared.gear_records import Weapon

BURNING, FUSE = "burning", "fuse"
STUN_TURNS = "1d100"
SMOKE_TURNS = 100
TOO_STRONG_TO_TANGLE = 100
HOURS_A_PERIOD = 10


def roll_damage(scene: fs.Scene, dice: str, actor: fs.Fighter | None, *targets: fs.Fighter) -> int:
    return max(fs.hits.roll_damage(scene, dice, actor, *targets, tell_fixed=False), 0)


def land(
    book: Book,
    scene: fs.Scene,
    actor: fs.Fighter | None,
    strike: WeaponStrike,
    target: fs.Fighter,
    damage: int,
    rolled: int | None = None,
) -> None:
    """`rolled` is the roll that hit. Nothing here names the attacker, who may be hidden."""
    record, avoids = strike.payload, partial(_avoids, scene, target, strike)
    if record and record.avoid_halves and avoids("dives clear of the worst", "is caught"):
        damage //= 2
    through, stopped = defences.defend(book, scene, target, strike, damage)
    if through:
        if strike.kind == "fire" and target.kind != "robot":
            target.body.add(states.BURNS, through)
        scene.hurt(target, through)
    if stopped or derived.current_stamina(target.body).number <= 0:
        return
    if strike.stuns and stun_proof(book, target, strike):
        scene.say(f"{target.name} cannot be stunned that way.", target)
    elif rolled in chances.knockout_rolls(book, strike, target):
        knock_out(scene, target, STUN_TURNS, "is knocked out")
    elif strike.stuns and not avoids("shakes it off", "succumbs"):
        knock_out(scene, target, (record and record.effect_turns) or STUN_TURNS, "falls unconscious")
    if record and record.grenade:
        _grenade(scene, target, strike, record)
    if strike.natural and actor:
        dose = strike.natural.affliction
        if dose and not target.immune(dose.kind) and not avoids("resists", "fails to resist"):
            afflict(scene, target, dose)
        if strike.natural.snares:
            # The latest to catch hold takes over from any other.
            target.relieve(SNARED)
        fs.hits.latch(scene, actor, target, strike)


def befall(book: Book, scene: fs.Scene, strike: WeaponStrike, target: fs.Fighter) -> None:
    """Harm that has no attacker, such as a fire."""
    land(book, scene, None, strike, target, roll_damage(scene, strike.damage, None, target))


def explode(
    book: Book, scene: fs.Scene, actor: fs.Fighter | None, strike: WeaponStrike, caught: list[fs.Fighter]
) -> None:
    """One roll of damage serves everyone in the blast."""
    damage = roll_damage(scene, strike.damage, actor)
    for target in caught:
        if strike.kind == "smoke" and not scene.field:
            target.affect(fs.Effect(name="In smoke", kind=stances.SMOKE, rounds=SMOKE_TURNS))
        land(book, scene, actor, strike, target, damage)


def tick(attacks: WeaponAttacks, scene: fs.Scene, fighter: fs.Fighter, effect: fs.Effect) -> None:
    """A fire burns, or a grenade's timer runs out."""
    book = attacks.gear
    if effect.kind == BURNING and effect.harms:
        scene.say(f"{fighter.name} burns.", fighter)
        flames = WeaponStrike("fire", "Fire", damage=effect.damage, kind="fire", direct=False)
        befall(book, scene, flames, fighter)
    elif effect.kind == FUSE and not effect.rounds:
        if grenade := _live_grenade(book, scene, effect):
            scene.say(f"The {grenade.name.lower()} goes off beside {fighter.name}.", fighter)
            befall(book, scene, attacks.launching(WeaponStrike("", ""), grenade), fighter)
        else:
            scene.say(f"The grenade beside {fighter.name} fails to go off.", fighter)


def go_off(attacks: WeaponAttacks, scene: fs.Scene, fuse: fs.Area) -> None:
    """The timer of a grenade that lies on the map runs out."""
    if not (grenade := _live_grenade(attacks.gear, scene, fuse)):
        scene.say("A grenade fails to go off.", private=not scene.map.shows(fuse.at))
        return
    strike = attacks.launching(WeaponStrike("", ""), grenade)
    attacks.spread_smoke(scene, strike, fuse.at)
    blasts.go_off(
        scene, grenade.name, fuse.at, strike.blast, partial(explode, attacks.gear, scene, None, strike)
    )


def _live_grenade(book: Book, scene: fs.Scene, fuse: fs.Effect | fs.Area) -> Weapon | None:
    """An own grenade's description is lost with its thrower."""
    thrower = scene.characters.get(fuse.source)
    return (with_own(book, thrower) if thrower else book).weapons.get(fuse.item)


def knock_out(scene: fs.Scene, target: fs.Fighter, dice: str, how: str) -> None:
    lasts = fs.quantity(fs.hits.stun(scene, target, dice, "Unconscious", stances.UNCONSCIOUS), "turns")
    if target.stranger:
        scene.say(f"{target.name} {how}.", target, secret=f"It lasts {lasts}.")
    else:
        scene.say(f"{target.name} {how} for {lasts}.", target)


def afflict(scene: fs.Scene, target: fs.Fighter, dose: fs.Affliction) -> None:
    if target.immune(dose.kind):
        scene.say(f"{target.name} is unaffected.", target)
    else:
        fs.hits.afflict(scene, target, dose, scale=1 if dose.kind == "poison" else HOURS_A_PERIOD)


def _avoids(scene: fs.Scene, target: fs.Fighter, strike: WeaponStrike, passed: str, failed: str) -> bool:
    ability = chances.avoid_with(strike)
    if ability == "RS" and not scene.able(target):
        return False
    check = chances.ability_check(target, ability)
    return scene.check(target, check, f"{target.name} {passed}.", f"{target.name} {failed}.")


def _grenade(scene: fs.Scene, target: fs.Fighter, strike: WeaponStrike, record: Weapon) -> None:
    def lasts() -> int:
        return roll(record.effect_turns or "1", scene.roller).total

    if record.poison and not _avoids(scene, target, strike, "resists the gas", "breathes the gas"):
        strength, turns = record.poison
        afflict(scene, target, fs.Affliction(kind="poison", strength=strength, duration=turns))
    elif dice := record.burn_damage:
        # One more than it burns for, since the first count falls in the turn of the blast.
        turns = lasts()
        fire = fs.Effect(name="Burning", kind=BURNING, rounds=turns + 1, damage=dice, damage_rounds=turns)
        target.affect(fire)
        scene.say(f"{target.name} is on fire.", target)
    elif record.attack == "smoke" and not _avoids(scene, target, strike, "keeps the smoke out", "chokes"):
        penalty = record.check_penalty
        target.affect(fs.Effect(name="Choking", kind=stances.CHOKING, rounds=lasts(), check_modifier=penalty))
    elif record.attack == "tangle" and not _avoids(scene, target, strike, "leaps clear", "is tangled"):
        # One that will tear free is not out of the fight: it loses its next action.
        strong = derived.current_stamina(target.body).number > TOO_STRONG_TO_TANGLE
        turns = target.rounds_to_next_action if strong else lasts()
        target.affect(fs.Effect(name="Tangled", kind=stances.TANGLED, rounds=turns, out=not strong))
