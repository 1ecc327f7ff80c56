"""A Star Frontiers combatant, as the forecast sees it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache, partial

from farstar.combat import profiles
from farstar.combat.forecast.describing import counted, plural, unfollowed
from farstar.combat.model.fight import Effect
from farstar.combat.profiles import Attack, Blow, Profile, Save, Shield, Supply, changed, spread
from farstar.combat.scene import Fighter
from farstar.rules.values import Value
from farstar.systems.frontier.characters import attacks, states
from farstar.systems.frontier.combat import chances, hits
from farstar.systems.frontier.combat.guards import guards, stun_proof
from farstar.systems.frontier.combat.strikes import REACH, STUN_TURNS, USUAL_DIAL, Strike, strikes, uses_left
from farstar.systems.frontier.opponents import stats
from farstar.systems.frontier_shared.book import Book
from farstar.systems.frontier_shared.characters import supplies
from farstar.systems.frontier_shared.characters.item_kinds import with_own
from farstar.systems.frontier_shared.combat import forecast_weapons as armed
from farstar.systems.frontier_shared.combat import rage
from farstar.systems.frontier_shared.combat.forecast_weapons import PACK

SUIT = "suit"
_PLAIN = "Nobody takes careful aim, dodges, defends, wrestles or fires two weapons."
_RAGE = Effect(name="Battle rage", kind=chances.RAGING)


def profile(book: Book, fighter: Fighter, drain_every: int) -> Profile:
    body, every = fighter.body, strikes(book, fighter)
    suit, screen = (supplies.worn(book, body, slot) for slot in ("suit", "screen"))
    stores = {PACK: supplies.charge(book, body), SUIT: supplies.reserve(book, body, suit) if suit else 0}
    used = [strike for strike in every if not armed.unused(strike.weapon, strike.melee)]
    rages = stats.gifted(book, fighter, "battle-rage") and not rage.tried(fighter)
    found = tuple(attack for strike in used for attack in _attacks(book, fighter, strike, stores))
    walk, run = stats.paces(book, fighter)
    drains = screen.seu_per_minute if screen and supplies.reserve(book, body, screen) else 0
    poisoned = 0 if states.preserved(body) else body.count(states.POISON)
    return Profile(
        health=body.score("STA"),
        attacks=found,
        stores=stores,
        wounded_at=chances.wounded_at(fighter),
        walk=walk,
        run=run,
        contact=REACH,
        rage=min(rage.chance(fighter).number / 100, 1) if rages else 0.0,
        poison=(body.count(states.strength(states.POISON)), poisoned),
        drain=(PACK, drains, drain_every) if drains else None,
        tactics=(_PLAIN, *armed.tactics((one.weapon for one in used), USUAL_DIAL), *[armed.RAGES] * rages),
        left_out=tuple(_left_out(book, fighter, every)),
    )


def _attacks(book: Book, fighter: Fighter, plain: Strike, stores: dict[str, int]) -> Iterator[Attack]:
    edges = (plain.reach,) if plain.melee else tuple(sorted({edge for edge in plain.ranges if edge}))
    for seu in armed.dials(plain.weapon, USUAL_DIAL) if edges else ():
        strike = plain.dialled(seu) if seu else plain
        yield Attack(
            strike.id,
            strike.name,
            edges,
            partial(_blow, book, fighter, strike),
            strike.melee,
            strike.rate,
            _supply(book, fighter, strike, stores),
            natural=plain.natural,
            settings={"seu": seu} if seu else {},
        )


def _supply(book: Book, fighter: Fighter, strike: Strike, stores: dict[str, int]) -> Supply | None:
    if strike.weapon and strike.cost:
        return armed.feed(book, fighter.body, strike.weapon, strike.cost, strike.melee, stores)
    left = uses_left(book, fighter, strike)
    return None if left is None else counted(plural(strike.name), left, stores)


@lru_cache(maxsize=1024)
def _hitting(number: int) -> frozenset[int]:
    check = attacks.attack_check(Value("attack", "Attack", number))
    return frozenset(filter(check.succeeds, range(1, 101)))


def _faces(
    book: Book, fighter: Fighter, strike: Strike, target: Fighter, gap: int, mood: int
) -> frozenset[int]:
    """The rolls that hit, by asking the tracker's own rule about stand-ins who are in this mood."""
    body = fighter.body.model_copy(update={"counters": dict(fighter.body.counters)})
    supplies.put(body, "wounds", (chances.wounded_at(fighter) or 0) * bool(mood & profiles.WOUNDED))
    actor, other = replace(fighter, body=body), replace(target)
    actor.set(position=0, stance=_settled(fighter))
    if mood & profiles.RAGING:
        actor.affect(_RAGE)
    other.set(position=gap, stance="running" if mood & profiles.TARGET_MOVED else _settled(target))
    return _hitting(chances.to_hit(book, actor, strike, [other])[0].target.number)


