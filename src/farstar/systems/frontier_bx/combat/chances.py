"""The modifiers to hit, Armor Class and saving throws. Nothing here rolls."""

from dataclasses import replace

from farstar import plugin as fs
from farstar.combat.machines.rules import RIDING
from farstar.systems.frontier_bx.book import Book
from farstar.systems.frontier_bx.characters import checks, derived
from farstar.systems.frontier_bx.characters.attacks import PERCENT_A_FACE
from farstar.systems.frontier_shared.characters import ailments
from farstar.systems.frontier_shared.combat.strikes import WeaponStrike, bands_nearer, stopped_by
from farstar.systems.frontier_shared.gear_records import BANDS

# Kinds of effect.
STUNNED, TANGLED, SMOKE, CHOKING, FLEEING = "stunned", "tangled", "smoke", "choking", "fleeing"
RAGE = fs.Effect(name="Battle rage", kind="rage")
POISON, STUN, BLAST = "save-death", "save-paralysis", "save-breath"
COVER = {"soft": -2, "hard": -4}
STUN_ROUNDS = "1d100"


def armor_class(book: Book, target: fs.Fighter, strike: fs.Strike) -> int:
    plain = derived.armor_class(book, target.body, strike.kind)
    if not target.foe:
        return plain.number
    elusive = sum(trait.amount for trait in target.traits("evades", strike.tags))
    return target.body.scores["AC"] + int(sum(term.amount for term in plain.terms[1:])) - elusive


def rage_bonus(book: Book) -> int:
    return book.frontier.racial_abilities["battle-rage"].melee_bonus // PERCENT_A_FACE


def _disease(fighter: fs.Fighter) -> fs.Term:
    return fs.Term(-fighter.body.count(ailments.strength(ailments.DISEASE)), "disease")


def to_hit(
    book: Book, actor: fs.Fighter, strike: WeaponStrike, target: fs.Fighter, *extras: fs.Term
) -> fs.ToHit:
    """A positive extra helps. A grenade need only land, so it is thrown against AC 9."""
    helps = [*extras, _disease(actor), *actor.effect_terms]
    if strike.melee:
        helps.append(fs.Term(rage_bonus(book) if actor.effect(RAGE.kind) else 0, "battle rage"))
        helps.append(fs.Term(2 if target.effect(FLEEING) else 0, "target fleeing"))
    else:
        band = max((strike.band(actor.distance(target)) or 0) - bands_nearer(book.frontier, actor, strike), 0)
        helps.append(fs.Term(int(book.tables["range-bands"].rows[band][1]), f"{BANDS[band]} range"))
        cover = target.cover_from(actor)
        if cover == "none" and target.effect(SMOKE) and not actor.ruling.cover:
            cover = "soft"
        helps.append(fs.Term(COVER.get(cover, 0), f"{cover} cover"))
        helps.append(fs.Term(-2 if target.effect(RIDING) else 0, "target in a moving vehicle"))
    armour = derived.UNARMOURED if strike.blast else armor_class(book, target, strike)
    needed = fs.total(strike.id, strike.name, strike.terms)
    bare = fs.Check(needed, "1d20", roll_high=True, passes=range(20, 21), fails=range(1, 2))
    plain = bare.modified(helps=helps)
    check = replace(plain, held=(2, 20)).modified(helps=[fs.Term(armour, f"target AC {armour}")])
    if target.foe and not strike.blast:
        # A foe's AC is the referee's to know.
        return fs.ToHit(check, plain.target, caveat=", less the target's AC")
    return fs.ToHit(check, check.target)


def of_the_four_races(book: Book, fighter: fs.Fighter) -> bool:
    return fighter.kind == "npc" and fighter.body.choices["race"] in book.classes


def save(book: Book, fighter: fs.Fighter, key: str) -> fs.Check:
    """An NPC of the four classes saves as a character does. Any other foe saves by its hit dice."""
    body, column = fighter.body, list(book.saves).index(key)
    if not fighter.foe or (of_the_four_races(book, fighter) and body.scores["hit-dice"]):
        check = checks.saves(book, body)[column]
    else:
        dice = body.scores["hit-dice"]
        term = fs.Term(book.charts["monster-saves"].number(dice, column), f"for {dice} hit dice")
        check = fs.Check(fs.total(key, book.saves[key].name, [term], style="{}+"), "1d20", roll_high=True)
    return check.modified(helps=[_disease(fighter)])


def save_against(strike: WeaponStrike) -> str:
    """The saving throw against its blast, gas or stun."""
    if strike.kind in ("gas", "smoke"):
        return POISON
    return BLAST if strike.blast else STUN


def proof(book: Book, target: fs.Fighter, strike: WeaponStrike) -> bool:
    """Whether nature, a gas mask or an implant makes the whole attack harmless."""
    return bool(stopped_by(book.frontier, target, strike)) or target.immune(*strike.tags)
