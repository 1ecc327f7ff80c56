"""The steps of making a Star Frontiers B/X character."""

from collections.abc import Callable
from random import Random

from farstar.errors import RuleError
from farstar.rules.character.model import Character
from farstar.rules.creation.questions import Answer, Choice, Pick, Rolls, Throw
from farstar.rules.creation.steps import name_step, shop_step
from farstar.rules.names import either
from farstar.rules.records import Record
from farstar.rules.system import Step
from farstar.systems.frontier_bx.book import Book
from farstar.systems.frontier_bx.characters import derived, health, learning, quick
from farstar.systems.frontier_bx.characters.trades import trade_step
from farstar.systems.frontier_bx.records import CharacterClass
from farstar.systems.frontier_shared.characters import races, skills

REROLL_LOW_HP = Record(
    id="reroll_low_hp",
    name="Reroll low hit points",
    about="A 1 or 2 on the first hit die may be rolled again, once.",
    provenance="book",
)
LOW_ROLL = 2
MONEY = "3d6*10+170"


def creation_steps(book: Book) -> list[Step]:
    return [
        _abilities(book),
        _class(book),
        _prime(book),
        trade_step(book),
        _languages(book),
        _hit_die(book, "hit-points", "Hit points", lambda _: True),
        _reroll(),
        _hit_die(
            book, "second-roll", "Second roll", lambda character: character.choices.get("reroll") == "yes"
        ),
        _alignment(book),
        _credits(),
        _career(book),
        _skills(book),
        shop_step(
            lambda character, chooser: Answer(amounts=quick.shopping(book, character, chooser)),
            "Start with a weapon for your skill. Ammunition is sold separately.",
        ),
        name_step(lambda character, r: races.suitable_name(book.frontier, character.choices["race"], r)),
    ]


def _choice(record: Record, effect: str, advised: bool = False) -> Choice:
    return Choice(
        id=record.id,
        name=record.name,
        aliases=record.aliases,
        about=record.about,
        effect=effect,
        advised=advised,
    )


def _one(suggest: Callable[[Character, Random], str]) -> Callable[[Character, Random], Answer]:
    return lambda character, chooser: Answer(picks=(suggest(character, chooser),))


def _abilities(book: Book) -> Step:
    throws = tuple(Throw(ability.id, ability.name, "3d6") for ability in book.abilities.values())
    question = Rolls("Roll your abilities", throws, help="3d6 for each, in order. 9 to 12 is average.")

    def apply(character: Character, answer: Answer) -> str:
        character.scores.update(answer.amounts)
        return "Rolled " + ", ".join(f"{ability} {score}" for ability, score in answer.amounts.items())

    return Step("abilities", "Abilities", lambda _: question, apply, label="rolled")


def _class(book: Book) -> Step:
    def choice(character: Character, one: CharacterClass) -> Choice:
        prime = quick.best_primes(character, one)
        scores = " and ".join(f"{ability} {character.scores[ability]}" for ability in prime)
        if one.picks_prime:
            scores = f"of your choice, such as {scores}"
        effects = (
            f"Hit die d{one.hit_die}",
            f"prime requisite {scores}",
            f"XP {derived.xp_percent(book, character.scores, prime):+}%",
            ", ".join(
                book.frontier.racial_abilities[key].name for key in book.frontier.races[one.id].abilities
            ),
            "" if one.long_weapons else "no long weapons",
        )
        plain = _choice(one, "; ".join(filter(None, effects)), one in quick.advised_classes(book, character))
        return plain.model_copy(update={"emblem": one.id, "offers": REROLL_LOW_HP.id})

    def ask(character: Character) -> Pick:
        advice = "Your race is your class. A prime requisite of 13 or more earns XP faster."
        return Pick(
            "Choose a class", tuple(choice(character, one) for one in book.classes.values()), help=advice
        )

    def apply(character: Character, answer: Answer) -> str:
        character.choices["race"] = answer.picks[0]
        races.grant_racial_abilities(book.frontier, character)
        return f"Class: {book.class_of(character).name}"

    return Step("race", "Class", ask, apply, _one(lambda c, r: quick.fitting_class(book, c, r)))


def _prime(book: Book) -> Step:
    def best(character: Character) -> str:
        return quick.best_primes(character, book.class_of(character))[0]

    def ask(character: Character) -> Pick | None:
        own, scores = book.class_of(character), character.scores
        choices = tuple(
            _choice(
                book.abilities[a],
                f"{a} {scores[a]}: XP {derived.xp_percent(book, scores, [a]):+}%",
                scores[a] == scores[best(character)],
            )
            for a in own.primes
        )
        return Pick("Choose your prime requisite", choices) if own.picks_prime else None

    def apply(character: Character, answer: Answer) -> str:
        character.choices["prime"] = answer.picks[0]
        return f"Prime requisite: {answer.picks[0]}"

    return Step("prime", "Prime requisite", ask, apply, _one(lambda character, _: best(character)))


