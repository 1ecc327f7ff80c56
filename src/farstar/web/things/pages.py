"""The page of things, and what opens from a tap on one."""

from typing import Any

from django.http import HttpRequest, HttpResponse

from farstar.campaign import thing_views
from farstar.campaign.things.around import DOOR, Around
from farstar.combat import combat_rules
from farstar.combat.machines import repairs
from farstar.combat.machines.people import ATTITUDES
from farstar.combat.model.surroundings import HERE
from farstar.combat.workpiece import Workpiece
from farstar.rules.names import either
from farstar.rules.records import SIGNS
from farstar.web.server import forms
from farstar.web.server.access import Missing, Seated
from farstar.web.server.replies import show, table_page
from farstar.web.table import panels
from farstar.web.things import garage, jobs, screen


def _must_have_things(here: Seated) -> None:
    if here.table.solo or not here.fights:
        raise Missing("There is no such page.")


@table_page("GET")
def things(request: HttpRequest, here: Seated) -> HttpResponse:
    _must_have_things(here)
    return show(request, "things/things", **panels.live_page(here, ["things"]))


@table_page("GET")
def around(request: HttpRequest, here: Seated) -> HttpResponse:
    """A dialog of all that the query's `who` could work on from here. The referee may add one `at` a square."""
    _must_have_things(here)
    actor = jobs.best_actor(here, HERE, request.GET.get("who", ""))
    return show(
        request,
        "things/dialogs/around",
        here=here,
        view=thing_views.things_view(here.campaign, here.seat),
        structures=thing_views.structures_beside(here.campaign, actor),
        at=forms.square_of(request.GET),
        **_work(here, HERE, actor),
    )


@table_page("GET")
def thing(request: HttpRequest, here: Seated) -> HttpResponse:
    """A dialog of the query's `key`, with what `who` can do to it."""
    _must_have_things(here)
    key = _lock_or_door(here, request.GET.get("key", ""))
    piece = thing_views.piece_for(here.campaign, here.seat, key)
    view, actor = (
        thing_views.view_of(here.campaign, here.seat, piece),
        jobs.best_actor(here, key, request.GET.get("who", "")),
    )
    context = _work(here, key, actor)
    if view.kind == "computer":
        context["jobs"] = [one for one in context["jobs"] if not screen.is_on_screen(one)]
    if view.owned:
        # A stray tap must not put a shot through the party's own car.
        context["jobs"] = [one for one in context["jobs"] if one.manoeuvre.group != "attack"]
    if view.owned and view.kind == "vehicle" and piece.state.driven:
        machines = combat_rules(here.system).machines
        context["recharge"] = machines.recharge_price(machines.figures(piece.thing), piece.state.driven)
    return show(
        request,
        "things/dialogs/thing",
        here=here,
        one=view,
        changes=_changes(here, piece) if here.referee else {},
        attitudes=ATTITUDES if here.referee and view.kind == "person" else (),
        is_tables_own=key in here.campaign.own_things,
        payers=garage.payers(here),
        **context,
    )


def _lock_or_door(here: Seated, key: str) -> str:
    """A tap on a door means its lock, if it has one that this seat knows of."""
    around = Around(here.campaign)
    door = around.board.doors.get(key.removeprefix(DOOR)) if around.board and key.startswith(DOOR) else None
    return (around.lock_of(door) if door else "") or key


def _work(here: Seated, key: str, actor: str) -> dict[str, Any]:
    every = jobs.buttons(here, actor, key) if actor else []
    lacking = list(dict.fromkeys(one.manoeuvre.lacks for one in every if one.manoeuvre.lacks))
    return {
        "key": key,
        "actor": actor,
        "actors": jobs.actors(here),
        "jobs": [one for one in every if not one.manoeuvre.lacks],
        "marked": any(SIGNS["default"] in one.manoeuvre.note for one in every),
        "lacking": either(lacking) if lacking else "",
    }


def _changes(here: Seated, piece: Workpiece) -> dict[str, str]:
    """The referee's buttons, by the `change` that each makes."""
    kind, state, written = piece.thing.kind, piece.state, piece.key in here.campaign.things
    opens = {"lock": "Open it", "container": "Open it", "machinery": "Start it", "vehicle": "Unlock it"}
    opens |= {"computer": "Drop its security", "charge": "Defuse it"}
    fires = {"robot": "Wake it", "alarm": "Set it off", "computer": "Raise its alarm", "charge": "Fire it"}
    is_open = state.unguarded if kind == "computer" else state.overcome
    switched = kind in ("alarm", "robot", "computer")
    offered = {
        "show": written and not piece.known and "Reveal it",
        "hide": written and piece.known and "Hide it",
        "open": written and not is_open and opens.get(kind),
        "shut": written and is_open and kind in ("lock", "computer") and "Lock it",
        "set-off": written and not piece.dead and fires.get(kind),
        "switch-off": switched and not state.off and "Switch it off",
        "switch-on": switched
        and (state.off or state.ringing)
        and ("Switch it on" if state.off else "Reset it"),
        "break": written and not piece.dead and kind in ("machinery", "computer", "vehicle") and "Break it",
        "mend": written and piece.dead != "wrecked" and bool(repairs.extent(piece)) and "Mend it",
        "retry": bool(state.attempts) and "Allow new tries",
        "remove": written and "Remove it",
    }
    return {change: label for change, label in offered.items() if isinstance(label, str)}
