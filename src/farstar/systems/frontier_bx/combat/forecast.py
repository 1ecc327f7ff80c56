"""A B/X combatant, as the forecast sees it."""

from functools import partial

from farstar import plugin as fs
from farstar.plugin import profiles
from farstar.systems.frontier_bx.book import Book
from farstar.systems.frontier_bx.combat import chances, hits
from farstar.systems.frontier_bx.combat.attacks import BXAttacks
from farstar.systems.frontier_shared.characters import ailments, supplies
from farstar.systems.frontier_shared.combat import forecast, rage
from farstar.systems.frontier_shared.combat.strikes import WeaponStrike, stun_proof


def profile(attacks: BXAttacks, fighter: fs.Fighter, pace: int) -> profiles.Profile:
    strikes, rages = attacks.strikes(fighter), rage.untried(attacks.gear, fighter)
    used, left_out = list(filter(forecast.followed, strikes)), list(forecast.left_out(fighter, strikes))
    if fighter.state.cover == "full":
        left_out.append("Full cover, which counts as hard cover for {name}.")
    powered = any(strike.weapon and strike.weapon.powered for strike in used)
    if powered and supplies.worn(attacks.gear, fighter.body, "screen"):
        left_out.append("A screen failing when its pack is fired dry, for {name}.")
    return fs.profile_of(
        attacks,
        fighter,
        used,
        partial(_blow, attacks),
        run=pace,
        leaves_cover=True,
        boost=fs.Check(rage.chance(fighter)).chance if rages else 0.0,
        poison=ailments.poison(fighter.body),
        tactics=tuple(forecast.tactics(strikes, rages)),
        left_out=left_out,
    )


def _hit(
    book: Book, fighter: fs.Fighter, strike: WeaponStrike, target: fs.Fighter, gap: int, situation: int
) -> float:
    actor = fighter.but(position=0)
    if situation & profiles.BOOSTED:
        actor.affect(chances.RAGE)
    cover = "none" if situation & profiles.TARGET_MOVED else target.state.cover.replace("full", "hard")
    return chances.to_hit(book, actor, strike, target.but(position=gap, cover=cover)).odds


def _blow(
    attacks: BXAttacks, fighter: fs.Fighter, plain: WeaponStrike, target: fs.Fighter, gap: int
) -> profiles.Blow:
    book, strike, record = attacks.book, attacks.at(plain, gap), plain.payload
    matters = profiles.BOOSTED if strike.melee else profiles.TARGET_MOVED
    hit = profiles.by_situation(matters, partial(_hit, book, fighter, strike, target, gap))
    if chances.proof(book, target, strike):
        return profiles.Blow(hit)
    saves, lasts = chances.save(book, target, chances.save_against(strike)).chance, chances.STUN_ROUNDS
    stunned = 0.0 if stun_proof(book.frontier, target, strike) else 1 - saves
    knockout = [stunned if strike.stuns else 0.0 for _ in hit]
    if strike.martial_arts and chances.of_the_four_races(book, target):
        # Only on a natural 20.
        knockout = [stunned / 20 / chance for chance in hit]
    if strike.blast and strike.kind == "tangle" and target.body.scores.get("hit-dice", 0) < hits.HUGE:
        lasts, knockout = str(hits.TANGLE_ROUNDS), [1 - saves for _ in hit]
    return profiles.Blow(
        hit,
        fs.hits.damage_spread(target, strike, halved=saves if strike.blast else 0.0),
        tuple(knockout),
        poison=(hits.GAS_DAMAGE, record.poison[1])
        if record and record.poison
        else fs.hits.venom(target, strike),
        save=profiles.Save(chances.save(book, target, chances.POISON).chance),
        lasts=profiles.spread(lasts),
    )
