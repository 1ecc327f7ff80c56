"""This part's live panels."""

from farstar.web.server.replies import Panels

PANELS: Panels = {}
