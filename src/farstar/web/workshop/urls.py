"""The addresses of the referee's adventures."""

from django.urls import include, path

from farstar.web.workshop import downloads, pages, pasting, shelf

app_name = "workshop"
one_adventure = [
    path("", pages.workshop, name="adventure"),
    path("/save", pages.save, name="save"),
    path("/walls", pages.walls, name="walls"),
    path("/review", pages.reviewed, name="review"),
    path("/odds", pages.odds, name="odds"),
    path("/try", pages.try_table, name="try_table"),
    path("/file", downloads.file, name="file"),
    path("/markdown", downloads.markdown, name="markdown"),
    path("/pdf", downloads.pdf, name="pdf"),
    path("/table", downloads.table, name="table_file"),
    path("/picture", downloads.picture, name="picture"),
    path("/map", downloads.chart, name="map_file"),
]
urlpatterns = [
    path("adventures", shelf.shelf, name="shelf"),
    path("adventures/generate", shelf.generated, name="generate"),
    path("adventures/new", shelf.blank, name="new"),
    path("adventures/paste", pasting.paste, name="paste"),
    path("adventures/import", shelf.from_file, name="import"),
    path("adventures/<slug:key>", include(one_adventure)),
]
