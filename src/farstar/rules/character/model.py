"""A character of any system: stored facts only. Derived numbers belong to the sheet."""

from typing import Any, Literal, Self, get_args

from pydantic import BaseModel, ConfigDict, model_validator

from farstar.rules.character.actions import Action, Effect, OwnItem
from farstar.rules.limits import Amount, Line, Name, Number, Picture, Text
from farstar.rules.packs.model import Pack, Packs, in_order
from farstar.rules.records import Model

Part = Literal[
    "choices",
    "scores",
    "skills",
    "health_rolls",
    "counters",
    "gear",
    "stowed",
    "own_items",
    "effects",
    "details",
    "packs",
]
PARTS: tuple[Part, ...] = get_args(Part)
Stored = Number | Text | Effect | OwnItem | Pack | None


class Difference(Model):
    part: Part | Literal["name"]
    key: Line
    before: Stored = None
    after: Stored = None

    @model_validator(mode="after")
    def _fits_its_part(self) -> Self:
        kind = {
            "name": str,
            "choices": str,
            "details": str,
            "effects": Effect,
            "own_items": OwnItem,
            "packs": Pack,
        }.get(self.part, int)
        if not all(side is None or isinstance(side, kind) for side in (self.before, self.after)):
            raise ValueError(f"this is not the kind of thing that {self.part} holds")
        return self


class Entry(Model):
    """One line of history. `label` is what an explanation calls its effect on a number."""

    action: Action
    summary: Text
    label: Line
    dice: tuple[Amount, ...] = ()
    changes: tuple[Difference, ...] = ()


class Character(BaseModel):
    """Change one with `act`, which checks the rules, keeps the history and returns a new character.

    `scores` holds abilities, racial percentages and a granted level. `counters` holds what goes up and down in
    play, such as credits, xp and wounds; one that is absent is 0.
    """

    model_config = ConfigDict(extra="forbid", defer_build=True)

    id: Name
    system: Name
    name: Line = ""
    options: tuple[Name, ...] = ()
    choices: dict[Name, Line] = {}
    scores: dict[Name, Number] = {}
    skills: dict[Name, Number] = {}
    health_rolls: dict[Line, Number] = {}
    counters: dict[Line, Number] = {}
    gear: dict[Line, Amount] = {}
    stowed: dict[Line, Amount] = {}
    own_items: dict[Line, OwnItem] = {}
    effects: dict[Name, Effect] = {}
    details: dict[Name, Text] = {}
    packs: Packs = {}
    history: tuple[Entry, ...] = ()
    portrait: Picture | None = None

    def score(self, ability: str) -> int:
        """The score in play: the basic one with its effects."""
        return self.scores[ability] + sum(e.amount for e in self.effects.values() if e.ability == ability)

    def plays(self, option: str) -> bool:
        """Whether an optional rule holds. A pack that names it has the last word."""
        settings = [pack.options[option] for pack in in_order(self.packs.values()) if option in pack.options]
        return settings[-1] if settings else option in self.options

    def count(self, counter: str) -> int:
        return self.counters.get(counter, 0)

    def add(self, counter: str, amount: int) -> None:
        tally(self.counters, counter, amount)

    def put(self, counter: str, number: int) -> None:
        """Sets a counter to `number`. As with `add`, a counter at 0 is not stored."""
        self.add(counter, number - self.count(counter))

    def clear(self, *counters: str) -> None:
        """Sets these counters to 0."""
        for counter in counters:
            self.counters.pop(counter, None)

    @property
    def carried(self) -> dict[str, int]:
        return {item: count for item, count in self.gear.items() if count and item not in self.stowed}

    def part(self, part: Part) -> dict[str, Any]:
        found: dict[str, Any] = getattr(self, part)
        return found

    def working_copy(self) -> Self:
        """A copy whose parts can be changed freely. It shares the history, which is immutable."""
        return self.model_copy(update={part: dict(self.part(part)) for part in PARTS})


def tally(counts: dict[str, int], key: str, amount: int) -> None:
    """Adds to a count. A zero is dropped, so that equal holdings are equal dictionaries."""
    counts[key] = counts.get(key, 0) + amount
    if not counts[key]:
        del counts[key]
