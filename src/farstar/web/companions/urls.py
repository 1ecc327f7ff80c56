"""The addresses of the party's companions."""

from django.urls import include, path

from farstar.web.companions import pages

app_name = "companions"
at_table = [
    path("/companions", pages.recruit, name="recruit"),
    path("/companions/terms", pages.terms, name="terms"),
]
urlpatterns = [path("tables/<slug:table>", include(at_table))]
