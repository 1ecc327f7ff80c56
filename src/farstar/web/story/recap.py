"""All that the players were told on one evening."""

from itertools import takewhile

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from farstar.campaign import story_views
from farstar.web.server.access import Seated
from farstar.web.server.replies import go, show, table_page
from farstar.web.storage import store
from farstar.web.storage.timelines import evenings_of
from farstar.web.table import panels


@table_page("GET")
def recap(request: HttpRequest, here: Seated) -> HttpResponse:
    """Of the evening with the query's `start`. Without one, it leads to the recaps of them all."""
    evenings = evenings_of(here.table, here.campaign)
    if not (evening := next((one for one in evenings if str(one.start) == request.GET.get("start")), None)):
        return go(request, here.url if here.table.solo else reverse("journal:evenings", args=[here.handle]))
    end = next((one.start for one in evenings if one.start > evening.start), here.campaign.events + 1)
    events = store.mentioning(here.table, '"kind":"story"', evening.start)
    lines = story_views.recap(here.campaign, takewhile(lambda event: event.number < end, events))
    return show(request, "story/recap", evening=evening, lines=lines, **panels.live_page(here, []))
