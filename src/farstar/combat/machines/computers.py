"""Working a computer: getting in, reading its files, and using its programs on what they control."""

from collections.abc import Iterator
from functools import partial

from farstar.combat.machines import robots, workpieces
from farstar.combat.machines.jobs import Bench, Job, Work, raise_alarm
from farstar.combat.model.things import File, Program
from farstar.combat.offers import Picked, Setting
from farstar.combat.workpiece import Workpiece

READ, COMMAND = "read:", "command:"


def guarded(bench: Bench) -> int:
    """The level of the security that is still in the way, or 0."""
    return 0 if bench.piece.state.unguarded else bench.machines.security(bench.piece.thing)


def on_computer(bench: Bench) -> Iterator[Job]:
    """Each step is offered once those before it are done, so that a refusal tells nothing of what lies behind."""
    piece, actor = bench.piece, bench.actor
    if piece.dead:
        return
    if actor.id not in piece.state.operators:
        yield Job.rolled(
            "operate-computer",
            "Operate it",
            f"operate {piece.name}",
            lambda _: piece.set(operators=(*piece.state.operators, actor.id)),
            against=piece.thing.level,
        )
    elif level := guarded(bench):
        yield from _break_in(bench, level)
    else:
        yield from _files(bench)
        yield from _programs(bench)


def _break_in(bench: Bench, level: int) -> Iterator[Job]:
    piece = bench.piece

    def get_in(work: Work) -> None:
        piece.set(unguarded=True)

    safe = ("Failure costs only the time",)
    name = f"the security of {piece.name}"
    yield Job.rolled(
        "defeat-security", "Defeat security", f"defeat {name}", get_in, against=level, notes=safe
    )
    yield Job.rolled(
        "bypass-security",
        "Bypass security",
        f"bypass {name}",
        get_in,
        fails=lambda _: raise_alarm(piece),
        against=level,
        notes=("Failure raises the alarm",),
    )


def _files(bench: Bench) -> Iterator[Job]:
    piece = bench.piece

    def read(file: File, work: Work) -> None:
        piece.set(read=(*piece.state.read, file.name))
        bench.say(f"{bench.actor.name} opens the file “{file.name}” on {piece.name}.")

    if not piece.state.listed:
        yield Job.rolled(
            "display-information",
            "List the files",
            f"list the files on {piece.name}",
            lambda _: piece.set(listed=True),
            against=piece.thing.level,
        )
        return
    for number, file in enumerate(piece.thing.files):
        if file.name not in piece.state.read:
            yield Job(f"{READ}{number}", file.name, "", partial(read, file), free=True)


def _programs(bench: Bench) -> Iterator[Job]:
    piece = bench.piece
    useful = [one for one in piece.thing.programs if one.controls]
    for program in useful:
        if program.level <= piece.state.commanded:
            yield from _commands(bench, program)
    if levels := sorted({one.level for one in useful if one.level > piece.state.commanded}, reverse=True):
        names = {str(level): f"Up to level {level}" for level in levels}

        def chosen(picked: Picked) -> int:
            return int(picked.text("level"))

        yield Job.rolled(
            "manipulate-programs",
            "Take over programs",
            f"take over the programs of {piece.name}",
            lambda work: piece.set(commanded=chosen(work.picked)),
            against=chosen,
            settings=(Setting.choice("level", "Programs", names, common=True),),
            notes=("One roll takes every program up to the level that you choose",) if levels[1:] else (),
        )


def controlled(bench: Bench, program: Program) -> list[Workpiece]:
    found = (workpieces.find(bench.machines, bench.scene, key) for key in dict.fromkeys(program.controls))
    return [piece for piece in found if piece]


def _commands(bench: Bench, program: Program) -> Iterator[Job]:
    for piece in controlled(bench, program):
        if piece.thing.kind == "computer" and not (piece.state.linked or piece.dead):
            link = partial(_link, piece)
            job = f"{COMMAND}link:{piece.key}"
            yield Job(
                job,
                "Interface",
                f"link to {piece.name}",
                link,
                skill="interface-computers",
                against=piece.thing.level,
            )
        for verb, (name, did, changes) in _orders(piece).items():
            yield Job(f"{COMMAND}{verb}:{piece.key}", name, "", partial(_command, bench, piece, did, changes))


def _link(piece: Workpiece, work: Work) -> None:
    piece.find()
    piece.set(linked=True)


def _orders(piece: Workpiece) -> dict[str, tuple[str, str, dict[str, bool]]]:
    """By verb: its button, what the log says was done, and the change that it makes."""
    kind, state = piece.thing.kind, piece.state
    orders: dict[str, tuple[str, str, dict[str, bool]]] = {}
    if piece.dead in ("wrecked", "broken"):
        return orders
    if kind in ("lock", "container"):
        shut = ("Lock", "locks", {"overcome": False})
        if kind == "lock" or not state.overcome:
            orders["lock" if state.overcome else "open"] = (
                shut if state.overcome else ("Open", "opens", {"overcome": True})
            )
    if kind in ("machinery", "vehicle") and not state.overcome:
        orders["start"] = ("Start", "starts", {"overcome": True})
    if kind == "alarm" and piece.thing.camera:
        look = ("Look through", "looks through", {"watched": True})
        orders["look"] = (
            ("Stop looking", "stops looking through", {"watched": False}) if state.watched else look
        )
    if kind in ("alarm", "robot") and not state.off:
        orders["stop"] = ("Shut down", "shuts down", {"off": True, "ringing": False})
    if kind == "robot" and not state.serves:
        orders["serve"] = ("Take command", "takes command of", {"serves": True, "off": False})
    return orders


def _command(bench: Bench, piece: Workpiece, did: str, changes: dict[str, bool], work: Work) -> None:
    piece.set(**changes)
    if piece.thing.kind != "robot" or not piece.fighter:
        piece.find()
    if changes.get("serves"):
        robots.change_side(bench, piece)
    bench.say(f"{bench.actor.name} {did} {piece.name} from {bench.piece.name}.")
