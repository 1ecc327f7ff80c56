"""What the acting screen asks as a turn is weighed: where one can go, and what an attack would come to."""

from typing import Any

from django.http import HttpRequest, JsonResponse
from django.views.decorators.gzip import gzip_page

from farstar.campaign import fight_views, map_views
from farstar.combat import Preview, orders
from farstar.combat.tracker.outlook import Aim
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
    aims = {
        enemy: [_aim(one) for one in sorted(attacks, key=_rank)] for enemy, attacks in outlook.aims.items()
    }
    if at:
        going = outlook.move or Preview(refusal="No move can be made now.")
        move = {"refusal": going.refusal, "path": going.path, "notes": going.notes}
        # While a token is dragged, only the best chance on each enemy is shown.
        best = {enemy: attacks[:1] for enemy, attacks in aims.items()}
        return JsonResponse({"move": move | {"distance": outlook.distance}, "aims": best})
    offered = fight_views.offered(here.campaign, here.seat, who)
    throws = [
        {"manoeuvre": one.id, "name": one.name, "note": one.note}
        for one in offered
        if one.group == "attack" and one.square and not one.barred
    ]
    reach = {"walk": outlook.walk, "run": outlook.run}
    return JsonResponse({**reach, "aims": aims, "throws": throws, "hindrances": hindrances(offered)})


@table_page("GET")
def aim(request: HttpRequest, here: Seated) -> JsonResponse:
    """What would come of the query's `who` aiming a `manoeuvre` at the square `at`."""
    query = request.GET
    act = orders.Act(
        actor=query.get("who", ""), manoeuvre=query.get("manoeuvre", ""), at=forms.square_of(query)
    )
    expected = fight_views.previewed(here.campaign, here.seat, act)
    return JsonResponse({**_expected(expected), "area": expected.area, "caught": expected.caught})


def _rank(one: Aim) -> tuple[bool, bool, bool]:
    """An attack from where one stands comes before a charge, so that the chance on a token is that of a shot."""
    return bool(one.expected.refusal), one.square, bool(one.expected.path)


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
