"""What a system tells the adventure generator. Whatever it leaves out, the generator works out or does without."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Literal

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
]


@dataclass(frozen=True)
class People:
    """A race other than Humans. `id` is the bestiary's, and `namer` makes up a name."""

    id: str
    name: str
    namer: Callable[[Random], str]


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
