"""A vehicle's run along the road in one turn, and the risk of it."""

from dataclasses import dataclass
from math import prod
from typing import Literal

from farstar.combat.machines.vehicles import mishaps
from farstar.combat.machines.vehicles.vehicle import Vehicle
from farstar.combat.model.chase import Feature

# An aircraft above this many metres is clear of all that is on the road.
CLEARANCE = 20
CLIMB = 20


@dataclass(frozen=True)
class Hazard:
    """A feature as a vehicle would meet it, so many `metres` on."""

    feature: Feature
    metres: int
    safe_speed: int
    outcome: Literal["safe", "check", "collision"]


def hazards(vehicle: Vehicle, speed: int, height: int) -> list[Hazard]:
    """All that lies ahead, nearest first, as it would be met at this speed and height."""
    road = vehicle.scene.road
    if not road or height > CLEARANCE:
        return []
    ahead = ((vehicle.metres_to(one.at), one) for one in road.features)
    found = [_hazard(vehicle, one, metres, speed) for metres, one in ahead if metres > 0]
    return sorted(found, key=lambda hazard: hazard.metres)


def _hazard(vehicle: Vehicle, feature: Feature, metres: int, speed: int) -> Hazard:
    safe, jammed = vehicle.turn_speed // (2 if feature.kind == "corner" else 1), vehicle.piece.damage.jammed
    # Coming the other way, a left bend is a right one.
    turns_its_way = (
        feature.side and jammed != "straight" and (feature.side == jammed) == (vehicle.ride.heading == 1)
    )
    if jammed and not turns_its_way:
        return Hazard(feature, metres, 0, "collision")
    return Hazard(feature, metres, safe, "safe" if speed <= safe else "check")


def veers(vehicle: Vehicle, speed: int) -> bool:
    """Steering that is jammed to one side must be fought even on the straight."""
    return bool(speed) and vehicle.piece.damage.jammed in ("left", "right")


def chance(vehicle: Vehicle, speed: int, height: int) -> float:
    """Of getting through this turn in one piece."""
    control = vehicle.control
    each = {"safe": 1.0, "check": control.chance if control else 1.0, "collision": 0.0}
    met = (each[one.outcome] for one in hazards(vehicle, speed, height) if one.metres <= speed)
    return prod(met, start=each["check"] if veers(vehicle, speed) else 1.0)


def slowest_at(vehicle: Vehicle, speed: int, metres: int) -> int:
    """The least that it could be doing so many metres on, if it goes at `speed` now and then brakes hard."""
    while speed and metres > speed:
        metres, speed = metres - speed, max(speed - vehicle.kind.deceleration, 0)
    return speed


def can_slow_in_time(vehicle: Vehicle, speed: int, height: int) -> bool:
    """Whether all that lies ahead can still be taken with no roll, after a turn at this speed."""
    ahead = hazards(vehicle, speed, height)
    return all(slowest_at(vehicle, speed, one.metres) <= one.safe_speed for one in ahead)


def run(vehicle: Vehicle, speed: int, height: int, metres: int | None = None) -> bool:
    """Moves it, by default for a whole turn at this speed. Says whether it got through."""
    start, metres, gone = vehicle.ride.position, speed if metres is None else metres, 0
    vehicle.set(speed=speed, height=height, moved_in=vehicle.scene.round, cornering=False)
    if not height:
        vehicle.set(down_by=0)
    if veers(vehicle, speed) and not mishaps.keeps_control(vehicle, "hold it straight"):
        mishaps.lose_control(vehicle)
        return False
    for hazard in [one for one in hazards(vehicle, speed, height) if one.metres <= metres]:
        vehicle.advance(hazard.metres - gone)
        vehicle.set(cornering=True)
        gone = hazard.metres
        if not _pass(vehicle, hazard):
            return False
    vehicle.advance(metres - gone)
    road = vehicle.scene.road
    if road and start < road.end <= vehicle.ride.position:
        first = all(one.position < road.end for key, one in vehicle.scene.rides.items() if key != vehicle.key)
        vehicle.say(f"{vehicle.name} {'is first to reach' if first else 'reaches'} the end of the road.")
    return True


def _pass(vehicle: Vehicle, hazard: Hazard) -> bool:
    name, obstacle = hazard.feature.name.lower(), hazard.feature.kind == "obstacle"
    doing = f"{'get round' if obstacle else 'take'} the {name}"
    unsteered = not vehicle.driver or vehicle.ride.falling
    if hazard.outcome != "collision" and not unsteered:
        if hazard.outcome == "safe" or mishaps.keeps_control(vehicle, doing):
            return True
        if not obstacle:
            mishaps.lose_control(vehicle)
            return False
    vehicle.say(f"{vehicle.name} {'hits' if obstacle else 'leaves the road at'} the {name}.")
    mishaps.collide(vehicle, vehicle.ride.speed)
    return False


def end_round(vehicle: Vehicle) -> None:
    """One that nobody has driven runs on, a fire burns, and what must come down does."""
    ride, scene = vehicle.ride, vehicle.scene
    if ride.moved_in < scene.round and (ride.speed or ride.height) and not vehicle.piece.dead:
        slowest, fastest = vehicle.speeds
        speed = min(ride.speed, fastest) if vehicle.driver or ride.falling else slowest
        if speed:
            vehicle.say(f"{vehicle.name} runs on at {speed}.")
        run(vehicle, speed, ride.height)
    if vehicle.ride.height and not (vehicle.ride.down_by or vehicle.metres_left):
        vehicle.say(f"{vehicle.name} has run out of power, and must land.")
        vehicle.set(down_by=scene.round + 10)
    if vehicle.ride.height and 0 < vehicle.ride.down_by <= scene.round:
        mishaps.crash(vehicle)
    for one in vehicle.riders if ride.burning else ():
        if not one.health.beyond_help:
            scene.say(f"{one.name} is burned in {vehicle.name}.", one)
            vehicle.machines.inflict(scene, one, mishaps.FIRE)
