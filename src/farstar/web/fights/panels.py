"""The live panels of a fight."""

from typing import Any

from farstar.adventure.maps import Interior, PictureMap
from farstar.campaign import fight_views
from farstar.campaign.fight import company
from farstar.combat import Manoeuvre, Preview, combat_rules, orders
from farstar.combat.offers import Option
from farstar.combat.tracker.views import CombatantView, FightView
from farstar.web.fights.tracker import Tracker, call_to_arms
from farstar.web.server.access import Seated
from farstar.web.things import road

# How many weapons, and targets for each, get a button of their own. The rest are one tap further.
QUICK_ATTACKS = 3
QUICK_TARGETS = 4


def turn(here: Seated, key: str) -> dict[str, Any]:
    """A call to arms on every page but the fight's own."""
    if not here.campaign.fight or here.campaign.fight.phase == "over":
        return {}
    words, yours = call_to_arms(fight_views.fight_view(here.campaign, here.seat))
    return {"words": words, "yours": yours}


def on_stage(here: Seated) -> bool:
    """Whether a fight is played on the map. With none, or with one of hexes, it keeps to the line."""
    return isinstance(here.campaign.chart, Interior | PictureMap)


def fight(here: Seated, key: str) -> dict[str, Any]:
    """The fight on the line. On a map the stage shows it, and this is left empty."""
    if on_stage(here):
        return {}
    view, rules = fight_views.fight_view(here.campaign, here.seat), combat_rules(here.system)
    running = view.phase == "fighting"
    ready = [
        one for one in view.combatants if (one.id == view.turn if here.referee else one.own and one.may_act)
    ]
    tending = [one for one in view.combatants if one.own and not one.out and view.phase in ("calm", "over")]
    actors = [choices(here, one) for one in (ready if running else tending)]
    return {
        "view": view,
        "tracker": Tracker(view, rules, here.referee, has_actors=bool(actors)),
        "actors": [one for one in actors if one["quick"] or one["others"]],
        "absent": absent(here, view),
        **road.chase(here),
    }


def choices(here: Seated, actor: CombatantView) -> dict[str, Any]:
    offered = fight_views.offered(here.campaign, here.seat, actor.id)
    attacks = [one for one in offered if one.group == "attack" and not one.barred and one.most]
    best = sorted(attacks, key=lambda one: -_expected_damage(here, actor.id, one))[:QUICK_ATTACKS]
    quick = [(one, _aims(here, actor.id, one, QUICK_TARGETS)) for one in best]
    aboard = road.aboard(here, actor.id, offered)
    others = sorted(
        (one for one in offered if one not in (*best, aboard.get("drive"))), key=lambda one: bool(one.barred)
    )
    return {"actor": actor, "quick": quick, "others": others, "hindrances": hindrances(offered), **aboard}


def hindrances(offered: list[Manoeuvre]) -> list[str]:
    """The first reasons why attacks are barred."""
    return list(dict.fromkeys(one.barred for one in offered if one.group == "attack" and one.barred))[:2]


def _aims(here: Seated, actor: str, manoeuvre: Manoeuvre, most: int) -> list[tuple[Option, Preview]]:
    present = here.campaign.fight.combatants if here.campaign.fight else ()
    side = next((one.side for one in present if one.id == actor), None)
    opposed = {one.id for one in present if one.side != side and not one.hidden}
    enemies = [target for target in manoeuvre.targets if target.id in opposed][:most]
    acts = ((one, orders.Act(actor=actor, manoeuvre=manoeuvre.id, targets=(one.id,))) for one in enemies)
    return [(target, fight_views.previewed(here.campaign, here.seat, act)) for target, act in acts]


def _expected_damage(here: Seated, actor: str, attack: Manoeuvre) -> float:
    """Against the likeliest target, to put the best weapon first. One that cannot be used on it comes last."""
    aims = _aims(here, actor, attack, 1)
    return next((preview.expected_damage for _, preview in aims if not preview.refusal), -1)


def absent(here: Seated, view: FightView) -> list[tuple[str, str]]:
    """The keys and names of those whom this seat could bring into the fight."""
    campaign, present = here.campaign, {one.id for one in view.combatants}
    ours = company.members(campaign) if here.referee else campaign.commanded_by(here.seat)
    return [(key, campaign.name_of(key)) for key in ours if key not in present and view.phase != "calm"]
