"""How a combatant stands, and the holds and other effects that it can be under."""

from farstar import plugin as fs

# Its name, and the modifiers to shoot from it and at it.
STANCES = {
    "walking": ("Walking", 0, 0),
    "still": ("Standing still", 0, 10),
    "running": ("Running", -10, -10),
    "dodging": ("Dodging", -20, -20),
    "prone": ("Prone", 0, 10),
    "vehicle": ("In a moving vehicle", -10, -10),
    "speeding": ("In a speeding vehicle", -20, -10),
}
# Kinds of effect.
UNCONSCIOUS, TANGLED, HELD, DEFENDING = "unconscious", "tangled", "held", "defending"
CHOKING, SMOKE, BUSY = "choking", "smoke", "busy"
RAGE = fs.Effect(name="Battle rage", kind="raging")


def take_briefly(scene: fs.Scene, actor: fs.Fighter, stance: str) -> None:
    """Takes a stance that lasts only until the combatant's next turn."""
    actor.set(stance=stance, brief_stances=actor.state.brief_stances | {stance: scene.round})


def lapse(scene: fs.Scene, actor: fs.Fighter) -> None:
    """Ends the brief stances of earlier rounds."""
    brief = actor.state.brief_stances
    if stale := {stance for stance, since in brief.items() if since < scene.round}:
        stance = "walking" if actor.state.stance in stale else actor.state.stance
        fresh = {key: since for key, since in brief.items() if key not in stale}
        actor.set(stance=stance, brief_stances=fresh)


def lasting(fighter: fs.Fighter) -> str:
    """Its stance once any brief one has lapsed."""
    return "walking" if fighter.state.stance in fighter.state.brief_stances else fighter.state.stance


def hindered(actor: fs.Fighter) -> str:
    if actor.effect(HELD):
        return f"{actor.name} is held, and must break free first."
    if actor.effect(TANGLED):
        return f"{actor.name} is tangled."
    return f"{actor.name} is busy with a freeze field." if actor.effect(BUSY) else ""


def held_by(scene: fs.Scene, actor: fs.Fighter) -> list[fs.Fighter]:
    return [one for one in scene.fighters if (hold := one.effect(HELD)) and hold.source == actor.id]


def let_go(scene: fs.Scene, actor: fs.Fighter) -> None:
    for one in held_by(scene, actor):
        one.relieve(HELD)
        scene.say(f"{one.name} is let go.", one)
