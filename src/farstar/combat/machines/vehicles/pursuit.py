"""How a foe drives: as fast as is safe, and no further than its quarry."""

from farstar.combat.machines.vehicles import driving, moving
from farstar.combat.machines.vehicles.vehicle import Vehicle
from farstar.combat.model.chase import Ride

# The metres behind at which a pursuer throws caution away, and those by which it may overshoot and stay put.
FALLING_BEHIND, NEAR_ENOUGH = 300, 20


def _quarry(vehicle: Vehicle) -> Ride | None:
    """The other side's leader, if this vehicle is after it."""
    others = (one for one in vehicle.scene.rides.values() if one.side != vehicle.ride.side)
    return max(others, key=lambda one: one.position, default=None) if vehicle.ride.pursuing else None


def faces_the_wrong_way(vehicle: Vehicle) -> bool:
    quarry = _quarry(vehicle)
    return vehicle.metres_to(quarry.position) < -NEAR_ENOUGH if quarry else vehicle.ride.heading < 0


def course(vehicle: Vehicle) -> tuple[int, int]:
    """Its speed for this turn and, for an aircraft, its climb."""
    ride, (slowest, _) = vehicle.ride, vehicle.speeds
    if ride.down_by:
        # It can touch down only once it has stopped.
        return slowest, -min(moving.CLIMB, ride.height - bool(slowest))
    climb = moving.CLIMB if vehicle.kind.flies and not ride.height else 0
    return (slowest if faces_the_wrong_way(vehicle) else _speed(vehicle, ride.height + climb)), climb


def _speed(vehicle: Vehicle, height: int) -> int:
    (slowest, fastest), careful = vehicle.speeds, driving.careful_speed(vehicle, height)
    if not (quarry := _quarry(vehicle)):
        return careful
    lead = vehicle.metres_to(quarry.position)
    most = min(fastest if lead > FALLING_BEHIND else careful, lead)
    # It must be able to brake to the quarry's speed by the time that it draws level.
    able = (
        speed for speed in range(most, slowest, -5) if _draws_level_at(vehicle, speed, lead) <= quarry.speed
    )
    return next(able, slowest)


def _draws_level_at(vehicle: Vehicle, speed: int, lead: int) -> int:
    """The speed that it has left after a turn in which it gets so far, braking hard from the next."""
    return max(moving.slowest_at(vehicle, speed, lead) - vehicle.kind.deceleration, 0)
