"""The live panel of the goods."""

from dataclasses import dataclass
from typing import Any

from farstar.campaign.commands.goods_commands import LOCKER
from farstar.campaign.goods.access import Access
from farstar.campaign.goods.views import HolderView, view_through
from farstar.rules.names import capitalised
from farstar.web.server.access import Seated
from farstar.web.server.replies import Panels


@dataclass(frozen=True)
class Pile:
    """A holder's goods on the page. One tap takes from it if it is `handy`, and `barred` says why not."""

    holder: HolderView
    handy: bool = False
    barred: str = ""

    @property
    def laden(self) -> bool:
        return bool(self.holder.lots or self.holder.credits)


def takers(access: Access) -> dict[str, str]:
    """By key, the names of those for whom this seat can take with one tap. The usual one is first."""
    party = {
        key: one.name
        for key, one in access.holders.items()
        if key in access.campaign.party and one.gives and not one.condition
    }
    locker = {LOCKER: "The locker"}
    return locker | party if access.referee else party | locker


def goods(here: Seated, key: str) -> dict[str, Any]:
    """`key` is that of the character who gets what is taken. Without one, the locker does."""
    access = Access(here.campaign, here.seat)
    view, choices = view_through(access), takers(access)
    taker = access.holders[key if key in choices else LOCKER]

    def pile(holder: HolderView) -> Pile:
        barred = access.out_of_reach(access.source(holder.key), taker)
        return Pile(holder, handy=holder.key != taker.key and not barred, barred=barred)

    fallen = [one for one in map(pile, view.fallen) if one.laden]
    allies = {one.key for one in access.foes if one.ally}
    return {
        "view": view,
        "taker": taker,
        "takers": [(key, capitalised(name)) for key, name in choices.items()],
        "locker": pile(view.locker),
        "fallen": fallen,
        "within_reach": [one.holder.key for one in fallen if one.handy and one.holder.key not in allies],
        "stripped": [one.name for one in view.fallen if not (one.lots or one.credits)],
        "characters": [Pile(one) for one in (*view.characters, *view.companions, *view.vehicles)],
        "others": [one for one in map(Pile, view.others) if one.laden],
    }


PANELS: Panels = {"goods": ("goods/panels/goods.html", goods)}
