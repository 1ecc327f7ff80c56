"""The way from a fight to its loot."""

from typing import Any

from django import template

from farstar.campaign.goods.views import lootable
from farstar.web.server.access import Seated

register = template.Library()


@register.inclusion_tag("goods/parts/loot_link.html")
def loot_link(here: Seated) -> dict[str, Any]:
    return {"here": here, "names": lootable(here.campaign, here.seat)}
