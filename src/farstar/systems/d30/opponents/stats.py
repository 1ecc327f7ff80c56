"""What a D30 opponent is made of.

A natural attack's `to_hit` is its whole bonus, its damage takes no STR bonus, and its last range is how many
yards it carries. One of the kind `mind` is resisted by a mind save and costs nothing. `evades` adds to parry and
dodge. Poison does its strength each round; there is no infection or disease.
"""

from farstar.combat.attacks import naturals
from farstar.combat.model.opponent import Stat
from farstar.combat.scene import Fighter
from farstar.dice import odds
from farstar.rules.records import Named
from farstar.rules.values import Value
from farstar.systems.d30.book import Book
from farstar.systems.d30.characters import health
from farstar.systems.d30.characters.paper import TYPICAL_SCORE

KINDS = (Named(id="npc", name="NPC"), Named(id="robot", name="Robot"), Named(id="creature", name="Creature"))
# First what an attack can be, then what only a trait can name.
ATTACK_KINDS = tuple(
    Named(id=key, name=key.capitalize())
    for key in ("physical", "energy", "fire", "mind", "melee", "ranged", "stun", "poison", "shock")
)
COVERS = tuple(
    Named(id=key, name=f"{name} cover")
    for key, name in {"none": "No", "soft": "Soft", "hard": "Hard"}.items()
)
ROBOT_IMMUNITIES = frozenset({"mind", "stun", "poison", "shock"})


def stats(book: Book) -> list[Stat]:
    fighting = ("STR", "PD", "END", "IE", "PSI", "RUN")
    return [
        Stat(
            "category", "Category", "MMW", options=tuple(book.categories.values()), about="Sets the LSP dice."
        ),
        Stat("level", "Level", 1, (1, book.number("top-level"))),
        Stat("LSP", "Light structure points", None, (1, 10_000), about="Left empty, average for the level."),
        *(
            Stat(a.id, a.name, TYPICAL_SCORE, (1, 100), kinds=() if a.id in fighting else ("npc",))
            for a in book.attributes.values()
        ),
        Stat("cover", "Starts in", "none", options=COVERS),
    ]


def kind(fighter: Fighter) -> str:
    return fighter.foe.kind if fighter.foe else "npc"


def immune(fighter: Fighter, *against: str) -> bool:
    robot = kind(fighter) == "robot" and not ROBOT_IMMUNITIES.isdisjoint(against)
    return robot or bool(naturals.traits(fighter, "immune", against))


def lsp(book: Book, fighter: Fighter) -> Value:
    body = fighter.body
    if not fighter.foe:
        return health.lsp(body)
    if not (points := body.scores.get("LSP", 0)):
        rolls = odds(health.lsp_dice(book, body)).mean * body.scores["level"]
        points = health.lsp(body).number + int(round(rolls, 6))
    return Value("LSP", "LSP", points)


def pace(fighter: Fighter) -> int:
    """Yards that it runs in a round, which is a tenth of a minute."""
    return max(fighter.body.score("RUN"), 0)
