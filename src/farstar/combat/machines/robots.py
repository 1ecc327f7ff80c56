"""A roboticist's jobs. The robot may be standing by, or in the fight."""

from collections.abc import Iterator

from farstar.combat.machines.jobs import Bench, Job, Work
from farstar.combat.machines.rules import MachineRules
from farstar.combat.model.fight import PARTY
from farstar.combat.model.opponent import Programming
from farstar.combat.offers import Picked, Setting
from farstar.combat.workpiece import Workpiece
from farstar.errors import RuleError
from farstar.rules.names import either

MOST_FUNCTIONS = 50
SERVES, NEW = "serves", "new"
_RISK = ("Failure risks a malfunction",)


def programming_of(machines: MachineRules, robot: Workpiece) -> Programming:
    """As it now is."""
    state, written = robot.state, machines.robot(robot.thing).programming or Programming()
    now = {
        "programs": tuple(name for name in written.programs if name not in state.lost_programs),
        "locked": written.locked and not state.unguarded,
        "mission": written.mission if state.mission is None else state.mission,
        "functions": written.functions if state.functions is None else state.functions,
    }
    return written.model_copy(update=now)


def on_robot(bench: Bench) -> Iterator[Job]:
    piece, robot = bench.piece, programming_of(bench.machines, bench.piece)
    if piece.dead == "wrecked":
        return
    if not piece.state.identified:
        yield Job.rolled(
            "identify-robot",
            "Identify it",
            f"identify {piece.name}",
            lambda _: _identify(bench, robot),
            against=robot.level,
            beside=False,
        )
    way = "on" if piece.state.off else "off"
    blank = piece.state.off and piece.state.lost_programs and not robot.programs
    yield Job.rolled(
        "activate-robot",
        f"Switch it {way}",
        f"switch {way} {piece.name}",
        lambda _: piece.set(off=not piece.state.off),
        barred="It has no program left to run. Repair it first." if blank else "",
    )
    yield from _on_its_orders(bench, robot)


def _identify(bench: Bench, robot: Programming) -> None:
    bench.piece.set(identified=True)
    programs = f", with {either(robot.programs, 'and')}" if robot.programs else ""
    bench.say(f"It is of level {robot.level}{programs}.")


def _on_its_orders(bench: Bench, robot: Programming) -> Iterator[Job]:
    piece = bench.piece

    def botch(work: Work) -> None:
        bench.machines.malfunction(bench.scene, bench.actor, piece, robot)

    risky = {"fails": botch, "against": robot.level, "notes": _RISK if bench.machines.malfunctions else ()}
    if robot.locked:
        attempt = f"remove the security lock of {piece.name}"
        yield Job.rolled(
            "remove-security-lock", "Remove its lock", attempt, lambda _: piece.set(unguarded=True), **risky
        )
    locked = "Its security lock must be removed first." if robot.locked else ""
    if not piece.state.listed:
        attempt = f"list the functions of {piece.name}"
        yield Job.rolled(
            "list-functions",
            "List its functions",
            attempt,
            lambda _: _list(bench, robot),
            against=robot.level,
            barred=locked,
        )
    known = robot.functions if piece.state.listed else ()
    which = {str(number): text for number, text in enumerate(known)} | {NEW: "Add one"}
    yield Job.rolled(
        "alter-function",
        "Alter a function",
        f"alter a function of {piece.name}",
        lambda work: _alter_function(bench, robot, work.picked),
        settings=(
            Setting.choice("function", "Function", which, common=True),
            Setting.text("words", "It becomes"),
        ),
        check_picks=lambda picked: _functions_after(robot, picked),
        barred=locked,
        **risky,
    )
    sides = {SERVES: "Takes the party's orders", "own": "Keeps to its own side"}
    yield Job.rolled(
        "alter-mission",
        "Alter its mission",
        f"alter the mission of {piece.name}",
        lambda work: _alter_mission(bench, work.picked),
        settings=(
            Setting.text("words", "Its new mission"),
            Setting.choice("side", "It then", sides, common=True),
        ),
        barred=locked,
        **risky,
    )


def _list(bench: Bench, robot: Programming) -> None:
    bench.piece.set(listed=True)
    bench.say(f"Mission: {robot.mission or 'the usual one for its kind'}")
    for function in robot.functions:
        bench.say(f"Function: {function}")


def _functions_after(robot: Programming, picked: Picked) -> tuple[str, ...]:
    """A function that becomes nothing is struck out."""
    functions, words, which = list(robot.functions), picked.text("words"), picked.text("function")
    if which != NEW:
        functions[int(which)] = words
    elif len(functions) >= MOST_FUNCTIONS:
        raise RuleError(f"A robot has at most {MOST_FUNCTIONS} functions.")
    elif not words:
        raise RuleError("Say what the new function is.")
    else:
        functions.append(words)
    return tuple(filter(None, functions))


def _alter_function(bench: Bench, robot: Programming, picked: Picked) -> None:
    bench.piece.set(functions=_functions_after(robot, picked))
    bench.say(f"Function: {picked.text('words') or 'struck out'}")


def _alter_mission(bench: Bench, picked: Picked) -> None:
    piece, serves = bench.piece, picked.text("side") == SERVES
    mission = picked.text("words") or ("Serve the party" if serves else "Stand by")
    piece.set(mission=mission, serves=serves or piece.state.serves, off=piece.state.off and not serves)
    bench.say(f"Mission: {mission}")
    if serves:
        change_side(bench, piece)


def change_side(bench: Bench, piece: Workpiece) -> None:
    """A robot in the fight goes over to the actor's side, whose initiative it shares if sides roll as one."""
    if not (robot := piece.fighter) or piece.state.malfunction == "haywire":
        return
    actor = bench.actor.state
    robot.set(side=actor.side, initiative=actor.initiative, tiebreak=actor.tiebreak, done=True)
    robot.set(hidden=False, unmet=False)
    bench.say(f"{robot.name} goes over to {'the party' if actor.side == PARTY else actor.side}.")
