"""This part's addresses."""

from django.urls import URLResolver

app_name = "goods"
urlpatterns: list[URLResolver] = []
