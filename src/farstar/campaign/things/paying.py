"""Paying for a thing, from a character's money or the party's purse."""

from farstar.campaign.commands.thing_commands import Payment
from farstar.campaign.core.context import CommandContext
from farstar.campaign.core.state import Campaign
from farstar.campaign.fight.companions import PURSE
from farstar.campaign.goods import locker
from farstar.combat.model.things import Rental
from farstar.errors import RuleError
from farstar.rules.character import actions
from farstar.rules.names import capitalised

__all__ = ["NOBODY", "PURSE", "funds", "pay", "take"]

NOBODY = "nobody"


def funds(campaign: Campaign, payer: str) -> int:
    return locker.purse(campaign) if payer == PURSE else max(campaign.characters[payer].count("credits"), 0)


def pay(context: CommandContext, payment: Payment, price: int, reason: str) -> str:
    """Returns the end of a sentence that says who paid what. Raises RuleError if they cannot."""
    money = context.system.money
    if context.campaign.settings.solo:
        raise RuleError("That is a character, not a campaign.")
    if payment.price not in (None, price):
        raise RuleError(f"The price is now {price:,} {money}. Look again before you pay.")
    if payment.payer == NOBODY:
        context.referee_only()
        return "at no cost"
    name = "the purse" if payment.payer == PURSE else context.character(payment.payer).name
    if (held := funds(context.campaign, payment.payer)) < price:
        raise RuleError(f"That costs {price:,} {money}. {capitalised(name)} has {held:,}.")
    return f"for {price:,} {money}, from {take(context, payment.payer, price, reason)}"


def take(context: CommandContext, payer: str, amount: int, reason: str) -> str:
    """Returns what the log calls the payer."""
    if payer == PURSE:
        locker.fund(context, -amount)
        return "the purse"
    if amount:
        context.change(payer, actions.Pay(credits=-amount, reason=reason))
    return context.campaign.name_of(payer)


def renter(campaign: Campaign, rental: Rental) -> str:
    """The purse pays for one who has left the party."""
    return rental.payer if rental.payer in campaign.party else PURSE
