"""The list under the referee's search box."""

from django.http import HttpRequest, HttpResponse

from farstar.web.search import actions, sources
from farstar.web.search.ranking import Query, grouped
from farstar.web.server.access import Seated
from farstar.web.server.replies import show, table_page

MOST_QUERY_LETTERS = 100


@table_page("GET")
def results(request: HttpRequest, here: Seated) -> HttpResponse:
    """What matches the query's `q`. Without one, it lists the commonest actions."""
    here.must_referee()
    typed = request.GET.get("q", "")[:MOST_QUERY_LETTERS].strip()
    groups = grouped(sources.matches(here, Query(typed))) if typed else [actions.commonest(here)]
    return show(
        request,
        "search/results",
        typed=typed,
        count=sum(len(group.results) for group in groups),
        groups=[(group, [(one, one.address.url(here)) for one in group.results]) for group in groups],
    )
