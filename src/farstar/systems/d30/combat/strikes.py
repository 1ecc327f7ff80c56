"""Each way that a combatant can attack, as plain numbers."""

from dataclasses import dataclass, replace

from farstar.combat.attacks import naturals
from farstar.combat.model.opponent import NaturalAttack
from farstar.combat.movement import REACH
from farstar.combat.scene import Fighter
from farstar.rules.values import Term
from farstar.systems.d30.book import Book, Gear
from farstar.systems.d30.characters import attacks, derived, supplies
from farstar.systems.d30.characters.item_kinds import UNLISTED_YARDS
from farstar.systems.d30.opponents import stats

UNARMED = Gear(id="unarmed", name="Bare hands", category="", cost=0, lb=0, damage="1d3", provenance="default")
MIND_YARDS, MIND_DIE, USUAL_POINTS, MOST_POINTS = 30, 4, 3, 5


@dataclass(frozen=True)
class Strike:
    """One attack. `terms` add up to its bonus to hit. `damage` is dice, with STR in them.

    `reach` is how many yards it carries. Each use takes a shot of `ammo`, or `points` psionic points.
    """

    id: str
    name: str
    terms: tuple[Term, ...]
    melee: bool
    damage: str
    reach: int = REACH
    kind: str = "physical"
    rate: int = 1
    ammo: str = ""
    points: int = 0
    natural: NaturalAttack | None = None

    @property
    def mind(self) -> bool:
        return self.kind == "mind"

    @property
    def tags(self) -> frozenset[str]:
        return frozenset({self.kind} if self.mind else {self.kind, "melee" if self.melee else "ranged"})

    def powered(self, points: int) -> "Strike":
        """A mind attack with this many psionic points behind it."""
        return replace(self, points=points, damage=f"{points}d{MIND_DIE}")


def strikes(book: Book, fighter: Fighter) -> list[Strike]:
    """Its natural attacks, its weapons, a psionic's mind attack, then bare hands."""
    body, own = fighter.body, naturals.attacks(fighter)
    found = [_natural(book, fighter, key, attack) for key, attack in own.items()]
    found += [_armed(book, fighter, key, weapon) for key, weapon in attacks.weapons(book, body).items()]
    if derived.psionic(body).value:
        mind = Strike("mind-attack", "Mind attack", (), False, "", MIND_YARDS, "mind")
        found.append(mind.powered(min(USUAL_POINTS, max(psionic_points(fighter), 1))))
    if stats.kind(fighter) == "npc" or not own:
        found.append(_armed(book, fighter, "unarmed", UNARMED))
    return found


def psionic_points(fighter: Fighter) -> int:
    return max(fighter.body.score("PSI") - fighter.body.count("psi"), 0)


def uses_left(book: Book, fighter: Fighter, strike: Strike) -> int | None:
    """None is without limit. Reloading takes no time."""
    if strike.natural:
        return naturals.shots_left(fighter, strike.id, strike.natural)
    if strike.points:
        return psionic_points(fighter) // strike.points
    return supplies.shots(book, fighter.body, strike.ammo) if strike.ammo else None


def _armed(book: Book, fighter: Fighter, key: str, weapon: Gear) -> Strike:
    terms = attacks.to_hit(book, fighter.body, key, weapon).terms
    damage = str(attacks.damage(book, fighter.body, key, weapon).value)
    reach = weapon.yards or (UNLISTED_YARDS if weapon.ranged else REACH)
    return Strike(key, weapon.name, terms, not weapon.ranged, damage, reach, weapon.kind, ammo=weapon.ammo)


def _natural(book: Book, fighter: Fighter, key: str, attack: NaturalAttack) -> Strike:
    limb = UNARMED.model_copy(update={"ranged": bool(attack.ranges)})
    usual = attacks.to_hit(book, fighter.body, key, limb)
    return Strike(
        id=key,
        name=attack.name,
        terms=usual.terms if attack.to_hit is None else (Term(attack.to_hit, "to hit"),),
        melee=not attack.ranges,
        damage=attack.damage,
        reach=max(attack.ranges, default=attack.reach or REACH),
        kind=attack.kind or "physical",
        rate=attack.rate,
        natural=attack,
    )
