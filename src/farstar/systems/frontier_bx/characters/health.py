"""Hit points. Dice are stored as rolled, so a later change of Constitution counts for each of them."""

from farstar.rules.character.history import history_terms
from farstar.rules.character.model import Character, tally
from farstar.rules.sheet.model import Pool
from farstar.rules.values import Term, Value, total
from farstar.systems.frontier_bx.book import Book
from farstar.systems.frontier_bx.characters.derived import charted

# Keys of `health_rolls`. Any other is the id of the skill that earned the die.
FIRST_DIE = "start"
CORRECTION = "hit_points"
DEAD_AT = -10


def _terms(book: Book, character: Character) -> list[Term]:
    dice = {key: face for key, face in character.health_rolls.items() if key != CORRECTION}
    each = charted(book, character, "hit_die_adjustment").number
    skills, sides = book.frontier.skills, book.class_of(character).hit_die
    terms = [
        Term(face, f"d{sides} for {skills[key].name}" if key in skills else f"first d{sides}")
        for key, face in dice.items()
    ]
    return [
        *terms,
        Term(each * len(dice), f"for CON {character.score('CON')}"),
        Term(sum(max(1 - face - each, 0) for face in dice.values()), "as no die counts for less than 1"),
        Term(sum(level - 1 for level in character.skills.values()), "for skills raised"),
    ]


def hit_points(book: Book, character: Character) -> Value:
    terms = [*_terms(book, character), *history_terms(character, "health_rolls", CORRECTION)]
    terms.append(Term(max(1 - sum(term.amount for term in terms), 0), "to be at least 1"))
    note = "Unconscious and dying at 0; dead at -10."
    return total("hit_points", "Hit points", terms, short="HP", note=note)


def set_hit_points(book: Book, character: Character, points: int) -> None:
    """Keeps the dice and records the difference, so that later gains still add."""
    earned = int(sum(term.amount for term in _terms(book, character)))
    tally(character.health_rolls, CORRECTION, points - earned - character.health_rolls.get(CORRECTION, 0))


def pool(book: Book, character: Character) -> Pool:
    return wounded(hit_points(book, character), character.count("wounds"))


def wounded(maximum: Value, wounds: int) -> Pool:
    left = maximum.number - wounds
    condition = "dead" if left <= DEAD_AT else "unconscious" if left <= 0 else "wounded" if wounds else ""
    return Pool("wounds", "Hit points", maximum, wounds, condition, left <= DEAD_AT)
