"""What a rule system provides. Nothing outside `farstar.systems` knows one system from another."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal

from farstar.dice import Roller
from farstar.errors import RuleError
from farstar.rules.actions import Enter, OwnItem
from farstar.rules.adventuring import Adventuring
from farstar.rules.character import Character
from farstar.rules.checks import Check
from farstar.rules.history import history_terms
from farstar.rules.names import find
from farstar.rules.questions import Answer, Question
from farstar.rules.records import Item, Named, Record
from farstar.rules.reference import Article
from farstar.rules.sheet import Load, Pool, Section
from farstar.rules.values import Term, Value, total


@dataclass(frozen=True)
class Step:
    """One step of creation.

    `ask` returns None if the step does not apply. `apply` gets an answer that fits the question, with names
    turned into ids; it changes the character and returns a line for the history, or raises RuleError. `suggest`
    is a quick character's answer. `label` is what explanations call this step's effect on a number.
    """

    id: str
    title: str
    ask: Callable[[Character], Question | None]
    apply: Callable[[Character, Answer], str]
    suggest: Callable[[Character, Random], Answer] = lambda character, chooser: Answer()
    label: str = ""


class Improvement(Named):
    """One step up that experience can buy. With `any_name`, the player names what is learned."""

    group: str
    now: str
    then: str
    price: str
    barred: str = ""
    any_name: bool = False
    dice: str = ""


class PaperField(Named):
    """A line of a paper sheet: a number within bounds, one of `choices`, or (with neither) free text.

    `store` is the part of the character that takes it. Without one, the system's `enter` deals with it.
    A `derived` number is worked out rather than stored, so the system's `override` sets it.
    """

    bounds: tuple[int, int] | None = None
    choices: tuple[Named, ...] = ()
    store: Literal["scores", "counters", "choices", "details"] | None = None
    required: bool = False
    derived: bool = False


class RuleSystem(ABC):
    """Register a subclass under the `farstar.systems` entry point.

    Methods that change a character get a working copy, and may raise RuleError at any point.
    """

    id: str
    name: str
    about: str = ""
    # Its place in a list of systems.
    order: int = 100
    referee: str = "referee"
    money: str = "Cr"
    weight_unit: str = "kg"
    experience: str = "XP"
    abilities: Sequence[Record]
    options: Sequence[Record] = ()
    # No list of skills means that they are freely named.
    skills: Sequence[Record] = ()
    skill_bounds: tuple[int, int] = (1, 6)
    items: Mapping[str, Item] = {}

    @abstractmethod
    def steps(self) -> Sequence[Step]:
        """Creation, in order. The last step must always be asked."""

    @abstractmethod
    def paper(self) -> Sequence[PaperField]:
        """What can be entered from paper, skills and gear aside. The referee can override the stored numbers."""

    @abstractmethod
    def enter(self, character: Character, entry: Enter) -> None:
        """Fills in typical values for whatever the paper left out.

        Skills, gear and the fields with a `store` are already set. `entry.values` is keyed by field id.
        """

    @abstractmethod
    def identity(self, character: Character) -> Sequence[tuple[str, str]]:
        """Labelled lines such as ("Race", "Vrusk"). It must also work on an unfinished character."""

    @abstractmethod
    def pools(self, character: Character) -> Sequence[Pool]:
        """Health first, spent by the `wounds` counter. Any other pool is spent by the counter of its own id."""

    @abstractmethod
    def sections(self, character: Character) -> Sequence[Section]:
        """The sheet, but for gear, effects and details, which all systems share."""

    @abstractmethod
    def checks(self, character: Character) -> Sequence[Check]: ...

    @abstractmethod
    def award(self, character: Character, amount: int, roller: Roller) -> str:
        """Grants experience, and returns a line for the history."""

    @abstractmethod
    def improvements(self, character: Character) -> Sequence[Improvement]:
        """Everything that could be improved, with the reason against those that cannot be now."""

    @abstractmethod
    def improve(self, character: Character, what: str, roller: Roller) -> None:
        """Makes one step of an improvement that is not barred. `what` is its id, or the name the player gave."""

    @abstractmethod
    def reference(self) -> Sequence[Article]: ...

    def override(self, character: Character, field: str, value: int) -> int:
        """Makes a `derived` field come to `value`, and returns what it was."""
        raise RuleError(f"{self.name} cannot override {field}.")

    def states(self, character: Character) -> list[str]:
        """What fights have left behind, a line each: poison, a worn suit, a half-empty clip."""
        return []

    def settle(self, character: Character) -> None:
        """Called after each action in play, to drop counters that no longer apply, such as a sold suit's wear."""
        return

    def adventuring(self) -> Adventuring:
        """The checks, mishaps, pay and peoples that generated adventures use."""
        return Adventuring()

    def emblem(self, character: Character) -> str:
        return character.choices.get("race", "")

    def load(self, character: Character) -> Load | None:
        return None

    def item_summary(self, item: Item) -> str:
        """The numbers that matter when shopping, such as damage and range."""
        return ""

    def item_barred(self, character: Character, item: Item) -> str:
        """The rule against this character having the item, if there is one."""
        return ""

    def weight(self, item: Item | OwnItem) -> float:
        return item.weight if isinstance(item, OwnItem) else item.kg

    def item(self, character: Character, item_id: str) -> Item | OwnItem:
        return character.own_items.get(item_id) or self.items[item_id]

    def carried_weight(self, character: Character) -> Value:
        held = ((self.item(character, key), count) for key, count in character.carried.items())
        terms = (Term(self.weight(item) * count, item.name) for item, count in held if self.weight(item))
        return total("load", "Load", terms, style=f"{{}} {self.weight_unit}")

    def ability(self, character: Character, ability: Record, note: str = "") -> Value:
        """A score with its history and effects."""
        effects = (Term(e.amount, name) for name, e in character.effects.items() if e.ability == ability.id)
        terms = (*history_terms(character, "scores", ability.id), *effects)
        return total(ability.id, ability.name, terms, short=ability.id, note=note)

    def option_ids(self, names: Iterable[str]) -> tuple[str, ...]:
        names = list(names)
        if names and not self.options:
            raise RuleError(f"{self.name} has no options.")
        return tuple(sorted({find(name, self.options, f"option in {self.name}").id for name in names}))

    def verify(self, character: Character) -> None:
        """Refuses a character that no sheet can be drawn for, as after a slip in editing its file."""
        unknown = [key for key in character.gear if key not in self.items and key not in character.own_items]
        unknown += [key for key in character.skills if self.skills and key not in {s.id for s in self.skills}]
        missing = [ability.id for ability in self.abilities if ability.id not in character.scores]
        for field in self.paper():
            if field.store == "choices" and field.choices:
                chosen = character.choices.get(field.id)
                missing += [field.name] * (chosen is None and field.required)
                if chosen is not None and chosen not in {choice.id for choice in field.choices}:
                    unknown.append(chosen)
        unknown += [key for key in character.options if key not in {option.id for option in self.options}]
        if missing:
            raise RuleError(f"{character.name or 'The character'} has no {missing[0]}.")
        if unknown:
            raise RuleError(f"{character.name} has {unknown[0]!r}, which {self.name} does not know.")
