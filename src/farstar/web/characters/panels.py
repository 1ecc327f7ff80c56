"""The live panels of a character's pages, and what every template about one character is given."""

from typing import Any

from django.urls import reverse

from farstar.campaign import views
from farstar.campaign.core.context import at_table
from farstar.rules.checks import Check
from farstar.rules.sheet.reading import open_checks
from farstar.web.characters.catalogue import catalogue
from farstar.web.characters.sheet_layout import SheetLayout
from farstar.web.server.access import Seated

Context = dict[str, Any]


def rollable(here: Seated, key: str) -> dict[str, Check]:
    """The checks that this character can roll as things stand, by id. Refuses another player's character."""
    character = at_table(here.campaign, here.campaign.controlled(here.seat, key))
    return {check.id: check for check in open_checks(here.system, character)}


def character_context(here: Seated, key: str) -> Context:
    """The character with this key, its sheet and its addresses. Refuses another player's character."""
    character = here.campaign.controlled(here.seat, key)
    member = views.member(here.campaign, here.seat, key)
    return {
        "key": key,
        "character": character,
        "sheet": views.sheet(character),
        "member": member,
        "url": reverse("characters:sheet", args=[here.handle, key]),
        "number_url": reverse("characters:number", args=[here.handle, key]),
    }


def sheet(here: Seated, key: str) -> Context:
    context = character_context(here, key)
    own = {} if here.referee else here.campaign.played_by(here.seat)
    return context | {
        "checks": rollable(here, key),
        "layout": SheetLayout(context["sheet"], in_play=True),
        "own_characters": own if len(own) > 1 else {},
    }


def purse(here: Seated, key: str) -> Context:
    character = here.campaign.controlled(here.seat, key)
    return character_context(here, key) | {"load": here.system.load(character)}


def wares(here: Seated, key: str) -> Context:
    """The shop's list. It is live because a house rule can change a price."""
    character = here.campaign.controlled(here.seat, key)
    correctable = here.referees_campaign
    return {"catalogue": catalogue(here.system, character), "system": here.system, "correctable": correctable}


def improvements(here: Seated, key: str) -> Context:
    return character_context(here, key) | {
        "offers": here.system.improvements(here.campaign.controlled(here.seat, key))
    }
