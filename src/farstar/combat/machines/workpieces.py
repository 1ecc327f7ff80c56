"""Finding the thing that an order names."""

from dataclasses import replace

from farstar.combat.fighter import Fighter
from farstar.combat.machines.rules import MachineRules
from farstar.combat.model.surroundings import FOE
from farstar.combat.model.things import UNTOUCHED, Thing
from farstar.combat.scene import Scene
from farstar.combat.workpiece import Workpiece
from farstar.errors import RuleError

NO_THING = "There is no such thing here."


def find(machines: MachineRules, scene: Scene, key: str) -> Workpiece | None:
    """The scene's working copy of it. A robot that has woken is found by its old key too, even out of sight."""
    if robot := next(
        (one for one in (*scene.fighters, *scene.withheld) if key and one.state.thing == key), None
    ):
        return replace(of_robot(machines, robot), key=key)
    if key.startswith(FOE) and (robot := scene.find(key.removeprefix(FOE))) and robot.kind == "robot":
        return of_robot(machines, robot)
    if key not in scene.workpieces and (lent := scene.surroundings.find(key)) and not lent.state.gone:
        scene.workpieces[key] = Workpiece.of(key, lent)
    return scene.workpieces.get(key)


def get(machines: MachineRules, scene: Scene, key: str) -> Workpiece:
    if piece := find(machines, scene, key):
        return piece
    raise RuleError(NO_THING)


def of_robot(machines: MachineRules, robot: Fighter) -> Workpiece:
    key, level = FOE + robot.id, machines.programming(robot.foe).level if robot.foe else 1
    thing = Thing(id=key, name=robot.name[:80], kind="robot", level=level, statistics=robot.foe)
    return Workpiece(key, thing, robot.state.machine or UNTOUCHED, fighter=robot)
