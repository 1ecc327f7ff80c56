"""The fight page, and what opens from it."""

from django.http import HttpRequest, HttpResponse

from farstar.campaign import play_views
from farstar.campaign.fight.fighting import scene_of
from farstar.combat import combat_rules, orders
from farstar.web.fights import panels as fight_panels
from farstar.web.fights.forecasts import forecast_of
from farstar.web.server import forms
from farstar.web.server.access import Missing, Seated
from farstar.web.server.replies import show, table_page
from farstar.web.table import panels


@table_page("GET")
def fight(request: HttpRequest, here: Seated) -> HttpResponse:
    if not here.fights:
        return show(request, "fights/no_fights", **panels.live_page(here, []))
    return show(request, "fights/fight", **panels.live_page(here, ["fight", "map", "keys", "tokens"]))


@table_page("GET")
def dialog(request: HttpRequest, here: Seated, name: str) -> HttpResponse:
    view, who = play_views.fight_view(here.campaign, here.seat), request.GET.get("who", "")
    one = next((one for one in view.combatants if one.id == who and (here.referee or one.own)), None)
    context = {"here": here, "view": view, "one": one, "rules": combat_rules(here.system)}
    if name == "act":
        wanted = request.GET.get("manoeuvre")
        manoeuvre = next(
            (m for m in play_views.offered(here.campaign, here.seat, who) if m.id == wanted), None
        )
        if not manoeuvre:
            raise Missing("That cannot be done now.")
        first = tuple(target.id for target in manoeuvre.targets[:1] if manoeuvre.group != "hazard")
        act = orders.Act(actor=who, manoeuvre=manoeuvre.id, targets=first)
        expected = play_views.previewed(here.campaign, here.seat, act)
        return show(request, "fights/dialogs/act", manoeuvre=manoeuvre, act=act, expected=expected, **context)
    if name in ("combatant", "initiative") and one:
        fight = scene_of(here.campaign)[1]
        group = next(other.group for other in fight.combatants if other.id == who)
        block = combat_rules(here.system).bestiary.stat_block(fight.opponents[group]) if group else None
        return show(
            request,
            f"fights/dialogs/{name}",
            figures=block,
            choices=fight_panels.choices(here, one),
            **context,
        )
    if name in ("hazards", "sides", "start"):
        here.must_referee()
        return show(
            request,
            f"fights/dialogs/{name}",
            hazards=play_views.offered(here.campaign, here.seat, ""),
            **context,
        )
    raise Missing("That is no longer in the fight.")


@table_page("GET")
def preview(request: HttpRequest, here: Seated) -> HttpResponse:
    act = orders.Act.model_validate(forms.fields_of(request.GET).get("order"))
    return show(request, "fights/parts/preview", expected=play_views.previewed(here.campaign, here.seat, act))


@table_page("GET")
def forecast(request: HttpRequest, here: Seated) -> HttpResponse:
    here.must_referee()
    return show(
        request, "fights/parts/forecast", here=here, **forecast_of(here.campaign, request.GET.get("fair", ""))
    )
