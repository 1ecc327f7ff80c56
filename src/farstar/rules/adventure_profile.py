"""What a system tells the adventure generator. Whatever it leaves out, the generator works out or does without."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Literal

from farstar.rules.records import Model

Approach = Literal[
    "notice",
    "reason",
    "persuade",
    "command",
    "strength",
    "agility",
    "endure",
    "sneak",
    "computer",
    "machine",
    "robot",
    "lock",
    "medicine",
    "science",
    "explosives",
    "track",
    "empathy",
]


@dataclass(frozen=True)
class People:
    """A race other than Humans. `id` is the bestiary's, and `namer` makes up a name.

    `builds` are words to go before the race's name. Parts of its `temper` (`trader`, `fighter` or `joker`) suit it.
    """

    id: str
    name: str
    namer: Callable[[Random], str]
    builds: Sequence[str] = ()
    temper: str = ""


class Planet(Model):
    """`sky` follows its name in a sentence. `regions` has the name of one for each climate that it has."""

    name: str
    sky: str
    port: str
    regions: dict[str, str]


class Backdrop(Model):
    """The setting of a game's stories. Whatever it leaves out, the generator's own material gives.

    Attributes:
        planets: Where stories happen.
        companies: The great firms, whose names need no article.
        words: By slot, such as `law` or `car`: the names of its powers and its technology.
        enemy: The bestiary's race for the power that is at war with everyone.
        vehicles: By slot, the model of each vehicle.
        goods: By kind, such as `medicine` or `gun`, the name of an item to be found.
    """

    planets: tuple[Planet, ...] = ()
    companies: tuple[str, ...] = ()
    words: dict[str, str] = {}
    enemy: str = ""
    vehicles: dict[str, str] = {}
    goods: dict[str, str] = {}


@dataclass(frozen=True)
class AdventureProfile:
    """`checks` gives each approach a check that anyone can make, and `skilled` one that needs training.

    `step` is the modifier that makes one of `checks` a little easier, and `skilled_step` one of `skilled`.
    `hurt` and `harm` are the dice of a light and a serious mishap. A day's pay is `wage` for each level of
    strength, and one of `danger`. `experience` is for a short, a medium and a long adventure.
    """

    checks: Mapping[Approach, str] = field(default_factory=dict)
    skilled: Mapping[Approach, str] = field(default_factory=dict)
    step: int | None = None
    skilled_step: int = 10
    hurt: str = "1d2"
    harm: str = "1d6"
    wage: int = 10
    danger: Sequence[int] = (40, 50, 60, 70, 80)
    experience: tuple[int, int, int] = (3, 5, 7)
    peoples: Sequence[People] = ()
    backdrop: Backdrop = field(default_factory=Backdrop)
