"""Adding a thing in play, or changing one that was."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from farstar.adventure.model import PlacedThing
from farstar.campaign.commands.thing_commands import SetOutThing
from farstar.campaign.things.around import Around
from farstar.combat import combat_rules
from farstar.formats.native.things import thing_in
from farstar.web.server import forms
from farstar.web.server.access import Missing, Seated
from farstar.web.server.replies import go, once, show, table_page
from farstar.web.storage import store
from farstar.web.table import pages as table_pages
from farstar.web.things import kinds, lines
from farstar.web.workshop.questions import THING_QUESTIONS

# The form has so many spare rows for files, and for programs.
SPARE_ROWS = 2


@table_page("GET", "POST")
def edit(request: HttpRequest, here: Seated) -> HttpResponse:
    """The form for the query's `key`, or for a new thing of its `kind`, which may be `at` a square."""
    here.must_referee()
    if request.method == "POST":
        fields = forms.fields_of(request.POST)
        typed = {name: lines.read(name, fields[name]) for name in lines.FIELDS if name in fields}
        command = SetOutThing.model_validate({"hidden": False} | fields | typed)
        return table_pages.acknowledged(
            here, store.perform(here.table, here.seat, command, once=once(request))
        )
    key, kind, at = request.GET.get("key", ""), request.GET.get("kind", ""), forms.square_of(request.GET)
    if not (key or kind):
        return show(
            request, "things/dialogs/kinds", here=here, kinds=kinds.KINDS, at=request.GET.get("at", "")
        )
    if not (key in here.campaign.own_things if key else kind in kinds.KINDS):
        raise Missing("That is no longer there.")
    new = {"id": "", "name": kind.capitalize(), "kind": kind, "unlocked": kind == "vehicle"}
    thing = here.campaign.own_things[key] if key else PlacedThing.model_validate(new)
    return show(request, "things/dialogs/edit", here=here, thing=thing, key=key, at=at, **_form(here, thing))


def _form(here: Seated, thing: PlacedThing) -> dict[str, Any]:
    campaign, machines = here.campaign, combat_rules(here.system).machines
    others = {key: one.thing for key, one in Around(campaign).here.items() if key != thing.id}
    names = {key: one.name for key, one in others.items()}
    timers = {key: one.name for key, one in campaign.countdowns.items()}
    events = {one.id: one.name for one in campaign.adventure.events} if campaign.adventure else {}
    models = kinds.models_of(machines, thing.kind)
    choices = {
        "alarms": {"": "None"} | {key: one.name for key, one in others.items() if one.kind == "alarm"},
        "triggers": {key: one.name for key, one in others.items() if one.kind != "computer"}
        | timers
        | events,
        "timers": {"": "Nothing yet"} | timers,
        "models": models,
        "breakages": kinds.BREAKAGES,
        "strengths": kinds.STRENGTHS,
    }
    asked = [name for name in kinds.asked_of(here.system, machines, thing.kind) if name != "leads_to"]
    values = {name: lines.written(thing, name) for name in asked}
    values["model"] = thing.model or ("security" if "security" in models else "")
    return {
        "fields": [
            (one, values[one.name], choices.get(one.among, {}))
            for name in asked
            if (one := THING_QUESTIONS[name])
        ],
        "files": [*thing.files, *[None] * SPARE_ROWS],
        "programs": [*thing.programs, *[None] * SPARE_ROWS],
        "devices": names,
    }


@table_page("POST")
def upload(request: HttpRequest, here: Seated) -> HttpResponse:
    """Adds the thing in the form's `file`, such as a computer or a robot that was built."""
    here.must_referee()
    thing = thing_in(*forms.upload(request))
    command = SetOutThing.model_validate(dict(thing) | {"id": ""})
    store.perform(here.table, here.seat, command, once=once(request))
    return go(request, reverse("things:things", args=[here.handle]))