def _settled(fighter: Fighter) -> str:
    """Its stance once any pace taken for one turn has lapsed."""
    return "walking" if f"pace:{fighter.state.stance}" in fighter.state.memo else fighter.state.stance


def _blow(book: Book, fighter: Fighter, strike: Strike, target: Fighter, gap: int) -> Blow:
    strike = strike if strike.melee else strike.at(gap)
    record, affliction = strike.effects, strike.natural and strike.natural.affliction
    matters = profiles.WOUNDED | (profiles.RAGING if strike.melee else profiles.TARGET_MOVED)
    hitting = {
        m: _faces(book, fighter, strike, target, gap, m) for m in profiles.SITUATIONS if m & matters == m
    }
    faces = [hitting[mood & matters] for mood in profiles.SITUATIONS]
    proof = strike.stuns and stun_proof(book, target, strike)
    knocks = frozenset() if proof else chances.knockout_rolls(book, strike, target)
    save, damage = _save(target, chances.avoid_with(strike)), spread(strike.damage)
    if record and record.avoid_halves:
        damage = changed(damage, lambda amount: amount // 2, save.at(0))
    poison = (record and record.poison) or (0, 0)
    if affliction and affliction.kind == "poison":
        poison = affliction.strength, affliction.duration
    tangles = "tangle" in strike.tags and target.body.score("STA") <= hits.TOO_STRONG_TO_TANGLE
    stuns = (strike.stuns and not proof) or tangles
    return Blow(
        hit=tuple(len(rolls) / 100 for rolls in faces),
        knockout=tuple(len(rolls & knocks) / len(rolls) for rolls in faces),
        damage=damage,
        shields=tuple(_shields(book, target, strike)),
        stuns=stuns,
        poison=(0, 0) if stats.immune(target, "poison") else poison,
        save=save,
        lasts=spread((stuns and record and record.effect_turns) or STUN_TURNS),
    )


def _shields(book: Book, target: Fighter, strike: Strike) -> Iterator[Shield]:
    for guard in guards(book, target, strike):
        if not guard.defense:
            yield Shield(guard.soak)
        elif guard.reserve:
            yield Shield(guard.soak, PACK if guard.defense.slot == "screen" else SUIT)


def _save(target: Fighter, ability: str) -> Save:
    check = chances.ability_check(target, ability)
    wearing = ability == "STA"
    unhurt = check.target.number + target.body.count("wounds") * wearing
    return Save(unhurt / 100, wearing / 100, len(check.passes) / 100, 1 - len(check.fails) / 100)


def _left_out(book: Book, fighter: Fighter, every: list[Strike]) -> Iterator[str]:
    yield from armed.left_out((one.weapon, one.melee) for one in every)
    yield from unfollowed(fighter)
    for strike in every:
        if strike.natural and strike.natural.merges:
            yield f"Joining {{name}}'s {strike.name.lower()} into one shot."
        if strike.natural and "fire" in strike.tags:
            yield f"Being left helpless by burns from {{name}}'s {strike.name.lower()}."
    defenses = with_own(book, fighter.body).defenses
    suits = (n for key, n in fighter.body.carried.items() if (one := defenses.get(key)) and one.wear)
    if sum(suits) > 1:
        yield "The spare suit carried by {name}."
    if fighter.state.cover != fighter.body.choices.get("cover", "none"):
        yield "Losing cover by moving, for {name}."
