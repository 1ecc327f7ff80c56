"""The addresses under `/adventures`."""

from django.urls import path

from farstar.web.workshop import downloads, pages, shelf

urlpatterns = [
    path("", shelf.shelf),
    path("/generate", shelf.generated),
    path("/new", shelf.blank),
    path("/import", shelf.from_file),
    path("/<slug:key>", pages.workshop),
    path("/<slug:key>/save", pages.save),
    path("/<slug:key>/odds", pages.odds),
    path("/<slug:key>/try", pages.try_table),
    path("/<slug:key>/file", downloads.file),
    path("/<slug:key>/markdown", downloads.markdown),
    path("/<slug:key>/pdf", downloads.pdf),
    path("/<slug:key>/table", downloads.table),
    path("/<slug:key>/map", downloads.chart),
]
