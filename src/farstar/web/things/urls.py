"""The addresses of things and builders. A thing is named by the query's `key`."""

from django.urls import include, path

from farstar.web.things import builders, chases, editor, garage, pages, terminal

app_name = "things"

at_table = [
    path("", pages.things, name="things"),
    path("/thing", pages.thing, name="thing"),
    path("/around", pages.around, name="around"),
    path("/terminal", terminal.terminal, name="terminal"),
    path("/edit", editor.edit, name="edit"),
    path("/upload", editor.upload, name="upload"),
    path("/garage", garage.garage, name="garage"),
    path("/chase", chases.set_up, name="chase"),
]

urlpatterns = [
    path("tables/<slug:table>/things", include(at_table)),
    path("build/<slug:kind>", builders.builder, name="builder"),
    path("build/<slug:kind>/price", builders.price, name="price"),
    path("build/<slug:kind>/file", builders.export, name="export"),
    path("build/<slug:kind>/sheet", builders.sheet, name="sheet"),
    path("build/<slug:kind>/use", builders.use, name="use"),
]
