"""Each way that a combatant can attack, as plain numbers."""

import re
from dataclasses import dataclass, replace

from farstar.combat.attacks import naturals
from farstar.combat.model.opponent import NaturalAttack
from farstar.combat.scene import Fighter
from farstar.rules.values import Term
from farstar.systems.frontier.characters import attacks, derived
from farstar.systems.frontier.opponents import stats
from farstar.systems.frontier_shared.book import Book
from farstar.systems.frontier_shared.characters import supplies
from farstar.systems.frontier_shared.gear_records import Weapon

REACH = 2
BURST_BONUS = 20
BURST_TARGETS = 5
BURST_WIDTH = 10
USUAL_DIAL = 3
STUN_TURNS = "1d100"


@dataclass(frozen=True)
class Strike:
    """One attack. `terms` add up to its chance before wounds and the situation.

    Each use takes `cost` rounds or SEU from `weapon`, but in melee only a hit does; `throws` is an item that
    goes with it. `tags` are the kinds that defences answer to. `effects` is the record whose stun, poison or
    blast it has. `dialled`, `stunning`, `at` and `launching` give the strike as it is set.
    """

    id: str
    name: str
    terms: tuple[Term, ...]
    melee: bool
    damage: str
    tags: frozenset[str]
    rate: int = 1
    reach: int = REACH
    ranges: tuple[int | None, ...] = ()
    cost: int = 0
    throws: str = ""
    stuns: bool = False
    burst: bool = False
    blunt: bool = False
    nerve: int = 0  # Martial Arts levels, which widen the knockout.
    weapon: Weapon | None = None
    effects: Weapon | None = None
    natural: NaturalAttack | None = None

    @property
    def chance(self) -> int:
        return int(sum(term.amount for term in self.terms))

    @property
    def blast(self) -> int:
        return self.effects.blast_radius if self.effects else 0

    def band(self, distance: int) -> int | None:
        """Counted from point blank, which is 0. None is out of range."""
        return next((n for n, edge in enumerate(self.ranges) if edge and distance <= edge), None)

    def dialled(self, seu: int) -> "Strike":
        return replace(self, damage=times(self.damage, seu), cost=seu)

    def stunning(self) -> "Strike":
        return replace(self, stuns=True, damage=(self.weapon and self.weapon.stun_damage) or "")

    def at(self, distance: int) -> "Strike":
        """With the damage for this distance, which must be in range."""
        if not self.weapon or not (by_band := self.weapon.damage_by_band):
            return self
        return replace(self, damage=by_band[min(self.band(distance) or 0, len(by_band) - 1)])

    def spread(self, targets: int) -> "Strike":
        """A burst, with the damage that this many share."""
        return replace(self, damage=f"{self.damage}+{targets - 1}d10") if targets > 1 else self

    def launching(self, grenade: Weapon) -> "Strike":
        return replace(
            self,
            damage=grenade.damage or "",
            tags=_tags(grenade, False),
            stuns=grenade.stun == "always",
            throws=grenade.id,
            effects=grenade,
        )


def times(dice: str, count: int) -> str:
    """The dice of so many hits at once."""
    if count > 1 and (pool := re.fullmatch(r"(\d*)d(\d+)([+-]\d+)?", dice.replace(" ", ""))):
        bonus = f"{int(pool[3]) * count:+}" if pool[3] else ""
        return f"{int(pool[1] or 1) * count}d{pool[2]}{bonus}"
    return "+".join([dice] * count) if dice else ""


def strikes(book: Book, fighter: Fighter) -> list[Strike]:
    """Its natural attacks, then its weapons, then bare hands."""
    body, base, kind = fighter.body, stats.attack_number(fighter), stats.kind(fighter)
    own = naturals.attacks(fighter)
    found = [_natural(fighter, key, attack) for key, attack in own.items()]
    encumbered, punch = bool(stats.burden(book, fighter)), derived.punching_score(body).number
    for attack in attacks.attacks(book, body):
        chance = attacks.to_hit(book, body, attack, encumbered)
        terms = (base,) if base else tuple(term for term in chance.terms if term.label != "wounded")
        plain = Strike(attack.id, attack.name, terms, attack.melee, "", _tags(None, attack.melee))
        if attack.weapon:
            found += _armed(plain, attack.weapon, punch)
        elif kind == "robot":
            if (pairs := body.scores["limbs"] // 2) and not any(one.melee and one.natural for one in found):
                found.append(
                    replace(plain, name="Limbs", damage=stats.BODIES[body.choices["body"]][1], rate=pairs)
                )
        elif kind == "npc" or not own:
            level, rate = body.skills.get("martial-arts", 0), attacks.blows(book, body)
            found.append(replace(plain, damage=str(punch + level), rate=rate, blunt=True, nerve=level))
    return found


def uses_left(book: Book, fighter: Fighter, strike: Strike) -> int | None:
    """How often it can be used without reloading. None is without limit."""
    limits = []
    if strike.weapon and strike.cost:
        limits.append(supplies.shots_ready(book, fighter.body, strike.weapon, strike.cost))
    if strike.throws:
        limits.append(fighter.body.carried.get(strike.throws, 0))
    if strike.natural and strike.natural.shots:
        limits.append(strike.natural.shots - fighter.state.memo.get(f"shots:{strike.id}", 0))
    return min(limits, default=None)


def _tags(weapon: Weapon | None, melee: bool, kind: str = "inertia") -> frozenset[str]:
    tags = {"melee" if melee else "ranged", (weapon and weapon.attack) or kind}
    if weapon and weapon.skill in ("projectile", "gyrojet"):
        tags.add("projectile")
    if weapon and weapon.attack == "gas":
        tags.add("doze" if weapon.stun else "poison")
    return frozenset(tags)


def _armed(plain: Strike, weapon: Weapon, punch: int) -> list[Strike]:
    thrown = weapon.grenade or (weapon.melee and not plain.melee)
    single = replace(
        plain,
        damage=(weapon.damage or "") + f"+{punch}" * (plain.melee and not weapon.powered),
        tags=_tags(weapon, plain.melee),
        rate=weapon.rate,
        ranges=() if plain.melee else weapon.ranges or (),
        cost=weapon.seu or int(bool(weapon.ammo)),
        throws=weapon.id * thrown,
        stuns=weapon.stun == "always",
        blunt=weapon.blunt,
        weapon=weapon,
        effects=weapon,
    )
    if not weapon.burst_damage:
        return [single]
    burst = replace(
        single,
        id=f"{weapon.id}:burst",
        name=f"{weapon.name}, burst",
        terms=(*single.terms, Term(BURST_BONUS, "burst")),
        damage=weapon.burst_damage,
        rate=1,
        cost=weapon.burst_rounds,
        burst=True,
    )
    return [single, burst] if weapon.rate else [burst]


def _natural(fighter: Fighter, key: str, attack: NaturalAttack) -> Strike:
    melee = not attack.ranges
    scored = derived.melee_weapons(fighter.body) if melee else derived.ranged_weapons(fighter.body)
    base = stats.attack_number(fighter) if attack.to_hit is None else Term(attack.to_hit, "Attack")
    return Strike(
        id=key,
        name=attack.name,
        terms=(base,) if base else scored.terms,
        melee=melee,
        damage=attack.damage,
        tags=_tags(None, melee, attack.kind or "inertia"),
        rate=attack.rate,
        reach=attack.reach or REACH,
        ranges=attack.ranges,
        stuns=attack.stuns,
        natural=attack,
    )
