"""Repairing a computer, a robot, a vehicle or any other machine."""

from collections.abc import Iterator

from farstar.combat.machines.jobs import Bench, Job, Work
from farstar.combat.model.things import Breakage, Damage, Relapse
from farstar.combat.offers import Setting
from farstar.combat.workpiece import Workpiece
from farstar.rules.timers import HOUR

# So many faults make a vehicle's repair a major one, as does the loss of this share of a robot's health.
MANY_FAULTS = 3
BADLY_HURT = 0.25
_SKILLS = {"computer": "repair-computer", "robot": "repair-robot"}
_WORKSHOP = Setting.switch("workshop", "In a workshop, so that it holds")


def extent(piece: Workpiece) -> Breakage:
    """How large a repair it needs, if any."""
    damage, state = piece.damage, piece.state
    if piece.dead == "wrecked":
        return "total"
    health = piece.fighter.health if piece.fighter else None
    badly_hurt = health and health.lost > BADLY_HURT * health.pool.maximum.number
    if damage.broken == "major" or badly_hurt or len(damage.faults) >= MANY_FAULTS:
        return "major"
    amiss = damage != Damage() or state.malfunction or state.lost_programs or (health and health.lost)
    return "minor" if amiss else ""


def on_machine(bench: Bench) -> Iterator[Job]:
    piece = bench.piece
    if needed := extent(piece):
        yield Job.rolled(
            _SKILLS.get(piece.thing.kind, "repair-machinery"),
            "Repair it",
            f"repair {piece.name}",
            lambda work: _mend(bench, work),
            against=piece.thing.level if piece.thing.kind == "robot" else None,
            settings=() if piece.fighter else (_WORKSHOP,),
            time=bench.machines.repair_time(needed),
            notes=(f"A {needed} repair",),
        )


def _mend(bench: Bench, work: Work) -> None:
    piece = bench.piece
    if (robot := piece.fighter) and robot.health.lost:
        robot.health.regain(robot.health.lost)
    # One try is for each breakdown.
    attempts = tuple(one for one in piece.state.attempts if one.job not in _SKILLS.values())
    piece.set(malfunction="", lost_programs=(), disarmed=False, attempts=attempts)
    put_right(bench, Damage(), work, holds=bool(piece.fighter) or work.picked.on("workshop"))


def put_right(bench: Bench, left: Damage, work: Work, holds: bool = False) -> None:
    """Leaves only this damage. Unless the repair `holds`, the day on which it will give out is rolled in secret."""
    piece, scene = bench.piece, bench.scene
    before, relapse = piece.damage, None
    if not holds and before != left and (day := bench.machines.field_repair_lasts(scene.upkeep)):
        at = scene.surroundings.seconds + work.seconds + day * scene.rules.system.day_hours * HOUR
        # What was wrecked and rebuilt only breaks down.
        back = before.model_copy(update={"points": 0, "broken": "minor" if before.broken else ""})
        relapse = Relapse(at=at, damage=back) if back != Damage() else None
    earlier = piece.state.relapse if left != Damage() else None
    piece.set(damage=left, relapse=earlier or relapse)
