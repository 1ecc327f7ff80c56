"""The addresses of a table's maps."""

from django.urls import include, path

from farstar.web.maps import pages

app_name = "maps"
at_table = [
    path("/maps", pages.choose, name="choose"),
    path("/maps/upload", pages.upload, name="upload"),
    path("/maps/walls", pages.walls, name="walls"),
]
urlpatterns = [path("tables/<slug:table>", include(at_table))]
