"""The address of the referee's search."""

from django.urls import path

from farstar.web.search import pages

app_name = "search"
urlpatterns = [path("tables/<slug:table>/search", pages.results, name="results")]
