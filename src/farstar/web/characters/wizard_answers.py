"""Reading a step of the wizard from its form."""

from collections import Counter
from random import Random

from django.http import QueryDict

from farstar.dice import roller_for
from farstar.errors import DiceError
from farstar.rules.creation import questions
from farstar.rules.creation.drafts import Creation, StepState
from farstar.rules.creation.questions import Answer
from farstar.web.server import forms

DICE_FIELDS = ("faces", "tens", "ones")


def take(creation: Creation, stage: StepState, form: QueryDict) -> bool:
    """Keeps what the form holds, and returns whether that confirms the step.

    `keep` is a page saving itself as it is typed in, and `finish` leaves the rest to be chosen. Neither
    needs a whole answer. A step made of many presses, as the shop is, is confirmed only by `onward`.
    """
    step, question = stage.step.id, stage.question
    if isinstance(question, questions.Rolls):
        return _throw(creation, step, question, form)
    answer = _answer(creation, stage, form)
    if "keep" in form or "finish" in form:
        creation.note(step, answer)
        return False
    if "onward" in form or isinstance(question, questions.Pick | questions.Blanks):
        creation.answer(step, answer)
        return True
    creation.preview(step, answer)
    creation.note(step, answer)
    return False


def set_options(creation: Creation, stage: StepState, form: QueryDict) -> None:
    """The optional rules that go with this step's choices."""
    if isinstance(stage.question, questions.Pick):
        offered = {choice.offers for choice in stage.question.choices}
        creation.set_options((set(creation.draft.options) - offered) | set(form.getlist("option")))


def _answer(creation: Creation, stage: StepState, form: QueryDict) -> Answer:
    step, question = stage.step.id, stage.question
    # Moves and purchases arrive whole, with the page's own earlier ones, so that a repeat changes nothing.
    picks = (*form.getlist("pick"), *form.getlist("add"))
    if "suggest" in form and isinstance(question, questions.Moves):
        further = stage.step.suggest(creation.preview(step, Answer(picks=picks)), Random())
        return Answer(picks=(*picks, *further.picks))
    if "suggest" in form:
        return creation.suggestion(step, Random())
    if isinstance(question, questions.Dials):
        amounts = {one.id: forms.whole(form.get(f"dial-{one.id}", "0"), one.name) for one in question.dials}
        return Answer(amounts={dial: amount for dial, amount in amounts.items() if amount})
    if isinstance(question, questions.Blanks):
        texts = {one.id: form.get(f"blank-{one.id}", "").replace("\r\n", "\n") for one in question.blanks}
        return Answer(texts={blank: text for blank, text in texts.items() if text})
    if isinstance(question, questions.Shop):
        return Answer(amounts=Counter(picks) - Counter(form.getlist("remove")))
    return Answer(picks=picks[:-1] if "remove" in form else picks)


def _throw(creation: Creation, step: str, question: questions.Rolls, form: QueryDict) -> bool:
    """`real` needs every throw typed, and `finish` rolls only those that are not."""
    waiting = [(n, what) for n, what in enumerate(question.throws) if creation.faces(step, what) is None]
    if "keep" in form:
        fields = (f"{name}-{place}" for place, _ in waiting for name in DICE_FIELDS)
        creation.note(step, Answer(texts={field: text for field in fields if (text := form.get(field))}))
        return False
    for place, what in waiting:
        try:
            faces = forms.faces_of(form, f"-{place}") if "real" in form or "finish" in form else None
            if faces or "real" not in form:
                with roller_for(None, faces) as roller:
                    creation.throw(step, what, roller)
        except DiceError as error:
            raise DiceError(f"{what.name}: {error}") from None
        if creation.faces(step, what) is None:
            raise DiceError(f"Type the dice for {what.name}.")
    creation.draft.unconfirmed.pop(step, None)
    return True
