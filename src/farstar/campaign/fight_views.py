"""What each seat sees of the fight."""

from farstar.campaign.core.state import REFEREE, Campaign
from farstar.campaign.fight.fighting import scene_of
from farstar.combat import FightView, Manoeuvre, Preview, manoeuvres, orders, preview, view


def fight_view(campaign: Campaign, seat: str) -> FightView:
    """Outside a fight its phase is `calm`."""
    own = [] if seat == REFEREE else list(campaign.played_by(seat))
    seen = view(*scene_of(campaign), seat == REFEREE, own)
    origin = seen.turn if seen.turn in own else next(iter(own), seen.turn)
    return view(*scene_of(campaign, origin), seat == REFEREE, own) if origin in campaign.tokens else seen


def offered(campaign: Campaign, seat: str, actor: str) -> list[Manoeuvre]:
    if seat != REFEREE:
        campaign.controlled(seat, actor)
    return manoeuvres(*scene_of(campaign, actor), actor, seat == REFEREE)


def previewed(campaign: Campaign, seat: str, order: orders.Act) -> Preview:
    if seat != REFEREE:
        campaign.controlled(seat, order.actor)
    return preview(*scene_of(campaign, order.actor), order, seat == REFEREE)
