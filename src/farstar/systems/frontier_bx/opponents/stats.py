"""What a B/X opponent is made of, and the numbers that differ from a character's.

An NPC attacks by skill and ability like a character. A robot or creature attacks by its hit dice. A natural
attack's `to_hit` is the roll needed against AC 0, and `evades` improves AC. Poison does its strength each round;
infection does it, and disease takes it off attacks and saves, each day.
"""

from farstar.combat.attacks import naturals
from farstar.combat.model.opponent import Stat
from farstar.combat.scene import Fighter
from farstar.rules.records import Named
from farstar.rules.values import Term, Value, total
from farstar.systems.frontier.opponents.stats import ATTACK_KINDS, KINDS, ROBOT_IMMUNITIES
from farstar.systems.frontier_bx.book import Book
from farstar.systems.frontier_bx.characters import derived, health
from farstar.systems.frontier_bx.characters.paper import TYPICAL_SCORE

__all__ = ["ATTACK_KINDS", "KINDS"]

COVERS = tuple(
    Named(id=key, name=f"{name} cover")
    for key, name in {"none": "No", "soft": "Soft", "hard": "Hard", "full": "Full"}.items()
)
FEARLESS, USUAL_MORALE, USUAL_SPEED = 12, 7, 30


def stats(book: Book) -> list[Stat]:
    npc = ("npc",)
    return [
        Stat("race", "Race", "human", options=tuple(book.frontier.races.values()), kinds=npc),
        Stat("hit-dice", "Hit dice", 1, (0, 40), about="0 is less than one: an untrained person, or vermin."),
        Stat("hit-bonus", "Added to the hit dice", 0, (-10, 100), about="The 1 of 2+1 hit dice."),
        Stat("hit_points", "Hit points", None, (1, 1000), about="Left empty, the hit dice's average."),
        Stat("AC", "Armor Class", derived.UNARMOURED, (-6, 9), about="Before DEX, suit and screen."),
        Stat(
            "morale", "Morale", None, (2, 12), about="Left empty, 7. At 12, as for a robot, it never tests."
        ),
        *(Stat(a.id, a.name, TYPICAL_SCORE, (3, 18), kinds=npc) for a in book.abilities.values()),
        Stat("speed", "Top speed", None, (0, 2000), kinds=("robot", "creature"), about="In metres a round."),
        Stat("battle-rage", "Battle Rage", 5, (1, 100), kinds=npc, about="For a Yazirian."),
        Stat("cover", "Starts in", "none", options=COVERS),
    ]


def kind(fighter: Fighter) -> str:
    return fighter.foe.kind if fighter.foe else "npc"


def immune(fighter: Fighter, *against: str) -> bool:
    robot = kind(fighter) == "robot" and not ROBOT_IMMUNITIES.isdisjoint(against)
    return robot or bool(naturals.traits(fighter, "immune", against))


def gifted(book: Book, fighter: Fighter, ability: str) -> bool:
    return kind(fighter) == "npc" and ability in book.frontier.races[fighter.body.choices["race"]].abilities


def hit_points(book: Book, fighter: Fighter) -> Value:
    body = fighter.body
    if not fighter.foe:
        return health.hit_points(book, body)
    if "hit_points" in body.scores:
        return Value("hit_points", "Hit points", body.scores["hit_points"])
    own = book.classes.get(body.choices["race"]) if kind(fighter) == "npc" else None
    dice, sides = body.scores["hit-dice"], own.hit_die if own else 8
    # Less than one hit die is a d4.
    dice, sides = (dice, sides) if dice else (1, 4)
    each = derived.charted(book, body, "hit_die_adjustment").number
    average = (dice * (sides + 1) + 1) // 2 + dice * each
    return Value("hit_points", "Hit points", max(max(average, dice) + body.scores["hit-bonus"], 1))


def attack_number(book: Book, fighter: Fighter) -> Term | None:
    """What a robot, a creature or an untrained person needs against AC 0."""
    scores = fighter.body.scores
    if not fighter.foe or (kind(fighter) == "npc" and scores["hit-dice"]):
        return None
    dice = scores["hit-dice"] + (scores["hit-bonus"] > 0)
    return Term(book.charts["monsters"].number(dice), "to hit AC 0")


def morale(fighter: Fighter) -> int:
    return fighter.body.scores.get("morale", FEARLESS if kind(fighter) == "robot" else USUAL_MORALE)


def initiative(book: Book, fighter: Fighter) -> Value:
    terms = derived.charted(book, fighter.body, "initiative").terms
    return total("initiative", "Initiative", terms, style="{:+}")


def pace(book: Book, fighter: Fighter) -> int:
    """Metres that it runs in a round."""
    usual = book.frontier.races[fighter.body.choices["race"]].run if kind(fighter) == "npc" else USUAL_SPEED
    return fighter.body.scores.get("speed", usual)
