"""The addresses of the battlefield."""

from django.urls import include, path

from farstar.web.stage import ground, pings, prospects, screen

app_name = "stage"
at_table = [
    path("/stage/ground/<slug:name>", ground.piece, name="piece"),
    path("/stage/ping", pings.ping, name="ping"),
    path("/stage/prospects", prospects.prospects, name="prospects"),
    path("/stage/attacks", prospects.attacks, name="attacks"),
    path("/stage/aim", prospects.aim, name="aim"),
    path("/stage/ask/<slug:name>", screen.dialog, name="dialog"),
]
urlpatterns = [path("tables/<slug:table>", include(at_table))]
