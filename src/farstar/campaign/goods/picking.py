"""Which of a holder's goods a command means."""

from farstar.campaign.core.context import CommandContext
from farstar.campaign.goods.holders import Goods, Holder
from farstar.errors import RuleError
from farstar.rules.character.actions import Lot
from farstar.rules.gear.transfers import name_of
from farstar.rules.names import capitalised, find, matches
from farstar.rules.records import Named

TOO_LATE = "Someone may have got there first."


def picked(
    context: CommandContext, holder: Holder, item: str | None, count: int, used: int | None, credits: int
) -> Goods:
    """Refuses what the holder does not have, as when two players grab the same thing."""
    if not (item or credits):
        raise RuleError("Choose an item, or give an amount of money.")
    held, money = holder.goods(context.campaign), context.system.money
    if credits > held.credits:
        raise RuleError(f"{capitalised(holder.name_for(Goods()))} has only {held.credits} {money}.")
    return Goods(_lots(context, holder, held, item, count, used) if item else (), credits)


def _lots(
    context: CommandContext, holder: Holder, held: Goods, item: str, count: int, used: int | None
) -> list[Lot]:
    who = capitalised(holder.name)
    named = {lot.item: Named(id=lot.item, name=name_of(context.system, lot)) for lot in held.lots}.values()
    if not matches(item, named):
        listed = matches(item, context.system.items.values())
        raise RuleError(f"{who} has no {listed[0].name if listed else 'such item'} now. {TOO_LATE}")
    meant = find(item, named, "item")
    owned = [lot for lot in held.lots if lot.item == meant.id]
    alike = [lot for lot in owned if used in (None, lot.used)]
    if not alike:
        raise RuleError(f"{who} no longer has that {meant.name}. {TOO_LATE}")
    if count > (there := sum(lot.count for lot in alike)):
        raise RuleError(f"{who} has only {there} of {'that ' if alike != owned else ''}{meant.name}.")
    lots, wanted = [], count
    for lot in alike:
        if taken := min(lot.count, wanted):
            lots.append(lot.model_copy(update={"count": taken}))
            wanted -= taken
    if count == sum(lot.count for lot in owned):
        inside = holder.inside(context.campaign, meant.id)
        lots += [lot.model_copy(update={"count": 1}) for lot in held.lots if (lot.item, lot.used) == inside]
    return lots
