"""Entering a B/X character from paper."""

from collections.abc import Mapping

from farstar.errors import RuleError
from farstar.rules.character.actions import Enter
from farstar.rules.character.model import Character
from farstar.rules.names import either
from farstar.rules.system import PaperField
from farstar.systems.frontier_bx.book import Book
from farstar.systems.frontier_bx.characters import health, learning, quick
from farstar.systems.frontier_shared.characters import races

TYPICAL_SCORE = 10
TYPICAL_CREDITS = 275
PLENTY = (0, 1_000_000_000)


def fields(book: Book) -> list[PaperField]:
    classes, areas = tuple(book.classes.values()), tuple(book.frontier.areas.values())
    pickable = {ability for one in classes if one.picks_prime for ability in one.primes}
    primes = tuple(ability for ability in book.abilities.values() if ability.id in pickable)
    return [
        PaperField(id="race", name="Class", choices=classes, store="choices", required=True),
        PaperField(id="prime", name="Prime requisite", choices=primes, store="choices"),
        PaperField(id="psa", name="Career", choices=areas, store="choices"),
        PaperField(
            id="alignment",
            name="Alignment",
            choices=tuple(book.alignments.values()),
            store="choices",
            secret=True,
        ),
        *(
            PaperField(id=a.id, name=a.name, aliases=a.aliases, bounds=(3, 18), store="scores")
            for a in book.abilities.values()
        ),
        PaperField(id="hit_points", name="Hit points", aliases=("hp",), bounds=(1, 1000), derived=True),
        *races.racial_fields(book.frontier),
        PaperField(id="languages", name="Added languages", aliases=("language",), hint="any, with commas"),
        PaperField(id="credits", name="Credits", aliases=("money", "Cr"), bounds=PLENTY, store="counters"),
        PaperField(id="xp", name="XP", aliases=("experience",), bounds=PLENTY, store="counters"),
    ]


def enter(book: Book, character: Character, entry: Enter) -> None:
    own = book.classes[character.choices.setdefault("race", "human")]
    for ability in book.abilities:
        character.scores.setdefault(ability, TYPICAL_SCORE)
    _settle_prime(book, character)
    races.grant_racial_abilities(book.frontier, character)
    best = max(character.skills, key=character.skills.__getitem__, default=None)
    character.choices.setdefault("psa", book.frontier.skills[best].area if best else "military")
    character.choices.setdefault("alignment", "neutrality")
    learning.set_languages(book, character, entry.values.get("languages", ""))
    if "credits" not in entry.values:
        character.add("credits", TYPICAL_CREDITS)
    later = list(character.skills)[learning.starting_skills(book, character) :]
    character.health_rolls.update(dict.fromkeys((health.FIRST_DIE, *later), own.hit_die // 2 + 1))
    if "hit_points" in entry.values:
        health.set_hit_points(book, character, int(entry.values["hit_points"]))


def corrected(book: Book, character: Character, values: Mapping[str, str]) -> None:
    """Hit dice that were rolled for another class stay as they fell."""
    if not (character.choices.get("psa") and character.choices.get("alignment")):
        raise RuleError("Career and alignment must not be empty.")
    if "race" in values and "prime" not in values:
        character.choices.pop("prime", None)
    _settle_prime(book, character)
    races.change_racial_abilities(book.frontier, character)
    if "languages" in values:
        learning.set_languages(book, character, values["languages"])


def _settle_prime(book: Book, character: Character) -> None:
    own = book.class_of(character)
    if own.picks_prime:
        character.choices.setdefault("prime", quick.best_primes(character, own)[0])
    elif character.choices.pop("prime", own.primes[0]) not in own.primes:
        raise RuleError(f"A {own.name} does not pick a prime requisite: it is {either(own.primes, 'and')}.")
