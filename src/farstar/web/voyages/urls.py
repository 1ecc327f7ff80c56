"""The addresses of the star map."""

from django.urls import include, path

from farstar.web.voyages import dialogs, pages

app_name = "voyages"
at_table = [
    path("", pages.stars, name="stars"),
    path("/chart", pages.chart, name="chart"),
    path("/book", dialogs.book, name="book"),
    path("/book/preview", dialogs.preview, name="preview"),
    path("/world", dialogs.world, name="world"),
    path("/route", dialogs.route, name="route"),
]
urlpatterns = [path("tables/<slug:table>/stars", include(at_table))]
