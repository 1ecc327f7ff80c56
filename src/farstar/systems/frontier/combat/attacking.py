"""Attacks as manoeuvres: their settings, what forbids them, and the rolls."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from farstar.combat.offers import Manoeuvre, Offer, Picked, Plan, Setting, choice, number, options, switch
from farstar.combat.scene import Fighter, Scene
from farstar.errors import RuleError
from farstar.rules.names import quantity
from farstar.rules.values import Term
from farstar.systems.frontier.combat import chances, hits, moving
from farstar.systems.frontier.combat.strikes import (
    BURST_TARGETS,
    BURST_WIDTH,
    USUAL_DIAL,
    Strike,
    strikes,
    times,
    uses_left,
)
from farstar.systems.frontier.combat.volleys import WAS_HIT, Volley
from farstar.systems.frontier.opponents import stats
from farstar.systems.frontier_shared.book import Book
from farstar.systems.frontier_shared.characters import supplies
from farstar.systems.frontier_shared.characters.item_kinds import with_own

MOST_IN_BLAST = 12
MODIFIER = number("modifier", "Other modifier", 0, -200, 200)
# Keys of what a combatant has used this round.
PAIRED, WEAPONS = "two-weapons", "weapons"


def offers(book: Book, scene: Scene, actor: Fighter) -> Iterator[Offer]:
    targets, every = options(scene.targets(actor)), strikes(book, actor)
    for strike in every:
        extra = bool(strike.natural and strike.natural.extra)
        launcher = strike.weapon and strike.weapon.fires_grenades
        manoeuvre = Manoeuvre(
            strike.id,
            strike.name,
            "attack",
            targets,
            BURST_TARGETS if strike.burst else MOST_IN_BLAST if strike.blast or launcher else 1,
            tuple(_settings(book, actor, strike)),
            note=_note(book, actor, strike),
            barred=_barred(book, scene, actor, strike),
            free=extra,
            continues=bool(actor.used(strike.id)) or _second_weapon(actor, strike),
        )
        yield Offer(manoeuvre, partial(_plan, book, scene, actor, strike, every))


def _one_handed(strike: Strike) -> bool:
    weapon = strike.weapon
    return bool(weapon and weapon.ammo and not (strike.melee or weapon.long or weapon.reload_turns))


def _second_weapon(actor: Fighter, strike: Strike) -> bool:
    """Whether this would be the other gun of a pair."""
    if not (strike.weapon and actor.used(PAIRED) and actor.used(WEAPONS) == 1 and _one_handed(strike)):
        return False
    return not actor.used(f"hand:{strike.weapon.id}")


def _grenades(book: Book, actor: Fighter) -> dict[str, str]:
    weapons = with_own(book, actor.body).weapons
    return {key: w.name for key in actor.body.carried if (w := weapons.get(key)) and w.grenade}


def _settings(book: Book, actor: Fighter, strike: Strike) -> Iterator[Setting]:
    weapon, left = strike.weapon, strike.rate - actor.used(strike.id)
    if weapon and weapon.dial:
        low, high = weapon.dial
        most = max(supplies.loaded(book, actor.body, weapon), supplies.charge(book, actor.body))
        usual = max(min(actor.state.memo.get(f"dial:{strike.id}", USUAL_DIAL), most, high), low)
        if actor.used(strike.id):
            usual = low = high = actor.state.memo.get(f"dial:{strike.id}", usual)
        yield number("seu", "SEU a shot", usual, low, high, common=True)
    if weapon and weapon.fires_grenades and (grenades := _grenades(book, actor)):
        yield choice("grenade", "Grenade", grenades, common=True)
    if weapon and weapon.stun == "option":
        yield switch("stun", "Set to stun", common=True)
    if strike.rate > 1:
        yield number(
            "shots", "Blows" if strike.melee else "Shots", max(left, 1), 1, max(left, 1), common=True
        )
    if strike.natural and strike.natural.merges:
        yield switch("merge", "Join the shots into one", common=True)
    if strike.melee:
        yield switch("behind", "From behind")
    else:
        if not strike.burst and not strike.throws:
            yield switch("aim", "Careful aim: stand still, one shot", common=True)
        if strike.blast:
            yield number("timer", "Timer in turns (0 is impact)", 0, 0, 10)
        elif not strike.burst:
            yield switch("crowd", "Target is in a crowd")
        if _one_handed(strike):
            yield switch("two-weapons", "Firing two weapons")
        if weapon and not stats.gifted(book, actor, "ambidexterity"):
            yield switch("wrong-hand", "Wrong hand")
    yield MODIFIER


def _note(book: Book, actor: Fighter, strike: Strike) -> str:
    if strike.weapon and strike.cost:
        ready = supplies.shots_ready(book, actor.body, strike.weapon, 1)
        return quantity(ready, supplies.unit(strike.weapon))
    return "" if (left := uses_left(book, actor, strike)) is None else f"{left} left"


def _barred(book: Book, scene: Scene, actor: Fighter, strike: Strike) -> str:
    weapon, natural, name = strike.weapon, strike.natural, strike.name.lower()
    if hindered := moving.hindered(actor):
        return hindered
    if actor.used(strike.id) >= strike.rate:
        return f"{actor.name} has used the {name} as often as a turn allows."
    if natural and not actor.used(strike.id) and scene.round < actor.state.memo.get(f"ready:{strike.id}", 0):
        return f"The {name} is not ready again until round {actor.state.memo[f'ready:{strike.id}']}."
    if weapon and weapon.fires_grenades and not _grenades(book, actor):
        return f"{actor.name} has no grenade to launch."
    return _short(book, actor, strike.dialled(weapon.dial[0]) if weapon and weapon.dial else strike)


def _short(book: Book, actor: Fighter, strike: Strike) -> str:
    left, weapon = uses_left(book, actor, strike), strike.weapon
    if left is None or left > 0:
        return ""
    if not weapon or not strike.cost:
        return f"{actor.name} has used up the {strike.name.lower()}."
    ready = supplies.shots_ready(book, actor.body, weapon, 1)
    state = (
        f"has {quantity(ready, supplies.unit(weapon))} ready, and that takes {strike.cost}"
        if ready
        else "is empty"
    )
    if not weapon.capacity:
        return f"The {weapon.name.lower()} needs a power pack with {strike.cost} SEU."
    return f"The {weapon.name.lower()} {state}." + " Reload." * (
        not supplies.reload_barred(book, actor.body, weapon)
    )


def _set(book: Book, actor: Fighter, strike: Strike, picked: Picked) -> Strike:
    if picked.number("seu"):
        strike = strike.dialled(picked.number("seu"))
    if picked.text("grenade"):
        strike = strike.launching(with_own(book, actor.body).weapons[picked.text("grenade")])
    return strike.stunning() if picked.on("stun") else strike


def _reaches(actor: Fighter, strike: Strike, targets: list[Fighter]) -> None:
    for target in targets[:1] if strike.blast else targets:
        if strike.band(actor.distance(target)) is None:
            most = "" if strike.natural else f": it reaches {max(edge or 0 for edge in strike.ranges)} m"
            raise RuleError(f"{target.name} is out of range at {actor.distance(target)} m{most}.")
    if strike.blast and (far := [one for one in targets if one.distance(targets[0]) > strike.blast]):
        raise RuleError(
            f"{far[0].name} is more than {strike.blast} m from {targets[0].name}, outside the blast."
        )
    if strike.burst and max(one.distance(other) for one in targets for other in targets) > BURST_WIDTH:
        raise RuleError(f"A burst's targets must be within {BURST_WIDTH} m of each other.")


def _extras(book: Book, actor: Fighter, strike: Strike, picked: Picked) -> list[Term]:
    second = _second_weapon(actor, strike) or bool(actor.used(f"off-hand:{strike.id}"))
    paired = picked.on("two-weapons") or bool(actor.used(PAIRED))
    if picked.on("two-weapons") and actor.used(WEAPONS) and not actor.used(PAIRED):
        raise RuleError("Two weapons must be declared with the first shot.")
    if picked.on("aim"):
        if paired or actor.used(strike.id):
            raise RuleError("Careful aim allows only one shot in the turn.")
        if actor.used(moving.MOVED) or actor.used(WAS_HIT):
            raise RuleError(f"{actor.name} has moved or been hit this turn, and cannot take careful aim.")
    wrong = picked.on("wrong-hand") or (second and not stats.gifted(book, actor, "ambidexterity"))
    return [
        Term(chances.AIM * picked.on("aim"), "careful aim"),
        Term(-10 * paired, "two weapons"),
        Term(-10 * wrong, "wrong hand"),
        Term(picked.number("modifier"), "modifier"),
    ]


def _plan(
    book: Book, scene: Scene, actor: Fighter, plain: Strike, every: list[Strike], picked: Picked
) -> Plan:
    strike, target, targets = _set(book, actor, plain, picked), picked.target, picked.targets
    if short := _short(book, actor, strike):
        raise RuleError(short)
    approach = moving.approach(book, actor, target, strike.reach) if strike.melee else 0
    if not strike.melee:
        _reaches(actor, strike, targets)
        strike = strike.at(actor.distance(target)).spread(len(targets) if strike.burst else 1)
    steady = picked.on("aim") and actor.state.stance in ("walking", "running", "dodging")
    check, shown = chances.to_hit(
        book,
        actor,
        strike,
        targets[:1] if strike.blast else targets,
        _extras(book, actor, strike, picked),
        behind=picked.on("behind"),
        crowd=picked.on("crowd"),
        stance="still" * steady,
    )
    left = uses_left(book, actor, strike)
    shots = 1 if picked.on("aim") else picked.number("shots", 1)
    shots = shots if left is None else min(shots, left)
    each = shots if picked.on("merge") else 1
    trap = target.effect(hits.SNARED)
    sure = bool(trap and trap.source == actor.id and strike.melee)
    strike = replace(strike, damage=times(strike.damage, each))
    volley = Volley(book, scene, actor, strike, targets, None if sure else check, shown, picked)

    def run() -> bool:
        moving.step(book, scene, actor, approach)
        if steady:
            moving.take_pace(scene, actor, "still")
        moving.let_go(scene, actor)
        _mark(scene, actor, strike, picked)
        for _ in range(shots // each):
            was_out = scene.out(target)
            volley.fire(each)
            if scene.out(target) not in ("", was_out):
                break
        return not picked.on("aim") and _more(book, scene, actor, strike, every)

    notes = [f"{shots} {'blows' if strike.melee else 'shots'}, each rolled"] * (shots > each)
    notes += [f"Closes {abs(approach)} m first"] * bool(approach)
    if strike.weapon and strike.cost:
        notes.append(
            f"Uses {quantity(strike.cost, supplies.unit(strike.weapon))} a {'hit' if strike.melee else 'shot'}"
        )
    if strike.weapon and strike.weapon.backblast:
        notes.append(f"Anyone right behind takes {strike.weapon.backblast}")
    damage = " and ".join(filter(None, (strike.damage, "stun" * strike.stuns))) or "no damage"
    return Plan(
        run,
        check,
        shown,
        1.0 if sure else None,
        damage + " shared" * (strike.burst and len(targets) > 1),
        tuple(notes),
    )


def _mark(scene: Scene, actor: Fighter, strike: Strike, picked: Picked) -> None:
    if picked.number("seu"):
        actor.remember(f"dial:{strike.id}", picked.number("seu"))
    if strike.natural and strike.natural.every > 1:
        actor.remember(f"ready:{strike.id}", scene.round + strike.natural.every)
    if strike.weapon and not actor.used(strike.id):
        actor.use(f"off-hand:{strike.id}", _second_weapon(actor, strike))
        actor.use(f"hand:{strike.weapon.id}")
        actor.use(WEAPONS)
    actor.use(PAIRED, picked.on("two-weapons"))
    # Careful aim rules out moving afterwards too.
    actor.use(moving.MOVED, picked.on("aim"))


def _more(book: Book, scene: Scene, actor: Fighter, fired: Strike, every: list[Strike]) -> bool:
    """Whether the turn has attacks left in it, and anyone to use them on."""
    if all(one.side == actor.side or scene.out(one) or one.state.hidden for one in scene.fighters):
        return False
    for strike in (fired if one.id == fired.id else one for one in every):
        follows = actor.used(strike.id) or _second_weapon(actor, strike)
        spare = actor.used(strike.id) < strike.rate and uses_left(book, actor, strike) != 0
        if spare and (follows or (strike.natural and strike.natural.extra)):
            return True
    return False
