"""What a system says about things and vehicles."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from farstar.combat.attacks.rules import AttackRules
from farstar.combat.attacks.strike import Strike
from farstar.combat.fighter import Fighter
from farstar.combat.fighter_rules import FighterRules
from farstar.combat.machines.building import Builder
from farstar.combat.machines.terms import Duration, Harm, JobTerms
from farstar.combat.model.fight import Effect
from farstar.combat.model.opponent import Opponent, Programming
from farstar.combat.model.things import Breakage, Thing
from farstar.combat.opponents.bestiary import Bestiary
from farstar.combat.scene import Scene
from farstar.combat.workpiece import Workpiece
from farstar.dice import Roller, odds, roll
from farstar.errors import RuleError
from farstar.rules.checks import Check, find_check
from farstar.rules.names import find, matches
from farstar.rules.values import Term
from farstar.rules.vehicles import KPH_A_SPEED, Mishap, MishapTable, VehicleKind

RIDING = "riding"
# Above this speed it is harder still to shoot from a vehicle.
SPEEDING = 150
USUAL_KPH = 100
_REPAIRS = {"minor": Duration("1d10", "minutes"), "major": Duration("1d10", "hours")}
_QUICK_JOBS = {"operate-machinery", "operate-computer", "display-information", "identify-robot"}
_QUICK_JOBS |= {"activate-robot", "list-functions", "empathy", "stealth", "concealment", "defuse-charge"}
_MISHAPS: dict[MishapTable, list[dict[str, Any]]] = {
    "control": [
        {"name": "Speed -50", "least": 0, "slows": 50},
        {"name": "Spin", "least": 150, "spins": True},
        {"name": "Roll", "least": 260, "rolls": True},
    ],
    "ground": [
        {"name": "No effect", "least": 0},
        {"name": "Top speed -30", "least": 17, "top_speed": 30},
        {"name": "Spin", "least": 21, "spins": True},
    ],
    "air": [
        {"name": "No effect", "least": 0},
        {"name": "Top speed -30", "least": 17, "top_speed": 30},
        {"name": "Forced landing", "least": 21, "lands_within": 10},
    ],
}


class MachineRules:
    """A system's things and vehicles. Name a subclass as `CombatRules.machines_class`.

    As it stands it has no catalogue: the referee names each thing or vehicle, its level or speed, and the skill
    that works it. A job is named by an id such as `open-locks`: docs/programming/new-fights.md lists them.
    """

    # The abilities that keep a vehicle on the road and resist hypnosis. With none, nothing is rolled.
    reflexes: str = ""
    will: str = ""
    # Added to attacks from a moving vehicle, and twice from a speeding one.
    riding_modifier: int = 0
    # The item that is set as a charge. With none, charges can only be found and defused.
    explosive: str = ""
    detonator: str = ""
    # The item that saves someone who jumps from an aircraft.
    parachute: str = ""
    # Whether `malfunction` does anything, so that a roboticist is warned of it.
    malfunctions: bool = False

    def __init__(
        self,
        rules: FighterRules,
        attacks: AttackRules[Any],
        bestiary: Bestiary[Any],
        ability_check: Callable[[Fighter, str], Check],
    ) -> None:
        self.rules, self.attacks, self.bestiary, self.ability_check = rules, attacks, bestiary, ability_check

    # Jobs.

    def terms(self, actor: Fighter, job: str, thing: Thing, level: int | None) -> JobTerms:
        """For a job against this `level`, if any. By default, of the thing's `skill` or else the `usual_skill`."""
        time = Duration() if job in _QUICK_JOBS else Duration("1d10", "minutes")
        if not (name := thing.skill or self.usual_skill(job)):
            return JobTerms(barred=f"The {self.rules.system.referee} has named no skill for that.")
        if not (check := self.named_check(actor, name)):
            return JobTerms(barred=f"That takes {name}, which {actor.name} does not have.", lacks=name)
        step = 5 if check.dice == "1d100" else 1
        harder = Term(-step * (level - 1) if level else 0, f"level {level}")
        return JobTerms(check.modified(helps=[harder]), time=time)

    def usual_skill(self, job: str) -> str:
        """The name of the check for a job on a thing that names none."""
        return ""

    def named_check(self, actor: Fighter, name: str) -> Check | None:
        """Its check of this name, if it can make one. A foe has only its abilities."""
        if abilities := matches(name, self.rules.system.abilities):
            return self.ability_check(actor, abilities[0].id)
        try:
            return None if actor.foe else find_check(name, self.rules.system.checks(actor.body))
        except RuleError:
            return None

    def security(self, computer: Thing) -> int:
        """The level of what guards a computer, or 0."""
        return computer.security

    def repair_time(self, damage: Breakage) -> Duration:
        """For a `minor`, a `major` or a `total` repair."""
        return _REPAIRS.get(damage, Duration("1d10*10", "hours"))

    def field_repair_lasts(self, roller: Roller) -> int | None:
        """The day on which a repair made outside a workshop gives out, counted from 1. By default it holds."""
        return None

    # Robots.

    def robot(self, thing: Thing) -> Opponent:
        """The opponent that a robot is once it wakes, with the thing's name and orders."""
        foe = thing.statistics
        if not foe:
            kinds = self.bestiary.robot_kinds
            if not kinds:
                raise RuleError(f"{thing.name} needs statistics.")
            usual = next((kind for kind in kinds if kind.id == "security"), kinds[0])
            kind = find(thing.model, kinds, "kind of robot") if thing.model else usual
            foe = self.bestiary.make_robot(kind.id, min(max(thing.level, kind.levels[0]), kind.levels[1]))
        given = {"locked": bool(thing.security), "mission": thing.mission, "functions": thing.functions}
        programming = self.programming(foe).model_copy(update={k: v for k, v in given.items() if v})
        return foe.model_copy(update={"name": thing.name, "programming": programming})

    def programming(self, foe: Opponent) -> Programming:
        """A robot's, which is worked out for one that has none written."""
        known = (one.programming for one in self.bestiary.known() if one.id == foe.id)
        level = min(max(foe.stats.get("level", 1), 1), 6)
        return foe.programming or next(known, None) or Programming(level=level)

    def malfunction(self, scene: Scene, worker: Fighter, robot: Workpiece, inside: Programming) -> None:
        """What a botched job on a robot's orders does. By default, nothing."""

    # Structures and harm.

    def structure_points(self, thing: Thing) -> str:
        """The dice of what it takes to wreck or breach it. With none, only a charge on it does, and always."""
        return ""

    def structure_damage(self, strike: Strike, placed: bool = False) -> int:
        """The points that a hit does to a structure. `placed` is for a grenade within reach."""
        return 0

    def blast(self, charges: int) -> tuple[Harm, float]:
        """What so many charges do within a metre, and the metres out to which they do half."""
        return Harm(5 * charges), charges / 2

    def setters_level(self, setter: Fighter) -> int:
        """How hard the charges that it sets are to defuse, from 1 to 6."""
        return 1

    def inflict(self, scene: Scene, target: Fighter, harm: Harm) -> None:
        """Rolls the harm and deals it. By default, a d6 for each d10."""
        if count := harm.equivalent_dice:
            thrown = roll(f"{count}d6", scene.roller)
            scene.hurt(target, thrown.total, [thrown.working])

    # Vehicles.

    @property
    def vehicles(self) -> Mapping[str, VehicleKind]:
        """The catalogue, by id."""
        return {}

    def figures(self, vehicle: Thing) -> VehicleKind:
        """Those of its model or, if the catalogue lacks that, figures that suit its speed."""
        if listed := matches(vehicle.model, self.vehicles.values()):
            return listed[0]
        kph = vehicle.speed or USUAL_KPH
        top = max(_tens(kph / KPH_A_SPEED), 10)
        return VehicleKind(
            id="",
            name=vehicle.name,
            provenance="default",
            top_kph=kph,
            cruise_kph=max(round(kph * 0.6), 1),
            seats=vehicle.seats,
            cargo_kg=100 * vehicle.seats,
            top_speed=top,
            acceleration=max(_tens(top / 3), 10),
            deceleration=max(_tens(top / 4), 10),
            turn_speed=max(_tens(top / 2), 10),
            flies=vehicle.flies,
        )

    def going(self, kind: VehicleKind) -> dict[str, float]:
        """By each class of terrain that it can cross, what its speed is multiplied by."""
        if kind.flies:
            return dict.fromkeys(("clear", "broken", "rugged", "bog", "water", "highway", "hazard"), 1)
        return {"clear": 1, "highway": 1.2, "broken": 0.6, "bog": 0.4, "rugged": 0.2}

    def recharge_price(self, kind: VehicleKind, driven: int) -> int:
        """For what so many metres have used: that share of a `full_charge`, rounded up."""
        full = kind.range_km * 1000
        return -(-self.full_charge(kind) * min(driven, full) // full)

    def full_charge(self, kind: VehicleKind) -> int:
        """The price of filling an empty battery or tank."""
        return kind.refuel

    def control_check(self, driver: Fighter, vehicle: Thing) -> Check | None:
        """Of the skill that works the vehicle, if the driver has it, and otherwise of `reflexes`."""
        skilled = self.named_check(driver, vehicle.skill) if vehicle.skill else None
        return skilled or (self.ability_check(driver, self.reflexes) if self.reflexes else None)

    def mishaps(self, table: MishapTable) -> Sequence[Mishap]:
        """The rows of a table, in any order."""
        return [Mishap(id="", table=table, provenance="default", **row) for row in _MISHAPS[table]]

    def dice_in(self, strike: Strike) -> int:
        """What a hit adds to the roll for damage to a vehicle. By default, 1 for each 5 points of its mean."""
        return round(odds(strike.damage).mean / 5) if strike.damage else 0

    def ride(self, rider: Fighter, speed: int) -> None:
        """Leaves on a rider whatever makes it harder to shoot from, or at, a vehicle at this speed."""
        rider.relieve(RIDING)
        if speed and self.riding_modifier:
            name = "In a speeding vehicle" if speed > SPEEDING else "In a moving vehicle"
            modifier = self.riding_modifier * (2 if speed > SPEEDING else 1)
            rider.affect(Effect(name=name, kind=RIDING, modifier=modifier))

    def stand_in(self, piece: Workpiece, shooter: Fighter, distance: int) -> Fighter:
        """A plain target in the thing's place, for the roll to hit."""
        foe = Opponent(id="thing", system=self.rules.system.id, name=piece.name, kind="robot")
        target = self.rules.fresh(foe)
        target.set(position=shooter.state.position + distance)
        target.set(stance=self.rules.usual_stance, cover=self.rules.no_cover)
        return replace(target, immunities=frozenset())

    # Building.

    @property
    def builders(self) -> Sequence[Builder]:
        """What can be built to order, such as robots."""
        return ()


def _tens(speed: float) -> int:
    return 10 * round(speed / 10)
