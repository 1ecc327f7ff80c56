"""The addresses of the battlefield."""

from django.urls import include, path

from farstar.web.stage import ground, pings

app_name = "stage"
at_table = [
    path("/stage/ground/<slug:name>", ground.piece, name="piece"),
    path("/stage/ping", pings.ping, name="ping"),
]
urlpatterns = [path("tables/<slug:table>", include(at_table))]
