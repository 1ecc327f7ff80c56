"""Companions' wages, which fall due a day at a time."""

from collections import Counter

from farstar.campaign.core.companions import Companion
from farstar.campaign.core.context import CommandContext, calendar_of
from farstar.campaign.core.events import Announcement
from farstar.campaign.core.state import Campaign
from farstar.campaign.fight import scenes
from farstar.campaign.goods import locker
from farstar.rules.character import actions


def pay(context: CommandContext) -> None:
    """Pays for every day that has ended, the earliest first, as far as the money goes. The dead draw nothing."""
    campaign, day = context.campaign, calendar_of(context.campaign).day
    due = {key: one for key, one in campaign.companions.items() if _is_due(one, campaign.seconds)}
    if not due:
        return
    living = {one.id for one in scenes.everyone(campaign).living}
    paydays = {key: range(one.payday, campaign.seconds + 1, day) for key, one in due.items()}
    funds = {"": locker.purse(campaign)} | {key: one.count("credits") for key, one in campaign.party.items()}
    owed, paid = {key: one.owed for key, one in due.items()}, Counter[str]()
    in_order = sorted((moment, key) for key in due if key in living for moment in paydays[key])
    for _, key in in_order:
        payer = payer_of(campaign, due[key])
        amount = min(owed[key] + due[key].wage, funds[payer])
        owed[key] += due[key].wage - amount
        funds[payer] -= amount
        paid[key] += amount
    for key, one in due.items():
        now = one.model_copy(update={"payday": paydays[key][-1] + day, "owed": owed[key]})
        context.put("companions", key, now)
        if key in living:
            _hand_over(context, now, paid[key])


def _is_due(companion: Companion, now: int) -> bool:
    return bool(companion.wage or companion.owed) and companion.payday <= now


def payer_of(campaign: Campaign, companion: Companion) -> str:
    """A character's key, or nothing for the purse, which takes over from one who has left the party."""
    return companion.payer if companion.payer in campaign.party else ""


def payer_name(campaign: Campaign, companion: Companion) -> str:
    payer = payer_of(campaign, companion)
    return campaign.name_of(payer) if payer else "the purse"


def _hand_over(context: CommandContext, companion: Companion, amount: int) -> None:
    payer, money = payer_of(context.campaign, companion), context.system.money
    source, news = payer_name(context.campaign, companion), []
    if amount and payer:
        context.change(payer, actions.Pay(credits=-amount, reason=f"{companion.name}'s wages"))
    elif amount:
        locker.fund(context, -amount)
    if amount:
        news.append(f"draws {amount} {money} in wages from {source}")
    if companion.owed:
        news.append(f"is owed {companion.owed} {money}, which {source} does not have")
    context.tell(Announcement(kind="change", who=companion.name, text=", and ".join(news)))
