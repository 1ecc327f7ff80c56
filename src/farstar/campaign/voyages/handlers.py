"""What carries out each of this folder's commands."""

from farstar.campaign.commands import voyage_commands
from farstar.campaign.core.context import Handlers
from farstar.campaign.voyages import booking, own_routes, own_worlds

HANDLERS: Handlers = {
    voyage_commands.Locate: booking.locate,
    voyage_commands.BookPassage: booking.book,
    voyage_commands.AddWorld: own_worlds.add,
    voyage_commands.EditWorld: own_worlds.edit,
    voyage_commands.RemoveWorld: own_worlds.remove,
    voyage_commands.AddRoute: own_routes.add,
    voyage_commands.EditRoute: own_routes.edit,
    voyage_commands.RemoveRoute: own_routes.remove,
}
