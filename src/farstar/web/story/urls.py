"""The addresses of the adventure that a table is playing."""

from django.urls import include, path

from farstar.web.story import pages, recap

app_name = "story"
at_table = [
    path("/story", pages.story, name="story"),
    path("/story/ask/<slug:name>", pages.dialog, name="dialog"),
    path("/story/run", pages.run, name="run"),
    path("/story/recap", recap.recap, name="recap"),
]
urlpatterns = [
    path("try", pages.try_it, name="try"),
    path("tables/<slug:table>", include(at_table)),
]
