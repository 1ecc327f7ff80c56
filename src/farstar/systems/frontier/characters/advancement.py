"""Spending experience in Star Frontiers."""

from farstar.rules.character.model import Character
from farstar.rules.records import Record
from farstar.rules.system import Improvement
from farstar.systems.frontier_shared.book import Book
from farstar.systems.frontier_shared.characters import races, skills

TOP_SCORE = 100


def price(book: Book, character: Character, what: str) -> int:
    if skill := book.skills.get(what):
        return skills.level_cost(
            book, character, skill, min(character.skills.get(what, 0) + 1, skills.TOP_LEVEL)
        )
    return 1


def offer(character: Character, record: Record, group: str, now: int, top: int, cost: int) -> Improvement:
    """One more point or level, bought with XP."""
    barred = ""
    if now >= top:
        barred = f"{record.name} cannot go above {top}."
    elif cost > character.count("xp"):
        barred = f"{record.name} {now + 1} costs {cost} XP, and {character.name} has {character.count('xp')}."
    return Improvement(
        id=record.id,
        name=record.name,
        aliases=record.aliases,
        group=group,
        now=str(now),
        then=str(now + 1) if now < top else "–",
        price=f"{cost} XP" if now < top else "–",
        barred=barred,
    )


def improvements(book: Book, character: Character) -> list[Improvement]:
    racial = races.rolled_abilities(book, races.race_of(book, character))
    offers = [
        offer(character, record, group, character.scores.get(record.id, 0), TOP_SCORE, 1)
        for group, records in (("Abilities", list(book.abilities.values())), ("Racial abilities", racial))
        for record in records
    ]
    for skill in sorted(book.skills.values(), key=lambda skill: skill.id not in character.skills):
        level, cost = character.skills.get(skill.id, 0), price(book, character, skill.id)
        offers.append(
            offer(character, skill, "Your skills" if level else "New skills", level, skills.TOP_LEVEL, cost)
        )
    return offers


def improve(book: Book, character: Character, what: str) -> None:
    character.add("xp", -price(book, character, what))
    raised = character.skills if what in book.skills else character.scores
    raised[what] = raised.get(what, 0) + 1
