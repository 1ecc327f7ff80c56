"""A B/X combatant, as the forecast sees it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from farstar.combat.forecast.describing import counted, plural, unfollowed
from farstar.combat.model.fight import Effect
from farstar.combat.movement import REACH
from farstar.combat.profiles import (
    RAGING,
    SITUATIONS,
    TARGET_MOVED,
    Attack,
    Blow,
    Profile,
    Save,
    changed,
    spread,
)
from farstar.combat.scene import Fighter
from farstar.rules.checks import Check
from farstar.systems.frontier_bx.book import Book
from farstar.systems.frontier_bx.characters import states
from farstar.systems.frontier_bx.combat import chances, hits
from farstar.systems.frontier_bx.combat.strikes import USUAL_DIAL, Strike, strikes, uses_left
from farstar.systems.frontier_bx.opponents import stats
from farstar.systems.frontier_shared.characters import supplies
from farstar.systems.frontier_shared.combat import forecast_weapons as armed
from farstar.systems.frontier_shared.combat import rage

_RAGE = Effect(name="Battle rage", kind=chances.RAGING)


def profile(book: Book, fighter: Fighter) -> Profile:
    body, every, pace = fighter.body, strikes(book, fighter), stats.pace(book, fighter)
    stores: dict[str, int] = {}
    used = [strike for strike in every if not armed.unused(strike.weapon, strike.melee)]
    found = tuple(attack for strike in used for attack in _attacks(book, fighter, strike, stores))
    rages = stats.gifted(book, fighter, "battle-rage") and not rage.tried(fighter)
    left_out = [*armed.left_out((one.weapon, one.melee) for one in every), *unfollowed(fighter)]
    left_out += ["Full cover, which counts as hard cover for {name}."] * (fighter.state.cover == "full")
    if supplies.worn(book.frontier, body, "screen") and any(
        one.weapon and one.weapon.powered for one in used
    ):
        left_out.append("A screen failing when its pack is fired dry, for {name}.")
    return Profile(
        health=stats.hit_points(book, fighter).number,
        attacks=found,
        stores=stores,
        run=pace,
        contact=REACH,
        leaves_cover=True,
        rage=Check(rage.chance(fighter)).chance if rages else 0.0,
        poison=(body.count(states.strength(states.POISON)), body.count(states.POISON)),
        tactics=(*armed.tactics((one.weapon for one in used), USUAL_DIAL), *[armed.RAGES] * rages),
        left_out=tuple(left_out),
    )


def _attacks(book: Book, fighter: Fighter, plain: Strike, stores: dict[str, int]) -> Iterator[Attack]:
    edges = (plain.reach,) if plain.melee else tuple(sorted({edge for edge in plain.ranges if edge}))
    for seu in armed.dials(plain.weapon, USUAL_DIAL) if edges else ():
        strike, left = plain.dialled(book, seu) if seu else plain, uses_left(book, fighter, plain)
        supply = None
        if strike.weapon and strike.cost:
            supply = armed.feed(book.frontier, fighter.body, strike.weapon, strike.cost, strike.melee, stores)
        elif left is not None:
            supply = counted(plural(strike.name), left, stores)
        yield Attack(
            strike.id,
            strike.name,
            edges,
            partial(_blow, book, fighter, strike),
            strike.melee,
            strike.rate,
            supply,
            natural=strike.natural,
            settings={"seu": seu} if seu else {},
        )


def _hit(book: Book, fighter: Fighter, strike: Strike, target: Fighter, gap: int, mood: int) -> float:
    actor, other = replace(fighter), replace(target)
    if mood & RAGING:
        actor.affect(_RAGE)
    other.set(cover="none" if mood & TARGET_MOVED else target.state.cover.replace("full", "hard"))
    return chances.to_hit(book, actor, strike, other, distance=gap)[0].chance


def _blow(book: Book, fighter: Fighter, strike: Strike, target: Fighter, gap: int) -> Blow:
    strike, matters = (strike, RAGING) if strike.melee else (strike.at(book, gap), TARGET_MOVED)
    by_mood = {mood: _hit(book, fighter, strike, target, gap, mood) for mood in (0, matters)}
    hit = tuple(by_mood[mood & matters] for mood in SITUATIONS)
    if chances.proof(book, target, strike):
        return Blow(hit)
    saves = chances.save(book, target, chances.save_against(strike)).chance
    damage = spread(strike.damage)
    if strike.damage:
        # A hit does at least 1, so halving first and then applying the rest comes to the same.
        damage = changed(damage, lambda rolled: rolled // 2, saves * bool(strike.blast))
        damage = changed(damage, partial(chances.damage_taken, target, strike))
    lasts, stuns = chances.STUN_ROUNDS, (1 - saves) * (not chances.stun_proof(book, target, strike))
    knockout = [stuns * strike.stuns] * len(SITUATIONS)
    if strike.nerve and chances.has_nerves(book, target):
        knockout = [stuns / 20 / chance for chance in hit]
    if strike.blast and strike.kind == "tangle" and target.body.scores.get("hit-dice", 0) < hits.HUGE:
        lasts, knockout = str(hits.TANGLE_ROUNDS), [1 - saves] * len(SITUATIONS)
    return Blow(
        hit,
        damage,
        tuple(knockout),
        poison=_poison(strike, target),
        save=Save(chances.save(book, target, chances.POISON).chance),
        lasts=spread(lasts),
    )


def _poison(strike: Strike, target: Fighter) -> tuple[int, int]:
    if strike.effects and strike.effects.poison:
        return hits.GAS_DAMAGE, strike.effects.poison[1]
    ill = strike.natural and strike.natural.affliction
    takes = ill and ill.kind == "poison" and not stats.immune(target, "poison")
    return (ill.strength, ill.duration) if ill and takes else (0, 0)
