"""The driver's manoeuvres. Each is the round's action."""

from collections.abc import Callable, Iterator
from functools import partial

from farstar.combat.machines.vehicles import mishaps, moving
from farstar.combat.machines.vehicles.vehicle import Vehicle
from farstar.combat.offers import Manoeuvre, Offer, Picked, Plan, Setting
from farstar.errors import RuleError

DRIVE, TURN_ABOUT = "drive", "turn-about"
SKID_SPEEDS, SKID_METRES = (60, 80), 20


def offers(vehicle: Vehicle) -> Iterator[Offer]:
    ride, (slowest, fastest) = vehicle.ride, vehicle.speeds
    barred = vehicle.stopped_by or (
        f"{vehicle.name} has moved already." if ride.moved_in == vehicle.scene.round else ""
    )

    def offer(key: str, name: str, plan: Callable[[Vehicle, Picked], Plan], *settings: Setting) -> Offer:
        return Offer(Manoeuvre(key, name, "move", settings=settings, barred=barred), partial(plan, vehicle))

    settings = [
        Setting.number("speed", "Speed", min(max(ride.speed, slowest), fastest), slowest, fastest, True)
    ]
    if vehicle.kind.flies:
        highest = 0 if vehicle.piece.damage.grounded else moving.CLIMB
        usual = min(0 if ride.height else moving.CLIMB, highest)
        settings.append(
            Setting.number("climb", "Climb (m)", usual, -min(moving.CLIMB, ride.height), highest, True)
        )
    yield offer(DRIVE, "Fly" if vehicle.kind.flies else "Drive", _drive, *settings)
    if ride.speed and not vehicle.kind.flies:
        yield offer("emergency-stop", "Emergency stop", _emergency_stop)
    if ride.speed:
        yield offer(
            "stunt", "Stunt", _stunt, Setting.number("modifier", "Modifier", 0, -200, 200, common=True)
        )
    if vehicle.kind.skids and SKID_SPEEDS[0] <= ride.speed <= SKID_SPEEDS[1]:
        yield offer("skid-turn", "Skid turn", _skid_turn)
    if not ride.speed:
        yield offer(TURN_ABOUT, "Turn about", _turn_about)
    if near := {one.key: one.name for one in _within_reach(vehicle)}:
        which = Setting.choice("vehicle", "Which", near, common=True)
        yield offer("bump", "Bump", partial(_close_on, _bump), which)
        yield offer("ram", "Ram", partial(_close_on, _ram), which)


def _drive(vehicle: Vehicle, picked: Picked) -> Plan:
    speed, height = picked.number("speed"), vehicle.ride.height + picked.number("climb")
    if vehicle.kind.flies and speed and not height:
        raise RuleError("It must stop to land." if vehicle.ride.height else "It must climb to fly.")

    def run() -> None:
        aloft = f", {height} m up" if height else ""
        vehicle.say(f"{vehicle.name} goes at {speed}{aloft}." if speed else f"{vehicle.name} stops{aloft}.")
        moving.run(vehicle, speed, height)

    return _planned_run(vehicle, run, speed, height)


def _planned_run(vehicle: Vehicle, run: Callable[[], None], speed: int, height: int) -> Plan:
    chance = moving.chance(vehicle, speed, height)
    check = vehicle.control if chance < 1 else None
    return Plan(
        run, check, check.target if check else None, chance, notes=tuple(_road_notes(vehicle, speed, height))
    )


def _road_notes(vehicle: Vehicle, speed: int, height: int) -> Iterator[str]:
    """What it meets this turn, and the next thing after that."""
    if moving.veers(vehicle, speed):
        yield "The steering pulls: a roll to hold it straight"
    for hazard in moving.hazards(vehicle, speed, height):
        name, safe = hazard.feature.name, hazard.safe_speed
        if hazard.metres > speed:
            in_time = (
                hazard.outcome != "collision" and moving.slowest_at(vehicle, speed, hazard.metres) <= safe
            )
            yield f"{'Time' if in_time else 'No time'} to brake for the {name.lower()}"
            return
        outcomes = {
            "safe": "no roll",
            "check": f"a roll, since it is safe only up to {safe}",
            "collision": "the steering is jammed",
        }
        yield f"{name}: {outcomes[hazard.outcome]}"


def _checked(vehicle: Vehicle, run: Callable[[], None], note: str, modifier: int = 0) -> Plan:
    check = vehicle.control.modified(modifier) if vehicle.control else None
    return Plan(run, check, check.target if check else None, notes=(note,))


