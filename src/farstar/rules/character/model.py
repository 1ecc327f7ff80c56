"""A character of any system: stored facts only. Derived numbers belong to the sheet."""

from typing import Annotated, Any, Literal, Self, cast, get_args

from pydantic import BaseModel, ConfigDict, GetCoreSchemaHandler, GetPydanticSchema, model_validator
from pydantic_core.core_schema import CoreSchema, wrap_serializer_function_ser_schema

from farstar.rules.character.actions import Action, Effect, OwnItem
from farstar.rules.character.paged_history import PagedHistory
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
# About how much memory an own item takes, with the record that is made of it.
OWN_ITEM_BYTES = 4000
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


def _as_a_tuple(source: object, handler: GetCoreSchemaHandler) -> CoreSchema:
    schema = handler(tuple[Entry, ...])
    written = wrap_serializer_function_ser_schema(lambda history, write: write(tuple(history)), schema=schema)
    return cast(CoreSchema, {**schema, "serialization": written})


# A tuple, except in a campaign that the web app keeps. Both kinds are read, added to and written alike.
History = Annotated[tuple[Entry, ...] | PagedHistory, GetPydanticSchema(_as_a_tuple)]


class Character(BaseModel):
    """A character of any system: its stored facts, and no derived number. The sheet has those.

    Change one with `act`, which checks the rules, keeps the history and returns a new character. Only a rule
    system changes one in place, and only the working copy that it is handed. The audit reports other edits to
    its numbers.

    Attributes:
        system: Its rule system's id.
        options: The optional rules that it was made with. Ask `plays`, since a pack can overrule them.
        choices: Such things as race and career, as ids.
        scores: Abilities, racial percentages and a granted level, without effects. See `score`.
        skills: Each skill's level or percentage.
        health_rolls: The dice rolled for health, in a system that rolls them.
        counters: What goes up and down in play, such as credits, xp and wounds. See `count`.
        gear: Counts of all that it owns, by item id, whether stowed or not. See `carried`.
        stowed: Its keys are the items that are not carried.
        own_items: The descriptions of items that no list has, by their key in `gear`.
        effects: Changes to abilities, by name.
        details: Notes and other free text.
        packs: The house rules that it plays under, by name.
        history: Every action, oldest first, with its dice and what it changed.
        portrait: A JPEG in base64.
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
    history: History = ()
    portrait: Picture | None = None

    def score(self, ability: str) -> int:
        """An ability's score in play: the one in `scores`, with its effects. `ability` is its exact id."""
        return self.scores[ability] + sum(e.amount for e in self.effects.values() if e.ability == ability)

    def plays(self, option: str) -> bool:
        """Whether the optional rule with this id holds. A pack that names it has the last word."""
        settings = [pack.options[option] for pack in in_order(self.packs.values()) if option in pack.options]
        return settings[-1] if settings else option in self.options

    def count(self, counter: str) -> int:
        """A counter, such as `credits` or `wounds`. One that is absent is 0, so a misspelt name raises nothing."""
        return self.counters.get(counter, 0)

    def add(self, counter: str, amount: int) -> None:
        """Add `amount`, which may be negative, to a counter, in place. Nothing stops it from going below 0."""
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
        """Counts of the gear that is not stowed, by item id. Changing the result changes nothing."""
        return {item: count for item, count in self.gear.items() if count and item not in self.stowed}

    def part(self, part: Part) -> dict[str, Any]:
        """The dictionary of this name, such as `scores`. It is the character's own, not a copy."""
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
