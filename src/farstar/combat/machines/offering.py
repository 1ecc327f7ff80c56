"""What can be done to each kind of thing."""

from collections.abc import Callable, Iterator

from farstar.combat.machines import (
    charges,
    computers,
    devices,
    fieldcraft,
    jobs,
    people,
    repairs,
    robots,
    structures,
)
from farstar.combat.machines.jobs import Bench, Job
from farstar.combat.machines.vehicles import riding, shooting
from farstar.combat.model.things import Kind
from farstar.combat.offers import Offer

_JOBS: dict[Kind, tuple[Callable[[Bench], Iterator[Job]], ...]] = {
    "lock": (devices.on_lock, charges.setting),
    "container": (devices.on_lock, charges.setting),
    "alarm": (devices.on_alarm, fieldcraft.past_watcher),
    "machinery": (devices.on_machinery, repairs.on_machine, charges.setting),
    "computer": (computers.on_computer, repairs.on_machine, charges.setting),
    "robot": (robots.on_robot, repairs.on_machine, fieldcraft.past_watcher),
    "vehicle": (devices.on_machinery, riding.boarding, repairs.on_machine, charges.setting),
    "wall": (charges.setting,),
    "charge": (charges.on_charge,),
    "tracks": (fieldcraft.on_tracks,),
    "sample": (fieldcraft.on_sample,),
    "person": (people.on_person, fieldcraft.past_watcher),
    "place": (devices.searches, charges.setting),
}


def offers(bench: Bench) -> Iterator[Offer]:
    """Its jobs, barred ones too, and then the shots at it."""
    piece, kind = bench.piece, bench.piece.thing.kind
    for listing in _JOBS[kind]:
        yield from (jobs.offer(bench, job) for job in listing(bench))
    if kind in ("lock", "container") and piece.dead == "broken":
        yield from (jobs.offer(bench, job) for job in repairs.on_machine(bench))
    if kind in structures.KINDS:
        yield from structures.shots(bench)
    elif kind == "vehicle":
        yield from shooting.shots(bench)
