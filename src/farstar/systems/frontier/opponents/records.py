"""The data behind Star Frontiers' opponents."""

from functools import cache

from farstar import plugin as fs
from farstar.rules.records import Provenance
from farstar.systems.frontier_shared.records import AbilityId


class Rank(fs.Model):
    title: str
    bonus: int
    gear: dict[str, int] = {}


class Role(fs.Record):
    """A `fighter` has its strength as its weapon skill, and wears its rank's defences."""

    fighter: bool = True
    best: tuple[AbilityId, ...] = ()
    number: str = "1"
    arms: tuple[tuple[str, ...], tuple[str, ...], tuple[str, ...]]
    skills: tuple[str, ...] = ()
    gear: dict[str, int] = {}


class Generator(fs.Model):
    provenance: Provenance
    builds: tuple[fs.Build, ...]
    diets: dict[str, dict[str, tuple[int, int]]]


class Cast(fs.Model):
    ranks: tuple[Rank, ...]
    roles: tuple[Role, ...]
    creatures: tuple[fs.Opponent, ...]
    generator: Generator


@cache
def load_cast() -> Cast:
    data = fs.load_data(__package__, "cast") | fs.load_data(__package__, "creatures")
    data["creatures"] = [{"system": "frontier", "kind": "creature", **one} for one in data["creatures"]]
    return Cast.model_validate(data)
