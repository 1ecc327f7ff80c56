"""The shapes of Star Frontiers' robots, computers, structures and the jobs done on them."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from farstar.rules.limits import Count
from farstar.rules.records import Notation, Record, Whole

Level = Annotated[int, Field(ge=1, le=6)]
Share = Annotated[float, Field(ge=0, le=10)]


class JobRule(Record):
    """The time that the subskill of this id takes, and how often it can be tried.

    `by_level` adds the thing's level to the `time`, and `by_skill` takes off the skill's. One who has tried
    cannot try again on the same thing for `retry_hours`, or ever if it is allowed only `once`.
    """

    time: Notation = "1"
    unit: Literal["turns", "minutes", "hours"] = "turns"
    by_level: bool = False
    by_skill: bool = False
    once: bool = False
    retry_hours: Whole = 0


class RobotLevel(Record):
    level: Level
    cost: Whole


class RobotBody(Record):
    cost: Whole
    stamina: int = Field(ge=1, le=10_000)
    kg: Whole
    size: Literal["tiny", "small", "medium", "large", "giant"] = "medium"
    battery: int = Field(ge=1, le=4)  # Its parabattery's type.
    damage: Notation = Field(min_length=1)
    limbs_cost: Whole  # For each extra pair.


class RobotMovement(Record):
    cost: Whole
    vehicle: str  # The one that it moves as.


class RobotProgram(Record):
    cost: Whole
    lowest_level: Level = 1
    needs: str | None = None
    fights: bool = False


class RobotModel(Record):
    """`arms` are the weapons that one has as an opponent, until it has `better_arms` from level `better_from`."""

    levels: tuple[Level, Level]
    body: str
    speed: int = Field(ge=0, le=2000)
    programs: tuple[str, ...] = ()
    any_body: bool = False
    arms: dict[str, Count] = {}
    better_arms: dict[str, Count] = {}
    better_from: Level = 6

    @model_validator(mode="after")
    def _levels_rise(self) -> Self:
        if self.levels[0] > self.levels[1]:
            raise ValueError("its levels must run upwards")
        return self


class ComputerLevel(Record):
    """It holds from `least_points` function points. Its mass is also its structure points."""

    level: Level
    least_points: Whole
    kg: int = Field(ge=1, le=1_000_000)
    power: str
    cost_a_point: Whole = 1000


class ComputerProgram(Record):
    """Its function `points` at level 1 double with each level."""

    points: int = Field(ge=1, le=1000)


class Structure(Record):
    points: Notation = Field(min_length=1)


class StructureDamage(Record):
    """The points that a shot from these weapons does, or each SEU of it. A grenade does more when `placed`."""

    weapons: tuple[str, ...]
    points: Whole
    per_seu: bool = False
    placed: Whole = 0


class Going(Record):
    """What a vehicle's speed is multiplied by, in each class of terrain. With 0 it cannot pass."""

    clear: Share
    broken: Share
    rugged: Share
    bog: Share
    water: Share
    highway: Share
    hazard: Share
