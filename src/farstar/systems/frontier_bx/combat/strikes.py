"""Each way that a combatant can attack, as plain numbers."""

from dataclasses import dataclass, replace

from farstar.combat.attacks import naturals
from farstar.combat.model.opponent import NaturalAttack
from farstar.combat.movement import REACH
from farstar.combat.scene import Fighter
from farstar.rules.values import Term
from farstar.systems.frontier.characters.attacks import Attack
from farstar.systems.frontier_bx.book import Book
from farstar.systems.frontier_bx.characters.attacks import UNARMED, attack_check, attacks_of
from farstar.systems.frontier_bx.characters.derived import charted
from farstar.systems.frontier_bx.damage import damage_dice
from farstar.systems.frontier_bx.opponents import stats
from farstar.systems.frontier_shared.characters import supplies
from farstar.systems.frontier_shared.gear_records import Weapon

USUAL_DIAL = 3


@dataclass(frozen=True)
class Strike:
    """One attack. `terms` add up to the roll needed against AC 0. `damage` is dice, with STR in them.

    Each use takes `cost` rounds or SEU from `weapon`, but in melee only a hit does; `throws` is an item that
    goes with it. `kind` picks the target's AC, and `tags` are what traits answer to. `effects` is the record whose
    stun, poison or blast it has. `dialled`, `stunning`, `at` and `launching` give the strike as it is set.
    """

    id: str
    name: str
    terms: tuple[Term, ...]
    melee: bool
    damage: str
    kind: str = "inertia"
    rate: int = 1
    reach: int = REACH
    ranges: tuple[int | None, ...] = ()
    cost: int = 0
    throws: str = ""
    stuns: bool = False
    nerve: bool = False  # A natural 20 stuns one of the four races.
    weapon: Weapon | None = None
    effects: Weapon | None = None
    natural: NaturalAttack | None = None

    @property
    def tags(self) -> frozenset[str]:
        tags, record = {"melee" if self.melee else "ranged", self.kind}, self.effects
        if record and record.skill in ("projectile", "gyrojet"):
            tags.add("projectile")
        if record and record.attack == "gas":
            tags.add("doze" if record.stun else "poison")
        return frozenset(tags)

    @property
    def blast(self) -> int:
        return self.effects.blast_radius if self.effects else 0

    def band(self, distance: int) -> int | None:
        """Counted from point blank, which is 0. None is out of range."""
        return next((n for n, edge in enumerate(self.ranges) if edge and distance <= edge), None)

    def dialled(self, book: Book, seu: int) -> "Strike":
        dice = (self.weapon and self.weapon.damage) or ""
        return replace(self, damage=damage_dice(book, dice, seu), cost=seu)

    def stunning(self, book: Book) -> "Strike":
        dice = (self.weapon and self.weapon.stun_damage) or ""
        return replace(self, stuns=True, damage=damage_dice(book, dice))

    def at(self, book: Book, distance: int) -> "Strike":
        """With the damage for this distance, which must be in range."""
        if not self.weapon or not (by_band := self.weapon.damage_by_band):
            return self
        return replace(
            self, damage=damage_dice(book, by_band[min(self.band(distance) or 0, len(by_band) - 1)])
        )

    def launching(self, book: Book, grenade: Weapon) -> "Strike":
        return replace(
            self,
            damage=damage_dice(book, grenade.damage or ""),
            kind=grenade.attack or self.kind,
            stuns=grenade.stun == "always",
            throws=grenade.id,
            effects=grenade,
        )


def strikes(book: Book, fighter: Fighter) -> list[Strike]:
    """Its natural attacks, then its weapons, then bare hands. A laser comes at its lowest setting."""
    body, own = fighter.body, naturals.attacks(fighter)
    strength = charted(book, body, "melee_adjustment")
    found = [_natural(book, fighter, key, attack) for key, attack in own.items()]
    for attack in attacks_of(book, body):
        bonus = strength.text * bool(attack.melee and strength.number)
        plain = Strike(attack.id, attack.name, _terms(book, fighter, attack), attack.melee, UNARMED + bonus)
        if attack.weapon:
            found += _armed(book, plain, attack.weapon, bonus)
        elif stats.kind(fighter) == "npc" or not own:
            found.append(replace(plain, nerve="martial-arts" in body.skills))
    return found


def uses_left(book: Book, fighter: Fighter, strike: Strike) -> int | None:
    """How often it can be used without reloading. None is without limit."""
    if strike.natural:
        return naturals.shots_left(fighter, strike.id, strike.natural)
    limits = []
    if strike.weapon and strike.cost:
        limits.append(supplies.shots_ready(book.frontier, fighter.body, strike.weapon, strike.cost))
    if strike.throws:
        limits.append(fighter.body.carried.get(strike.throws, 0))
    return min(limits, default=None)


def _terms(book: Book, fighter: Fighter, attack: Attack) -> tuple[Term, ...]:
    base, *rest = attack_check(book, fighter.body, attack).target.terms
    return (stats.attack_number(book, fighter) or base, *rest)


def _armed(book: Book, plain: Strike, weapon: Weapon, bonus: str) -> list[Strike]:
    low = weapon.dial[0] if weapon.dial else 0
    single = replace(
        plain,
        damage=damage_dice(book, weapon.damage, low or 1) + bonus if weapon.damage else "",
        kind=weapon.attack or "inertia",
        ranges=() if plain.melee else weapon.ranges or (),
        cost=low or weapon.seu or int(bool(weapon.ammo)),
        throws=weapon.id * (weapon.grenade or (weapon.melee and not plain.melee)),
        stuns=weapon.stun == "always",
        weapon=weapon,
        effects=weapon,
    )
    if not weapon.burst_damage:
        return [single]
    burst = replace(
        single,
        id=f"{weapon.id}:burst",
        name=f"{weapon.name}, burst",
        damage=damage_dice(book, weapon.burst_damage),
        cost=weapon.burst_rounds,
    )
    return [single, burst] if weapon.rate else [burst]


def _natural(book: Book, fighter: Fighter, key: str, attack: NaturalAttack) -> Strike:
    melee = not attack.ranges
    usual = _terms(book, fighter, Attack(key, attack.name, "", melee))
    return Strike(
        id=key,
        name=attack.name,
        terms=usual if attack.to_hit is None else (Term(attack.to_hit, "to hit AC 0"),),
        melee=melee,
        damage=attack.damage,
        kind=attack.kind or "inertia",
        rate=attack.rate,
        reach=attack.reach or REACH,
        ranges=attack.ranges,
        stuns=attack.stuns,
        natural=attack,
    )
