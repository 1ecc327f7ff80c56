"""The steps of making a D30 character."""

from dataclasses import replace
from itertools import permutations
from random import Random

from farstar.rules.character.model import Character
from farstar.rules.creation.questions import Answer, Blank, Blanks, Choice, Move, Moves, Pick, Rolls, Throw
from farstar.rules.creation.steps import name_step, shop_step
from farstar.rules.system import Step
from farstar.systems.d30.book import Book
from farstar.systems.d30.characters import health, quick, skills

MOST_SKILLS = 6
DETAILS = (
    Blank("race", "Race", hint="any that the setting has"),
    Blank("class", "Class", hint="such as Soldier or Priest"),
    Blank("age", "Age"),
    Blank("gender", "Gender"),
    Blank("look", "Look"),
    Blank("background", "Background", long=True),
)


def creation_steps(book: Book) -> list[Step]:
    return [
        _attributes(book),
        _exchanges(book),
        _category(book),
        _lsp(book),
        _skills(book),
        _credits(book),
        shop_step(
            lambda character, chooser: Answer(amounts=quick.shopping(book, character, chooser)),
            "Start with a weapon. Ammunition is sold separately.",
        ),
        replace(
            name_step(lambda *_: "", DETAILS),
            suggest=lambda character, chooser: Answer(texts=quick.details(book, character, chooser)),
        ),
    ]


def _attributes(book: Book) -> Step:
    throws = tuple(Throw(a.id, a.name, "3d8", extra=(24, "1d6")) for a in book.attributes.values())
    question = Rolls("Roll your attributes", throws, help="3d8 for each. Three eights earn an extra 1d6.")

    def apply(character: Character, answer: Answer) -> str:
        character.scores.update(answer.amounts)
        return "Rolled " + ", ".join(f"{key} {score}" for key, score in answer.amounts.items())

    return Step("attributes", "Attributes", lambda _: question, apply, label="rolled")


def _exchanges(book: Book) -> Step:
    pairs = {f"{one}-{other}": (one, other) for one, other in permutations(book.attributes, 2)}
    barred = {f"{key}-{key}": "An exchange takes two different attributes." for key in book.attributes}

    def result(character: Character, one: str, other: str) -> str:
        return f"{one} becomes {character.scores[other]}, {other} becomes {character.scores[one]}"

    def ask(character: Character) -> Moves:
        moves = tuple(
            Move(id=key, name=f"Swap {a} and {b}", source=a, target=b, effect=result(character, a, b))
            for key, (a, b) in pairs.items()
        )
        hint = "Swap any two, as often as you like. Once you go on, they are fixed. PSI 15 makes you psionic."
        return Moves("Exchange scores", moves, barred, final=True, help=hint)

    def apply(character: Character, answer: Answer) -> str:
        (one, other), scores = pairs[answer.picks[0]], character.scores
        line = f"Exchanged: {result(character, one, other)}"
        scores[one], scores[other] = scores[other], scores[one]
        return line

    return Step("exchanges", "Exchanges", ask, apply, label="exchanged")


def _category(book: Book) -> Step:
    def ask(character: Character) -> Pick:
        best, bonus = quick.best_category(book, character), health.lsp_per_level(character).text
        choices = tuple(
            Choice(
                id=one.id,
                name=one.name,
                aliases=one.aliases,
                about=f"{one.about} Suits a high {' and '.join(one.favours)}.",
                effect=f"{one.id}: {one.dice}{bonus} LSP each level",
                advised=one is best,
                emblem=one.id.lower(),
            )
            for one in book.categories.values()
        )
        return Pick(
            "Choose a class category", choices, help="It sets your dice for light structure points (LSP)."
        )

    def apply(character: Character, answer: Answer) -> str:
        character.choices["category"] = answer.picks[0]
        return f"Category: {book.categories[answer.picks[0]].name}"

    def suggest(character: Character, chooser: Random) -> Answer:
        return Answer(picks=(quick.best_category(book, character).id,))

    return Step("category", "Class category", ask, apply, suggest)


def _lsp(book: Book) -> Step:
    def ask(character: Character) -> Rolls:
        hint = f"Add END {character.score('END')} and your bonus of {health.lsp_per_level(character).text}."
        throw = Throw("LSP", "LSP", health.lsp_dice(book, character))
        return Rolls("Roll your light structure points", (throw,), help=hint)

    def apply(character: Character, answer: Answer) -> str:
        health.reach_level(character, 1, answer.amounts["LSP"])
        return f"LSP {health.lsp(character).working}"

    return Step("lsp", "Light structure points", ask, apply, label="at the start")


def _skills(book: Book) -> Step:
    start, slots = book.number("starting-skill"), [f"skill{n}" for n in range(1, MOST_SKILLS + 1)]

    def ask(character: Character) -> Blanks:
        hints = dict(zip(slots, book.categories[character.choices["category"]].hints, strict=False))
        blanks = tuple(
            Blank(slot, f"Skill {n}", hint=f"such as {hints[slot]}" if slot in hints else "")
            for n, slot in enumerate(slots, 1)
        )
        hint = f"Agree them with the Game Lord. Three is usual, and each starts at {start}%."
        return Blanks("Name your skills", blanks, help=hint)

    def apply(character: Character, answer: Answer) -> str:
        for name in answer.texts.values():
            skills.learn(book, character, name)
        return f"Skills: {', '.join(character.skills) or 'none'}"

    def suggest(character: Character, chooser: Random) -> Answer:
        return Answer(texts=dict(zip(slots, quick.calling(book, character, chooser).skills, strict=False)))

    return Step("skills", "Skills", ask, apply, suggest, label="at the start")


def _credits(book: Book) -> Step:
    throw = Throw("credits", "Credits", book.rules["starting-money"].figure)
    question = Rolls("Roll your starting money", (throw,))

    def apply(character: Character, answer: Answer) -> str:
        character.add("credits", answer.amounts["credits"])
        return f"Started with {answer.amounts['credits']} Cr"

    return Step("credits", "Money", lambda _: question, apply, label="at the start")
