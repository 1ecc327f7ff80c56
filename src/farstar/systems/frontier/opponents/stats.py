"""What a Star Frontiers opponent is made of, and the numbers that differ from a character's."""

from farstar.combat.model.opponent import Opponent, Stat
from farstar.combat.scene import Fighter
from farstar.rules.records import Named
from farstar.rules.values import Term, Value, total
from farstar.systems.frontier.characters import derived, states
from farstar.systems.frontier_shared.book import Book
from farstar.systems.frontier_shared.characters.item_kinds import with_own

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
# Stamina and unarmed damage.
BODIES = {"standard": (100, "2d10"), "heavy-duty": (500, "6d10"), "anthropomorphic": (100, "2d10")}
ROBOT_PACE = 10
ROBOT_IMMUNITIES = frozenset({"stun", "gas", "smoke", "poison", "infection", "disease"})


def named(*keys: str) -> tuple[Named, ...]:
    return tuple(Named(id=key, name=key.replace("-", " ").capitalize()) for key in keys)


KINDS = (Named(id="npc", name="NPC"), *named("robot", "creature"))
COVERS = (
    Named(id="none", name="No cover"),
    Named(id="soft", name="Soft cover"),
    Named(id="hard", name="Hard cover"),
)
# First what an attack can be, then the wider and narrower classes that a trait can also name.
ATTACK_KINDS = named(
    *("inertia", "laser", "electric", "sonic", "needle", "gas", "smoke", "fire", "tangle"),
    *("melee", "ranged", "projectile", "doze", "stun", "poison", "infection", "disease"),
)


def stats(book: Book) -> list[Stat]:
    abilities = (
        Stat(
            a.id,
            a.name,
            None,
            (1, 10_000 if a.id == "STA" else 200),
            kinds=() if a.id in ("STA", "RS") else ("npc",),
        )
        for a in book.abilities.values()
    )
    return [
        Stat("race", "Race", "human", options=tuple(book.races.values()), kinds=("npc",)),
        *abilities,
        Stat("level", "Level", 1, (1, 6), kinds=("robot",)),
        Stat("body", "Body", "standard", options=named(*BODIES), kinds=("robot",)),
        Stat("limbs", "Limbs", 2, (0, 40), kinds=("robot",), about="Each pair gives one blow a turn."),
        Stat("attack", "Attack", None, (1, 200), kinds=("creature",), about="The base chance to hit."),
        Stat("size", "Size", "medium", options=named(*SIZES), kinds=("creature", "robot")),
        Stat("move", "Move", "medium", options=named(*MOVES), kinds=("creature",)),
        Stat("speed", "Top speed", None, (0, 2000), kinds=("robot",), about="In metres a turn."),
        Stat("battle-rage", "Battle Rage", 5, (1, 100), kinds=("npc",), about="For a Yazirian."),
        Stat("cover", "Starts in", "none", options=COVERS),
    ]


def usual_scores(book: Book, foe: Opponent) -> dict[str, int]:
    scores = dict.fromkeys(book.abilities, UNLISTED)
    if foe.kind == "npc":
        scores.update(book.races[foe.choices.get("race", "human")].typical.items())
    elif foe.kind == "robot":
        scores["STA"] = BODIES[foe.choices.get("body", "standard")][0]
    return scores


def kind(fighter: Fighter) -> str:
    return fighter.foe.kind if fighter.foe else "npc"


def immune(fighter: Fighter, *against: str) -> bool:
    if not fighter.foe:
        return False
    known = {one for trait in fighter.foe.traits if trait.effect == "immune" for one in trait.against}
    return not (known | ROBOT_IMMUNITIES if fighter.foe.kind == "robot" else known).isdisjoint(against)


def gifted(book: Book, fighter: Fighter, ability: str) -> bool:
    return kind(fighter) == "npc" and ability in book.races[fighter.body.choices["race"]].abilities


def attack_number(fighter: Fighter) -> Term | None:
    """The base chance of a robot or creature, at any range and with any weapon."""
    scores = fighter.body.scores
    if "attack" in scores:
        return Term(scores["attack"], "Attack")
    if kind(fighter) == "robot":
        return Term(30 + 10 * scores["level"], f"level {scores['level']} robot")
    return Term(UNLISTED, "Attack") if kind(fighter) == "creature" else None


def initiative_modifier(fighter: Fighter) -> Value:
    if kind(fighter) != "robot":
        return derived.initiative_modifier(fighter.body)
    level = fighter.body.scores["level"]
    return total("IM", "Initiative Modifier", [Term(level + 3, f"level {level} robot")], style="{:+}")


def burden(book: Book, fighter: Fighter) -> str:
    if kind(fighter) != "npc":
        return ""
    body, items = fighter.body, with_own(book, fighter.body).items
    kg = (count * items[key].kg for key, count in body.carried.items())
    return derived.load(body, Value("load", "Load", round(sum(kg), 2))).condition


def paces(book: Book, fighter: Fighter) -> tuple[int, int]:
    """How far it walks and runs in a turn."""
    body, load = fighter.body, burden(book, fighter)
    if kind(fighter) == "npc":
        race = book.races[body.choices["race"]]
        walk, run = race.walk, race.run
    elif kind(fighter) == "robot":
        run = body.scores.get("speed", MOVES["slow"][0])
        walk = min(ROBOT_PACE, run)
    else:
        run = body.scores.get("speed", MOVES[body.choices["move"]][0])
        walk = run // 3
    if load == derived.PINNED or body.count(states.BROKEN_LEG):
        return 0, 0
    share = 2 ** (bool(load) + body.count(states.LAME))
    return walk // share, run // share
