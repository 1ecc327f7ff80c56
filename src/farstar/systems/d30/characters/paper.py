"""A D30 character copied from paper."""

from farstar.dice import odds
from farstar.rules.character.actions import Enter
from farstar.rules.character.model import Character
from farstar.rules.names import matches
from farstar.rules.system import PaperField
from farstar.systems.d30.book import Book
from farstar.systems.d30.characters import derived, health, quick, skills
from farstar.systems.d30.characters.advancement import ATTEMPTS
from farstar.systems.d30.characters.creation import DETAILS

# The lower median of 3d8.
TYPICAL_SCORE = 13


def fields(book: Book) -> list[PaperField]:
    basic, top = (derived.LOWEST, derived.HIGHEST), book.number("top-level")
    categories = tuple(book.categories.values())
    return [
        *(
            PaperField(id=a.id, name=a.name, aliases=a.aliases, bounds=basic, store="scores")
            for a in book.attributes.values()
        ),
        PaperField(id="category", name="Category", choices=categories, store="choices", required=True),
        PaperField(id="level", name="Level", bounds=(1, top), store="scores"),
        PaperField(id="LSP", name="Light Structure Points", bounds=(1, 100_000), derived=True),
        PaperField(id=ATTEMPTS, name="Attempts at a new skill", bounds=(0, top), store="counters"),
        PaperField(
            id="credits", name="Credits", aliases=("money", "Cr"), bounds=(0, 10**9), store="counters"
        ),
        *(PaperField(id=blank.id, name=blank.name, store="details", long=blank.long) for blank in DETAILS),
    ]


def fill_in(book: Book, character: Character, entry: Enter) -> None:
    for name in character.skills:
        skills.check_name(name)
    for attribute in book.attributes:
        character.scores.setdefault(attribute, TYPICAL_SCORE)
    named = matches(character.details.get("class", ""), book.categories.values())
    character.choices.setdefault("category", (named[0] if named else quick.best_category(book, character)).id)
    level = character.scores.setdefault("level", 1)
    if "LSP" in entry.values:
        points = int(entry.values["LSP"])
    else:
        points = health.lsp(character).number + _average(health.lsp_dice(book, character), level)
    health.state_lsp(character, points)
    if ATTEMPTS not in entry.values and level % book.number("new-skill") == 0:
        character.add(ATTEMPTS, 1)
    if "credits" not in entry.values:
        character.add("credits", _average(book.rules["starting-money"].figure))


def _average(dice: str, rolls: int = 1) -> int:
    # Rounding first keeps 6.999... from becoming 6.
    return int(round(odds(dice).mean * rolls, 6))
