"""What carries out each of this folder's commands."""

from farstar.campaign.commands import journal_commands
from farstar.campaign.core.context import Handlers
from farstar.campaign.journal import recaps, showing, writing

HANDLERS: Handlers = {
    journal_commands.WriteEntry: writing.write,
    journal_commands.RemoveEntry: writing.remove,
    journal_commands.NextEvening: recaps.next_evening,
    journal_commands.WriteRecap: recaps.write,
    journal_commands.ShowPicture: showing.show,
    journal_commands.TakeDown: showing.take_down,
}
