"""The shapes of Star Frontiers' character rules: abilities, races, skills and tables."""

from typing import Annotated, Literal, Self, get_args

from pydantic import Field, model_validator

from farstar.dice import RangeTable
from farstar.rules.records import Record, Whole

AbilityId = Literal["STR", "STA", "DEX", "RS", "INT", "LOG", "PER", "LDR"]
Pair = Literal["STR/STA", "DEX/RS", "INT/LOG", "PER/LDR"]
LevelCosts = tuple[Whole, Whole, Whole, Whole, Whole, Whole]
Percent = Annotated[int, Field(ge=1, le=100)]
# Any wider, and a rolled and shifted score could leave 1 to 100.
Modifier = Annotated[int, Field(ge=-15, le=15)]


class Ability(Record):
    pair: Pair

    @property
    def partner(self) -> str:
        first, second = self.pair.split("/")
        return second if self.id == first else first


class Area(Record):
    """A skill area, with the XP for levels 1 to 6 of its skills: as the learner's PSA, and otherwise."""

    xp: LevelCosts
    xp_outside: LevelCosts


class RacialAbility(Record):
    chance: Percent | None = None  # The starting percentage, if it can be rolled and improved.
    melee_bonus: int = 0
    dazzle: int = 0  # To DEX and RS, in bright light without goggles.


class Race(Record):
    playable: bool = True
    modifiers: dict[Pair, Modifier]  # To both abilities of the pair; all four pairs are listed.
    leadership_bonus: int = 0  # LDR starts this far above PER.
    typical: dict[AbilityId, Percent]  # The scores of an ordinary member of the race.
    walk: int = Field(ge=1)  # Metres a turn.
    run: int = Field(ge=1)
    km_per_hour: int = Field(ge=1)
    size: str
    mass: str
    lifespan: int | None  # Years; None where nobody on the Frontier knows.
    language: str
    handed: bool = True  # Whether it chooses a better hand or limb.
    abilities: tuple[str, ...] = ()  # Racial abilities' ids.

    @model_validator(mode="after")
    def _lists_every_score(self) -> Self:
        for field, wanted in (("modifiers", Pair), ("typical", AbilityId)):
            if missing := [key for key in get_args(wanted) if key not in getattr(self, field)]:
                raise ValueError(f"{field} needs a figure for {missing[0]}")
        return self


class NameParts(Record):
    """The names of the race with this id.

    A name is its `words` joined by spaces. A word is one pick from each of its lists, run together.
    """

    words: tuple[tuple[tuple[str, ...], ...], ...]

    @model_validator(mode="after")
    def _has_parts(self) -> Self:
        if not (self.words and all(word and all(word) for word in self.words)):
            raise ValueError("none of its lists may be empty")
        return self


class Skill(Record):
    area: str
    toolkit: str | None = None
    attack: Literal["RW", "MW"] | None = None  # The base chance to hit that its levels add to.


class Subskill(Record):
    """Its chance is `base`, plus `per_level` a skill level, less 10 a level of whatever it is `against`."""

    skill: str
    rolled: bool = True
    base: int = 0
    per_level: int = 10
    against: str | None = None  # In plain words: "robot", "security program".
    automatic_failure: bool = True  # False where 96-00 is expressly not a failure.
    toolkit: str | None = None


class SkillSituation(Record):
    """A circumstance with a fixed modifier to some subskills."""

    modifier: int
    subskills: tuple[str, ...]


class RuleTable(Record):
    """Rows of text. With a `die`, the first column holds ranges such as `81-00` that cover it."""

    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    die: int | None = None

    @model_validator(mode="after")
    def _rows_fit(self) -> Self:
        if any(len(row) != len(self.columns) for row in self.rows):
            raise ValueError(f"every row of {self.id} needs {len(self.columns)} cells")
        if self.die:
            self._ranges()
        return self

    def lookup(self, number: int) -> str:
        """The cell beside the range that covers `number`."""
        return self._ranges().lookup(number)

    def _ranges(self) -> RangeTable[str]:
        return RangeTable([(row[0], row[1]) for row in self.rows], die=self.die)
