"""The Star Frontiers rule data, loaded once and checked to hang together."""

from collections import Counter
from collections.abc import Container, Iterable, Mapping
from functools import cache
from typing import Self

from pydantic import model_validator

from farstar.rules.packs.amending import Records, RecordShelf, shelves_of
from farstar.rules.records import Item, Record, load_data
from farstar.rules.stars.atlas import ATLAS_NOUNS, Atlas
from farstar.rules.vehicles import Mishap, VehicleKind
from farstar.systems.frontier_shared import machine_records as machines
from farstar.systems.frontier_shared.gear_records import (
    Ammunition,
    Defense,
    Drug,
    Explosive,
    Gear,
    PowerPack,
    Toolkit,
    Weapon,
)
from farstar.systems.frontier_shared.records import (
    Ability,
    Area,
    NameParts,
    Race,
    RacialAbility,
    RuleTable,
    Skill,
    SkillSituation,
    Subskill,
)

# The Frontier keeps Galactic Standard Time.
HOURS_A_DAY = 20
DAYS_A_YEAR = 400
# Each file maps some of Book's fields to lists of records.
_FILES = (
    "abilities",
    "races",
    "names",
    "skills",
    "subskills",
    "tables",
    "ranged_weapons",
    "melee_weapons",
    "grenades",
    "ammunition",
    "defenses",
    "toolkits",
    "gear",
    "worlds",
    "routes",
    "jobs",
    "robots",
    "computers",
    "vehicles",
)
_CLOSED = ("areas", "robot_levels", "computer_levels", "structures")
_ITEMS = ("weapons", "explosives", "ammunition", "power_packs", "defenses", "toolkits", "drugs", "gear")
MACHINE_NOUNS = {
    "jobs": "job",
    "structures": "structure",
    "structure_damage": "structure damage",
    "robot_models": "robot model",
    "robot_levels": "robot level",
    "robot_bodies": "robot body",
    "robot_movements": "robot movement",
    "robot_programs": "robot program",
    "computer_levels": "computer level",
    "computer_programs": "computer program",
    "vehicles": "vehicle",
    "goings": "terrain row",
    "mishaps": "mishap",
}
_NOUNS = {
    "races": "race",
    "racial_abilities": "racial ability",
    "names": "names",
    "areas": "career",
    "skills": "skill",
    "subskills": "subskill",
    "situations": "situation",
    "tables": "table",
    **dict.fromkeys(_ITEMS, "item"),
    **ATLAS_NOUNS,
    **MACHINE_NOUNS,
}


