"""Each part's addresses are in its own `urls.py`, under names such as `fights:forecast`.

Only `/referee`, `/healthz` and `/api` are promised to other programs.
"""

from django.http import HttpResponse
from django.urls import include, path

from farstar.web.api import api

handler404 = "farstar.web.server.replies.not_found"
handler500 = "farstar.web.server.replies.broken"

urlpatterns = [
    path("api/", api.urls),
    path("healthz", lambda request: HttpResponse("ok", content_type="text/plain"), name="health"),
    path("", include("farstar.web.table.urls")),
    path("", include("farstar.web.characters.urls")),
    path("", include("farstar.web.fights.urls")),
    path("", include("farstar.web.story.urls")),
    path("", include("farstar.web.stage.urls")),
    path("", include("farstar.web.display.urls")),
    path("", include("farstar.web.maps.urls")),
    path("", include("farstar.web.clock.urls")),
    path("", include("farstar.web.companions.urls")),
    path("", include("farstar.web.journal.urls")),
    path("", include("farstar.web.goods.urls")),
    path("", include("farstar.web.things.urls")),
    path("", include("farstar.web.voyages.urls")),
    path("", include("farstar.web.campaigns.urls")),
    path("", include("farstar.web.opponents.urls")),
    path("", include("farstar.web.reference.urls")),
    path("", include("farstar.web.search.urls")),
    path("", include("farstar.web.workshop.urls")),
]
