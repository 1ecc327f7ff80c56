"""Attacks as manoeuvres: their settings, what forbids them, and the roll to hit."""

from collections.abc import Iterator
from functools import partial

from farstar.combat.attacks import naturals
from farstar.combat.movement import Mover
from farstar.combat.offers import Manoeuvre, Offer, Picked, Plan, Setting, choice, number, options, switch
from farstar.combat.scene import Fighter, Scene, rolled
from farstar.errors import RuleError
from farstar.rules.checks import Check
from farstar.rules.names import quantity
from farstar.rules.values import Term, Value
from farstar.systems.frontier_bx.book import Book
from farstar.systems.frontier_bx.characters.attacks import PERCENT_A_FACE
from farstar.systems.frontier_bx.combat import chances, hits
from farstar.systems.frontier_bx.combat.strikes import USUAL_DIAL, Strike, strikes, uses_left
from farstar.systems.frontier_bx.damage import gear_book
from farstar.systems.frontier_bx.opponents import stats
from farstar.systems.frontier_shared.characters import supplies

MOST_IN_BLAST = 12
UNSTEADY = -4


def feet(book: Book, scene: Scene, actor: Fighter) -> Mover:
    return Mover(scene, actor, stats.pace(book, actor), leaves=(chances.SMOKE,))


def offers(book: Book, scene: Scene, actor: Fighter) -> Iterator[Offer]:
    targets = options(scene.targets(actor))
    for strike in strikes(book, actor):
        launcher = strike.weapon and strike.weapon.fires_grenades
        manoeuvre = Manoeuvre(
            strike.id,
            strike.name,
            "attack",
            targets,
            MOST_IN_BLAST if strike.blast or launcher else 1,
            tuple(_settings(book, actor, strike)),
            note=_note(book, actor, strike),
            barred=_barred(book, scene, actor, strike),
            free=bool(strike.natural and strike.natural.extra),
            continues=bool(actor.used(strike.id)),
        )
        yield Offer(manoeuvre, partial(_plan, book, scene, actor, strike))


def _grenades(book: Book, actor: Fighter) -> dict[str, str]:
    weapons = gear_book(book, actor.body).weapons
    return {key: w.name for key in actor.body.carried if (w := weapons.get(key)) and w.grenade}


def _settings(book: Book, actor: Fighter, strike: Strike) -> Iterator[Setting]:
    weapon, body = strike.weapon, actor.body
    if weapon and weapon.dial:
        low, high = weapon.dial
        most = max(supplies.loaded(book.frontier, body, weapon), supplies.charge(book.frontier, body))
        usual = max(min(actor.state.memo.get(f"dial:{strike.id}", USUAL_DIAL), most, high), low)
        yield number("seu", "SEU a shot", usual, low, high, common=True)
    if weapon and weapon.fires_grenades and (grenades := _grenades(book, actor)):
        yield choice("grenade", "Grenade", grenades, common=True)
    if weapon and weapon.stun == "option":
        yield switch("stun", "Set to stun", common=True)
    if strike.rate > 1:
        left = max(strike.rate - actor.used(strike.id), 1)
        yield number("shots", "Attacks", left, 1, left, common=True)
    if not strike.melee:
        yield switch("unsteady", "Unsteady footing")
    if stats.gifted(book, actor, "night-vision") and "sungoggles" not in body.carried:
        yield switch("bright-light", "Bright light")
    yield number("modifier", "Other modifier", 0, -20, 20)


def _note(book: Book, actor: Fighter, strike: Strike) -> str:
    if strike.weapon and strike.cost:
        ready = supplies.shots_ready(book.frontier, actor.body, strike.weapon, 1)
        return quantity(ready, supplies.unit(strike.weapon))
    return "" if (left := uses_left(book, actor, strike)) is None else f"{left} left"


def _barred(book: Book, scene: Scene, actor: Fighter, strike: Strike) -> str:
    if not strike.melee and actor.state.cover == "full":
        return f"{actor.name} cannot shoot from behind full cover."
    if strike.natural:
        return naturals.barred(scene, actor, strike.id, strike.natural)
    if strike.weapon and strike.weapon.fires_grenades and not _grenades(book, actor):
        return f"{actor.name} has no grenade to launch."
    return _short(book, actor, strike)


def _short(book: Book, actor: Fighter, strike: Strike) -> str:
    if not (weapon := strike.weapon) or uses_left(book, actor, strike) != 0:
        return ""
    name, ready = weapon.name.lower(), supplies.shots_ready(book.frontier, actor.body, weapon, 1)
    if not weapon.capacity:
        return f"The {name} needs a power pack with {strike.cost} SEU."
    state = (
        f"has {quantity(ready, supplies.unit(weapon))} ready, and that takes {strike.cost}"
        if ready
        else "is empty"
    )
    return f"The {name} {state}." + " Reload." * (
        not supplies.reload_barred(book.frontier, actor.body, weapon)
    )


