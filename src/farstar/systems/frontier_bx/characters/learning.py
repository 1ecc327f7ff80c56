"""What a character has room to learn: Wisdom limits skills, and Intelligence limits languages."""

from collections import Counter
from collections.abc import Iterable
from math import inf

from farstar.rules.character.model import Character
from farstar.rules.names import either, matches, same_name
from farstar.rules.records import Named
from farstar.systems.frontier_bx.book import Book
from farstar.systems.frontier_shared.records import Race

STARTING_SKILLS = 2
# In `choices`, beside the races' tongues: those that no race of the book speaks, by name.
OTHER_LANGUAGES = "other-languages"


def _caps(book: Book, character: Character) -> tuple[float, float, dict[str, float]]:
    """The most skills in the PSA, the most other areas, and the most skills in each of those."""
    row = book.charts["WIS"].row(character.scores["WIS"])
    own, own_military, areas, each, each_military = (inf if cell == "all" else int(cell) for cell in row)
    psa = character.choices.get("psa")
    others = {
        area: each_military if area == "military" else each for area in book.frontier.areas if area != psa
    }
    return own_military if psa == "military" else own, areas, others


def skill_limit(book: Book, character: Character) -> str:
    own, areas, others = _caps(book, character)
    if areas == inf:
        return "any skill"
    names = {area.id: area.name for area in book.frontier.areas.values()}
    psa = names.get(character.choices.get("psa", ""), "PSA")
    noun = "skills" if own > 1 else "skill"
    first = f"every {psa} skill" if own == inf else f"{own} {psa} {noun}"
    if not areas:
        return f"{first} and no other"
    rest = (f"{most} {names[area]}" for area, most in others.items())
    return f"{first}, plus {either(rest, 'and' if areas >= len(others) else 'or')}"


def past_limit(book: Book, character: Character, new: Iterable[str]) -> str:
    """The rule against learning these skills as well as those known, if there is one."""
    own, areas, others = _caps(book, character)
    skills, new = book.frontier.skills, list(new)
    held = Counter(skills[skill].area for skill in {*character.skills, *new})
    spread = sum(area in others for area in held)
    # Only the areas being added to are counted: an excess from paper does not block the others.
    for area in {skills[skill].area for skill in new}:
        if held[area] > others.get(area, own) or (area in others and spread > areas):
            return f"WIS {character.scores['WIS']} allows {skill_limit(book, character)}."
    return ""


def starting_skills(book: Book, character: Character) -> int:
    own, areas, _ = _caps(book, character)
    return int(min(own + areas, STARTING_SKILLS))


def _tongues(book: Book, character: Character) -> list[Race]:
    return [book.frontier.races[key] for key in book.classes if key != character.choices["race"]]


def learned_tongues(book: Book, character: Character) -> list[Race]:
    learned = character.choices.get("languages", "").split(",")
    return [race for race in _tongues(book, character) if race.id in learned]


def unlearned_tongues(book: Book, character: Character) -> list[Race]:
    learned = learned_tongues(book, character)
    return [race for race in _tongues(book, character) if race not in learned]


def languages_to_choose(book: Book, character: Character) -> int:
    room = book.charts["INT"].number(character.scores["INT"]) - len(added_languages(book, character))
    return max(min(room, len(unlearned_tongues(book, character))), 0)


def learn_tongues(book: Book, character: Character, races: Iterable[str]) -> None:
    known = {*(race.id for race in learned_tongues(book, character)), *races}
    character.choices["languages"] = ",".join(sorted(known))


def set_languages(book: Book, character: Character, names: str) -> None:
    """Makes these, with commas between, the added languages. Those that it speaks anyway are passed over."""
    tongues = [
        Named(id=race.id, name=race.language, aliases=(race.name, *race.aliases))
        for race in _tongues(book, character)
    ]
    known = [*_native(book, character), book.frontier.races[character.choices["race"]].name]
    learned, others = set[str](), list[str]()
    for name in filter(None, map(str.strip, names.split(","))):
        if found := matches(name, tongues):
            learned.add(found[0].id)
        elif not any(same_name(name, other) for other in (*known, *others)):
            others.append(name)
    for key, added in (("languages", sorted(learned)), (OTHER_LANGUAGES, others)):
        character.choices[key] = ",".join(added)
        if not added:
            del character.choices[key]


def added_languages(book: Book, character: Character) -> list[str]:
    others = filter(None, character.choices.get(OTHER_LANGUAGES, "").split(","))
    return [*(race.language for race in learned_tongues(book, character)), *others]


def languages(book: Book, character: Character) -> list[str]:
    return [*_native(book, character), *added_languages(book, character)]


def _native(book: Book, character: Character) -> list[str]:
    spoken = ["Pan-Galactic", book.frontier.races[character.choices["race"]].language]
    if alignment := character.choices.get("alignment"):
        spoken.append(book.alignments[alignment].language)
    return spoken