class Book(Atlas):
    """Every record, by kind and then by id."""

    abilities: dict[str, Ability]
    areas: dict[str, Area]
    races: dict[str, Race]
    racial_abilities: dict[str, RacialAbility]
    names: dict[str, NameParts]
    skills: dict[str, Skill]
    subskills: dict[str, Subskill]
    situations: dict[str, SkillSituation]
    tables: dict[str, RuleTable]
    weapons: dict[str, Weapon]
    explosives: dict[str, Explosive]
    ammunition: dict[str, Ammunition]
    power_packs: dict[str, PowerPack]
    defenses: dict[str, Defense]
    toolkits: dict[str, Toolkit]
    drugs: dict[str, Drug]
    gear: dict[str, Gear]
    jobs: dict[str, machines.JobRule]
    structures: dict[str, machines.Structure]
    structure_damage: dict[str, machines.StructureDamage]
    robot_models: dict[str, machines.RobotModel]
    robot_levels: dict[str, machines.RobotLevel]
    robot_bodies: dict[str, machines.RobotBody]
    robot_movements: dict[str, machines.RobotMovement]
    robot_programs: dict[str, machines.RobotProgram]
    computer_levels: dict[str, machines.ComputerLevel]
    computer_programs: dict[str, machines.ComputerProgram]
    vehicles: dict[str, VehicleKind]
    goings: dict[str, machines.Going]
    mishaps: dict[str, Mishap]

    @property
    def items(self) -> dict[str, Item]:
        """The whole equipment list. Gear that fights as a weapon is that weapon here."""
        listed = {item.id: item for shelf in self._shelves() for item in shelf.values()}
        return listed | self.weapons

    def pack_shelves(self) -> dict[str, RecordShelf]:
        """Gear that fights as a weapon is amended as gear."""
        weapons = {key: weapon for key, weapon in self.weapons.items() if key not in self.gear}
        return shelves_of(self.model_copy(update={"weapons": weapons}), _NOUNS, closed=_CLOSED)

    def holding(self, records: Records) -> "Book":
        """With these records in place of its own. A race that brings no names takes Human ones."""
        names = records["names"]
        names = dict.fromkeys(records["races"], names["human"]) | names
        return Book.model_validate(dict(self) | records | {"names": names}).armed()

    def armed(self) -> "Book":
        """With the gear that fights as a weapon among its weapons too."""
        wielded = {
            key: gear.wielded(self.weapons[gear.fights_as])
            for key, gear in self.gear.items()
            if gear.fights_as
        }
        return self.model_copy(update={"weapons": self.weapons | wielded})

    def subskills_of(self, skill: str) -> list[Subskill]:
        return [subskill for subskill in self.subskills.values() if subskill.skill == skill]

    def situations_for(self, subskill: str) -> list[SkillSituation]:
        return [situation for situation in self.situations.values() if subskill in situation.subskills]

    def _shelves(self) -> tuple[Mapping[str, Item], ...]:
        fighting = (self.weapons, self.explosives, self.ammunition, self.power_packs, self.defenses)
        return (*fighting, self.toolkits, self.drugs, self.gear)

    @model_validator(mode="after")
    def _characters_hang_together(self) -> Self:
        for race in self.races.values():
            _refers(race, race.abilities, self.racial_abilities, "racial ability")
            _refers(race, [race.id], self.names, "list of names")
        for skill in self.skills.values():
            _refers(skill, [skill.area], self.areas, "skill area")
            _refers(skill, [skill.toolkit], self.toolkits, "toolkit")
        for subskill in self.subskills.values():
            _refers(subskill, [subskill.skill], self.skills, "skill")
            _refers(subskill, [subskill.toolkit], self.toolkits, "toolkit")
        for situation in self.situations.values():
            _refers(situation, situation.subskills, self.subskills, "subskill")
        return self

    @model_validator(mode="after")
    def _equipment_hangs_together(self) -> Self:
        items, feeds = self.items, {*self.ammunition, *self.power_packs}
        for weapon in self.weapons.values():
            _refers(weapon, [weapon.skill], self.skills, "skill")
            _refers(weapon, weapon.ammo, feeds, "ammunition")
        for gear in self.gear.values():
            _refers(gear, [gear.fights_as], self.weapons, "weapon")
        for item in items.values():
            _refers(item, item.contents, items, "item")
            # The container's own mass already counts what is inside it.
            if any(items[inside].kg or items[inside].contents for inside in item.contents):
                raise ValueError(f"what {item.id} holds must have no mass or contents of its own")
        return self

    @model_validator(mode="after")
    def _machines_hang_together(self) -> Self:
        items = self.items
        for job in self.jobs.values():
            _refers(job, [job.id], self.subskills, "subskill")
        for model in self.robot_models.values():
            _refers(model, [model.body], self.robot_bodies, "robot body")
            _refers(model, model.programs, self.robot_programs, "robot program")
            _refers(model, [*model.arms, *model.better_arms], items, "item")
        for program in self.robot_programs.values():
            _refers(program, [program.needs], self.robot_programs, "robot program")
        for movement in self.robot_movements.values():
            _refers(movement, [movement.vehicle], self.vehicles, "vehicle")
        for vehicle in self.vehicles.values():
            _refers(vehicle, [vehicle.battery or None], self.power_packs, "power pack")
            _refers(vehicle, [vehicle.going or None], self.goings, "terrain row")
        for row in self.structure_damage.values():
            _refers(row, row.weapons, self.weapons, "weapon")
        for shelf in (self.robot_levels, self.computer_levels):
            for number, (key, one) in enumerate(shelf.items(), 1):
                if dict(one)["level"] != number:
                    raise ValueError(f"{key} must stay at 'level' {number}")
        return self


def _refers(record: Record, ids: Iterable[str | None], known: Container[str], kind: str) -> None:
    for wanted in ids:
        if wanted is not None and wanted not in known:
            raise ValueError(f"{record.id} needs the {kind} {wanted!r}, which does not exist")


def _unique(ids: Iterable[str]) -> None:
    for repeated, count in Counter(ids).items():
        if count > 1:
            raise ValueError(f"{count} records share the id {repeated!r}")


@cache
def load_book() -> Book:
    kinds: dict[str, list[dict[str, str]]] = {}
    for name in _FILES:
        for kind, records in load_data("farstar.systems.frontier_shared", name).items():
            kinds.setdefault(kind, []).extend(records)
    for records in kinds.values():
        _unique(record["id"] for record in records)
    _unique(record["id"] for kind in _ITEMS for record in kinds[kind])
    by_id = {kind: {row["id"]: row for row in rows} for kind, rows in kinds.items()}
    return Book.model_validate(by_id).armed()
