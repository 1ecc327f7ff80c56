"""The addresses of the referee's opponents, and of adding foes to a fight."""

from django.urls import path

from farstar.web.opponents import pages, whereabouts

app_name = "opponents"
urlpatterns = [
    path("opponents", pages.shelf, name="shelf"),
    path("opponents/new", pages.new, name="new"),
    path("opponents/import", pages.from_file, name="import"),
    path("opponents/<slug:key>", pages.edit, name="edit"),
    path("opponents/<slug:key>/file", pages.file, name="file"),
    path("tables/<slug:table>/fight/foes", pages.add_foes, name="add_foes"),
    path("tables/<slug:table>/fight/foes/map", whereabouts.chart, name="foes_map"),
]
