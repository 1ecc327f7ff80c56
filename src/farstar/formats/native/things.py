"""The file of a thing, such as a computer that has been built."""

from farstar.combat import Opponent
from farstar.combat.model.things import Thing
from farstar.errors import FileError
from farstar.formats.native.files import MEGABYTE, Format, check_size, parse_json, stamp_of
from farstar.formats.native.opponents import OPPONENT

THING = Format("thing", 1, Thing, 2 * MEGABYTE)


def file_of(made: Opponent | Thing) -> bytes:
    """A robot is written as an opponent, so that whatever takes one of those takes it."""
    return OPPONENT.dumps(made) if isinstance(made, Opponent) else THING.dumps(made)


def thing_in(data: bytes, source: str) -> Thing:
    """From either file that `file_of` writes."""
    check_size(data, THING.most_bytes, source)
    if stamp_of(parse_json(data, source)) != OPPONENT.name:
        return THING.loads(data, source)
    robot = OPPONENT.loads(data, source)
    if robot.kind != "robot":
        raise FileError(f"{source} holds {robot.name}, who is no robot. Add it as a foe or a companion.")
    return robot_thing(robot)


def robot_thing(robot: Opponent) -> Thing:
    """The robot, standing by."""
    level = robot.programming.level if robot.programming else 1
    return Thing(id=robot.id, name=robot.name, kind="robot", level=level, statistics=robot)
