"""The rules reference."""

from collections.abc import Sequence

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from farstar.campaign.core.state import REFEREE
from farstar.rules.identity_cache import cached_by_identity
from farstar.rules.reference import articles
from farstar.rules.reference.articles import Article
from farstar.rules.sheet.reading import articles_of
from farstar.rules.system import RuleSystem
from farstar.systems import all_systems, get_system
from farstar.systems.record_corrections import record_behind
from farstar.web.characters.new_character import seat_in_query
from farstar.web.server.access import Missing, Seated, Visitor
from farstar.web.server.replies import page, show

ARTICLE_BYTES = 3000

# All of them would fill a phone's screen, so the rest are folded away.
FIRST_KINDS = 9


@cached_by_identity(16, lambda articles, system: system.bytes_held + ARTICLE_BYTES * len(articles))
def articles_for(system: RuleSystem) -> Sequence[Article]:
    return articles_of(system)


def _as_played(name: str, for_table: Seated | None) -> RuleSystem:
    system = get_system(name)
    return for_table.system if for_table and for_table.system.id == system.id else system


@page("GET")
def search(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    """The rules that match the query's `q`, or else those of its `kind`. With a `table`, its house rules apply."""
    for_table = seat_in_query(request, visitor)
    system = _as_played(
        request.GET.get("system") or (for_table.system if for_table else all_systems()[0]).id, for_table
    )
    query, kind, everything = (
        request.GET.get("q", "")[:100],
        request.GET.get("kind", ""),
        articles_for(system),
    )
    kinds = list(dict.fromkeys(one.kind for one in everything))
    kind = "" if query.strip() else kind or kinds[0]
    found = articles.of_kind(kind, everything) if kind else articles.search(query, everything)
    at_table = {"table": for_table.handle} if for_table else None
    titled = [(one, articles.plural(one)) for one in kinds]
    return show(
        request,
        "reference/search",
        for_table=for_table,
        system=system,
        systems=all_systems(),
        query=query,
        kind=kind,
        first_kinds=titled[:FIRST_KINDS],
        other_kinds=titled[FIRST_KINDS:],
        among_others=kind in kinds[FIRST_KINDS:],
        found=[
            (one, reverse("reference:article", args=[system.id, one.kind, one.id], query=at_table))
            for one in found
        ],
    )


@page("GET")
def article(request: HttpRequest, visitor: Visitor, system: str, kind: str, key: str) -> HttpResponse:
    """One rule, as a dialog. With a `table` in the query, it is as that campaign plays it."""
    for_table = seat_in_query(request, visitor)
    rules = _as_played(system, for_table)
    found = next((one for one in articles_for(rules) if (one.kind, one.id) == (kind, key)), None)
    if not found:
        raise Missing("There is no such rule.")
    referee = (
        for_table and for_table.seat == REFEREE and not for_table.table.solo and rules is for_table.system
    )
    return show(
        request,
        "reference/dialogs/article",
        article=found,
        for_table=for_table,
        correctable=referee and record_behind(rules, found),
    )
