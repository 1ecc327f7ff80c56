"""The rules reference."""

from django.http import HttpRequest, HttpResponse

from farstar.rules import reference
from farstar.rules.memo import by_identity
from farstar.rules.reading import articles_of
from farstar.systems import all_systems, get_system
from farstar.web.access import Missing, Visitor
from farstar.web.pages.making import destination
from farstar.web.replies import page, show

_articles = by_identity(articles_of)


@page("GET")
def search(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    to = destination(request, visitor)
    system = get_system(request.GET.get("system") or (to.system if to else all_systems()[0]).id)
    query, kind, everything = request.GET.get("q", "")[:100], request.GET.get("kind", ""), _articles(system)
    kinds = list(dict.fromkeys(one.kind for one in everything))
    kind = "" if query.strip() else kind or kinds[0]
    found = reference.of_kind(kind, everything) if kind else reference.search(query, everything)
    return show(
        request,
        "rules",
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
    found = next((one for one in _articles(get_system(system)) if (one.kind, one.id) == (kind, key)), None)
    if not found:
        raise Missing("There is no such rule.")
    return show(request, "dialogs/article", article=found)
