"""The addresses of the fight at a table."""

from django.urls import include, path

from farstar.web.fights import pages, proposals

app_name = "fights"
at_table = [
    path("/fight", pages.fight, name="fight"),
    path("/fight/ask/<slug:name>", pages.dialog, name="dialog"),
    path("/fight/preview", pages.preview, name="preview"),
    path("/fight/forecast", pages.forecast, name="forecast"),
    path("/fight/proposals", proposals.proposals, name="proposals"),
    path("/fight/play", proposals.play, name="play"),
]
urlpatterns = [
    path("tables/<slug:table>", include(at_table)),
]
