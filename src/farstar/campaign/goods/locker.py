"""The party's locker and purse."""

from farstar.campaign.core.belongings import Purse
from farstar.campaign.core.context import CommandContext
from farstar.campaign.core.state import NOW, Campaign
from farstar.campaign.core.stored_form import digest_of, lean
from farstar.errors import RuleError
from farstar.rules.character.actions import MAX_LOTS, Lot
from farstar.rules.gear.inventory import own_key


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


def put_in(context: CommandContext, lot: Lot) -> None:
    """Adds a lot of any kind, used or unlisted. It joins those that are just like it."""
    if lot.own:
        # Two characters may have different things under one key, so here the key follows the description.
        description = digest_of(lean(lot.model_copy(update={"item": "", "count": 0, "used": 0})))
        lot = lot.model_copy(update={"item": f"{own_key(lot.own)}-{description[:8]}"})
    locker = context.campaign.locker
    key = _key_of(context.campaign, lot)
    if key not in locker and len(locker) >= MAX_LOTS:
        raise RuleError(f"The locker holds at most {MAX_LOTS} different things. Take something out first.")
    count = lot.count + (locker[key].count if key in locker else 0)
    context.put("locker", key, lot.model_copy(update={"count": count}))


def take_out(context: CommandContext, lot: Lot) -> None:
    """Removes all or part of a lot that is there."""
    key = _key_of(context.campaign, lot)
    left = context.campaign.locker[key].count - lot.count
    context.put("locker", key, lot.model_copy(update={"count": left}) if left else None)


def _key_of(campaign: Campaign, lot: Lot) -> str:
    """Unused ones go by the item's key alone, where `held` looks for them."""
    alike = (key for key, one in campaign.locker.items() if (one.item, one.used) == (lot.item, lot.used))
    return next(alike, f"{lot.item}, {lot.used} used" if lot.used else lot.item)
