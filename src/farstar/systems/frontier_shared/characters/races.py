"""What a race gives a character: special abilities, movement and a name. The B/X conversion shares it."""

from random import Random

from farstar.errors import RuleError
from farstar.rules.character.history import history_terms
from farstar.rules.character.model import Character
from farstar.rules.checks import Check
from farstar.rules.sheet.model import Row, Section
from farstar.rules.system import PaperField
from farstar.rules.values import Term, Value, total
from farstar.systems.frontier_shared.book import Book
from farstar.systems.frontier_shared.characters.skills import percentile_check
from farstar.systems.frontier_shared.records import Race, RacialAbility


def playable(book: Book) -> list[Race]:
    return [race for race in book.races.values() if race.playable]


def race_of(book: Book, character: Character) -> Race:
    return book.races[character.choices["race"]]


def suitable_name(book: Book, race: str, chooser: Random) -> str:
    return " ".join("".join(chooser.choice(part) for part in word) for word in book.names[race].words)


def rolled_abilities(book: Book, race: Race) -> list[RacialAbility]:
    """The racial abilities that have a percentage."""
    return [ability for key in race.abilities if (ability := book.racial_abilities[key]).chance is not None]


def grant_racial_abilities(book: Book, character: Character) -> None:
    """Starts each percentage that is not set already, and refuses another race's."""
    race = race_of(book, character)
    for ability in book.racial_abilities.values():
        if ability.id in character.scores and ability.id not in race.abilities:
            raise RuleError(f"A {race.name} does not have {ability.name}.")
    start_racial_abilities(book, character)


def change_racial_abilities(book: Book, character: Character) -> None:
    """Drops the percentages of another race, and starts those of its own."""
    for ability in book.racial_abilities.keys() - set(race_of(book, character).abilities):
        character.scores.pop(ability, None)
    start_racial_abilities(book, character)


def start_racial_abilities(book: Book, character: Character) -> None:
    for ability in rolled_abilities(book, race_of(book, character)):
        character.scores.setdefault(ability.id, ability.chance or 0)


def racial_fields(book: Book) -> list[PaperField]:
    return [
        PaperField(id=ability.id, name=ability.name, aliases=ability.aliases, bounds=(1, 100), store="scores")
        for ability in book.racial_abilities.values()
        if ability.chance is not None
    ]


def racial_chance(character: Character, ability: RacialAbility) -> Value:
    terms = history_terms(character, "scores", ability.id)
    return total(ability.id, ability.name, terms, style="{}%", note=ability.about)


def racial_checks(book: Book, character: Character) -> list[Check]:
    race, checks = race_of(book, character), []
    for ability in book.racial_abilities.values():
        if ability.chance is not None:
            chance = racial_chance(character, ability)
            lacking = Check(
                chance, aliases=ability.aliases, barred=f"A {race.name} does not have {ability.name}."
            )
            own = ability.id in race.abilities
            checks.append(percentile_check(character, chance, ability.aliases) if own else lacking)
    return checks


def racial_section(book: Book, character: Character, limbs: Value | None = None) -> Section:
    """`limbs` goes beside Elasticity."""
    rows, abilities = [], [book.racial_abilities[key] for key in race_of(book, character).abilities]
    for ability in abilities:
        number = racial_chance(character, ability) if ability.chance is not None else None
        number = limbs if ability.id == "elasticity" else number
        rows.append(Row((ability.name, *([number] if number else []), ability.about), mark=ability.mark()))
    rolled = any(ability.chance is not None for ability in abilities)
    return Section(
        "racial",
        "Racial abilities",
        "prose",
        rows=tuple(rows),
        blank_rows=3,
        part="rolls" if rolled else "details",
    )


def speeds(race: Race, share: float = 1) -> list[Value]:
    """`share` is what is left of them under a load."""
    paces = (
        ("walk", "Walk", race.walk, "{} m/turn"),
        ("run", "Run", race.run, "{} m/turn"),
        ("travel", "Travel", race.km_per_hour, "{} km/h"),
    )
    return [
        total(key, name, (Term(speed, race.name), Term(speed * (share - 1), "for the load")), style=style)
        for key, name, speed, style in paces
    ]
