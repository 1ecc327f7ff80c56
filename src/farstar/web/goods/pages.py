"""The page of the locker, the purse and the fallen."""

from django.http import HttpRequest, HttpResponse

from farstar.campaign.commands.goods_commands import LOCKER
from farstar.campaign.goods.access import Access
from farstar.web.goods.panels import takers
from farstar.web.server.access import Seated
from farstar.web.server.replies import show, table_page
from farstar.web.table import panels


@table_page("GET")
def goods(request: HttpRequest, here: Seated) -> HttpResponse:
    """The query's `for` is the holder who gets what is taken. The page follows that one, as a sheet does."""
    choices = list(takers(Access(here.campaign, here.seat)))
    taker = next((key for key in choices if key == request.GET.get("for")), choices[0])
    return show(request, "goods/goods", **panels.live_page(here, ["goods"], "" if taker == LOCKER else taker))
