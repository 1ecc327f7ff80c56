"""Attack against defence, rolling with the blow, and the two saves."""

from collections.abc import Iterable

from farstar.combat.attacks import naturals
from farstar.combat.scene import Fighter
from farstar.rules.checks import Check
from farstar.rules.values import Term, Value, total
from farstar.systems.d30.book import Book
from farstar.systems.d30.characters import derived
from farstar.systems.d30.combat.strikes import Strike
from farstar.systems.d30.opponents import stats

DIE = 30
COVER = {"soft": 3, "hard": 6}
GUARDING, STUNNED = "guarding", "stunned"
GUARD_BONUS = 5
STUN_ROUNDS = "1d6"


def attack_bonus(actor: Fighter, strike: Strike, extras: Iterable[Term] = ()) -> Value:
    effects = (Term(one.modifier, one.name.lower()) for one in actor.state.effects)
    return total(strike.id, "To hit", (*strike.terms, *effects, *extras), style="{:+}")


def defence(book: Book, target: Fighter, strike: Strike) -> Value:
    """Dodge or, in melee, the better of parry and dodge. Its name says which."""
    moves = ("parry", "dodge") if strike.melee else ("dodge",)
    best = max((derived.charted(book, target.body, move) for move in moves), key=lambda move: move.number)
    terms = [
        *best.terms,
        Term(0 if strike.melee else COVER.get(target.state.cover, 0), f"{target.state.cover} cover"),
        Term(GUARD_BONUS * bool(target.effect(GUARDING)), "on guard"),
        *(Term(trait.amount, "elusive") for trait in naturals.traits(target, "evades", strike.tags)),
    ]
    return total(best.key, best.name, terms, style="{:+}")


def roll_bonus(book: Book, target: Fighter) -> Value:
    return derived.charted(book, target.body, "roll")


def blow_chances(attack: int, defence: int, roll: int) -> tuple[float, float]:
    """From the three bonuses, the exact chances of a hit for full damage and of one for half."""
    full = half = 0
    for result in range(attack + 1, attack + DIE + 1):
        beaten = min(max(result - defence - 1, 0), DIE)
        unrolled = min(max(result - roll - 1, 0), DIE)
        full, half = full + beaten * unrolled, half + beaten * (DIE - unrolled)
    return full / DIE**3, half / DIE**3


def save(fighter: Fighter, key: str) -> Check:
    """`mind_save`, `shock_save` or any other of the sheet's chances."""
    return Check(next(value for value in derived.chances(fighter.body) if value.key == key))


def attribute_check(fighter: Fighter, attribute: str) -> Check:
    return Check(total(attribute, attribute, [Term(fighter.body.score(attribute), attribute)]), "1d30")


def damage_taken(target: Fighter, strike: Strike, rolled: int, halved: bool = False) -> int:
    """For a strike that has damage, on a target that is not immune. A hit does at least 1."""
    halvings = halved + bool(naturals.traits(target, "halves", strike.tags))
    return max(rolled >> halvings, 1)


def penetrates_at(book: Book, target: Fighter, strike: Strike) -> int | None:
    """The damage from one blow that calls for a shock save: half the full LSP, plus PR. None if none does."""
    if strike.mind or stats.immune(target, "shock"):
        return None
    points = stats.lsp(book, target).number
    return (points + 1) // 2 + points // 100
