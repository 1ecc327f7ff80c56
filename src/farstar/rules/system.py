"""What a rule system provides. Nothing outside `farstar.systems` knows one system from another."""

import dataclasses
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import Literal

from farstar.dice import Roller
from farstar.errors import RuleError
from farstar.rules.adventure_profile import AdventureProfile
from farstar.rules.character.actions import Enter
from farstar.rules.character.history import history_terms
from farstar.rules.character.model import Character
from farstar.rules.checks import Check
from farstar.rules.creation.questions import Answer, Question
from farstar.rules.gear.figures import Figure
from farstar.rules.gear.own_items import PLAIN, ItemKind, Items, own_records
from farstar.rules.names import either, find
from farstar.rules.packs.amending import OPPONENTS, Records, RecordShelf, amended
from farstar.rules.packs.model import MAX_PACKS, Pack, PackError, in_order
from farstar.rules.records import Item, Named, Record
from farstar.rules.reference.articles import Article
from farstar.rules.sheet.model import Load, Pool, Section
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
    # Not compared, so that a system may build its steps afresh each time it is asked.
    ask: Callable[[Character], Question | None] = dataclasses.field(compare=False)
    apply: Callable[[Character, Answer], str] = dataclasses.field(compare=False)
    suggest: Callable[[Character, Random], Answer] = dataclasses.field(
        default=lambda character, chooser: Answer(), compare=False
    )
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
    A `derived` number is worked out rather than stored, so the system's `override` sets it. Text is one line
    unless it is `long`. The log never gives the value of a `secret` line.
    """

    bounds: tuple[int, int] | None = None
    choices: tuple[Named, ...] = ()
    store: Literal["scores", "counters", "choices", "details"] | None = None
    required: bool = False
    derived: bool = False
    long: bool = False
    secret: bool = False
    hint: str = ""


class Fights(ABC):
    """All that this package knows of a system's fights. `CombatRules` is the class to build on."""

    @abstractmethod
    def articles(self) -> list[Article]:
        """Its ready-made opponents, for the rules reference."""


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
    # The house rules that it is playing under, and the system as it is without them.
    packs: tuple[Pack, ...] = ()
    _plain: "RuleSystem | None" = None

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

    def combat(self) -> Fights | None:
        """A new instance of its `CombatRules`. With None, which is the default, its table has no Fight tab."""
        return None

    def shelves(self) -> Mapping[str, RecordShelf]:
        """The records that packs can touch, by kind. A system with any must also have `rebuilt`."""
        return {}

    def rebuilt(self, records: Records) -> "RuleSystem":
        """A new instance that plays by these records, which are keyed as `shelves` is."""
        return copy(self)

    def takes(self, pack: Pack) -> bool:
        return pack.system == self.id

    def house_ruled(self, packs: Sequence[Pack]) -> "RuleSystem":
        """The work behind `with_packs`. Opponents are left to the bestiary."""
        for pack in packs:
            known = [option.id for option in self.options]
            if unknown := next((option for option in pack.options if option not in known), None):
                hint = f"Choose {either(known)}" if known else "It has none"
                raise PackError(pack, ("options", unknown), f"{self.name} has no option {unknown!r}. {hint}")
        shelves = self.shelves()
        return amended(shelves, packs, self.rebuilt, [OPPONENTS] if shelves and self.combat() else [])

    def take_up_packs(self, character: Character) -> None:
        """Called when a character's packs change, to start any number that the new ones call for."""
        return

    def with_packs(self, packs: Iterable[Pack]) -> "RuleSystem":
        """This system under just these packs. The same packs give the very same object."""
        plain, packs = self._plain or self, in_order(packs)
        return _with_packs(plain, packs) if packs else plain

    def serving(self, character: Character) -> "RuleSystem":
        """This system under the packs that the character carries, if it carries any."""
        return self.with_packs(character.packs.values()) if character.packs else self

    def override(self, character: Character, field: str, value: int) -> int:
        """Makes a `derived` field come to `value`, and returns what it was."""
        raise RuleError(f"{self.name} cannot override {field}.")

    def written(self, character: Character, field: PaperField) -> str:
        """What a line of the paper sheet that is not a number holds now: a choice's id, or text."""
        return str(character.part(field.store or "choices").get(field.id, ""))

    def corrected(self, character: Character, values: Mapping[str, str]) -> None:
        """Called after a correction, to bring into line what follows from it, such as a new race's abilities.

        `values` is keyed by field id. Those with a `store` are already set.
        """
        return

    def cannot_roll(self, character: Character) -> str:
        """The state that rules out every check, such as `dead`, or else nothing."""
        health = self.pools(character)[0]
        return (health.condition or "dead") if health.beyond_help else ""

    def states(self, character: Character) -> list[str]:
        """What fights have left behind, a line each: poison, a worn suit, a half-empty clip."""
        return []

    def settle(self, character: Character) -> None:
        """Called after each action in play, to drop counters that no longer apply, such as a sold suit's wear."""
        return

    def adventuring(self) -> AdventureProfile:
        """The checks, mishaps, pay and peoples that generated adventures use."""
        return AdventureProfile()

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

    def item_kinds(self, items: Items) -> Sequence[ItemKind]:
        """The kinds of item that a player can describe, plain equipment first. Figures may name any of `items`."""
        return (PLAIN,)

    def figure_text(self, figure: Figure, item: Item) -> str:
        """One figure of an item's record, as a player would type it."""
        return figure.shown(getattr(item, figure.id))

    def check_item(self, item: Item) -> None:
        """Refuses an own item, as it is described, whose figures could not be played."""
        return

    def gear_of(self, character: Character) -> Items:
        """The list, with the records of the character's own items. Raises RuleError if one cannot be made."""
        if not character.own_items:
            return self.items
        return {**self.items, **own_records(character.own_items, self.item_kinds, self.items)}

    def weight(self, item: Item) -> float:
        return item.kg

    def item(self, character: Character, item_id: str) -> Item:
        return self.gear_of(character)[item_id]

    def carried_weight(self, character: Character) -> Value:
        items = self.gear_of(character)
        held = ((items[key], count) for key, count in character.carried.items())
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
        items = self.gear_of(character)
        unknown = [key for key in character.gear if key not in items]
        unknown += [key for key in character.skills if self.skills and key not in {s.id for s in self.skills}]
        missing = [ability.id for ability in self.abilities if ability.id not in character.scores]
        for field in self.paper():
            if field.store == "choices" and field.choices:
                chosen = character.choices.get(field.id)
                if chosen is None and field.required:
                    missing.append(field.name)
                if chosen is not None and chosen not in {choice.id for choice in field.choices}:
                    unknown.append(chosen)
        unknown += [key for key in character.options if key not in {option.id for option in self.options}]
        if missing:
            raise RuleError(f"{character.name or 'The character'} has no {missing[0]}.")
        if unknown:
            raise RuleError(f"{character.name} has {unknown[0]!r}, which {self.name} does not know.")


@lru_cache(maxsize=64)
def _with_packs(plain: RuleSystem, packs: tuple[Pack, ...]) -> RuleSystem:
    if len(packs) > MAX_PACKS:
        raise RuleError(f"At most {MAX_PACKS} packs and corrections can be in use together.")
    if stranger := next((pack for pack in packs if not plain.takes(pack)), None):
        raise PackError(stranger, ("system",), f"it is for {stranger.system!r}, not for {plain.id!r}")
    system = plain.house_ruled(packs)
    system.packs, system._plain = packs, plain
    return system
