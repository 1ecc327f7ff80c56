"""The addresses of a table's journal, evenings and pictures."""

from django.urls import include, path

from farstar.web.journal import evenings, pages, pictures

app_name = "journal"
at_table = [
    path("/journal", pages.journal, name="journal"),
    path("/journal/new", pages.write, name="new"),
    path("/journal/entries/<str:key>", pages.entry, name="entry"),
    path("/journal/entries/<str:key>/edit", pages.write, name="edit"),
    path("/journal/entries/<str:key>/picture", pictures.entry_page, name="picture"),
    path("/journal/evenings", evenings.evenings, name="evenings"),
    path("/journal/evenings/<slug:key>/edit", evenings.recap, name="recap"),
    path("/journal/previously", evenings.previously, name="previously"),
    path("/journal/chronicle.pdf", evenings.chronicle, {"secrets": False}, name="chronicle"),
    path(
        "/journal/chronicle-with-secrets.pdf", evenings.chronicle, {"secrets": True}, name="secret_chronicle"
    ),
    path("/story/pictures/<slug:key>", pictures.part_page, name="part_picture"),
    path("/showing/picture", pictures.showing_page, name="showing"),
]
urlpatterns = [path("tables/<slug:table>", include(at_table))]
