"""The referee putting new goods in the locker and purse, and taking them out for good."""

from farstar.campaign.commands import goods_commands
from farstar.campaign.core.context import CommandContext
from farstar.campaign.core.events import Announcement
from farstar.campaign.goods.access import Access
from farstar.campaign.goods.holders import Goods, Holder
from farstar.campaign.goods.picking import picked
from farstar.errors import RuleError
from farstar.rules import names
from farstar.rules.character.actions import Lot, Transfer
from farstar.rules.character.model import Character
from farstar.rules.gear import inventory
from farstar.rules.gear.transfers import listed, lot_of


def find(context: CommandContext, command: goods_commands.Find) -> None:
    locker, goods = _locker(context), Goods(_found(context, command), command.credits)
    if not goods:
        raise RuleError("Name an item, or give an amount of money.")
    locker.change(context, Transfer(way="in", other="", lots=tuple(goods.lots), credits=goods.credits))
    what = listed(context.system, goods.lots, goods.credits)
    _report(context, f"put {what} in {locker.name_for(goods)}", command.reason)


def _found(context: CommandContext, command: goods_commands.Find) -> list[Lot]:
    system = context.system
    if command.own:
        describer = Character(id="describer", system=system.id)
        return [lot_of(describer, inventory.define(system, describer, command.own).id, command.count)]
    if not command.item:
        return []
    item = names.find(command.item, system.items.values(), "listed item")
    contents = (Lot(item=inside, count=each * command.count) for inside, each in item.contents.items())
    return [Lot(item=item.id, count=command.count), *contents]


def discard(context: CommandContext, command: goods_commands.Discard) -> None:
    locker = _locker(context)
    goods = picked(context, locker, command.item, command.count, command.used, command.credits)
    locker.change(context, Transfer(way="out", other="", lots=tuple(goods.lots), credits=goods.credits))
    what = listed(context.system, goods.lots, goods.credits)
    _report(context, f"removed {what} from {locker.name_for(goods)}", command.reason)


def _locker(context: CommandContext) -> Holder:
    return Access(context.campaign, context.seat).source(goods_commands.LOCKER)


def _report(context: CommandContext, text: str, reason: str) -> None:
    context.tell(
        Announcement(kind="change", who=context.speaker, text=f"{text} ({reason})" if reason else text)
    )
