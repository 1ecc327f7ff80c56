"""The dialogs that move goods. Each has a template of its own name in `goods/dialogs/`."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict

from farstar.campaign.commands.goods_commands import LOCKER
from farstar.campaign.core.context import living
from farstar.campaign.fight.company import members
from farstar.campaign.goods import locker
from farstar.campaign.goods.access import Access
from farstar.campaign.goods.holders import Holder
from farstar.campaign.goods.picking import TOO_LATE
from farstar.campaign.goods.views import holder_view, receivers
from farstar.rules.names import capitalised
from farstar.web.server.access import Missing, Seated
from farstar.web.server.replies import show, table_page

Context = dict[str, Any]


def _between(access: Access, source: Holder, query: QueryDict) -> Context:
    """Whom it could go to, each with what bars that. The query's `to` is ticked, and so is an only choice."""
    others = [one for one in receivers(access) if one.key != source.key]
    choices = [
        (one.key, capitalised(one.name), access.out_of_reach(source, access.receiver(one.key)))
        for one in others
    ]
    return {
        "source": holder_view(access.campaign, source),
        "receivers": choices,
        "chosen": others[0].key if len(others) == 1 else query.get("to"),
        "verb": "Give" if source.key in members(access.campaign) else "Take",
        "may_discard": access.referee and source.key == LOCKER,
    }


def _give(here: Seated, query: QueryDict) -> Context:
    """Of the query's `item`, in the state `used` if that is given. With no item it is money."""
    access = Access(here.campaign, here.seat)
    context = _between(access, access.source(query.get("source", "")), query)
    if not (item := query.get("item")):
        # The sheet's own dialog hands on what was typed in it.
        return context | {"typed": query.get("action.credits", "")}
    lots = [lot for lot in context["source"].lots if lot.item == item]
    lots = [lot for lot in lots if query.get("used") in (None, str(lot.used))]
    if not lots:
        raise Missing(f"That is no longer there. {TOO_LATE}")
    record = here.system.items.get(item)
    return context | {
        "lots": lots,
        "lot": lots[0],
        "most": sum(lot.count for lot in lots),
        "summary": here.system.item_summary(record) if record else "",
        "is_kit": bool(record and record.contents),
    }


def _everything(here: Seated, query: QueryDict) -> Context:
    access = Access(here.campaign, here.seat)
    return _between(access, access.source(query.get("source", "")), query)


def _split(here: Seated, query: QueryDict) -> Context:
    """With `pay` in the query, it is the referee's new money that is split."""
    if pay := "pay" in query:
        here.must_referee()
    holders = Access(here.campaign, here.seat).holders
    return {
        "pay": pay,
        "living": [holders[key] for key in living(here.campaign)],
        "purse": locker.purse(here.campaign),
    }


def _find(here: Seated, query: QueryDict) -> Context:
    here.must_referee()
    return {"names": sorted(item.name for item in here.system.items.values())}


DIALOGS: dict[str, Callable[[Seated, QueryDict], Context]] = {
    "everything": _everything,
    "find": _find,
    "give": _give,
    "split": _split,
}


@table_page("GET")
def dialog(request: HttpRequest, here: Seated, name: str) -> HttpResponse:
    if name not in DIALOGS:
        raise Missing("There is no such page.")
    context = DIALOGS[name](here, request.GET)
    return show(request, f"goods/dialogs/{name}", here=here, money=here.system.money, **context)
