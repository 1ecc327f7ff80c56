"""Goods going from one holder to another. Gifts, loot, the locker and shares all come through `move`."""

from typing import Literal

from farstar.campaign.commands import goods_commands
from farstar.campaign.core.context import CommandContext
from farstar.campaign.core.events import EVERYONE, PLAYERS, Announcement
from farstar.campaign.core.state import REFEREE
from farstar.campaign.goods.access import Access
from farstar.campaign.goods.holders import Foe, Goods, Holder, PartyCompanion, PartyMember
from farstar.campaign.goods.picking import TOO_LATE, picked
from farstar.errors import RuleError
from farstar.rules.character.actions import Transfer
from farstar.rules.gear.transfers import listed, record_of
from farstar.rules.names import capitalised

# What the players hear in place of a name that is kept from them.
UNNAMED = "someone"


def give(context: CommandContext, command: goods_commands.Give) -> None:
    access = Access(context.campaign, context.seat)
    source, to = access.source(command.source), access.receiver(command.to)
    if source == to:
        raise RuleError(f"{capitalised(to.name)} has that already. Choose someone else.")
    if why := access.out_of_reach(source, to):
        raise RuleError(why)
    goods = picked(context, source, command.item, command.count, command.used, command.credits)
    move(context, source, to, goods)
    _report(context, source, to, goods)


def take_all(context: CommandContext, command: goods_commands.TakeAll) -> None:
    access = Access(context.campaign, context.seat)
    to = access.receiver(command.to)
    named = [access.source(key) for key in dict.fromkeys(command.sources)]
    sources = named or [foe for foe in access.foes if foe.fallen and not foe.ally]
    laden = [(source, goods) for source in sources if source != to and (goods := _usable(context, source))]
    if not laden:
        raise RuleError(f"There is nothing left to take. {TOO_LATE}" if sources else "No foe has fallen.")
    near = [(source, goods) for source, goods in laden if not access.out_of_reach(source, to)]
    if not near or (named and near != laden):
        raise RuleError(next(filter(None, (access.out_of_reach(source, to) for source, _ in laden))))
    for source, goods in near:
        move(context, source, to, goods)
        _report(context, source, to, goods)


def _usable(context: CommandContext, holder: Holder) -> Goods:
    """What only a removed pack explains stays where it is."""
    goods = holder.goods(context.campaign)
    return Goods([lot for lot in goods.lots if record_of(context.system, lot)], goods.credits)


def move(context: CommandContext, source: Holder, to: Holder, goods: Goods, reason: str = "") -> None:
    """Makes both halves, from the same goods. Nothing is told, and no right is checked."""

    def half(way: Literal["in", "out"], other: Holder) -> Transfer:
        name, lots = _public_name(other, goods), tuple(goods.lots)
        return Transfer(
            way=way, other=name, lots=lots, credits=goods.credits, event=context.number, reason=reason
        )

    source.change(context, half("out", to))
    to.change(context, half("in", source))
    context.own = True


def _public_name(holder: Holder, goods: Goods) -> str:
    return UNNAMED if holder.secret else holder.name_for(goods)


def _report(context: CommandContext, source: Holder, to: Holder, goods: Goods) -> None:
    what = listed(context.system, goods.lots, goods.credits)

    def tell(audience: str, giver: str, taker: str) -> None:
        if isinstance(source, PartyMember | PartyCompanion):
            who, text = giver, f"gave {what} to {taker}"
        elif isinstance(to, PartyMember | PartyCompanion):
            who, text = taker, f"took {what} from {giver}"
        else:
            who, text = context.speaker, f"moved {what} from {giver} to {taker}"
        context.tell(Announcement(to=audience, kind="change", who=who, text=text))

    among_foes, secret = isinstance(source, Foe) and isinstance(to, Foe), source.secret or to.secret
    tell(REFEREE if secret or among_foes else EVERYONE, source.name_for(goods), to.name_for(goods))
    if secret and not among_foes:
        tell(PLAYERS, _public_name(source, goods), _public_name(to, goods))
