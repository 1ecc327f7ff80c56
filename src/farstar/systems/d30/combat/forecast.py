"""A D30 combatant, as the forecast sees it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from farstar.combat.forecast.describing import counted, plural, unfollowed
from farstar.combat.movement import REACH
from farstar.combat.profiles import SITUATIONS, TARGET_MOVED, Attack, Blow, Profile, Save, changed, spread
from farstar.combat.scene import Fighter
from farstar.systems.d30.book import Book
from farstar.systems.d30.characters import states
from farstar.systems.d30.characters.item_kinds import gear_of
from farstar.systems.d30.combat import chances
from farstar.systems.d30.combat.strikes import USUAL_POINTS, Strike, psionic_points, strikes, uses_left
from farstar.systems.d30.opponents import stats


def profile(book: Book, fighter: Fighter) -> Profile:
    body, every = fighter.body, strikes(book, fighter)
    stores: dict[str, int] = {}
    found = tuple(attack for strike in every for attack in _attacks(book, fighter, strike, stores))
    tactics = ["Nobody stays on guard, and whoever goes into shock has fallen."]
    if any(strike.points for strike in every):
        tactics.append(f"A mind attack takes {USUAL_POINTS} psionic points, or what is left.")
    left_out = list(unfollowed(fighter))
    if fighter.state.cover in chances.COVER and stats.pace(fighter):
        left_out.append("A slight change in rolling with blows, once {name} leaves cover.")
    return Profile(
        health=stats.lsp(book, fighter).number,
        attacks=found,
        stores=stores,
        run=stats.pace(fighter),
        contact=REACH,
        leaves_cover=True,
        poison=(body.count(states.POISON_STRENGTH), body.count(states.POISON)),
        tactics=tuple(tactics),
        left_out=tuple(left_out),
    )


def _attacks(book: Book, fighter: Fighter, plain: Strike, stores: dict[str, int]) -> Iterator[Attack]:
    for points in range(plain.points, 0, -1) or [0]:
        strike, left, supply = (
            plain.powered(points) if points else plain,
            uses_left(book, fighter, plain),
            None,
        )
        if points:
            supply = counted("psionic points", psionic_points(fighter), stores, points)
        elif left is not None:
            ammo = gear_of(book, fighter.body).get(strike.ammo)
            label = f"shots ({ammo.name})" if ammo else plural(strike.name)
            supply = counted(label.lower(), left, stores)
        yield Attack(
            strike.id,
            strike.name,
            (strike.reach,),
            partial(_blow, book, fighter, strike),
            strike.melee,
            strike.rate,
            supply,
            natural=strike.natural,
            settings={"points": points} if points else {},
        )


def _landing(book: Book, fighter: Fighter, strike: Strike, target: Fighter) -> tuple[float, float]:
    """The chances of a hit for full damage and of one for half."""
    if strike.mind:
        return 1 - chances.save(target, "mind_save").chance, 0.0
    bonuses = chances.attack_bonus(fighter, strike), chances.defence(book, target, strike)
    return chances.blow_chances(bonuses[0].number, bonuses[1].number, chances.roll_bonus(book, target).number)


def _blow(book: Book, fighter: Fighter, strike: Strike, target: Fighter, _gap: int) -> Blow:
    exposed = replace(target)
    exposed.set(cover="none")
    (full, half), in_the_open = (_landing(book, fighter, strike, one) for one in (target, exposed))
    hit = tuple(sum(in_the_open) if mood & TARGET_MOVED else full + half for mood in SITUATIONS)
    if stats.immune(target, *strike.tags) or not full + half:
        return Blow(hit)
    damage, steady = spread(strike.damage), chances.save(target, "shock_save").chance
    if strike.damage:
        # A hit does at least 1, so halving first and then applying the rest comes to the same.
        damage = changed(damage, lambda rolled: rolled // 2, half / (full + half))
        damage = changed(damage, partial(chances.damage_taken, target, strike))
    if deep := chances.penetrates_at(book, target, strike):
        # Shock ends the fight for its victim just as losing every point would.
        every_point = stats.lsp(book, target).number
        damage = changed(damage, lambda points: max(points, every_point * (points >= deep)), 1 - steady)
    natural = strike.natural
    stuns = bool(natural and natural.stuns) and not stats.immune(target, "stun")
    ill = natural.affliction if natural and not stats.immune(target, "poison") else None
    return Blow(
        hit,
        damage,
        (stuns * (1.0 if strike.mind else 1 - steady),) * len(SITUATIONS),
        poison=(ill.strength, ill.duration) if ill else (0, 0),
        save=Save(steady),
        lasts=spread(chances.STUN_ROUNDS),
    )
