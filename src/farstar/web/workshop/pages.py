"""The seven steps, saving as the referee types, and the review beside them."""

import json

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from farstar.adventure.generator import repeats
from farstar.adventure.maps import Tracing
from farstar.adventure.model import Adventure
from farstar.adventure.review import review
from farstar.adventure.tables import draw
from farstar.combat import combat_rules
from farstar.dice import RandomRoller
from farstar.errors import RuleError
from farstar.systems import get_system
from farstar.web.maps import wall_editor
from farstar.web.opponents import editor as opponent_editor
from farstar.web.server import conflicts
from farstar.web.server.access import Seated, Visitor, seat_at
from farstar.web.server.replies import once, page, show
from farstar.web.storage import library
from farstar.web.workshop import answers, buttons, edits, map_editor, revisions, table_editor
from farstar.web.workshop.open_adventure import OpenAdventure
from farstar.web.workshop.revisions import Outcome
from farstar.web.workshop.shelf import campaigns
from farstar.web.workshop.versions import AdventureEdit, Version


class _Stale(RuleError):
    """A button would destroy something that its page has not seen."""


@page("GET", "POST")
def workshop(request: HttpRequest, visitor: Visitor, key: str) -> HttpResponse:
    """The adventure with this key, open at the query's `step` or `part`.

    A POST first does what its `do` names in `buttons.ACTIONS`. Typing does not come here, but to `save`.
    """
    visitor.must_host()
    part = request.GET.get("part", "")
    try:
        outcome = _press_button(request, key, part) if request.method == "POST" else revisions.unchanged(key)
    except conflicts.NeedsChoice as question:
        return conflicts.put_to_form(request, question)
    except _Stale as stale:
        response = _drawn(request, visitor, key, revisions.unchanged(key, str(stale)))
        response[conflicts.NOT_DONE] = str(stale)
        return response
    return _drawn(request, visitor, key, outcome)


def _drawn(request: HttpRequest, visitor: Visitor, key: str, outcome: Outcome) -> HttpResponse:
    made = outcome.made
    part = request.GET.get("part", "") if made.part is None else made.part
    opened = OpenAdventure(key, outcome.after, request.GET.get("step", ""), part)
    tables = [here for here in campaigns(visitor) if here.system is opened.system]
    return show(
        request,
        "workshop/workshop",
        notices=made.notices or _repeats(request, opened.adventure),
        arrived=(request.method == "GET" and "again" not in request.GET) or bool(made.part),
        campaigns=tables,
        run_buttons=[_run_button(here, opened.adventure) for here in tables],
        wanted=request.GET.get("table", ""),
        **opened.context(),
    )


def _repeats(request: HttpRequest, adventure: Adventure) -> list[str]:
    """Said on the page that a new adventure opens at."""
    return [] if {"step", "part"} & request.GET.keys() else list(filter(None, [repeats(adventure)]))


def _run_button(here: Seated, adventure: Adventure) -> tuple[Seated, str, str]:
    """The campaign, the button's label, and a warning if the button would pause another adventure there."""
    running, name = here.campaign.adventure, here.campaign.settings.name
    if running and running.id == adventure.id:
        return here, f"Take the edits to {name}", ""
    unfinished = running if here.campaign.story and not here.campaign.story.awarded else None
    warning = f"{unfinished.title} is being run there. Pause it, and start this one?" if unfinished else ""
    return here, f"Run it in {name}", warning


def _press_button(request: HttpRequest, key: str, part: str) -> Outcome:
    name = request.GET.get("do", "")

    def fresh(now: Version) -> Version:
        if (stamp := request.POST.get("stamp")) and stamp not in now.stamps(part).values():
            raise _Stale("Nothing was done, because another tab has changed that. This is how it stands now.")
        return now

    if name in ("undo", "redo"):
        fresh(Version.of(key))
        return revisions.reverse(key, request.POST.get("revision", ""), redo=name == "redo")
    if name not in buttons.ACTIONS:
        raise RuleError(conflicts.NONSENSE)
    if revisions.is_repeat(key, once(request)):
        return revisions.unchanged(key)
    return revisions.change(key, lambda now: buttons.ACTIONS[name](request, fresh(now), part), once(request))


@page("POST")
def save(request: HttpRequest, visitor: Visitor, key: str) -> HttpResponse:
    """Takes one answer, stroke or set of statistics, and returns the pieces of the page that follow from it."""
    visitor.must_host()
    part, do = request.GET.get("part", ""), request.GET.get("do", "")
    try:
        outcome, seen = {"stroke": _stroke, "statistics": _statistics}.get(do, _answer)(request, key, part)
    except conflicts.NeedsChoice as question:
        response = conflicts.put_to_form(request, question)
        response.status_code = 409
        return response
    opened = OpenAdventure(key, outcome.after, request.GET.get("step", ""), part)
    # The page's own edit must not make its buttons stale.
    stamps = {stamp: opened.stamps.get(name) for name, stamp in outcome.before.stamps(part).items()}
    receipt = json.dumps({"seen": seen, "stamps": stamps, "renamed": _renamed(request, outcome, opened)})
    # Only statistics and maps are drawn again, so no other editor's plan or picker is worked out.
    drawn = opened.context() if opened.group in ("cast", "maps") else {"opened": opened}
    return show(request, "workshop/replies/saved", do=do, receipt=receipt, **drawn)


