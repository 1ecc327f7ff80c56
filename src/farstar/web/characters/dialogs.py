"""The dialogs that open from a sheet. Each has a template of its own name in `characters/dialogs/`."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict

from farstar.campaign import views
from farstar.campaign.commands import table_commands
from farstar.campaign.core.state import NotAllowed
from farstar.campaign.table import notes
from farstar.campaign.table.rolls import ready_check
from farstar.dice.limits import MAX_LENGTH
from farstar.rules.character.model import Character
from farstar.rules.character.paper import correctable, overridable
from farstar.rules.gear.inventory import resale
from farstar.rules.names import either
from farstar.systems.conversion import can_leave
from farstar.web.characters import panels
from farstar.web.characters.own_item_form import item_facts, item_form
from farstar.web.server import forms
from farstar.web.server.access import Missing, Seated
from farstar.web.server.replies import show, table_page

Context = dict[str, Any]


def _nothing_more(here: Seated, character: Character, query: QueryDict) -> Context:
    return {}


def _health(here: Seated, character: Character, query: QueryDict) -> Context:
    pools = views.sheet(character).pools
    pool = next((one for one in pools if one.id == query.get("of")), None)
    return {"pool": pool, "is_health": pool is pools[0]}


def _item(here: Seated, character: Character, query: QueryDict) -> Context:
    system, key = here.system, query.get("of", "")
    if key not in character.gear:
        raise Missing(f"{character.name} no longer has that.")
    item = system.item(character, key)
    if key in character.own_items:
        return {"item": item, "own": True, "facts": item_facts(system, character, key)}
    return {"item": item, "resale": resale(item), "summary": system.item_summary(item)}


def _own_item(here: Seated, character: Character, query: QueryDict) -> Context:
    return item_form(here.system, character, query)


def _details(here: Seated, character: Character, query: QueryDict) -> Context:
    """The details other than the notes, each with the number that names its fields, and its label."""
    return {
        "details": [
            (place, detail, detail.replace("-", " "), text)
            for place, (detail, text) in enumerate(character.details.items(), 1)
            if detail != notes.NOTES
        ]
    }


def _more(here: Seated, character: Character, query: QueryDict) -> Context:
    names = [field.name.lower() for field in correctable(here.system, character)]
    if len(names) > 3:
        names[3:] = ["more"]
    return {"convertible": can_leave(here.system), "correctable": either(names) if names else ""}


def _improve(here: Seated, character: Character, query: QueryDict) -> Context:
    offers = here.system.improvements(character)
    return {"offer": next((offer for offer in offers if offer.id == query.get("of")), None)}


def _override(here: Seated, character: Character, query: QueryDict) -> Context:
    system = here.system
    # A system with no list of skills lets each character name its own.
    skills = [skill.name for skill in system.skills] or list(character.skills)
    return {"numbers": [one.name for one in overridable(system)] + skills}


def _correct(here: Seated, character: Character, query: QueryDict) -> Context:
    system = here.system
    if not here.referee:
        raise NotAllowed(f"Only the {system.referee} can do that.")
    return {"lines": [(field, system.written(character, field)) for field in correctable(system, character)]}


# What each dialog's template needs, beyond the character and its sheet.
DIALOGS: dict[str, Callable[[Seated, Character, QueryDict], Context]] = {
    "award": _nothing_more,
    "correct": _correct,
    "details": _details,
    "effect": _nothing_more,
    "health": _health,
    "improve": _improve,
    "item": _item,
    "money": _nothing_more,
    "more": _more,
    "override": _override,
    "own": _own_item,
    "portrait": _nothing_more,
    "print": _nothing_more,
}


@table_page("GET")
def dialog(request: HttpRequest, here: Seated, key: str, name: str) -> HttpResponse:
    """One of `DIALOGS`, for the character with this key. The query's `of` is the item, pool or offer meant."""
    if name not in DIALOGS:
        raise Missing("There is no such page.")
    context = panels.character_context(here, key)
    context |= DIALOGS[name](here, context["character"], request.GET)
    of = request.GET.get("of", "")
    return show(request, f"characters/dialogs/{name}", here=here, system=here.system, of=of, **context)


@table_page("GET")
def number(request: HttpRequest, here: Seated, key: str) -> HttpResponse:
    """What a tap on the number `of` opens: the form to roll it if it is a check, or else its working."""
    context, name = panels.character_context(here, key), request.GET.get("of", "")
    if not (check := panels.rollable(here, key).get(name)):
        value = context["sheet"].value(name)
        labelled = f"{value.dice} # {value.name}"[:MAX_LENGTH]
        return show(
            request, "characters/dialogs/number", here=here, value=value, labelled=labelled, **context
        )
    known = context["character"].skills
    context["skills"] = [skill for skill in here.system.skills if check.skill_bonus and skill.id in known]
    groups = defaultdict(list)
    for situation in check.situations:
        groups[situation.group].append(situation)
    context |= {
        "ticks": groups.pop("", ()),
        "groups": dict(groups),
        "step": 5 if check.dice == "1d100" else 1,
    }
    return show(
        request, "characters/dialogs/check", here=here, check=check, ready=check.modified(), **context
    )


@table_page("GET")
def chance(request: HttpRequest, here: Seated, key: str) -> HttpResponse:
    """The chance of the check as its form now stands. Nothing is rolled."""
    asked = table_commands.RollCheck.model_validate(forms.fields_of(request.GET))
    return show(request, "characters/parts/chance", ready=ready_check(here.campaign, here.seat, asked))
