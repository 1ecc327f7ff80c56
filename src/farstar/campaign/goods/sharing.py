"""Splitting money equally."""

from farstar.campaign.commands import goods_commands
from farstar.campaign.core.context import CommandContext
from farstar.campaign.core.events import Announcement
from farstar.campaign.goods import locker
from farstar.campaign.goods.access import Access
from farstar.campaign.goods.giving import move
from farstar.campaign.goods.holders import Goods, Holder
from farstar.errors import RuleError
from farstar.rules.names import either


def split(context: CommandContext, command: goods_commands.Split) -> None:
    access, money = Access(context.campaign, context.seat), context.system.money
    purse, sharers = access.source(goods_commands.LOCKER), _sharers(context, access, command)
    if why := next(filter(None, (access.out_of_reach(purse, one) for one in sharers)), ""):
        raise RuleError(why)
    credits = _sum(context, command)
    share, remainder = divmod(credits, len(sharers))
    if not share:
        raise RuleError(f"{credits} {money} is too little to split among {len(sharers)}.")
    for one in sharers:
        move(context, purse, one, Goods(credits=share), command.reason or f"a share of {credits} {money}")
    text = f"split {credits} {money}{' of pay' if command.pay else ' from the purse'}"
    if command.reason:
        text += f" ({command.reason})"
    text += f": {share} {money} {'each ' if len(sharers) > 1 else ''}to {either((one.name for one in sharers), 'and')}"
    if remainder:
        text += f", with {remainder} {money} over for the purse"
    context.tell(Announcement(kind="change", who=context.speaker, text=text))


def _sharers(context: CommandContext, access: Access, command: goods_commands.Split) -> list[Holder]:
    living = context.living()
    keys = dict.fromkeys(command.characters or living)
    if not keys:
        raise RuleError("There is nobody living in the party to share it.")
    if keys.keys() - living.keys():
        raise RuleError("Only the living in the party can have a share.")
    return [access.receiver(key) for key in keys]


def _sum(context: CommandContext, command: goods_commands.Split) -> int:
    """What is to be split, all of which is then in the purse."""
    held = locker.purse(context.campaign)
    if command.pay is not None:
        context.referee_only()
        if command.credits is not None:
            raise RuleError("Split either new pay or money from the purse, not both at once.")
        locker.fund(context, command.pay)
        return command.pay
    if not held:
        raise RuleError("The purse is empty.")
    if command.credits is not None and command.credits > held:
        raise RuleError(f"The purse holds only {held} {context.system.money}.")
    return held if command.credits is None else command.credits