def _emergency_stop(vehicle: Vehicle, picked: Picked) -> Plan:
    speed = vehicle.ride.speed

    def run() -> None:
        if not mishaps.keeps_control(vehicle, "make an emergency stop"):
            vehicle.set(moved_in=vehicle.scene.round)
            mishaps.lose_control(vehicle)
        elif moving.run(vehicle, speed // 2, 0):
            vehicle.set(speed=0)

    return _checked(vehicle, run, f"It stops in {speed // 2} m")


def _stunt(vehicle: Vehicle, picked: Picked) -> Plan:
    ride, modifier = vehicle.ride, picked.number("modifier")

    def run() -> None:
        if mishaps.keeps_control(vehicle, "pull off a stunt", modifier):
            moving.run(vehicle, min(ride.speed, vehicle.speeds[1]), ride.height)
        else:
            vehicle.set(moved_in=vehicle.scene.round)
            mishaps.lose_control(vehicle)

    return _checked(vehicle, run, "It keeps its speed. Failure loses control", modifier)


def _skid_turn(vehicle: Vehicle, picked: Picked) -> Plan:
    def run() -> None:
        vehicle.advance(SKID_METRES)
        vehicle.set(speed=0, moved_in=vehicle.scene.round)
        if mishaps.keeps_control(vehicle, "make a skid turn"):
            vehicle.set(heading=-vehicle.ride.heading)
        else:
            mishaps.face_either_way(vehicle)

    return _checked(vehicle, run, f"It stops in {SKID_METRES} m, facing the other way")


def _turn_about(vehicle: Vehicle, picked: Picked) -> Plan:
    """One that can pivot is free to drive off at once."""
    pivots = vehicle.kind.pivots or vehicle.kind.flies

    def run() -> bool:
        vehicle.set(heading=-vehicle.ride.heading, moved_in=0 if pivots else vehicle.scene.round)
        vehicle.say(f"{vehicle.name} turns about.")
        return pivots

    return Plan(run, notes=("It pivots, and can drive on",) if pivots else ())


def _within_reach(vehicle: Vehicle) -> list[Vehicle]:
    others = (one for one in Vehicle.all_in(vehicle.machines, vehicle.scene) if one.key != vehicle.key)
    level = (one for one in others if abs(one.ride.height - vehicle.ride.height) <= moving.CLIMB)
    fastest = vehicle.speeds[1]
    return [one for one in level if fastest and 0 <= vehicle.metres_to(one.ride.position) <= fastest]


def _close_on(contact: Callable[[Vehicle, Vehicle], None], vehicle: Vehicle, picked: Picked) -> Plan:
    """A ram is made flat out, and a bump no faster than it takes to get there."""
    other = Vehicle.of(vehicle.machines, vehicle.scene, picked.text("vehicle"))
    (slowest, fastest), gap, height = (
        vehicle.speeds,
        vehicle.metres_to(other.ride.position),
        vehicle.ride.height,
    )
    speed = fastest if contact is _ram else min(max(gap, slowest, vehicle.ride.speed), fastest)

    def run() -> None:
        vehicle.say(f"{vehicle.name} closes on {other.name} at {speed}.")
        if moving.run(vehicle, speed, height, gap):
            contact(vehicle, other)

    if contact is _ram:
        return Plan(run, notes=(f"Both collide at {_closing_speed(vehicle, other, speed)}",))
    return _checked(vehicle, run, "Both drivers roll, or lose control")


def _bump(vehicle: Vehicle, other: Vehicle) -> None:
    for one in (vehicle, other):
        if one.ride.speed and not mishaps.keeps_control(one, "ride out the bump"):
            mishaps.lose_control(one)


def _closing_speed(vehicle: Vehicle, other: Vehicle, speed: int) -> int:
    return abs(speed * vehicle.ride.heading - other.ride.speed * other.ride.heading)


def _ram(vehicle: Vehicle, other: Vehicle) -> None:
    speed = _closing_speed(vehicle, other, vehicle.ride.speed)
    vehicle.say(f"{vehicle.name} and {other.name} collide at {speed}.")
    for one in (vehicle, other):
        mishaps.collide(one, speed)


def speeds_to_weigh(vehicle: Vehicle, height: int) -> list[int]:
    """A few worth a button each: the slowest, the fastest that risks nothing, the present one, and flat out."""
    slowest, fastest = vehicle.speeds
    return sorted(
        {slowest, careful_speed(vehicle, height), min(max(vehicle.ride.speed, slowest), fastest), fastest}
    )


def careful_speed(vehicle: Vehicle, height: int) -> int:
    """The fastest after which nothing ahead need be rolled for or, if it is too late for that, the slowest."""
    slowest, fastest = vehicle.speeds
    tried = (fastest, *range(fastest - fastest % 5, slowest, -5))
    return next((speed for speed in tried if moving.can_slow_in_time(vehicle, speed, height)), slowest)
