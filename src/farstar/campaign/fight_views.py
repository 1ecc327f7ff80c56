"""What each seat sees of the fight."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import dropwhile, takewhile

from farstar.campaign.clock import countdowns
from farstar.campaign.core.state import REFEREE, Campaign, NotAllowed
from farstar.campaign.fight import company
from farstar.campaign.fight.scenes import scene_of
from farstar.campaign.things import working
from farstar.combat import (
    Aim,
    FightView,
    Manoeuvre,
    Preview,
    Proposal,
    attacks_on,
    manoeuvres,
    orders,
    preview,
    propose,
    view,
)


def fight_view(campaign: Campaign, seat: str) -> FightView:
    """Outside a fight its phase is `calm`."""
    own = [] if seat == REFEREE else campaign.commanded_by(seat)
    return view(*scene_of(campaign), seat == REFEREE, own)


def party_view(campaign: Campaign) -> FightView:
    """What all the players see alike, as if one of them played the whole party."""
    return view(*scene_of(campaign), False, company.members(campaign))


def offered(campaign: Campaign, seat: str, actor: str, thing: str = "") -> list[Manoeuvre]:
    campaign.must_command(seat, actor)
    if thing:
        working.must_know(campaign, seat, thing)
    return manoeuvres(*scene_of(campaign, seat), actor, seat == REFEREE, thing)


def attacks(campaign: Campaign, seat: str, actor: str, enemy: str) -> list[Aim]:
    campaign.must_command(seat, actor)
    return attacks_on(*scene_of(campaign, seat), actor, enemy, seat == REFEREE)


def previewed(campaign: Campaign, seat: str, order: orders.Act) -> Preview:
    campaign.must_command(seat, order.actor)
    if order.thing:
        working.must_know(campaign, seat, order.thing)
    expected = preview(*scene_of(campaign, seat), order, seat == REFEREE)
    if not expected.seconds:
        return expected
    warnings = countdowns.overrun(campaign, expected.seconds, seat, sure=not order.thing)
    return replace(expected, notes=(*expected.notes, *warnings))


def proposed(campaign: Campaign, seat: str, who: Sequence[str] = ()) -> list[Proposal]:
    """Turns for these foes or, by default, for the foes who are up: all that act before the next character does."""
    if seat != REFEREE:
        raise NotAllowed("Only the referee plays the foes.")
    return propose(*scene_of(campaign), who or foes_up(campaign, fight_view(campaign, seat)))


def foes_up(campaign: Campaign, fight: FightView) -> list[str]:
    """Those of the referee's view who are next to act, as far as the first player's or the first of another side."""
    played = {key for key, one in campaign.companions.items() if one.seat != REFEREE}
    waiting = [one for one in fight.combatants if not (one.done or one.hidden or one.unmet)]
    waiting = list(dropwhile(lambda one: one.id != fight.turn, waiting))
    standing = (one for one in waiting if one.may_act or not one.out)
    up = takewhile(lambda one: one.foe and one.id not in played and one.side == waiting[0].side, standing)
    return [one.id for one in up]
