"""Star Frontiers as a rule system."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from farstar.dice import Roller
from farstar.errors import RuleError
from farstar.rules.adventure_profile import AdventureProfile
from farstar.rules.character.actions import Enter
from farstar.rules.character.model import Character
from farstar.rules.checks import Check
from farstar.rules.gear.own_items import ItemKind, Items
from farstar.rules.packs.amending import Records, RecordShelf
from farstar.rules.records import Item, Record
from farstar.rules.reference.articles import Article
from farstar.rules.sheet.model import Load, Pool, Section
from farstar.rules.stars.atlas import Atlas
from farstar.rules.system import Improvement, PaperField, RuleSystem, Step
from farstar.rules.values import Term
from farstar.systems.frontier.adventure_profile import adventure_profile
from farstar.systems.frontier.characters import advancement, attacks, derived, states
from farstar.systems.frontier.characters.creation import BASE_CREDITS, HANDS, creation_steps
from farstar.systems.frontier.reference import articles
from farstar.systems.frontier_shared.book import DAYS_A_YEAR, HOURS_A_DAY, Book, load_book
from farstar.systems.frontier_shared.characters import ailments, races, skills, supplies
from farstar.systems.frontier_shared.characters.item_kinds import item_kinds, with_own

if TYPE_CHECKING:
    from farstar.combat import CombatRules

HUMAN_BONUS = Record(
    id="human_bonus",
    name="Human bonus",
    about="A Human adds 5 to one ability, as in the Expanded game.",
    provenance="book",
)
AUTOMATIC_CHECKS = Record(
    id="automatic_checks",
    name="Automatic results",
    about="01-05 always succeeds and 96-00 always fails on every d100 check, not only on attacks.",
    provenance="unverified",
)
PLENTY = (0, 1_000_000_000)


class Frontier(RuleSystem):
    id = "frontier"
    name = "Star Frontiers"
    about = "The 1982 percentile game: four races, thirteen skills, lasers and robots."
    order = 1
    day_hours, year_days = HOURS_A_DAY, DAYS_A_YEAR
    options = (HUMAN_BONUS, AUTOMATIC_CHECKS)

    def __init__(self, book: Book | None = None) -> None:
        self.book = book = book or load_book()
        self.abilities, self.skills, self.items = (
            list(book.abilities.values()),
            list(book.skills.values()),
            book.items,
        )
        self._steps = creation_steps(book)
        self._paper = [
            PaperField(
                id="race", name="Race", choices=tuple(book.races.values()), store="choices", required=True
            ),
            PaperField(id="psa", name="Career", choices=tuple(book.areas.values()), store="choices"),
            PaperField(
                id="hand", name="Better hand", aliases=("handedness",), choices=HANDS, store="choices"
            ),
            *(
                PaperField(id=a.id, name=a.name, aliases=a.aliases, bounds=(1, 100), store="scores")
                for a in self.abilities
            ),
            *races.racial_fields(book),
            PaperField(
                id="credits", name="Credits", aliases=("money", "Cr"), bounds=PLENTY, store="counters"
            ),
            PaperField(id="xp", name="XP", aliases=("experience",), bounds=PLENTY, store="counters"),
        ]

    def steps(self) -> list[Step]:
        return self._steps

    def shelves(self) -> dict[str, RecordShelf]:
        return self.book.pack_shelves()

    def rebuilt(self, records: Records) -> "Frontier":
        return Frontier(self.book.holding(records))

    def take_up_packs(self, character: Character) -> None:
        races.start_racial_abilities(self.book, character)

    def adventuring(self) -> AdventureProfile:
        return adventure_profile(self.book)

    def atlas(self) -> Atlas:
        return self.book

    def paper(self) -> list[PaperField]:
        return self._paper

    def enter(self, character: Character, entry: Enter) -> None:
        race = self.book.races[character.choices.setdefault("race", "human")]
        for ability, score in race.typical.items():
            character.scores.setdefault(ability, score)
        races.grant_racial_abilities(self.book, character)
        best = max(character.skills, key=character.skills.__getitem__, default=None)
        character.choices.setdefault("psa", self.book.skills[best].area if best else "military")
        if "credits" not in entry.values:
            character.add("credits", BASE_CREDITS + 50)

    def corrected(self, character: Character, values: Mapping[str, str]) -> None:
        if not character.choices.get("psa"):
            raise RuleError("Career must not be empty.")
        races.change_racial_abilities(self.book, character)

    def cannot_roll(self, character: Character) -> str:
        return derived.condition(character) if derived.current_stamina(character).number <= 0 else ""

    def identity(self, character: Character) -> list[tuple[str, str]]:
        race, psa, hand = (character.choices.get(key, "") for key in ("race", "psa", "hand"))
        return [
            ("Race", race and self.book.races[race].name),
            ("Career", psa and self.book.areas[psa].name),
            ("Handedness", hand and f"{hand}-handed"),
        ]

    def pools(self, character: Character) -> list[Pool]:
        stamina, state = self.ability(character, self.book.abilities["STA"]), derived.condition(character)
        return [Pool("wounds", "Stamina", stamina, character.count("wounds"), state, state == "dead")]

    def load(self, character: Character) -> Load:
        return derived.load(character, self.carried_weight(character))

    def sections(self, character: Character) -> list[Section]:
        book, burden = self.book, self.load(character).condition
        share = 0 if burden == derived.PINNED else 0.5 if burden else 1
        combat = (
            derived.initiative_modifier,
            derived.punching_score,
            derived.ranged_weapons,
            derived.melee_weapons,
        )
        hurt = (derived.current_stamina(character),) if character.count("wounds") else ()
        movement = (*races.speeds(races.race_of(book, character), share), derived.running_time(character))
        return [
            Section(
                "abilities",
                "Abilities",
                "scores",
                tuple(self.ability(character, a, a.about) for a in self.abilities),
            ),
            Section("combat", "Combat", "stats", (*(number(character) for number in combat), *hurt)),
            Section("movement", "Movement", "stats", movement, part="details"),
            attacks.weapons_section(book, character, bool(burden)),
            attacks.ranges_section(attacks.attacks(book, character), attacks.BAND_MODIFIERS.values()),
            skills.skills_section(book, character),
            races.racial_section(book, character, derived.limbs(character)),
        ]

    def checks(self, character: Character) -> list[Check]:
        abilities = (
            skills.percentile_check(character, self.ability(character, a), a.aliases) for a in self.abilities
        )
        if penalty := character.count(ailments.strength(ailments.DISEASE)):
            abilities = (check.modified(helps=[Term(-penalty, "disease")]) for check in abilities)
        return [
            *(replace(check, skill_bonus=10) for check in abilities),
            skills.percentile_check(character, derived.current_stamina(character)),
            *attacks.attack_checks(self.book, character, bool(self.load(character).condition)),
            *skills.subskill_checks(self.book, character),
            *races.racial_checks(self.book, character),
        ]

    def award(self, character: Character, amount: int, roller: Roller) -> str:
        character.add("xp", amount)
        return f"Awarded {amount} XP: {character.count('xp')} to spend"

    def improvements(self, character: Character) -> list[Improvement]:
        return advancement.improvements(self.book, character)

    def improve(self, character: Character, what: str, roller: Roller) -> None:
        advancement.improve(self.book, character, what)

    def states(self, character: Character) -> list[str]:
        return [*states.lines(character), *supplies.lines(self.book, character)]

    def settle(self, character: Character) -> None:
        states.settle(character)
        supplies.settle(self.book, character)

    def wear(self) -> supplies.Supplies:
        return supplies.Supplies(self.book)

    def combat(self) -> "CombatRules":
        # Imported late, since most commands never fight.
        from farstar.systems.frontier.combat.rules import FrontierCombat

        return FrontierCombat(self, self.book)

    def item_kinds(self, items: Items) -> list[ItemKind]:
        return item_kinds(self.book, items)

    def check_item(self, item: Item) -> None:
        # Imported late, as fights are.
        from farstar.systems.pack_faults import check_record

        check_record(item)

    def gear_of(self, character: Character) -> Items:
        return with_own(self.book, character).items if character.own_items else self.items

    def item_summary(self, item: Item) -> str:
        return articles.item_summary(self.book, item)

    def reference(self) -> list[Article]:
        return articles.articles(self.book)