def _languages(book: Book) -> Step:
    def ask(character: Character) -> Pick | None:
        if not (count := learning.languages_to_choose(book, character)):
            return None
        choices = tuple(Choice(id=r.id, name=r.language) for r in learning.unlearned_tongues(book, character))
        prompt = "Choose an extra language" if count == 1 else f"Choose {count} extra languages"
        return Pick(
            prompt, choices, count, help="You already have Pan-Galactic and your own people's tongue."
        )

    def apply(character: Character, answer: Answer) -> str:
        learning.learn_tongues(book, character, answer.picks)
        return (
            f"Learned to speak {either((book.frontier.races[key].language for key in answer.picks), 'and')}"
        )

    def suggest(character: Character, chooser: Random) -> Answer:
        tongues = [race.id for race in learning.unlearned_tongues(book, character)]
        return Answer(picks=tuple(chooser.sample(tongues, learning.languages_to_choose(book, character))))

    return Step("languages", "Languages", ask, apply, suggest)


def _hit_die(book: Book, step: str, title: str, wanted: Callable[[Character], bool]) -> Step:
    def ask(character: Character) -> Rolls | None:
        each = derived.charted(book, character, "hit_die_adjustment")
        advice = f"Your Constitution makes it {each.text}, to no less than 1." if each.number else ""
        die = Throw("hit-die", "Hit die", f"1d{book.class_of(character).hit_die}")
        return Rolls("Roll your hit points", (die,), help=advice) if wanted(character) else None

    def apply(character: Character, answer: Answer) -> str:
        face = character.health_rolls[health.FIRST_DIE] = answer.amounts["hit-die"]
        return f"Rolled {face} on the hit die: hit points {health.hit_points(book, character).number}"

    return Step(step, title, ask, apply, label="rolled")


def _reroll() -> Step:
    def ask(character: Character) -> Pick | None:
        face = character.health_rolls[health.FIRST_DIE]
        if not character.plays(REROLL_LOW_HP.id) or face > LOW_ROLL:
            return None
        again = Choice(id="yes", name="Roll again", effect="The second roll stands", advised=True)
        return Pick(f"You rolled a {face}. Roll again?", (again, Choice(id="no", name="Keep it")))

    def apply(character: Character, answer: Answer) -> str:
        character.choices["reroll"] = answer.picks[0]
        return "Chose to roll the hit die again" if answer.picks[0] == "yes" else "Kept the low hit die"

    return Step("reroll", "Reroll", ask, apply, _one(lambda *_: "yes"))


def _alignment(book: Book) -> Step:
    choices = tuple(_choice(one, f"You also speak {one.language}") for one in book.alignments.values())
    question = Pick(
        "Choose an alignment", choices, help="The referee must know it. The other players need not."
    )

    def apply(character: Character, answer: Answer) -> str:
        character.choices["alignment"] = answer.picks[0]
        return f"Alignment: {book.alignments[answer.picks[0]].name}"

    # A ready-made character should get on with any party, so never Chaos.
    return Step(
        "alignment", "Alignment", lambda _: question, apply, _one(lambda _, r: r.choice(choices[:2]).id)
    )


def _credits() -> Step:
    question = Rolls("Roll your starting money", (Throw("credits", "Credits", MONEY),))

    def apply(character: Character, answer: Answer) -> str:
        character.add("credits", answer.amounts["credits"])
        return f"Started with {answer.amounts['credits']} Cr"

    return Step("credits", "Money", lambda _: question, apply, label="at the start")


def _career(book: Book) -> Step:
    def choice(character: Character, area: Record) -> Choice:
        trial = character.working_copy()
        trial.choices["psa"] = area.id
        return _choice(area, f"WIS {character.scores['WIS']} allows {learning.skill_limit(book, trial)}")

    def ask(character: Character) -> Pick:
        advice = "This is your Primary Skill Area (PSA), for life. Its skills cost half as much to learn."
        choices = tuple(choice(character, area) for area in book.frontier.areas.values())
        return Pick("Choose a career", choices, help=advice)

    def apply(character: Character, answer: Answer) -> str:
        character.choices["psa"] = answer.picks[0]
        return f"Career: {book.frontier.areas[answer.picks[0]].name}"

    return Step("psa", "Career", ask, apply, _one(lambda c, r: quick.fitting_career(book, c, r)))


def _skills(book: Book) -> Step:
    def ask(character: Character) -> Pick:
        psa, count = book.frontier.areas[character.choices["psa"]], learning.starting_skills(book, character)
        ordered = sorted(book.frontier.skills.values(), key=lambda skill: skill.area != psa.id)
        open_to = [skill for skill in ordered if not learning.past_limit(book, character, [skill.id])]
        advice = f"In all, WIS {character.scores['WIS']} allows {learning.skill_limit(book, character)}."
        if len({skill.area for skill in open_to}) > 1:
            advice = f"At least one must be {psa.name}. {advice}"
        choices = tuple(skills.skill_choice(book.frontier, character, skill) for skill in open_to)
        return Pick("Choose a skill" if count == 1 else "Choose two skills", choices, count, help=advice)

    def apply(character: Character, answer: Answer) -> str:
        psa = book.frontier.areas[character.choices["psa"]]
        own = [skill for skill in book.frontier.skills.values() if skill.area == psa.id]
        if not any(skill.id in answer.picks for skill in own):
            raise RuleError(f"At least one skill must be {psa.name}: {either(skill.name for skill in own)}.")
        if rule := learning.past_limit(book, character, answer.picks):
            raise RuleError(rule)
        return skills.learn_starting(book.frontier, character, answer.picks)

    def suggest(character: Character, chooser: Random) -> Answer:
        return Answer(picks=tuple(quick.fitting_skills(book, character, chooser)))

    return Step("skills", "Skills", ask, apply, suggest, label="at the start")
