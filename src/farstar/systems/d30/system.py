"""D30 Basic as a rule system."""

from textwrap import shorten
from typing import TYPE_CHECKING

from farstar.dice import Roller
from farstar.errors import RuleError
from farstar.rules.adventure_profile import AdventureProfile
from farstar.rules.character.actions import Enter
from farstar.rules.character.history import history_terms
from farstar.rules.character.model import Character
from farstar.rules.character.paper import MAX_OVERRIDE
from farstar.rules.checks import Check
from farstar.rules.gear.own_items import ItemKind, Items
from farstar.rules.packs.amending import Records, RecordShelf, shelves_of
from farstar.rules.records import Item, Record
from farstar.rules.reference.articles import Article
from farstar.rules.sheet.model import Load, Pool, Section
from farstar.rules.stars.atlas import ATLAS_NOUNS, Atlas
from farstar.rules.system import Improvement, PaperField, RuleSystem, Step
from farstar.rules.values import Value, total
from farstar.systems.d30.adventure_profile import ADVENTURING
from farstar.systems.d30.book import CLOCK_HOURS, Book, Gear, load_book
from farstar.systems.d30.characters import (
    advancement,
    attacks,
    derived,
    health,
    item_kinds,
    paper,
    skills,
    states,
    supplies,
)
from farstar.systems.d30.characters.creation import creation_steps
from farstar.systems.d30.reference import articles

if TYPE_CHECKING:
    from farstar.combat import CombatRules

ALIASES = {
    "mind_save": ("mind", "mind attack"),
    "shock_save": ("shock", "system shock"),
}
NOUNS = {
    "categories": "category",
    "callings": "calling",
    "charts": "table",
    "rules": "rule",
    "items": "item",
    "lists": "list",
    **ATLAS_NOUNS,
}


class D30(RuleSystem):
    id = "d30"
    name = "D30 Basic"
    about = "Ten attributes on 3d8, skills of your own naming, and any setting you like."
    order = 3
    day_hours = CLOCK_HOURS
    referee = "Game Lord"
    weight_unit = "lb"
    experience = "levels"
    skill_bounds = (1, 1000)

    def __init__(self, book: Book | None = None) -> None:
        self.book = book = book or load_book()
        self.abilities, self.items = list(book.attributes.values()), book.items
        self._steps, self._paper = creation_steps(book), paper.fields(book)

    def steps(self) -> list[Step]:
        return self._steps

    def shelves(self) -> dict[str, RecordShelf]:
        return shelves_of(self.book, NOUNS, closed=["charts", "lists"])

    def rebuilt(self, records: Records) -> "D30":
        return D30(Book.model_validate(dict(self.book) | records))

    def adventuring(self) -> AdventureProfile:
        return ADVENTURING

    def atlas(self) -> Atlas:
        return self.book

    def paper(self) -> list[PaperField]:
        return self._paper

    def enter(self, character: Character, entry: Enter) -> None:
        paper.fill_in(self.book, character, entry)

    def override(self, character: Character, field: str, value: int) -> int:
        return health.state_lsp(character, value)

    def identity(self, character: Character) -> list[tuple[str, str]]:
        race, calling = (
            shorten(character.details.get(key, ""), 80, placeholder="…") for key in ("race", "class")
        )
        level = character.scores.get("level")
        return [
            ("Race", race),
            ("Class", calling),
            ("Category", character.choices.get("category", "")),
            ("Level", str(level or "")),
        ]

    def emblem(self, character: Character) -> str:
        return character.choices.get("category", "").lower()

    def pools(self, character: Character) -> list[Pool]:
        pools = [health.pool(character, health.lsp(character))]
        if derived.psionic(character).value:
            points = self._attribute(character, self.book.attributes["PSI"])
            pools.append(Pool("psi", "Psionic points", points, character.count("psi")))
        return pools

    def item_kinds(self, items: Items) -> list[ItemKind]:
        return item_kinds.item_kinds(items)

    def check_item(self, item: Item) -> None:
        # Imported late, as fights are.
        from farstar.systems.pack_faults import check_record

        check_record(item)

    def gear_of(self, character: Character) -> Items:
        return item_kinds.gear_of(self.book, character)

    def weight(self, item: Item) -> float:
        return item.lb if isinstance(item, Gear) else super().weight(item)

    def load(self, character: Character) -> Load:
        carried, limit = self.carried_weight(character), derived.carry(character)
        return Load(carried, limit, "overloaded" if float(carried.value) > limit.number else "")

    def sections(self, character: Character) -> list[Section]:
        attributes = tuple(self._attribute(character, a) for a in self.abilities)
        combat = tuple(attacks.combat_bonus(self.book, character, key) for key in derived.CHARTED)
        body = (derived.bench_press, derived.run_speed, health.penetration_resistance, derived.psionic)
        level = total(
            "level", "Level", history_terms(character, "scores", "level"), note=self._next(character)
        )
        growth = (level, health.lsp_per_level(character), derived.skill_advancement(character))
        return [
            Section("abilities", "Attributes", "scores", attributes),
            Section("chances", "Saves and chances", "stats", derived.chances(character)),
            Section("combat", "Combat", "stats", combat, part="details"),
            Section(
                "body", "Body and mind", "stats", tuple(number(character) for number in body), part="details"
            ),
            Section("advancement", "Advancement", "stats", growth, part="details"),
            skills.skills_section(character),
            attacks.weapons_section(self.book, character),
        ]

    def checks(self, character: Character) -> list[Check]:
        ruling = "The book has no attribute check; 1d30 at or under the score is Farstar's ruling."
        return [
            *(Check(self.ability(character, a, ruling), "1d30", aliases=a.aliases) for a in self.abilities),
            *(Check(value, aliases=ALIASES.get(value.key, ())) for value in derived.chances(character)),
            *map(Check, skills.skill_values(character)),
            *attacks.attack_checks(self.book, character),
        ]

    def award(self, character: Character, amount: int, roller: Roller) -> str:
        return advancement.award(self.book, character, amount, roller)

    def improvements(self, character: Character) -> list[Improvement]:
        return advancement.improvements(self.book, character)

    def improve(self, character: Character, what: str, roller: Roller) -> None:
        advancement.attempt_skill(self.book, character, what, roller)

    def states(self, character: Character) -> list[str]:
        return [*states.lines(character), *supplies.lines(self.book, character)]

    def settle(self, character: Character) -> None:
        supplies.settle(character)

    def wear(self) -> supplies.Magazines:
        return supplies.Magazines(self.book)

    def combat(self) -> "CombatRules":
        # Imported late, since most commands never fight.
        from farstar.systems.d30.combat.rules import D30Combat

        return D30Combat(self, self.book)

    def item_summary(self, item: Item) -> str:
        return articles.item_summary(self.book, self.book.items[item.id])

    def reference(self) -> list[Article]:
        return articles.articles(self.book)

    def verify(self, character: Character) -> None:
        super().verify(character)
        if not 1 <= (level := derived.level(character)) <= MAX_OVERRIDE:
            raise RuleError(f"{character.name} is at level {level}, which no character can be.")

    def _attribute(self, character: Character, attribute: Record) -> Value:
        return self.ability(character, attribute, attribute.about)

    def _next(self, character: Character) -> str:
        dice = health.lsp_dice(self.book, character) + health.lsp_per_level(character).text
        return f"The Game Lord grants levels. Each adds {dice} LSP."
