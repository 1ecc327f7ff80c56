"""A Star Frontiers combatant, as the forecast sees it."""

from collections.abc import Iterator
from functools import lru_cache, partial

from farstar import plugin as fs
from farstar.plugin import profiles
from farstar.systems.frontier.characters import states
from farstar.systems.frontier.characters.attacks import attack_check
from farstar.systems.frontier.combat import chances, defences, hits, stances
from farstar.systems.frontier.combat.attacks import FrontierAttacks
from farstar.systems.frontier.opponents import stats
from farstar.systems.frontier_shared.book import Book
from farstar.systems.frontier_shared.characters import ailments, supplies
from farstar.systems.frontier_shared.characters.item_kinds import with_own
from farstar.systems.frontier_shared.combat import forecast, rage
from farstar.systems.frontier_shared.combat.strikes import WeaponStrike, stun_proof
from farstar.systems.frontier_shared.combat.weapons import PACK

SUIT = "suit"
_PLAIN = "Nobody takes careful aim, dodges, defends, wrestles or fires two weapons."


def profile(attacks: FrontierAttacks, fighter: fs.Fighter, drain_every: int) -> profiles.Profile:
    book, body, strikes = attacks.gear, fighter.body, attacks.strikes(fighter)
    suit, screen = (supplies.worn(book, body, slot) for slot in ("suit", "screen"))
    drains = screen.seu_per_minute if screen and supplies.reserve(book, body, screen) else 0
    walk, run = stats.paces(book, fighter)
    (strength, turns), rages = ailments.poison(body), rage.untried(book, fighter)
    return fs.profile_of(
        attacks,
        fighter,
        filter(forecast.followed, strikes),
        partial(_blow, attacks),
        stores={PACK: supplies.charge(book, body), SUIT: supplies.reserve(book, body, suit) if suit else 0},
        wounded_at=chances.wounded_at(fighter),
        walk=walk,
        run=run,
        boost=min(rage.chance(fighter).number / 100, 1) if rages else 0.0,
        poison=(strength, 0 if states.preserved(body) else turns),
        drain=(PACK, drains, drain_every) if drains else None,
        tactics=(_PLAIN, *forecast.tactics(strikes, rages)),
        left_out=_left_out(book, fighter, strikes),
    )


@lru_cache(maxsize=1024)
def _hitting(number: int) -> frozenset[int]:
    return frozenset(filter(attack_check(fs.Value("attack", "Attack", number)).succeeds, range(1, 101)))


def _faces(
    book: Book, fighter: fs.Fighter, strike: WeaponStrike, target: fs.Fighter, gap: int, situation: int
) -> frozenset[int]:
    """The rolls that hit, by asking the tracker's own rule about stand-ins who are in this situation."""
    # The rule reads `together` in place of present wounds.
    wounds = chances.wounded_at(fighter) if situation & profiles.WOUNDED else 0
    actor = fighter.but(position=0, stance=stances.lasting(fighter), together=wounds)
    if situation & profiles.BOOSTED:
        actor.affect(stances.RAGE)
    stance = "running" if situation & profiles.TARGET_MOVED else stances.lasting(target)
    other = target.but(position=gap, stance=stance)
    return _hitting(chances.to_hit(book, actor, strike, [other], fs.Picked([other], {}))[0].target.number)


def _blow(
    attacks: FrontierAttacks, fighter: fs.Fighter, plain: WeaponStrike, target: fs.Fighter, gap: int
) -> profiles.Blow:
    book, strike, record = attacks.gear, attacks.at(plain, gap), plain.payload
    matters = profiles.WOUNDED | (profiles.BOOSTED if strike.melee else profiles.TARGET_MOVED)
    faces = profiles.by_situation(matters, partial(_faces, book, fighter, strike, target, gap))
    proof = strike.stuns and stun_proof(book, target, strike)
    knocks = frozenset() if proof else chances.knockout_rolls(book, strike, target)
    save, damage = _save(target, chances.avoid_with(strike)), profiles.spread(strike.damage)
    if record and record.avoid_halves:
        damage = profiles.changed(damage, lambda amount: amount // 2, save.at(0))
    tangles = strike.kind == "tangle" and target.body.score("STA") <= hits.TOO_STRONG_TO_TANGLE
    stuns = (strike.stuns and not proof) or tangles
    gas = record.poison if record and not target.immune("poison") else None
    return profiles.Blow(
        hit=tuple(len(rolls) / 100 for rolls in faces),
        knockout=tuple(len(rolls & knocks) / len(rolls) for rolls in faces),
        damage=damage,
        shields=tuple(_shields(book, target, strike)),
        stuns=stuns,
        poison=gas or fs.hits.venom(target, strike),
        save=save,
        lasts=profiles.spread((stuns and record and record.effect_turns) or hits.STUN_TURNS),
    )


def _shields(book: Book, target: fs.Fighter, strike: WeaponStrike) -> Iterator[profiles.Shield]:
    for guard in defences.against(book, target, strike):
        if not guard.defense:
            yield profiles.Shield(guard.soak)
        elif guard.reserve:
            yield profiles.Shield(guard.soak, PACK if guard.defense.slot == "screen" else SUIT)


def _save(target: fs.Fighter, ability: str) -> profiles.Save:
    check, per_wound = chances.ability_check(target, ability), 1 if ability == "STA" else 0
    unhurt = check.target.number + target.health.lost * per_wound
    return profiles.Save(unhurt / 100, per_wound / 100, len(check.passes) / 100, 1 - len(check.fails) / 100)


def _left_out(book: Book, fighter: fs.Fighter, strikes: list[WeaponStrike]) -> Iterator[str]:
    yield from forecast.left_out(fighter, strikes)
    for strike in strikes:
        if strike.natural and strike.natural.merges:
            yield f"Joining {{name}}'s {strike.name.lower()} into one shot."
        if strike.natural and strike.kind == "fire":
            yield f"Being left helpless by burns from {{name}}'s {strike.name.lower()}."
    defenses = with_own(book, fighter.body).defenses
    if sum(n for key, n in fighter.body.carried.items() if key in defenses and defenses[key].wear) > 1:
        yield "The spare suit carried by {name}."
    if fighter.state.cover != fighter.body.choices.get("cover", "none"):
        yield "Losing cover by moving, for {name}."
