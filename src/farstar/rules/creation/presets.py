"""Answers to creation steps given ahead as text, such as `skills=medical,gyrojet`."""

from collections.abc import Callable, Mapping

from farstar.errors import RuleError
from farstar.rules.creation.questions import Answer, Blanks, Dials, Question, Shop

Presets = Mapping[str, Answer | str]


def preset_keys(step: str, question: Question) -> list[str]:
    """A step is answered under its id, and a blank under its own."""
    return [step, *(blank.id for blank in question.blanks)] if isinstance(question, Blanks) else [step]


def preset_answer(step: str, question: Question, presets: Presets, suggest: Callable[[], Answer]) -> Answer:
    """What `presets` say for this step. `suggest` fills in for them."""
    given = presets.get(step)
    if isinstance(given, Answer):
        return given
    parts = [part.strip() for part in (given or "").split(",") if part.strip()]
    if isinstance(question, Blanks):
        ids = [blank.id for blank in question.blanks]
        if given is not None and step not in ids:
            if len(parts) > len(ids):
                raise RuleError(f"The {step} step takes at most {len(ids)}.")
            return Answer(texts=dict(zip(ids, parts, strict=False)))
        texts = {key: text for key in ids if isinstance(text := presets.get(key), str)}
        return Answer(texts={**suggest().texts, **texts})
    if given is None:
        return suggest()
    return (
        Answer(amounts=amounts(parts)) if isinstance(question, Dials | Shop) else Answer(picks=tuple(parts))
    )


def amounts(pairs: list[str]) -> dict[str, int]:
    """From `NAME=NUMBER`; a bare name counts 1."""
    found: dict[str, int] = {}
    for pair in pairs:
        name, _, number = pair.partition("=")
        if name.strip() in found:
            raise RuleError(f"{name.strip()} is given twice.")
        try:
            found[name.strip()] = int(number.strip().removesuffix("%") or 1)
        except ValueError:
            raise RuleError(f"{pair!r} should be a name, = and a whole number.") from None
    return found
