"""This part's routes of the JSON API."""

from ninja import Router

router = Router()
