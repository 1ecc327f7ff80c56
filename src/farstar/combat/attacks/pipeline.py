"""The one way from a strike to a wound: it is offered, then planned, then made.

A game's `AttackRules` gives the roll to hit, what a hit does and its special options. Damage is reached only through
`Health`, so that what is hurt need not be a body: a shot at a thing comes this way too, with a stand-in for a target.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from farstar.combat.attacks import blasts
from farstar.combat.attacks.rules import AttackRules
from farstar.combat.attacks.strike import Attack, S, ToHit
from farstar.combat.fighter import Fighter
from farstar.combat.model.fight import Turn
from farstar.combat.movement import Mover
from farstar.combat.offers import Manoeuvre, Offer, Option, Picked, Plan, Setting
from farstar.errors import RuleError

OnThing = Callable[[Attack[Any]], None]


def offers(rules: AttackRules[S], mover: Mover) -> Iterator[Offer]:
    """A manoeuvre for each of the mover's strikes, barred ones too."""
    targets, strikes = Option.of(mover.scene.targets(mover.actor)), rules.strikes(mover.actor)
    for strike in strikes:
        manoeuvre, reach = _manoeuvre(rules, mover, strike, targets), strike.reach if strike.melee else None
        yield Offer(manoeuvre, partial(_plan, rules, mover, strike, strikes, None), reach)


def offers_on_thing(
    rules: AttackRules[S], mover: Mover, stand_in: Fighter, harms: Callable[[S], bool], land: OnThing
) -> Iterator[Offer]:
    """The mover's shots at a thing, with those of its ranged strikes that `harms` allows. A hit will `land`."""
    strikes = rules.strikes(mover.actor)

    def plan(strike: S, picked: Picked) -> Plan:
        return _plan(rules, mover, strike, strikes, land, replace(picked, targets=[stand_in]))

    for strike in strikes:
        if not strike.melee and harms(strike):
            manoeuvre = _manoeuvre(rules, mover, strike, ())
            yield Offer(replace(manoeuvre, most=0, square=False, when="always"), partial(plan, strike))


def _manoeuvre(rules: AttackRules[S], mover: Mover, strike: S, targets: tuple[Option, ...]) -> Manoeuvre:
    actor = mover.actor
    return Manoeuvre(
        strike.id,
        strike.name,
        "attack",
        targets,
        strike.most_targets,
        tuple(_settings(rules, actor, strike)),
        note=rules.supply_note(actor, strike),
        barred=_barred(rules, mover, strike),
        free=strike.extra,
        continues=rules.follows(actor, strike),
        square=bool(strike.blast and actor.at and not strike.melee),
    )


def _settings(rules: AttackRules[S], actor: Fighter, strike: S) -> Iterator[Setting]:
    yield from rules.weapon_settings(actor, strike)
    if strike.rate > 1:
        left = max(strike.rate - actor.made(strike.id), 1)
        yield Setting.amount("shots", rules.repeats_name(strike), left, left)
    yield from rules.situation_settings(actor, strike)


def _barred(rules: AttackRules[S], mover: Mover, strike: S) -> str:
    actor, name = mover.actor, strike.name.lower()
    if hindered := mover.hindered:
        return hindered
    if actor.made(strike.id) >= strike.rate:
        return f"{actor.name} has used the {name} as often as a {mover.scene.rules.round_name} allows."
    if barred := rules.barred(actor, strike):
        return barred
    if strike.recovering(mover.scene, actor):
        return f"The {name} is not ready again until round {actor.state.ready_in_round[strike.id]}."
    return ""


def _plan(
    rules: AttackRules[S], mover: Mover, plain: S, strikes: list[S], on_thing: OnThing | None, picked: Picked
) -> Plan:
    attack = _aim(rules, mover, rules.adjusted(mover.actor, plain, picked), picked)
    if on_thing:
        attack = replace(attack, on_thing=on_thing)
    to_hit = rules.to_hit(attack)

    def run() -> bool:
        mover.close(attack.step)
        _show_oneself(attack)
        rules.begin(attack)
        _repeat(rules, attack, to_hit)
        return _turn_stays_open(rules, attack, strikes)

    scene, mark = attack.scene, attack.mark
    caught = (
        blasts.caught(scene, mark, attack.strike.blast) if mark else attack.targets[1:] and attack.targets
    )
    notes = [*attack.sightline, *rules.notes(attack, to_hit)]
    if mark or (caught and scene.field):
        notes.append(f"Catches {', '.join(one.name for one in caught) or 'nobody in sight'}")
    return Plan(
        run,
        to_hit.check,
        to_hit.shown,
        to_hit.odds,
        rules.damage_text(attack),
        tuple(notes),
        dice=attack.strike.damage,
        path=attack.step.path,
        area=scene.map.blast(mark, attack.strike.blast) if mark else frozenset(),
        caught=tuple(one.id for one in caught),
    )


