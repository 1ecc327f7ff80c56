"""Star Frontiers B/X as a rule system."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from farstar.dice import Roller
from farstar.rules.adventure_profile import AdventureProfile
from farstar.rules.character.actions import Enter
from farstar.rules.character.model import Character
from farstar.rules.checks import Check
from farstar.rules.gear.figures import Figure
from farstar.rules.gear.own_items import ItemKind, Items
from farstar.rules.packs.amending import Records, RecordShelf
from farstar.rules.packs.model import Pack
from farstar.rules.records import Item
from farstar.rules.reference.articles import Article
from farstar.rules.sheet.model import Pool, Section
from farstar.rules.stars.atlas import Atlas
from farstar.rules.system import Improvement, PaperField, RuleSystem, Step
from farstar.systems.frontier import Frontier
from farstar.systems.frontier_bx.adventure_profile import adventure_profile
from farstar.systems.frontier_bx.book import Book, load_book
from farstar.systems.frontier_bx.characters import (
    advancement,
    attacks,
    checks,
    health,
    learning,
    paper,
    sheet,
    states,
)
from farstar.systems.frontier_bx.characters.creation import REROLL_LOW_HP, creation_steps
from farstar.systems.frontier_bx.damage import damage_dice, gear_book
from farstar.systems.frontier_bx.reference import articles
from farstar.systems.frontier_shared.book import DAYS_A_YEAR, HOURS_A_DAY
from farstar.systems.frontier_shared.characters import races, skills, supplies
from farstar.systems.frontier_shared.characters.item_kinds import item_kinds

if TYPE_CHECKING:
    from farstar.combat import CombatRules


# Figures that only the percentile game's rules read. An item keeps them, for when it is converted back.
PERCENTILE_ONLY = (
    "to_hit",
    "blunt",
    "heavy",
    "rate",
    "wear",
    "seu_per_hit",
    "damage_per_seu",
    "seu_per_minute",
)


def _for_bx(figure: Figure) -> Figure:
    if figure.id in PERCENTILE_ONLY:
        return figure.model_copy(update={"common": False, "hint": "has no effect in B/X"})
    if figure.id == "dial":
        return figure.model_copy(update={"hint": "least/most, such as 1/10; the damage is then for 1 SEU"})
    return figure


class FrontierBX(RuleSystem):
    id = "frontier-bx"
    name = "Star Frontiers B/X"
    about = "The Frontier on the 1981 Basic rules: 3d6 in order, race as class, hit points and a d20."
    order = 2
    day_hours, year_days, round_seconds = HOURS_A_DAY, DAYS_A_YEAR, states.ROUND
    options = (REROLL_LOW_HP,)

    def __init__(self, book: Book | None = None) -> None:
        self.book = book = book or load_book()
        self.abilities = list(book.abilities.values())
        self.skills = list(book.frontier.skills.values())
        self.items = book.frontier.items
        self._steps, self._paper = creation_steps(book), paper.fields(book)

    def steps(self) -> list[Step]:
        return self._steps

    def shelves(self) -> dict[str, RecordShelf]:
        return self.book.pack_shelves()

    def rebuilt(self, records: Records) -> "FrontierBX":
        return FrontierBX(self.book.holding(records))

    def takes(self, pack: Pack) -> bool:
        return pack.system in (self.id, Frontier.id)

    def house_ruled(self, packs: Sequence[Pack]) -> RuleSystem:
        """The percentile game's packs go on first, to the book that this one borrows from."""
        lender = Frontier().house_ruled([pack for pack in packs if pack.system == Frontier.id])
        assert isinstance(lender, Frontier)
        borrower = FrontierBX(self.book.borrowing(lender.book))
        return RuleSystem.house_ruled(borrower, [pack for pack in packs if pack.system == self.id])

    def take_up_packs(self, character: Character) -> None:
        races.start_racial_abilities(self.book.frontier, character)

    def adventuring(self) -> AdventureProfile:
        return adventure_profile(self.book)

    def atlas(self) -> Atlas:
        return self.book.frontier

    def paper(self) -> list[PaperField]:
        return self._paper

    def enter(self, character: Character, entry: Enter) -> None:
        paper.enter(self.book, character, entry)

    def written(self, character: Character, field: PaperField) -> str:
        if field.id == "languages":
            return ", ".join(learning.added_languages(self.book, character))
        return super().written(character, field)

    def corrected(self, character: Character, values: Mapping[str, str]) -> None:
        paper.corrected(self.book, character, values)

    def override(self, character: Character, field: str, value: int) -> int:
        before = health.hit_points(self.book, character).number
        health.set_hit_points(self.book, character, value)
        return before

    def identity(self, character: Character) -> list[tuple[str, str]]:
        race, psa, alignment = (character.choices.get(key, "") for key in ("race", "psa", "alignment"))
        return [
            ("Class", race and self.book.classes[race].name),
            ("Career", psa and self.book.frontier.areas[psa].name),
            ("Alignment", alignment and self.book.alignments[alignment].name),
        ]

    def pools(self, character: Character) -> list[Pool]:
        return [health.pool(self.book, character)]

    def sections(self, character: Character) -> list[Section]:
        scores = tuple(self.ability(character, ability, ability.about) for ability in self.abilities)
        return sheet.sections(self.book, character, scores)

    def checks(self, character: Character) -> list[Check]:
        book = self.book
        return [
            *(checks.ability_check(self.ability(character, a), a.aliases) for a in self.abilities),
            *checks.saves(book, character),
            *checks.exploring(book, character),
            *checks.dealing(book, character),
            *attacks.attack_checks(book, character),
            *skills.subskill_checks(book.frontier, character),
            *races.racial_checks(book.frontier, character),
        ]

    def award(self, character: Character, amount: int, roller: Roller) -> str:
        return advancement.award(self.book, character, amount)

    def improvements(self, character: Character) -> list[Improvement]:
        return advancement.improvements(self.book, character)

    def improve(self, character: Character, what: str, roller: Roller) -> None:
        advancement.improve(self.book, character, what, roller)

    def states(self, character: Character) -> list[str]:
        condition = health.pool(self.book, character).condition
        return [*states.lines(character, condition), *supplies.lines(self.book.frontier, character)]

    def settle(self, character: Character) -> None:
        # Creation also comes here, before there are hit points to work out.
        states.settle(
            character, health.pool(self.book, character).current if character.count("wounds") else 1
        )
        supplies.settle(self.book.frontier, character)

    def wear(self) -> supplies.Supplies:
        return supplies.Supplies(self.book.frontier)

    def combat(self) -> "CombatRules":
        # Imported late, since most commands never fight.
        from farstar.systems.frontier_bx.combat.rules import BXCombat

        return BXCombat(self, self.book)

    def item_kinds(self, items: Items) -> list[ItemKind]:
        return [
            replace(kind, figures=tuple(_for_bx(figure) for figure in kind.figures))
            for kind in item_kinds(self.book.frontier, items)
        ]

    def figure_text(self, figure: Figure, item: Item) -> str:
        text = super().figure_text(figure, item)
        if "damage" in figure.id and figure.shape != "number":
            return "/".join(damage_dice(self.book, dice) for dice in text.split("/"))
        return text

    def check_item(self, item: Item) -> None:
        # Imported late, as fights are.
        from farstar.systems.pack_faults import check_record

        check_record(item)

    def gear_of(self, character: Character) -> Items:
        return gear_book(self.book, character).items if character.own_items else self.items

    def item_summary(self, item: Item) -> str:
        return articles.item_summary(self.book, item)

    def item_barred(self, character: Character, item: Item) -> str:
        return attacks.too_long(self.book, character, item)

    def reference(self) -> list[Article]:
        return articles.articles(self.book)
