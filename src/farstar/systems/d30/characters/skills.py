"""Freely named skills, each a percentage."""

from farstar.errors import RuleError
from farstar.rules.character.history import history_terms
from farstar.rules.character.model import Character
from farstar.rules.names import fold, free_key, same_name, slug
from farstar.rules.sheet.model import Row, Section
from farstar.rules.values import Value
from farstar.systems.d30.book import Book
from farstar.systems.d30.characters.derived import percentage


def check_name(name: str) -> None:
    if not fold(name):
        raise RuleError(f"A skill needs a letter or digit in its name, and {name!r} has none.")


def learn(book: Book, character: Character, name: str) -> None:
    check_name(name)
    if any(same_name(known, name) for known in character.skills):
        raise RuleError(f"{name} is given twice. Each skill is learned once.")
    character.skills[name] = book.number("starting-skill")


def skill_values(character: Character) -> list[Value]:
    # The prefix keeps a skill called Luck or STR apart from the number of that name.
    values: dict[str, Value] = {}
    for name in character.skills:
        key = free_key(f"skill-{slug(name)}", values)
        values[key] = percentage(key, name, history_terms(character, "skills", name), "A skill.", "default")
    return list(values.values())


def skills_section(character: Character) -> Section:
    rows = tuple(Row((value.name, value)) for value in skill_values(character))
    return Section(
        "skills", "Skills", "table", columns=("Skill", "Chance"), rows=rows, blank_rows=8, empty="None yet."
    )
