"""The roll needed to hit or to save, and what a hit comes to."""

from collections.abc import Iterable
from dataclasses import replace

from farstar.combat.attacks import naturals
from farstar.combat.scene import Fighter
from farstar.rules.checks import Check
from farstar.rules.values import Term, Value, total
from farstar.systems.frontier_bx.book import Book
from farstar.systems.frontier_bx.characters import checks, derived, states
from farstar.systems.frontier_bx.characters.attacks import PERCENT_A_FACE
from farstar.systems.frontier_bx.combat.strikes import Strike
from farstar.systems.frontier_bx.opponents import stats
from farstar.systems.frontier_shared.characters.supplies import equipment
from farstar.systems.frontier_shared.gear_records import BANDS

# Kinds of effect.
RAGING, STUNNED, TANGLED, SMOKE, CHOKING, FLEEING = (
    "rage",
    "stunned",
    "tangled",
    "smoke",
    "choking",
    "fleeing",
)
POISON, STUN, BLAST = "save-death", "save-paralysis", "save-breath"
COVER = {"soft": -2, "hard": -4}
STUN_ROUNDS = "1d100"


def armor_class(book: Book, target: Fighter, strike: Strike) -> Value:
    plain = derived.armor_class(book, target.body, strike.kind)
    if not target.foe:
        return plain
    terms = [Term(target.body.scores["AC"], "Armor Class"), *plain.terms[1:]]
    terms += [Term(-trait.amount, "elusive") for trait in naturals.traits(target, "evades", strike.tags)]
    return total(plain.key, plain.name, terms)


def rage_bonus(book: Book) -> int:
    return book.frontier.racial_abilities["battle-rage"].melee_bonus // PERCENT_A_FACE


def range_modifier(book: Book, actor: Fighter, strike: Strike, distance: int) -> Term:
    band = strike.band(distance) or 0
    if strike.weapon and strike.weapon.ammo:
        sights = (gear.bands_nearer for gear in equipment(book.frontier, actor.body))
        band = max(band - max(sights, default=0), 0)
    return Term(int(book.tables["range-bands"].rows[band][1]), f"{BANDS[band]} range")


def _ailing(fighter: Fighter) -> list[Term]:
    return [Term(-fighter.body.count(states.strength(states.DISEASE)), "disease")]


def to_hit(
    book: Book,
    actor: Fighter,
    strike: Strike,
    target: Fighter,
    extras: Iterable[Term] = (),
    distance: int | None = None,
) -> tuple[Check, Value]:
    """The check, and its target as a player may read it: against AC 0, if the target is a foe.

    A positive extra helps. A grenade need only land, so it is thrown against AC 9.
    """
    helps = [*extras, *_ailing(actor), *(Term(one.modifier, one.name.lower()) for one in actor.state.effects)]
    if strike.melee:
        helps.append(Term(rage_bonus(book) * bool(actor.effect(RAGING)), "battle rage"))
        helps.append(Term(2 * bool(target.effect(FLEEING)), "target fleeing"))
    else:
        helps.append(
            range_modifier(book, actor, strike, actor.distance(target) if distance is None else distance)
        )
        cover = "soft" if target.effect(SMOKE) and target.state.cover == "none" else target.state.cover
        helps.append(Term(COVER.get(cover, 0), f"{cover} cover"))
    armour = derived.UNARMOURED if strike.blast else armor_class(book, target, strike).number
    plain = Check(
        total(strike.id, strike.name, strike.terms), "1d20", True, passes=range(20, 21), fails=range(1, 2)
    ).modified(helps=helps)
    check = replace(plain, held=(2, 20)).modified(helps=[Term(armour, f"target AC {armour}")])
    return check, plain.target if target.foe and not strike.blast else check.target


def save(book: Book, fighter: Fighter, key: str) -> Check:
    """An NPC of the four classes saves as a character does. Any other foe saves by its hit dice."""
    body, column = fighter.body, list(book.saves).index(key)
    classed = stats.kind(fighter) == "npc" and body.choices["race"] in book.classes
    if not fighter.foe or (classed and body.scores["hit-dice"]):
        check = checks.saves(book, body)[column]
    else:
        dice = body.scores["hit-dice"]
        term = Term(book.charts["monster-saves"].number(dice, column), f"for {dice} hit dice")
        check = Check(total(key, book.saves[key].name, [term], style="{}+"), "1d20", roll_high=True)
    return check.modified(helps=_ailing(fighter))


def save_against(strike: Strike) -> str:
    """The saving throw against its blast, gas or stun."""
    return POISON if strike.kind in ("gas", "smoke") else BLAST if strike.blast else STUN


def proof(book: Book, target: Fighter, strike: Strike) -> bool:
    """Whether nature, a gas mask or an implant makes the whole attack harmless."""
    gear = equipment(book.frontier, target.body)
    shock = bool(strike.weapon and strike.weapon.anti_shock == "all")
    stopped = any(strike.kind in one.stops or (shock and one.anti_shock) for one in gear)
    return stopped or stats.immune(target, *strike.tags)


def stun_proof(book: Book, target: Fighter, strike: Strike) -> bool:
    implant = any(gear.anti_shock for gear in equipment(book.frontier, target.body))
    return stats.immune(target, "stun") or bool(implant and strike.weapon and strike.weapon.anti_shock)


def has_nerves(book: Book, target: Fighter) -> bool:
    return stats.kind(target) == "npc" and target.body.choices["race"] in book.classes


def damage_taken(target: Fighter, strike: Strike, rolled: int, saved: bool = False) -> int:
    """For a strike that has damage, on a target that is not `proof`. A hit does at least 1."""
    halvings = saved + bool(naturals.traits(target, "halves", strike.tags))
    return max(rolled >> halvings, 1)
