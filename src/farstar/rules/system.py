"""What a rule system provides. Nothing outside `farstar.systems` knows one system from another.

`RuleSystem` is a base class and not a protocol, because most systems want the same defaults.
"""

import dataclasses
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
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
from farstar.rules.gear.wear import Wear
from farstar.rules.names import either, find
from farstar.rules.packs.amending import OPPONENTS, Records, RecordShelf, amended
from farstar.rules.packs.model import MAX_PACKS, Pack, PackError, in_order
from farstar.rules.records import Item, Named, Record
from farstar.rules.reference.articles import Article
from farstar.rules.sheet.model import Load, Pool, Section
from farstar.rules.sized_cache import cached_by_size
from farstar.rules.stars.atlas import Atlas
from farstar.rules.values import Term, Value, total

KILOGRAMS = {"kg": 1, "lb": 0.45359237}
# What a system holds once it is built again under packs, apart from the packs themselves.
REBUILT_BYTES = 500_000


@dataclass(frozen=True)
class Step:
    """One step of creation.

    Attributes:
        id: Histories store it, and scripts answer the step by it, so it must not change.
        title: Its heading in the wizard.
        ask: The question for this character, or None if the step does not apply. It is called often, and must
            change nothing.
        apply: Is handed an answer that fits the question, with names turned into ids. It changes the
            character in place and returns a line for the history, or raises `RuleError`.
        suggest: A quick character's answer. It chooses only with the `Random` that it is handed.
        label: What explanations call this step's effect on a number. By default, the title in lower case.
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
    """One step up that experience can buy. It only describes the step: `RuleSystem.improve` makes it.

    Attributes:
        group: The heading that it is listed under.
        now: The present level, as text.
        then: The level after the step.
        price: What it costs, as text such as `5 XP`.
        barred: Why it cannot be had now. Farstar then refuses it with that reason.
        any_name: Whether the player names what is learned.
        dice: What it rolls, so that a page can ask for real dice.
    """

    group: str
    now: str
    then: str
    price: str
    barred: str = ""
    any_name: bool = False
    dice: str = ""


class PaperField(Named):
    """A line of a paper sheet: a number within `bounds`, one of `choices` or, with neither, free text.

    Attributes:
        store: The part of the character that takes it, under the field's id. Without one, the system's
            `enter` deals with it.
        required: Whether a character must have it. It may still be left off the paper, for `enter` to fill
            in.
        derived: Whether the number is worked out rather than stored, so that the system's `override` sets it.
        long: Whether its text may be more than one line.
        secret: Whether the log must never give its value.
        hint: Words to show in its box while that is empty.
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
    """The rules of one game. Subclass it, and register the class under the `farstar.systems` entry point.

    One instance serves every character, so it must keep nothing about any of them. A method that changes a
    character is handed a working copy: it changes that in place, and may raise `RuleError` at any point. It
    must roll only with the roller that it is handed, since the audit replays it with the recorded dice.

    Attributes:
        id: The entry point's name. Characters' files store it.
        referee: The game's word for the referee. `money`, `weight_unit` and `experience` are its words too.
        abilities: Every character must have a score for each.
        options: The optional rules.
        skill_bounds: The lowest and highest skill level that can be entered from paper.
        items: What the shop sells, by id.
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
    # Its calendar, and the length of a round in a fight.
    day_hours: int = 24
    year_days: int = 365
    round_seconds: int = 6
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
        """The steps of creation, in order. The last must always be asked: its `ask` may not return None."""

    @abstractmethod
    def paper(self) -> Sequence[PaperField]:
        """The lines that can be entered from paper. The referee can override those that are stored numbers.

        Leave out skills and gear. Farstar also adds wounds, languages and notes, unless they are here.
        """

    @abstractmethod
    def enter(self, character: Character, entry: Enter) -> None:
        """Fill in typical values for whatever the paper left out.

        Args:
            character: Skills, gear and the fields with a `store` are already set. Every ability must have a
                score afterwards.
            entry: What the paper said. Its `values` are checked and keyed by field id, but are still text.
        """

    @abstractmethod
    def identity(self, character: Character) -> Sequence[tuple[str, str]]:
        """The lines beside the name, as (label, text), such as `("Race", "Vrusk")`.

        The wizard calls it too, so it must work on a character that has no scores or choices yet.
        """

    @abstractmethod
    def pools(self, character: Character) -> Sequence[Pool]:
        """The character's points that run down. Health must be there, and first.

        Health is spent by the `wounds` counter, and any other pool by the counter of its own id.
        """

    @abstractmethod
    def sections(self, character: Character) -> Sequence[Section]:
        """The sheet, with every derived number. Leave out money, gear, effects and details, which Farstar adds."""

    @abstractmethod
    def checks(self, character: Character) -> Sequence[Check]:
        """Every check, before any modifier or situation.

        Include those that this character cannot make, with `barred` set, so that asking for one gives the
        reason.
        """

    @abstractmethod
    def award(self, character: Character, amount: int, roller: Roller) -> str:
        """Grant experience.

        Args:
            character: The working copy to change.
            amount: At least 1, in the unit that `experience` names.
            roller: For any dice that it brings, such as a new level's health.

        Returns:
            A line for the history.
        """

    @abstractmethod
    def improvements(self, character: Character) -> Sequence[Improvement]:
        """Everything that could be improved, each by one step. Include what cannot be now, with `barred` set."""

    @abstractmethod
    def improve(self, character: Character, what: str, roller: Roller) -> None:
        """Make one step of an improvement, and take its price: Farstar does not.

        Args:
            character: The working copy to change.
            what: The id of an improvement that is not barred or, for one with `any_name`, the name that the
                player gave.
            roller: For any dice that it needs.
        """

    @abstractmethod
    def reference(self) -> Sequence[Article]:
        """The pages of the rules reference. Farstar adds those of options, opponents and house rules."""

    def combat(self) -> Fights | None:
        """A new instance of its `CombatRules`. With None, which is the default, its table has no Fight tab."""
        return None

    def shelves(self) -> Mapping[str, RecordShelf]:
        """The records that house-rule packs can touch, by kind. With none, a pack can only set options.

        A system with any must also override `rebuilt`, or the packs' changes are lost.
        """
        return {}

    def rebuilt(self, records: Records) -> "RuleSystem":
        """A new instance that plays by these records. This one must not change, since others are using it.

        Args:
            records: All the records, amended or not, by kind as in `shelves` and then by id.
        """
        return copy(self)

    def takes(self, pack: Pack) -> bool:
        """Whether the pack is meant for this system. Override it to accept another game's packs too."""
        return pack.system == self.id

    def house_ruled(self, packs: Sequence[Pack]) -> "RuleSystem":
        """A new instance with these packs laid over its records. Opponents are left to the bestiary.

        This is the work behind `with_packs`, which is the one to call.
        """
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

    @property
    def bytes_held(self) -> int:
        """About how much memory a cache ties up by keeping this system. One without packs is kept anyway."""
        return REBUILT_BYTES + sum(pack.bytes_held for pack in self.packs) if self.packs else 0

    def with_packs(self, packs: Iterable[Pack]) -> "RuleSystem":
        """This system under just these packs, in place of any that it has now.

        Returns:
            The system to play by. Recent results are cached, and no packs give the plain system.

        Raises:
            RuleError: There are too many, or one is for another system or does not fit this one.
        """
        plain, packs = self._plain or self, in_order(packs)
        return _with_packs(plain, packs) if packs else plain

    def serving(self, character: Character) -> "RuleSystem":
        """This system under the packs that the character carries. If it carries none, this very system."""
        return self.with_packs(character.packs.values()) if character.packs else self

    def override(self, character: Character, field: str, value: int) -> int:
        """Make a `derived` paper field come to the number that the referee wants.

        Args:
            character: The working copy to change.
            field: The field's id. Stored numbers never come here.
            value: What it should come to, within the field's bounds.

        Returns:
            What it was before.

        Raises:
            RuleError: Always, unless a system overrides this.
        """
        raise RuleError(f"{self.name} cannot override {field}.")

    def written(self, character: Character, field: PaperField) -> str:
        """What a line of the paper sheet that is not a number holds now: a choice's id, or text."""
        return str(character.part(field.store or "choices").get(field.id, ""))

    def corrected(self, character: Character, values: Mapping[str, str]) -> None:
        """Called after the referee's correction, to bring into line what follows, such as a new race's abilities.

        Args:
            character: The working copy to change. Fields with a `store` are already set.
            values: The corrected lines alone, by field id. A cleared one is empty text.
        """
        return

    def cannot_roll(self, character: Character) -> str:
        """The state that rules out every check, or else nothing. By default, health that is `beyond_help`.

        Returns:
            Words that follow "is", such as `dead`.
        """
        health = self.pools(character)[0]
        return (health.condition or "dead") if health.beyond_help else ""

    def states(self, character: Character) -> list[str]:
        """What fights have left behind, a line each: poison, a worn suit, a half-empty clip."""
        return []

    def settle(self, character: Character) -> None:
        """Called after each action in play, to drop counters that no longer apply, such as a sold suit's wear."""
        return

    def wear(self) -> Wear:
        """How use, such as a clip's fired rounds, goes with an item that changes hands. By default none does."""
        return Wear()

    def adventuring(self) -> AdventureProfile:
        """The checks, mishaps, pay and peoples that generated adventures use."""
        return AdventureProfile()

    def atlas(self) -> Atlas:
        """The star systems, worlds, routes and ticket classes of its setting. By default, there are none."""
        return Atlas()

    def emblem(self, character: Character) -> str:
        """The id of the emblem on the sheet: by default, the race. An id that Farstar has no art for gets its logo."""
        return character.choices.get("race", "")

    def load(self, character: Character) -> Load | None:
        """What the character carries, beside its limit. None, the default, leaves load off the sheet."""
        return None

    def item_summary(self, item: Item) -> str:
        """The numbers that matter when shopping, such as damage and range."""
        return ""

    def item_barred(self, character: Character, item: Item) -> str:
        """The rule against this character having the item, as a sentence for the player, or else nothing.

        It is not asked about the price, nor about an item that is stowed as it is gained.
        """
        return ""

    def item_kinds(self, items: Items) -> Sequence[ItemKind]:
        """The kinds of item that a player can describe, plain equipment first. By default that is the only one.

        Args:
            items: What a figure may name, such as ammunition. It can hold a character's own items too.
        """
        return (PLAIN,)

    def figure_text(self, figure: Figure, item: Item) -> str:
        """One figure of an item's record, as a player would type it."""
        return figure.shown(getattr(item, figure.id))

    def check_item(self, item: Item) -> None:
        """Raise `RuleError` if an own item could not be played. Called as it is described or edited."""
        return

    def gear_of(self, character: Character) -> Items:
        """The record of every item that the character could have, by id: the whole list, and its own items.

        For what it does have, see `character.gear`.

        Raises:
            RuleError: An own item's description cannot be made into a record.
        """
        if not character.own_items:
            return self.items
        return {**self.items, **own_records(character.own_items, self.item_kinds, self.items)}

    def weight(self, item: Item) -> float:
        """The weight of one of the item, in `weight_unit`. Override it if that is not the item's `kg`."""
        return item.kg

    def item(self, character: Character, item_id: str) -> Item:
        """The record of a listed item, or of one of the character's own.

        Raises:
            KeyError: `item_id` is not the exact id of one. Names are not looked up.
        """
        return self.gear_of(character)[item_id]

    def carried_weight(self, character: Character) -> Value:
        """The weight of all that is not stowed, with a term for each item that weighs anything."""
        items = self.gear_of(character)
        held = ((items[key], count) for key, count in character.carried.items())
        terms = (Term(self.weight(item) * count, item.name) for item, count in held if self.weight(item))
        return total("load", "Load", terms, style=f"{{}} {self.weight_unit}")

    def ability(self, character: Character, ability: Record, note: str = "") -> Value:
        """An ability's score in play, for the sheet or as a check's target.

        Args:
            character: Whose score it is.
            ability: One of `abilities`: the record, not its id.
            note: A sentence to show with the explanation.

        Returns:
            A value keyed by the ability's id, with terms from the history and from effects.
        """
        effects = (Term(e.amount, name) for name, e in character.effects.items() if e.ability == ability.id)
        terms = (*history_terms(character, "scores", ability.id), *effects)
        return total(ability.id, ability.name, terms, short=ability.id, note=note)

    def option_ids(self, names: Iterable[str]) -> tuple[str, ...]:
        """The ids of the optional rules with these names, sorted and without repeats.

        Raises:
            RuleError: A name is not one of `options`.
        """
        names = list(names)
        if names and not self.options:
            raise RuleError(f"{self.name} has no options.")
        return tuple(sorted({find(name, self.options, f"option in {self.name}").id for name in names}))

    def verify(self, character: Character) -> None:
        """Refuse a character that no sheet can be drawn for, as after a slip in editing its file.

        This is not the audit: a character that breaks the rules can pass.

        Raises:
            RuleError: It lacks a score or a required choice, or has something that the system does not know.
        """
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


@cached_by_size(32, lambda system, plain, packs: system.bytes_held)
def _with_packs(plain: RuleSystem, packs: tuple[Pack, ...]) -> RuleSystem:
    if len(packs) > MAX_PACKS:
        raise RuleError(f"At most {MAX_PACKS} packs and corrections can be in use together.")
    if stranger := next((pack for pack in packs if not plain.takes(pack)), None):
        raise PackError(stranger, ("system",), f"it is for {stranger.system!r}, not for {plain.id!r}")
    system = plain.house_ruled(packs)
    system.packs, system._plain = packs, plain
    return system
