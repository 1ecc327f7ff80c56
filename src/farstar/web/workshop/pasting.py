"""Pasting a module: showing how it was read, and then keeping it."""

from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from farstar.adventure.maps.generating import LOOKS
from farstar.adventure.model import Adventure
from farstar.combat import combat_rules
from farstar.formats.exchange.modules import Module, read_module, with_module
from farstar.rules.names import either, quantity
from farstar.rules.system import RuleSystem
from farstar.systems import all_systems, get_system
from farstar.web.server import conflicts
from farstar.web.server.access import Visitor
from farstar.web.server.replies import go, once, page, show
from farstar.web.storage import library
from farstar.web.workshop import edits, revisions
from farstar.web.workshop.shelf import meant_campaign, open_in_workshop
from farstar.web.workshop.versions import AdventureEdit, Version

MAPS = {look: f"Draw one: {look}" for look in LOOKS} | {"": "None, or my own later"}
EXAMPLE = """1. Airlock
Read aloud: The outer door hangs from one hinge.
Two pirates (RW 45; M 45; PS 3; IM 5; RS 50; STA 50) wait here with laser pistols.
Treasure: 40 Cr, 2 stimdoses.

2. Cargo hold"""


@dataclass(frozen=True)
class _Paste:
    system: RuleSystem
    module: Module
    look: str
    setting: str


@page("GET", "POST")
def paste(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    """Makes a new adventure of the form's `text`, or adds to the one whose key is the query's `into`."""
    visitor.must_host()
    into = request.GET.get("into", "")
    adventure = library.adventure(into) if into else None
    if request.method == "GET":
        meant = meant_campaign(request, visitor)
        systems = {system.id: system.name for system in all_systems()}
        chosen = meant.system.id if meant else all_systems()[0].id
        return show(
            request,
            "workshop/paste",
            into=into,
            adventure=adventure,
            systems=systems,
            chosen=chosen,
            maps=MAPS,
            example=EXAMPLE,
        )
    form = request.POST
    system = get_system(adventure.system if adventure else form.get("system", ""))
    pasted = _Paste(
        system, read_module(system, form.get("text", "")), form.get("look", ""), form.get("setting", "")
    )
    token = conflicts.digest(form.get("text", ""), system.id)
    if not conflicts.chosen(form.get("choice", ""), token):
        question = conflicts.NeedsChoice(
            "Check how it was read.",
            "workshop/replies/module_as_read",
            token=token,
            **_as_read(pasted, bool(into)),
        )
        return conflicts.put_to_form(request, question)
    if not into:
        key, title = visitor.new_id(once(request)), form.get("title", "").strip() or pasted.module.title
        blank = Adventure(id=key, system=system.id, title=title or "New adventure")
        return open_in_workshop(
            request, library.keep(key, with_module(blank, pasted.module, pasted.look)), step="settings"
        )
    if not revisions.is_repeat(into, once(request)):
        revisions.change(into, lambda now: _added(now, pasted), once(request))
    return go(request, reverse("workshop:adventure", args=[into], query={"step": "settings"}))


def _added(now: Version, pasted: _Paste) -> AdventureEdit:
    if pasted.setting:
        edits.member(now.adventure, "settings", pasted.setting)
    changed = with_module(now.adventure, pasted.module, pasted.look, None, pasted.setting, now.retired)
    new = {*changed.parts, *changed.maps} - {*now.adventure.parts, *now.adventure.maps}
    return AdventureEdit(
        edits.with_new_serial(changed, *sorted(new)), f"pasting {quantity(len(pasted.module.rooms), 'rooms')}"
    )


def _as_read(pasted: _Paste, adding: bool) -> dict[str, Any]:
    module = pasted.module
    counts = {"rooms": len(module.rooms), "opponents": len(module.opponents), "tables": len(module.tables)}
    return {
        "module": module,
        "system": pasted.system,
        "gist": either((quantity(count, name) for name, count in counts.items() if count), "and"),
        "blocks": [
            combat_rules(pasted.system).bestiary.stat_block(foe.model_copy(update={"name": name}))
            for name, foe in module.opponents.items()
        ],
        "tables": [(table, list(zip(table.spans, table.rows, strict=True))) for table in module.tables],
        "accept": "Add them to the adventure" if adding else "Make the adventure",
    }
