"""What a D30 opponent is made of.

A natural attack's `to_hit` is its whole bonus, its damage takes no STR bonus, and its last range is how many
yards it carries. One of the kind `mind` is resisted by a mind save and costs nothing. `evades` adds to parry and
dodge. Poison does its strength each round; there is no infection or disease.
"""

from farstar import plugin as fs
from farstar.dice import odds
from farstar.systems.d30.book import Book
from farstar.systems.d30.characters import health
from farstar.systems.d30.characters.paper import TYPICAL_SCORE

# First what an attack can be, then what only a trait can name.
ATTACK_KINDS = tuple(
    fs.Named(id=key, name=key.capitalize())
    for key in ("physical", "energy", "fire", "mind", "melee", "ranged", "stun", "poison", "shock")
)
ROBOT_IMMUNITIES = frozenset({"mind", "stun", "poison", "shock"})


def stats(book: Book) -> list[fs.Stat]:
    fighting, categories = ("STR", "PD", "END", "IE", "PSI", "RUN"), tuple(book.categories.values())
    return [
        fs.Stat("category", "Category", "MMW", options=categories, about="Sets the LSP dice."),
        fs.Stat("level", "Level", 1, (1, book.number("top-level"))),
        fs.Stat(
            "LSP", "Light structure points", None, (1, 10_000), about="Left empty, average for the level."
        ),
        *(
            fs.Stat(a.id, a.name, TYPICAL_SCORE, (1, 100), kinds=() if a.id in fighting else ("npc",))
            for a in book.attributes.values()
        ),
        fs.Stat("cover", "Starts in", "none", options=fs.COVERS),
    ]


def lsp(book: Book, body: fs.Character) -> fs.Value:
    """A foe's full LSP."""
    if not (points := body.scores.get("LSP", 0)):
        rolls = odds(health.lsp_dice(book, body)).mean * body.scores["level"]
        points = health.lsp(body).number + int(round(rolls, 6))
    return fs.Value("LSP", "LSP", points)


def pace(fighter: fs.Fighter) -> int:
    """Yards that it runs in a round, which is a tenth of a minute."""
    return max(fighter.body.score("RUN"), 0)
