"""Earning and spending experience in Star Frontiers B/X."""

from farstar.dice import Roller, roll
from farstar.rules.character.model import Character
from farstar.rules.system import Improvement
from farstar.rules.values import Term, Value, total
from farstar.systems.frontier.characters import advancement as percentile
from farstar.systems.frontier.characters.advancement import offer
from farstar.systems.frontier_bx.book import Book
from farstar.systems.frontier_bx.characters import derived, learning
from farstar.systems.frontier_bx.characters.trades import TOP_SCORE
from farstar.systems.frontier_shared.characters import races
from farstar.systems.frontier_shared.characters.skills import TOP_LEVEL

# Skills and racial abilities cost this many times their price in the percentile game.
XP_SCALE = 100
ABILITY_XP = 500
TONGUE = "speak-"


def award(book: Book, character: Character, amount: int) -> str:
    percent = derived.xp_adjustment(book, character).number
    earned = amount * (100 + percent) // 100
    character.add("xp", earned)
    adjusted = f", {earned} after {percent:+}% for the prime requisite" if percent else ""
    return f"Awarded {amount} XP{adjusted}: {character.count('xp')} to spend"


def price(book: Book, character: Character, what: str) -> int:
    return (
        ABILITY_XP if what in book.abilities else XP_SCALE * percentile.price(book.frontier, character, what)
    )


def next_prices(book: Book, character: Character) -> list[Value]:
    """The cheapest next level of a known skill, and the cheapest new skill that there is room for."""
    known = [skill for skill, level in character.skills.items() if level < TOP_LEVEL]
    new = [
        s
        for s in book.frontier.skills
        if s not in character.skills and not learning.past_limit(book, character, [s])
    ]
    values = []
    for key, name, among in (
        ("next_level_xp", "Next skill level", known),
        ("next_skill_xp", "Next new skill", new),
    ):
        if among:
            skill = min(among, key=lambda one: price(book, character, one))
            step = (
                f"for {book.frontier.skills[skill].name} {character.skills.get(skill, 0) + 1}, the cheapest"
            )
            values.append(
                total(key, name, [Term(price(book, character, skill), step)], style="{} XP", mark="default")
            )
    return values


def improvements(book: Book, character: Character) -> list[Improvement]:
    racial = races.rolled_abilities(book.frontier, races.race_of(book.frontier, character))
    offers = [
        offer(character, one, group, character.scores.get(one.id, 0), top, price(book, character, one.id))
        for group, top, records in (
            ("Abilities", TOP_SCORE, list(book.abilities.values())),
            ("Racial abilities", percentile.TOP_SCORE, racial),
        )
        for one in records
    ]
    for skill in sorted(book.frontier.skills.values(), key=lambda skill: skill.id not in character.skills):
        level, cost = character.skills.get(skill.id, 0), price(book, character, skill.id)
        step = offer(character, skill, "Your skills" if level else "New skills", level, TOP_LEVEL, cost)
        rule = "" if level else learning.past_limit(book, character, [skill.id])
        dice = "" if level else f"1d{book.class_of(character).hit_die}"
        offers.append(step.model_copy(update={"barred": rule or step.barred, "dice": dice}))
    if learning.languages_to_choose(book, character):
        offers += [
            Improvement(
                id=TONGUE + race.id,
                name=f"Speak {race.language}",
                aliases=(race.language,),
                group="Languages",
                now="0",
                then="1",
                price="free",
            )
            for race in learning.unlearned_tongues(book, character)
        ]
    return offers


def improve(book: Book, character: Character, what: str, roller: Roller) -> None:
    if what.startswith(TONGUE):
        learning.learn_tongues(book, character, [what.removeprefix(TONGUE)])
        return
    character.add("xp", -price(book, character, what))
    is_skill = what in book.frontier.skills
    if is_skill and what not in character.skills and what not in character.health_rolls:
        character.health_rolls[what] = roll(f"1d{book.class_of(character).hit_die}", roller).total
    raised = character.skills if is_skill else character.scores
    raised[what] = raised.get(what, 0) + 1
