"""Light structure points (LSP): how much harm a character can take."""

from farstar.rules.character.history import history_terms
from farstar.rules.character.model import Character, tally
from farstar.rules.sheet.model import Pool
from farstar.rules.values import Term, Value, total
from farstar.systems.d30.book import Book
from farstar.systems.d30.characters import derived, states

# In `health_rolls`, beside each level's roll: what a paper sheet or the Game Lord adds to reach a given total.
STATED = "stated LSP"


def lsp_dice(book: Book, character: Character) -> str:
    return book.categories[character.choices["category"]].dice


def reach_level(character: Character, level: int, rolled: int) -> None:
    character.scores["level"] = level
    character.health_rolls[f"level {level}"] = rolled


def lsp_per_level(character: Character) -> Value:
    term, note = derived.divided(character, "END", 5), "Added to the category's dice at every level."
    return total("lsp_per_level", "LSP bonus per level", [term], style="{:+}", note=note)


def lsp(character: Character) -> Value:
    levels, bonus = derived.level(character), lsp_per_level(character).number
    rolls = character.health_rolls
    terms = [
        Term(character.score("END"), "END"),
        *(Term(rolls.get(f"level {n}", 0), f"rolled at level {n}") for n in range(1, levels + 1)),
        Term(bonus * levels, f"END bonus of {bonus} × level {levels}"),
        *history_terms(character, "health_rolls", STATED),
    ]
    return total("LSP", "Light Structure Points", terms, short="LSP", note="At 0 you are out of the fight.")


def state_lsp(character: Character, points: int) -> int:
    """Makes the total `points`, leaving later levels to add to it. Returns what it was."""
    before = lsp(character).number
    tally(character.health_rolls, STATED, points - before)
    return before


def penetration_resistance(character: Character) -> Value:
    points = lsp(character).number
    term = Term(max(points, 0) // 100, f"LSP {points} / 100, rounded down")
    return total("penetration_resistance", "Penetration resistance", [term], short="PR", mark="default")


def pool(character: Character, full: Value) -> Pool:
    wounds = character.count("wounds")
    condition = ""
    if character.count(states.DEAD):
        condition = "dead"
    elif character.count(states.SHOCK):
        condition = "in shock"
    elif wounds >= full.number:
        condition = "out of the fight"
    elif wounds:
        condition = "wounded"
    return Pool("wounds", "LSP", full, wounds, condition, condition == "dead")
