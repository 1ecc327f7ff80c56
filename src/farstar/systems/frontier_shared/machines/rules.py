"""The Frontier's rules for things and vehicles. Each game adds its own dice."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, cast

from farstar import plugin as fs
from farstar.combat.model.things import Breakage
from farstar.dice import Roller, roll
from farstar.errors import RuleError
from farstar.rules.checks import find_check
from farstar.rules.names import fold
from farstar.rules.vehicles import MishapTable
from farstar.systems.frontier_shared.book import Book
from farstar.systems.frontier_shared.characters import skills
from farstar.systems.frontier_shared.combat.strikes import WeaponStrike
from farstar.systems.frontier_shared.combat.weapons import WeaponAttacks
from farstar.systems.frontier_shared.machines import malfunctions
from farstar.systems.frontier_shared.machines.computer_builder import SECURITY, ComputerBuilder
from farstar.systems.frontier_shared.machines.robot_builder import RobotBuilder

RECHARGE_A_SEU = 5
FAILS_MORE_EACH_DAY = 10
# A vehicle that carries so much is a heavy one.
HEAVY_CARGO = 2000
_TIME = re.compile(r"([0-9d+ ×*x]+?) *(turn|minute|hour)s?")
_TERRAINS = ("clear", "broken", "rugged", "bog", "water", "highway", "hazard")


class FrontierMachines(fs.MachineRules):
    attacks: WeaponAttacks
    explosive, detonator, parachute = "tornadium", "detonator", "parawing"
    malfunctions = True

    @property
    def book(self) -> Book:
        return self.attacks.gear

    def terms(self, actor: fs.Fighter, job: str, thing: fs.Thing, level: int | None) -> fs.JobTerms:
        book, subskill = self.book, self.book.subskills[job]
        rule, skill = book.jobs.get(job), actor.body.skills.get(subskill.skill, 0)
        limits: dict[str, Any] = {"once": rule.once, "retry_hours": rule.retry_hours} if rule else {}
        limits["time"] = self._time(job, thing, skill)
        if thing.skill and thing.kind != "vehicle":
            return replace(super().terms(actor, job, thing, level), **limits)
        if not skill:
            needed = book.skills[subskill.skill].name
            return fs.JobTerms(barred=f"That takes the {needed} skill.", lacks=needed)
        toolkit = book.toolkits[subskill.toolkit].name if subskill.toolkit else ""
        if toolkit and subskill.toolkit not in actor.body.carried:
            return fs.JobTerms(barred=f"{actor.name} has no {toolkit.lower()}.", toolkit=toolkit, **limits)
        check = find_check(job, skills.subskill_checks(book, actor.body))
        # A machine is alien or it is not, and no player ticks that. Unknown country is the table's to say.
        fixed = [one for one in check.situations if one.id == "alien" and thing.kind in ("computer", "robot")]
        check = check.modified(
            against=level if check.against else None, when=["alien"] if fixed and thing.alien else []
        )
        situations = tuple(one for one in check.situations if one not in fixed)
        return fs.JobTerms(replace(check, situations=situations), toolkit=toolkit, **limits)

    def _time(self, job: str, thing: fs.Thing, skill: int) -> fs.Duration:
        if not (rule := self.book.jobs.get(job)):
            return fs.Duration()
        extra = (thing.level if rule.by_level else 0) - (skill if rule.by_skill else 0)
        dice = rule.time or "1"
        dice = str(max(int(dice) + extra, 1)) if dice.isdigit() else f"{dice}{extra:+}".removesuffix("+0")
        return fs.Duration(dice, rule.unit, rule.mark("time", "unit"))

    def security(self, computer: fs.Thing) -> int:
        name = fold(self.book.computer_programs[SECURITY].name)
        return max([computer.security, *(one.level for one in computer.programs if fold(one.name) == name)])

    def repair_time(self, damage: Breakage) -> fs.Duration:
        table = self.book.tables["repair-time"]
        cell = table.rows[min(("minor", "major", "total").index(damage), len(table.rows) - 1)][1]
        if not (read := _TIME.fullmatch(cell.strip().lower())):
            raise RuleError(f"A repair's time must read like “1d10 hours”, and “{cell}” does not.")
        dice = re.sub("[×x]", "*", read[1]).replace(" ", "")
        return fs.Duration(dice, cast(Any, f"{read[2]}s"), table.mark("rows"))

    def field_repair_lasts(self, roller: Roller) -> int:
        day = 1
        while roll("1d100", roller).total > day * FAILS_MORE_EACH_DAY:
            day += 1
        return day

    def malfunction(
        self, scene: fs.Scene, worker: fs.Fighter, robot: fs.Workpiece, inside: fs.Programming
    ) -> None:
        malfunctions.roll_for(self, self.book, scene, worker, robot, inside)

    def structure_points(self, thing: fs.Thing) -> str:
        if thing.kind == "computer" and not thing.strength:
            return str(list(self.book.computer_levels.values())[thing.level - 1].kg)
        usual = "light"
        if thing.kind == "vehicle":
            usual = "safe" if self.figures(thing).cargo_kg >= HEAVY_CARGO else "fortified"
        return self.book.structures[thing.strength or usual].points

    def structure_damage(self, strike: fs.Strike, placed: bool = False) -> int:
        weapon = strike.payload if isinstance(strike, WeaponStrike) else None
        rows = (row for row in self.book.structure_damage.values() if weapon and weapon.id in row.weapons)
        if not (row := next(rows, None)):
            return 0
        return (placed and row.placed) or row.points * (strike.cost if row.per_seu else 1)

    def blast(self, charges: int) -> tuple[fs.Harm, float]:
        explosive = self.book.explosives[self.explosive]
        dice = count_dice(explosive.damage)
        return fs.Harm(max(dice, 1), bonus=explosive.extra_damage * (charges - 1)), charges / 2

    def setters_level(self, setter: fs.Fighter) -> int:
        return max(setter.body.skills.get("demolitions", 0), 1)

    @property
    def vehicles(self) -> Mapping[str, fs.VehicleKind]:
        return self.book.vehicles

    def going(self, kind: fs.VehicleKind) -> dict[str, float]:
        if not (row := self.book.goings.get(kind.going)):
            return super().going(kind)
        return {terrain: share for terrain in _TERRAINS if (share := getattr(row, terrain))}

    def full_charge(self, kind: fs.VehicleKind) -> int:
        battery = self.book.power_packs.get(kind.battery)
        return min(RECHARGE_A_SEU * battery.seu, battery.cost) if battery else kind.refuel

    def mishaps(self, table: MishapTable) -> Sequence[fs.Mishap]:
        return [row for row in self.book.mishaps.values() if row.table == table] or super().mishaps(table)

    def dice_in(self, strike: fs.Strike) -> int:
        return count_dice(strike.damage)

    @property
    def builders(self) -> Sequence[fs.Builder]:
        return RobotBuilder(self.book, self.bestiary), ComputerBuilder(self.book)


def count_dice(notation: str) -> int:
    return sum(int(count or 1) for count in re.findall(r"(\d*)[dD]\d", notation))
