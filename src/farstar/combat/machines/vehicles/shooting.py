"""Shots at a vehicle. Those at someone inside it are ordinary attacks, against cover."""

from collections.abc import Iterator
from typing import Any

from farstar.combat.attacks import pipeline
from farstar.combat.attacks.strike import Attack, Strike
from farstar.combat.machines.jobs import Bench
from farstar.combat.machines.vehicles import mishaps
from farstar.combat.machines.vehicles.vehicle import Vehicle
from farstar.combat.offers import Offer

HARMLESS = frozenset({"needle", "gas", "smoke", "tangle", "mind"})


def shots(bench: Bench) -> Iterator[Offer]:
    machines, actor = bench.machines, bench.actor
    vehicle = Vehicle(machines, bench.scene, bench.piece)
    if actor.state.aboard == vehicle.key or vehicle.piece.dead == "wrecked":
        return

    def harms(strike: Strike) -> bool:
        return bool(strike.damage) and strike.kind not in HARMLESS

    def land(attack: Attack[Any]) -> None:
        if harms(attack.strike) and vehicle.piece.dead != "wrecked":
            mishaps.take_hit(vehicle, machines.dice_in(attack.strike))

    ride, on_the_line = vehicle.ride, vehicle.key in bench.scene.rides and not actor.at
    distance = abs(ride.position - actor.state.position) if on_the_line else bench.distance
    target = machines.stand_in(bench.piece, actor, distance)
    if ride.speed:
        # Going straight toward the shooter or away, it is no harder to hit.
        machines.ride(target, ride.speed if ride.cornering else 0)
    yield from pipeline.offers_on_thing(machines.attacks, bench.mover, target, harms, land)
