"""What a B/X opponent is made of, and the numbers that differ from a character's.

An NPC attacks by skill and ability like a character. A robot or creature attacks by its hit dice. A natural
attack's `to_hit` is the roll needed against AC 0, and `evades` improves AC. Poison does its strength each round;
infection does it, and disease takes it off attacks and saves, each day.
"""

from farstar import plugin as fs
from farstar.systems.frontier_bx.book import Book
from farstar.systems.frontier_bx.characters import derived, health
from farstar.systems.frontier_bx.characters.paper import TYPICAL_SCORE

COVERS = (*fs.COVERS, fs.Named(id="full", name="Full cover"))
FEARLESS, USUAL_MORALE, USUAL_SPEED = 12, 7, 30


def stats(book: Book) -> list[fs.Stat]:
    npc = ("npc",)
    return [
        fs.Stat("race", "Race", "human", options=tuple(book.frontier.races.values()), kinds=npc),
        fs.Stat(
            "hit-dice", "Hit dice", 1, (0, 40), about="0 is less than one: an untrained person, or vermin."
        ),
        fs.Stat("hit-bonus", "Added to the hit dice", 0, (-10, 100), about="The 1 of 2+1 hit dice."),
        fs.Stat("hit_points", "Hit points", None, (1, 1000), about="Left empty, the hit dice's average."),
        fs.Stat("AC", "Armor Class", derived.UNARMOURED, (-6, 9), about="Before DEX, suit and screen."),
        fs.Stat(
            "morale", "Morale", None, (2, 12), about="Left empty, 7. At 12, as for a robot, it never tests."
        ),
        *(fs.Stat(a.id, a.name, TYPICAL_SCORE, (3, 18), kinds=npc) for a in book.abilities.values()),
        fs.Stat(
            "speed", "Top speed", None, (0, 2000), kinds=("robot", "creature"), about="In metres a round."
        ),
        fs.Stat("battle-rage", "Battle Rage", 5, (1, 100), kinds=npc, about="For a Yazirian."),
        fs.Stat("cover", "Starts in", "none", options=COVERS),
    ]


def pool(book: Book, body: fs.Character, foe: fs.Opponent | None) -> fs.Pool:
    if not foe:
        return health.pool(book, body)
    full, wounds = fs.Value("hit_points", "Hit points", _hit_points(book, body, foe)), body.count("wounds")
    if foe.kind != "robot":
        return health.wounded(full, wounds)
    if wounds >= full.number:
        return fs.Pool("wounds", full.name, full, wounds, "wrecked", beyond_help=True)
    return fs.Pool("wounds", full.name, full, wounds, "damaged" if wounds else "")


def _hit_points(book: Book, body: fs.Character, foe: fs.Opponent) -> int:
    if "hit_points" in body.scores:
        return body.scores["hit_points"]
    own = book.classes.get(body.choices["race"]) if foe.kind == "npc" else None
    dice, sides = body.scores["hit-dice"], own.hit_die if own else 8
    # Less than one hit die is a d4.
    dice, sides = (dice, sides) if dice else (1, 4)
    average = (dice * (sides + 1) + 1) // 2 + dice * derived.charted(book, body, "hit_die_adjustment").number
    return max(max(average, dice) + body.scores["hit-bonus"], 1)


def attack_number(book: Book, fighter: fs.Fighter) -> fs.Term | None:
    """What a robot, a creature or an untrained person needs against AC 0."""
    scores = fighter.body.scores
    if not fighter.foe or (fighter.kind == "npc" and scores["hit-dice"]):
        return None
    dice = scores["hit-dice"] + (1 if scores["hit-bonus"] > 0 else 0)
    return fs.Term(book.charts["monsters"].number(dice), "to hit AC 0")


def morale(fighter: fs.Fighter) -> int:
    return fighter.body.scores.get("morale", FEARLESS if fighter.kind == "robot" else USUAL_MORALE)


def pace(book: Book, fighter: fs.Fighter) -> int:
    """Metres that it runs in a round."""
    usual = book.frontier.races[fighter.body.choices["race"]].run if fighter.kind == "npc" else USUAL_SPEED
    return fighter.body.scores.get("speed", usual)