def _renamed(request: HttpRequest, outcome: Outcome, opened: OpenAdventure) -> dict[str, list[str]]:
    """After a renaming, the texts of the open part that it has changed: each as it was, and as it is."""
    was = outcome.before.adventure.parts.get(opened.part) if request.POST.get("field") == "name" else None
    if not was:
        return {}
    old, new = opened.field_maker.fields(was), opened.fields
    texts = (
        name for name, field in new.items() if field.control == "text" and field.value != old[name].value
    )
    return {name: [old[name].value, new[name].value] for name in texts}


def _stroke(request: HttpRequest, key: str, part: str) -> tuple[Outcome, str]:
    if revisions.is_repeat(key, once(request)):
        return revisions.unchanged(key), ""
    return revisions.change(key, lambda now: map_editor.stroke(request.POST, now, part), once(request)), ""


def _statistics(request: HttpRequest, key: str, part: str) -> tuple[Outcome, str]:
    """The form goes on showing its own numbers, so its next edit is measured against those."""
    outcome = revisions.change(
        key, lambda now: buttons.edit_statistics(request, now, part), _typing_spell(request)
    )
    adventure = outcome.after.adventure
    rules, foe = combat_rules(get_system(adventure.system)), edits.member(adventure, "cast", part).foe
    return outcome, opponent_editor.typed(rules, foe, request.POST).model_dump_json()


def _answer(request: HttpRequest, key: str, part: str) -> tuple[Outcome, str]:
    owner, answer = request.POST.get("owner", ""), answers.Answer.of(request.POST)
    answered = table_editor.answered if owner.startswith(edits.TABLE) else answers.answered
    seen: list[str] = []

    def edit(now: Version) -> AdventureEdit:
        change, seen[:] = answered(now, owner, answer)
        return change

    return revisions.change(key, edit, _typing_spell(request)), json.dumps(seen, ensure_ascii=False)


def _typing_spell(request: HttpRequest) -> str:
    """One spell of typing in one field of one tab, which may be undone as one change."""
    if "choice" in request.POST:
        return ""
    named = (request.POST.get(name, "") for name in ("owner", "field", "row", "spell"))
    return " ".join([request.GET.get("part", ""), *named])


@page("GET", "POST")
def walls(request: HttpRequest, visitor: Visitor, key: str) -> HttpResponse:
    """The wall editor, for the query's `part`. All that it saves is one change."""
    visitor.must_host()
    part = request.GET.get("part", "")

    def save(tracing: Tracing) -> None:
        revisions.change(key, lambda now: map_editor.trace(tracing, now, part))

    chart = map_editor.picture(library.adventure(key), part)
    return wall_editor.respond(
        request, chart, save, reverse("workshop:adventure", args=[key], query={"part": part})
    )


@page("GET")
def reviewed(request: HttpRequest, visitor: Visitor, key: str) -> HttpResponse:
    """It reads the whole adventure, so the page asks for it after a save, which need not wait for it."""
    visitor.must_host()
    return show(request, "workshop/replies/review", opened=OpenAdventure(key, Version.of(key)))


@page("GET")
def odds(request: HttpRequest, visitor: Visitor, key: str) -> HttpResponse:
    """What a party adds to the review. It plays out every fight, so the page asks for it apart."""
    visitor.must_host()
    opened = OpenAdventure(key, Version.of(key))
    party, known = seat_at(visitor, request.GET.get("table", "")).campaign.party, set(opened.findings)
    added = [one for one in review(opened.system, opened.adventure, party.values()) if one not in known]
    # The open part first, then the whole adventure, and then what needs attention most.
    added.sort(
        key=lambda one: (
            one.part != request.GET.get("part"),
            not one.code.startswith("evening"),
            one.level == "note",
            one.code == "check",
        )
    )
    return show(request, "workshop/replies/odds", party=party, findings=opened.linked(added))


@page("POST")
def try_table(request: HttpRequest, visitor: Visitor, key: str) -> HttpResponse:
    """Rolls once on the query's `part`, a random table. Nothing is saved or told to any players."""
    visitor.must_host()
    adventure = library.adventure(key)
    table = edits.member(adventure, "tables", request.GET.get("part", ""))
    drawn = draw(table, RandomRoller(), others=adventure.tables)
    return show(request, "workshop/replies/table_roll", table=table, drawn=drawn)
