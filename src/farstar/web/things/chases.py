"""Setting up a chase."""

from django.http import HttpRequest, HttpResponse

from farstar.adventure.model import Event
from farstar.campaign.core.own_things import OwnThing
from farstar.campaign.fight.scenes import everyone
from farstar.campaign.things.around import Around
from farstar.combat import combat_rules
from farstar.combat.machines.vehicles.roads import GROUNDS
from farstar.combat.model.fight import PARTY
from farstar.combat.model.things import Thing
from farstar.rules.names import matches
from farstar.web.server.access import Seated
from farstar.web.server.replies import show, table_page


@table_page("GET")
def set_up(request: HttpRequest, here: Seated) -> HttpResponse:
    """The form comes filled in with the likeliest answers, from the query's `event` if it names one."""
    here.must_referee()
    campaign, rules = here.campaign, combat_rules(here.system)
    part = campaign.adventure.parts.get(request.GET.get("event", "")) if campaign.adventure else None
    event = part if isinstance(part, Event) else None
    standing = [one for one in Around(campaign).here.values() if one.thing.kind == "vehicle"]
    ride = event.foes_ride if event else ""
    # The party's own first, and then one that it has started.
    standing.sort(key=lambda one: (not _owned(one.thing), not one.state.overcome, one.thing.id == ride))
    at_hand = {one.thing.id: one.thing.name for one in standing}
    models = {key: one.name for key, one in rules.machines.vehicles.items()}
    usual = "ground-car" if "ground-car" in models else next(iter(models), "Car")
    named = next((one.id for one in matches(ride, rules.machines.vehicles.values())), ride)
    party = everyone(campaign)
    checks = {one.id: rules.machines.control_check(one, Thing(id="", name="Car")) for one in party.standing}
    fight = campaign.fight if campaign.fight and campaign.fight.phase != "over" else None
    return show(
        request,
        "things/dialogs/chase",
        here=here,
        event=event,
        vehicles={"Here": at_hand, "Any of these": models},
        ours=next(iter(at_hand), usual),
        theirs=named or (usual if models else "Their car"),
        named_freely=not models,
        party={one.id: one.name for one in party.living},
        driver=max(checks, key=lambda key: check.chance if (check := checks[key]) else 0, default=""),
        has_foes=bool(event and event.foes)
        or any(one.side != PARTY for one in (fight.combatants if fight else ())),
        opponents=[one for one in rules.bestiary.known() if one.kind != "creature"],
        grounds={key: one.name for key, one in GROUNDS.items()},
        gap=next((one.distance for one in event.foes if one.distance is not None), 100) if event else 100,
    )


def _owned(thing: Thing) -> bool:
    return isinstance(thing, OwnThing) and thing.owned
