"""Moving along the line, and what keeps a combatant from moving or acting."""

from farstar.combat.scene import Fighter, Scene
from farstar.errors import RuleError
from farstar.systems.frontier.combat import chances, hits
from farstar.systems.frontier.opponents import stats
from farstar.systems.frontier_shared.book import Book

MOVED = "moved"
PACE = "pace"


def hindered(actor: Fighter) -> str:
    if actor.effect(chances.HELD):
        return f"{actor.name} is held, and must break free first."
    if actor.effect(chances.TANGLED):
        return f"{actor.name} is tangled."
    return f"{actor.name} is busy with a freeze field." if actor.effect(chances.BUSY) else ""


def rooted(book: Book, actor: Fighter) -> str:
    if actor.used(MOVED):
        return f"{actor.name} cannot move again this turn."
    if actor.effect(hits.SNARED):
        return f"{actor.name} is trapped."
    return hindered(actor) or ("" if stats.paces(book, actor)[1] else f"{actor.name} cannot move.")


def approach(book: Book, actor: Fighter, target: Fighter, reach: int) -> int:
    """The signed step that brings the target within reach. It is refused if that is too far."""
    if (gap := actor.distance(target) - reach) <= 0:
        return 0
    away = f"{target.name} is {actor.distance(target)} m away"
    if why := rooted(book, actor):
        raise RuleError(f"{away}, and {why}")
    if gap > (run := stats.paces(book, actor)[1]):
        raise RuleError(f"{away}: out of reach, since {actor.name} runs {run} m a turn.")
    return gap if target.state.position > actor.state.position else -gap


def step(book: Book, scene: Scene, actor: Fighter, metres: int) -> None:
    """Moving leaves cover, smoke and live grenades behind."""
    if not metres:
        return
    running = abs(metres) > stats.paces(book, actor)[0]
    if actor.state.stance not in ("dodging", "vehicle", "speeding"):
        take_pace(scene, actor, "running" if running else "walking")
    actor.set(position=actor.state.position + metres, cover=actor.body.choices.get("cover", "none"))
    actor.use(MOVED)
    actor.relieve(chances.SMOKE, hits.FUSE)
    let_go(scene, actor)
    scene.say(f"{actor.name} {'runs' if running else 'moves'} {abs(metres)} m.", actor)


def take_pace(scene: Scene, actor: Fighter, stance: str) -> None:
    """A stance that lasts only until the combatant's next turn."""
    actor.set(stance=stance)
    actor.remember(f"{PACE}:{stance}", scene.round)


def drop_pace(scene: Scene, actor: Fighter) -> None:
    memo = actor.state.memo
    if stale := [key for key, since in memo.items() if key.startswith(PACE) and since < scene.round]:
        actor.set(memo={key: number for key, number in memo.items() if key not in stale})
        if f"{PACE}:{actor.state.stance}" in stale:
            actor.set(stance="walking")


def held_by(scene: Scene, actor: Fighter) -> list[Fighter]:
    return [one for one in scene.fighters if (hold := one.effect(chances.HELD)) and hold.source == actor.id]


def let_go(scene: Scene, actor: Fighter) -> None:
    for one in held_by(scene, actor):
        one.relieve(chances.HELD)
        scene.say(f"{one.name} is let go.", one)