def _set(book: Book, actor: Fighter, strike: Strike, picked: Picked) -> Strike:
    if picked.number("seu"):
        strike = strike.dialled(book, picked.number("seu"))
    if picked.text("grenade"):
        strike = strike.launching(book, gear_book(book, actor.body).weapons[picked.text("grenade")])
    return strike.stunning(book) if picked.on("stun") else strike


def _reaches(actor: Fighter, strike: Strike, targets: list[Fighter]) -> None:
    first = targets[0]
    if strike.band(actor.distance(first)) is None:
        most = "" if strike.natural else f": it reaches {max(edge or 0 for edge in strike.ranges)} m"
        raise RuleError(f"{first.name} is out of range at {actor.distance(first)} m{most}.")
    if first.state.cover == "full":
        raise RuleError(f"{first.name} is behind full cover.")
    if far := [one for one in targets if one.distance(first) > strike.blast]:
        raise RuleError(f"{far[0].name} is more than {strike.blast} m from {first.name}, outside the blast.")


def _extras(book: Book, picked: Picked) -> list[Term]:
    dazzle = book.frontier.racial_abilities["night-vision"].dazzle // PERCENT_A_FACE
    return [
        Term(UNSTEADY * picked.on("unsteady"), "unsteady footing"),
        Term(dazzle * picked.on("bright-light"), "bright light"),
        Term(picked.number("modifier"), "modifier"),
    ]


def _plan(book: Book, scene: Scene, actor: Fighter, plain: Strike, picked: Picked) -> Plan:
    strike, target, legs = _set(book, actor, plain, picked), picked.target, feet(book, scene, actor)
    if short := _short(book, actor, strike):
        raise RuleError(short)
    step = legs.approach(target, strike.reach) if strike.melee else 0
    if not strike.melee:
        _reaches(actor, strike, picked.targets)
        strike = strike.at(book, actor.distance(target))
    check, shown = chances.to_hit(book, actor, strike, target, _extras(book, picked))
    sure = strike.melee and (scene.helpless(target) or naturals.holds(actor, target))
    count = min(picked.number("shots", 1), uses_left(book, actor, strike) or strike.rate)

    def run() -> bool:
        legs.step(step)
        if picked.number("seu"):
            actor.remember(f"dial:{strike.id}", picked.number("seu"))
        attack = partial(_attack, book, scene, actor, strike, picked.targets, None if sure else check, shown)
        naturals.volley(scene, target, count, attack)
        return naturals.more(scene, actor)

    notes = [*legs.closing(step), *[f"{count} attacks, each rolled"] * (count > 1)]
    notes += ["A helpless target cannot be missed"] * sure
    if strike.weapon and strike.cost:
        notes.append(
            f"Uses {quantity(strike.cost, supplies.unit(strike.weapon))}" + " on a hit" * strike.melee
        )
    if target.foe and not strike.blast and not sure:
        notes.append("The target's AC comes off the roll needed")
    if strike.weapon and strike.weapon.backblast:
        notes.append("Anyone right behind is caught in the backblast")
    damage = " and ".join(filter(None, (strike.damage, "stun" * strike.stuns))) or "no damage"
    return (
        Plan(run, None, None, 1.0, damage, tuple(notes))
        if sure
        else Plan(run, check, shown, None, damage, tuple(notes))
    )


def _attack(
    book: Book,
    scene: Scene,
    actor: Fighter,
    strike: Strike,
    targets: list[Fighter],
    check: Check | None,
    shown: Value,
) -> None:
    result, target = check.roll(scene.roller) if check else None, targets[0]
    hit = not result or result.success
    if strike.natural:
        naturals.spend(scene, actor, strike.id, strike.natural)
    if strike.weapon and strike.cost and (hit or not strike.melee):
        supplies.spend(book.frontier, actor.body, strike.weapon, strike.cost)
    if strike.throws:
        supplies.use_up(actor.body, strike.throws)
    against = " less the target's AC" * bool(target.foe and not strike.blast)
    scene.say(
        f"{actor.name} {'hits' if hit else 'misses'} {target.name} ({strike.name.lower()}).",
        actor,
        target,
        working=[rolled(result)] if result else [],
        shown=[f"Rolled {result.roll} against {shown.working}{',' * bool(against)}{against}"]
        if result and not actor.foe
        else [],
    )
    if hit:
        hits.strike_home(book, scene, actor, strike, targets, result.roll if result else 0)
