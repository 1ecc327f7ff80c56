"""Attack against defence, rolling with the blow, and the two saves. Nothing here rolls."""

from farstar import plugin as fs
from farstar.systems.d30.book import Book
from farstar.systems.d30.characters import derived

DIE = 30
COVER = {"soft": 3, "hard": 6}
GUARDING, STUNNED = "guarding", "stunned"
GUARD_BONUS = 5
STUN_ROUNDS = "1d6"


def attack_bonus(actor: fs.Fighter, strike: fs.Strike, *extras: fs.Term) -> fs.Value:
    return fs.total(strike.id, "To hit", (*strike.terms, *actor.effect_terms, *extras), style="{:+}")


def defence(book: Book, target: fs.Fighter, strike: fs.Strike, cover: str) -> fs.Value:
    """Dodge or, in melee, the better of parry and dodge. Its name says which."""
    moves = ("parry", "dodge") if strike.melee else ("dodge",)
    best = max((derived.charted(book, target.body, move) for move in moves), key=lambda move: move.number)
    terms = [
        *best.terms,
        fs.Term(0 if strike.melee else COVER.get(cover, 0), f"{cover} cover"),
        fs.Term(GUARD_BONUS if target.effect(GUARDING) else 0, "on guard"),
        *(fs.Term(trait.amount, "elusive") for trait in target.traits("evades", strike.tags)),
    ]
    return fs.total(best.key, best.name, terms, style="{:+}")


def roll_bonus(book: Book, target: fs.Fighter) -> fs.Value:
    return derived.charted(book, target.body, "roll")


def blow_chances(attack: int, defence: int, roll: int) -> tuple[float, float]:
    """From the three bonuses, the exact chances of a hit for full damage and of one for half."""
    full = half = 0
    for result in range(attack + 1, attack + DIE + 1):
        beaten = min(max(result - defence - 1, 0), DIE)
        unrolled = min(max(result - roll - 1, 0), DIE)
        full, half = full + beaten * unrolled, half + beaten * (DIE - unrolled)
    return full / DIE**3, half / DIE**3


def save(fighter: fs.Fighter, key: str) -> fs.Check:
    """`mind_save`, `shock_save` or any other of the sheet's chances."""
    return fs.Check(next(value for value in derived.chances(fighter.body) if value.key == key))


def penetrates_at(target: fs.Fighter, strike: fs.Strike) -> int | None:
    """The damage from one blow that calls for a shock save: half the full LSP, plus PR. None if none does."""
    if strike.kind == "mind" or target.immune("shock"):
        return None
    points = target.health.pool.maximum.number
    return (points + 1) // 2 + points // 100
