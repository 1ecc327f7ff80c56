"""This part's addresses."""

from django.urls import URLResolver

app_name = "voyages"
urlpatterns: list[URLResolver] = []
