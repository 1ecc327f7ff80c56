"""The seven steps, saving as the referee types, and the review beside them."""

from django.http import HttpRequest, HttpResponse

from farstar.adventure.model import Adventure
from farstar.adventure.review import review
from farstar.adventure.tables import draw
from farstar.dice import RandomRoller
from farstar.errors import RuleError
from farstar.web import kept
from farstar.web.access import Visitor, seat_at
from farstar.web.replies import once, page, show
from farstar.web.workshop import actions, edits, fields, mapping, revisions, tables
from farstar.web.workshop.bench import Bench
from farstar.web.workshop.revisions import Change
from farstar.web.workshop.shelf import campaigns


@page("GET", "POST")
def workshop(request: HttpRequest, visitor: Visitor, key: str) -> HttpResponse:
    visitor.must_host()
    part = request.GET.get("part", "")
    made = _acted(request, key, part) if request.method == "POST" else Change(kept.adventure(key), "")
    bench = Bench(key, made.adventure, request.GET.get("step", ""), part if made.part is None else made.part)
    return show(
        request,
        "workshop/workshop",
        notices=made.notices,
        arrived=request.method == "GET" or bool(made.part),
        campaigns=[here for here in campaigns(visitor) if here.system is bench.system],
        wanted=request.GET.get("table", ""),
        **bench.context(),
    )


def _acted(request: HttpRequest, key: str, part: str) -> Change:
    if (name := request.GET.get("do", "")) == "undo":
        return revisions.undo(key, request.POST.get("revision", ""))
    if name not in actions.ACTIONS:
        raise RuleError(actions.NONSENSE)
    if revisions.is_repeat(key, once(request)):
        return Change(kept.adventure(key), "")
    return revisions.change(key, lambda now: actions.ACTIONS[name](request, now, part), once(request))


@page("POST")
def save(request: HttpRequest, visitor: Visitor, key: str) -> HttpResponse:
    """Takes one answer, stroke or set of statistics, and returns the pieces of the page that follow from it."""
    visitor.must_host()
    form, part, do = request.POST, request.GET.get("part", ""), request.GET.get("do", "")
    owner, name = form.get("owner", ""), form.get("field", "")

    def edit(now: Adventure) -> Change:
        if do == "stroke":
            return mapping.stroke(form, now, part)
        if do == "statistics":
            return actions.edit_statistics(request, now, part)
        answered = tables.answered if owner.startswith(edits.TABLE) else fields.answered
        return answered(now, owner, name, form.getlist("value"))

    # Typing in one field is undone as one change, and each stroke by itself.
    run = once(request) if do == "stroke" else f"{part} {do} {name}"
    repeated = do == "stroke" and revisions.is_repeat(key, run)
    adventure = kept.adventure(key) if repeated else revisions.change(key, edit, run).adventure
    bench = Bench(key, adventure, request.GET.get("step", ""), part)
    return show(request, "workshop/saved", do=do, keyed=form.get("tool") == "key", **bench.context())


@page("GET")
def odds(request: HttpRequest, visitor: Visitor, key: str) -> HttpResponse:
    """What a party adds to the review. It plays out every fight, so the page asks for it apart."""
    visitor.must_host()
    bench = Bench(key, kept.adventure(key))
    party, known = seat_at(visitor, request.GET.get("table", "")).campaign.party, set(bench.findings)
    added = [one for one in review(bench.system, bench.adventure, party.values()) if one not in known]
    # The open part first, and then what needs attention most.
    added.sort(
        key=lambda one: (one.part != request.GET.get("part"), one.level == "note", one.code == "check")
    )
    return show(request, "workshop/odds", party=party, findings=bench.linked(added))


@page("POST")
def try_table(request: HttpRequest, visitor: Visitor, key: str) -> HttpResponse:
    visitor.must_host()
    adventure = kept.adventure(key)
    table = edits.member(adventure, "tables", request.GET.get("part", ""))
    drawn = draw(table, RandomRoller(), others=adventure.tables)
    return show(request, "workshop/drawn", table=table, drawn=drawn)
