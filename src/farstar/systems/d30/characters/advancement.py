"""Levels, which the Game Lord grants, and the attempts at new skills that come with them."""

from farstar.dice import Roller, roll
from farstar.errors import RuleError
from farstar.rules.character.model import Character
from farstar.rules.names import quantity
from farstar.rules.system import Improvement
from farstar.systems.d30.book import Book
from farstar.systems.d30.characters import derived, health, skills

# Counts the attempts earned and not yet used, so a level cannot be undone while its attempt stays spent.
ATTEMPTS = "attempts"


def award(book: Book, character: Character, levels: int, roller: Roller) -> str:
    start, top, every = derived.level(character), book.number("top-level"), book.number("new-skill")
    if start + levels > top:
        room = f"can gain {top - start} more, not {levels}" if start < top else "can gain no more"
        raise RuleError(f"An award in D30 Basic is levels, which stop at {top}. {character.name} {room}.")
    before = health.lsp(character).number
    for level in range(start + 1, start + levels + 1):
        health.reach_level(character, level, roll(health.lsp_dice(book, character), roller).total)
    gain = derived.skill_advancement(character).number * levels
    for name in character.skills:
        character.skills[name] += gain
    earned = (start + levels) // every - start // every
    character.add(ATTEMPTS, earned)
    gains = [f"LSP {health.lsp(character).number - before:+}"]
    if gain and character.skills:
        gains.append(f"every skill {gain:+}%")
    if earned:
        gains.append(f"{quantity(earned, 'attempts')} at a new skill")
    return f"Reached level {start + levels}: {', '.join(gains)}"


def improvements(book: Book, character: Character) -> list[Improvement]:
    gain, every = derived.skill_advancement(character).number, book.number("new-skill")
    left, due = character.count(ATTEMPTS), (derived.level(character) // every + 1) * every
    wait = f"The next comes at level {due}." if due <= book.number("top-level") else "No more will come."
    barred = ""
    if left < 1:
        barred = f"{character.name} has no attempt at a new skill. {wait} Attributes never rise."
    new = Improvement(
        id="new-skill",
        dice="1d30",
        name="A new skill, of any name",
        group="New skills",
        now="–",
        then=f"{book.number('starting-skill')}%",
        price=f"{character.score('INT')} or less on d30; {quantity(left, 'attempts')} left",
        barred=barred,
        any_name=True,
    )
    known = (
        Improvement(
            id=name,
            name=name,
            group="Your skills",
            now=f"{chance}%",
            then=f"{chance + gain}%",
            price="the next level",
            barred=f"{character.name} already knows {name}. Known skills rise only with each new level.",
        )
        for name, chance in character.skills.items()
    )
    return [new, *known]


def attempt_skill(book: Book, character: Character, name: str, roller: Roller) -> None:
    """The attempt is spent whether or not it succeeds."""
    skills.check_name(name)
    character.add(ATTEMPTS, -1)
    if roll("1d30", roller).total <= character.score("INT"):
        skills.learn(book, character, name)
