"""Finishing a half-done step of creation around what the player has typed or ticked."""

from itertools import combinations, islice

from farstar.rules.creation.questions import Answer, Blanks, Pick, Question

MOST_TRIED = 200


def completions(question: Question, begun: Answer, suggested: Answer) -> list[Answer]:
    """Answers that hold all of `begun`, the most wanted first. The rules may refuse some, or all."""
    if isinstance(question, Pick):
        ids = dict.fromkeys((*suggested.picks, *(choice.id for choice in question.choices)))
        others = [pick for pick in ids if pick not in begun.picks]
        rests = combinations(others, max(question.count - len(begun.picks), 0))
        return [Answer(picks=(*begun.picks, *rest)) for rest in islice(rests, MOST_TRIED)] or [begun]
    if isinstance(question, Blanks):
        typed = {key: text for key, text in begun.texts.items() if text.strip()}
        required = {blank.id for blank in question.blanks if blank.required}
        least = {key: text for key, text in suggested.texts.items() if key in required}
        return [Answer(texts=suggested.texts | typed), Answer(texts=least | typed)]
    return [begun]
