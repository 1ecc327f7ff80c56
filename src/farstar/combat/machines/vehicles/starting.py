"""Putting a fight on the road."""

from collections.abc import Sequence
from dataclasses import dataclass

from farstar.combat.machines.rules import MachineRules
from farstar.combat.machines.vehicles import riding, roads
from farstar.combat.machines.vehicles.vehicle import Vehicle
from farstar.combat.model.chase import Ride
from farstar.combat.scene import Scene
from farstar.errors import RuleError
from farstar.rules.names import quantity
from farstar.rules.vehicles import KPH_A_SPEED

# Aircraft set off low enough to have the road to reckon with.
FIRST_HEIGHT = 20


@dataclass(frozen=True)
class Crew:
    """The ids of those in the vehicle of this key, the driver first, and where it starts."""

    vehicle: str
    riders: Sequence[str]
    position: int
    pursuing: bool


def start(machines: MachineRules, crews: Sequence[Crew], ground: roads.Country, scene: Scene) -> None:
    """Work for `befall`. Each sets off at its cruising speed, or its turn speed if that is less."""
    vehicles = [Vehicle.of(machines, scene, crew.vehicle) for crew in crews]
    for rider in [one for one in scene.fighters if one.state.aboard]:
        riding.unseat(machines, scene, rider)
    scene.rides = {}
    for vehicle, crew in zip(vehicles, crews, strict=True):
        _check(vehicle, crew, ground)
    fastest = max(
        round(one.kind.top_speed * min(machines.going(one.kind)[ground.terrain], 1)) for one in vehicles
    )
    scene.road = roads.lay_out(ground, max(crew.position for crew in crews), fastest, scene.upkeep)
    for vehicle, crew in zip(vehicles, crews, strict=True):
        riders, kind = scene.several(crew.riders), vehicle.kind
        cruising = 10 * round(kind.cruise_kph / KPH_A_SPEED / 10)
        scene.rides[vehicle.key] = Ride(
            name=vehicle.name,
            side=riders[0].side,
            position=crew.position,
            pursuing=crew.pursuing,
            speed=min(cruising, vehicle.turn_speed, vehicle.top_speed),
            height=FIRST_HEIGHT if kind.flies else 0,
            enclosed=kind.enclosed,
        )
        vehicle.piece.find()
        if not vehicle.piece.thing.unlocked:
            vehicle.piece.set(overcome=True)
        for rider in riders:
            if rider.state.aboard:
                raise RuleError(f"{rider.name} cannot ride in two vehicles.")
            riding.seat(vehicle, rider)
    scene.say(f"A chase begins: {ground.name.lower()}.")


def _check(vehicle: Vehicle, crew: Crew, ground: roads.Country) -> None:
    name, seats = vehicle.name, vehicle.kind.seats
    if vehicle.piece.dead or not vehicle.metres_left:
        raise RuleError(f"{name} is {vehicle.piece.dead or 'out of power'}.")
    if vehicle.kind.flies and vehicle.piece.damage.grounded:
        raise RuleError(f"{name} cannot fly until it is repaired.")
    if ground.terrain not in vehicle.machines.going(vehicle.kind):
        raise RuleError(f"{name} cannot cross {ground.name.lower()}.")
    if not crew.riders:
        raise RuleError(f"{name} needs a driver.")
    if len(crew.riders) > seats:
        raise RuleError(f"{name} has {quantity(seats, 'seats')}, and cannot take {len(crew.riders)}.")
