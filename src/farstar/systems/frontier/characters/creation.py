"""The steps of making a Star Frontiers character."""

from random import Random

from farstar.errors import RuleError
from farstar.rules.character.model import Character
from farstar.rules.creation.questions import Answer, Choice, Dial, Dials, Pick, Rolls, Throw
from farstar.rules.creation.steps import name_step, shop_step
from farstar.rules.names import either
from farstar.rules.system import Step
from farstar.systems.frontier_shared.book import Book
from farstar.systems.frontier_shared.characters import quick, races, skills
from farstar.systems.frontier_shared.records import Race

PAIRS = ("STR/STA", "DEX/RS", "INT/LOG", "PER/LDR")
MOST_SHIFT = 10
HUMAN_BONUS = 5
BASE_CREDITS = 250
HANDS = (Choice(id="right", name="Right"), Choice(id="left", name="Left"))


def creation_steps(book: Book) -> list[Step]:
    return [
        _abilities(book),
        _race(book),
        _human_bonus(book),
        _shift(),
        _hand(book),
        _career(book),
        _skills(book),
        _credits(),
        _shop(book),
        name_step(lambda character, chooser: races.suitable_name(book, character.choices["race"], chooser)),
    ]


def _abilities(book: Book) -> Step:
    throws = tuple(
        Throw(p, " and ".join(book.abilities[a].name for a in p.split("/")), "1d100") for p in PAIRS
    )
    question = Rolls(
        "Roll your abilities",
        throws,
        help="A table turns each roll into a score from 30 to 70 for a pair. Average is 45.",
    )

    def apply(character: Character, answer: Answer) -> str:
        for pair, rolled in answer.amounts.items():
            character.scores.update(
                dict.fromkeys(pair.split("/"), int(book.tables["base-score"].lookup(rolled)))
            )
        return "Rolled " + ", ".join(f"{pair} {character.scores[pair[:3]]}" for pair in PAIRS)

    return Step("abilities", "Abilities", lambda _: question, apply, label="rolled")


def _race(book: Book) -> Step:
    def choice(character: Character, race: Race) -> Choice:
        changes = [f"{p} {n:+} to {character.scores[p[:3]] + n}" for p, n in race.modifiers.items() if n]
        gifts = [book.racial_abilities[key].name for key in race.abilities]
        effect = "; ".join(filter(None, (", ".join(changes) or "Scores as rolled", ", ".join(gifts))))
        offers = "human_bonus" if race.id == "human" else ""
        return Choice(
            id=race.id,
            name=race.name,
            aliases=race.aliases,
            about=race.about,
            effect=effect,
            emblem=race.id,
            offers=offers,
        )

    def ask(character: Character) -> Pick:
        return Pick("Choose a race", tuple(choice(character, race) for race in races.playable(book)))

    def apply(character: Character, answer: Answer) -> str:
        race = book.races[answer.picks[0]]
        character.choices["race"] = race.id
        for ability in book.abilities.values():
            character.scores[ability.id] += race.modifiers[ability.pair]
        races.grant_racial_abilities(book, character)
        return f"Race: {race.name}"

    return Step("race", "Race", ask, apply, lambda _, r: Answer(picks=(r.choice(races.playable(book)).id,)))


def _human_bonus(book: Book) -> Step:
    def ask(character: Character) -> Pick | None:
        if character.choices["race"] != "human" or not character.plays("human_bonus"):
            return None
        choices = tuple(
            Choice(id=a.id, name=a.name, about=a.about, effect=f"{score} to {score + HUMAN_BONUS}")
            for a in book.abilities.values()
            for score in [character.scores[a.id]]
        )
        return Pick(f"Add {HUMAN_BONUS} to one ability", choices)

    def apply(character: Character, answer: Answer) -> str:
        character.scores[answer.picks[0]] += HUMAN_BONUS
        return f"Human bonus: {answer.picks[0]} +{HUMAN_BONUS}"

    return Step("bonus", "Human bonus", ask, apply, lambda *_: Answer(picks=("DEX",)), label="Human bonus")


