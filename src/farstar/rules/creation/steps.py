"""Answering one creation step, and the steps that every system has."""

from collections.abc import Callable, Sequence
from random import Random

from farstar.dice import Roller, roll
from farstar.errors import RuleError
from farstar.rules.character.actions import Buy, Create
from farstar.rules.character.model import Character
from farstar.rules.creation.questions import (
    Answer,
    Blank,
    Blanks,
    Dials,
    Moves,
    Pick,
    Question,
    Rolls,
    Shop,
    Throw,
)
from farstar.rules.gear import inventory
from farstar.rules.names import either, find, fold, matches
from farstar.rules.records import Named
from farstar.rules.system import RuleSystem, Step

MAX_MOVES = 200


def next_step(system: RuleSystem, character: Character) -> tuple[Step, Question] | None:
    """The step that the character has reached, or None once creation is over."""
    steps = list(system.steps())
    if character.history:
        last = character.history[-1].action
        ids = [step.id for step in steps]
        if not isinstance(last, Create) or last.step not in ids:
            return None
        steps = steps[ids.index(last.step) + 1 :]
    return next(((step, question) for step in steps if (question := step.ask(character))), None)


def throw(what: Throw, roller: Roller) -> int:
    """Its total, with the extra dice if it earns them."""
    rolled = roll(what.dice, roller).total
    return rolled + (roll(what.extra[1], roller).total if what.extra and rolled == what.extra[0] else 0)


def create(system: RuleSystem, character: Character, action: Create, roller: Roller) -> tuple[str, str]:
    """Answers the next step. Returns the history's line and label."""
    reached = next_step(system, character)
    if not reached:
        raise RuleError(f"Creation is over, so the {action.step} step cannot be taken again.")
    step, question = reached
    if step.id != action.step:
        raise RuleError(f"The {step.id} step comes next, not {action.step}.")
    label, answer = step.label or step.title.lower(), action.answer
    match question:
        case Rolls():
            answer = Answer(amounts={what.id: throw(what, roller) for what in question.throws})
        case Pick():
            answer = _picked(step, question, answer)
        case Dials():
            answer = _dialled(question, answer)
        case Blanks():
            answer = _filled(question, answer)
        case Moves():
            return "; ".join(_moved(step, character, answer)) or f"{step.title}: none", label
        case Shop():
            orders = (Buy(item=item, count=count) for item, count in answer.amounts.items() if count)
            bought = [inventory.buy(system, character, order).removeprefix("Bought ") for order in orders]
            step.apply(character, answer)
            return f"Bought {', '.join(bought) or 'nothing'}", label
    return step.apply(character, answer), label


def _picked(step: Step, question: Pick, answer: Answer) -> Answer:
    picks = tuple(dict.fromkeys(find(p, question.choices, f"choice of {step.id}").id for p in answer.picks))
    if len(picks) != question.count:
        wanted = "one" if question.count == 1 else f"{question.count} different ones"
        raise RuleError(f"{step.title}: choose {wanted}.")
    return Answer(picks=picks)


def _dialled(question: Dials, answer: Answer) -> Answer:
    named = [Named(id=dial.id, name=dial.name) for dial in question.dials]
    given = {find(name, named, "setting").id: amount for name, amount in answer.amounts.items()}
    for dial in question.dials:
        if given.setdefault(dial.id, 0) not in dial.settings:
            low, high = min(dial.settings), max(dial.settings)
            raise RuleError(f"{dial.name} can move by {low} to {high:+}, not by {given[dial.id]:+}.")
    return Answer(amounts=given)


def _filled(question: Blanks, answer: Answer) -> Answer:
    named = [Named(id=blank.id, name=blank.name) for blank in question.blanks]
    texts = {find(name, named, "detail").id: text.strip() for name, text in answer.texts.items()}
    for blank in question.blanks:
        text = texts.get(blank.id, "")
        if blank.required and not text:
            raise RuleError(f"{blank.name} must not be empty.")
        if not blank.long:
            one_line(blank.name, text)
    return Answer(texts={key: text for key, text in texts.items() if text})


def one_line(name: str, text: str) -> str:
    if len(text) > 80 or "\n" in text or "\t" in text:
        raise RuleError(f"{name} must be one line of at most 80 characters.")
    return text


def _moved(step: Step, character: Character, answer: Answer) -> list[str]:
    if len(answer.picks) > MAX_MOVES:
        raise RuleError(f"{step.title}: at most {MAX_MOVES}.")
    lines = []
    for pick in answer.picks:
        question = step.ask(character)
        offered, barred = (question.moves, question.barred) if isinstance(question, Moves) else ((), {})
        if not (found := matches(pick, offered)):
            rule = next((why for move, why in barred.items() if fold(move) == fold(pick)), "")
            legal = f"You can choose {either(move.id for move in offered[:8])}." if offered else ""
            raise RuleError(f"{rule or f'{pick!r} is not allowed.'} {legal}".strip())
        lines.append(step.apply(character, Answer(picks=(found[0].id,))))
    return lines


def shop_step(suggest: Callable[[Character, Random], Answer], advice: str = "") -> Step:
    """A ready-made step in which the character buys from the system's `items`.

    Farstar makes the purchases, so an earlier step must have added to the `credits` counter.

    Args:
        suggest: A quick character's shopping, as `Answer(amounts=...)` with counts by item id.
        advice: Help to show in the shop.
    """
    question = Shop("Buy your equipment", help=advice)
    return Step("shop", "Equipment", lambda _: question, lambda *_: "", suggest, label="first purchases")


def name_step(suggest: Callable[[Character, Random], str], details: Sequence[Blank] = ()) -> Step:
    """A ready-made step that asks for the name. It is always asked, so it can be the last.

    Args:
        suggest: Makes up a name. Unlike a `Step`'s own, it returns text and not an `Answer`.
        details: More blanks to ask for. Each is stored in the character's `details`, under its id.
    """

    def apply(character: Character, answer: Answer) -> str:
        character.name = answer.texts["name"]
        character.details.update({key: text for key, text in answer.texts.items() if key != "name"})
        return f"Named {character.name}"

    question = Blanks("Who is this?", (Blank("name", "Name", required=True), *details))
    return Step("name", "Name", lambda _: question, apply, lambda c, r: Answer(texts={"name": suggest(c, r)}))
