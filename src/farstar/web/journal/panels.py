"""The live panel above every page of a table: the picture on show, and the place for "Previously"."""

from typing import Any

from farstar.campaign.core.memory import Evening
from farstar.campaign.journal_views import showing_view
from farstar.rules.identity_cache import cached_by_identity
from farstar.web.server.access import Seated
from farstar.web.server.conflicts import digest
from farstar.web.server.replies import Panels


def _showing(here: Seated, key: str) -> dict[str, Any]:
    """The page fetches "Previously" itself, since that reads the log. It does so afresh when `edition` changes."""
    return {"showing": showing_view(here.campaign), "edition": _edition(here.campaign.evenings)}


@cached_by_identity(4, lambda edition, evenings: sum(500 + len(one.recap) for one in evenings.values()))
def _edition(evenings: dict[str, Evening]) -> str:
    return digest(evenings)


PANELS: Panels = {"showing": ("journal/panels/showing.html", _showing)}
