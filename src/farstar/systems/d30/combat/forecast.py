"""A D30 combatant, as the forecast sees it."""

from functools import partial

from farstar import plugin as fs
from farstar.plugin import profiles
from farstar.systems.d30.book import Book
from farstar.systems.d30.characters import states
from farstar.systems.d30.combat import chances
from farstar.systems.d30.combat.attacks import USUAL_POINTS, D30Attacks


def profile(attacks: D30Attacks, fighter: fs.Fighter, pace: int) -> profiles.Profile:
    strikes, left_out = attacks.strikes(fighter), list(fs.unfollowed(fighter))
    tactics = ["Nobody stays on guard, and whoever goes into shock has fallen."]
    if any(strike.cost for strike in strikes):
        tactics.append(f"A mind attack takes {USUAL_POINTS} psionic points, or what is left.")
    if fighter.state.cover in chances.COVER and pace:
        left_out.append("A slight change in rolling with blows, once {name} leaves cover.")
    return fs.profile_of(
        attacks,
        fighter,
        strikes,
        partial(_blow, attacks.book),
        run=pace,
        leaves_cover=True,
        poison=(fighter.body.count(states.POISON_STRENGTH), fighter.body.count(states.POISON)),
        tactics=tuple(tactics),
        left_out=left_out,
    )


def _landing(book: Book, fighter: fs.Fighter, strike: fs.Strike, target: fs.Fighter) -> tuple[float, float]:
    """The chances of a hit for full damage and of one for half."""
    if strike.kind == "mind":
        return 1 - chances.save(target, "mind_save").chance, 0.0
    bonus = chances.attack_bonus(fighter, strike)
    defence = chances.defence(book, target, strike, target.cover_from(fighter))
    return chances.blow_chances(bonus.number, defence.number, chances.roll_bonus(book, target).number)


def _blow(book: Book, fighter: fs.Fighter, strike: fs.Strike, target: fs.Fighter, _gap: int) -> profiles.Blow:
    full, half = _landing(book, fighter, strike, target)
    in_the_open = sum(_landing(book, fighter, strike, target.but(cover="none")))
    hit = tuple(in_the_open if one & profiles.TARGET_MOVED else full + half for one in profiles.SITUATIONS)
    if target.immune(*strike.tags) or not full + half:
        return profiles.Blow(hit)
    damage = fs.hits.damage_spread(target, strike, halved=half / (full + half))
    steady = chances.save(target, "shock_save").chance
    if deep := chances.penetrates_at(target, strike):
        # Shock ends the fight for its victim just as losing every point would.
        all_points = target.health.pool.maximum.number
        damage = profiles.changed(damage, lambda n: max(n, all_points) if n >= deep else n, 1 - steady)
    knockout = 0.0
    if strike.stuns and not target.immune("stun"):
        knockout = 1.0 if strike.kind == "mind" else 1 - steady
    return profiles.Blow(
        hit,
        damage,
        (knockout,) * len(profiles.SITUATIONS),
        poison=fs.hits.venom(target, strike),
        save=profiles.Save(steady),
        lasts=profiles.spread(chances.STUN_ROUNDS),
    )
