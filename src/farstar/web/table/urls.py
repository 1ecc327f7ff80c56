"""The addresses of the live table. `table` is its id, or `ID-as-SEAT` for a seat that the referee watches."""

from django.urls import include, path

from farstar.web.table import house_rules, live, pages, seats

app_name = "table"
at_table = [
    path("", pages.table, name="table"),
    path("/stream", live.stream, name="stream"),
    path("/do", pages.command, name="command"),
    path("/log", pages.earlier, name="log"),
    path("/ask/<slug:name>", pages.dialog, name="dialog"),
    path("/settings", pages.settings, name="settings"),
    path("/packs", house_rules.packs, name="packs"),
    path("/correct", house_rules.correct, name="correct_rule"),
    path("/players", seats.players, name="players"),
    path("/invitation", seats.invitation, name="invitation"),
    path("/approval", seats.approval, name="approval"),
    path("/newcomers/<slug:key>", seats.newcomer, name="newcomer"),
    path("/players/<slug:seat>/link", seats.seat_link, name="seat_link"),
]
urlpatterns = [
    path("join/<slug:code>", seats.join, name="join"),
    path("waiting", seats.waiting, name="waiting"),
    path("seat/<slug:code>", seats.take_seat, name="take_seat"),
    path("tables/<slug:table>", include(at_table)),
]
