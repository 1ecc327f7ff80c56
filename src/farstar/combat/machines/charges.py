"""Demolitions: setting a charge, defusing one, and what it does when it goes off."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from farstar.combat.fighter import REACH
from farstar.combat.machines import structures, workpieces
from farstar.combat.machines.jobs import Bench, Job, Work
from farstar.combat.machines.rules import MachineRules
from farstar.combat.machines.terms import Harm
from farstar.combat.model.things import MOST_CHARGES, Thing, ThingState
from farstar.combat.offers import Picked, Setting
from farstar.combat.scene import Scene
from farstar.combat.workpiece import Workpiece
from farstar.dice import roll
from farstar.errors import RuleError
from farstar.rules.character.model import tally
from farstar.rules.names import quantity
from farstar.rules.timers import HOUR, MINUTE

DEFUSE = "defuse-charge"
UNITS = {"seconds": 1, "minutes": MINUTE, "hours": HOUR}
# In metres: a blast is at its full strength within the first, and a charge can be thrown the second.
FULL_BLAST, THROW = 1, 25
_BLASTED = (*structures.KINDS, "vehicle")


def setting(bench: Bench) -> Iterator[Job]:
    """A charge on a thing, or on the spot."""
    machines, piece, carried = bench.machines, bench.piece, bench.actor.body.carried
    if not machines.explosive or piece.dead == "wrecked":
        return
    items = bench.scene.rules.system.items
    missing = (items[key].name for key in (machines.explosive, machines.detonator) if key not in carried)
    most = min(max(carried.get(machines.explosive, 0), 1), MOST_CHARGES)
    settings = (
        Setting.amount("charges", "Charges", 1, most),
        Setting.amount("timer", "Timer", 30, 60),
        Setting.choice("unit", "Counting", {unit: unit.capitalize() for unit in UNITS}, common=True),
    )
    job = Job.rolled(
        "set-charge",
        "Set a charge",
        f"set a charge{'' if piece.thing.kind == 'place' else f' on {piece.name}'}",
        lambda work: _set(bench, work, thrown=False),
        settings=settings,
        barred=next((f"{bench.actor.name} has no {name}." for name in missing), ""),
        notes=("The timer starts when the job is done",),
    )
    yield job

    def in_range(picked: Picked) -> None:
        bench.must_see()
        if bench.distance > THROW:
            raise RuleError(f"A charge can be thrown {THROW} m at most.")

    if bench.distance > REACH:
        yield replace(
            job,
            id="throw-charge",
            name="Throw a charge",
            attempt=f"throw a charge at {piece.name}",
            works=lambda work: _set(bench, work, thrown=True),
            notes=("Thrown, it does half its damage to a structure",),
            check_picks=in_range,
            beside=False,
        )


def _set(bench: Bench, work: Work, thrown: bool) -> None:
    scene, actor, on, count = bench.scene, bench.actor, bench.piece, work.picked.number("charges")
    tally(actor.body.gear, bench.machines.explosive, -count)
    tally(actor.body.gear, bench.machines.detonator, -1)
    key, loose = scene.surroundings.new_key(), on.thing.kind == "place"
    charge = Thing(
        id=key,
        name="Charge" if loose else f"Charge on {on.name}"[:80],
        kind="charge",
        level=bench.machines.setters_level(actor),
        charges=count,
        target="" if loose else on.key,
        thrown=thrown,
    )
    timer, unit = work.picked.number("timer"), work.picked.text("unit")
    fuse = work.seconds + timer * UNITS[unit]
    scene.workpieces[key] = Workpiece(key, charge, ThingState(shown=True), at=on.at or bench.stand, fuse=fuse)
    bench.say(f"{quantity(count, 'charges')}, set for {quantity(timer, unit)}.")


def on_charge(bench: Bench) -> Iterator[Job]:
    piece = bench.piece
    if not piece.state.overcome:
        attempt = f"defuse {piece.name}"
        yield Job.rolled(
            DEFUSE,
            "Defuse it",
            attempt,
            lambda _: piece.set(overcome=True),
            against=piece.thing.level,
        )


def go_off(machines: MachineRules, key: str, away: Mapping[str, float], scene: Scene) -> None:
    """Work for `befall`. `away` holds the metres to each combatant and thing that no wall shields, by key."""
    charge = workpieces.get(machines, scene, key)
    harm, radius = machines.blast(charge.thing.charges)
    charge.set(gone=True)
    scene.say(f"{charge.name} goes off." if charge.known else "Something explodes.")

    def share(metres: float) -> float:
        return 1 if metres <= FULL_BLAST else 0.5 if metres <= radius else 0

    for one in scene.living:
        if one.id in away and (times := share(away[one.id])):
            machines.inflict(scene, one, replace(harm, times=times))
    things = {name: metres for name, metres in away.items() if not scene.find(name)} | {
        charge.thing.target: 0
    }
    for name, metres in things.items():
        piece, times = (
            workpieces.find(machines, scene, name),
            share(metres) / (2 if charge.thing.thrown else 1),
        )
        if not (piece and times) or piece.dead == "wrecked" or piece.thing.kind not in _BLASTED:
            continue
        if machines.structure_points(piece.thing) or name == charge.thing.target:
            structures.batter(machines, scene, piece, _points(scene, harm, times))


def _points(scene: Scene, harm: Harm, times: float) -> int:
    """Structures have the same points in every system."""
    return max(int((roll(f"{harm.dice}d10", scene.roller).total + harm.bonus) * times), 1)
