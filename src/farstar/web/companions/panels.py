"""The live panel of the party's companions."""

from typing import Any

from farstar.campaign import views
from farstar.web.server.access import Seated


def companions(here: Seated, key: str) -> dict[str, Any]:
    return {"companions": list(views.companions(here.campaign, here.seat))}
