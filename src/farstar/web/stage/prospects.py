"""What the acting screen asks as a turn is weighed: where one can go, and what an attack would come to."""

from typing import Any

from django.http import HttpRequest, JsonResponse
from django.views.decorators.gzip import gzip_page

from farstar.campaign import fight_views, map_views
from farstar.combat import Aim, Preview, orders
from farstar.web.fights.panels import hindrances
from farstar.web.server import forms
from farstar.web.server.access import Seated
from farstar.web.server.replies import table_page


@gzip_page
@table_page("GET")
def prospects(request: HttpRequest, here: Seated) -> JsonResponse:
    """Those of the query's `who`: from where it stands or, given a square `at`, after moving there."""
    who, at = request.GET.get("who", ""), forms.square_of(request.GET)
    outlook = map_views.prospects(here.campaign, here.seat, who, at)
    chances = {enemy: _chance(best) for enemy, best in outlook.best.items()}
    if at:
        going = outlook.move or Preview(refusal="No move can be made now.")
        move = {"refusal": going.refusal, "path": going.path, "notes": going.notes}
        return JsonResponse({"move": move | {"distance": outlook.distance}, "chances": chances})
    offered = list(outlook.offered)
    throws = [
        {"manoeuvre": one.id, "name": one.name, "note": one.note}
        for one in offered
        if one.group == "attack" and one.square and not one.barred
    ]
    # A reload has a note only where it would throw shots away.
    reloads = [
        {"manoeuvre": one.id, "name": one.name}
        for one in offered
        if one.id.startswith("reload:") and not (one.barred or one.note)
    ]
    reach = {"walk": outlook.walk, "run": outlook.run}
    return JsonResponse(
        reach | {"chances": chances, "throws": throws, "reloads": reloads, "hindrances": hindrances(offered)}
    )


@table_page("GET")
def attacks(request: HttpRequest, here: Seated) -> JsonResponse:
    """Those that the query's `who` has on its `target`, best first."""
    who, target = request.GET.get("who", ""), request.GET.get("target", "")
    found = fight_views.attacks(here.campaign, here.seat, who, target)
    return JsonResponse({"attacks": [_aim(one) for one in found]})


@table_page("GET")
def aim(request: HttpRequest, here: Seated) -> JsonResponse:
    """What would come of the query's `who` aiming a `manoeuvre` at the square `at`."""
    query = request.GET
    act = orders.Act(
        actor=query.get("who", ""), manoeuvre=query.get("manoeuvre", ""), at=forms.square_of(query)
    )
    expected = fight_views.previewed(here.campaign, here.seat, act)
    return JsonResponse({**_expected(expected), "area": expected.area, "caught": expected.caught})


def _chance(best: Aim) -> dict[str, Any] | None:
    if best.expected.refusal or best.expected.chance is None:
        return None
    return {"chance": best.expected.chance, "charge": bool(best.expected.path)}


def _aim(one: Aim) -> dict[str, Any]:
    named = {"manoeuvre": one.manoeuvre, "name": one.name, "note": one.note, "square": one.square}
    return named | _expected(one.expected)


def _expected(expected: Preview) -> dict[str, Any]:
    return {
        "refusal": expected.refusal,
        "chance": expected.chance,
        "damage": expected.damage,
        "notes": expected.notes,
        "working": expected.target.working if expected.target else "",
    }
