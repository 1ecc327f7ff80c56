"""This part's addresses."""

from django.urls import URLResolver

app_name = "journal"
urlpatterns: list[URLResolver] = []
