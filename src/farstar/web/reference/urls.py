"""The addresses of the rules reference."""

from django.urls import path

from farstar.web.reference import pages

app_name = "reference"
urlpatterns = [
    path("rules", pages.search, name="search"),
    path("rules/<str:system>/<str:kind>/<str:key>", pages.article, name="article"),
]
