"""The guided way to a character. It draws whatever steps a system describes."""

from itertools import groupby
from random import Random
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from farstar.campaign.table import house_rules
from farstar.dice import RandomRoller, SeededRoller, TypedRoller
from farstar.errors import RuleError
from farstar.rules.character.model import Character
from farstar.rules.creation import questions
from farstar.rules.creation.drafts import Creation, StepState
from farstar.rules.creation.questions import Answer
from farstar.rules.creation.steps import throw
from farstar.rules.sheet.model import Section, Sheet
from farstar.rules.sheet.reading import sheet_of
from farstar.rules.system import RuleSystem
from farstar.web.characters import wizard_answers
from farstar.web.characters.catalogue import catalogue
from farstar.web.characters.new_character import seat_in_query, system_for
from farstar.web.characters.sheet_layout import SheetLayout
from farstar.web.models import StoredDraft
from farstar.web.server.access import Seated, Visitor
from farstar.web.server.replies import go, once, page, show
from farstar.web.storage import drafts, founding, store

MAX_DRAFTS = 200


@page("POST")
def begin(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    """Starts a draft, for the query's `table` or with no campaign for its `system`."""
    here = seat_in_query(request, visitor)
    creation = Creation.start(system_for(request, here), here.campaign.settings.options if here else ())
    row = StoredDraft(
        id=visitor.new_id(once(request)),
        owner=here.seat if here else visitor.owner,
        table=here.table if here else None,
    )
    with store.writing():
        if StoredDraft.objects.filter(owner=row.owner, table=row.table).count() >= MAX_DRAFTS:
            raise RuleError(f"You have {MAX_DRAFTS} unfinished characters. Finish one of them first.")
        if not StoredDraft.objects.filter(id=row.id).exists():
            drafts.keep(row, creation)
    return go(request, reverse("characters:draft", args=[row.id]))


@page("GET")
def resume(request: HttpRequest, visitor: Visitor, key: str) -> HttpResponse:
    """Goes to the furthest step that the draft has reached."""
    return go(request, _url(key, drafts.creation_of(drafts.opened(visitor, key)[0]).stages[-1]))


@page("POST")
def discard(request: HttpRequest, visitor: Visitor, key: str) -> HttpResponse:
    """Puts the draft in the bin, from which it can be restored."""
    row, here = drafts.opened(visitor, key)
    with store.writing():
        StoredDraft.objects.filter(id=row.id).update(deleted=True)
    return go(request, here.url if here else reverse("campaigns:home"))


@page("GET", "POST")
def step(request: HttpRequest, visitor: Visitor, key: str, step: str) -> HttpResponse:
    """Shows a step of the draft with this key, or takes its form. The last step makes the character."""
    if request.method == "POST":
        return _take(request, visitor, key, step)
    row, here = drafts.opened(visitor, key)
    creation = _creation(row, here)
    if step not in (stage.step.id for stage in creation.stages):
        return go(request, reverse("characters:draft", args=[key]))
    if "preview" in request.GET:
        return _preview(request, creation, step)
    return _page(request, key, here, creation, step)


def _preview(request: HttpRequest, creation: Creation, step: str) -> HttpResponse:
    """The sheet as it would be with what is ticked. Nothing is kept."""
    character = _as_if(creation, step, Answer(picks=tuple(request.GET.getlist("pick"))))
    return show(request, "characters/wizard/sheet_so_far", **_preview_of(creation.system, character))


def _take(request: HttpRequest, visitor: Visitor, key: str, step: str) -> HttpResponse:
    form = request.POST
    with store.writing():
        row, here = drafts.opened(visitor, key)
        creation = _creation(row, here)
        stage = creation.stage(step)
        if here and form.get("rules") not in (None, here.rules_stamp):
            return _page(request, key, here, creation, step, notice=house_rules.CHANGED)
        if not here:
            wizard_answers.set_options(creation, stage, form)
        confirmed = wizard_answers.take(creation, creation.stage(step), form)
        if "finish" in form:
            creation.finish(RandomRoller(), Random())
        drafts.keep(row, creation)
    if "keep" in form:
        return HttpResponse(status=204)
    stages = creation.stages
    if not creation.open and ("finish" in form or (confirmed and stages[-1].step.id == step)):
        url = founding.add_character(visitor, here, creation.character, key)
        with store.writing():
            row.delete()
        return go(request, url)
    if "onward" in form and (stage := creation.stage(step)).after:
        return go(request, _url(key, stages[stages.index(stage) + 1]))
    return _page(request, key, here, creation, step)


def _creation(row: StoredDraft, here: Seated | None) -> Creation:
    creation = drafts.creation_of(row)
    creation.taken = [one.name for one in here.campaign.party.values()] if here else []
    return creation


def _page(
    request: HttpRequest, key: str, here: Seated | None, creation: Creation, step: str, notice: str = ""
) -> HttpResponse:
    context = _context(creation, creation.stage(step), key)
    return show(request, "characters/wizard/wizard", draft=key, for_table=here, notice=notice, **context)


def _context(creation: Creation, stage: StepState, key: str) -> dict[str, Any]:
    system, stages, question, step = creation.system, creation.stages, stage.question, stage.step.id
    answer, place = creation.workable(step), stages.index(stage)
    now = stage.after or _as_if(creation, step, answer)
    context = {
        "system": system,
        "stage": stage,
        "question": question,
        "template": f"characters/wizard/{type(question).__name__.lower()}.html",
        "answer": answer,
        "character": now,
        **_preview_of(system, now),
        "latest": now.history[-1].summary if now.history else "",
        "url": _url(key, stage),
        "back": _url(key, stages[place - 1]) if place else "",
        "stages": [(one, _url(key, one)) for one in stages],
        "later": _steps_ahead(creation),
        "onward_label": "Finish" if step == system.steps()[-1].id else "Continue",
    }
    if isinstance(question, questions.Rolls):
        thrown = [(what, creation.faces(step, what)) for what in question.throws]
        return context | {
            "throws": [(what, faces, faces and throw(what, TypedRoller(faces))) for what, faces in thrown],
            "unthrown": [(what, f"-{place}") for place, (what, faces) in enumerate(thrown) if not faces],
            "awaits_dice": bool(thrown) and not stage.after,
        }
    if isinstance(question, questions.Pick):
        offered = {choice.offers for choice in question.choices}
        return context | {
            "offers": [option for option in system.options if option.id in offered],
            "options": creation.draft.options,
            "control": "radio" if question.count == 1 else "checkbox",
            "focused": next(iter(answer.picks or [choice.id for choice in question.choices]), ""),
        }
    if isinstance(question, questions.Moves):
        return context | {
            "sources": _moves_by_source(system, now, stage.step.ask(now)),
            "suggests": bool(stage.step.suggest(now, Random()).picks),
        }
    if isinstance(question, questions.Shop):
        basket = [
            (system.items[item], f"{count} × " if count > 1 else "", range(count))
            for item, count in answer.amounts.items()
        ]
        return context | {"catalogue": catalogue(system, now), "basket": basket, "load": system.load(now)}
    if isinstance(question, questions.Blanks):
        return context | {"ideas": [creation.suggestion(step, Random()).texts for _ in range(12)]}
    return context | {
        "dials": [(dial, _settings(dial), answer.amounts.get(dial.id, 0)) for dial in question.dials]
    }


def _settings(dial: questions.Dial) -> dict[int, str]:
    return {amount: text if amount else f"{text} (as it is)" for amount, text in dial.settings.items()}


def _moves_by_source(
    system: RuleSystem, character: Character, question: questions.Question | None
) -> list[dict[str, Any]]:
    """The moves still on offer, under the ability that each takes from."""
    moves = question.moves if isinstance(question, questions.Moves) else ()
    names = {ability.id: ability.name for ability in system.abilities}
    return [
        {"id": key, "name": names.get(key, ""), "score": character.scores.get(key, ""), "moves": list(group)}
        for key, group in groupby(moves, lambda move: move.source)
    ]


def _preview_of(system: RuleSystem, character: Character) -> dict[str, Any]:
    sheet = _sheet_so_far(system, character)
    return {"sheet": sheet, "layout": SheetLayout(sheet, in_play=False)}


def _as_if(creation: Creation, step: str, answer: Answer) -> Character:
    """The character with this answer or, while it is not yet a legal one, without it."""
    stage = creation.stage(step)
    if answer == Answer() or isinstance(stage.question, questions.Rolls):
        return stage.before
    try:
        return creation.preview(step, answer)
    except RuleError:
        return stage.before


def _url(key: str, stage: StepState) -> str:
    return reverse("characters:draft_step", args=[key, stage.step.id])


def _steps_ahead(creation: Creation) -> list[str]:
    """Which steps apply depends on answers not yet given, so a copy is finished to see."""
    trial = Creation(creation.system, creation.draft.model_copy(update={"unconfirmed": {}}, deep=True))
    trial.finish(SeededRoller(0), Random(0))
    return [stage.step.title for stage in trial.stages[len(creation.stages) :]]


def _sheet_so_far(system: RuleSystem, character: Character) -> Sheet:
    """The whole sheet once the system can draw it, and until then the scores alone."""
    try:
        return sheet_of(system, character)
    except (RuleError, LookupError):
        scores = tuple(
            system.ability(character, one) for one in system.abilities if one.id in character.scores
        )
        sections = (Section("abilities", "Abilities", "scores", scores),)
        return Sheet(
            "",
            system.id,
            system.name,
            system.emblem(character),
            tuple(system.identity(character)),
            (),
            sections,
        )