def _show_oneself(attack: Attack[S]) -> None:
    actor, rides = attack.actor, attack.scene.rides
    actor.give_itself_away()
    if key := actor.state.aboard:
        rides[key] = rides[key].model_copy(update={"opened": True})


def _aim(rules: AttackRules[S], mover: Mover, strike: S, picked: Picked) -> Attack[S]:
    """Refuses an attack that has run out, or cannot reach its targets."""
    left, shots = rules.uses_left(mover.actor, strike), picked.number("shots", 1)
    if left == 0:
        raise RuleError(rules.shortage(mover.actor, strike))
    if strike.blast and not strike.melee and mover.actor.at and (mark := picked.at or picked.target.at):
        if not mover.scene.map.ground.holds(mark):
            raise RuleError(f"{mover.actor.name} cannot see that square.")
        picked = replace(picked, targets=[mover.actor.mark(mark)])
    attack = Attack(mover, strike, picked, rolls=shots if left is None else min(shots, left))
    if strike.melee:
        return rules.aimed(replace(attack, step=mover.approach(attack.target, strike.reach)))
    for target in [attack.target] if strike.blast else attack.targets:
        rules.check_target(attack, target)
    if strike.blast:
        _check_blast(attack)
    return rules.aimed(attack)


def _check_blast(attack: Attack[S]) -> None:
    radius, unit = attack.strike.blast, attack.scene.rules.distance_unit
    for one in attack.targets:
        if one.distance(attack.target) > radius:
            away = f"more than {radius} {unit} from {attack.target.name}"
            raise RuleError(f"{one.name} is {away}, outside the blast.")


def _repeat(rules: AttackRules[S], attack: Attack[S], to_hit: ToHit) -> None:
    """The rolls stop when the target falls."""
    was_out = attack.scene.out(attack.target)
    for _ in range(attack.rolls):
        _make(rules, attack, to_hit)
        if attack.scene.out(attack.target) not in ("", was_out):
            break


def _make(rules: AttackRules[S], attack: Attack[S], to_hit: ToHit) -> None:
    """One roll to hit, its cost, and what comes of it."""
    roll = rules.roll(attack, to_hit)
    _count_use(attack)
    rules.spend(attack, roll)
    if attack.on_thing:
        if roll.hit:
            attack.on_thing(attack)
    elif mark := attack.mark:
        rules.come_down(attack, mark if roll.hit else blasts.bounce(attack, mark))
    elif roll.hit:
        rules.land(attack, roll)
    else:
        rules.miss(attack)


def _count_use(attack: Attack[S]) -> None:
    actor, strike, key = attack.actor, attack.strike, attack.strike.id
    actor.set_turn(attacks=actor.turn.attacks | {key: actor.made(key) + strike.joined})
    if strike.natural and strike.natural.shots:
        fired = actor.state.shots_fired
        actor.set(shots_fired=fired | {key: fired.get(key, 0) + strike.joined})
    if strike.natural and strike.natural.every > 1:
        ready = attack.scene.round + strike.natural.every
        actor.set(ready_in_round=actor.state.ready_in_round | {key: ready})


def _turn_stays_open(rules: AttackRules[S], attack: Attack[S], strikes: list[S]) -> bool:
    """Whether the turn has attacks left in it, and anyone to use them on."""
    scene, made = attack.scene, attack.strike
    if attack.on_thing or all(
        one.side == attack.actor.side or scene.out(one) or one.state.unknown for one in scene.fighters
    ):
        return False
    as_set = (made if strike.id == made.id else strike for strike in strikes)
    return any(rules.keeps_turn_open(attack, one) for one in as_set)


def free_attack(rules: AttackRules[S], mover: Mover, target: Fighter) -> None:
    """One blow at someone who leaves melee. It costs no action, and its dice are not the leaver's to throw."""
    scene, actor, before = mover.scene, mover.actor, mover.actor.state
    ready = (one for one in rules.strikes(actor) if one.melee and not one.recovering(scene, actor))
    usable = (one for one in ready if rules.uses_left(actor, one) != 0)
    if strike := next(usable, None):
        attack = Attack(mover, strike, Picked([target], {}))
        scene.say(f"{actor.name} gets a free attack.", actor, target)
        actor.set(turn=Turn())
        with scene.as_upkeep():
            _make(rules, attack, rules.to_hit(attack))
        actor.set(turn=before.turn, ready_in_round=before.ready_in_round)
