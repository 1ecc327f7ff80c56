"""What becomes of a robot whose orders are botched."""

from farstar import plugin as fs
from farstar.dice import RangeTable, roll
from farstar.systems.frontier_shared.book import Book

# The table's rows, in order. A pack may change their ranges and words.
NOTHING, PROGRAM_LOST, SHORT_CIRCUIT, HAYWIRE, EXPLOSION = range(5)
HAYWIRE_SIDE = "Haywire"


def roll_for(
    machines: fs.MachineRules,
    book: Book,
    scene: fs.Scene,
    worker: fs.Fighter,
    robot: fs.Workpiece,
    inside: fs.Programming,
) -> None:
    table, face = book.tables["robot-malfunction"], roll("1d100", scene.roller).total
    row = RangeTable([(cells[0], place) for place, cells in enumerate(table.rows)], die=table.die).lookup(
        face
    )
    scene.say(f"{robot.name}: {table.rows[row][1].lower()}.", worker, working=[f"Rolled {face} on d100"])
    if row == PROGRAM_LOST:
        _lose_a_program(book, scene, robot, inside)
    elif row == SHORT_CIRCUIT:
        robot.set(malfunction="short circuit")
        scene.say("It works only on every other turn.", worker)
    elif row == HAYWIRE:
        robot.set(malfunction="haywire", serves=False, off=False)
        if robot.fighter:
            robot.fighter.set(side=HAYWIRE_SIDE)
    elif row >= EXPLOSION:
        robot.set_damage(broken="total")
        if robot.fighter and (left := robot.fighter.health.pool.current) > 0:
            scene.hurt(robot.fighter, left)
        machines.inflict(scene, worker, fs.Harm(2, times=inside.battery))


def _lose_a_program(book: Book, scene: fs.Scene, robot: fs.Workpiece, inside: fs.Programming) -> None:
    left = list(inside.programs)
    if left:
        lost = left.pop(roll(f"1d{len(left)}", scene.upkeep).total - 1 if left[1:] else 0)
        fighting = {program.name for program in book.robot_programs.values() if program.fights}
        disarmed = robot.state.disarmed or (lost in fighting and fighting.isdisjoint(left))
        robot.set(lost_programs=(*robot.state.lost_programs, lost), disarmed=disarmed)
        robot.set(unguarded=robot.state.unguarded or lost == book.robot_programs["security-lock"].name)
        scene.say(f"{lost} is gone.")
    if not left:
        robot.set(off=True)
        scene.say("With no program left, it shuts down.")
