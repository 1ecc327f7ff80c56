"""The table display's addresses. The rest of what it loads is under `tables/display-CODE`."""

from django.urls import path

from farstar.web.display import pages

app_name = "display"
urlpatterns = [
    path("display/<slug:code>", pages.display, name="display"),
    path("tables/<slug:table>/display", pages.controls, name="controls"),
]
