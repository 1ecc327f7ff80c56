"""The data behind Star Frontiers' opponents."""

from functools import cache

from farstar.combat.model.opponent import Opponent
from farstar.combat.opponents.bestiary import RobotKind
from farstar.combat.opponents.wildlife import Build
from farstar.rules.records import Model, Provenance, Record, load_data
from farstar.systems.frontier_shared.records import AbilityId


class Rank(Model):
    title: str
    bonus: int
    gear: dict[str, int] = {}


class Role(Record):
    """A `fighter` has its strength as its weapon skill, and wears its rank's defences."""

    fighter: bool = True
    best: tuple[AbilityId, ...] = ()
    number: str = "1"
    arms: tuple[tuple[str, ...], tuple[str, ...], tuple[str, ...]]
    skills: tuple[str, ...] = ()
    gear: dict[str, int] = {}


class Robot(RobotKind):
    body: str
    speed: int
    programs: tuple[str, ...] = ()
    arms: dict[int, dict[str, int]] = {}


class Generator(Model):
    provenance: Provenance
    builds: tuple[Build, ...]
    diets: dict[str, dict[str, tuple[int, int]]]


class Cast(Model):
    ranks: tuple[Rank, ...]
    roles: tuple[Role, ...]
    robots: tuple[Robot, ...]
    robot_levels: tuple[str, ...]
    creatures: tuple[Opponent, ...]
    generator: Generator


@cache
def load_cast() -> Cast:
    data = load_data(__package__, "cast") | load_data(__package__, "creatures")
    data["creatures"] = [{"system": "frontier", "kind": "creature", **one} for one in data["creatures"]]
    return Cast.model_validate(data)
