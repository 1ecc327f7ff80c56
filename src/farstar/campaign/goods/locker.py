"""The party's locker and purse."""

from farstar.campaign.core.belongings import Lot, Purse
from farstar.campaign.core.context import CommandContext
from farstar.campaign.core.state import NOW, Campaign
from farstar.errors import RuleError


def held(campaign: Campaign, item: str) -> int:
    """How many unused ones of a listed item the locker holds."""
    return campaign.locker[item].count if item in campaign.locker else 0


def stock(context: CommandContext, item: str, count: int) -> None:
    """Adds unused ones of a listed item or, with a negative count, takes some that are `held`. Nothing is told."""
    left = held(context.campaign, item) + count
    context.put("locker", item, Lot(item=item, count=left) if left else None)


def purse(campaign: Campaign) -> int:
    return campaign.purses.get(NOW, Purse()).credits


def fund(context: CommandContext, credits: int) -> None:
    """Adds to the purse or, with a negative amount, spends from it. Nothing is told."""
    if (left := purse(context.campaign) + credits) < 0:
        raise RuleError(f"The purse holds only {purse(context.campaign)} {context.system.money}.")
    context.put("purses", NOW, Purse(credits=left) if left else None)
