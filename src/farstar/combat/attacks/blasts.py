"""Grenades on a map: where a miss comes down, and whom the blast catches."""

import math
from collections.abc import Callable
from typing import Any

from farstar import space
from farstar.combat.attacks.strike import Attack
from farstar.combat.fighter import Fighter
from farstar.combat.model.layout import Cue
from farstar.combat.scene import Scene
from farstar.dice import roll
from farstar.space import Square

BOUNCE = 5
# Clockwise from straight on. A d10 picks one, and its 9 and 10 fall short.
DIRECTIONS = (
    *("long", "long and right", "right", "short and right"),
    *("short", "short and left", "left", "long and left"),
)


def bounce_distance(attack: Attack[Any]) -> int:
    """How far off a miss lands: further for each range band beyond the second."""
    return BOUNCE * max(attack.strike.band(attack.actor.distance(attack.target)) or 0, 1)


def bounce(attack: Attack[Any], mark: Square) -> Square:
    """Rolls and reports where a missed throw comes down."""
    scene, field, (x, y) = attack.scene, attack.scene.map, attack.actor.at or mark
    face, off = roll("1d10", scene.roller).total, bounce_distance(attack)
    turn = face - 1 if face <= len(DIRECTIONS) else DIRECTIONS.index("short")
    angle = math.atan2(mark[1] - y, mark[0] - x) + turn * math.tau / len(DIRECTIONS)
    landing = space.flight(field.ground, mark, angle, field.metres(off))
    stopped = space.distance(field.ground, mark, landing) < field.metres(off) - field.ground.metres
    text = f"It bounces {DIRECTIONS[turn]}" + (
        ", until a wall stops it." if stopped else f", {off} {field.unit}."
    )
    scene.say(text, attack.actor, working=[f"Rolled {face} on 1d10"])
    return landing


def caught(scene: Scene, at: Square, radius: int) -> list[Fighter]:
    """Friend and foe alike."""
    squares = scene.map.blast(at, radius)
    return [one for one in scene.living if one.at in squares]


def go_off(scene: Scene, name: str, at: Square, radius: int, harm: Callable[[list[Fighter]], None]) -> None:
    """Reports a blast, and lets `harm` befall those whom it catches.

    Those out of the players' sight suffer apart from the rest, so that not even a roll of dice gives them away.
    """
    everyone, field = caught(scene, at, radius), scene.map
    seen, unseen = [one for one in everyone if not one.unseen], [one for one in everyone if one.unseen]
    text = f"The {name.lower()} goes off"
    text += f", and catches {', '.join(one.name for one in seen)}." if seen else "."
    secret = f"Out of sight, it catches {', '.join(one.name for one in unseen)}." if unseen else ""
    cue = Cue(kind="blast", end=at, metres=round(field.metres(radius))) if field.shows(at) else None
    scene.say(text, secret=secret, private=not (seen or cue), cue=cue)
    if seen:
        harm(seen)
    if unseen:
        with scene.out_of_sight():
            harm(unseen)
