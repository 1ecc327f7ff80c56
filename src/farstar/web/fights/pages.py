"""The fight page, and what opens from it."""

from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict

from farstar.campaign import fight_views, thing_views
from farstar.campaign.fight.scenes import scene_of
from farstar.combat import combat_rules, orders
from farstar.combat.tracker.views import CombatantView, FightView
from farstar.web.fights import panels as fight_panels
from farstar.web.fights.forecasts import forecast_of
from farstar.web.fights.tracker import Tracker
from farstar.web.server import forms
from farstar.web.server.access import Missing, Seated
from farstar.web.server.replies import show, table_page
from farstar.web.stage.screen import staged_page
from farstar.web.table import panels


@table_page("GET")
def fight(request: HttpRequest, here: Seated) -> HttpResponse:
    if not here.fights:
        return show(request, "fights/no_fights", **panels.live_page(here, []))
    return show(request, "fights/fight", staged=fight_panels.on_stage(here), **staged_page(here, ["fight"]))


@table_page("GET")
def dialog(request: HttpRequest, here: Seated, name: str) -> HttpResponse:
    """Draws `fights/dialogs/<name>.html`. The query's `who` is a combatant's id, for those that need one."""
    view, who = fight_views.fight_view(here.campaign, here.seat), request.GET.get("who", "")
    one = next((one for one in view.combatants if one.id == who and (here.referee or one.own)), None)
    if name == "act":
        context = _act(here, who, request.GET)
        context["may_be_free"] = here.referee and one is not None and view.phase == "fighting"
    elif name in ("combatant", "initiative") and one:
        context = _combatant(here, view, one)
    elif name == "roster":
        tracker = Tracker(view, combat_rules(here.system), here.referee, has_actors=False)
        context = {"tracker": tracker, "absent": fight_panels.absent(here, view)}
    elif name in ("hazards", "sides", "start"):
        here.must_referee()
        context = {
            "hazards": fight_views.offered(here.campaign, here.seat, ""),
            "speakers": [one for one in view.combatants if not one.foe],
            "without_initiative": [one for one in view.combatants if one.id in view.initiative_due],
        }
    else:
        raise Missing("That is no longer in the fight.")
    return show(request, f"fights/dialogs/{name}", here=here, view=view, one=one, **context)


def _act(here: Seated, actor: str, query: QueryDict) -> dict[str, Any]:
    """The query names a `manoeuvre` and perhaps, from the map, its `target` or the square that it is aimed `at`.

    A job names its `thing`.
    """
    thing = query.get("thing", "")
    offered = fight_views.offered(here.campaign, here.seat, actor, thing)
    if not (manoeuvre := next((one for one in offered if one.id == query.get("manoeuvre")), None)):
        raise Missing("That cannot be done now.")
    at = forms.square_of(query)
    likeliest = sorted(manoeuvre.targets, key=lambda target: target.id != query.get("target"))[:1]
    first = () if at or manoeuvre.group == "hazard" else tuple(target.id for target in likeliest)
    act = orders.Act(actor=actor, manoeuvre=manoeuvre.id, targets=first, at=at, thing=thing)
    aimed = manoeuvre.group == "attack" and manoeuvre.most
    return {
        "rules": combat_rules(here.system),
        "may_overrule": here.referee and aimed and fight_panels.on_stage(here),
        "manoeuvre": manoeuvre,
        "thing_name": thing_views.piece_for(here.campaign, here.seat, thing).name if thing else "",
        "act": act,
        "expected": fight_views.previewed(here.campaign, here.seat, act),
        "target_control": "radio" if manoeuvre.most == 1 else "checkbox",
        "common_settings": [setting for setting in manoeuvre.settings if setting.common],
        "rare_settings": [setting for setting in manoeuvre.settings if not setting.common],
    }


def _combatant(here: Seated, view: FightView, one: CombatantView) -> dict[str, Any]:
    rules, fight = combat_rules(here.system), scene_of(here.campaign)[1]
    group = next(other.group for other in fight.combatants if other.id == one.id)
    return {
        "rules": rules,
        "figures": rules.bestiary.stat_block(fight.opponents[group]) if group else None,
        "placing": _placing(here, one),
        "choices": fight_panels.choices(here, one),
        "may_recruit": one.foe and not (one.companion or one.hidden) and view.phase in ("setup", "over"),
        "others": [other for other in view.combatants if other is not one],
        # A referee who is setting up has come to place a combatant, not to act for it.
        "acts_first": not here.referee or view.phase != "setup",
    }


def _placing(here: Seated, one: CombatantView) -> dict[str, Any]:
    """On a map, cover and sight follow from where one stands, and only the referee can say otherwise."""
    covers = {cover.id: cover.name for cover in combat_rules(here.system).covers}
    if not one.at:
        title = "Distance, stance and cover" if here.referee else "Stance and cover"
        return {"title": title, "covers": covers, "cover": one.cover}
    if not here.referee:
        return {"title": "Stance"}
    by_the_map = {orders.BY_THE_MAP: "As the map says"}
    return {
        "title": "Stance, cover and sight",
        "covers": by_the_map | covers,
        "cover": one.cover if one.cover_ruled else orders.BY_THE_MAP,
        "sights": by_the_map | {"seen": "Seen by all", "unseen": "Seen by nobody"},
    }


@table_page("GET")
def preview(request: HttpRequest, here: Seated) -> HttpResponse:
    """The chance and damage of the order that the query's form describes. Nothing is rolled."""
    act = orders.Act.model_validate(forms.fields_of(request.GET).get("order"))
    return show(
        request, "fights/parts/preview", expected=fight_views.previewed(here.campaign, here.seat, act)
    )


@table_page("GET")
def forecast(request: HttpRequest, here: Seated) -> HttpResponse:
    """The referee's forecast. It is fetched apart from the live panels, since it takes a while."""
    here.must_referee()
    context = forecast_of(here.campaign, request.GET.get("fair", ""))
    return show(request, "fights/parts/forecast", here=here, **context)
