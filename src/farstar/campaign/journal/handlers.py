"""What carries out each of this folder's commands."""

from farstar.campaign.core.context import Handlers

HANDLERS: Handlers = {}
