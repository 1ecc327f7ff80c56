"""The addresses of a table's goods."""

from django.urls import path

from farstar.web.goods import dialogs, pages

app_name = "goods"
urlpatterns = [
    path("tables/<slug:table>/goods", pages.goods, name="goods"),
    path("tables/<slug:table>/goods/ask/<slug:name>", dialogs.dialog, name="dialog"),
]
