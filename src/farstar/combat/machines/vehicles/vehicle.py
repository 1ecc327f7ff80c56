"""A vehicle in a scene, with its figures as damage has left them."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from farstar.combat.fighter import Fighter
from farstar.combat.machines import workpieces
from farstar.combat.machines.rules import MachineRules
from farstar.combat.model.chase import Ride
from farstar.combat.scene import Scene
from farstar.combat.workpiece import Workpiece
from farstar.rules.checks import Check
from farstar.rules.vehicles import VehicleKind

PARKED = Ride(name="Parked", side="Nobody")


@dataclass(frozen=True)
class Vehicle:
    machines: MachineRules
    scene: Scene
    piece: Workpiece

    @classmethod
    def of(cls, machines: MachineRules, scene: Scene, key: str) -> "Vehicle":
        return cls(machines, scene, workpieces.get(machines, scene, key))

    @classmethod
    def all_in(cls, machines: MachineRules, scene: Scene) -> list["Vehicle"]:
        return [cls.of(machines, scene, key) for key in scene.rides]

    @property
    def key(self) -> str:
        return self.piece.key

    @property
    def name(self) -> str:
        return self.piece.name

    @cached_property
    def kind(self) -> VehicleKind:
        return self.machines.figures(self.piece.thing)

    @property
    def ride(self) -> Ride:
        return self.scene.rides.get(self.key, PARKED)

    @property
    def riders(self) -> list[Fighter]:
        return [one for one in self.scene.fighters if one.state.aboard == self.key]

    @property
    def driver(self) -> Fighter | None:
        """Whoever is at the wheel, and fit to hold it."""
        at_wheel = next((one for one in self.riders if one.id == self.ride.driver), None)
        return at_wheel if at_wheel and not self.scene.out(at_wheel) else None

    @property
    def control(self) -> Check | None:
        """The driver's check to keep it in hand."""
        return self.machines.control_check(self.driver, self.piece.thing) if self.driver else None

    @property
    def top_speed(self) -> int:
        """Poor ground lowers it, and good ground does not raise it."""
        road = self.scene.road
        share = min(self.machines.going(self.kind).get(road.terrain, 0), 1) if road else 1
        top = max(self.kind.top_speed - self.piece.damage.top_speed, 0)
        return top if self.kind.flies else round(top * share)

    @property
    def acceleration(self) -> int:
        return max(self.kind.acceleration - self.piece.damage.acceleration, 0)

    @property
    def turn_speed(self) -> int:
        return max(self.kind.turn_speed - self.piece.damage.turn_speed, 0)

    @property
    def metres_left(self) -> int:
        """What its battery or tank is still good for."""
        return max(self.kind.range_km * 1000 - self.piece.state.driven, 0)

    @property
    def speeds(self) -> tuple[int, int]:
        """The slowest and fastest that it can go this turn."""
        speed, fades = self.ride.speed, self.piece.damage.fades
        slowest = max(speed - max(self.kind.deceleration, fades), 0)
        fastest = speed - fades if fades else min(speed + self.acceleration, self.top_speed)
        if not self.metres_left:
            fastest = 0
        return slowest, max(fastest, slowest)

    @property
    def stopped_by(self) -> str:
        """Why nobody can drive it now, if they cannot."""
        if self.piece.dead:
            return f"{self.name} is {self.piece.dead}."
        if self.ride.falling:
            return f"{self.name} is out of control."
        if self.scene.round < self.ride.stalled_until:
            return f"{self.name} will not start again until round {self.ride.stalled_until}."
        return ""

    def metres_to(self, position: int) -> int:
        """To a place on the road, which is less than 0 if that is behind it."""
        return (position - self.ride.position) * self.ride.heading

    def set(self, **changes: Any) -> None:
        """Replaces fields of its ride, if it is in the fight, and takes its riders along."""
        if self.key not in self.scene.rides:
            return
        ride = self.scene.rides[self.key] = self.ride.model_copy(update=changes)
        for one in self.riders:
            one.set(position=ride.position)
            self.machines.ride(one, ride.speed)

    def advance(self, metres: int) -> None:
        self.piece.set(driven=min(self.piece.state.driven + metres, self.kind.range_km * 1000))
        self.set(position=self.ride.position + self.ride.heading * metres)

    def say(self, text: str, *working: str) -> None:
        self.scene.say(text, working=working)
