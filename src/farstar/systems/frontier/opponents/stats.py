"""What a Star Frontiers opponent is made of, and the numbers that differ from a character's."""

from farstar import plugin as fs
from farstar.systems.frontier.characters import derived, states
from farstar.systems.frontier_shared.book import Book
from farstar.systems.frontier_shared.characters.item_kinds import with_own
from farstar.systems.frontier_shared.combat.kinds import named

UNLISTED = 45
SIZES = {"tiny": -10, "small": -5, "medium": 0, "large": 5, "giant": 10}
# Metres a turn, and the modifier to shoot a creature that is running.
MOVES = {
    "very-slow": (10, 0),
    "slow": (30, 0),
    "medium": (60, -10),
    "fast": (90, -20),
    "very-fast": (120, -30),
}
ROBOT_PACE = 10
_ALL_HAVE = ("STA", "RS")


def stats(book: Book) -> list[fs.Stat]:
    abilities = (
        fs.Stat(
            a.id,
            a.name,
            None,
            (1, 10_000 if a.id == "STA" else 200),
            kinds=() if a.id in _ALL_HAVE else ("npc",),
        )
        for a in book.abilities.values()
    )
    return [
        fs.Stat("race", "Race", "human", options=tuple(book.races.values()), kinds=("npc",)),
        *abilities,
        fs.Stat("level", "Level", 1, (1, 6), kinds=("robot",)),
        fs.Stat("body", "Body", "standard", options=named(*book.robot_bodies), kinds=("robot",)),
        fs.Stat("limbs", "Limbs", 2, (0, 40), kinds=("robot",), about="Each pair gives one blow a turn."),
        fs.Stat("attack", "Attack", None, (1, 200), kinds=("creature",), about="The base chance to hit."),
        fs.Stat("size", "Size", "medium", options=named(*SIZES), kinds=("creature", "robot")),
        fs.Stat("move", "Move", "medium", options=named(*MOVES), kinds=("creature",)),
        fs.Stat("speed", "Top speed", None, (0, 2000), kinds=("robot",), about="In metres a turn."),
        fs.Stat("battle-rage", "Battle Rage", 5, (1, 100), kinds=("npc",), about="For a Yazirian."),
        fs.Stat("cover", "Starts in", "none", options=fs.COVERS),
    ]


def usual_scores(book: Book, foe: fs.Opponent) -> dict[str, int]:
    scores = dict.fromkeys(book.abilities, UNLISTED)
    if foe.kind == "npc":
        scores.update(book.races[foe.choices.get("race", "human")].typical.items())
    elif foe.kind == "robot":
        scores["STA"] = book.robot_bodies[foe.choices.get("body", "standard")].stamina
    return scores


def attack_number(fighter: fs.Fighter) -> fs.Term | None:
    """The base chance of a robot or creature, at any range and with any weapon."""
    scores = fighter.body.scores
    if "attack" in scores:
        return fs.Term(scores["attack"], "Attack")
    if fighter.kind == "robot":
        return fs.Term(30 + 10 * scores["level"], f"level {scores['level']} robot")
    return fs.Term(UNLISTED, "Attack") if fighter.kind == "creature" else None


def initiative_modifier(fighter: fs.Fighter) -> fs.Value:
    if fighter.kind != "robot":
        return derived.initiative_modifier(fighter.body)
    level = fighter.body.scores["level"]
    return fs.total("IM", "Initiative Modifier", [fs.Term(level + 3, f"level {level} robot")], style="{:+}")


def burden(book: Book, fighter: fs.Fighter) -> str:
    if fighter.kind != "npc":
        return ""
    body, items = fighter.body, with_own(book, fighter.body).items
    kg = (count * items[key].kg for key, count in body.carried.items())
    return derived.load(body, fs.Value("load", "Load", round(sum(kg), 2))).condition


def paces(book: Book, fighter: fs.Fighter) -> tuple[int, int]:
    """How far it walks and runs in a turn."""
    body, load = fighter.body, burden(book, fighter)
    if fighter.kind == "npc":
        race = book.races[body.choices["race"]]
        walk, run = race.walk, race.run
    elif fighter.kind == "robot":
        run = body.scores.get("speed", MOVES["slow"][0])
        walk = min(ROBOT_PACE, run)
    else:
        run = body.scores.get("speed", MOVES[body.choices["move"]][0])
        walk = run // 3
    if load == derived.PINNED or body.count(states.BROKEN_LEG):
        return 0, 0
    share = (2 if load else 1) * 2 ** body.count(states.LAME)
    return walk // share, run // share
