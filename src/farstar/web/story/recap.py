"""The story so far."""

from django.http import HttpRequest, HttpResponse

from farstar.campaign import story_views
from farstar.web.server.access import Seated
from farstar.web.server.replies import show, table_page
from farstar.web.storage import store
from farstar.web.table import panels


@table_page("GET")
def recap(request: HttpRequest, here: Seated) -> HttpResponse:
    began = here.campaign.story.began if here.campaign.story else 0
    lines = story_views.recap(here.campaign, store.mentioning(here.table, '"kind":"story"', began))
    return show(request, "story/recap", lines=lines, **panels.live_page(here, []))
