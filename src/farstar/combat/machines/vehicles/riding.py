"""Getting in and out of a vehicle, taking its wheel, and patching it on the move."""

from collections.abc import Iterator
from dataclasses import replace

from farstar.combat.fighter import Fighter
from farstar.combat.machines import jobs, repairs
from farstar.combat.machines.jobs import Bench, Job, Work
from farstar.combat.machines.rules import MachineRules
from farstar.combat.machines.terms import Duration, Harm
from farstar.combat.machines.vehicles import driving, mishaps
from farstar.combat.machines.vehicles.vehicle import Vehicle
from farstar.combat.model.chase import MAX_RIDES, Ride
from farstar.combat.model.fight import Effect
from farstar.combat.movement import Mover
from farstar.combat.offers import Manoeuvre, Offer, Plan
from farstar.combat.scene import Scene

# The least height from which a parachute opens.
SAFE_JUMP = 10
# What a patch mends, the most pressing first.
_PATCHED = ("jammed", "fades", "grounded", "turn_speed", "acceleration", "top_speed")


def boarding(bench: Bench) -> Iterator[Job]:
    scene, actor = bench.scene, bench.actor
    vehicle = Vehicle(bench.machines, scene, bench.piece)
    if scene.phase not in ("setup", "initiative", "fighting") or actor.state.aboard:
        return

    def get_in(work: Work) -> None:
        if vehicle.key not in scene.rides:
            place = {"side": actor.side, "position": actor.state.position, "enclosed": vehicle.kind.enclosed}
            scene.rides[vehicle.key] = Ride(name=vehicle.name, **place)
        seat(vehicle, actor)
        bench.say(f"{actor.name} gets into {vehicle.name}.")

    note = "Hard cover for those aboard" if vehicle.kind.enclosed else "It gives no cover"
    yield Job(
        "board", "Get in", "", get_in, barred=_cannot_board(vehicle, bench.mover), notes=(note,), free=True
    )


def _cannot_board(vehicle: Vehicle, mover: Mover) -> str:
    ride, actor = vehicle.ride, mover.actor
    if ride.speed or ride.height:
        return f"{vehicle.name} is moving."
    if len(vehicle.riders) >= vehicle.kind.seats:
        return f"{vehicle.name} is full."
    if vehicle.key not in vehicle.scene.rides:
        return f"A fight holds at most {MAX_RIDES} vehicles." if len(vehicle.scene.rides) >= MAX_RIDES else ""
    gap = abs(ride.position - actor.state.position)
    return f"{vehicle.name} is {gap} m away." if not actor.at and gap > mover.pace else ""


def seat(vehicle: Vehicle, rider: Fighter) -> None:
    """The first aboard takes the wheel."""
    rules = vehicle.scene.rules
    covered = vehicle.kind.enclosed and any(cover.id == "hard" for cover in rules.covers)
    rider.set(aboard=vehicle.key, cover="hard" if covered else rules.no_cover)
    vehicle.set(**({} if vehicle.driver else {"driver": rider.id, "side": rider.side}))


def unseat(machines: MachineRules, scene: Scene, rider: Fighter) -> None:
    rider.set(aboard="", cover=scene.rules.no_cover)
    machines.ride(rider, 0)


def offers(machines: MachineRules, mover: Mover) -> Iterator[Offer]:
    """For someone who is aboard."""
    scene, actor = mover.scene, mover.actor
    vehicle = Vehicle.of(machines, scene, actor.state.aboard)
    if scene.road and vehicle.ride.driver == actor.id:
        for offer in driving.offers(vehicle):
            # After a pivot, driving off is part of the same action.
            yield replace(offer, manoeuvre=replace(offer.manoeuvre, continues=not actor.turn.attacks))
    elif scene.road:
        yield _take_the_wheel(vehicle, actor)
    yield from _patch(Bench(machines, mover, vehicle.piece), vehicle)
    yield _get_out(vehicle, actor)


def _take_the_wheel(vehicle: Vehicle, actor: Fighter) -> Offer:
    def run() -> None:
        vehicle.set(driver=actor.id, side=actor.side)
        vehicle.scene.say(f"{actor.name} takes the wheel of {vehicle.name}.", actor)

    held = vehicle.driver and vehicle.driver.side != actor.side
    barred = "Its driver will not give it up." if held else ""
    return Offer.simple(Manoeuvre("take-the-wheel", "Take the wheel", "move", barred=barred, free=True), run)


def _patch(bench: Bench, vehicle: Vehicle) -> Iterator[Offer]:
    """A technician's turn puts one thing right."""
    damage = vehicle.piece.damage
    fault = next((name for name in _PATCHED if getattr(damage, name)), "")
    if not (vehicle.ride.burning or fault) or vehicle.piece.dead or not bench.scene.running:
        return

    def unbelt(work: Work) -> None:
        bench.actor.affect(Effect(name="Unbelted", kind=mishaps.UNBELTED, rounds=2))

    def works(work: Work) -> None:
        if vehicle.kind.flies:
            unbelt(work)
        if vehicle.ride.burning:
            vehicle.set(burning=False, falling=False)
            return
        repairs.put_right(bench, damage.model_copy(update={fault: type(getattr(damage, fault))()}), work)
        if fault == "grounded":
            vehicle.set(down_by=0)

    what = "the fire" if vehicle.ride.burning else damage.faults[0]
    job = Job("patch", "Patch it", f"patch {vehicle.name} ({what})", works, skill="repair-machinery")
    job = replace(job, time=Duration(), notes=(f"Mends {what}",), beside=False)
    yield jobs.offer(bench, replace(job, fails=unbelt) if vehicle.kind.flies else job)


def _get_out(vehicle: Vehicle, actor: Fighter) -> Offer:
    ride, machines = vehicle.ride, vehicle.machines
    floats = ride.height >= SAFE_JUMP and machines.parachute in actor.body.carried
    dice = 0 if floats else ride.speed // mishaps.SPEED_A_DIE + ride.height // mishaps.HEIGHT_A_DIE

    def run() -> None:
        unseat(machines, vehicle.scene, actor)
        how = "floats down from" if floats else "jumps from" if dice else "gets out of"
        vehicle.scene.say(f"{actor.name} {how} {vehicle.name}.", actor)
        machines.inflict(vehicle.scene, actor, Harm(dice))

    name = "Jump out" if ride.speed or ride.height else "Get out"
    notes = ("It hurts as much as a crash",) if dice else ()
    return Offer(
        Manoeuvre("get-out", name, "move", when="always", free=True), lambda _: Plan(run, notes=notes)
    )


def park_all(machines: MachineRules, scene: Scene) -> None:
    """The fight is over. A fire that is still burning leaves its vehicle in need of a major repair."""
    for vehicle in Vehicle.all_in(machines, scene):
        if vehicle.ride.falling:
            mishaps.crash(vehicle)
        if vehicle.ride.burning and not vehicle.piece.damage.broken:
            vehicle.piece.set_damage(broken="major")
        vehicle.set(speed=0, height=0, burning=False, down_by=0, stalled_until=0)
        for one in vehicle.riders:
            unseat(machines, scene, one)
