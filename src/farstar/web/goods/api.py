"""This part's routes of the JSON API."""

from django.http import HttpRequest
from ninja import Router

from farstar.campaign.goods.views import GoodsView, goods_view
from farstar.web.server.access import api_seat

router = Router()


@router.get("/campaigns/{campaign}/goods", response=GoodsView)
def view_goods(request: HttpRequest, campaign: str) -> GoodsView:
    """The locker and purse, your characters' goods and those of the fallen, and whom you may give to."""
    here = api_seat(request, campaign)
    return goods_view(here.campaign, here.seat)
