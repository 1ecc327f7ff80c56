"""The rules reference."""

from django.http import HttpRequest, HttpResponse

from farstar.campaign.core.state import REFEREE
from farstar.rules.identity_cache import cached_by_identity
from farstar.rules.reference import articles
from farstar.rules.sheet.reading import articles_of
from farstar.rules.system import RuleSystem
from farstar.systems import all_systems, get_system
from farstar.systems.record_corrections import record_behind
from farstar.web.characters.making import destination
from farstar.web.server.access import Missing, Seated, Visitor
from farstar.web.server.replies import page, show

_articles = cached_by_identity(articles_of)


def _as_played(name: str, to: Seated | None) -> RuleSystem:
    system = get_system(name)
    return to.system if to and to.system.id == system.id else system


@page("GET")
def search(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    to = destination(request, visitor)
    system = _as_played(request.GET.get("system") or (to.system if to else all_systems()[0]).id, to)
    query, kind, everything = request.GET.get("q", "")[:100], request.GET.get("kind", ""), _articles(system)
    kinds = list(dict.fromkeys(one.kind for one in everything))
    kind = "" if query.strip() else kind or kinds[0]
    found = articles.of_kind(kind, everything) if kind else articles.search(query, everything)
    return show(
        request,
        "reference/search",
        to=to,
        system=system,
        systems=all_systems(),
        query=query,
        kind=kind,
        kinds=kinds,
        found=found,
    )


@page("GET")
def article(request: HttpRequest, visitor: Visitor, system: str, kind: str, key: str) -> HttpResponse:
    to = destination(request, visitor)
    rules = _as_played(system, to)
    found = next((one for one in _articles(rules) if (one.kind, one.id) == (kind, key)), None)
    if not found:
        raise Missing("There is no such rule.")
    referee = to and to.seat == REFEREE and not to.table.solo and rules is to.system
    return show(
        request,
        "reference/dialogs/article",
        article=found,
        to=to,
        correctable=referee and record_behind(rules, found),
    )
