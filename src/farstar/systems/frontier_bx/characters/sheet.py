"""The sections of a B/X character's sheet."""

from dataclasses import replace

from farstar.rules.character.model import Character
from farstar.rules.sheet.model import Row, Section
from farstar.rules.values import Value
from farstar.systems.frontier.characters.attacks import ranges_section
from farstar.systems.frontier_bx.book import Book
from farstar.systems.frontier_bx.characters import advancement, attacks, checks, derived, learning
from farstar.systems.frontier_shared.characters import races, skills


def sections(book: Book, character: Character, scores: tuple[Value, ...]) -> list[Section]:
    def charted(*keys: str) -> list[Value]:
        return [derived.charted(book, character, key) for key in keys]

    combat = (
        *derived.armor_classes(book, character),
        *charted("melee_adjustment", "ranged_adjustment", "initiative", "hit_die_adjustment"),
    )
    exploring = (
        *(check.target for check in checks.exploring(book, character)),
        *races.speeds(races.race_of(book.frontier, character)),
    )
    people = (
        *charted("reaction_adjustment"),
        *(check.target for check in checks.dealing(book, character)),
        *charted("max_retainers", "extra_languages"),
    )
    experience = (
        derived.level(character),
        derived.xp_adjustment(book, character),
        *advancement.next_prices(book, character),
    )
    return [
        Section("abilities", "Abilities", "scores", scores),
        Section("combat", "Combat", "stats", combat),
        Section(
            "saves", "Saving throws", "stats", tuple(one.target for one in checks.saves(book, character))
        ),
        Section("exploring", "Exploring", "stats", exploring),
        Section("people", "People", "stats", people, part="details"),
        Section("experience", "Experience", "stats", experience, part="details"),
        attacks.weapons_section(book, character),
        ranges_section(attacks.attacks_of(book, character), attacks.band_modifiers(book)),
        skills.skills_section(book.frontier, character),
        _traits(book, character),
    ]


def _traits(book: Book, character: Character) -> Section:
    racial = races.racial_section(book.frontier, character, derived.limbs(character))
    spoken = ", ".join(learning.languages(book, character))
    if more := learning.languages_to_choose(book, character):
        spoken += f", and {more} to choose"
    limit = learning.skill_limit(book, character)
    rows = (
        Row(("Languages", f"{spoken}. {book.charts['INT'].row(character.score('INT'))[1]}.")),
        Row(("Skill limit", f"{limit[0].upper()}{limit[1:]}.")),
    )
    return replace(racial, title="Special abilities", rows=(*racial.rows, *rows), blank_rows=5)
