"""Choosing foes for a fight, and the referee's own opponents."""

from random import Random

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from farstar.campaign.battlefield.board import Board
from farstar.campaign.commands.fight_commands import Fighting, NewFight
from farstar.combat import combat_rules, has_fights, orders
from farstar.formats.native.opponents import OPPONENT
from farstar.systems import all_systems, get_system
from farstar.web.opponents import editor, picker, whereabouts
from farstar.web.server import conflicts, forms
from farstar.web.server.access import Seated, Visitor, digest
from farstar.web.server.replies import download, go, once, page, show, table_page
from farstar.web.storage import library, store
from farstar.web.table import panels


@table_page("GET", "POST")
def add_foes(request: HttpRequest, here: Seated) -> HttpResponse:
    """The picker, for this table's fight. Adding foes starts a new fight if none is on."""
    here.must_referee()
    rules, form = combat_rules(here.system), request.POST
    if request.method == "GET":
        return show(
            request,
            "opponents/add_foes",
            board=Board.of(here.campaign),
            **picker.context(rules),
            **panels.live_page(here, []),
        )
    # Seeded by the request, so that a repeat makes the same foe and adds it once.
    foe = picker.chosen(rules, form, Random(digest(once(request) or store.new_code())))
    placing = {key: text for key in ("count", "distance", "hidden", "side") if (text := form.get(key))}
    order = orders.AddFoes.model_validate(
        {"opponent": foe, **placing, **whereabouts.asked_for(here.campaign, form)}
    )
    return send_in(request, here, order)


def send_in(request: HttpRequest, here: Seated, order: orders.AddFoes) -> HttpResponse:
    """Adds foes, and goes to the fight. One that was set up for them is not left behind if they are refused."""
    with store.writing():
        if not here.campaign.fight or here.campaign.fight.phase == "over":
            store.perform(here.table, here.seat, NewFight(), once=once(request))
        store.perform(here.table, here.seat, Fighting(order=order), once=once(request))
    return go(request, reverse("fights:fight", args=[here.handle]))


@page("GET")
def shelf(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    """The referee's own opponents for the query's `system`, and the ways to make one."""
    visitor.must_host()
    systems = list(filter(has_fights, all_systems()))
    system = get_system(request.GET.get("system") or systems[0].id)
    return show(
        request, "opponents/shelf", system=system, systems=systems, **picker.context(combat_rules(system))
    )


@page("POST")
def new(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    visitor.must_host()
    key = visitor.new_id(once(request))
    foe = picker.chosen(combat_rules(get_system(request.GET.get("system", ""))), request.POST, Random(key))
    return go(
        request, reverse("opponents:edit", args=[library.keep(key, foe.model_copy(update={"id": key}))])
    )


@page("POST")
def from_file(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    visitor.must_host()
    foe = OPPONENT.loads(*forms.upload(request))
    combat_rules(get_system(foe.system)).verify(foe)
    key = library.take_in(visitor.new_id(once(request)), foe, forms.twice_of(request))
    return go(request, reverse("opponents:edit", args=[key]))


@page("GET", "POST")
def edit(request: HttpRequest, visitor: Visitor, key: str) -> HttpResponse:
    """The editor. Saving keeps what another tab has changed, and asks if both changed the same number."""
    visitor.must_host()
    foe = library.opponent(key)
    rules = combat_rules(get_system(foe.system))
    if request.method == "POST":
        try:
            with store.writing():
                library.keep(key, foe := editor.edited(rules, library.opponent(key), request.POST))
        except conflicts.NeedsChoice as question:
            return conflicts.put_to_form(request, question)
    return show(
        request, "opponents/edit", key=key, saved=request.method == "POST", **editor.context(rules, foe)
    )


@page("GET")
def file(request: HttpRequest, visitor: Visitor, key: str) -> HttpResponse:
    visitor.must_host()
    foe = library.opponent(key)
    return download(OPPONENT.dumps(foe), foe.name, "opponent.json", "application/json")