def _shift() -> Step:
    def dial(character: Character, pair: str) -> Dial:
        first, second = pair.split("/")
        high, low = character.scores[first], character.scores[second]
        shifts = range(-MOST_SHIFT, MOST_SHIFT + 1)
        return Dial(first, pair, {n: f"{first} {high + n}, {second} {low - n}" for n in shifts})

    def ask(character: Character) -> Dials:
        advice = "Optional. DEX makes you a better shot, and STA keeps you alive."
        dials = tuple(dial(character, pair) for pair in PAIRS)
        return Dials(f"Move up to {MOST_SHIFT} points within each pair", dials, help=advice)

    def apply(character: Character, answer: Answer) -> str:
        moved = []
        for first, second in (pair.split("/") for pair in PAIRS):
            points = answer.amounts[first]
            character.scores[first] += points
            character.scores[second] -= points
            source, target = (second, first) if points > 0 else (first, second)
            if points:
                moved.append(f"{abs(points)} from {source} to {target}")
        return f"Shifted {', '.join(moved) or 'nothing'}"

    return Step("shift", "Fine-tuning", ask, apply, label="shifted")


def _hand(book: Book) -> Step:
    def ask(character: Character) -> Pick | None:
        question = Pick("Which is your better side?", HANDS, help="A weapon in the other hand is at -10.")
        return question if races.race_of(book, character).handed else None

    def apply(character: Character, answer: Answer) -> str:
        character.choices["hand"] = answer.picks[0]
        return f"Better hand: {answer.picks[0]}"

    return Step(
        "hand",
        "Handedness",
        ask,
        apply,
        lambda _, r: Answer(picks=("right" if r.random() < 0.85 else "left",)),
    )


def _career(book: Book) -> Step:
    def choice(area: str) -> Choice:
        record, own = book.areas[area], (skill.name for skill in book.skills.values() if skill.area == area)
        return Choice(
            id=area, name=record.name, aliases=record.aliases, about=record.about, effect=", ".join(own)
        )

    advice = "This is your Primary Skill Area (PSA), for life. Its skills cost half as much to learn."
    question = Pick("Choose a career", tuple(map(choice, book.areas)), help=advice)

    def apply(character: Character, answer: Answer) -> str:
        character.choices["psa"] = answer.picks[0]
        return f"Career: {book.areas[answer.picks[0]].name}"

    def suggest(character: Character, chooser: Random) -> Answer:
        # Every technical skill comes with a heavy kit.
        areas = [area for area in book.areas if area != "technological" or character.scores["STR"] >= 30]
        return Answer(picks=(chooser.choice(areas),))

    return Step("psa", "Career", lambda _: question, apply, suggest)


def _skills(book: Book) -> Step:
    def ask(character: Character) -> Pick:
        psa = book.areas[character.choices["psa"]]
        ordered = sorted(book.skills.values(), key=lambda skill: skill.area != psa.id)
        choices = tuple(skills.skill_choice(book, character, skill) for skill in ordered)
        return Pick(
            "Choose two skills", choices, 2, help=f"At least one must be {psa.name}. Both start at level 1."
        )

    def apply(character: Character, answer: Answer) -> str:
        psa = book.areas[character.choices["psa"]]
        own = [skill for skill in book.skills.values() if skill.area == psa.id]
        if not any(skill.id in answer.picks for skill in own):
            raise RuleError(f"At least one skill must be {psa.name}: {either(skill.name for skill in own)}.")
        return skills.learn_starting(book, character, answer.picks)

    def suggest(character: Character, chooser: Random) -> Answer:
        fitting = quick.fitting_skills(book, character.choices["psa"], character.scores["STR"] / 2, chooser)
        return Answer(picks=tuple(fitting))

    return Step("skills", "Skills", ask, apply, suggest, label="at the start")


def _credits() -> Step:
    question = Rolls("Roll your starting money", (Throw("credits", "Credits", f"1d100+{BASE_CREDITS}"),))

    def apply(character: Character, answer: Answer) -> str:
        character.add("credits", answer.amounts["credits"])
        return f"Started with {answer.amounts['credits']} Cr"

    return Step("credits", "Money", lambda _: question, apply, label="at the start")


def _shop(book: Book) -> Step:
    items = book.items

    def suggest(character: Character, chooser: Random) -> Answer:
        spare = character.scores["STR"] / 2 - sum(items[key].kg * n for key, n in character.gear.items())
        basket = quick.Basket(book, character.count("credits"), spare, lambda _: "")
        return Answer(amounts=quick.shopping(book, character, basket, chooser))

    return shop_step(suggest, "Start with a weapon for your skill. Ammunition is sold separately.")
