"""What each seat sees of the goods."""

from farstar.campaign.commands.goods_commands import LOCKER
from farstar.campaign.core.context import system_of
from farstar.campaign.core.state import Campaign
from farstar.campaign.goods.access import Access
from farstar.campaign.goods.cargo import Hold
from farstar.campaign.goods.holders import Foe, Holder, PartyCompanion, PartyMember
from farstar.rules.character.actions import Lot
from farstar.rules.gear.transfers import left_in, name_of, record_of
from farstar.rules.records import Model


class LotView(Model):
    """`item` and `used` name it to a command. One that is not `known` needs a pack that has been removed.

    `left` is what remains of each if it is part used, and `comes_with` is what goes along with the last of them.
    """

    item: str
    used: int
    count: int
    name: str
    left: str
    about: str
    comes_with: str
    known: bool


class HolderView(Model):
    key: str
    name: str
    condition: str
    credits: int
    lots: tuple[LotView, ...]


class Receiver(Model):
    key: str
    name: str


class GoodsView(Model):
    """Those whose goods this seat may take, and the `receivers` to whom it may give.

    Only the referee has `others`: the foes who are on their feet or unseen. While the seat is `under_fire`, goods
    pass only between neighbours.
    """

    money: str
    locker: HolderView
    characters: tuple[HolderView, ...]
    companions: tuple[HolderView, ...]
    vehicles: tuple[HolderView, ...] = ()
    fallen: tuple[HolderView, ...]
    others: tuple[HolderView, ...]
    receivers: tuple[Receiver, ...]
    under_fire: bool


def goods_view(campaign: Campaign, seat: str) -> GoodsView:
    return view_through(Access(campaign, seat))


def view_through(access: Access) -> GoodsView:
    """For a caller that has the seat's `Access` already, which is costly in a fight."""
    campaign = access.campaign
    givers = [one for one in access.holders.values() if one.gives]
    return GoodsView(
        money=system_of(campaign).money,
        locker=holder_view(campaign, access.source(LOCKER)),
        characters=tuple(holder_view(campaign, one) for one in givers if isinstance(one, PartyMember)),
        companions=tuple(holder_view(campaign, one) for one in givers if isinstance(one, PartyCompanion)),
        vehicles=tuple(holder_view(campaign, one) for one in givers if isinstance(one, Hold)),
        fallen=tuple(holder_view(campaign, one) for one in access.foes if one.fallen),
        others=tuple(holder_view(campaign, one) for one in access.foes if not one.fallen),
        receivers=receivers(access),
        under_fire=access.under_fire,
    )


def lootable(campaign: Campaign, seat: str) -> list[str]:
    """The names of the fallen foes who still have something."""
    # This is asked at every step of a fight, and one that nothing has happened to is on its feet.
    if not campaign.fight or not any(one.counters or one.effects for one in campaign.fight.combatants):
        return []
    return [one.name for one in Access(campaign, seat).foes if one.fallen and one.goods(campaign)]


def receivers(access: Access) -> tuple[Receiver, ...]:
    """The party first, and foes last."""
    holders = sorted(access.holders.values(), key=lambda one: isinstance(one, Foe))
    return tuple(Receiver(key=one.key, name=one.name) for one in holders if one.receives)


def holder_view(campaign: Campaign, holder: Holder) -> HolderView:
    system, goods = system_of(campaign), holder.goods(campaign)

    def shown(lot: Lot) -> LotView:
        item, inside = record_of(system, lot), holder.inside(campaign, lot.item)
        along = next((one for one in goods.lots if (one.item, one.used) == inside), None)
        return LotView(
            item=lot.item,
            used=lot.used,
            count=lot.count,
            name=name_of(system, lot),
            left=left_in(system, lot),
            about=item.about if item else "",
            comes_with=f"{name_of(system, along)}, {left_in(system, along)}" if along else "",
            known=item is not None,
        )

    lots = sorted(map(shown, goods.lots), key=lambda lot: lot.name.casefold())
    return HolderView(
        key=holder.key, name=holder.name, condition=holder.condition, credits=goods.credits, lots=tuple(lots)
    )
