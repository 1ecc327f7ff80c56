"""The addresses of a table's clock."""

from django.urls import path

from farstar.web.clock import pages

app_name = "clock"
urlpatterns = [path("tables/<slug:table>/clock/<slug:name>", pages.dialog, name="dialog")]
